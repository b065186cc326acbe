// The sheet that comes up over the page, for a menu or a short question.

import { byId, element, find } from "../dom.js";
import { state } from "../state.js";
import { word } from "../words.js";
import { button, fill } from "./controls.js";

/** @import { Button } from "./controls.js" */

function sheetElement() {
  return find("#sheet", HTMLDialogElement);
}

export function isSheetOpen() {
  return sheetElement().open;
}

export function closeSheet() {
  sheetElement().close();
}

/** @param {string} text */
export function alertInSheet(text) {
  byId("sheet-alert").textContent = text;
}

/**
 * @param {string} title
 * @param {Node[]} content
 * @param {Button[]} actions
 */
export function openSheet(title, content, actions = [button("Close", closeSheet)]) {
  const sheet = sheetElement();
  byId("sheet-title").textContent = title;
  byId("sheet-content").replaceChildren(...content);
  alertInSheet("");
  fill(byId("sheet-actions"), actions);
  const field = sheet.querySelector(".field")?.querySelector("input");
  // A stray tap outside must not lose what has been typed.
  sheet.onclick = ({ target }) => {
    if (target === sheet && !field) closeSheet();
  };
  if (!sheet.open) sheet.showModal();
  (field ?? sheet.querySelector("button"))?.focus({ preventScroll: true });
  sheet.scrollTop = 0;
}

/**
 * A column of buttons, each of which closes the sheet before it acts.
 * @param {Button[]} buttons
 */
export function menuOf(buttons) {
  const menu = element("div", { className: "menu" });
  fill(menu, buttons.map((entry) => ({
    ...entry,
    act: () => {
      closeSheet();
      entry.act();
    },
  })));
  return menu;
}

/**
 * @param {string} question A label's name.
 * @param {(player: number) => unknown} onPick
 */
export function askForPlayer(question, onPick) {
  const players = state.game?.players ?? [];
  const buttons = players.map(({ label, colour }, player) => ({ id: `player-${colour}`, text: label, classes: `player ${colour}`, act: () => onPick(player) }));
  openSheet(word(question), [menuOf(buttons)], [button("Cancel", closeSheet, { id: "close" })]);
}
