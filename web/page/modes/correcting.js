// Puts marbles where the real board has them: by dragging, by two taps, or from two lists.

import { onlyView } from "../board/board.js";
import { destinations } from "../board/dragging.js";
import { find } from "../dom.js";
import { correctAt, saveEdits } from "../drafts.js";
import { button } from "../parts/controls.js";
import { toTable } from "../places.js";
import { enter, state } from "../state.js";
import { word } from "../words.js";

/** @import { Table } from "../messages.js" */
/** @import { CorrectMode, Screen } from "../state.js" */

/**
 * At the end of the game each is saved at once. Earlier on they wait for Done, since later turns depend on them all.
 * @param {CorrectMode} mode
 * @param {number} from
 * @param {number} to
 */
async function shiftMarble({ draft }, from, to) {
  const edits = [...draft.edits, { shift: { at: draft.at, from, to } }];
  if (draft.at !== null) return correctAt({ ...draft, edits });
  const isSaved = await saveEdits(edits);
  const { table } = state;
  if (isSaved && table?.pad) enter({ name: "correct", pad: table.pad, draft, from: null, to: null });
}

/**
 * @param {string} id
 * @param {string} title
 * @param {[number, string][]} entries
 * @param {number | null} picked
 * @param {(hole: number | null) => void} onPick
 */
function fillList(id, title, entries, picked, onPick) {
  const list = find(`#${id}`, HTMLSelectElement);
  list.replaceChildren(new Option(`${title}…`, ""), ...entries.map(([hole, text]) => new Option(text, String(hole))));
  list.value = String(picked ?? "");
  list.onchange = () => onPick(list.value ? Number(list.value) : null);
}

/**
 * @param {Table} table
 * @param {CorrectMode} mode
 * @returns {Screen}
 */
export function correctScreen({ document: { players } }, mode) {
  const { pad: { holes, view }, draft, from, to } = mode;
  const standing = players.flatMap((_, player) => [...holes.keys()].filter((hole) => holes[hole].occupant === player));
  const open = from === null ? standing : destinations(holes, from);
  /** @param {number} hole */
  const marbleName = (hole) => `${players[Number(holes[hole].occupant)].label}: ${holes[hole].name}`;
  fillList("shift-from", word("Marble"), standing.map((hole) => [hole, marbleName(hole)]), from, (hole) => enter({ ...mode, from: hole, to: null }));
  fillList("shift-to", word("Hole"), from === null ? [] : open.map((hole) => [hole, holes[hole].name]), to, (hole) => enter({ ...mode, to: hole }));
  /** @param {number} hole */
  const tapHole = (hole) => {
    if (from === null || hole === from) enter({ ...mode, from: hole === from ? null : hole, to: null });
    else shiftMarble(mode, from, hole);
  };
  const isPicked = from !== null && to !== null;
  const finish = draft.at === null ? toTable : () => saveEdits(draft.edits);
  return {
    view: onlyView(view),
    step: draft.step,
    lines: [{ style: "prompt", text: word("ShiftHelp") }],
    aim: {
      holes,
      targets: open.map((hole) => ({ hole })),
      chosen: [from, to].flatMap((hole) => (hole === null ? [] : { hole })),
      onTarget: ([hit]) => tapHole(open[hit]),
      onDrag: (one, other) => shiftMarble(mode, one, other),
    },
    actions: isPicked
      ? [button("Cancel", () => enter({ ...mode, from: null, to: null }), { classes: "bare" }), button("Shift", () => shiftMarble(mode, from, to), { classes: "main" })]
      : [...(draft.at === null ? [] : [button("Cancel", toTable, { classes: "bare" })]), button("Done", finish, { classes: "main" })],
  };
}
