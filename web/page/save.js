// Saves the board as an SVG file, in full: with every number, the players' cards and any key.

import { boardElement, markup } from "./board/board.js";
import { asDrawn } from "./board/legible.js";
import { setAttributes, svgElement } from "./dom.js";
import { download } from "./share.js";
import { state } from "./state.js";

/** @import { Line, View } from "./messages.js" */

/** These are in the board's own units. */
const KEY_TEXT_SIZE = 22;
const KEY_ROW_HEIGHT = 34;
const KEY_SAMPLE_LENGTH = 60;
const KEY_MARGIN = 20;
const KEY_ROW_LENGTH = 80;

/**
 * @param {string} text
 * @returns {string[]}
 */
function keyRows(text) {
  return text.match(new RegExp(`\\S.{0,${KEY_ROW_LENGTH}}(?=\\s|$)|\\S+`, "g")) ?? [];
}

/**
 * Writes the caption's key under the board, each entry after a sample of its line.
 * @param {SVGSVGElement} copy
 * @param {Line[]} caption
 */
function addKey(copy, caption) {
  const { x, y, width, height } = boardElement().viewBox.baseVal;
  const key = svgElement("g", { class: "key", "font-size": KEY_TEXT_SIZE, "text-anchor": "start" });
  let bottom = y + height;
  for (const entry of caption.filter(({ style }) => style === "solid" || style === "dashed")) {
    const line = copy.querySelector(`.way.${entry.style === "solid" ? "better" : "worse"} > :nth-child(3)`)?.cloneNode();
    if (line instanceof Element) {
      line.setAttribute("d", `M${x + KEY_MARGIN} ${bottom + KEY_ROW_HEIGHT - KEY_TEXT_SIZE / 3}h${KEY_SAMPLE_LENGTH}`);
      key.append(line);
    }
    for (const row of keyRows(entry.text)) {
      bottom += KEY_ROW_HEIGHT;
      const text = svgElement("text", { x: x + 2 * KEY_MARGIN + KEY_SAMPLE_LENGTH, y: bottom });
      text.textContent = row;
      key.append(text);
    }
  }
  if (!key.hasChildNodes()) return;
  key.prepend(svgElement("rect", { x, y: y + height, width, height: bottom + KEY_MARGIN - y - height, fill: "#fff" }));
  copy.append(key);
  setAttributes(copy, { viewBox: [x, y, width, bottom + KEY_MARGIN - y].join(" ") });
}

/**
 * @param {View} view
 * @param {string} address That of its step, such as `turn-3`.
 */
export function saveBoard({ data, frame }, address) {
  const copy = /** @type {SVGSVGElement} */ (boardElement().cloneNode(true));
  const plates = frame.seats.map((seat) => markup(data, (state.settings.showsHands ? seat.open : seat.covered).plate));
  asDrawn(copy);
  copy.querySelector("#others")?.remove();
  copy.querySelector("#plates")?.insertAdjacentHTML("afterbegin", plates.join(""));
  addKey(copy, frame.caption);
  const name = `${address.replace(/\d+/, (count) => count.padStart(3, "0"))}.svg`;
  download(new File([new XMLSerializer().serializeToString(copy)], name, { type: "image/svg+xml" }));
}
