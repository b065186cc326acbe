// Which game is open, and the way back from each screen. The browser's Back does what the bar's arrow does.

import { closeSheet, isSheetOpen } from "../page/parts/sheet.js";
import { wayBack } from "../page/places.js";
import { enter, state, update } from "../page/state.js";
import { stopWork } from "./engine.js";
import { showTrouble, toast } from "./notices.js";

/** @import { Answer } from "../page/messages.js" */
/** @import { OwnMode } from "../page/state.js" */
/** @import { EngineAnswer, Kept } from "./messages.js" */

/**
 * @typedef {object} Visit
 * @property {"none" | "table" | "reading"} kind
 * @property {string | null} id That of a saved game.
 * @property {Kept | null} game As it was last read or written.
 * @property {(() => unknown) | null} leave
 * @property {string} [hash] With one, loading the page again comes back here.
 */

/** @type {{ visit: Visit }} It is another object on each screen, so that late answers can tell that they are late. */
export const app = { visit: { kind: "none", id: null, game: null, leave: null } };

/** Whether the app itself has asked the browser to go back, which takes a moment. */
let isReturning = false;

/** The first screen is the first entry of the browser's history, and all the others share the second. */
export function markHistory() {
  if (isReturning) return;
  const { leave, hash = "" } = app.visit;
  const address = location.pathname + location.search + hash;
  const isInside = history.state?.isInside === true;
  isReturning = !leave && isInside;
  if (isReturning) history.back();
  else if (!leave || isInside) history.replaceState({ isInside }, "", address);
  else history.pushState({ isInside: true }, "", address);
}

/** @param {Visit} visit */
export function beginVisit(visit) {
  app.visit = visit;
  stopWork();
  toast(null);
  closeSheet();
  markHistory();
  update({ game: null, table: null, revision: "", trouble: { text: "", lasts: false }, mode: { name: "empty" } });
  state.settings.bottom = null;
  return visit;
}

/** @param {EngineAnswer | Answer} answer It leaves nothing to show here, so the screen before says why. */
export async function giveUp(answer) {
  await app.visit.leave?.();
  if (answer.kind === "error") showTrouble(answer.text);
}

/**
 * @param {(() => void) | null} leave
 * @param {Omit<OwnMode, "name">} mode
 */
export function showScreen(leave, mode) {
  const visit = beginVisit({ kind: "none", id: null, game: null, leave });
  enter({ name: "own", ...mode });
  return visit;
}

export function listenForBack() {
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    const isByReader = !isReturning;
    isReturning = false;
    if (history.state?.isInside || location.hash || app.visit.leave === null) return;
    markHistory();
    if (!isByReader) return;
    if (isSheetOpen()) closeSheet();
    else wayBack()?.();
  });
}
