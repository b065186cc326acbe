// The lessons that have been made in this browser, and the way to a maker's rule sheet.

import { button } from "../../page/parts/controls.js";
import { word } from "../../page/words.js";
import { openWorkshop } from "../../page/workshop/screen.js";
import { askQuickly, work } from "../engine.js";
import { showRuleSheet } from "../maker/steps.js";
import { beginVisit, showScreen } from "../navigation.js";
import { showTrouble, toast } from "../notices.js";
import { chooseFile } from "./opening.js";
import { labelledTile, stack, tile } from "./tiles.js";

/** A lesson's key is this and the time at which it was begun. Its value is its text. */
const LESSON_KEY = "tok lesson 1 ";
export const LESSON_PREFIX = "#lesson=";
const MOST_LESSON_BYTES = 512 << 10;

/** @returns {[string, string][]} Each one's id and text, the newest first. */
function storedLessons() {
  try {
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(LESSON_KEY));
    return own.sort().reverse().map(([key, text]) => [key.slice(LESSON_KEY.length), text]);
  } catch {
    return [];
  }
}

/**
 * @param {string} id
 * @param {string} old
 * @param {string} text
 */
function storeLesson(id, old, text) {
  const stored = localStorage.getItem(LESSON_KEY + id);
  if (stored !== null && stored !== old) return stored;
  if (text !== "") localStorage.setItem(LESSON_KEY + id, text);
  return text;
}

/**
 * @param {string} id
 * @param {() => void} leave
 * @param {{ log: string, turn: number } | null} turn
 * @param {string} [text] That of a file, which is to be a new lesson.
 */
export function editLesson(id, leave, turn = null, text = storedLessons().find(([known]) => known === id)?.[1] ?? "") {
  beginVisit({ kind: "none", id: null, game: null, leave, hash: LESSON_PREFIX + id });
  const remove = async (/** @type {string} */ last) => {
    localStorage.removeItem(LESSON_KEY + id);
    await leave();
    toast(word("LessonDeleted"), [button("Undo", () => editLesson(id, leave, null, storeLesson(id, "", last)), { id: "restore-lesson" })]);
  };
  return openWorkshop({
    async edit(workshop) {
      const answer = await askQuickly({ workshop });
      if (answer.kind !== "text") throw answer.kind === "error" ? answer.text : word("EngineStopped");
      return JSON.parse(answer.text);
    },
    save: async (old, fresh) => storeLesson(id, old, fresh),
    async export(lesson) {
      const answer = await work({ lesson }, { build: "full" });
      if (answer.kind === "error") throw answer.text;
      return answer.kind === "file" ? answer.bytes : null;
    },
    leave,
    remove,
  }, text, turn);
}

/**
 * @param {File} file
 * @param {() => void} leave
 */
async function openLessonFile(file, leave) {
  if (file.size > MOST_LESSON_BYTES) return showTrouble(word("LessonTooLarge"));
  const answer = await work("read", { bytes: new Uint8Array(await file.arrayBuffer()) });
  if (answer.kind !== "text") return undefined;
  const id = String(Date.now());
  return editLesson(id, leave, null, storeLesson(id, "", answer.text));
}

/** @param {() => void} leave */
export function showWorkshop(leave) {
  const comeBack = () => showWorkshop(leave);
  const lessons = storedLessons().map(([id, text]) => {
    const titles = [...text.matchAll(/^(?:study|ejemplo) +(.+)$/gim)].map(([, title]) => title);
    return tile(`lesson-${id}`, titles[0] ?? word("Workshop"), [titles.slice(1, 4).join(" · ")], () => editLesson(id, comeBack));
  });
  const content = stack(
    labelledTile("new-lesson", "NewLesson", "NewLessonHelp", () => editLesson(String(Date.now()), comeBack)),
    ...lessons,
    labelledTile("rule-sheet", "RuleSheet", "RuleSheetHelp", () => showRuleSheet(comeBack)),
  );
  const actions = [button("OpenLesson", () => chooseFile((file) => openLessonFile(file, comeBack)))];
  showScreen(leave, { title: word("Workshop"), page: () => ({ content, actions }) });
}
