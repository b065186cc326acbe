// Which part of the board fills the stage, and the inset that shows another.

import { byId, find, svgElement } from "../dom.js";
import { boardElement, reducedMotion } from "./board.js";

/** @import { Point } from "../messages.js" */
/** @import { Box } from "./legible.js" */

/** Pixels to one of the board's units. At this, holes are 38 pixels apart. */
const CLOSEST_SCALE = 0.95;
const CLOSING_MS = 220;

const camera = { whole: { x: 0, y: 0, width: 1, height: 1 }, shown: { x: 0, y: 0, width: 1, height: 1 }, animation: 0 };

/** @param {Box} box */
function viewBoxOf({ x, y, width, height }) {
  return [x, y, width, height].join(" ");
}

/** @param {Box} box Without one, it is the box that the camera shows or is on its way to. */
export function scaleOf(box = camera.shown) {
  const { clientWidth, clientHeight } = byId("stage");
  return Math.min(clientWidth / box.width, clientHeight / box.height) || 1;
}

export function shownBox() {
  return camera.shown;
}

export function wholeBoard() {
  return camera.whole;
}

/**
 * The closest view that holds these points, with a margin in the board's units.
 * @param {Point[]} points
 * @param {number} margin
 * @returns {Box}
 */
export function boxAround(points, margin) {
  const { clientWidth, clientHeight } = byId("stage");
  const [across, down] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, length: most - least + 2 * margin };
  });
  const scale = Math.min(CLOSEST_SCALE, clientWidth / across.length, clientHeight / down.length);
  if (!(scale > scaleOf(camera.whole))) return camera.whole;
  const [width, height] = [clientWidth / scale, clientHeight / scale];
  const { whole } = camera;
  /** @type {(start: number, length: number, roomStart: number, room: number) => number} */
  const within = (start, length, roomStart, room) => Math.max(roomStart, Math.min(start, roomStart + room - length));
  const x = width < whole.width ? within(across.middle - width / 2, width, whole.x, whole.width) : across.middle - width / 2;
  const y = height < whole.height ? within(down.middle - height / 2, height, whole.y, whole.height) : down.middle - height / 2;
  return { x, y, width, height };
}

/**
 * @param {Box | null} box What the inset shows. With none, it is hidden.
 * @param {Point[]} avoided It goes in the corner that is furthest from these.
 */
export function showInset(box, avoided = []) {
  const inset = byId("inset");
  const picture = find("#inset svg", SVGSVGElement);
  inset.hidden = !box;
  if (!box) {
    picture.replaceChildren();
    return;
  }
  picture.setAttribute("viewBox", viewBoxOf(box));
  if (!picture.hasChildNodes()) picture.append(...["#ground", "#marbles", "#targets"].map((href) => svgElement("use", { href })));
  const { x, y, width, height } = camera.shown;
  const corners = { "top left": [x, y], "top right": [x + width, y], "bottom left": [x, y + height], "bottom right": [x + width, y + height] };
  const rooms = Object.values(corners).map(([cornerX, cornerY]) => Math.min(...avoided.map((point) => Math.hypot(point[0] - cornerX, point[1] - cornerY))));
  inset.className = Object.keys(corners)[rooms.indexOf(Math.max(...rooms))];
}

/** @param {Box} whole */
export function setWholeBoard(whole) {
  camera.whole = whole;
}

/** @param {Box} box */
export function look(box) {
  const board = boardElement();
  const { x, y, width, height } = board.viewBox.baseVal;
  const begun = performance.now();
  const isThere = viewBoxOf(box) === viewBoxOf(camera.shown) && box !== camera.whole;
  camera.shown = box;
  if (isThere) return;
  cancelAnimationFrame(camera.animation);
  const move = () => {
    // The whole board comes at once, since a turn may be about to glide across it.
    const share = box === camera.whole || reducedMotion.matches ? 1 : Math.min((performance.now() - begun) / CLOSING_MS, 1);
    /** @type {(from: number, to: number) => number} */
    const eased = (from, to) => to + (from - to) * (1 - share) ** 2;
    board.setAttribute("viewBox", viewBoxOf({ x: eased(x, box.x), y: eased(y, box.y), width: eased(width, box.width), height: eased(height, box.height) }));
    if (share < 1) camera.animation = requestAnimationFrame(move);
  };
  move();
}

/**
 * @param {MouseEvent} event
 * @returns {Point}
 */
export function pointOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(boardElement().getScreenCTM()?.inverse());
  return [x, y];
}
