// Which game is open, and the way back from each screen. The browser's Back does what the bar's arrow does.

import { closeSheet, isSheetOpen } from "../page/parts/sheet.js";
import { wayBack } from "../page/places.js";
import { enter, state, update } from "../page/state.js";
import { stopWork } from "./engine.js";
import { toast } from "./notices.js";

/** @import { OwnMode } from "../page/state.js" */
/** @import { Kept } from "./messages.js" */

/**
 * @typedef {object} Visit
 * @property {"none" | "table" | "reading"} kind
 * @property {string | null} id That of a saved game.
 * @property {Kept | null} game As it was last read or written.
 * @property {(() => void) | null} leave
 */

/** @type {{ visit: Visit }} It is another object on each screen, so that late answers can tell that they are late. */
export const app = { visit: { kind: "none", id: null, game: null, leave: null } };

/**
 * The first screen is the first entry of the browser's history, and all the others share the second.
 * @param {boolean} isFirstScreen
 * @param {string} hash With one, loading the page again comes back here.
 */
export function markHistory(isFirstScreen, hash = "") {
  const address = location.pathname + location.search + hash;
  const isInside = history.state?.isInside === true;
  if (isFirstScreen && isInside) history.back();
  else if (isFirstScreen || isInside) history.replaceState({ isInside }, "", address);
  else history.pushState({ isInside: true }, "", address);
}

/** @param {Visit} visit */
export function beginVisit(visit) {
  app.visit = visit;
  stopWork();
  toast(null);
  closeSheet();
  markHistory(visit.leave === null, visit.kind === "table" && visit.id ? `#table=${visit.id}` : "");
  update({ game: null, table: null, revision: "", trouble: { text: "", lasts: false }, mode: { name: "empty" } });
  state.settings.bottom = null;
  return visit;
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
  addEventListener("popstate", () => {
    if (history.state?.isInside || location.hash || app.visit.leave === null) return;
    const { kind, id } = app.visit;
    markHistory(false, kind === "table" && id ? `#table=${id}` : "");
    if (isSheetOpen()) closeSheet();
    else wayBack()?.();
  });
}
