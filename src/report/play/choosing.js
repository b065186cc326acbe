// A person's turn: a card, and then a way down the tree of taps that the engine has sent.

import { button, element, enable, fillPad } from "./controls.js";
import { light, nearest } from "./targets.js";
import { draw, say, tellLastTurn } from "./telling.js";

/**
 * @typedef {import("./link.js").Card} Card
 * @typedef {import("./link.js").Tap} Tap
 * @typedef {object} Requests
 * @property {(change: unknown) => void} change
 * @property {(rank: number, taps: (number | null)[]) => void} why
 */

const LIT_REACH_PX = 30;
/** A tap this near a marble or a hole means that one, though a lit one is in reach. */
const EXACT_REACH_PX = 7;
const MARBLE_REACH_PX = 20;
/** With more landings than this, their arrows would hide one another. */
const MOST_ARROWS = 2;

const isRecording = document.body.matches(".recording");

/** @type {string | null} The colour of whoever has asked to see their cards. */
let uncovered = null;

export class Chooser {
  /** @type {Card | null} */
  card = null;
  /** @type {Tap[]} */
  path = [];
  /** @type {Tap[]} */
  open = [];
  /** @type {import("./link.js").Point[][]} Where each of `open` can be tapped. */
  openPoints = [];

  /**
   * @param {import("./link.js").State} state
   * @param {Requests} requests
   */
  constructor(state, requests) {
    this.state = state;
    this.requests = requests;
  }

  /** Lets go of the card. */
  reset() {
    this.card = null;
    this.path = [];
    this.open = [];
    tellLastTurn(this.state);
    this.showOpen();
  }

  /** @param {Card} card */
  tapCard(card) {
    if (card !== this.card && card.next.length > 0) {
      this.follow(card, []);
      return;
    }
    this.reset();
    if (card.next.length === 0) this.requests.why(card.rank, []);
  }

  /**
   * @param {Card} card
   * @param {Tap[]} path
   */
  follow(card, path) {
    const fork = path.at(-1) ?? card;
    if (fork.settles !== null) {
      this.requests.change({ move: { rank: card.rank, option: fork.settles } });
      return;
    }
    // A marble is tapped only if there is a choice.
    if (fork.next.length === 1 && fork.next[0].kind === "marble") {
      this.follow(card, [...path, fork.next[0]]);
      return;
    }
    this.card = card;
    this.path = path;
    this.open = fork.next;
    draw(this.state.data, 1);
    say([["prompt", fork.prompt]]);
    this.showOpen();
  }

  /** @param {MouseEvent} event */
  tapBoard(event) {
    const { card, path, state } = this;
    if (!card) return;
    /**
     * @param {number} reach
     * @param {boolean} needsMarble
     */
    const holeWithin = (reach, needsMarble) => {
      const points = state.holes.map((hole) => (needsMarble && hole.occupant === null ? [] : hole.points));
      return nearest(event, points, reach).at(0);
    };
    const exact = holeWithin(EXACT_REACH_PX, true);
    const lit = nearest(event, this.openPoints, LIT_REACH_PX).map((index) => this.open[index]);
    const meansOtherMarble = exact !== undefined && lit.every((tap) => tap.hole !== exact);
    if (lit.length === 0 || meansOtherMarble) {
      const awaitsMarble = path.at(-1)?.kind !== "marble";
      this.tapUnlit(card, exact ?? holeWithin(MARBLE_REACH_PX, awaitsMarble));
    } else if (lit.length === 1) {
      this.follow(card, [...path, lit[0]]);
    } else {
      // A jack may land on a marble or swap with it, and the buttons tell the two apart.
      this.open = lit;
      this.showOpen();
    }
  }

  /**
   * @param {Card} card
   * @param {number | undefined} hole
   */
  tapUnlit(card, hole) {
    if (hole === undefined) return;
    const { holes } = this.state;
    const last = this.path.at(-1);
    const changesMarble = last?.kind === "marble" && holes[hole].occupant !== null && holes[hole].occupant === holes[Number(last.hole)].occupant;
    if (last?.kind === "marble" && last.hole === hole) return;
    const kept = changesMarble ? this.path.slice(0, -1) : this.path;
    const instead = (kept.at(-1) ?? card).next.find((tap) => tap.kind === "marble" && tap.hole === hole);
    if (instead) this.follow(card, [...kept, instead]);
    else this.requests.why(card.rank, [...kept.map((tap) => tap.hole), hole]);
  }

  lightOpen() {
    const { holes } = this.state;
    const showsArrows = this.open.filter((tap) => tap.arrow).length <= MOST_ARROWS;
    const onBoard = this.open.filter((tap) => tap.hole !== null);
    const offered = onBoard.map((tap) => ({ hole: holes[Number(tap.hole)], badge: tap.badge, arrow: showsArrows ? tap.arrow : null }));
    const chosen = this.path.map((tap) => ({ hole: holes[Number(tap.hole)], arrow: tap.arrow, isChosen: true }));
    this.openPoints = light([...offered, ...chosen], holes).slice(0, offered.length);
  }

  /** @param {Card} card */
  cardButton(card) {
    const isTurn = this.state.awaits === "person";
    const classes = ["card", this.state.holder, card.is_red && "warm", card.next.length === 0 && "idle"];
    const face = card.suit ? `${card.symbol}${card.suit}\ufe0e` : card.symbol;
    const made = button(classes.filter(Boolean).join(" "), [face], () => this.tapCard(card));
    made.setAttribute("aria-pressed", String(card === this.card));
    enable(made, isTurn);
    return made;
  }

  /** @param {Tap} tap */
  tapButton(tap) {
    const children = [...(tap.badge ? [element("b", "", tap.badge)] : []), element("span", "", tap.label)];
    const made = button(tap.kind, children, () => this.card && this.follow(this.card, [...this.path, tap]));
    made.setAttribute("aria-label", `${tap.badge} ${tap.label}`.trim());
    return made;
  }

  uncover() {
    uncovered = this.state.holder;
    this.showOpen();
  }

  showOpen() {
    const { state, requests } = this;
    this.lightOpen();
    if (state.cover && uncovered !== state.holder) {
      uncovered = null;
      fillPad([], [button("main", [state.cover], () => this.uncover())]);
      return;
    }
    const cards = state.cards.map((card) => this.cardButton(card));
    const choices = this.open.map((tap) => this.tapButton(tap));
    if (state.fold) {
      const fold = button(isRecording ? "" : "main", [state.fold], () => requests.change("fold"));
      fold.id = "fold";
      (isRecording ? cards : choices).push(fold);
    }
    if (state.awaits === "starter") {
      choices.push(...state.players.map(({ label, colour }, starter) => button(`starter ${colour}`, [label], () => requests.change({ starter }))));
    }
    fillPad(cards, choices);
  }
}
