// Finds and marks places on a board that came as a finished picture.

import { svgElement } from "../dom.js";

/** @import { Point } from "../messages.js" */

/** In the board's own units. */
const HALO_RADIUS = 22;
const COUNT_RADIUS = 14;
const BESIDE = [28, 22];
const FINGER_PX = 30;

/**
 * @param {Element} holder
 * @param {string} svg It comes from the engine, which has escaped the author's text.
 */
export function showSurface(holder, svg) {
  holder.innerHTML = svg;
  const marks = svgElement("g", { class: "overlay" });
  holder.firstElementChild?.append(marks);
  return marks;
}

/**
 * @param {SVGGraphicsElement} marks
 * @param {MouseEvent} event
 * @returns {Point}
 */
export function pointUnder(marks, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(marks.getScreenCTM()?.inverse());
  return [x, y];
}

/**
 * @param {SVGGraphicsElement} marks
 * @param {MouseEvent} event
 * @param {Point[][]} candidates
 * @returns {number} The index of the nearest, or -1 if none is within a finger's reach. Of equals it is the last.
 */
export function candidateUnder(marks, event, candidates) {
  const [x, y] = pointUnder(marks, event);
  const gaps = candidates.map((points) => Math.min(...points.map(([ownX, ownY]) => Math.hypot(ownX - x, ownY - y))));
  const reach = Math.max(HALO_RADIUS, FINGER_PX / (marks.getScreenCTM()?.a ?? 1));
  return gaps.lastIndexOf(Math.min(reach, ...gaps));
}

/**
 * @param {Element} holder
 * @returns {Map<Element, Point>}
 */
export function marblesIn(holder) {
  return new Map([...holder.querySelectorAll("[data-at]")].map((marble) => {
    const [x, y] = (marble.getAttribute("transform")?.match(/-?[\d.]+/g) ?? []).map(Number);
    return [marble, [x, y]];
  }));
}

/**
 * @param {Map<Element, Point | null>} marbles
 * @param {Point} point
 */
export function marblesOn(marbles, [x, y]) {
  return [...marbles].filter(([, at]) => at && Math.hypot(at[0] - x, at[1] - y) < 2).map(([marble]) => marble);
}

/**
 * @param {Element} marble
 * @param {Point | null} point With none, it is out of the picture.
 */
export function setMarble(marble, point) {
  marble.setAttribute("visibility", point ? "visible" : "hidden");
  if (point) marble.setAttribute("transform", `translate(${point.join(" ")})`);
}

/**
 * @param {Point} point
 * @param {"open" | "picked"} kind
 */
export function haloAt([cx, cy], kind) {
  return svgElement("circle", { class: kind, cx, cy, r: HALO_RADIUS });
}

/**
 * @param {Point} point
 * @param {string} text
 * @param {"open" | "step" | "stop"} kind
 */
export function countAt([x, y], text, kind) {
  const group = svgElement("g", { class: `count ${kind}` });
  const label = svgElement("text", { x, y });
  label.textContent = text;
  group.append(svgElement("circle", { cx: x, cy: y, r: COUNT_RADIUS }), label);
  return group;
}

/**
 * Shows that a hole can be tapped. A badge lies on an empty hole, and beside a marble.
 * @param {Point} point
 * @param {string} badge
 * @param {boolean} isTaken
 */
export function lightAt(point, badge, isTaken) {
  if (badge && !isTaken) return [countAt(point, badge, "open")];
  const beside = badge ? [countAt([point[0] + BESIDE[0], point[1] + BESIDE[1]], badge, "open")] : [];
  return [haloAt(point, "open"), ...beside];
}
