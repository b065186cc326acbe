// The large buttons of which the app's lists are made.

import { element } from "../../page/dom.js";
import { button, fill } from "../../page/parts/controls.js";
import { word } from "../../page/words.js";

/**
 * @param {string} id
 * @param {string} title
 * @param {string[]} details
 * @param {() => unknown} act
 */
export function tile(id, title, details, act) {
  const lines = details.map((detail) => element("span", { className: "soft" }, detail));
  return element("button", { id, type: "button", className: "box tile", onclick: act }, element("span", {}, title), ...lines);
}

/**
 * @param {string} id
 * @param {string} title A label's name, as `help` is.
 * @param {string} help
 * @param {() => unknown} act
 */
export function labelledTile(id, title, help, act) {
  return tile(id, word(title), [word(help)], act);
}

/** @param {(Node | string)[]} parts */
export function stack(...parts) {
  return element("div", { className: "stack" }, ...parts);
}

/**
 * @param {string} shown
 * @param {Record<string, () => unknown>} acts By their labels' names.
 */
export function tabs(shown, acts) {
  const row = element("div", { className: "offers" });
  fill(row, Object.entries(acts).map(([name, act]) => button(name, act, { isPressed: name === shown })));
  return row;
}
