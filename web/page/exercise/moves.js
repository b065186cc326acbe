// Shows a move of an exercise, hole by hole.

import { pause } from "../dom.js";
import { countAt, marblesOn, setMarble } from "./surface.js";

/** @import { Point } from "../messages.js" */

/**
 * Rust's `report/exercise/played.rs` has the same shapes.
 * @typedef {{ points: Point[], kind: "walk" | "leap" | "leave" }} Way
 *
 * @typedef {object} Result
 * @property {"solved" | "on" | "wrong" | "refused"} verdict
 * @property {string} lead
 * @property {string} text
 * @property {string} [advice] Only the hint's move has it.
 * @property {Way[]} ways
 * @property {Point} [obstacle]
 * @property {number} [stage]
 *
 * @typedef {{ prompt?: string, next?: ExerciseTap[], result?: Result }} ExerciseFork
 * @typedef {ExerciseFork & { points: Point[], badge?: string, label: string }} ExerciseTap
 * @typedef {ExerciseFork & { text: string, is_red: boolean }} ExerciseCard
 *
 * @typedef {object} Played
 * @property {string} task
 * @property {string[]} boards
 * @property {boolean} is_zoomed
 * @property {{ cards: ExerciseCard[], hint: string }[]} stages
 * @property {Record<"tap_card" | "hint" | "answer" | "again" | "shown", string>} words
 *
 * @typedef {Map<Element, Point | null>} Places Where each marble is.
 */

const HOP_MS = 110;
const LEAP_FRAMES = 12;
const FRAME_MS = 22;

/**
 * Where the marbles end, and which one goes each way.
 * @param {Places} before
 * @param {Way[]} ways
 */
export function placesAfter(before, ways) {
  const places = new Map(before);
  /** @type {(Element | undefined)[]} */
  const movers = [];
  for (const { points, kind } of ways) {
    // After a capture or half a swap, two marbles are on one hole, and the one that was there goes next.
    const there = marblesOn(places, points[0]);
    const marble = there.find((one) => one !== movers.at(-1)) ?? there[0];
    if (marble) places.set(marble, kind === "leave" ? null : points[points.length - 1]);
    movers.push(marble);
  }
  return { places, movers };
}

/**
 * @param {Way} way
 * @returns {(Point | null)[]}
 */
function framesOf({ points, kind }) {
  if (kind !== "leap") return kind === "walk" ? points.slice(1) : [null];
  const [[fromX, fromY], [toX, toY] = points[0]] = points;
  return Array.from({ length: LEAP_FRAMES }, (_, index) => {
    const share = (index + 1) / LEAP_FRAMES;
    return [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
  });
}

/**
 * A refused move is only counted out, and crossed.
 * @param {Element} marks
 * @param {Places} before
 * @param {Result} result
 * @param {() => boolean} goesOn
 */
export async function showMove(marks, before, { ways, verdict, obstacle }, goesOn) {
  const { movers } = placesAfter(before, ways);
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  for (const [index, way] of ways.entries()) {
    const marble = verdict === "refused" ? undefined : movers[index];
    const frames = framesOf(way);
    for (const [step, point] of frames.entries()) {
      if (!isStill) await pause(way.kind === "walk" ? HOP_MS : FRAME_MS);
      if (!goesOn()) return;
      if (marble) setMarble(marble, point);
      const isUnderMarble = marble && step === frames.length - 1;
      if (point && way.kind === "walk" && !isUnderMarble) marks.append(countAt(point, String(step + 1), "step"));
    }
  }
  if (obstacle) marks.append(countAt(obstacle, "✕", "stop"));
}
