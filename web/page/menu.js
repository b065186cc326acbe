// What the bar leads to: the rules, and the menu of a table.

import { element } from "./dom.js";
import { correctAt, saveEdits } from "./drafts.js";
import { button } from "./parts/controls.js";
import { alertInSheet, askForPlayer, closeSheet, menuOf, openSheet } from "./parts/sheet.js";
import { AT_THE_END, goTo, openAnalysis } from "./places.js";
import { send } from "./requests.js";
import { offerToShare } from "./share.js";
import { changeSettings, isLive, state } from "./state.js";
import { change } from "./table.js";
import { word } from "./words.js";

/** @import { GameDocument, Table } from "./messages.js" */

const LONGEST_NOTE = 500;
export const LONGEST_PLAYER_NAME = 40;
const CARD_MEANINGS = { A: "CardAce", 4: "CardFour", 7: "CardSeven", J: "CardJack", Q: "CardQueen", K: "CardKing" };
const PACES = { Slow: 0.5, Usual: 1, Quick: 2.5, Instant: 1000 };

export function showRules() {
  const cards = /** @type {const} */ (["A", 4, 7, "J", "Q", "K"]).flatMap((card) => [element("dt", {}, String(card)), element("dd", {}, word(CARD_MEANINGS[card]))]);
  const house = state.game?.house_rules ?? [];
  const book = state.host?.showRuleBook;
  openSheet(word("Rules"), [
    element("dl", { className: "meanings" }, ...cards),
    ...["CardOthers", "RuleTurn", "RuleAim"].map((name) => element("p", {}, word(name))),
    ...(house.length > 0 ? [element("h3", {}, word("HouseRules")), element("ul", {}, ...house.map((rule) => element("li", {}, rule)))] : []),
    ...(book ? [menuOf([button("RuleBook", book, { id: "whole-rule-book" })])] : []),
  ]);
}

/**
 * The sheet stays, with what was typed, until that is saved.
 * @param {string} title
 * @param {{ label: string, value: string, classes?: string }[]} fields
 * @param {number} maxLength
 * @param {(values: string[]) => Promise<string | null>} trySaving It says why not, if they are not saved.
 */
export function askForTexts(title, fields, maxLength, trySaving) {
  const inputs = fields.map(({ value }) => element("input", { type: "text", value, maxLength, autocomplete: "off" }));
  const save = async () => {
    if (state.pending > 0) return;
    const whyNot = await trySaving(inputs.map(({ value }) => value));
    if (whyNot === null) closeSheet();
    else alertInSheet(whyNot);
  };
  inputs.forEach((input, index) => input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (index + 1 < inputs.length) inputs[index + 1].focus();
    else save();
  }));
  const labels = fields.map(({ label, classes = "" }, index) => element("label", { className: `field ${classes}` }, label, inputs[index]));
  openSheet(title, labels, [button("Cancel", closeSheet, { id: "close" }), button("Save", save, { classes: "main" })]);
}

/** @param {unknown} wanted A change that leaves the turns as they are, so the reader stays on the same one. */
async function reword(wanted) {
  const { mode } = state;
  const answer = await change({ change: wanted });
  if (answer.kind !== "state" || answer.is_stale) return answer.kind === "remark" ? answer.remark.lines[0].text : state.trouble.text;
  if (mode.name === "view") goTo(mode.step);
  return null;
}

/** @param {number} step The note goes on this turn, whatever is played meanwhile. */
export function askForNote(step) {
  const turn = state.game?.steps[step].turn;
  const label = turn ? `${word("Turn")} ${turn.number}: ${state.game?.players[turn.player].label}, ${turn.card}` : word("Note");
  askForTexts(word("Note"), [{ label, value: turn?.note ?? "" }], LONGEST_NOTE, ([text]) => reword({ note: { line: turn?.line, text } }));
}

/** @param {Table} table */
function askForNames({ setup, document: { players } }) {
  const fields = setup.players.map(({ name, colour }, player) => ({ label: players[player].label, value: name, classes: colour }));
  askForTexts(word("Names"), fields, LONGEST_PLAYER_NAME, (names) => reword({ names }));
}

/** @param {number} bottom */
function turnBoard(bottom) {
  changeSettings({ bottom });
  send("show");
}

/** @param {Table} table */
function botSettings({ setup }) {
  const coach = element("input", { id: "coach", type: "checkbox", checked: setup.has_coach });
  coach.onchange = () => change({ change: { coach: coach.checked } });
  const options = Object.entries(PACES).map(([name, value]) => new Option(word(name), String(value), false, value === state.settings.pace));
  const pace = element("select", { id: "pace" }, ...options);
  pace.onchange = () => changeSettings({ pace: Number(pace.value) });
  return [element("label", { className: "tick" }, coach, word("Coach")), element("label", { className: "setting" }, word("Pace"), pace)];
}

/** @param {GameDocument} game */
function showReadersMenu(game) {
  const analysis = game.parts.report ? [] : [button("Analysis", openAnalysis, { id: "menu-analysis" })];
  openSheet(word("Menu"), [menuOf([...(state.host?.menu?.() ?? []), ...analysis, button("Share", () => offerToShare(game), { id: "menu-share" })])]);
}

/** @param {Table} table */
function showTablesMenu(table) {
  const { setup, awaits, may_be_analysed, document: game } = table;
  const atRealTable = [
    button("Different", () => correctAt(AT_THE_END)),
    button("DealtAgain", () => askForPlayer("WhoDealt", (player) => saveEdits([{ deal: { player } }]))),
  ];
  const ending = button("EndGame", () => askForPlayer("WhoWon", (player) => saveEdits([{ result: { player } }])));
  const entries = [
    ...(setup.is_recording && awaits === "person" ? atRealTable : []),
    button(game.last_turn > 0 ? "NoteOnLast" : "Note", () => askForNote(game.last_turn), { id: "note-on-last" }),
    button("Names", () => askForNames(table)),
    button("TurnBoard", () => askForPlayer("WhoAtBottom", turnBoard)),
    ...(may_be_analysed ? [button("Analysis", openAnalysis, { id: "menu-analysis" }), button("Share", () => offerToShare(game), { id: "menu-share" })] : []),
    ...(setup.is_recording && awaits !== "nothing" ? [ending] : []),
    ...(state.host?.menu?.() ?? []),
  ];
  openSheet(word("Menu"), [menuOf(entries), ...(setup.is_recording ? [] : botSettings(table)), element("p", { className: "soft" }, state.savedIn)]);
}

export function showMenu() {
  const { table, game } = state;
  if (table && isLive()) showTablesMenu(table);
  else if (game) showReadersMenu(game);
}
