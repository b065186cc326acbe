// Asks about a turn that does not fit. Each answer is one more edit, and Cancel leaves the log as it was.

import { onlyView } from "../board/board.js";
import { addUnseen, chooseAt, saveEdits } from "../drafts.js";
import { button } from "../parts/controls.js";
import { toTable } from "../places.js";

/** @import { Edit, Table } from "../messages.js" */
/** @import { Button } from "../parts/controls.js" */
/** @import { QuestionMode, Screen } from "../state.js" */

/**
 * @param {QuestionMode} mode
 * @param {number} step
 * @returns {Button[]}
 */
function answersTo({ question, edits }, step) {
  const { at, turn, to_move, can_stand, is_forbidden, is_written } = question;
  const draft = { edits, at, step };
  /** @param {Edit} edit */
  const answerWith = (edit) => () => saveEdits([...edits, edit]);
  const answers = can_stand ? [button("LetStand", answerWith({ stand: { at } }), { classes: "main" })] : [];
  if (turn && to_move) {
    answers.push(
      { id: "is-missing", text: to_move.is_missing, act: () => chooseAt("insert", draft, to_move.player) },
      { id: "was-theirs", text: to_move.was_theirs, act: answerWith({ player: { at, player: to_move.player } }) },
    );
  } else if (turn) {
    answers.push(button("Choose", () => chooseAt("replace", draft, turn.player, turn.rank), { classes: can_stand ? "" : "main" }));
  }
  if (turn && is_forbidden) answers.push(button("LetStand", () => addUnseen("replace", draft, turn.player, turn.rank)));
  if (is_written) answers.push(button(turn ? "NotPlayed" : "Remove", answerWith({ remove: { at } })));
  return answers;
}

/**
 * @param {Table} table
 * @param {QuestionMode} mode
 * @returns {Screen}
 */
export function questionScreen(table, mode) {
  const { view, at, turn } = mode.question;
  const { steps, last_turn } = table.document;
  const written = steps.findIndex((step, index) => index <= last_turn && step.turn?.line === at);
  const step = written < 0 ? Math.min(mode.question.turns, last_turn) : written;
  return {
    view: onlyView(view),
    step,
    player: turn?.player,
    lines: view.frames[0].caption,
    choices: answersTo(mode, step),
    actions: [button("Cancel", toTable, { classes: "bare" })],
  };
}
