// Opens a file, a pasted text or a link, and walks through what is in doubt. It changes no saved game.

import { onlyView } from "../../page/board/board.js";
import { element } from "../../page/dom.js";
import { button } from "../../page/parts/controls.js";
import { enter, state } from "../../page/state.js";
import { word } from "../../page/words.js";
import { askQuickly, work } from "../engine.js";
import { readGame } from "../host.js";
import { app, beginVisit, giveUp, showScreen } from "../navigation.js";
import { showTrouble, toast } from "../notices.js";
import { LINK_PREFIX } from "../sending.js";
import { addGames } from "../store.js";
import { gameTile } from "./games.js";
import { askWhoIsWho } from "./people.js";
import { stack } from "./tiles.js";

/** @import { Doubt, EngineAnswer, Kept, Person } from "../messages.js" */

/** @typedef {{ bytes: Uint8Array, people: Person[], leave: () => void }} Opening */

const MOST_TEXT_BYTES = 16 << 20;
const MOST_ZIP_BYTES = 64 << 20;
const ZIP_SIGNATURE = "PK\x03\x04";

/**
 * @param {Opening} opening
 * @param {Doubt} doubt
 * @param {boolean} canGoBack
 * @param {number | null} picked
 */
function showDoubt(opening, doubt, canGoBack, picked = null) {
  /** @param {number | null} choice */
  const reply = (choice) => goOnOpening(opening, { reply: { choice } });
  const view = onlyView(doubt.choices[picked ?? -1]?.view ?? doubt.view);
  const choices = doubt.choices.map(({ text, view }, index) => ({
    id: `choice-${index}`,
    text,
    classes: view ? "whole" : "",
    isPressed: view ? index === picked : undefined,
    act: () => (view ? showDoubt(opening, doubt, canGoBack, index) : reply(index)),
  }));
  const confirm = doubt.choices[0]?.view ? [button("ThatOne", () => reply(picked), { classes: "main", isDisabled: picked === null })] : [];
  const actions = [button("DoNotKnow", () => reply(null)), ...confirm];
  state.game = doubt.document;
  const back = canGoBack ? () => goOnOpening(opening, "back") : undefined;
  enter({ name: "own", title: doubt.document.title, back, screen: () => ({ view, step: null, lines: view.frame.caption, choices, actions }) });
}

/**
 * A game alone is here only if its cards are still secret, so it can be saved and not looked at.
 * @param {Kept[]} games
 * @param {() => void} leave
 */
function showFound(games, leave) {
  const isAlone = games.length === 1;
  const title = word(isAlone ? "Open" : "SeveralGames");
  const comeBack = () => showFound(games, leave);
  const keepAll = async () => {
    const visit = showScreen(leave, { title, page: () => ({ content: stack(word("Working")), actions: [] }) });
    const added = await addGames(games);
    if (app.visit === visit) await leave();
    toast(`${word("Added")} ${added}${added < games.length ? ` · ${word("AlreadyHere")} ${games.length - added}` : ""}`);
  };
  const content = stack(...games.map((game, index) => gameTile(`game-${index}`, game, isAlone ? keepAll : () => openContent(new Blob([game.log]), comeBack))));
  const actions = [button(isAlone ? "KeepIt" : "KeepAll", keepAll, { classes: "main" })];
  showScreen(leave, { title, page: () => ({ content, actions }) });
}

/**
 * @param {Kept} game
 * @param {string[]} changes
 * @param {() => void} leave
 */
function showOpened(game, changes, leave) {
  const { hash } = app.visit;
  const read = () => (game.summary.is_secret ? showFound([game], leave) : readGame(game, leave, { hash }));
  if (changes.length === 0) return read();
  const list = element("ul", { className: "box changes" }, ...changes.map((change) => element("li", {}, change)));
  const content = stack(element("p", {}, word("Mended")), list);
  return enter({ name: "own", title: word("Open"), page: () => ({ content, actions: [button("Replay", read, { classes: "main" })] }) });
}

/**
 * @param {Opening} opening
 * @param {EngineAnswer} answer
 */
function showOpening(opening, answer) {
  const { leave } = opening;
  if (answer.kind === "games") showFound(answer.games, leave);
  if (answer.kind === "doubt") showDoubt(opening, answer.doubt, answer.can_go_back);
  if (answer.kind === "opened") showOpened(answer.game, answer.changes, leave);
  if (answer.kind === "people") {
    const known = answer.players.length > 0 ? opening.people : [];
    askWhoIsWho(answer.people, answer.players, (people) => beginOpening({ ...opening, people: [...known, ...people] }));
  }
}

/**
 * An answer is for the question that is shown, so a second tap while the engine works is passed over.
 * @param {Opening} opening
 * @param {unknown} request
 */
async function goOnOpening(opening, request) {
  if (state.pending > 0) return;
  const { visit } = app;
  state.pending += 1;
  const answer = await work(request);
  state.pending -= 1;
  if (app.visit !== visit) return;
  // The worker that has ended had the earlier answers.
  if (answer.kind === "stopped" || answer.kind === "error") giveUp(answer);
  else showOpening(opening, answer);
}

/** @param {Opening} opening */
async function beginOpening(opening) {
  const { visit } = app;
  const answer = await work({ open: { people: opening.people } }, opening);
  if (app.visit !== visit || answer.kind === "error" || answer.kind === "stopped") return;
  showTrouble("");
  toast(null);
  visit.leave = opening.leave;
  showOpening(opening, answer);
}

/**
 * @param {string} text It has a link, and perhaps words or a full stop after that.
 * @param {() => void} leave
 */
export async function openLink(text, leave) {
  const [fragment] = text.split(LINK_PREFIX)[1].split(/[^\w-]/);
  const visit = beginVisit({ kind: "none", id: null, game: null, leave, hash: LINK_PREFIX + fragment });
  const answer = await askQuickly({ unpack: { fragment } });
  if (app.visit !== visit) return;
  if (answer.kind === "opened") showOpened(answer.game, [], leave);
  else giveUp(answer);
}

/**
 * @param {Blob} content
 * @param {() => void} leave
 */
export async function openContent(content, leave) {
  const isZip = (await content.slice(0, ZIP_SIGNATURE.length).text()) === ZIP_SIGNATURE;
  if (content.size > (isZip ? MOST_ZIP_BYTES : MOST_TEXT_BYTES)) return showTrouble(word("FileTooLarge"));
  // On an iPhone a link opens in Safari, so it can also be pasted into the installed app.
  const opening = await content.slice(0, 1 << 16).text();
  if (opening.includes(LINK_PREFIX) && opening.trim().split("\n").length <= 2) return openLink(opening, leave);
  return beginOpening({ bytes: new Uint8Array(await content.arrayBuffer()), people: [], leave });
}

/**
 * @param {(file: File) => unknown} take
 * @param {string} accept It is best left empty for a `.tok`, which a phone does not know and would grey out.
 */
export function chooseFile(take, accept = "") {
  const picker = element("input", { id: "picker", type: "file", hidden: true, accept });
  picker.onchange = () => picker.files?.[0] && take(picker.files[0]);
  document.getElementById("picker")?.remove();
  document.body.append(picker);
  picker.click();
}

/** @param {() => void} leave */
export function pickFile(leave) {
  chooseFile((file) => openContent(file, leave));
}

/**
 * @param {() => void} leave
 * @param {string} text It can be changed here, and opened as another game.
 */
export function showOpen(leave, text = "") {
  const field = element("textarea", { id: "pasted", value: text, rows: text ? 18 : 8, spellcheck: false, autocapitalize: "off" });
  const comeBack = () => showOpen(leave, field.value);
  const content = stack(
    element("button", { id: "pick-file", type: "button", onclick: () => pickFile(comeBack) }, word("PickFile")),
    element("p", { className: "soft" }, word("OpenKinds")),
    element("label", { className: "field" }, word("OrPaste"), field),
  );
  const actions = [button("Open", () => openContent(new Blob([field.value]), comeBack), { id: "open-text", classes: "main" })];
  showScreen(leave, { title: word("Open"), page: () => ({ content, actions }) });
}
