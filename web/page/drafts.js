// Builds up edits of a real table's game, and saves them once every turn fits.

import { choosing, toTable } from "./places.js";
import { send } from "./requests.js";
import { enter, state, update } from "./state.js";
import { change } from "./table.js";

/** @import { Answer, Edit } from "./messages.js" */
/** @import { ChooseMode, Draft } from "./state.js" */

/**
 * @param {Answer} answer
 * @param {Edit[]} edits
 */
function showObstacle(answer, edits) {
  if (answer.kind === "question") enter({ name: "question", question: answer.question, edits });
  if (answer.kind === "remark") {
    toTable();
    update({ trouble: { text: answer.remark.lines[0].text, lasts: true } });
  }
}

/**
 * An edit is meant for the game that was shown when it was tapped, so it waits for no other change.
 * @param {Edit[]} edits
 * @returns {Promise<boolean>} Whether they are saved.
 */
export async function saveEdits(edits) {
  if (state.pending > 0) return false;
  const answer = await change({ change: { edits } });
  showObstacle(answer, edits);
  return answer.kind === "state" && !answer.is_stale;
}

/**
 * @param {Draft} draft
 * @param {{ player?: number, is_after?: boolean }} more
 */
async function padAt({ edits, at }, more) {
  const { mode } = state;
  const answer = await send({ pad: { edits, at, ...more } }, () => state.mode === mode);
  if (state.mode !== mode) return null;
  showObstacle(answer, edits);
  return answer.kind === "pad" ? answer.pad : null;
}

/**
 * @param {"insert" | "replace"} purpose
 * @param {Draft} draft
 * @param {number} [player] Without one, it is whoever has the turn there.
 * @param {number | null} [rank] A card that is chosen already.
 */
export async function chooseAt(purpose, draft, player, rank) {
  const pad = await padAt(draft, { player });
  if (!pad) return;
  const card = pad.cards.find((known) => known.rank === rank && known.next.length > 0) ?? null;
  enter({ ...choosing(pad, purpose, draft), card, open: card?.next ?? [] });
}

/** @param {Draft} draft The marbles are put right after its turn. */
export async function correctAt(draft) {
  const pad = await padAt(draft, { is_after: true });
  if (pad) enter({ name: "correct", pad, draft, from: null, to: null });
}

/**
 * A turn whose move is not known, or is forbidden, is followed by a correction that says where the marbles went.
 * @param {ChooseMode["purpose"]} purpose
 * @param {Draft} draft
 * @param {number} player
 * @param {number | null} rank
 */
export async function addUnseen(purpose, draft, player, rank) {
  const edits = [...draft.edits, { [purpose]: { at: draft.at, player, action: { unseen: { rank } } } }];
  if (draft.at !== null) return correctAt({ ...draft, edits, at: purpose === "insert" ? idOfNew(edits) : draft.at });
  if (await saveEdits(edits)) await correctAt({ ...draft, edits: [] });
}

/** @param {Edit[]} edits The last of them adds a turn. `play/edit.rs` numbers it the same way. */
function idOfNew(edits) {
  return 2 ** 40 + edits.length - 1;
}
