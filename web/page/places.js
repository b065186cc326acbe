// Moves about a game: to a step, to its report or result, or back to the table. A saved page's address follows.

import { glide, onlyView } from "./board/board.js";
import { element } from "./dom.js";
import { closeSheet, isSheetOpen, openSheet } from "./parts/sheet.js";
import { send } from "./requests.js";
import { enter, isLive, state, update } from "./state.js";
import { word } from "./words.js";

/** @import { GameDocument, Pad, View } from "./messages.js" */
/** @import { ChooseMode, Draft } from "./state.js" */

const TURN_MS = 1700;
const ADDRESS_RETRY_MS = 500;

/** @type {Draft} */
export const AT_THE_END = { edits: [], at: null, step: null };

const timers = { autoplay: 0, address: 0 };

/**
 * @param {Pad} pad
 * @param {ChooseMode["purpose"]} purpose
 * @param {Draft} draft
 * @returns {ChooseMode}
 */
export function choosing(pad, purpose, draft) {
  return { name: "choose", pad, purpose, draft, card: null, path: [], open: [], remark: null };
}

export function toTable() {
  const { table } = state;
  if (!table) return;
  const purpose = table.setup.is_recording ? "insert" : "turn";
  update({ game: table.document, mode: table.pad ? choosing(table.pad, purpose, AT_THE_END) : { name: "wait" } });
}

/**
 * Browsers drop or refuse address changes that come too fast, so the last one is made again after a pause.
 * @param {string} address
 */
function showAddress(address) {
  clearTimeout(timers.address);
  if (state.host?.canChange) return;
  try {
    history.replaceState(null, "", `#${address}`);
  } catch {
    // The retry below covers it.
  }
  if (location.hash !== `#${address}`) timers.address = setTimeout(() => showAddress(address), ADDRESS_RETRY_MS);
}

/**
 * @param {GameDocument} game
 * @param {number} step
 * @param {View} view
 * @param {boolean} isPlaying
 */
function showStep(game, step, view, isPlaying) {
  const before = state.mode.name === "view" ? state.mode : null;
  const { address, previous, next } = game.steps[step];
  enter({ name: "view", step, view, isPlaying: isPlaying && next !== null });
  showAddress(address);
  const { mode, settings: { speed } } = state;
  if (isPlaying && next !== null) timers.autoplay = setTimeout(() => state.mode === mode && goTo(next, true), TURN_MS / speed);
  if (before?.view.frame.view !== view.frame.view) return;
  const isBackward = game.data !== null && before.step === next && game.steps[next].main === next;
  if (previous === before.step || isBackward) glide(isBackward ? before.view : view, { isBackward, speed });
}

/**
 * @param {number | null | undefined} step
 * @param {boolean} isPlaying Whether it then goes on by itself.
 */
export async function goTo(step, isPlaying = false) {
  const { game, mode, table } = state;
  clearTimeout(timers.autoplay);
  if (!game || typeof step !== "number" || !game.steps[step]) return;
  if (game.data) return showStep(game, step, { data: game.data, frame: game.data.frames[step] }, isPlaying);
  // The place moves at once, so that quick taps add up while its picture is on its way.
  const view = mode.name === "view" ? mode.view : table && onlyView(table.view);
  if (!view) return;
  enter({ name: "view", step, view, isPlaying: false });
  const waiting = state.mode;
  const answer = await send({ step }, () => state.mode === waiting);
  if (answer.kind !== "step" || state.mode !== waiting) return;
  showStep(game, step, onlyView(answer.view), isPlaying);
  const isForward = mode.name === "view" && game.steps[step].previous === mode.step;
  if (isForward) glide(onlyView(answer.view), { isBackward: false, speed: state.settings.speed });
}

/** @param {string} address */
export function stepAt(address) {
  const step = state.game?.steps.findIndex((known) => known.address === address) ?? -1;
  return step < 0 ? null : step;
}

/**
 * With no address, an analysis opens on its report, and a broken log on its error.
 * @param {string} hash
 */
export function followAddress(hash) {
  const { game } = state;
  if (!game) return;
  const address = hash.slice(1) || (stepAt("error") === null ? "report" : "error");
  if ((address === "report" || address === "result") && game.parts[address]) {
    clearTimeout(timers.address);
    enter({ name: address });
    return;
  }
  const turn = Number(/^(?:turn|better)-(\d+)/.exec(address)?.[1] ?? 0);
  goTo(stepAt(address) ?? Math.min(turn, game.last_turn));
}

/**
 * In a saved page, Back then returns to where the reader was.
 * @param {string} hash
 */
export function visit(hash) {
  if (!state.host?.canChange && location.hash !== hash) location.hash = hash;
  else followAddress(hash);
}

export async function openAnalysis() {
  const waiting = element("p", { className: "soft" }, word("Wait"));
  openSheet(word("Analysis"), [waiting]);
  const answer = await send("analysis");
  if (!waiting.isConnected || !isSheetOpen()) return;
  closeSheet();
  if (answer.kind !== "document") return;
  state.game = answer.document;
  followAddress("");
}

/** @returns {(() => unknown) | null} What the arrow in the bar does now, if it is there. */
export function wayBack() {
  const { mode, table, game, host } = state;
  const wayOut = host?.wayOut?.() ?? null;
  if (mode.name === "own") return mode.back ?? wayOut;
  if (mode.name === "view" && !isLive() && game?.parts.report) return () => visit("#report");
  if (!table) return wayOut ?? (mode.name === "result" ? () => goTo(game?.last_turn) : null);
  const isAtTable = mode.name === "wait" || mode.name === "coached" || (mode.name === "choose" && mode.pad === table.pad);
  return isAtTable ? wayOut : toTable;
}
