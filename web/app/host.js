// The page's third host: the engine in a worker, and the game in the browser's storage.

import { beginSetup } from "../page/modes/setup.js";
import { button } from "../page/parts/controls.js";
import { followAddress, goTo, stepAt } from "../page/places.js";
import { send } from "../page/requests.js";
import { enter, state } from "../page/state.js";
import { word } from "../page/words.js";
import { askQuickly, work } from "./engine.js";
import { app, beginVisit, giveUp, markHistory } from "./navigation.js";
import { toast } from "./notices.js";
import { waysToSend } from "./sending.js";
import { addGames, loadGame, newRecord, saveGame } from "./store.js";

/** @import { Answer, GameDocument, Host, Setup, Texts } from "../page/messages.js" */
/** @import { Kept } from "./messages.js" */
/** @import { Visit } from "./navigation.js" */

export const TABLE_PREFIX = "#table=";
/** @type {Answer} */
const NOTHING = { kind: "nothing" };

/** @param {GameDocument} fuller It takes the place of the one that is shown, and the reader stays where they are. */
function swapDocument(fuller) {
  const { mode, game } = state;
  const shown = mode.name === "view" ? game?.steps[mode.step] : null;
  state.game = fuller;
  if (shown) goTo(stepAt(shown.address) ?? shown.main, mode.name === "view" && mode.isPlaying);
  else enter({ ...mode });
}

/**
 * The quick look is given back at once, and the full analysis follows.
 * @param {string} log
 * @returns {Promise<Answer>}
 */
async function analyse(log) {
  const quick = await work({ view: { log, depth: "quick" } });
  if (quick.kind !== "document") return quick.kind === "error" ? quick : NOTHING;
  work({ view: { log, depth: "full" } }, { label: "LookingDeeper" }).then((full) => {
    if (full.kind === "document" && state.game === quick.document) swapDocument(full.document);
  });
  return quick;
}

/**
 * @param {string} log
 * @returns {Promise<Answer>}
 */
async function filesOf(log) {
  const replay = await work({ replay: { log } });
  return { kind: "files", replay: replay.kind === "text" ? replay.text : null, log };
}

/**
 * The log is read for every request, and a change is in the store before the page hears of it.
 * @param {Visit} visit
 * @param {Parameters<Host["ask"]>[0]} message
 * @returns {Promise<Answer>}
 */
async function askTable(visit, message) {
  const { request } = message;
  const isNewGame = typeof request === "object" && request !== null && "begin" in request;
  if (!isNewGame && !visit.id) return NOTHING;
  const saved = isNewGame ? null : await loadGame(String(visit.id));
  if (saved === undefined) return { kind: "error", text: word("GameGone") };
  if (request === "look" && state.table && saved?.log === visit.game?.log) return NOTHING;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const reply = await askQuickly({ table: { log: saved?.log, seed, message } });
  if (reply.kind !== "table") return reply.kind === "error" ? reply : NOTHING;
  const record = reply.game && (saved ? { ...saved, ...reply.game, changed: Date.now() } : newRecord(reply.game));
  // Another tab was quicker. Asked again, the engine says that the page is out of date.
  if (record && !(await saveGame(record, saved?.log ?? null))) return askTable(visit, message);
  Object.assign(visit, { game: record ?? saved, id: (record ?? saved)?.id ?? visit.id });
  if (isNewGame && record && app.visit === visit) {
    visit.hash = TABLE_PREFIX + record.id;
    markHistory();
  }
  /** @type {Answer} */
  const answer = JSON.parse(reply.answer);
  return answer.kind === "state" ? { ...answer, saved_in: word("SavedHere") } : answer;
}

/** @returns {() => void} What opens the present game again. */
function wayBackHere() {
  const { kind, id, game, leave, hash } = app.visit;
  return () => leave && game && (kind === "table" ? goOnWith(String(id), leave) : readGame(game, leave, { hash }));
}

/** @param {Kept} game */
async function keep(game) {
  const added = await addGames([game]);
  toast(added > 0 ? `${word("Added")} 1` : `${word("AlreadyHere")} 1`);
}

/**
 * @param {{ allTexts: Texts[], chooseLanguage: (lang: string) => void, showRuleBook: () => void, showText: (leave: () => void, log: string) => void,
 *   editLesson: (id: string, leave: () => void, turn: { log: string, turn: number }) => unknown }} parts
 * @returns {Host}
 */
export function appHost({ allTexts, chooseLanguage, showRuleBook, showText, editLesson }) {
  return {
    canChange: true,
    showRuleBook,
    wayOut: () => app.visit.leave,
    waysToSend: () => (app.visit.game ? waysToSend(app.visit.game) : []),

    openInWorkshop(turn) {
      const { game } = app.visit;
      if (game) editLesson(String(Date.now()), wayBackHere(), { log: game.log, turn });
    },

    menu() {
      const { id, game } = app.visit;
      if (!game || game.summary.is_secret) return [];
      return [...(id ? [] : [button("KeepIt", () => keep(game), { classes: "main" })]), button("SeeText", () => showText(wayBackHere(), game.log))];
    },

    async ask(message) {
      const { request } = message;
      const { visit } = app;
      const lang = typeof request === "object" && request && "texts" in request ? String(request.texts) : null;
      const wanted = allTexts.find((texts) => texts.lang === lang);
      if (wanted) {
        chooseLanguage(wanted.lang);
        return { kind: "texts", texts: wanted };
      }
      const log = visit.game?.summary.is_secret ? undefined : visit.game?.log;
      let answer = NOTHING;
      if (request === "analysis") answer = log ? await analyse(log) : NOTHING;
      else if (request === "files") answer = log ? await filesOf(log) : NOTHING;
      else if (visit.kind === "table") answer = await askTable(visit, message);
      return app.visit === visit ? answer : NOTHING;
    },
  };
}

/**
 * @param {Setup} setup
 * @param {() => void} leave
 */
export function beginTable(setup, leave) {
  beginVisit({ kind: "table", id: null, game: null, leave });
  beginSetup(setup);
}

/**
 * @param {string} id
 * @param {() => void} leave
 */
export function goOnWith(id, leave) {
  beginVisit({ kind: "table", id, game: null, leave, hash: TABLE_PREFIX + id });
  send("look");
}

/**
 * @param {Kept & { id?: string }} game
 * @param {() => void} leave
 * @param {{ isAnalysed?: boolean, hash?: string }} [manner]
 * @returns {Promise<GameDocument | null>} What is then shown.
 */
export async function readGame(game, leave, { isAnalysed = false, hash } = {}) {
  const visit = beginVisit({ kind: "reading", id: game.id ?? null, game, leave, hash });
  const answer = isAnalysed ? await analyse(game.log) : await work({ view: { log: game.log, depth: "plain" } });
  if (app.visit !== visit) return null;
  if (answer.kind !== "document") {
    giveUp(answer);
    return null;
  }
  state.game = answer.document;
  if (!game.id) toast("", [button("KeepIt", () => keep(game), { id: "keep-now", classes: "main" }), button("Close", () => toast(null), { id: "not-now" })]);
  followAddress(isAnalysed || !game.summary.is_over ? "" : "#result");
  return answer.document;
}
