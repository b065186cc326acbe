// Rows of buttons. A button keeps its element from one drawing to the next, so that no tap or focus is lost between them.

import { element, svgElement } from "../dom.js";
import { word } from "../words.js";

/**
 * @typedef {object} Button
 * @property {string} id
 * @property {() => unknown} act
 * @property {string} [text]
 * @property {string} [badge] It ties the button to a place on the board, and can be typed.
 * @property {keyof typeof ICONS} [icon]
 * @property {string} [label] For those who cannot see it.
 * @property {string} [classes]
 * @property {boolean} [isDisabled]
 * @property {boolean} [isPressed]
 */

const ICONS = {
  first: "M5 5h3v14H5zM19 5v14L9 12z",
  previous: "M15 4l2 2-6 6 6 6-2 2-8-8z",
  play: "M7 4v16l13-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  next: "M9 4L7 6l6 6-6 6 2 2 8-8z",
  last: "M16 5h3v14h-3zM5 5v14l10-7z",
  undo: "M9 4v4h5a7 7 0 0 1 0 14H8v-3h6a4 4 0 0 0 0-8H9v4L2 9.5z",
  redo: "M15 4v4h-5a7 7 0 0 0 0 14h6v-3h-6a4 4 0 0 1 0-8h5v4l7-5.5z",
};

/**
 * A button whose id is its label's name, such as `other-card` for `OtherCard`.
 * @param {string} name
 * @param {() => unknown} act
 * @param {Partial<Button>} [more]
 * @returns {Button}
 */
export function button(name, act, more) {
  const id = name.replace(/\B[A-Z]/g, "-$&").toLowerCase();
  return { id, text: word(name), act, ...more };
}

/** @param {Button} wanted */
function contentOf({ text, badge, icon }) {
  const picture = svgElement("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" });
  if (icon) picture.append(svgElement("path", { d: ICONS[icon] }));
  return [...(icon ? [picture] : []), ...(badge ? [element("b", {}, badge), " "] : []), ...(text ? [element("span", {}, text)] : [])];
}

/**
 * @param {HTMLElement} made
 * @param {Button} wanted
 */
function dress(made, wanted) {
  const { act, text, badge, icon, label, classes = "", isDisabled = false, isPressed } = wanted;
  const look = JSON.stringify([text, badge, icon]);
  if (made.dataset.look !== look) made.replaceChildren(...contentOf(wanted));
  made.dataset.look = look;
  made.className = classes;
  made.onclick = () => isDisabled || act();
  for (const [name, value] of Object.entries({ "aria-label": label, title: label, "aria-pressed": isPressed, "aria-disabled": isDisabled })) {
    if (value === undefined) made.removeAttribute(name);
    else made.setAttribute(name, String(value));
  }
}

/**
 * @param {HTMLElement} row
 * @param {Button[]} buttons
 */
export function fill(row, buttons) {
  for (const old of [...row.children]) {
    if (!buttons.some(({ id }) => id === old.id)) old.remove();
  }
  buttons.forEach((wanted, index) => {
    const kept = [...row.children].find(({ id }) => id === wanted.id);
    const made = kept instanceof HTMLElement ? kept : element("button", { id: wanted.id, type: "button" });
    dress(made, wanted);
    if (row.children[index] !== made) row.insertBefore(made, row.children[index] ?? null);
  });
}
