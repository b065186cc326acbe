// Draws the state. Each mode says what it shows, and this puts that on the page.

import { boardElement, drawFrame, fitText, markup, wholeBox } from "./board/board.js";
import { setWholeBoard } from "./board/camera.js";
import { aimAt } from "./board/targets.js";
import { byId, setMarkup, setText } from "./dom.js";
import { questionScreen } from "./modes/asking.js";
import { chooseScreen } from "./modes/choosing.js";
import { correctScreen } from "./modes/correcting.js";
import { reportPage, resultPage } from "./modes/pages.js";
import { setupPage } from "./modes/setup.js";
import { jumpButtons, viewScreen } from "./modes/viewing.js";
import { coachedScreen, waitScreen } from "./modes/waiting.js";
import { say } from "./parts/caption.js";
import { fill } from "./parts/controls.js";
import { drawMore } from "./parts/more.js";
import { drawStrip } from "./parts/strip.js";
import { wayBack } from "./places.js";
import { isLive, state } from "./state.js";
import { word } from "./words.js";

/** @import { Frame, GameDocument, View } from "./messages.js" */
/** @import { Mode, Page, Screen } from "./state.js" */

/** What is on the page now, so that it is not drawn again for nothing. */
const drawn = {
  /** @type {Mode | null} */
  mode: null,
  /** @type {unknown} */
  settings: null,
  /** @type {Frame | null} */
  frame: null,
  /** @type {Screen | null} */
  screen: null,
  stageSize: "",
  reportScroll: 0,
};

/** @returns {Screen | null} */
function screenOfMode() {
  const { mode, game, table } = state;
  if (mode.name === "own") return mode.screen?.() ?? null;
  if (mode.name === "view") return game && viewScreen(game, mode);
  if (!table) return null;
  if (mode.name === "choose") return chooseScreen(table, mode);
  if (mode.name === "wait") return waitScreen(table, mode);
  if (mode.name === "coached") return coachedScreen(table, mode);
  if (mode.name === "question") return questionScreen(table, mode);
  return mode.name === "correct" ? correctScreen(table, mode) : null;
}

/** @returns {Page | null} */
function pageOfMode() {
  const { mode, game } = state;
  if (mode.name === "own") return mode.page?.() ?? null;
  if (mode.name === "setup") return setupPage(mode);
  if (mode.name === "result") return game && resultPage(game);
  return mode.name === "report" ? game && reportPage(game) : null;
}

/** @param {View} view */
function drawPlayers({ data, frame }) {
  const seats = frame.seats.map((seat) => markup(data, (state.settings.showsHands ? seat.open : seat.covered).beside));
  const players = byId("players");
  setMarkup(players, seats.join(""));
  for (const seat of players.querySelectorAll("[data-seat]")) {
    const player = state.game?.players.findIndex(({ colour }) => colour === seat.getAttribute("data-seat")) ?? -1;
    seat.querySelector("small")?.setAttribute("data-chance", frame.chances[player] ?? "");
  }
}

function stageSize() {
  const { clientWidth, clientHeight } = byId("stage");
  return [clientWidth, clientHeight, visualViewport?.scale].join();
}

/** @param {Screen} screen */
function fitBoard({ view, aim }) {
  const usualNumbers = isLive() ? "none" : "legible";
  drawn.stageSize = stageSize();
  setWholeBoard(wholeBox(view));
  aimAt(aim ?? null);
  fitText(view, state.settings.showsNumbers ? "all" : usualNumbers);
}

export function refitBoard() {
  if (drawn.screen && drawn.stageSize !== stageSize()) fitBoard(drawn.screen);
}

/**
 * @param {GameDocument} game
 * @param {Screen} screen
 */
function drawScreen(game, screen) {
  const { view, lines, step, player, choices = [], keys = [], actions } = screen;
  const mended = game.steps[step ?? -1]?.turn;
  const heading = view.frame.heading || (mended ? `${word("Turn")} ${mended.number}` : (state.table?.view.frames[0].heading ?? ""));
  setText(byId("heading"), heading);
  say(lines, game.players[player ?? -1]?.colour ?? "");
  fill(byId("choices"), choices);
  fill(byId("keys"), keys);
  fill(byId("actions"), actions);
  fill(byId("jumps"), state.mode.name === "view" ? jumpButtons(game, state.mode) : []);
  byId("shifting").hidden = state.mode.name !== "correct";
  drawPlayers(view);
  if (drawn.frame !== view.frame) drawFrame(game.board, view);
  drawn.frame = view.frame;
  const [title, description] = boardElement().children;
  setText(title, `${game.title} · ${heading}`);
  setText(description, lines.filter(({ act }) => !act).map(({ text }) => text).join(" "));
  drawStrip(game, isLive() ? state.table : null, step === null ? null : (game.steps[step]?.main ?? null));
  drawMore(game, view, step);
  // The board comes last, since all the rest settles its size.
  fitBoard(screen);
}

/** @param {Page | null} page */
function drawPage(page) {
  // Putting it in again would take the focus from a field in it.
  if (byId("content").firstChild !== page?.content) byId("content").replaceChildren(...(page ? [page.content] : []));
  setText(byId("page-alert"), page?.alert ?? "");
  fill(byId("page-actions"), page?.actions ?? []);
}

/**
 * A button that had the focus may have gone, and a keyboard must not then begin again from the top.
 * @param {Element | null} focused
 */
function keepFocus(focused) {
  if (!focused || focused === document.body || focused.getClientRects().length > 0 || ![focused, document.body, null].includes(document.activeElement)) return;
  const again = document.getElementById(focused.id);
  const next = again?.getClientRects().length ? again : document.querySelector(drawn.screen ? "#choices button, #keys button, #actions button" : "#title");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

function drawMode() {
  const { mode, game } = state;
  const focused = document.activeElement;
  const isOtherMode = drawn.mode?.name !== mode.name;
  if (drawn.mode?.name === "report") drawn.reportScroll = scrollY;
  const screen = screenOfMode();
  const gameTitle = mode.name === "setup" ? word("NewGame") : (game?.title ?? "TOK");
  const title = mode.name === "own" ? mode.title : gameTitle;
  const back = wayBack();
  Object.assign(byId("app").dataset, { mode: mode.name, shows: screen ? "board" : "page", host: isLive() ? "table" : "saved" });
  setText(byId("title"), title);
  document.title = title;
  Object.assign(byId("back"), { hidden: !back, onclick: back });
  byId("menu").hidden = !game || !state.host?.canChange || mode.name === "setup" || mode.name === "own";
  drawPage(pageOfMode());
  if (screen && game) drawScreen(game, screen);
  else [byId("heading"), byId("keys")].forEach((part) => part.replaceChildren());
  Object.assign(drawn, { mode, screen, settings: state.settings });
  if (isOtherMode) scrollTo(0, mode.name === "report" ? drawn.reportScroll : 0);
  keepFocus(focused);
}

export function draw() {
  setText(byId("trouble"), state.trouble.text);
  byId("app").setAttribute("aria-busy", String(state.pending > 0));
  if (drawn.mode !== state.mode || drawn.settings !== state.settings) drawMode();
}
