"""An example bot for `tok-replay simulate --bot`: it goes home, captures or comes out if it can."""

import json
import sys
from typing import TypedDict


class Move(TypedDict):
    """One of the things that the bot may do."""

    card: str
    move: str
    position: dict[str, list[str]]


def worth(move: Move, player: str) -> int:
    """How good the position after this move looks for the player."""
    own = move["position"][player]
    at_home = sum(hole.startswith("home") for hole in own)
    rivals = sum(len(holes) for colour, holes in move["position"].items() if colour != player)
    return 3 * at_home + len(own) - 2 * rivals


def main() -> None:
    """Answers each question with the index of a move."""
    for line in sys.stdin:
        question = json.loads(line)
        worths = [worth(move, question["player"]) for move in question["moves"]]
        # Without the flush, the answer would wait in a buffer until the time is up.
        print(worths.index(max(worths)), flush=True)


if __name__ == "__main__":
    main()
