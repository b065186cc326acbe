// The table while no hand is shown: the bots move, a hand is covered, the coach speaks, or the game has not begun or is over.

import { onlyView } from "../board/board.js";
import { button } from "../parts/controls.js";
import { toTable } from "../places.js";
import { send } from "../requests.js";
import { changeSettings, enter, state } from "../state.js";
import { change } from "../table.js";
import { word } from "../words.js";

/** @import { Table } from "../messages.js" */
/** @import { Button } from "../parts/controls.js" */
/** @import { CoachedMode, Screen } from "../state.js" */

/** @param {Table} table */
export function undoButton({ can_undo }) {
  return button("Undo", () => change("undo"), { icon: "undo", classes: "bare start repeats", isDisabled: !can_undo });
}

/** @param {Table} table */
export function redoButton({ can_redo }) {
  return button("Redo", () => change("redo"), { icon: "redo", classes: "bare end repeats", isDisabled: !can_redo });
}

/** @param {Table} table */
function uncoverHand(table) {
  changeSettings({ bottom: table.to_move });
  send("uncover", () => state.table === table);
}

/**
 * The cover lies where the cards do. No tap there ends a turn, so a late one cannot uncover the next hand.
 * @param {Table} table
 * @returns {Button[]}
 */
function waitingKeys(table) {
  const { awaits, cover, document: { players } } = table;
  if (cover) return [{ id: "uncover", text: cover, classes: `cover ${players[Number(table.to_move)].colour}`, act: () => uncoverHand(table) }];
  if (awaits === "nothing") return [button("SeeResult", () => enter({ name: "result" }), { classes: "main" })];
  if (awaits !== "starter") return [];
  return players.map(({ label, colour }, starter) => ({
    id: `starter-${colour}`,
    text: label,
    classes: `player ${colour}`,
    act: () => state.pending > 0 || change({ change: { starter } }),
  }));
}

/**
 * @param {Table} table
 * @param {{ awaitsCoach?: boolean }} mode
 * @returns {Screen}
 */
export function waitScreen(table, { awaitsCoach }) {
  const view = onlyView(table.view);
  return {
    view,
    step: null,
    player: table.to_move,
    lines: [{ style: "prompt", text: table.prompt }, ...table.news, ...view.frame.caption],
    keys: awaitsCoach ? [{ id: "wait", text: word("Wait"), classes: "cover", isDisabled: true, act: () => {} }] : waitingKeys(table),
    actions: [undoButton(table), ...(table.can_redo ? [redoButton(table)] : [])],
  };
}

/** @param {CoachedMode} mode */
async function uncoverAdvice(mode) {
  const answer = await send({ review: { is_uncovered: true } }, () => state.mode === mode);
  if (answer.kind === "remark" && state.mode === mode) enter({ name: "coached", remark: answer.remark, cover: null });
}

/**
 * @param {Table} table
 * @param {CoachedMode} mode
 * @returns {Screen}
 */
export function coachedScreen(table, mode) {
  const { remark, cover } = mode;
  return {
    view: onlyView(remark?.view ?? table.view),
    step: table.document.last_turn,
    lines: remark?.lines ?? table.view.frames[0].caption,
    keys: cover ? [{ id: "uncover-advice", text: cover, classes: "cover", act: () => uncoverAdvice(mode) }] : [],
    actions: [button("TakeBack", () => state.pending > 0 || change("undo"), { classes: remark ? "main" : "" }), button("Keep", toTable)],
  };
}
