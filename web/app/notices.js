// What the app says above any screen: that it is working, that nothing is being saved, or what has just been done.

import { byId, find } from "../page/dom.js";
import { button, fill } from "../page/parts/controls.js";
import { update } from "../page/state.js";
import { word } from "../page/words.js";

/** @import { Button } from "../page/parts/controls.js" */

const TOAST_MS = 12_000;
/** Work that takes less than this is not announced. */
const QUIET_WORK_MS = 300;

const noticeTimers = { toast: 0, work: 0 };

/**
 * @param {string} id
 * @param {string | null} text With none, the notice goes.
 * @param {Button[]} buttons
 */
export function showNotice(id, text, buttons = []) {
  byId(id).hidden = text === null;
  find(`#${id} > p`, HTMLElement).textContent = text;
  fill(find(`#${id} > div`, HTMLElement), buttons);
}

/**
 * @param {string | null} text
 * @param {Button[]} [buttons]
 */
export function toast(text, buttons) {
  clearTimeout(noticeTimers.toast);
  showNotice("toast", text, buttons);
  // One that offers something stays until the reader has moved on.
  if (!buttons) noticeTimers.toast = setTimeout(() => showNotice("toast", null), TOAST_MS);
}

/** @param {string} text */
export function showTrouble(text) {
  update({ trouble: { text, lasts: true } });
}

/**
 * @param {string} label
 * @param {() => void} [stop]
 */
export function showWork(label, stop) {
  hideWork();
  find("#work > progress", HTMLProgressElement).removeAttribute("value");
  noticeTimers.work = setTimeout(() => showNotice("work", word(label), stop && [button("Stop", stop)]), QUIET_WORK_MS);
}

/** @param {number} share */
export function showProgress(share) {
  find("#work > progress", HTMLProgressElement).value = share;
}

export function hideWork() {
  clearTimeout(noticeTimers.work);
  showNotice("work", null);
}
