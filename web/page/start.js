// Starts the page with a host, and listens to what is not a button of a mode: keys, links, and the board.

import { wholeBoard } from "./board/camera.js";
import { listenForDrags } from "./board/dragging.js";
import { lookAt, tapBoard } from "./board/targets.js";
import { byId } from "./dom.js";
import { draw, refitBoard } from "./draw.js";
import { ignoreDoubleTaps, listenForSwipes } from "./gestures.js";
import { showMenu, showRules } from "./menu.js";
import { withoutCard } from "./modes/choosing.js";
import { beginSetup } from "./modes/setup.js";
import { playButton, stepsFrom } from "./modes/viewing.js";
import { addressOnChart } from "./parts/chart.js";
import { listenToTools } from "./parts/more.js";
import { isSheetOpen } from "./parts/sheet.js";
import { listenToStrip } from "./parts/strip.js";
import { followAddress, goTo, toTable, visit } from "./places.js";
import { enter, isLive, onStateChange, recallSettings, state, update } from "./state.js";
import { watchTable } from "./table.js";
import { useTexts, word } from "./words.js";

/** @import { Answer, Host, Texts } from "./messages.js" */

/** @type {Record<string, "previous" | "next" | "first" | "last" | undefined>} */
const STEP_KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };

/**
 * At a table, the step after the last turn is the turn to come.
 * @param {"previous" | "next" | "first" | "last"} way
 */
function stepTowards(way) {
  const { game, mode } = state;
  if (!game) return;
  if (mode.name !== "view") {
    const isAtRest = mode.name === "wait" || (mode.name === "choose" && mode.pad === state.table?.pad && !mode.card);
    if (isAtRest && way === "previous") goTo(game.last_turn);
  } else if (isLive() && way === "next" && mode.step === game.last_turn) toTable();
  else goTo(stepsFrom(game, mode.step)[way] ?? mode.step);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { game, mode } = state;
  const focused = event.target instanceof Element ? event.target : document.body;
  const isTyping = focused.matches("select, textarea, input:not([type=range], [type=checkbox])");
  if (event.altKey || event.ctrlKey || event.metaKey || isTyping || isSheetOpen() || byId("app").dataset.shows !== "board") return;
  const way = STEP_KEYS[event.key];
  const typed = [...document.querySelectorAll("#choices b")].find((badge) => badge.textContent?.replace("−", "-").startsWith(event.key));
  if (way) stepTowards(way);
  else if (typed) typed.closest("button")?.click();
  else if (event.key === "Escape" && mode.name === "choose" && mode.card) enter(withoutCard(mode));
  else if (event.key === "Escape" && isLive()) toTable();
  else if (event.key === " " && game && mode.name === "view" && !focused.matches("button, summary, input[type=checkbox]")) playButton(game, mode).act();
  else return;
  event.preventDefault();
}

/** @param {MouseEvent} tap */
function onLink(tap) {
  const link = tap.target instanceof Element ? tap.target.closest("a[href^='#']") : null;
  const hash = addressOnChart(tap, state.game?.last_turn ?? 0) ?? link?.getAttribute("href");
  if (!hash || tap.ctrlKey || tap.metaKey) return;
  tap.preventDefault();
  if (link?.closest("#list")) followAddress(hash);
  else visit(hash);
  if (state.mode.name === "view") scrollTo(0, 0);
}

/** @param {Answer} answer */
function onLook(answer) {
  if (answer.kind === "setup" && state.mode.name !== "setup") beginSetup(answer.setup);
  if (answer.kind === "document" && !state.game) {
    state.game = answer.document;
    followAddress(location.hash);
    addEventListener("hashchange", () => followAddress(location.hash));
  }
}

function listen() {
  const world = byId("world");
  ignoreDoubleTaps();
  listenForDrags(world);
  listenForSwipes(world, (isForward) => state.mode.name === "correct" || stepTowards(isForward ? "next" : "previous"));
  listenToStrip((step) => (step === null ? toTable() : goTo(step)));
  listenToTools(goTo);
  world.addEventListener("click", tapBoard);
  byId("inset").onclick = () => lookAt(wholeBoard());
  byId("help").onclick = showRules;
  byId("menu").onclick = showMenu;
  byId("app").addEventListener("click", onLink);
  addEventListener("keydown", onKey);
  new ResizeObserver(refitBoard).observe(byId("stage"));
  visualViewport?.addEventListener("resize", refitBoard);
}

/**
 * @param {Host} host
 * @param {Texts} given
 */
export function start(host, given) {
  const showFailure = () => update({ trouble: { text: word("Failed"), lasts: true } });
  addEventListener("error", ({ error }) => error && state.trouble.text !== word("Failed") && showFailure());
  addEventListener("unhandledrejection", showFailure);
  useTexts(given);
  recallSettings();
  listen();
  onStateChange(draw);
  document.documentElement.classList.add("scripted");
  byId("app").hidden = false;
  update({ host });
  watchTable(onLook);
}
