// Sends files: through the share sheet where there is one, and otherwise as a download.

import { element } from "./dom.js";
import { button, fill } from "./parts/controls.js";
import { alertInSheet, menuOf, openSheet } from "./parts/sheet.js";
import { send } from "./requests.js";
import { state } from "./state.js";
import { word } from "./words.js";

/** @import { GameDocument } from "./messages.js" */

const CARD_WIDTH_PX = 1080;
const LONGEST_NAME = 60;
const SHARED_FILES = [
  { label: "ShareCard", extension: "png", type: "image/png" },
  { label: "ShareReplay", extension: "html", type: "text/html" },
  // Of a type that it knows, a browser would add the ending to the name.
  { label: "ShareLog", extension: "tok", type: "application/octet-stream" },
];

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

/** @param {File} file A browser opens its share sheet only straight after a tap, so a file that took a while asks for one more. */
export function offerFile(file) {
  const offer = button(navigator.canShare?.({ files: [file] }) ? "Share" : "SaveAsFile", () => shareFile(file), { id: "share-file", classes: "main" });
  openSheet(word("Ready"), [element("p", { className: "soft" }, file.name), menuOf([offer])]);
}

/**
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
export async function asPng(svg) {
  const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = element("canvas", { width: CARD_WIDTH_PX, height: Math.round((CARD_WIDTH_PX * image.height) / image.width) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No PNG")))));
}

/** @param {string} title */
export function fileStem(title) {
  return (title.match(/[\p{L}\p{N}]+/gu) ?? []).join("-").slice(0, LONGEST_NAME) || "tok";
}

/**
 * A browser opens its share sheet only straight after a tap, so the files are made first. The picture does not wait for the
 * replay, whose analysis takes a while.
 * @param {GameDocument} game
 */
export async function offerToShare({ title, card }) {
  const menu = element("div", { className: "menu" });
  const waiting = element("p", { className: "soft" }, word("Wait"));
  /** @type {Record<string, Blob | string | null>} */
  const contents = { ...(card && { png: null }), html: null, ...(state.host?.canChange && { tok: null }) };
  const offer = () => fill(menu, SHARED_FILES.filter(({ extension }) => extension in contents).map(({ label, extension, type }) => {
    const content = contents[extension];
    return button(label, () => content && shareFile(new File([content], `${fileStem(title)}.${extension}`, { type })), { isDisabled: !content });
  }));
  offer();
  openSheet(word("Share"), [menuOf(state.host?.waysToSend?.() ?? []), menu, waiting]);
  const asked = send("files");
  if (card) contents.png = await asPng(card).catch(() => null);
  offer();
  const answer = await asked;
  if (answer.kind === "files") Object.assign(contents, { html: answer.replay }, answer.log && { tok: answer.log });
  offer();
  waiting.remove();
  if (menu.isConnected && Object.values(contents).includes(null)) alertInSheet(word("NotShared"));
}
