// Steps through a game's frames, and keeps the caption, the list and the address in step.

import { board, drawFrame, glide, markup, reducedMotion } from "./board.js";
import { listenToChart, moveChartCursor } from "./chart.js";
import { find, svgElement } from "./dom.js";
import { listenForSwipes } from "./gestures.js";
import { saveBoard } from "./save.js";
import { unpack } from "./unpack.js";

const TURN_MS = 1700;

/** @type {import("./board.js").Data} */
const data = JSON.parse(unpack(find("#data", HTMLScriptElement).text));
const list = find("#list", HTMLElement);
const slider = find("#slider", HTMLInputElement);
const speed = find("#speed", HTMLSelectElement);
const showHands = find("#show-hands", HTMLInputElement);
const showOthers = find("#show-others", HTMLInputElement);
const showNumbers = find("#show-numbers", HTMLInputElement);
const betterButton = document.getElementById("better");
/** One for each frame. */
const rows = ["#list > a.row[href]", ".variation a.row", "#lessons > a.row"]
  .flatMap((selector) => [...document.querySelectorAll(selector)])
  .filter((row) => row instanceof HTMLElement);
const addresses = rows.map((row) => String(row.getAttribute("href")));
const firstSide = data.frames.length - data.sides.length;
const lastTurn = Number(slider.max);

let current = 0;
/** @type {number | undefined} */
let autoplay;
/** @type {number | undefined} */
let addressRetry;

/** @param {number} arrow */
function arrowPath(arrow) {
  return svgElement("path", { d: data.arrows[arrow][0], stroke: data.arrows[arrow][1] });
}

/** With the hands hidden, the moves of other cards would give the hand away. */
function drawOthers() {
  const box = find("#other-moves", HTMLElement);
  const hadFocus = box.contains(document.activeElement);
  const shown = data.frames[current].others.filter(([, , isSameCard]) => showOthers.checked && (showHands.checked || isSameCard));
  const choices = shown.map(([text, arrows]) => {
    const paths = arrows.map(arrowPath);
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: text });
    for (const [event, isPicked] of Object.entries({ pointerenter: true, focus: true, pointerleave: false, blur: false })) {
      button.addEventListener(event, () => paths.forEach((path) => path.classList.toggle("picked", isPicked)));
    }
    return { paths, button };
  });
  find("#others", SVGGElement).replaceChildren(...choices.flatMap((choice) => choice.paths));
  find("#other-list", HTMLElement).replaceChildren(...choices.map((choice) => choice.button));
  box.hidden = !showOthers.checked;
  if (hadFocus) (choices[0]?.button ?? box).focus({ preventScroll: true });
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
 * @returns {import("./board.js").Side | undefined}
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

/**
 * @param {number} turn
 * @returns {number} The frame that sets this turn against the better move, or -1.
 */
function comparisonOf(turn) {
  return addresses.indexOf(`#better-${turn}`);
}

/** @returns {["compare" | "play" | "back", number]} What the button for the better move does now, and where it leads. */
function betterStep() {
  const comparison = comparisonOf(turnShown());
  if (current === comparison) return ["play", comparison + 1];
  if (current >= firstSide) return ["back", turnShown()];
  return ["compare", current <= lastTurn ? comparison : -1];
}

/** The frame that each button leads to. */
const targets = {
  first: () => 0,
  previous: () => sideOf(current)?.previous ?? current - 1,
  next: following,
  last: () => (current < firstSide ? Math.max(current, lastTurn) : lastTurn),
  "next-capture": () => nextOf("capture"),
  "next-home": () => nextOf("home"),
  "next-mistake": () => comparisonOf(nextOf("mistake")),
  better: () => betterStep()[1],
};

function tellChances() {
  for (const entry of rows[current].dataset.chances?.split(" ") ?? []) {
    const [colour, chance] = entry.split("=");
    document.querySelector(`[data-seat="${colour}"] small`)?.prepend(`${chance} `);
  }
}

function tell() {
  const [row, { heading }] = [rows[current], data.frames[current]];
  find("#heading", HTMLElement).textContent = heading;
  const above = row.previousElementSibling;
  const told = above?.matches(".deal") ? [above, row.children[1]] : [row.children[1]];
  find("#caption", HTMLElement).replaceChildren(...told.map((part) => part.cloneNode(true)));
  find("#board > title", SVGTitleElement).textContent = `${document.title} · ${heading}`;
  find("#board > desc", SVGDescElement).textContent = row.children[1].textContent;
  slider.value = String(turnShown());
  slider.setAttribute("aria-valuetext", heading);
  if (betterButton) betterButton.textContent = betterButton.dataset[betterStep()[0]] ?? "";
  for (const [id, target] of Object.entries(targets)) {
    document.getElementById(id)?.setAttribute("aria-disabled", String(target() === current || !(target() in data.frames)));
  }
  moveChartCursor(turnShown() / Math.max(lastTurn, 1));
}

function markRow() {
  const row = list.contains(rows[current]) ? rows[current] : rows[turnShown()];
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  row.setAttribute("aria-current", "step");
  const above = row.offsetTop - list.scrollTop;
  if (above < 0 || above + row.offsetHeight > list.clientHeight) list.scrollTop = row.offsetTop - list.clientHeight / 3;
}

/** Browsers drop or refuse address changes that come too fast, so the last one is made again after a pause. */
function updateAddress() {
  const address = addresses[current];
  clearTimeout(addressRetry);
  try {
    history.replaceState(null, "", address);
  } catch {
    // The retry below covers it.
  }
  if (location.hash !== address) addressRetry = setTimeout(updateAddress, 500);
}

function draw() {
  drawFrame(data, data.frames[current], { showsHands: showHands.checked, keepsNumbers: showNumbers.checked });
  tellChances();
  drawOthers();
}

/** @param {number} index */
function show(index) {
  const previous = current;
  current = index;
  // The caption comes first, since its height settles the board's size.
  tell();
  draw();
  markRow();
  const isSameView = data.frames[index].view === data.frames[previous].view;
  if (!isSameView || reducedMotion.matches) return;
  const isForward = (sideOf(index)?.previous ?? index - 1) === previous;
  const isBackward = !isForward && index === previous - 1 && previous < firstSide;
  const { glides } = data.frames[isBackward ? previous : index];
  if (isForward || isBackward) glide(data, glides, { isBackward, speed: Number(speed.value) });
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
  if (index in data.frames) {
    document.documentElement.classList.remove("reporting");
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
  if (addresses.includes(location.hash)) return addresses.indexOf(location.hash);
  if (location.hash === "#error") return firstSide - 1;
  return Math.min(Number(/^#(?:turn|better)-(\d+)/.exec(location.hash)?.[1] ?? 0), lastTurn);
}

/** An analysis opens on its report. */
function followAddress() {
  const isReport = betterButton !== null && ["", "#report"].includes(location.hash);
  setAutoplay(false);
  document.documentElement.classList.toggle("reporting", isReport);
  show(frameOfAddress());
  if (!isReport) scrollTo(0, 0);
}

function save() {
  const plates = data.frames[current].seats.map((seat) => markup(data, seat[showHands.checked ? 2 : 3]));
  saveBoard(plates.join(""), addresses[current]);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const focused = event.target instanceof Element ? event.target : document.body;
  if (event.altKey || event.ctrlKey || event.metaKey || focused === speed) return;
  /** @type {Record<string, (() => number) | undefined>} */
  const keys = { ArrowLeft: targets.previous, ArrowRight: targets.next, Home: targets.first, End: targets.last };
  const target = keys[event.key];
  if (target) go(target());
  else if (event.key === " " && !focused.matches("button, summary, [type=checkbox]")) toggleAutoplay();
  else return;
  event.preventDefault();
}

// The rows' ids are for a page with no script. Here they would make the browser scroll away from the board.
list.querySelectorAll(".row[id], .row [id]").forEach((element) => element.removeAttribute("id"));
document.documentElement.classList.add("live");
for (const [id, target] of Object.entries(targets)) {
  document.getElementById(id)?.addEventListener("click", () => go(target()));
}
find("#play", HTMLElement).addEventListener("click", toggleAutoplay);
find("#save", HTMLElement).addEventListener("click", save);
slider.addEventListener("input", () => go(Number(slider.value)));
for (const box of [showHands, showOthers, showNumbers]) box.addEventListener("change", draw);
list.addEventListener("click", (event) => {
  const index = rows.findIndex((row) => event.target instanceof Node && row.contains(event.target));
  if (index < 0 || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(index);
  board.closest("main")?.scrollIntoView({ block: "start" });
});
addEventListener("hashchange", followAddress);
// After Back, the browser fills the tick boxes in as they were, and tells nobody.
addEventListener("pageshow", () => setTimeout(draw));
addEventListener("keydown", onKey);
listenToChart(lastTurn);
listenForSwipes(find("#stage", HTMLElement), (isForward) => go(isForward ? targets.next() : targets.previous()));
current = frameOfAddress();
followAddress();
