// What lies beyond the first screen: the chart, the tools for reading a game, and the list of turns.

import { layer } from "../board/board.js";
import { byId, element, find, setMarkup, svgElement } from "../dom.js";
import { changeSettings, isLive, state } from "../state.js";
import { word } from "../words.js";
import { moveChartCursor } from "./chart.js";

/** @import { GameDocument, View } from "../messages.js" */

/** The list is out of sight while a phone plays, so a tap does not wait for it. */
const LIST_DELAY_MS = 250;
const SWITCHES = /** @type {const} */ ([["show-hands", "showsHands"], ["show-others", "showsOthers"], ["show-numbers", "showsNumbers"]]);

const listDrawing = { timer: 0, html: "" };

/**
 * With the hands hidden, the moves of other cards would give the hand away.
 * @param {View} view
 */
function drawOthers({ data, frame }) {
  const { showsHands } = state.settings;
  const showsOthers = state.settings.showsOthers && !isLive();
  const box = byId("other-moves");
  const hadFocus = box.contains(document.activeElement);
  const shown = frame.others.filter((other) => showsOthers && (showsHands || other.is_same_card));
  const choices = shown.map(({ text, arrows }) => {
    const paths = arrows.map((arrow) => svgElement("path", { d: data.arrows[arrow].path, stroke: data.arrows[arrow].colour }));
    const choice = element("button", { type: "button" }, text);
    for (const [event, isPicked] of Object.entries({ pointerenter: true, focus: true, pointerleave: false, blur: false })) {
      choice.addEventListener(event, () => [layer("others"), ...paths].forEach((part) => part.classList.toggle("picked", isPicked)));
    }
    return { paths, choice };
  });
  layer("others").classList.remove("picked");
  layer("others").replaceChildren(...choices.flatMap(({ paths }) => paths));
  byId("other-list").replaceChildren(...(choices.length > 0 ? choices.map(({ choice }) => choice) : [word("NoOtherMove")]));
  box.hidden = !showsOthers;
  if (hadFocus) (choices[0]?.choice ?? box).focus({ preventScroll: true });
}

/**
 * A turn adds one row, and laying them all out again would make its marble stutter.
 * @param {HTMLElement} list
 * @param {string} html
 */
function fillRows(list, html) {
  if (html === listDrawing.html) return;
  listDrawing.html = html;
  const { content } = element("template", { innerHTML: html });
  // The rows' ids are for a page with no script. Here they would make the browser scroll away from the board.
  content.querySelectorAll("[id]").forEach((row) => row.removeAttribute("id"));
  const [rows, oldRows] = [[...content.children], [...list.children]];
  const kept = oldRows.findIndex((old, index) => !old.isEqualNode(rows[index] ?? null));
  if (kept >= 0) oldRows.slice(kept).forEach((old) => old.remove());
  rows.slice(list.children.length).forEach((row) => list.append(row));
}

/**
 * @param {GameDocument} game
 * @param {number | null} step
 */
function drawList({ parts, steps, last_turn }, step) {
  const list = byId("list");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  fillRows(list, parts.list);
  const { address, main } = steps[step ?? last_turn] ?? steps[last_turn];
  const row = list.querySelector(`[href="#${address}"]`) ?? list.querySelector(`[href="#${steps[main].address}"]`);
  if (!(row instanceof HTMLElement)) return;
  if (step !== null) row.setAttribute("aria-current", "step");
  const above = row.offsetTop - list.scrollTop;
  if (above < 0 || above + row.offsetHeight > list.clientHeight) list.scrollTop = row.offsetTop - list.clientHeight / 3;
}

/**
 * @param {GameDocument} game
 * @param {View} view
 * @param {number | null} step
 */
export function drawMore(game, view, step) {
  const turn = Math.min(game.steps[step ?? game.last_turn]?.main ?? game.last_turn, game.last_turn);
  const slider = find("#slider", HTMLInputElement);
  slider.max = String(game.last_turn);
  slider.value = String(turn);
  slider.setAttribute("aria-valuetext", view.frame.heading);
  find("#speed", HTMLSelectElement).value = String(state.settings.speed);
  for (const [id, setting] of SWITCHES) find(`#${id}`, HTMLInputElement).checked = state.settings[setting];
  byId("show-hands").parentElement?.toggleAttribute("hidden", !game.has_known_hands);
  byId("show-others").parentElement?.toggleAttribute("hidden", isLive());
  byId("tools").hidden = state.mode.name !== "view";
  setMarkup(byId("chart"), game.parts.chart ?? "");
  moveChartCursor(turn / Math.max(game.last_turn, 1));
  drawOthers(view);
  clearTimeout(listDrawing.timer);
  if (isLive()) listDrawing.timer = setTimeout(() => drawList(game, step), LIST_DELAY_MS);
  else drawList(game, step);
}

/** @param {(turn: number) => void} onSlide */
export function listenToTools(onSlide) {
  const slider = find("#slider", HTMLInputElement);
  const speed = find("#speed", HTMLSelectElement);
  slider.addEventListener("input", () => onSlide(slider.valueAsNumber));
  speed.addEventListener("change", () => changeSettings({ speed: Number(speed.value) }));
  for (const [id, setting] of SWITCHES) {
    const box = find(`#${id}`, HTMLInputElement);
    box.addEventListener("change", () => changeSettings({ [setting]: box.checked }));
  }
}
