// The result card, and the report of an analysis.

import { element } from "../dom.js";
import { button } from "../parts/controls.js";
import { menuOf, openSheet } from "../parts/sheet.js";
import { followAddress, openAnalysis, stepAt, visit } from "../places.js";
import { offerToShare } from "../share.js";
import { isLive, state } from "../state.js";
import { word } from "../words.js";
import { showExercise } from "./exercises.js";
import { beginSetup } from "./setup.js";
import { stepsFrom } from "./viewing.js";

/** @import { GameDocument } from "../messages.js" */
/** @import { Page } from "../state.js" */

/** @type {WeakMap<GameDocument, HTMLElement>} Each is made once, so that what the reader has unfolded stays so. */
const reports = new WeakMap();

/** @param {string | null} html */
function stackOf(html) {
  return element("div", { className: "stack", innerHTML: html ?? "" });
}

/**
 * @param {GameDocument} game
 * @returns {Page}
 */
export function resultPage(game) {
  const { table } = state;
  const watch = isLive() ? button("Analysis", openAnalysis) : button("Replay", () => visit("#turn-0"));
  const again = table ? [button("Again", () => beginSetup(table.setup))] : [];
  return { content: stackOf(game.parts.result), actions: [button("Share", () => offerToShare(game), { classes: "main whole" }), watch, ...again] };
}

/** @param {GameDocument["players"]} players Those who have made a mistake. */
function retryMistakes(players) {
  const back = () => followAddress("#report");
  /** @param {typeof players[number]} player */
  const retry = ({ retries }) => showExercise({ exercises: retries, solved: new Set(), back, finish: back }, 0);
  const choices = players.map((player) => ({ id: `player-${player.colour}`, text: player.label, classes: `player ${player.colour}`, act: () => retry(player) }));
  if (players.length === 1) retry(players[0]);
  else openSheet(word("WhoseMistakes"), [menuOf(choices)]);
}

/**
 * @param {GameDocument} game
 * @returns {Page}
 */
export function reportPage(game) {
  const content = reports.get(game) ?? stackOf(game.parts.report);
  if (!reports.has(game)) content.querySelector(".chart-place")?.replaceWith(...stackOf(game.parts.chart).children);
  reports.set(game, content);
  const mistake = `better-${stepsFrom(game, 0).nextWith("mistake")}`;
  const toMistake = stepAt(mistake) === null ? [] : [button("NextMistake", () => visit(`#${mistake}`), { id: "first-mistake" })];
  const erring = game.players.filter(({ retries }) => retries.length > 0);
  const retry = erring.length > 0 ? [button("RetryMistakes", () => retryMistakes(erring), { classes: "whole" })] : [];
  return { content, actions: [...retry, button("Replay", () => visit("#turn-0"), { classes: "main" }), ...toMistake] };
}
