// The strip of turns under the board: a card for each, in its player's colour, and a mark at each deal.

import { byId, element } from "../dom.js";
import { word } from "../words.js";

/** @import { GameDocument, Table } from "../messages.js" */

/** @typedef {{ step: number | null, text: string, classes: string, label: string, deal: string | null, grade: string }} Chip */

/** With more characters than this, a dealer's name would take more lines than the strip has. */
const LONGEST_NARROW_DEAL = 14;

/** @type {{ game: GameDocument | null, keys: string[] }} */
const stripShown = { game: null, keys: [] };

/**
 * @param {GameDocument} game
 * @param {Table | null} table
 * @returns {Chip[]}
 */
function chipsOf({ steps, players, last_turn }, table) {
  /** @type {Chip[]} */
  const chips = steps.slice(0, last_turn + 1).flatMap(({ turn }, step) => {
    if (!turn) return [];
    const { colour, label } = players[turn.player];
    return { step, text: turn.card, classes: [colour, ...turn.marks].join(" "), label: `${turn.number}. ${label}: ${turn.card}`, deal: turn.deal, grade: turn.grade };
  });
  if (steps[last_turn + 1]?.address === "error") chips.push({ step: last_turn + 1, text: "!", classes: "broken", label: word("SeeError"), deal: null, grade: "" });
  if (table && table.to_move !== null) {
    chips.push({ step: null, text: "", classes: `${players[table.to_move].colour} coming`, label: table.prompt, deal: table.deal, grade: "" });
  }
  return chips;
}

/** @param {Chip} chip */
function chipElement({ step, text, classes, label, deal, grade }) {
  const made = element("button", { type: "button", className: `chip ${classes}`, tabIndex: -1 }, text);
  made.setAttribute("aria-label", label);
  made.dataset.step = String(step ?? "");
  if (grade) made.append(element("mark", {}, grade));
  return element("span", {}, ...(deal ? [element("small", { className: deal.length > LONGEST_NARROW_DEAL ? "long" : "" }, deal)] : []), made);
}

/**
 * A turn adds one chip, so those that are the same as before stay.
 * @param {GameDocument} game
 * @param {Table | null} table
 */
function fillStrip(game, table) {
  const strip = byId("strip");
  const chips = chipsOf(game, table);
  const keys = chips.map((chip) => JSON.stringify(chip));
  const firstOther = keys.findIndex((key, index) => key !== stripShown.keys[index]);
  const kept = firstOther < 0 ? keys.length : firstOther;
  [...strip.children].slice(kept).forEach((old) => old.remove());
  chips.slice(kept).forEach((chip) => strip.append(chipElement(chip)));
  Object.assign(stripShown, { game, keys });
}

/**
 * @param {GameDocument} game
 * @param {Table | null} table
 * @param {number | null} step
 */
export function drawStrip(game, table, step) {
  const strip = byId("strip");
  if (game !== stripShown.game) fillStrip(game, table);
  const current = strip.querySelector(`[data-step="${step ?? ""}"]`);
  for (const old of strip.querySelectorAll("[tabindex='0']")) {
    old.removeAttribute("aria-current");
    old.setAttribute("tabindex", "-1");
  }
  current?.setAttribute("aria-current", "step");
  const shown = current ?? (step === 0 ? strip.firstElementChild : strip.lastElementChild)?.lastElementChild;
  if (!(shown instanceof HTMLElement)) return;
  shown.tabIndex = 0;
  const left = shown.offsetLeft - strip.scrollLeft;
  const isAtEdge = left < shown.offsetWidth || left + 2 * shown.offsetWidth > strip.clientWidth;
  if (isAtEdge) strip.scrollLeft = shown.offsetLeft - strip.clientWidth / 2;
}

/** @param {(step: number | null) => void} onTap */
export function listenToStrip(onTap) {
  byId("strip").addEventListener("click", ({ target }) => {
    const step = target instanceof Element ? target.closest("button")?.dataset.step : undefined;
    if (step !== undefined) onTap(step === "" ? null : Number(step));
  });
}
