// The chart of win chances: its cursor, and taps on it.

import { setAttributes } from "../dom.js";

const MARK_REACH_PX = 22;

/** @param {number} share How much of the game has been played. */
export function moveChartCursor(share) {
  const cursor = document.querySelector("#chart .cursor");
  if (cursor) setAttributes(cursor, { x1: `${100 * share}%`, x2: `${100 * share}%` });
}

/**
 * Marks may lie on each other, so a tap goes to the nearest and not to the one on top.
 * @param {Element} plot
 * @param {MouseEvent} tap
 */
function nearestMark(plot, tap) {
  const marks = [...plot.querySelectorAll("a")].map((mark) => {
    const { x, y, width, height } = mark.getBoundingClientRect();
    return { mark, distance: Math.hypot(x + width / 2 - tap.clientX, y + height / 2 - tap.clientY) };
  });
  marks.sort((one, other) => one.distance - other.distance);
  return marks.find(({ distance }) => distance <= MARK_REACH_PX)?.mark;
}

/**
 * @param {MouseEvent} tap
 * @param {number} lastTurn
 * @returns {string | null} The address that it means, if it is on a chart.
 */
export function addressOnChart(tap, lastTurn) {
  const plot = tap.target instanceof Element ? tap.target.closest(".plot") : null;
  // A click that the keyboard made has no place, and follows its link.
  if (!plot || tap.detail === 0) return null;
  const area = plot.getBoundingClientRect();
  const share = Math.min(Math.max((tap.clientX - area.left) / area.width, 0), 1);
  return nearestMark(plot, tap)?.getAttribute("href") ?? `#turn-${Math.round(lastTurn * share)}`;
}
