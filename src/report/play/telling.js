// Shows the board, and says what has happened on it.

import { drawFrame, glide, reducedMotion } from "../viewer/board.js";
import { find } from "../viewer/dom.js";
import { element } from "./controls.js";

/** @typedef {import("./link.js").State} State */

/** How long a turn's sentence stays, at the usual pace, before a bot moves. */
const READING_MS = 1300;

const pace = find("#pace", HTMLSelectElement);

/** @param {import("./link.js").Line[]} lines */
export function say(lines) {
  find("#caption", HTMLElement).replaceChildren(...lines.map(([classes, text]) => element("p", classes, text)));
}

/**
 * @param {import("../viewer/board.js").Data} data
 * @param {number} frame
 */
export function draw(data, frame) {
  drawFrame(data, data.frames[frame], { showsHands: false, keepsNumbers: false });
}

/** @param {State} state */
export function tellLastTurn(state) {
  draw(state.data, 0);
  find("#heading", HTMLElement).textContent = state.data.frames[0].heading;
  /** @type {import("./link.js").Line[]} */
  const told = state.turns.slice(0, 1).map((turn) => [state.awaits === "program" ? "" : "told", turn.summary]);
  say(state.awaits === "program" && told.length > 0 ? told : [["prompt", state.prompt], ...told]);
}

/** @param {State} state */
export function listTurns(state) {
  const rows = state.turns.map(({ number, colour, summary, note }) =>
    element("li", colour, `${number}. ${summary}`, element("i", "", note ?? "")),
  );
  find("#turns", HTMLElement).replaceChildren(...rows);
}

/**
 * Has the last turn's marbles glide.
 * @param {State} state
 * @returns {Promise<void>} Settles once there has been time to see the turn and to read of it.
 */
export function animateLastTurn({ data }) {
  const speed = Number(pace.value);
  const gliding = reducedMotion.matches ? 0 : glide(data, data.frames[0].glides, { isBackward: false, speed });
  return new Promise((resolve) => setTimeout(resolve, gliding + READING_MS / speed));
}

/** @param {string} text */
export function showTrouble(text) {
  const banner = find("#error", HTMLElement);
  if (banner.textContent !== text) banner.textContent = text;
}

pace.value = sessionStorage.getItem("pace") ?? pace.value;
pace.addEventListener("change", () => sessionStorage.setItem("pace", pace.value));
