// Looks at a step of the game. At a real table, its turn can be mended from here.

import { chooseAt, saveEdits } from "../drafts.js";
import { askForNote } from "../menu.js";
import { button } from "../parts/controls.js";
import { askForPlayer } from "../parts/sheet.js";
import { goTo, stepAt, toTable, visit } from "../places.js";
import { saveBoard } from "../save.js";
import { isLive, state } from "../state.js";
import { word } from "../words.js";

/** @import { GameDocument, Turn } from "../messages.js" */
/** @import { Button } from "../parts/controls.js" */
/** @import { Screen, ViewMode } from "../state.js" */

/**
 * The step that each way of moving leads to.
 * @param {GameDocument} game
 * @param {number} step
 */
export function stepsFrom({ steps, last_turn }, step) {
  const { previous, next, main } = steps[step];
  /** @param {string} mark */
  const nextWith = (mark) => {
    const found = steps.findIndex(({ turn }, index) => index > main && index <= last_turn && turn?.marks.includes(mark));
    return found < 0 ? null : found;
  };
  return { first: 0, previous, next, last: Math.max(main, last_turn), nextWith };
}

/**
 * @param {string} name
 * @param {number | null} target
 * @param {ViewMode} mode
 * @param {Partial<Button>} [more]
 */
function stepButton(name, target, { step }, more) {
  return button(name, () => goTo(target), { isDisabled: target === null || target === step, classes: "repeats", ...more });
}

/**
 * @param {"first" | "previous" | "next" | "last"} way
 * @param {GameDocument} game
 * @param {ViewMode} mode
 */
function arrowButton(way, game, mode) {
  const name = { first: "First", previous: "Previous", next: "Next", last: "Last" }[way];
  return stepButton(name, stepsFrom(game, mode.step)[way], mode, { icon: way, text: "", label: word(name) });
}

/**
 * At the end of the game it begins again. At the end of a variation there is nothing more to play.
 * @param {GameDocument} game
 * @param {ViewMode} mode
 */
export function playButton(game, { step, isPlaying }) {
  const { next, main } = game.steps[step];
  const act = isPlaying ? () => goTo(step) : () => goTo(next ?? (main === step ? 0 : null), true);
  const isDisabled = next === null && main !== step;
  return button("Play", act, { icon: isPlaying ? "pause" : "play", text: "", label: word("Play"), isPressed: isPlaying, isDisabled });
}

/**
 * @param {GameDocument} game
 * @param {ViewMode} mode
 * @returns {Button[]}
 */
function readersChoices(game, mode) {
  const { main, address, next } = game.steps[mode.step];
  const back = button("BackToGame", () => goTo(main));
  if (!game.parts.report) return main === mode.step ? [] : [back];
  const better = stepAt(`better-${main}`);
  const mistake = stepsFrom(game, mode.step).nextWith("mistake");
  let middle = stepButton("Better", better, mode, { classes: "good" });
  if (main !== mode.step) middle = back;
  if (address === `better-${main}`) middle = button("PlayBetter", () => goTo(next, true), { classes: "main", isDisabled: next === null });
  return [button("Report", () => visit("#report")), middle, stepButton("NextMistake", stepAt(`better-${mistake}`), mode)];
}

/**
 * @param {Turn} turn
 * @param {number} step
 */
function mendingChoices({ line: at, player, rank }, step) {
  const draft = { edits: [], at, step };
  return [
    button("OtherCard", () => chooseAt("replace", draft, player)),
    button("OtherMarble", () => chooseAt("replace", draft, player, rank), { isDisabled: rank === null }),
    button("OtherPlayer", () => askForPlayer("WhoPlayed", (other) => saveEdits([{ player: { at, player: other } }]))),
    button("NotPlayed", () => saveEdits([{ remove: { at } }])),
    button("MissingBefore", () => askForPlayer("WhoPlayed", (other) => chooseAt("insert", draft, other))),
  ];
}

/**
 * @param {GameDocument} game
 * @param {ViewMode} mode
 */
export function jumpButtons(game, mode) {
  const { nextWith } = stepsFrom(game, mode.step);
  return [
    stepButton("NextCapture", nextWith("capture"), mode),
    stepButton("NextHome", nextWith("home"), mode),
    button("SaveSvg", () => saveBoard(mode.view, game.steps[mode.step].address)),
  ];
}

/**
 * @param {GameDocument} game
 * @param {ViewMode} mode
 * @returns {Screen}
 */
export function viewScreen(game, mode) {
  const { step, view } = mode;
  const [previous, next] = [arrowButton("previous", game, mode), arrowButton("next", game, mode)];
  const open = step <= game.last_turn ? state.host?.openInWorkshop : undefined;
  const toWorkshop = open ? [{ style: "inline", text: word("ToWorkshop"), act: () => open(step) }] : [];
  if (!isLive()) {
    const actions = [arrowButton("first", game, mode), previous, playButton(game, mode), next, arrowButton("last", game, mode)];
    return { view, step, lines: [...view.frame.caption, ...toWorkshop], choices: readersChoices(game, mode), actions };
  }
  const turn = step <= game.last_turn ? game.steps[step].turn : null;
  const mending = turn && state.table?.setup.is_recording ? mendingChoices(turn, step) : [];
  const kept = mending.length > 0 && step < game.last_turn ? [{ style: "soft", text: word("LaterKept") }] : [];
  const choices = turn ? [...mending, button("Note", () => askForNote(step))] : [];
  const actions = [previous, button("BackToGame", toTable, { classes: "main wide" }), next];
  return { view, step, lines: [...view.frame.caption, ...kept, ...toWorkshop], choices, actions };
}
