// "The board looks different": a marble and a hole are picked, on the board or from two lists.

import { find } from "../viewer/dom.js";
import { enable } from "./controls.js";
import { light, nearest } from "./targets.js";
import { draw, say } from "./telling.js";

/** @typedef {import("./link.js").State} State */

const SHIFT_REACH_PX = 24;

export const shifting = find("#shifting", HTMLElement);
const shiftFrom = find("#shift-from", HTMLSelectElement);
const shiftTo = find("#shift-to", HTMLSelectElement);

/**
 * Each list keeps its first entry, which says what it is for.
 * @param {HTMLSelectElement} list
 * @param {[number, string][]} entries
 */
function fillList(list, entries) {
  list.replaceChildren(list.options[0], ...entries.map(([index, text]) => new Option(text, String(index))));
  list.value = "";
}

/** @param {HTMLSelectElement} list */
function holesIn(list) {
  return [...list.options].slice(1).map((option) => Number(option.value));
}

/** @param {State} state */
function lightPicked({ holes }) {
  const picked = [shiftFrom, shiftTo].filter((list) => list.value);
  light(picked.map((list) => ({ hole: holes[Number(list.value)], isChosen: list === shiftFrom })), holes);
  enable(find("#shift", HTMLElement), picked.length === 2);
}

/** @param {State} state */
function listDestinations(state) {
  const owner = shiftFrom.value ? state.holes[Number(shiftFrom.value)].occupant : undefined;
  const open = [...state.holes.entries()].filter(([, hole]) => owner !== undefined && (hole.owner ?? owner) === owner);
  fillList(shiftTo, open.map(([index, hole]) => [index, hole.name]));
  lightPicked(state);
}

/** @param {State} state */
export function offerShift(state) {
  draw(state.data, 1);
  say([["prompt", String(shifting.dataset.help)]]);
  const entries = [...state.holes.entries()];
  const standing = state.players.flatMap((player, seat) =>
    entries.filter(([, hole]) => hole.occupant === seat).map(([index, hole]) => ({ index, text: `${player.label}: ${hole.name}` })),
  );
  fillList(shiftFrom, standing.map(({ index, text }) => [index, text]));
  listDestinations(state);
  shiftFrom.onchange = () => listDestinations(state);
  shiftTo.onchange = () => lightPicked(state);
}

/**
 * A tap picks the marble, and then the hole. One on the picked marble lets it go.
 * @param {State} state
 * @param {MouseEvent} event
 */
export function tapToShift(state, event) {
  const list = shiftFrom.value ? shiftTo : shiftFrom;
  const open = holesIn(list);
  const [hit] = nearest(event, open.map((index) => state.holes[index].points), SHIFT_REACH_PX);
  if (hit === undefined) return;
  list.value = String(open[hit]);
  if (shiftTo.value === shiftFrom.value) shiftFrom.value = "";
  if (list === shiftFrom || !shiftFrom.value) listDestinations(state);
  else lightPicked(state);
}

export function pickedShift() {
  return { from: Number(shiftFrom.value), to: Number(shiftTo.value) };
}
