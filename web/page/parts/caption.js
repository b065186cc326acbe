// What is said under the board.

import { byId, element } from "../dom.js";
import { word } from "../words.js";

/** @import { Line } from "../messages.js" */

/** @param {Line} line */
function lineElement({ style, text, address, act }) {
  if (style === "detail") return element("details", {}, element("summary", {}, word("Details")), text);
  if (address) return element("a", { className: style, href: `#${address}` }, text);
  if (act) return element("button", { className: style, type: "button", onclick: act }, text);
  return element("p", { className: style }, text);
}

/**
 * @param {Line[]} lines
 * @param {string} colour That of the dot before the prompt, or none.
 */
export function say(lines, colour) {
  const caption = byId("caption");
  const said = JSON.stringify(lines);
  caption.className = colour;
  if (caption.dataset.said === said && lines.every(({ act }) => !act)) return;
  caption.dataset.said = said;
  caption.replaceChildren(...lines.map(lineElement));
}
