// A turn: a card, and then a way down the tree of taps that the engine has sent.

import { onlyView } from "../board/board.js";
import { addUnseen, chooseAt, saveEdits } from "../drafts.js";
import { button } from "../parts/controls.js";
import { askForPlayer } from "../parts/sheet.js";
import { toTable } from "../places.js";
import { send } from "../requests.js";
import { enter, state } from "../state.js";
import { change } from "../table.js";
import { word } from "../words.js";
import { redoButton, undoButton } from "./waiting.js";

/** @import { Aim } from "../board/targets.js" */
/** @import { Card, Line, Table, Tap } from "../messages.js" */
/** @import { Button } from "../parts/controls.js" */
/** @import { ChooseMode, Screen } from "../state.js" */

/** With more landings than this, their arrows would hide one another. */
const MOST_ARROWS = 2;
/** @type {Record<string, number | undefined>} Among more choices than this, one of these kinds has only its badge, which leaves the board its room. */
const MOST_WORDED = { walk: 4, partner: 3 };

/**
 * @param {ChooseMode} mode
 * @param {unknown} action
 */
function playTurn({ purpose, draft, pad }, action) {
  if (purpose !== "turn") saveEdits([...draft.edits, { [purpose]: { at: draft.at, player: pad.player, action } }]);
  else if (state.pending === 0) change({ change: { turn: action } });
}

/**
 * @param {ChooseMode} mode
 * @param {unknown} request
 */
async function consult(mode, request) {
  enter(mode);
  const answer = await send(request, () => state.mode === mode);
  if (answer.kind === "remark" && state.mode === mode) enter({ ...mode, remark: answer.remark });
}

/**
 * @param {ChooseMode} mode
 * @param {Card} card
 * @param {(number | null)[]} taps
 */
function askWhy(mode, card, taps) {
  const { edits, at } = mode.draft;
  consult({ ...mode, card }, { why: { slot: { edits, at, player: mode.pad.player }, rank: card.rank, taps } });
}

/**
 * @param {ChooseMode} mode
 * @param {Card} card
 * @param {Tap[]} path
 */
function follow(mode, card, path) {
  const { settles, next } = path.at(-1) ?? card;
  if (settles !== null) playTurn(mode, { move: { rank: card.rank, suit: card.suit, option: settles } });
  // A marble is tapped only if there is a choice.
  else if (next.length === 1 && next[0].kind === "marble") follow(mode, card, [...path, next[0]]);
  else enter({ ...mode, card, path, open: next, remark: null });
}

/**
 * @param {ChooseMode} mode
 * @returns {ChooseMode}
 */
export function withoutCard(mode) {
  return { ...mode, card: null, path: [], open: [], remark: null };
}

/**
 * @param {ChooseMode} mode
 * @param {Card} card
 */
function tapCard(mode, card) {
  if (card === mode.card) enter(withoutCard(mode));
  else if (card.next.length > 0) follow(mode, card, []);
  else askWhy(withoutCard(mode), card, []);
}

/**
 * @param {ChooseMode} mode
 * @param {Card} card
 * @param {number} hole
 */
function tapUnlit(mode, card, hole) {
  const { pad: { holes }, path } = mode;
  const last = path.at(-1);
  if (last?.kind === "marble" && last.hole === hole) return;
  const changesMarble = last?.kind === "marble" && holes[hole].occupant === mode.pad.player;
  const kept = changesMarble ? path.slice(0, -1) : path;
  const instead = (kept.at(-1) ?? card).next.find((tap) => tap.kind === "marble" && tap.hole === hole);
  const isBareBoard = last?.kind !== "marble" && holes[hole].occupant === null;
  if (instead) follow(mode, card, [...kept, instead]);
  else if (!isBareBoard) askWhy(mode, card, [...kept.map((tap) => tap.hole), hole]);
}

/**
 * @param {ChooseMode} mode
 * @param {Card} card
 * @returns {Aim}
 */
function aimOf(mode, card) {
  const { pad, path, remark } = mode;
  const open = mode.open.filter((tap) => tap.hole !== null);
  const showsArrows = open.filter((tap) => tap.arrow).length <= MOST_ARROWS;
  // While a refusal is drawn, the targets still count, but are not lit.
  const isLit = !remark?.view;
  return {
    holes: pad.holes,
    targets: open.map(({ hole, badge, arrow }) => ({ hole: Number(hole), ...(isLit && { badge, arrow: showsArrows ? arrow : null }) })),
    chosen: isLit ? path.map(({ hole, arrow }) => ({ hole: Number(hole), arrow })) : [],
    // A jack may land on a marble or swap with it, and the buttons tell the two apart.
    onTarget: (hits) => (hits.length === 1 ? follow(mode, card, [...path, open[hits[0]]]) : enter({ ...mode, open: hits.map((hit) => open[hit]) })),
    onMiss: (hole) => tapUnlit(mode, card, hole),
  };
}

/**
 * @param {ChooseMode} mode
 * @param {Card} card
 * @returns {Button[]}
 */
function tapButtons(mode, card) {
  /** @param {Tap} tap */
  const colourOn = ({ hole }) => state.game?.players[mode.pad.holes[hole ?? -1]?.occupant ?? -1]?.colour ?? "";
  return mode.open.map((tap, index) => ({
    id: `choice-${index}`,
    badge: tap.badge,
    text: mode.open.length > (MOST_WORDED[tap.kind] ?? Infinity) ? "" : tap.label,
    label: `${tap.badge} ${tap.label}`.trim(),
    classes: `tap ${tap.kind} ${colourOn(tap)}${mode.open.length === 1 ? " main" : ""}`,
    act: () => follow(mode, card, [...mode.path, tap]),
  }));
}

/**
 * @param {ChooseMode} mode
 * @param {boolean} hasTurn
 * @returns {Button[]}
 */
function cardButtons(mode, hasTurn) {
  const { pad, purpose, draft } = mode;
  const cards = pad.cards.map((card, index) => ({
    id: purpose === "turn" ? `card-${index}` : `key-${card.symbol}`,
    text: card.suit ? `${card.symbol}${card.suit}\ufe0e` : card.symbol,
    classes: [purpose === "turn" ? "card" : "key", card.is_red && "warm", hasTurn && card.next.length === 0 && "idle"].filter(Boolean).join(" "),
    isPressed: card === mode.card,
    isDisabled: !hasTurn,
    act: () => tapCard(mode, card),
  }));
  const unseen = button("Unseen", () => addUnseen(purpose, draft, pad.player, null), { text: "?", label: word("Unseen"), classes: "key" });
  return purpose === "turn" ? cards : [...cards, unseen];
}

/**
 * @param {Table} table
 * @param {ChooseMode} mode
 * @returns {Button[]}
 */
function choosingActions(table, mode) {
  const { pad, purpose } = mode;
  const fold = pad.fold ? [{ id: "fold", text: pad.fold, classes: purpose === "turn" ? "main" : "", act: () => playTurn(mode, "fold") }] : [];
  if (pad !== table.pad) return [button("Cancel", toTable, { classes: "bare" }), ...fold];
  const hint = button("Hint", () => consult(withoutCard(mode), "hint"), { classes: "bare end", isDisabled: table.awaits !== "person" });
  const redo = purpose !== "turn" || table.can_redo ? [redoButton(table)] : [];
  return [undoButton(table), ...fold, ...redo, ...(table.setup.has_coach ? [hint] : [])];
}

/**
 * @param {Table} table
 * @param {ChooseMode} mode
 * @returns {Line[]}
 */
function choosingLines(table, mode) {
  const { pad, purpose, draft, card, path, remark } = mode;
  const isNow = pad === table.pad;
  const news = isNow ? table.news : [];
  const harm = news.filter(({ style }) => style === "remark");
  if (remark) return remark.lines;
  if (card) return [{ style: "prompt", text: (path.at(-1) ?? card).prompt }, ...harm];
  const prompt = { style: "prompt", text: isNow && table.awaits !== "person" ? table.prompt : pad.prompt };
  const lastTurn = isNow ? table.view.frames[0].caption : [];
  const askWho = () => askForPlayer("WhoPlayed", (player) => chooseAt(purpose === "replace" ? purpose : "insert", draft, player));
  return [prompt, ...news, ...lastTurn, ...(purpose === "turn" ? [] : [{ style: "inline", text: word("SomebodyElse"), act: askWho }])];
}

/**
 * @param {Table} table
 * @param {ChooseMode} mode
 * @returns {Screen}
 */
export function chooseScreen(table, mode) {
  const { pad, purpose, draft, card, remark } = mode;
  const isNow = pad === table.pad;
  const hasTurn = !isNow || table.awaits === "person";
  const letStand = card && remark && purpose !== "turn" ? [button("LetStand", () => addUnseen(purpose, draft, pad.player, card.rank))] : [];
  return {
    view: onlyView(remark?.view ?? (isNow && !card ? table.view : pad.view)),
    step: draft.step,
    player: hasTurn ? pad.player : table.to_move,
    lines: choosingLines(table, mode),
    aim: card ? aimOf(mode, card) : undefined,
    choices: card ? [...tapButtons(mode, card), ...letStand] : [],
    keys: cardButtons(mode, hasTurn),
    actions: choosingActions(table, mode),
  };
}
