// The lesson as text, with the picture's line or the faulty one marked.

import { element } from "../dom.js";
import { word } from "../words.js";

/** @import { LessonDocument } from "./document.js" */

/**
 * @param {string} text
 * @param {number} line
 * @param {string} className
 */
function withMarkedLine(text, line, className) {
  const lines = text.split("\n");
  const above = lines.slice(0, line - 1).map((one) => `${one}\n`).join("");
  // The last line end gives the field room for the line that is being begun.
  return [above, element("mark", { className }, lines[line - 1] ?? ""), `\n${lines.slice(line).join("\n")}\n`];
}

/** @param {LessonDocument} lesson */
export function sourcePane(lesson) {
  const copy = element("pre");
  copy.setAttribute("aria-hidden", "true");
  const field = element("textarea", { id: "lesson-text", spellcheck: false, autocapitalize: "off" });
  const draw = () => {
    const { fault = null, line = 1 } = lesson.edited ?? {};
    if (field.value !== lesson.text) field.value = lesson.text;
    field.setAttribute("aria-invalid", String(fault !== null));
    copy.replaceChildren(...withMarkedLine(lesson.text, fault?.line ?? line, fault ? "faulty" : ""));
  };
  const read = () => {
    lesson.type(field.value, field.value.slice(0, field.selectionStart).split("\n").length);
    draw();
  };
  field.oninput = read;
  field.onclick = read;
  field.onkeyup = ({ key }) => /^(Arrow|Page|Home|End)/.test(key) && read();
  const label = element("label", { className: "soft", htmlFor: field.id }, word("LessonText"));
  return { pane: element("div", {}, label, element("div", { id: "source" }, copy, field)), draw };
}
