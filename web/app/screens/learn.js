// The rule book, and the course with how far the reader has got in it.

import { element } from "../../page/dom.js";
import { showExercise } from "../../page/modes/exercises.js";
import { button } from "../../page/parts/controls.js";
import { enter, state } from "../../page/state.js";
import { texts, word } from "../../page/words.js";
import { appFiles } from "../engine.js";
import { app, showScreen } from "../navigation.js";
import { showTrouble } from "../notices.js";
import { makeFile } from "../sending.js";
import { labelledTile, stack, tile } from "./tiles.js";

/** @import { Exercise } from "../../page/modes/exercises.js" */

const PROGRESS_KEY = "tok course 1";

/** @type {Set<number>} The indices of the exercises that have been solved. */
const solvedInCourse = new Set();

/** It joins what is stored with what is known here, so that two tabs lose nothing of each other's. */
function syncProgress() {
  try {
    for (const index of JSON.parse(localStorage.getItem(PROGRESS_KEY) ?? "[]")) solvedInCourse.add(index);
    if (solvedInCourse.size > 0) localStorage.setItem(PROGRESS_KEY, JSON.stringify([...solvedInCourse]));
  } catch {
    // With no storage, it lasts as long as the tab.
  }
}

/** @param {"rules" | "course"} name */
function pdfButton(name) {
  const title = word(name === "rules" ? "TheRuleBook" : "Course");
  return button("AsPdf", () => makeFile({ export: name }, `TOK-${title.split(" ").at(-1)}`, "pdf"));
}

/** It goes over whatever is shown, so a game is still there afterwards. */
export function showRuleBookPage() {
  const { mode, table } = state;
  const title = word("TheRuleBook");
  const content = element("iframe", { id: "lesson", src: appFiles[`rules-${texts.lang}.html`], title });
  enter({ name: "own", title, back: () => state.table === table && enter({ ...mode }), page: () => ({ content, actions: [pdfButton("rules")] }) });
}

/**
 * @param {Exercise[]} exercises
 * @param {{ leave: () => void, playBot: () => void }} ways
 * @param {boolean} isAtEnd
 */
function showCourse(exercises, ways, isAtEnd) {
  const { leave, playBot } = ways;
  const back = () => showCourse(exercises, ways, false);
  const series = { exercises, solved: solvedInCourse, back, finish: () => showCourse(exercises, ways, true), onSolved: syncProgress };
  const next = exercises.findIndex((_, index) => !solvedInCourse.has(index));
  const list = exercises.map(({ title }, index) => (
    tile(`exercise-${index + 1}`, `${solvedInCourse.has(index) ? "✓" : `${index + 1}.`} ${title}`, [], () => showExercise(series, index))
  ));
  const isOver = isAtEnd || next < 0;
  const progress = element("p", { className: "soft" }, `${word("Solved")}: ${solvedInCourse.size} ${word("OutOf")} ${exercises.length}`);
  const content = stack(...(isOver ? [element("h2", {}, word("CourseDone"))] : []), progress, ...list);
  const main = isOver ? button("PlayBot", playBot, { classes: "main" }) : button("Continue", () => showExercise(series, next), { classes: "main" });
  showScreen(leave, { title: word("Course"), page: () => ({ content, actions: [pdfButton("course"), main] }) });
  scrollTo(0, 0);
  return series;
}

/** @param {{ leave: () => void, playBot: () => void }} ways */
async function openCourse(ways) {
  const { visit } = app;
  const exercises = await fetch(appFiles[`course-${texts.lang}.json`]).then((response) => response.json()).catch(() => null);
  if (app.visit !== visit) return;
  if (!exercises) return showTrouble(word("NotLoaded"));
  syncProgress();
  const series = showCourse(exercises, ways, false);
  if (solvedInCourse.size === 0) showExercise(series, 0);
}

/**
 * @param {() => void} leave
 * @param {() => void} playBot
 */
export function showLearn(leave, playBot) {
  const content = stack(
    labelledTile("course", "Course", "CourseHelp", () => openCourse({ leave: () => showLearn(leave, playBot), playBot })),
    labelledTile("rule-book", "TheRuleBook", "RuleBookHelp", showRuleBookPage),
  );
  showScreen(leave, { title: word("Learn"), page: () => ({ content, actions: [] }) });
}
