// Shows frames that were worked out beforehand. It knows no rule and no geometry: only indices into the data.

import { find } from "./dom.js";
import { makeLegible } from "./legible.js";

/**
 * @typedef {object} Frame
 * @property {string} heading
 * @property {number[]} layers Fragments: the view box, then one for each of `LAYERS`.
 * @property {number} view Frames with the same number have the board the same way up.
 * @property {number[][]} seats Fragments: each player as they are and with the hand face down, beside the board and on it.
 * @property {number[]} marbles The spot of each marble element.
 * @property {number[]} hidden The marble elements that a zoom leaves out.
 * @property {[number, number[]][]} glides In order: a marble, and the spots that it goes through.
 * @property {[string, number][]} tags The holes that the frame's words name, and their spots.
 * @property {[string, number[], number][]} others The moves that were not made: their arrows, and 1 if it is the same card.
 *
 * @typedef {object} Side A frame off the main line.
 * @property {number} previous The frame that leads to it.
 * @property {number | null} next The frame that follows it, unless it is the last.
 * @property {number} turn
 *
 * @typedef {object} Data
 * @property {string[]} lines Lines of SVG markup.
 * @property {number[][]} fragments Lists of lines.
 * @property {[string, [number, number]][]} spots A place's name, and its coordinates.
 * @property {[string, string][]} arrows Path data, and a colour.
 * @property {Frame[]} frames The opening, each turn, the error if there is one, and then those off the main line.
 * @property {Side[]} sides One for each of those last frames.
 */

const LAYERS = ["ground", "under-marbles", "on-top"];
const STEP_MS = 60;
const LEAP_MS = 320;

export const board = find("#board", SVGSVGElement);
export const marbles = [...board.querySelectorAll("[data-at]")];
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {string[]} What each of `LAYERS` holds now. */
const shownMarkup = [];
let refit = () => {};

/**
 * @param {Data} data
 * @param {number} fragment
 */
export function markup(data, fragment) {
  return data.fragments[fragment].map((line) => data.lines[line]).join("");
}

/**
 * @param {Data} data
 * @param {Frame} frame
 * @param {{ showsHands: boolean, keepsNumbers: boolean }} choices
 */
export function drawFrame(data, frame, { showsHands, keepsNumbers }) {
  board.getAnimations({ subtree: true }).forEach((animation) => animation.cancel());
  board.setAttribute("viewBox", markup(data, frame.layers[0]));
  LAYERS.forEach((id, index) => {
    const wanted = markup(data, frame.layers[index + 1]);
    if (shownMarkup[index] !== wanted) find(`#${id}`, SVGGElement).innerHTML = wanted;
    shownMarkup[index] = wanted;
  });
  find("#players", HTMLElement).innerHTML = frame.seats.map((seat) => markup(data, seat[showsHands ? 0 : 1])).join("");
  marbles.forEach((marble, index) => {
    const [place, [x, y]] = data.spots[frame.marbles[index]];
    marble.setAttribute("data-at", place);
    marble.setAttribute("transform", `translate(${x} ${y})`);
    if (frame.hidden.includes(index)) marble.setAttribute("display", "none");
    else marble.removeAttribute("display");
  });
  refit = () => makeLegible(board, frame.tags.map(([name, spot]) => [name, data.spots[spot][1]]), keepsNumbers);
  refit();
}

/**
 * @param {Data} data
 * @param {Frame["glides"]} glides
 * @param {{ isBackward: boolean, speed: number }} manner
 * @returns {number} How long it takes, in milliseconds.
 */
export function glide(data, glides, { isBackward, speed }) {
  let start = 0;
  const timed = (isBackward ? [...glides].reverse() : glides).map(([marble, spots]) => {
    const duration = Math.max(LEAP_MS, (spots.length - 1) * STEP_MS) / speed;
    start += duration;
    return { marble, spots, duration, delay: start - duration };
  });
  // Of two glides of one marble, the one begun last wins while both apply, and that must be the earlier.
  for (const { marble, spots, duration, delay } of timed.reverse()) {
    const keyframes = spots.map((spot) => ({ transform: `translate(${data.spots[spot][1].join("px, ")}px)` }));
    const direction = isBackward ? "reverse" : "normal";
    marbles[marble].animate(keyframes, { duration, delay, direction, fill: "backwards", easing: "ease-in-out" });
  }
  return start;
}

new ResizeObserver(() => refit()).observe(find("#stage", HTMLElement));
visualViewport?.addEventListener("resize", () => refit());
