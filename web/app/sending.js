// Sends a game as a link, a picture or a clip, and makes the other files that need the renderers.

import { element } from "../page/dom.js";
import { button, fill } from "../page/parts/controls.js";
import { alertInSheet, openSheet } from "../page/parts/sheet.js";
import { fileStem, offerFile, shareFile } from "../page/share.js";
import { state } from "../page/state.js";
import { texts, word } from "../page/words.js";
import { askQuickly, work } from "./engine.js";
import { showTrouble } from "./notices.js";
import { allGames } from "./store.js";

/** @import { Button } from "../page/parts/controls.js" */
/** @import { Kept } from "./messages.js" */

export const LINK_PREFIX = "#g1=";
const FILE_TYPES = { png: "image/png", gif: "image/gif", pdf: "application/pdf", zip: "application/zip" };

/**
 * @param {unknown} request
 * @param {string} stem
 * @param {keyof typeof FILE_TYPES} extension
 */
export async function makeFile(request, stem, extension) {
  const answer = await work(request, { build: "full" });
  if (answer.kind === "file") offerFile(new File([answer.bytes], `${stem}.${extension}`, { type: FILE_TYPES[extension] }));
}

/** @param {Kept} game */
async function offerLink({ log, summary }) {
  const answer = await askQuickly({ pack: { log } });
  if (answer.kind === "error") showTrouble(answer.text);
  if (answer.kind !== "text") return;
  const url = location.origin + location.pathname + LINK_PREFIX + answer.text;
  const field = element("input", { id: "link", type: "text", value: url, readOnly: true });
  field.onfocus = () => field.select();
  const copy = async () => {
    field.focus();
    // Without a secure address there is no clipboard, and the link is left selected.
    await navigator.clipboard?.writeText(url).then(() => alertInSheet(word("Copied")), () => {});
  };
  const send = () => navigator.share?.({ title: summary.said[texts.lang].title, url }).catch(() => {});
  const menu = element("div", { className: "menu" });
  fill(menu, [...("share" in navigator ? [button("Send", send, { classes: "main" })] : []), button("Copy", copy)]);
  field.setAttribute("aria-label", word("SendLink"));
  openSheet(word("SendLink"), [field, menu]);
}

/**
 * The picture and the clip are of the turn that is shown, or else of the last.
 * @param {Kept} game
 * @returns {Button[]}
 */
export function waysToSend(game) {
  const { log, summary } = game;
  const { mode } = state;
  const turn = Math.min(mode.name === "view" ? (state.game?.steps[mode.step].main ?? 0) : Infinity, summary.turns);
  const stem = `${fileStem(summary.said[texts.lang].title)}-${turn}`;
  return [
    button("SendLink", () => offerLink(game)),
    button("SendPicture", () => makeFile({ export: { picture: { log, turn } } }, stem, "png")),
    ...(turn > 0 && summary.is_playable ? [button("SendClip", () => makeFile({ export: { clip: { log, turn } } }, stem, "gif"))] : []),
  ];
}

/** Each log begins with its `game` line, so together they are one log. It needs no engine, and so works when that does not. */
export async function backUp() {
  const logs = (await allGames()).reverse().map(({ log }) => log);
  shareFile(new File([logs.join("\n")], `tok-${today()}.tok`, { type: "application/octet-stream" }));
}

/** Such as `2027-03-14`. */
export function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
}
