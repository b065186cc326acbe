// Saves the board as an SVG file, in full: with every number, the players' cards and any key.

import { board } from "./board.js";
import { setAttributes, svgElement } from "./dom.js";
import { asDrawn } from "./legible.js";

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
 */
function addKey(copy) {
  const { x, y, width, height } = board.viewBox.baseVal;
  const key = svgElement("g", { class: "key", "font-size": KEY_TEXT_SIZE, "text-anchor": "start" });
  let bottom = y + height;
  for (const entry of document.querySelectorAll("#caption .key")) {
    const line = copy.querySelector(`.way.${entry.matches(".solid") ? "better" : "worse"} > :nth-child(3)`)?.cloneNode();
    if (line instanceof Element) {
      line.setAttribute("d", `M${x + KEY_MARGIN} ${bottom + KEY_ROW_HEIGHT - KEY_TEXT_SIZE / 3}h${KEY_SAMPLE_LENGTH}`);
      key.append(line);
    }
    for (const row of keyRows(entry.textContent ?? "")) {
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
 * @param {string} plates The markup of the players' names and cards.
 * @param {string} address That of the frame, such as `#turn-3`.
 */
export function saveBoard(plates, address) {
  const copy = /** @type {SVGSVGElement} */ (board.cloneNode(true));
  asDrawn(copy);
  copy.querySelector("#others")?.remove();
  copy.querySelector("#plates")?.insertAdjacentHTML("afterbegin", plates);
  addKey(copy);
  const file = new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
  const download = `${address.slice(1).replace(/\d+/, (count) => count.padStart(3, "0"))}.svg`;
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
