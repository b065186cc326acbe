// Shows frames that were worked out beforehand. It knows no rule and no geometry: only indices into the data.

import { byId, find, setMarkup } from "../dom.js";
import { makeLegible } from "./legible.js";

/** @import { Data, Point, View } from "../messages.js" */
/** @import { Box, Numbers } from "./legible.js" */

const STEP_MS = 60;
const LEAP_MS = 320;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function boardElement() {
  return find("#board", SVGSVGElement);
}

export function marbleElements() {
  return [...boardElement().querySelectorAll("[data-at]")];
}

/** @param {string} id */
export function layer(id) {
  return find(`#${id}`, SVGGElement);
}

/**
 * @param {Data} data It has one frame.
 * @returns {View}
 */
export function onlyView(data) {
  return { data, frame: data.frames[0] };
}

/**
 * @param {Data} data
 * @param {number} fragment
 */
export function markup(data, fragment) {
  return data.fragments[fragment].map((line) => data.lines[line]).join("");
}

/**
 * @param {View} view
 * @returns {Box}
 */
export function wholeBox({ data, frame }) {
  const [x, y, width, height] = markup(data, frame.view_box).split(" ").map(Number);
  return { x, y, width, height };
}

/**
 * @param {Element} marble
 * @param {Point} point
 */
export function putMarble(marble, [x, y]) {
  marble.setAttribute("transform", `translate(${x} ${y})`);
}

/**
 * @param {string} skeleton
 * @param {View} view
 */
export function drawFrame(skeleton, { data, frame }) {
  setMarkup(byId("world"), skeleton);
  boardElement().getAnimations({ subtree: true }).forEach((animation) => animation.cancel());
  setMarkup(layer("ground"), markup(data, frame.ground));
  setMarkup(layer("under-marbles"), markup(data, frame.under_marbles));
  setMarkup(layer("on-top"), markup(data, frame.on_top));
  marbleElements().forEach((marble, index) => {
    const { place, point } = data.spots[frame.marbles[index]];
    marble.setAttribute("data-at", place);
    putMarble(marble, point);
    if (frame.hidden.includes(index)) marble.setAttribute("display", "none");
    else marble.removeAttribute("display");
  });
}

/**
 * @param {View} view
 * @param {Numbers} numbers
 */
export function fitText({ data, frame }, numbers) {
  makeLegible(boardElement(), frame.tags.map(({ name, spot }) => [name, data.spots[spot].point]), numbers);
}

/**
 * @param {View} view
 * @param {{ isBackward: boolean, speed: number }} manner
 * @returns {number} How long it takes, in milliseconds.
 */
export function glide({ data, frame: { glides } }, { isBackward, speed }) {
  if (reducedMotion.matches) return 0;
  const marbles = marbleElements();
  let start = 0;
  const timed = (isBackward ? [...glides].reverse() : glides).map(({ marble, spots }) => {
    const duration = Math.max(LEAP_MS, (spots.length - 1) * STEP_MS) / speed;
    start += duration;
    return { marble, spots, duration, delay: start - duration };
  });
  // Of two glides of one marble, the one begun last wins while both apply, and that must be the earlier.
  for (const { marble, spots, duration, delay } of timed.reverse()) {
    const keyframes = spots.map((spot) => ({ transform: `translate(${data.spots[spot].point.join("px, ")}px)` }));
    const direction = isBackward ? "reverse" : "normal";
    marbles[marble].animate(keyframes, { duration, delay, direction, fill: "backwards", easing: "ease-in-out" });
  }
  return start;
}
