// A maker's board: its holes, counted on a picture, and its colours.

import { element } from "../../page/dom.js";
import { folded, tick } from "../../page/modes/setup.js";
import { fill } from "../../page/parts/controls.js";
import { texts, word } from "../../page/words.js";
import { askQuickly } from "../engine.js";
import { stack } from "../screens/tiles.js";
import { saveSheetDraft, sheetDraft } from "./draft.js";

const HOLES_RANGE = [12, 24];
const GATE_TO_START_RANGE = [1, 3];
const COLOURS_RANGE = [2, 6];

/** @type {(value: number, range: number[]) => boolean} */
const isWithin = (value, [least, most]) => value >= least && value <= most;

export function hasEnoughColours() {
  return isWithin(sheetDraft.board.colours.length, COLOURS_RANGE);
}

/**
 * @param {string} svg
 * @param {string} alt
 */
export function svgImage(svg, alt) {
  return element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt });
}

/**
 * The engine answers in the order that it is asked, so the last answer is for the last change.
 * @param {HTMLElement} frame
 * @param {0 | 1} which The whole board, or one stretch of it.
 */
async function drawOwnBoard(frame, which) {
  saveSheetDraft();
  const answer = await askQuickly({ board: sheetDraft.board });
  if (answer.kind !== "board") return [];
  frame.replaceChildren(answer.pictures ? svgImage(answer.pictures[which], word("YourBoard")) : word("TwoToSix"));
  return answer.palette;
}

export function holesStep() {
  const { board } = sheetDraft;
  const frame = element("div", { id: "own-board" });
  const counters = [
    { id: /** @type {const} */ ("holes"), label: "HolesToStart", may: (/** @type {number} */ by) => isWithin(board.holes + by, HOLES_RANGE) },
    { id: /** @type {const} */ ("gate"), label: "HolesToGate", may: (/** @type {number} */ by) => isWithin(board.holes - board.gate - by, GATE_TO_START_RANGE) },
  ].map((counter) => ({ ...counter, count: element("output", { id: `${counter.id}-count` }), buttons: element("div") }));

  const redraw = () => {
    for (const { id, label, may, count, buttons } of counters) {
      count.textContent = String(board[id]);
      fill(buttons, [-1, 1].map((by) => ({
        id: `${id}-${by < 0 ? "fewer" : "more"}`,
        text: by < 0 ? "−" : "+",
        label: `${word(label)}: ${word(by < 0 ? "OneFewer" : "OneMore")}`,
        isDisabled: !may(by),
        act: () => {
          // The gate keeps its distance from the start.
          if (id === "holes") board.holes += by;
          board.gate += by;
          redraw();
        },
      })));
    }
    drawOwnBoard(frame, 1);
  };
  redraw();
  const rows = counters.map(({ label, count, buttons }) => element("div", { className: "counter" }, element("span", {}, word(label)), count, buttons));
  const round = tick(word("IsRound"), { id: "is-round", checked: board.is_round }, (isOn) => ((board.is_round = isOn), redraw()));
  const rules = texts.rules.map(({ id, text }) => tick(text, { value: id, checked: board.rules.includes(id) }, (isOn) => {
    board.rules = [...board.rules.filter((rule) => rule !== id), ...(isOn ? [id] : [])];
    saveSheetDraft();
  }));
  return stack(element("p", {}, word("CountHelp")), frame, ...rows, round, folded("house-rules", word("HouseRules"), rules));
}

export function coloursStep() {
  const { board } = sheetDraft;
  const frame = element("div", { id: "own-board" });
  const swatches = element("div", { className: "offers" });
  const redraw = async () => {
    const palette = await drawOwnBoard(frame, 0);
    fill(swatches, palette.map(({ id, text }) => {
      const place = board.colours.indexOf(id) + 1;
      const act = () => {
        board.colours = board.colours.includes(id) ? board.colours.filter((other) => other !== id) : [...board.colours, id];
        redraw();
      };
      return { id: `colour-${id}`, text, badge: place ? String(place) : undefined, isPressed: place > 0, classes: "player", act };
    }));
    palette.forEach((swatch, index) => /** @type {HTMLElement} */ (swatches.children[index]).style.setProperty("--marble", swatch.fill));
  };
  redraw();
  return stack(element("p", {}, word("ColoursHelp")), swatches, frame);
}
