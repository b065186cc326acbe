// The rule book and the course.

import { element } from "../../page/dom.js";
import { button } from "../../page/parts/controls.js";
import { enter, state } from "../../page/state.js";
import { texts, word } from "../../page/words.js";
import { appFiles } from "../engine.js";
import { showScreen } from "../navigation.js";
import { makeFile } from "../sending.js";
import { labelledTile, stack } from "./tiles.js";

/**
 * It goes over whatever is shown, so a game is still there afterwards.
 * @param {"rules" | "course"} name
 */
export function showLesson(name) {
  const { mode, table } = state;
  const title = word(name === "rules" ? "TheRuleBook" : "Course");
  const content = element("iframe", { id: "lesson", src: appFiles[`${name}-${texts.lang}.html`], title });
  const actions = [button("AsPdf", () => makeFile({ export: name }, `TOK-${title.split(" ").at(-1)}`, "pdf"))];
  enter({ name: "own", title, back: () => state.table === table && enter({ ...mode }), page: () => ({ content, actions }) });
}

/** @param {() => void} leave */
export function showLearn(leave) {
  const content = stack(
    labelledTile("rule-book", "TheRuleBook", "RuleBookHelp", () => showLesson("rules")),
    labelledTile("course", "Course", "CourseHelp", () => showLesson("course")),
  );
  showScreen(leave, { title: word("Learn"), page: () => ({ content, actions: [] }) });
}
