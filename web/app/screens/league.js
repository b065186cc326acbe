// The league of the saved games.

import { element } from "../../page/dom.js";
import { listOf } from "../../page/modes/setup.js";
import { button } from "../../page/parts/controls.js";
import { alertInSheet, closeSheet, menuOf, openSheet } from "../../page/parts/sheet.js";
import { goTo } from "../../page/places.js";
import { asPng, fileStem, shareFile } from "../../page/share.js";
import { word } from "../../page/words.js";
import { work } from "../engine.js";
import { readGame } from "../host.js";
import { app, showScreen } from "../navigation.js";
import { showTrouble } from "../notices.js";
import { today } from "../sending.js";
import { allGames, loadGame, newRecord, saveGame } from "../store.js";
import { stack, tabs } from "./tiles.js";

/** @import { League } from "../messages.js" */

const SAME_KEY = "tok same people 1";
const MOST_AT_TABLE = 6;

/** @returns {string[][]} Pairs of names that are one person. The second is the one that is shown. */
function samePeople() {
  try {
    return JSON.parse(localStorage.getItem(SAME_KEY) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {string[][]} same */
async function askForLeague(same) {
  const games = (await allGames()).sort((one, other) => one.created - other.created).map(({ id, log }) => [id, log]);
  return work({ league: { games, same } });
}

/**
 * It is kept only if the engine agrees, which it does not for two who have played each other.
 * @param {string[]} pair
 * @param {() => unknown} refresh
 */
async function merge(pair, refresh) {
  closeSheet();
  const same = [...samePeople(), pair];
  if ((await askForLeague(same)).kind !== "league") return;
  localStorage.setItem(SAME_KEY, JSON.stringify(same));
  refresh();
}

/**
 * @param {string[]} names
 * @param {() => unknown} refresh
 */
function askWhoIsSame(names, refresh) {
  const pair = names.slice(0, 2);
  const offers = names.map((name) => ({ id: name, text: name }));
  const lists = ["ThisName", "IsAlso"].map((label, index) => (
    element("label", { className: "field" }, word(label), listOf(`same-${index}`, word(label), offers, pair[index], (name) => (pair[index] = name)))
  ));
  const parted = samePeople().map((known, index) => ({
    id: `part-${index}`,
    text: `${word("Separate")} ${known.join(" · ")}`,
    act: () => (localStorage.setItem(SAME_KEY, JSON.stringify(samePeople().filter((_, other) => other !== index))), refresh()),
  }));
  const join = button("AreSame", () => (pair[0] === pair[1] ? alertInSheet(word("TwoNames")) : merge(pair, refresh)), { classes: "main", isDisabled: names.length < 2 });
  openSheet(word("SamePerson"), [...(names.length < 2 ? [] : lists), menuOf(parted)], [button("Cancel", closeSheet, { id: "close" }), join]);
}

/**
 * @param {string[]} known
 * @param {() => unknown} refresh
 */
function askForResult(known, refresh) {
  const suggestions = element("datalist", { id: "known-names" }, ...known.map((value) => element("option", { value })));
  const fields = Array.from({ length: MOST_AT_TABLE }, (_, index) => element("input", { id: `result-name-${index}`, type: "text", maxLength: 30, autocomplete: "off" }));
  fields.forEach((field, index) => {
    field.setAttribute("list", suggestions.id);
    field.setAttribute("aria-label", index === 0 ? word("WhoWon") : `${word("WhoElse")} ${index}`);
  });
  const date = element("input", { id: "result-date", type: "date", value: today() });
  let isSaving = false;
  const save = async () => {
    const names = fields.map(({ value }) => value.trim());
    if (!names[0] || names.filter(Boolean).length < 2) return alertInSheet(word("WinnerAndOther"));
    if (isSaving) return undefined;
    isSaving = true;
    const answer = await work({ result: { names: names.filter(Boolean), date: date.value } });
    if (answer.kind === "kept") return saveGame(newRecord(answer.game), null).then(refresh);
    isSaving = false;
    showTrouble("");
    return alertInSheet(answer.kind === "error" ? answer.text : "");
  };
  openSheet(word("AddResult"), [
    element("div", { className: "field" }, word("WhoWon"), fields[0]),
    element("div", { className: "field" }, word("WhoElse"), element("div", { className: "kinds" }, ...fields.slice(1))),
    element("label", { className: "field" }, word("Day"), date),
    suggestions,
  ], [button("Cancel", closeSheet, { id: "close" }), button("Save", save, { classes: "main" })]);
}

/** @param {League} league */
async function offerLeague({ card, page, csv }) {
  const name = `TOK-${fileStem(word("League"))}-${today()}`;
  const picture = await asPng(card);
  openSheet(word("Share"), [menuOf([
    button("LeagueCard", () => shareFile(new File([picture], `${name}.png`, { type: "image/png" })), { classes: "main" }),
    button("LeaguePage", () => shareFile(new File([page], `${name}.html`, { type: "text/html" }))),
    button("LeagueSheet", () => shareFile(new File([csv], `${name}.csv`, { type: "text/csv" }))),
  ])]);
}

/**
 * @param {League} league
 * @param {() => unknown} refresh
 */
function leagueElement({ html }, refresh) {
  const content = element("div", { className: "stack", innerHTML: html });
  for (const line of content.querySelectorAll("[data-one]")) {
    const pair = ["data-one", "data-other"].map((name) => String(line.getAttribute(name)));
    line.append(element("button", { type: "button", onclick: () => merge(pair, refresh) }, word("AreSame")));
  }
  for (const link of content.querySelectorAll("[data-game]")) {
    link.addEventListener("click", async () => {
      const game = await loadGame(String(link.getAttribute("data-game")));
      if (game && (await readGame(game, refresh))) goTo(Number(link.getAttribute("data-turn")));
    });
  }
  return content;
}

/**
 * @param {() => void} leave
 * @param {() => unknown} toGames
 */
export async function showLeague(leave, toGames) {
  const refresh = () => showLeague(leave, toGames);
  const content = stack(tabs("League", { Games: toGames, League: refresh }));
  /** @param {League | null} league */
  const show = (league) => {
    const actions = [
      button("AddResult", () => askForResult(league?.names ?? [], refresh)),
      button("SamePerson", () => askWhoIsSame(league?.names ?? [], refresh)),
      button("Share", () => league && offerLeague(league), { classes: "main", isDisabled: !league?.names.length }),
    ];
    return showScreen(leave, { title: word("MyGames"), page: () => ({ content, actions }) });
  };
  const visit = show(null);
  const answer = await askForLeague(samePeople());
  if (app.visit !== visit || answer.kind !== "league") return;
  content.append(leagueElement(answer.league, refresh));
  show(answer.league);
}
