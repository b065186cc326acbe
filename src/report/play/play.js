// Runs the table: it sends what is tapped, shows what comes back, and has the bots move.

import { board } from "../viewer/board.js";
import { find } from "../viewer/dom.js";
import { Chooser } from "./choosing.js";
import { enable, guardAgainstRepeat } from "./controls.js";
import { ask } from "./link.js";
import { offerShift, pickedShift, shifting, tapToShift } from "./shifting.js";
import { light } from "./targets.js";
import { animateLastTurn, draw, listTurns, say, showTrouble } from "./telling.js";

/** @typedef {import("./link.js").Answer} Answer */

const POLL_MS = 2000;

const page = document.body.dataset;
const offer = find("#offer", HTMLElement);
const coachBox = find("#coach", HTMLInputElement);
const noting = find("#noting", HTMLDialogElement);
const noteField = find("#note", HTMLInputElement);

/** @type {Chooser | null} It has the state that is shown. */
let chooser = null;
let revision = "";
/** Counts the states shown, so that what was begun for an earlier one can stop. */
let shownCount = 0;
let isBusy = false;
/** Whether the bots wait for a fault to pass. */
let isStalled = false;
let hasFailedLook = false;
/** @type {Promise<unknown>} Changes go one at a time. */
let lastChange = Promise.resolve();

/** @param {boolean} busy */
function setBusy(busy) {
  isBusy = busy;
  find("main", HTMLElement).setAttribute("aria-busy", String(busy));
}

/** @param {Answer | null} answer */
function troubleIn(answer) {
  return answer ? (answer.error ?? "") : String(page.gone);
}

function redraw() {
  if (!chooser) return;
  chooser.reset();
  if (!shifting.hidden) offerShift(chooser.state);
}

/**
 * @param {Answer} answer
 * @param {import("./link.js").State} state
 */
function showState(answer, state) {
  if (answer.edition !== page.edition) location.reload();
  const isNewTurn = chooser !== null && (state.turns[0]?.number ?? 0) > (chooser.state.turns[0]?.number ?? 0);
  const mayNeedCoach = state.has_coach && (isNewTurn ? chooser?.state.awaits === "person" : chooser === null && state.awaits === "program");
  revision = String(answer.revision);
  shownCount += 1;
  chooser = new Chooser(state, { change: changeByHand, why: (rank, taps) => consult({ why: { rank, taps } }) });
  offer.hidden = true;
  shifting.hidden ||= state.awaits === "nothing";
  find("#ending", HTMLElement).hidden = state.awaits !== "nothing";
  find("#hint", HTMLElement).hidden = !state.has_coach;
  enable(find("#hint", HTMLElement), state.awaits === "person");
  enable(find("#undo", HTMLElement), state.can_undo);
  enable(find("#different", HTMLElement), state.awaits === "person");
  coachBox.checked = state.has_coach;
  listTurns(state);
  redraw();
  goOn(isNewTurn ? animateLastTurn(state) : Promise.resolve(), mayNeedCoach && state.awaits !== "nothing");
}

/** @param {import("./link.js").Remark} remark */
function showRemark({ data, lines }) {
  if (data) draw(data, 0);
  say(lines);
}

/**
 * After a turn the coach may speak, and then a bot may move.
 * @param {Promise<void>} hasBeenSeen
 * @param {boolean} asksCoach
 */
async function goOn(hasBeenSeen, asksCoach) {
  const count = shownCount;
  const remark = asksCoach ? (await ask("review", revision))?.remark : null;
  if (remark && count === shownCount) {
    redraw();
    showRemark(remark);
    offer.hidden = false;
    find("#take-back", HTMLElement).focus({ preventScroll: true });
    return;
  }
  await hasBeenSeen;
  if (count === shownCount && chooser?.state.awaits === "program") change("advance");
}

/**
 * @param {Answer | null} answer
 * @returns {boolean} Whether the page now shows another state.
 */
function take(answer) {
  showTrouble(troubleIn(answer));
  isStalled = troubleIn(answer) !== "";
  if (answer?.state) showState(answer, answer.state);
  else if (answer?.remark) showRemark(answer.remark);
  return Boolean(answer?.state);
}

/**
 * Nothing changes on the page until the program has saved it.
 * @param {unknown} wanted
 */
function change(wanted) {
  const count = shownCount;
  const send = async () => {
    if (wanted === "advance" && count !== shownCount) return null;
    setBusy(true);
    const answer = await ask({ change: wanted }, revision);
    if (!answer?.state) redraw();
    take(answer);
    setBusy(false);
    return answer;
  };
  const sent = lastChange.then(send);
  lastChange = sent;
  return sent;
}

/**
 * A move is meant for the state that was shown when it was tapped, so it waits for no other change.
 * @param {unknown} wanted
 */
async function changeByHand(wanted) {
  if (isBusy && chooser?.state.awaits !== "program") return null;
  guardAgainstRepeat();
  const answer = await change(wanted);
  if (answer?.is_stale) say([["remark", String(page.stale)]]);
  return answer;
}

/** @param {unknown} request */
async function consult(request) {
  const count = shownCount;
  const answer = await ask(request, revision);
  if (count !== shownCount) return;
  if (answer?.remark?.data) light([], []);
  take(answer);
}

/** Notices another window's turn, an edit of the file, and a program that has gone or come back. */
async function look() {
  if (isBusy || (document.hidden && chooser)) return;
  const count = shownCount;
  const answer = await ask("look", revision);
  if (isBusy || count !== shownCount) return;
  const isFine = answer && !answer.error;
  // That a turn was not saved stays on the page until the next try.
  if (!isFine || answer.state || hasFailedLook) take(answer);
  if (isFine && !answer.state && (isStalled || hasFailedLook) && offer.hidden) goOn(Promise.resolve(), false);
  hasFailedLook = !isFine;
  setBusy(false);
}

/**
 * @param {string} selector
 * @param {() => unknown} act
 */
function onClick(selector, act) {
  find(selector, HTMLElement).addEventListener("click", act);
}

/** @param {boolean} isShifting */
function setShifting(isShifting) {
  shifting.hidden = !isShifting;
  redraw();
}

onClick("#undo", () => changeByHand("undo"));
onClick("#take-back", () => changeByHand("undo"));
onClick("#keep", () => {
  offer.hidden = true;
  redraw();
  goOn(Promise.resolve(), false);
});
onClick("#hint", () => {
  redraw();
  consult("hint");
});
onClick("#different", () => setShifting(Boolean(shifting.hidden)));
onClick("#shifted", async () => {
  if (shifting.querySelector('#shift[aria-disabled="false"]') && !(await changeByHand({ shift: pickedShift() }))?.state) return;
  setShifting(false);
});
onClick("#shift", () => changeByHand({ shift: pickedShift() }));
onClick("#add-note", () => noting.showModal());
onClick("#no-note", () => noting.close());
coachBox.addEventListener("change", () => change({ coach: coachBox.checked }));
noting.addEventListener("submit", async (event) => {
  event.preventDefault();
  noting.close();
  const answer = await changeByHand({ note: noteField.value });
  if (answer?.state && !answer.is_stale) noteField.value = "";
});
board.addEventListener("click", (event) => {
  if (chooser && !shifting.hidden) tapToShift(chooser.state, event);
  else chooser?.tapBoard(event);
});
addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (noting.open || !offer.hidden || ctrlKey || metaKey) return;
  if (key === "Escape") redraw();
  [...document.querySelectorAll("#choices b")].find((badge) => badge.textContent === key)?.closest("button")?.click();
});
addEventListener("resize", () => chooser?.card && chooser.lightOpen());
document.addEventListener("visibilitychange", look);
setInterval(look, POLL_MS);
look();
