"""An example bot for `tok-replay simulate --bot`. It races, captures and fills its home."""

import json
import sys
from typing import TypedDict


class Move(TypedDict):
    """One of the things that the bot may do."""

    card: str
    move: str
    position: dict[str, list[str]]


class Board(TypedDict):
    """The sections' colours in the direction of play, the holes of each, and the gate's number."""

    colours: list[str]
    holes: int
    gate: int


def progress(hole: str, owner: str, board: Board) -> int:
    """How far a marble has come. A deep hole of the home is best, since it blocks no other."""
    region = hole.rstrip("0123456789")
    number = int(hole.removeprefix(region))
    lap = len(board["colours"]) * board["holes"]
    if region == "home":
        return lap + 20 * number
    sections_to_go = board["colours"].index(owner) - board["colours"].index(region)
    steps_to_gate = (sections_to_go * board["holes"] + board["gate"] - number) % lap
    return lap + 15 - steps_to_gate


def lead(move: Move, player: str, board: Board) -> int:
    """The player's progress after a move, less that of the others."""
    total = 0
    for owner, holes in move["position"].items():
        sign = 1 if owner == player else -1
        total += sign * sum(progress(hole, owner, board) for hole in holes)
    return total


def main() -> None:
    """Answers each question with the index of a move."""
    for line in sys.stdin:
        question = json.loads(line)
        leads = [lead(move, question["player"], question["board"]) for move in question["moves"]]
        # Without the flush, the answer would wait in a buffer until the time is up.
        print(leads.index(max(leads)), flush=True)


if __name__ == "__main__":
    main()
