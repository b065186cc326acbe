// Sends files: through the share sheet where there is one, and otherwise as a download.

import { element } from "./dom.js";
import { button, fill } from "./parts/controls.js";
import { alertInSheet, openSheet } from "./parts/sheet.js";
import { send } from "./requests.js";
import { word } from "./words.js";

/** @import { GameDocument } from "./messages.js" */

const CARD_WIDTH_PX = 1080;
const LONGEST_NAME = 60;

/** @param {File} file */
export function download(file) {
  const link = element("a", { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {File} file */
export async function shareFile(file) {
  const files = [file];
  if (!navigator.canShare?.({ files })) return download(file);
  // Somebody who closes the share sheet wants nothing, and any other refusal leaves the download.
  return navigator.share?.({ files }).catch((error) => error.name === "AbortError" || download(file));
}

/**
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
async function asPng(svg) {
  const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = element("canvas", { width: CARD_WIDTH_PX, height: Math.round((CARD_WIDTH_PX * image.height) / image.width) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No PNG")))));
}

/** @param {string} title */
function fileStem(title) {
  return (title.match(/[\p{L}\p{N}]+/gu) ?? []).join("-").slice(0, LONGEST_NAME) || "tok";
}

/**
 * A browser opens its share sheet only straight after a tap, so the files are made first.
 * @param {GameDocument} game
 */
export async function offerToShare({ title, card }) {
  const menu = element("div", { className: "menu" }, element("p", { className: "soft" }, word("Wait")));
  openSheet(word("Share"), [menu]);
  const [picture, answer] = await Promise.all([card && asPng(card).catch(() => null), send("files")]);
  const { replay, log } = answer.kind === "files" ? answer : { replay: null, log: null };
  const offers = [
    { label: "ShareCard", content: picture, extension: "png", type: "image/png" },
    { label: "ShareReplay", content: replay, extension: "html", type: "text/html" },
    // Of a type that it knows, a browser would add the ending to the name.
    { label: "ShareLog", content: log, extension: "tok", type: "application/octet-stream" },
  ];
  fill(menu, offers.flatMap(({ label, content, extension, type }) => {
    return content ? button(label, () => shareFile(new File([content], `${fileStem(title)}.${extension}`, { type }))) : [];
  }));
  if (!replay || (card && !picture)) alertInSheet(word("NotShared"));
}
