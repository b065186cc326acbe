// An exercise that is played: a card, a marble, and what came of it. All of that was worked out beforehand.

import { element, pause } from "../dom.js";
import { placesAfter, showMove } from "./moves.js";
import { candidateUnder, haloAt, lightAt, marblesIn, marblesOn, setMarble, showSurface } from "./surface.js";

/** @import { ExerciseCard, ExerciseFork, ExerciseTap, Places, Played, Result } from "./moves.js" */

const WRONG_MOVE_MS = 1600;
const BETWEEN_CARDS_MS = 1100;
const SECOND_TAP_MS = 400;
const MOST_WORDED_TAPS = 3;

/**
 * @param {ExerciseFork} fork
 * @returns {ExerciseTap[] | null} The taps from here to the hint's move.
 */
function tapsToHint({ result, next = [] }) {
  if (result) return result.advice ? [] : null;
  for (const tap of next) {
    const rest = tapsToHint(tap);
    if (rest) return [tap, ...rest];
  }
  return null;
}

/**
 * @param {string} className
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {(Node | string)[]} content
 */
function exerciseButton(className, onclick, ...content) {
  return element("button", { type: "button", className, onclick }, ...content);
}

export class ExercisePlayer {
  holder = element("div", { className: "surface" });
  said = element("p", { className: "said" });
  taps = element("div", { className: "taps" });
  cards = element("div", { className: "cards" });
  helps = element("span");
  foot = element("div", { className: "helps" }, this.helps);
  /** @type {number | null} It is null once the exercise is over. */
  stage = 0;
  /** @type {ExerciseCard | null} */
  card = null;
  /** @type {ExerciseTap[]} */
  path = [];
  /** @type {string | null} The place of a marble that was tapped before any card. */
  early = null;
  hints = 0;
  /** It grows with each tap, which ends whatever was being shown. */
  turn = 0;
  lastTap = { card: "", time: 0 };

  /**
   * @param {Played} played
   * @param {() => void} [onSolved] It is not called when the answer has been shown.
   */
  constructor(played, onSolved) {
    this.played = played;
    this.onSolved = onSolved;
    const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
    this.marks = showSurface(this.holder, (isDark && played.boards[1]) || played.boards[0]);
    this.opening = marblesIn(this.holder);
    /** @type {Places} */
    this.places = this.opening;
    this.holder.onclick = (event) => this.tapBoard(event);
    this.said.setAttribute("role", "status");
    const task = element("p", { className: "task" }, played.task);
    this.element = element("div", { className: played.is_zoomed ? "exercise" : "exercise whole-board" }, task, this.holder, this.said, this.taps, this.cards, this.foot);
    this.begin();
  }

  begin() {
    this.places = this.opening;
    this.enterStage(0);
    this.choose(this.card, []);
  }

  /** @param {number | null} stage */
  enterStage(stage) {
    const { words, stages } = this.played;
    const hadFocus = this.element.contains(document.activeElement);
    Object.assign(this, { stage, hints: 0, early: null, path: [] });
    const cards = this.hand();
    this.card = cards.length === 1 && stages.length === 1 ? cards[0] : null;
    this.cards.replaceChildren(...cards.map((card) => exerciseButton(card.is_red ? "warm" : "", (event) => this.tapCard(card, event.timeStamp), `${card.text}\ufe0e`)));
    const helps = [exerciseButton("hint", () => this.hint(), words.hint), exerciseButton("answer", () => this.showAnswer(), words.answer)];
    this.helps.replaceChildren(...(stage === null ? [exerciseButton("again", () => this.begin(), words.again)] : helps));
    if (hadFocus) this.element.querySelector("button")?.focus({ preventScroll: true });
  }

  hand() {
    return this.stage === null ? [] : this.played.stages[this.stage].cards;
  }

  /** With no card yet, these are the player's marbles. */
  open() {
    return (this.path.at(-1) ?? this.card ?? this.hand()[0])?.next ?? [];
  }

  /**
   * @param {string} text
   * @param {string} lead
   * @param {string} verdict
   */
  say(text, lead = "", verdict = "") {
    this.said.className = `said ${verdict}`;
    this.said.replaceChildren(...(lead ? [element("b", {}, lead), " "] : []), text);
  }

  /** It ends any move that is being shown, and takes a wrong one back. */
  settle() {
    this.turn += 1;
    this.places.forEach((point, marble) => setMarble(marble, point));
    this.marks.replaceChildren();
    this.drawChoices();
  }

  drawChoices() {
    const hadFocus = this.taps.contains(document.activeElement);
    const hand = this.hand();
    [...this.cards.children].forEach((button, index) => button.setAttribute("aria-pressed", String(hand[index] === this.card)));
    const open = this.card ? this.open() : [];
    const areBadgesEnough = open.length > MOST_WORDED_TAPS && new Set(open.map(({ badge }) => badge)).size === open.length;
    this.taps.replaceChildren(...open.map((tap) => {
      const badge = tap.badge ? [element("b", {}, tap.badge), " "] : [];
      return exerciseButton("", () => this.tap(tap), ...badge, tap.badge && areBadgesEnough ? "" : tap.label);
    }));
    if (hadFocus) this.element.querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * @param {ExerciseCard | null} card
   * @param {ExerciseTap[]} path
   */
  choose(card, path) {
    Object.assign(this, { card, path });
    this.settle();
    const fork = path.at(-1) ?? card;
    if (fork?.result) return this.play(fork.result);
    const open = card ? this.open() : [];
    this.marks.append(...open.flatMap(({ points, badge = "" }) => lightAt(points[0], badge, marblesOn(this.places, points[0]).length > 0)));
    this.marks.append(...path.map(({ points }) => haloAt(points[0], "picked")));
    return this.say(fork?.prompt ?? this.played.words.tap_card);
  }

  /**
   * @param {ExerciseCard} card
   * @param {number} time
   */
  tapCard(card, time) {
    const isDoubleTap = card.text === this.lastTap.card && time - this.lastTap.time < SECOND_TAP_MS;
    this.lastTap = { card: card.text, time };
    if (isDoubleTap) return;
    const early = card.next?.filter(({ points }) => String(points) === this.early) ?? [];
    this.early = null;
    this.choose(card, early);
  }

  /** @param {ExerciseTap} tap */
  tap(tap) {
    if (this.card) return this.choose(this.card, [...this.path, tap]);
    this.choose(null, []);
    this.early = String(tap.points);
    return this.marks.append(haloAt(tap.points[0], "picked"));
  }

  /** @param {MouseEvent} event A tap on another of the player's marbles begins again with that one. */
  tapBoard(event) {
    const [others, open] = [this.path.length > 0 ? (this.card?.next ?? []) : [], this.open()];
    const index = candidateUnder(this.marks, event, [...others, ...open].map(({ points }) => points));
    if (index >= others.length) this.tap(open[index - others.length]);
    else if (index >= 0) this.choose(this.card, [others[index]]);
  }

  /**
   * @param {Result} result
   * @param {boolean} isAnswer
   * @returns {Promise<boolean>} Whether nothing has been tapped meanwhile.
   */
  async play(result, isAnswer = false) {
    const { verdict, lead, text, advice = "", stage = null } = result;
    const { places, turn } = this;
    const isRight = verdict === "solved" || verdict === "on";
    if (isRight) {
      this.places = placesAfter(places, result.ways).places;
      this.enterStage(stage);
    } else Object.assign(this, { card: this.hand().length === 1 ? this.card : null, path: [] });
    this.drawChoices();
    if (isAnswer) this.say(advice, this.played.words.shown);
    else this.say(text, lead, verdict);
    if (verdict === "solved" && !isAnswer) this.onSolved?.();
    await showMove(this.marks, places, result, () => this.turn === turn);
    await pause(isRight ? BETWEEN_CARDS_MS : WRONG_MOVE_MS);
    if (this.turn !== turn) return false;
    if (verdict === "wrong") this.settle();
    return true;
  }

  wayToHint() {
    const ways = this.hand().map((card) => ({ card, taps: tapsToHint(card) ?? [] }));
    return ways.find(({ taps }) => taps.length > 0);
  }

  /** The first names the card, and each later one makes another tap, short of the last. */
  hint() {
    const way = this.wayToHint();
    if (!way || this.stage === null) return;
    const shown = Math.min(this.hints, way.taps.length);
    this.hints += 1;
    this.choose(way.card, way.taps.slice(0, Math.max(0, shown - 1)));
    if (shown === 0) this.say(this.played.stages[this.stage].hint);
    else this.marks.replaceChildren(haloAt(way.taps[shown - 1].points[0], "picked"));
  }

  async showAnswer() {
    for (let way = this.wayToHint(); way; way = this.wayToHint()) {
      const result = way.taps.at(-1)?.result;
      this.settle();
      if (!result || !(await this.play(result, true))) return;
    }
  }
}
