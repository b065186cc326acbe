// Runs the table: it sends changes, shows what comes back, and has the coach speak and the bots move.

import { glide, onlyView } from "./board/board.js";
import { pause } from "./dom.js";
import { isSheetOpen } from "./parts/sheet.js";
import { toTable } from "./places.js";
import { onNewTable, send } from "./requests.js";
import { enter, isLive, state, update } from "./state.js";
import { word } from "./words.js";

/** @import { Answer, Table } from "./messages.js" */

const POLL_MS = 2000;
/** How long a turn's sentence stays, at the usual pace, before a bot moves. */
const READING_MS = 1300;
const RESUME_MS = 250;

function isWatchingTable() {
  return isLive() && !isSheetOpen() && (state.mode.name === "wait" || state.mode.name === "choose");
}

/**
 * The next hand's cover waits, since the coach's own may take its place under a finger that is already on its way.
 * @param {Table} table
 */
async function hearCoach(table) {
  const thinking = /** @type {const} */ ({ name: "wait", awaitsCoach: true });
  if (table.cover) enter(thinking);
  const answer = await send({ review: { is_uncovered: false } }, () => state.table === table);
  if (state.table !== table) return;
  if (answer.kind === "remark") enter({ name: "coached", remark: answer.remark, cover: null });
  if (answer.kind === "cover") enter({ name: "coached", remark: null, cover: answer.text });
  if (state.mode === thinking) toTable();
}

/**
 * The bots wait while the person reads an earlier turn, a menu or the coach.
 * @param {Table} table
 */
async function letBotsMove(table) {
  const isDue = () => state.table === table && isWatchingTable() && state.pending === 0;
  while (state.table === table) {
    const answer = await send({ change: "advance" }, isDue);
    if (answer.kind !== "state") await pause(answer.kind === "nothing" ? RESUME_MS : POLL_MS);
  }
}

/** @param {Extract<Answer, { kind: "state" }>} answer */
async function showTable({ state: table, revision, saved_in }) {
  const before = state.table;
  const isNewTurn = table.document.last_turn - 1 === before?.document.last_turn;
  Object.assign(state, { table, revision, savedIn: saved_in });
  toTable();
  if (table.awaits === "nothing" && !isNewTurn) enter({ name: "result" });
  const speed = table.setup.is_recording ? 1 : state.settings.pace;
  const hasBeenSeen = pause(isNewTurn ? glide(onlyView(table.view), { isBackward: false, speed }) + READING_MS / speed : 0);
  const followsPerson = isNewTurn ? before.awaits === "person" : before === null && table.awaits === "program";
  if (table.setup.has_coach && followsPerson && table.awaits !== "nothing") await hearCoach(table);
  await hasBeenSeen;
  if (table.awaits === "program") letBotsMove(table);
  if (table.awaits === "nothing" && state.table === table && isWatchingTable()) enter({ name: "result" });
}

/**
 * Nothing changes on the page until the host has saved it.
 * @param {unknown} request
 */
export async function change(request) {
  update({ pending: state.pending + 1 });
  const answer = await send(request);
  const isStale = answer.kind === "state" && answer.is_stale;
  update({ pending: state.pending - 1, ...(isStale && { trouble: { text: word("Stale"), lasts: true } }) });
  return answer;
}

/**
 * It notices another window's turn, an edit of the file, and a program that has gone or come back.
 * @param {(answer: Answer) => void} onAnswer
 */
export async function watchTable(onAnswer) {
  onNewTable(showTable);
  const look = async () => onAnswer(await send("look"));
  document.addEventListener("visibilitychange", () => document.hidden || look());
  await look();
  while (state.host?.canChange) {
    await pause(POLL_MS);
    if (!document.hidden) await look();
  }
}
