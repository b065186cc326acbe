// The buttons under the board.

import { find } from "../viewer/dom.js";

/** A second tap so soon and so near is part of the first. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 30;

/** @type {MouseEvent | null} */
let lastClick = null;
let lastClickChangedGame = false;

/** From now on, a repeat of the last tap is ignored: it would play for the next player too. */
export function guardAgainstRepeat() {
  lastClickChangedGame = true;
}

/** @param {MouseEvent} click */
function isRepeat(click) {
  if (!lastClick || !lastClickChangedGame) return false;
  const gap = Math.hypot(click.clientX - lastClick.clientX, click.clientY - lastClick.clientY);
  return click.timeStamp - lastClick.timeStamp < DOUBLE_TAP_MS && gap < DOUBLE_TAP_PX;
}

/** @param {MouseEvent} click */
function filterClick(click) {
  const isOff = click.target instanceof Element && click.target.closest('[aria-disabled="true"]');
  if (isOff || isRepeat(click)) {
    click.stopPropagation();
    click.preventDefault();
    return;
  }
  lastClick = click;
  lastClickChangedGame = false;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} name
 * @param {string} classes
 * @param {(string | Node)[]} children
 */
export function element(name, classes, ...children) {
  const made = document.createElement(name);
  made.className = classes;
  made.append(...children);
  return made;
}

/**
 * @param {string} classes
 * @param {(string | Node)[]} children
 * @param {() => void} act
 */
export function button(classes, children, act) {
  const made = element("button", classes, ...children);
  made.addEventListener("click", act);
  return made;
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {Element} control
 * @param {boolean} isOn
 */
export function enable(control, isOn) {
  control.setAttribute("aria-disabled", String(!isOn));
}

/**
 * Replaces both rows. If that takes the keyboard's focus away, it goes to the likeliest button.
 * @param {HTMLElement[]} cards
 * @param {HTMLElement[]} choices
 */
export function fillPad(cards, choices) {
  find("#cards", HTMLElement).replaceChildren(...cards);
  find("#choices", HTMLElement).replaceChildren(...choices);
  const usesKeyboard = lastClick?.detail === 0;
  if (usesKeyboard && (document.activeElement === document.body || !document.activeElement?.checkVisibility())) {
    (choices[0] ?? cards.find((card) => !card.matches(".idle")) ?? cards[0])?.focus({ preventScroll: true });
  }
}

addEventListener("click", filterClick, { capture: true });
addEventListener("keydown", (key) => key.repeat && key.key === "Enter" && key.preventDefault());
