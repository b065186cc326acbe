// Keeps the board's text readable at any size. What would be too small is enlarged or left out, and the holes that matter
// get tags.

import { setAttributes, svgElement } from "../dom.js";

const LEAST_TEXT_PX = 11;
const TAG_TEXT_PX = 12;
const TAG_HEIGHT_PX = 15;
const TAG_PADDING_PX = 2.5;
/** In the board's own units. */
const HOLE_RADIUS = 18;
const TAG_DIRECTIONS = 12;

/** These say something that the caption may not. */
const ENLARGED = ".cards, .label, .share, .face-down, .sign";
/** Without their text these are nothing. */
const LEFT_OUT_WHOLE = ".count, .hole-name";

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {"all" | "legible" | "none"} Numbers Which of the holes' numbers are shown. */

/**
 * How many pixels of the screen one unit of an element takes, with any pinch.
 * @param {SVGGraphicsElement} element
 */
function pixelsPerUnit(element) {
  const matrix = element.getScreenCTM();
  return Math.hypot(matrix?.a ?? 0, matrix?.b ?? 0) * (visualViewport?.scale ?? 1);
}

/**
 * Undoes `makeLegible`.
 * @param {SVGSVGElement} board
 * @param {string} hidden What is to be shown again.
 */
export function asDrawn(board, hidden = ".tiny") {
  board.querySelectorAll(hidden).forEach((element) => element.classList.remove("tiny"));
  for (const element of board.querySelectorAll("[data-transform]")) {
    element.setAttribute("transform", String(element.getAttribute("data-transform")));
    element.removeAttribute("data-transform");
  }
  board.querySelector("#tags")?.replaceChildren();
}

/**
 * An element's box in the board's units.
 * @param {SVGSVGElement} board
 * @param {Element} element
 * @returns {Box}
 */
function boxOf(board, element, toBoard = board.getScreenCTM()?.inverse()) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const [from, to] = [new DOMPoint(left, top), new DOMPoint(right, bottom)].map((point) => point.matrixTransform(toBoard));
  return { x: from.x, y: from.y, width: to.x - from.x, height: to.y - from.y };
}

/**
 * How far a stretch must move to lie within another.
 * @param {number} start
 * @param {number} length
 * @param {number} roomStart
 * @param {number} roomLength
 */
function shiftInto(start, length, roomStart, roomLength) {
  return Math.max(roomStart - start, Math.min(0, roomStart + roomLength - start - length));
}

/**
 * @param {SVGSVGElement} board
 * @param {Element} element It is drawn round its own origin.
 * @param {number} factor
 */
function enlarge(board, element, factor) {
  const drawn = element.getAttribute("transform") ?? "";
  setAttributes(element, { "data-transform": drawn, transform: `${drawn} scale(${factor})` });
  const [box, room] = [boxOf(board, element), board.viewBox.baseVal];
  const shift = [shiftInto(box.x, box.width, room.x, room.width), shiftInto(box.y, box.height, room.y, room.height)];
  element.setAttribute("transform", `translate(${shift.join(" ")}) ${drawn} scale(${factor})`);
}

/**
 * @param {Box} one
 * @param {Box} other
 */
function overlap(one, other) {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

/**
 * The places where a tag of this size would stand by a hole, the nearer first.
 * @param {[number, number]} hole
 * @param {number} width
 * @param {number} height
 * @returns {Box[]}
 */
function placesRound([x, y], width, height) {
  return [0, 1, 2].map((rings) => HOLE_RADIUS + rings * height).flatMap((reach) => Array.from({ length: TAG_DIRECTIONS }, (_, index) => {
    const angle = (2 * Math.PI * index) / TAG_DIRECTIONS;
    const middleX = x + Math.cos(angle) * (reach + width * 0.6);
    const middleY = y + Math.sin(angle) * (reach + height * 0.7);
    return { x: middleX - width / 2, y: middleY - height / 2, width, height };
  }));
}

/**
 * Puts each tag where it covers least: above all no marble, card or other tag, and then no hole.
 * @param {SVGSVGElement} board
 * @param {[string, [number, number]][]} tags
 */
function addTags(board, tags) {
  const unit = 1 / pixelsPerUnit(board);
  const toBoard = board.getScreenCTM()?.inverse();
  /** @param {string} selector */
  const boxes = (selector) => [...board.querySelectorAll(selector)].map((element) => boxOf(board, element, toBoard));
  const taken = boxes(`[data-at], .ghost, .ringed, .head, ${ENLARGED}`);
  const holes = boxes(".holes > *, .starts > *");
  const room = board.viewBox.baseVal;
  const layer = board.querySelector("#tags");
  for (const [name, hole] of tags) {
    const text = svgElement("text", { "font-size": TAG_TEXT_PX * unit, "dominant-baseline": "central" });
    text.textContent = name;
    layer?.append(text);
    const [width, height] = [text.getComputedTextLength() + 2 * TAG_PADDING_PX * unit, TAG_HEIGHT_PX * unit];
    /** @param {Box} box */
    const cost = (box) => {
      /** @param {Box[]} others */
      const covered = (others) => others.reduce((sum, other) => sum + overlap(box, other), 0);
      const distance = Math.hypot(box.x + width / 2 - hole[0], box.y + height / 2 - hole[1]);
      return 10 * (covered(taken) + width * height - overlap(box, room)) + covered(holes) + (distance * height) / 4;
    };
    const places = placesRound(hole, width, height);
    const costs = places.map(cost);
    const place = places[costs.indexOf(Math.min(...costs))];
    const [x, y] = [place.x + width / 2, place.y + height / 2];
    const rim = HOLE_RADIUS / Math.hypot(x - hole[0], y - hole[1]);
    const leader = { x1: hole[0] + (x - hole[0]) * rim, y1: hole[1] + (y - hole[1]) * rim, x2: x, y2: y };
    setAttributes(text, { x, y });
    text.before(svgElement("line", { ...leader, "stroke-width": 1.5 * unit }), svgElement("rect", { ...place, rx: 3 * unit, "stroke-width": unit }));
    taken.push(place);
  }
}

/**
 * The holes' numbers are judged without being shown, since laying them all out would take most of a tap's time.
 * @param {SVGSVGElement} board
 * @param {Numbers} wanted
 */
function fitNumbers(board, wanted) {
  const scale = pixelsPerUnit(board);
  for (const numbers of board.querySelectorAll(".numbers")) {
    const sized = [numbers, ...numbers.querySelectorAll("[font-size]")];
    const size = Math.min(...sized.map((element) => Number(element.getAttribute("font-size")))) * scale;
    numbers.classList.toggle("tiny", wanted === "none" || (wanted === "legible" && size < LEAST_TEXT_PX));
  }
}

/**
 * @param {SVGSVGElement} board
 * @param {[string, [number, number]][]} tags The holes to name if the board's own numbers cannot be read.
 * @param {Numbers} numbers
 */
export function makeLegible(board, tags, numbers) {
  asDrawn(board, ".tiny:not(.numbers)");
  if (board.getBoundingClientRect().width === 0) return;
  fitNumbers(board, numbers);
  /** @type {Map<Element, number>} The smallest text of each element that has too small a one. */
  const smallest = new Map();
  for (const text of board.querySelectorAll("text")) {
    // A target's badge is sized for the view that the camera is still on its way to.
    if (text.closest(".numbers, #targets")) continue;
    const size = parseFloat(getComputedStyle(text).fontSize) * pixelsPerUnit(text);
    const owner = text.closest(`${ENLARGED}, ${LEFT_OUT_WHOLE}`) ?? text;
    if (size < LEAST_TEXT_PX) smallest.set(owner, Math.min(size, smallest.get(owner) ?? size));
  }
  for (const [element, size] of smallest) {
    if (element.matches(ENLARGED)) enlarge(board, element, TAG_TEXT_PX / size);
    else element.classList.add("tiny");
  }
  if (tags.length > 0 && board.querySelector(".numbers.tiny, .hole-name.tiny")) addTags(board, tags);
}
