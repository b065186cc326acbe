// Shows frames that were worked out beforehand. It knows no rule and no geometry: only indices into `data`.

/**
 * @typedef {object} Frame
 * @property {string} heading
 * @property {number[]} layers Fragments: the view box, then one for each of `LAYERS`.
 * @property {number} view Frames with the same number have the board the same way up.
 * @property {[number, number][]} plates Fragments: each plate as it is, and with its hand face down.
 * @property {number[]} marbles The spot of each marble element.
 * @property {number[]} hidden The marble elements that a zoom leaves out.
 * @property {[number, number[]][]} glides In order: a marble, and the spots that it goes through.
 * @property {[string, number[]][]} others The moves that were not made, and their arrows.
 * @property {number[]} better The arrows of the better move, if the turn was graded.
 *
 * @typedef {object} Side A turn of a variation.
 * @property {number} previous The frame that leads to it.
 * @property {number | null} next The frame that follows it, unless it is the last.
 * @property {number} turn
 *
 * @typedef {object} Data
 * @property {string[]} lines Lines of SVG markup.
 * @property {number[][]} fragments Lists of lines.
 * @property {[string, [number, number]][]} spots A place's name, and its coordinates.
 * @property {[string, string][]} arrows Path data, and a colour.
 * @property {Frame[]} frames The opening, each turn, the error if there is one, and then the variations' turns.
 * @property {Side[]} sides One for each of those last frames.
 */

const LAYERS = ["ground", "under-marbles", "on-top"];
const TURN_MS = 1700;
const STEP_MS = 60;
const LEAP_MS = 320;
const SWIPE_PX = 40;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @type {Data} */
const data = JSON.parse(find("#data", HTMLScriptElement).text);
const board = find("#board", SVGSVGElement);
const list = find("#list", HTMLElement);
const slider = find("#slider", HTMLInputElement);
const speed = find("#speed", HTMLSelectElement);
const showHands = find("#show-hands", HTMLInputElement);
const showOthers = find("#show-others", HTMLInputElement);
const marbles = [...board.querySelectorAll("[data-at]")];
/** One for each frame. */
const rows = [...list.querySelectorAll(":scope > a.row[href]"), ...list.querySelectorAll(".variation a.row")]
  .filter((row) => row instanceof HTMLElement);
const firstSide = data.frames.length - data.sides.length;
const lastTurn = Number(slider.max);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {number[]} What each of `LAYERS` holds now. */
const shownFragments = [];

let current = 0;
/** @type {number | undefined} */
let autoplay;
/** @type {number | undefined} */
let addressRetry;

/** @param {number} fragment */
function markup(fragment) {
  return data.fragments[fragment].map((line) => data.lines[line]).join("");
}

/** @param {Frame} frame */
function drawBoard(frame) {
  board.setAttribute("viewBox", markup(frame.layers[0]));
  LAYERS.forEach((id, index) => {
    const fragment = frame.layers[index + 1];
    if (shownFragments[index] !== fragment) find(`#${id}`, SVGGElement).innerHTML = markup(fragment);
    shownFragments[index] = fragment;
  });
  find("#plates", SVGGElement).innerHTML = frame.plates.map((both) => markup(both[showHands.checked ? 0 : 1])).join("");
  marbles.forEach((marble, index) => {
    const [place, [x, y]] = data.spots[frame.marbles[index]];
    marble.setAttribute("data-at", place);
    marble.setAttribute("transform", `translate(${x} ${y})`);
    if (frame.hidden.includes(index)) marble.setAttribute("display", "none");
    else marble.removeAttribute("display");
  });
}

/** @param {number} arrow */
function arrowPath(arrow) {
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  path.setAttribute("d", data.arrows[arrow][0]);
  path.setAttribute("stroke", data.arrows[arrow][1]);
  return path;
}

/** @param {Frame} frame */
function drawOthers(frame) {
  find("#better", SVGGElement).replaceChildren(...frame.better.map(arrowPath));
  const choices = (showOthers.checked ? frame.others : []).map(([text, arrows]) => {
    const paths = arrows.map(arrowPath);
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: text });
    for (const [event, isPicked] of Object.entries({ pointerenter: true, focus: true, pointerleave: false, blur: false })) {
      button.addEventListener(event, () => paths.forEach((path) => path.classList.toggle("picked", isPicked)));
    }
    return { paths, button };
  });
  find("#others", SVGGElement).replaceChildren(...choices.flatMap((choice) => choice.paths));
  find("#other-list", HTMLElement).replaceChildren(...choices.map((choice) => choice.button));
  find("#other-moves", HTMLElement).hidden = !showOthers.checked;
}

/**
 * @param {Frame["glides"]} glides
 * @param {boolean} backward
 */
function glide(glides, backward) {
  let start = 0;
  const timed = (backward ? [...glides].reverse() : glides).map(([marble, spots]) => {
    const duration = Math.max(LEAP_MS, (spots.length - 1) * STEP_MS) / Number(speed.value);
    start += duration;
    return { marble, spots, duration, delay: start - duration };
  });
  // Of two glides of one marble, the one begun last wins while both apply, and that must be the earlier.
  for (const { marble, spots, duration, delay } of timed.reverse()) {
    const keyframes = spots.map((spot) => ({ transform: `translate(${data.spots[spot][1].join("px, ")}px)` }));
    const direction = backward ? "reverse" : "normal";
    marbles[marble].animate(keyframes, { duration, delay, direction, fill: "backwards", easing: "ease-in-out" });
  }
}

/**
 * @param {string} kind A class of rows.
 * @returns {number} The next frame of that kind, or -1.
 */
function nextOf(kind) {
  return rows.findIndex((row, index) => index > turnShown() && row.classList.contains(kind));
}

/**
 * @param {number} index
 * @returns {Side | undefined}
 */
function sideOf(index) {
  return data.sides[index - firstSide];
}

/** The turn of the main line that the slider and the chart point at. */
function turnShown() {
  return Math.min(sideOf(current)?.turn ?? current, lastTurn);
}

/** @returns {number} The next frame of the present line of play, or -1. */
function following() {
  const side = sideOf(current);
  if (side) return side.next ?? -1;
  return current + 1 < firstSide ? current + 1 : -1;
}

/** The frame that each button leads to. */
const targets = {
  first: () => 0,
  previous: () => sideOf(current)?.previous ?? current - 1,
  next: following,
  last: () => lastTurn,
  "next-capture": () => nextOf("capture"),
  "next-home": () => nextOf("home"),
};

function moveChartCursor() {
  const across = `${(100 * turnShown()) / Math.max(lastTurn, 1)}%`;
  for (const [name, value] of Object.entries({ x1: across, x2: across, visibility: "visible" })) {
    document.querySelector("#cursor")?.setAttribute(name, value);
  }
}

/** @param {MouseEvent} event */
function onChartClick(event) {
  const plot = find("#plot > rect", SVGRectElement).getBoundingClientRect();
  go(Math.round(lastTurn * Math.min(Math.max((event.clientX - plot.left) / plot.width, 0), 1)));
}

function tell() {
  const [row, { heading }] = [rows[current], data.frames[current]];
  find("#heading", HTMLElement).textContent = heading;
  find("#caption", HTMLElement).replaceChildren(row.children[1].cloneNode(true));
  find("#board > title", SVGTitleElement).textContent = `${document.title} · ${heading}`;
  find("#board > desc", SVGDescElement).textContent = row.children[1].textContent;
  slider.value = String(turnShown());
  slider.setAttribute("aria-valuetext", heading);
  for (const [id, target] of Object.entries(targets)) {
    find(`#${id}`, HTMLElement).setAttribute("aria-disabled", String(target() === current || !(target() in data.frames)));
  }
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  row.setAttribute("aria-current", "step");
  const above = row.offsetTop - list.scrollTop;
  if (above < 0 || above + row.offsetHeight > list.clientHeight) list.scrollTop = row.offsetTop - list.clientHeight / 3;
}

/** Browsers drop or refuse address changes that come too fast, so the last one is made again after a pause. */
function updateAddress() {
  const address = rows[current].getAttribute("href");
  clearTimeout(addressRetry);
  try {
    history.replaceState(null, "", address);
  } catch {
    // The retry below covers it.
  }
  if (location.hash !== address) addressRetry = setTimeout(updateAddress, 500);
}

/** @param {number} index */
function show(index) {
  const previous = current;
  current = index;
  board.getAnimations({ subtree: true }).forEach((animation) => animation.cancel());
  drawBoard(data.frames[index]);
  drawOthers(data.frames[index]);
  tell();
  moveChartCursor();
  const isSameView = data.frames[index].view === data.frames[previous].view;
  if (!isSameView || reducedMotion.matches) return;
  if ((sideOf(index)?.previous ?? index - 1) === previous) glide(data.frames[index].glides, false);
  else if (index === previous - 1 && previous < firstSide) glide(data.frames[previous].glides, true);
}

/** @param {boolean} isOn */
function setAutoplay(isOn) {
  clearTimeout(autoplay);
  autoplay = isOn ? setTimeout(playOn, TURN_MS / Number(speed.value)) : undefined;
  find("#play", HTMLElement).setAttribute("aria-pressed", String(isOn));
}

/** @param {number} index */
function go(index) {
  setAutoplay(false);
  if (index !== current && index in data.frames) {
    show(index);
    updateAddress();
  }
}

function playOn() {
  go(Math.max(following(), 0));
  setAutoplay(following() >= 0);
}

function toggleAutoplay() {
  if (autoplay === undefined) playOn();
  else setAutoplay(false);
}

function frameOfAddress() {
  if (location.hash === "#error") return firstSide - 1;
  const side = Number(/^#variation-(\d+)$/.exec(location.hash)?.[1]) - 1;
  if (side in data.sides) return firstSide + side;
  return Math.min(Number(/^#turn-(\d+)$/.exec(location.hash)?.[1] ?? 0), lastTurn);
}

function save() {
  const copy = /** @type {SVGSVGElement} */ (board.cloneNode(true));
  copy.querySelectorAll("#others, #better").forEach((layer) => layer.remove());
  const file = new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
  const [kind, count] = String(rows[current].getAttribute("href")).slice(1).split("-");
  const download = count ? `${kind}-${count.padStart(3, "0")}.svg` : `${kind}.svg`;
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const focused = event.target instanceof Element ? event.target : document.body;
  if (event.altKey || event.ctrlKey || event.metaKey || focused === speed) return;
  /** @type {Record<string, (() => number) | undefined>} */
  const keys = { ArrowLeft: targets.previous, ArrowRight: targets.next, Home: targets.first, End: targets.last };
  const target = keys[event.key];
  if (target) go(target());
  else if (event.key === " " && !focused.matches("button, [type=checkbox]")) toggleAutoplay();
  else return;
  event.preventDefault();
}

/** @param {HTMLElement} area */
function listenForSwipes(area) {
  /** @type {Touch | undefined} */
  let start;
  area.addEventListener("touchstart", (event) => (start = event.touches.length === 1 ? event.touches[0] : undefined), { passive: true });
  area.addEventListener("touchend", ({ changedTouches: [end] }) => {
    if (!start) return;
    const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    if (Math.abs(across) > Math.max(SWIPE_PX, Math.abs(down))) go(current - Math.sign(across));
  });
}

for (const [id, target] of Object.entries(targets)) {
  find(`#${id}`, HTMLElement).addEventListener("click", () => go(target()));
}
find("#play", HTMLElement).addEventListener("click", toggleAutoplay);
find("#save", HTMLElement).addEventListener("click", save);
document.getElementById("chart")?.addEventListener("click", onChartClick);
slider.addEventListener("input", () => go(Number(slider.value)));
showHands.addEventListener("change", () => drawBoard(data.frames[current]));
showOthers.addEventListener("change", () => drawOthers(data.frames[current]));
list.addEventListener("click", (event) => {
  const index = rows.findIndex((row) => event.target instanceof Node && row.contains(event.target));
  if (index < 0 || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(index);
  board.scrollIntoView({ block: "nearest" });
});
addEventListener("hashchange", () => go(frameOfAddress()));
addEventListener("keydown", onKey);
listenForSwipes(find("#stage", HTMLElement));
current = frameOfAddress();
show(current);
