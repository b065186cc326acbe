// Lights up holes on the board, and finds the one that a finger meant.

import { board } from "../viewer/board.js";
import { svgElement } from "../viewer/dom.js";

/**
 * @typedef {import("./link.js").Point} Point
 * @typedef {object} Light
 * @property {import("./link.js").Hole} hole
 * @property {string} [badge]
 * @property {string | null} [arrow]
 * @property {boolean} [isChosen]
 */

/** In the board's own units. */
const RING_RADIUS = 27;
const LEAST_BADGE_RADIUS = 19;
const BADGE_RADIUS_PX = 8;
const BADGE_DIRECTIONS = 12;

const layer = board.appendChild(svgElement("g", { id: "targets" }));

function unitsPerPixel() {
  return 1 / (board.getScreenCTM()?.a || 1);
}

/**
 * @param {Point} one
 * @param {Point} other
 */
function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/**
 * The place beside a point that is furthest from all that is taken, and inside the board's frame.
 * @param {Point} point
 * @param {number} reach
 * @param {Point[]} taken
 */
function placeBeside(point, reach, taken) {
  const { x, y, width, height } = board.viewBox.baseVal;
  /** @type {Point[]} */
  const places = Array.from({ length: BADGE_DIRECTIONS }, (_, index) => {
    const angle = (2 * Math.PI * index) / BADGE_DIRECTIONS;
    return [point[0] + Math.cos(angle) * reach, point[1] + Math.sin(angle) * reach];
  });
  /** @param {Point} place */
  const room = (place) => {
    const toFrame = Math.min(place[0] - x, x + width - place[0], place[1] - y, y + height - place[1]);
    return Math.min(2 * toFrame, ...taken.filter((other) => other !== point).map((other) => distance(place, other)));
  };
  return places.reduce((best, place) => (room(place) > room(best) ? place : best));
}

/**
 * @param {Point} point
 * @param {boolean} isChosen
 */
function ring([cx, cy], isChosen) {
  const width = Math.max(5, 2.5 * unitsPerPixel());
  const group = svgElement("g", { class: isChosen ? "chosen" : "lit" });
  group.append(
    svgElement("circle", { class: "rim", cx, cy, r: RING_RADIUS, "stroke-width": 1.8 * width }),
    svgElement("circle", { class: "ring", cx, cy, r: RING_RADIUS, "stroke-width": width }),
  );
  return group;
}

/**
 * @param {Point} point
 * @param {number} radius
 * @param {string} text
 */
function badgeAt([x, y], radius, text) {
  const label = svgElement("text", { x, y, "font-size": 1.45 * radius });
  label.textContent = text;
  const width = text.length > 1 ? 1.4 * radius : radius;
  return [svgElement("ellipse", { class: "badge", cx: x, cy: y, rx: width, ry: radius, "stroke-width": radius / 8 }), label];
}

/**
 * A badge lies on an empty hole, and beside a marble.
 * @param {Light[]} lights
 * @param {import("./link.js").Hole[]} holes
 * @returns {Point[][]} For each light, the points at which a tap means it.
 */
export function light(lights, holes) {
  const radius = Math.max(LEAST_BADGE_RADIUS, BADGE_RADIUS_PX * unitsPerPixel());
  const taken = holes.flatMap((hole) => hole.points);
  const arrows = lights.flatMap(({ arrow }) => (arrow ? [svgElement("path", { d: arrow, "stroke-width": radius / 4 })] : []));
  layer.replaceChildren(...arrows);
  return lights.map(({ hole, badge, isChosen = false }) => {
    const [point] = hole.points;
    const isOnMarble = hole.occupant !== null;
    if (isOnMarble || !badge) layer.prepend(ring(point, isChosen));
    if (!badge) return hole.points;
    const place = isOnMarble ? placeBeside(point, RING_RADIUS + radius, taken) : point;
    taken.push(place);
    layer.append(...badgeAt(place, radius, badge));
    return [...hole.points, place];
  });
}

/**
 * The candidates nearest to a tap: one, or several that share a point, or none within reach.
 * @param {MouseEvent} event
 * @param {Point[][]} candidates
 * @param {number} reachPx On a large board the reach is at least a ring's.
 * @returns {number[]} Indices into the candidates.
 */
export function nearest(event, candidates, reachPx) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());
  const gaps = candidates.map((points) => Math.min(...points.map((point) => distance(point, [x, y]))));
  const least = Math.min(...gaps, Math.max(RING_RADIUS, reachPx * unitsPerPixel()));
  return [...gaps.keys()].filter((index) => gaps[index] === least);
}
