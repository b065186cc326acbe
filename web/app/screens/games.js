// My games: the list by date, and what can be done with each.

import { element } from "../../page/dom.js";
import { askForTexts } from "../../page/menu.js";
import { button } from "../../page/parts/controls.js";
import { menuOf, openSheet } from "../../page/parts/sheet.js";
import { offerToShare } from "../../page/share.js";
import { texts, word } from "../../page/words.js";
import { askQuickly } from "../engine.js";
import { goOnWith, readGame } from "../host.js";
import { isInstalled } from "../install.js";
import { app, showScreen } from "../navigation.js";
import { toast } from "../notices.js";
import { backUp } from "../sending.js";
import { allGames, deleteGame, loadGame, saveGame } from "../store.js";
import { showLeague } from "./league.js";
import { stack, tabs, tile } from "./tiles.js";

/** @import { Kept, Saved } from "../messages.js" */

const LONGEST_TITLE = 60;

/**
 * @param {string} id
 * @param {Kept} game
 * @param {() => unknown} act
 */
export function gameTile(id, { summary }, act) {
  const { title, players, status } = summary.said[texts.lang];
  return tile(id, title, [players, status], act);
}

/** @param {Saved} game Its day is the log's own if that is a plain date, and otherwise the one on which it was saved. */
function dayOf({ summary, created }) {
  const written = new Date(/^\d{4}-\d\d-\d\d$/.test(summary.date ?? "") ? `${summary.date}T12:00` : NaN);
  return new Date((isNaN(written.getTime()) ? new Date(created) : written).setHours(12, 0, 0, 0));
}

/**
 * @param {Saved} game
 * @param {() => void} refresh
 */
function askForTitle({ id, summary }, refresh) {
  askForTexts(word("Rename"), [{ label: word("Title"), value: summary.said[texts.lang].title }], LONGEST_TITLE, async ([title]) => {
    const saved = await loadGame(id);
    if (!saved) return word("GameGone");
    const answer = await askQuickly({ keep: { log: saved.log, title } });
    if (answer.kind !== "kept") return word("NotDone");
    if (!(await saveGame({ ...saved, ...answer.game }, saved.log))) return word("Stale");
    refresh();
    return null;
  });
}

/**
 * @param {string} id
 * @param {() => Promise<void>} refresh
 */
async function deleteWithUndo(id, refresh) {
  const game = await loadGame(id);
  await deleteGame(id);
  await refresh();
  if (!game) return;
  const undo = button("Undo", () => saveGame(game, null).then(refresh), { id: "undelete" });
  toast(`${word("Deleted")} ${game.summary.said[texts.lang].title}`, [undo]);
}

/**
 * @param {string} id
 * @param {() => Promise<void>} refresh
 */
async function showGameMenu(id, refresh) {
  const { visit } = app;
  const game = await loadGame(id);
  if (app.visit !== visit) return;
  if (!game) return refresh();
  const { is_playable, is_over, is_secret, said } = game.summary;
  const sendIt = async () => {
    const shown = await readGame(game, refresh);
    if (shown) offerToShare(shown);
  };
  const reading = [
    button("Replay", () => readGame(game, refresh), { id: "view-game" }),
    button("Analyse", () => readGame(game, refresh, { isAnalysed: true })),
    button("Send", sendIt),
  ];
  openSheet(said[texts.lang].title, [menuOf([
    ...(is_playable && !is_over ? [button("GoOn", () => goOnWith(id, refresh), { classes: "main" })] : []),
    ...(is_secret ? [] : reading),
    ...(is_playable && is_over ? [button("ToTable", () => goOnWith(id, refresh))] : []),
    button("Rename", () => askForTitle(game, refresh)),
    button("Delete", () => deleteWithUndo(id, refresh), { classes: "remark" }),
  ])]);
}

/**
 * @param {() => void} leave
 * @param {(leave: () => void) => void} pickFile
 */
export async function showGames(leave, pickFile) {
  const refresh = () => showGames(leave, pickFile);
  const { visit } = app;
  const games = (await allGames()).sort((one, other) => dayOf(other).getTime() - dayOf(one).getTime());
  if (app.visit !== visit) return;
  const dates = new Intl.DateTimeFormat(texts.lang, { dateStyle: "full" });
  const days = games.map((game) => dates.format(dayOf(game)));
  const rows = games.flatMap((game, index) => [
    ...(days[index] === days[index - 1] ? [] : [element("h2", { className: "soft day" }, days[index])]),
    gameTile(`game-${index}`, game, () => showGameMenu(game.id, refresh)),
  ]);
  const advice = games.length === 0 ? "NoGames" : "MayBeErased";
  const content = stack(tabs("Games", { Games: refresh, League: () => showLeague(leave, refresh) }), ...rows, ...(games.length > 0 && isInstalled() ? [] : [element("p", { className: "soft" }, word(advice))]));
  const actions = [button("Backup", backUp, { isDisabled: games.length === 0 }), button("Restore", () => pickFile(refresh))];
  showScreen(leave, { title: word("MyGames"), page: () => ({ content, actions }) });
}
