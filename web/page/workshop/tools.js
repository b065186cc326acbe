// The workshop's tools. Each says what to do next, has its buttons, and turns taps on holes into an act.

import { element } from "../dom.js";
import { button } from "../parts/controls.js";
import { closeSheet, openSheet } from "../parts/sheet.js";
import { word } from "../words.js";

/** @import { Button } from "../parts/controls.js" */
/** @import { FigureView, Lit } from "./messages.js" */

/**
 * @typedef {object} Chosen What has been tapped towards an act.
 * @property {number} player
 * @property {number | null} rank
 * @property {number[]} taps
 * @property {Lit[]} lit
 * @property {"hand" | "aim" | "hole"} asked What is asked next about a goal.
 *
 * @typedef {object} Desk
 * @property {FigureView} view
 * @property {Chosen} chosen
 * @property {(changes: Partial<Chosen>) => void} choose
 * @property {(act: unknown, kept?: Partial<Chosen>) => void} act What is `kept` stays chosen if the act needs more taps.
 *
 * @typedef {object} ToolState
 * @property {string} help A label's name.
 * @property {Button[][]} [rows]
 * @property {(hole: number) => void} [onTap]
 * @property {boolean} [wantsMarble]
 */

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/**
 * @param {string} question A label's name.
 * @param {string} value
 * @param {(text: string) => void} take
 */
function askForText(question, value, take) {
  const field = element("input", { id: "asked-text", type: "text", value, maxLength: 2000 });
  const finish = () => (closeSheet(), take(field.value));
  field.setAttribute("aria-label", word(question));
  field.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    finish();
  };
  openSheet(word(question), [element("div", { className: "field" }, field)], [button("Cancel", closeSheet), button("Done", finish, { classes: "main" })]);
  field.select();
}

/**
 * @param {Desk} desk
 * @returns {Button[]}
 */
function playerButtons({ view, chosen, choose }) {
  return view.players.map(({ colour, label }, player) => (
    { id: `as-${colour}`, label, classes: `player ${colour}`, isPressed: player === chosen.player, act: () => choose({ player, taps: [] }) }
  ));
}

/**
 * @param {(rank: number) => void} take
 * @param {number | null} [pressed]
 * @returns {Button[]}
 */
function rankButtons(take, pressed) {
  return RANKS.map((text, rank) => ({ id: `rank-${text}`, text, classes: "key", isPressed: pressed === undefined ? undefined : rank === pressed, act: () => take(rank) }));
}

/** @type {Record<string, (desk: Desk) => ToolState>} */
export const WORKSHOP_TOOLS = {
  Marbles(desk) {
    const { view: { holes, players }, chosen, choose, act } = desk;
    const [from] = chosen.taps;
    /** @param {number} to */
    const onTap = (to) => {
      if (holes[to].occupant === null) act({ shift: { from: from ?? players[chosen.player].bench, to } });
      else choose({ taps: to === from ? [] : [to] });
    };
    if (from === undefined) return { help: "MarblesHelp", rows: [playerButtons(desk)], onTap };
    const to = players[holes[from].occupant ?? 0].bench;
    return { help: "ShiftHelp", rows: [from === to ? [] : [button("ToBench", () => act({ shift: { from, to } }))]], onTap };
  },

  Move({ chosen: { rank, taps, lit }, choose, act }) {
    /**
     * @param {number | null} card
     * @param {number[]} holes
     */
    const attempt = (card, holes) => {
      const chosen = { rank: card, taps: holes, lit: [] };
      if (card === null || holes.length === 0) choose(chosen);
      else act({ move: { rank: card, taps: holes } }, chosen);
    };
    /** @param {number} hole */
    const onTap = (hole) => attempt(rank, lit.length > 0 ? [...taps, hole] : [hole]);
    const next = lit.map(({ hole, badge, label }, index) => ({ id: `way-${index}`, badge, text: label, act: () => onTap(hole) }));
    const keys = rankButtons((card) => attempt(card, rank === null ? taps : []), rank);
    return { help: lit.length > 0 ? "LandingHelp" : "MoveHelp", rows: [lit.length > 0 ? [...next, button("Cancel", () => attempt(null, []), { id: "no-move" })] : keys], onTap, wantsMarble: lit.length === 0 };
  },

  Label({ act }) {
    return { help: "LabelHelp", onTap: (hole) => askForText("LabelText", "", (text) => act({ label: { hole, text } })) };
  },

  Arrow({ chosen: { taps: [from] }, choose, act }) {
    if (from === undefined) return { help: "ArrowHelp", onTap: (hole) => choose({ taps: [hole] }) };
    return { help: "ArrowEndHelp", onTap: (to) => (to === from ? choose({ taps: [] }) : askForText("ArrowText", "", (text) => act({ arrow: { from, to, text } }))) };
  },

  Zoom({ view: { sections }, act }) {
    const whole = button("WholeBoard", () => act({ zoom: null }), { isPressed: sections.every(({ is_zoomed }) => !is_zoomed) });
    const parts = sections.map(({ colour, label, is_zoomed }, zoom) => (
      { id: `zoom-${colour}`, label, classes: `player ${colour}`, isPressed: is_zoomed, act: () => act({ zoom }) }
    ));
    return { help: "ZoomHelp", rows: [parts, [whole]] };
  },

  Text({ view, act }) {
    const row = [
      button("StudyTitle", () => askForText("StudyTitle", view.title, (title) => act({ title }))),
      button("FigureCaption", () => askForText("FigureCaption", view.caption, (caption) => act({ caption }))),
      button("Paragraph", () => askForText("Paragraph", "", (prose) => prose.trim() && act({ prose }))),
      button("AnotherPanel", () => act("panel")),
    ];
    return { help: "TextHelp", rows: [row] };
  },

  Goal(desk) {
    const { view, chosen: { player, asked }, choose, act } = desk;
    const { hand } = view.players[player];
    /** @param {unknown} aim */
    const set = (aim) => act({ goal: { player, aim } });
    const toHand = button("Back", () => choose({ asked: "hand" }), { id: "to-hand", classes: "bare" });
    const aims = [
      button("AimTakes", () => set("takes")),
      button("AimHome", () => set("home")),
      button("AimOut", () => set("out")),
      button("AimAt", () => choose({ asked: "hole" })),
      button("AimBest", () => set("best")),
    ];
    if (asked === "hole") return { help: "GoalHoleHelp", rows: [[toHand]], onTap: (at) => set({ at }) };
    if (asked === "aim") return { help: "GoalHelp", rows: [[...aims, toHand]] };
    const held = hand.map((text, card) => ({ id: `held-${card}`, text: `${text}\ufe0e ✕`, classes: "held", act: () => act({ drop: { player, card } }) }));
    const goOn = button("ChooseGoal", () => choose({ asked: "aim" }), { classes: "main", isDisabled: hand.length === 0 });
    return { help: "HandHelp", rows: [playerButtons(desk), rankButtons((rank) => act({ deal: { player, rank } })), [...held, goOn]] };
  },

  Erase({ view: { parts }, act }) {
    const row = parts.map(({ line, text }) => ({ id: `part-${line}`, text: `✕ ${text}`, classes: "part", act: () => act({ remove: line }) }));
    return { help: parts.length > 0 ? "EraseHelp" : "NothingToErase", rows: [row] };
  },
};
