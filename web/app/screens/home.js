// The first screen. It needs no engine.

import { element } from "../../page/dom.js";
import { button } from "../../page/parts/controls.js";
import { texts, word } from "../../page/words.js";
import { beginTable, goOnWith } from "../host.js";
import { hasUpdate, isInstalled, offerToInstall, takeUpdate } from "../install.js";
import { app, showScreen } from "../navigation.js";
import { allGames, hasUnsavedGames } from "../store.js";
import { showGames } from "./games.js";
import { showLearn } from "./learn.js";
import { pickFile, showOpen } from "./opening.js";
import { labelledTile, stack, tile } from "./tiles.js";
import { showWorkshop } from "./workshop.js";

/** @import { Setup } from "../../page/messages.js" */

export const home = {
  /** @type {Setup | null} */
  setup: null,
  cover: "",
  switchLanguage: () => {},
};

/** @param {boolean} isRecording */
function beginNewGame(isRecording) {
  if (home.setup) beginTable({ ...home.setup, is_recording: isRecording }, showHome);
}

export function showLearning() {
  showLearn(showHome, () => beginNewGame(false));
}

async function goOnTile() {
  const unfinished = (await allGames()).filter(({ summary }) => summary.is_playable && !summary.is_over);
  const [latest] = unfinished.sort((one, other) => other.changed - one.changed);
  if (!latest) return [];
  const { title, status } = latest.summary.said[texts.lang];
  return [tile("go-on-last", `${word("GoOn")}: ${title}`, [status], () => goOnWith(latest.id, showHome))];
}

export async function showHome() {
  const name = element("div", {}, element("strong", {}, "TOK"), element("p", {}, word("Tagline")));
  const picture = element("div", { innerHTML: home.cover });
  picture.setAttribute("aria-hidden", "true");
  const cover = element("div", { id: "cover" }, name, picture);
  const content = stack(
    cover,
    labelledTile("learn", "Learn", "LearnHelp", showLearning),
    labelledTile("play-new", "PlayNew", "PlayHelp", () => beginNewGame(false)),
    labelledTile("record-new", "RecordNew", "RecordHelp", () => beginNewGame(true)),
    labelledTile("my-games", "MyGames", "MyGamesHelp", () => showGames(showHome, pickFile)),
    labelledTile("open", "Open", "OpenHelp", () => showOpen(showHome)),
    labelledTile("workshop", "Workshop", "WorkshopHelp", () => showWorkshop(showHome)),
  );
  const actions = () => [
    ...(hasUpdate() && !hasUnsavedGames() ? [button("Update", takeUpdate, { classes: "main whole" })] : []),
    button("OtherLanguage", home.switchLanguage, { classes: "bare" }),
    ...(isInstalled() ? [] : [button("Install", offerToInstall, { classes: "bare" })]),
  ];
  const visit = showScreen(null, { title: "TOK", page: () => ({ content, actions: actions() }) });
  const latest = await goOnTile();
  if (app.visit === visit) cover.after(...latest);
}
