// Lights up what can be tapped on the board, closes in on it, and finds the one that a finger meant.

import { svgElement } from "../dom.js";
import { layer } from "./board.js";
import { boxAround, look, pointOf, scaleOf, showInset, shownBox, wholeBoard } from "./camera.js";

/** @import { Hole, Point } from "../messages.js" */
/** @import { Box } from "./legible.js" */

/**
 * @typedef {{ hole: number, badge?: string, arrow?: string | null }} Target With no badge it is not lit.
 *
 * @typedef {object} Aim
 * @property {Hole[]} holes
 * @property {Target[]} targets
 * @property {Target[]} chosen
 * @property {(indices: number[]) => void} onTarget It gets several if they share a hole.
 * @property {(hole: number) => void} [onMiss]
 * @property {(from: number, to: number) => void} [onDrag]
 */

const LEAST_APART_PX = 28;
/** A view that is only a little closer would just move things about. */
const LEAST_GAIN = 1.25;
const LIT_REACH_PX = 30;
/** A tap this near a marble means that one, though a lit one is in reach. */
const EXACT_REACH_PX = 8;
const MISS_REACH_PX = 20;
const BADGE_RADIUS_PX = 9;
const BADGE_DIRECTIONS = 12;
/** In the board's own units. */
const HOLES_APART = 40;
const RING_RADIUS = 22;
const LEAST_BADGE_RADIUS = 15;
const WIDE_MARGIN = 75;
const NARROW_MARGIN = 22;

/** @type {{ aim: Aim | null, points: Point[][] }} With the points at which a tap means each target. */
const aimed = { aim: null, points: [] };

export function presentAim() {
  return aimed.aim;
}

/**
 * @param {Point} one
 * @param {Point} other
 */
function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/**
 * The candidates nearest to a point: one, or several that share a point, or none within reach.
 * @param {Point} point
 * @param {Point[][]} candidates
 * @param {number} reachPx On a large board the reach is at least a ring's.
 * @returns {number[]} Indices into the candidates.
 */
export function nearest(point, candidates, reachPx) {
  const gaps = candidates.map((points) => Math.min(...points.map((own) => distance(own, point))));
  const least = Math.min(...gaps, Math.max(RING_RADIUS, reachPx / scaleOf()));
  return [...gaps.keys()].filter((index) => gaps[index] === least);
}

/**
 * The place beside a point that is furthest from all that is taken, and inside the view.
 * @param {Point} point
 * @param {number} reach
 * @param {Point[]} taken
 */
function placeBeside(point, reach, taken) {
  const { x, y, width, height } = shownBox();
  /** @type {Point[]} */
  const places = Array.from({ length: BADGE_DIRECTIONS }, (_, index) => {
    const angle = (2 * Math.PI * index) / BADGE_DIRECTIONS;
    return [point[0] + Math.cos(angle) * reach, point[1] + Math.sin(angle) * reach];
  });
  const others = taken.filter((other) => other !== point);
  const rooms = places.map((place) => {
    const toEdge = Math.min(place[0] - x, x + width - place[0], place[1] - y, y + height - place[1]);
    return Math.min(2 * toEdge, ...others.map((other) => distance(place, other)));
  });
  return places[rooms.indexOf(Math.max(...rooms))];
}

/**
 * @param {Point} point
 * @param {"lit" | "chosen"} kind
 */
export function ringAt([cx, cy], kind) {
  const width = Math.max(4, 2.5 / scaleOf());
  const r = RING_RADIUS + width / 2;
  const group = svgElement("g", { class: `target ${kind}` });
  group.append(svgElement("circle", { class: "rim", cx, cy, r, "stroke-width": 1.8 * width }), svgElement("circle", { class: "ring", cx, cy, r, "stroke-width": width }));
  return group;
}

/**
 * @param {Point} point
 * @param {number} radius
 * @param {string} text
 */
function badgeAt([x, y], radius, text) {
  const label = svgElement("text", { x, y, "font-size": 1.35 * radius });
  label.textContent = text;
  const group = svgElement("g", { class: "target" });
  const rx = text.length > 1 ? 1.2 * radius : radius;
  group.append(svgElement("ellipse", { class: "badge", cx: x, cy: y, rx, ry: radius, "stroke-width": radius / 8 }), label);
  return group;
}

/**
 * A badge lies on an empty hole, and beside a marble.
 * @param {Aim} aim
 * @returns {Point[][]}
 */
function light({ holes, targets, chosen }) {
  const radius = Math.max(LEAST_BADGE_RADIUS, BADGE_RADIUS_PX / scaleOf());
  const taken = holes.flatMap((hole) => hole.points);
  const arrows = [...targets, ...chosen].flatMap(({ arrow }) => (arrow ? [svgElement("path", { class: "target", d: arrow, "stroke-width": radius / 4 })] : []));
  const lights = layer("targets");
  lights.replaceChildren(...chosen.map(({ hole }) => ringAt(holes[hole].points[0], "chosen")), ...arrows);
  return targets.map(({ hole, badge }) => {
    const { points, occupant } = holes[hole];
    if (!badge) return points;
    const place = occupant === null ? points[0] : placeBeside(points[0], RING_RADIUS + 1.2 * radius, taken);
    if (occupant !== null) lights.prepend(ringAt(points[0], "lit"));
    taken.push(place);
    lights.append(badgeAt(place, radius, badge));
    return [...points, place];
  });
}

/**
 * @param {Aim} aim
 * @param {Target[]} targets
 */
function pointsOf({ holes }, targets) {
  return targets.map(({ hole }) => holes[hole].points[0]);
}

/**
 * @param {Point} point
 * @param {Point[]} all
 * @param {number} scale
 */
function isCrowded(point, all, scale) {
  return all.some((other) => other !== point && distance(point, other) * scale < LEAST_APART_PX);
}

/** @param {Aim} aim */
function bestBox(aim) {
  const lit = pointsOf(aim, aim.targets.filter(({ badge }) => badge));
  const all = [...lit, ...pointsOf(aim, aim.chosen)];
  if (all.length === 0 || scaleOf(wholeBoard()) * HOLES_APART >= LEAST_APART_PX) return wholeBoard();
  const roomy = boxAround(all, WIDE_MARGIN);
  const isWorthIt = scaleOf(roomy) > LEAST_GAIN * scaleOf(wholeBoard());
  const boxes = [isWorthIt ? roomy : wholeBoard(), boxAround(all, NARROW_MARGIN), ...(lit.length > 0 ? [boxAround(lit, NARROW_MARGIN)] : [])];
  return boxes.find((box) => !lit.some((point) => isCrowded(point, lit, scaleOf(box)))) ?? boxes[0];
}

/** @param {Box} box */
export function lookAt(box) {
  const { aim } = aimed;
  look(box);
  if (aim) aimed.points = light(aim);
  else layer("targets").replaceChildren();
  const shown = aim ? [...aimed.points.filter((_, index) => aim.targets[index].badge).flat(), ...pointsOf(aim, aim.chosen)] : [];
  showInset(box === wholeBoard() ? null : wholeBoard(), shown);
}

/** @param {Aim | null} aim */
export function aimAt(aim) {
  aimed.aim = aim;
  lookAt(aim ? bestBox(aim) : wholeBoard());
}

/**
 * Where targets are too close together to tell which was meant, the tap closes in on them and chooses nothing.
 * @param {MouseEvent} event
 */
export function tapBoard(event) {
  const { aim } = aimed;
  if (!aim) return;
  const point = pointOf(event);
  const hits = nearest(point, aimed.points, LIT_REACH_PX);
  const [marble] = nearest(point, aim.holes.map((hole) => (hole.occupant === null ? [] : hole.points)), EXACT_REACH_PX);
  const meansOtherMarble = marble !== undefined && hits.every((hit) => aim.targets[hit].hole !== marble);
  if (hits.length === 0 || (meansOtherMarble && aim.onMiss)) {
    const hole = marble ?? nearest(point, aim.holes.map(({ points }) => points), MISS_REACH_PX)[0];
    if (hole !== undefined) aim.onMiss?.(hole);
    return;
  }
  const all = pointsOf(aim, aim.targets);
  const closer = boxAround([all[hits[0]]], WIDE_MARGIN);
  if (isCrowded(all[hits[0]], all, scaleOf()) && scaleOf(closer) > 1.05 * scaleOf()) lookAt(closer);
  else aim.onTarget(hits);
}
