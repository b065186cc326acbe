// The page's one state: a document, and a mode that says which place in it is shown and what can be done there.

/** @import { Card, Edit, GameDocument, Host, Line, Pad, Question, Remark, Setup, Table, Tap, View } from "./messages.js" */
/** @import { Aim } from "./board/targets.js" */
/** @import { Button } from "./parts/controls.js" */

/**
 * @typedef {object} Draft Edits that are not saved yet, and the place in the game that is being worked on.
 * @property {Edit[]} edits
 * @property {number | null} at A turn's id, or null for the end.
 * @property {number | null} step The step that the strip points at meanwhile.
 *
 * @typedef {{ name: "view", step: number, view: View, isPlaying: boolean }} ViewMode
 * @typedef {object} ChooseMode
 * @property {"choose"} name
 * @property {Pad} pad
 * @property {"turn" | "insert" | "replace"} purpose A turn is one against the bots. The others are at a real table.
 * @property {Draft} draft
 * @property {Card | null} card
 * @property {Tap[]} path
 * @property {Tap[]} open What can be tapped next.
 * @property {Remark | null} remark
 *
 * @typedef {{ name: "coached", remark: Remark | null, cover: string | null }} CoachedMode
 * @typedef {{ name: "question", question: Question, edits: Edit[] }} QuestionMode
 * @typedef {{ name: "correct", pad: Pad, draft: Draft, from: number | null, to: number | null }} CorrectMode
 *
 * @typedef {{ colour: string, player: string, name: string }} Section Its player is nobody, `person`, or a bot's name.
 * @typedef {{ name: "setup", setup: Setup, sections: Section[], alert: string }} SetupMode
 *
 * @typedef {object} OwnMode A host's own screen.
 * @property {"own"} name
 * @property {string} title
 * @property {() => Page} [page]
 * @property {() => Screen} [screen]
 * @property {() => unknown} [back]
 *
 * @typedef {OwnMode | ViewMode | ChooseMode | CoachedMode | QuestionMode | CorrectMode | SetupMode
 *   | { name: "wait", awaitsCoach?: boolean } | { name: "result" } | { name: "report" } | { name: "empty" }} Mode
 *
 * @typedef {object} Screen What a mode shows round the board.
 * @property {View} view
 * @property {Line[]} lines
 * @property {number | null} step Where the strip points. Null is the turn to come.
 * @property {number | null} [player] Whose colour goes with the prompt.
 * @property {Aim} [aim]
 * @property {Button[]} [choices]
 * @property {Button[]} [keys]
 * @property {Button[]} actions
 *
 * @typedef {{ content: Node, alert?: string, actions: Button[] }} Page What a mode shows in place of the board.
 */

export const state = {
  /** @type {Host | null} */
  host: null,
  /** @type {GameDocument | null} */
  game: null,
  /** @type {Table | null} It is there while a game is played or recorded. */
  table: null,
  /** @type {Mode} */
  mode: { name: "empty" },
  /** That of the log which the table shows. */
  revision: "",
  savedIn: "",
  /** One that `lasts` stays until the next change, and the others only until the host answers. */
  trouble: { text: "", lasts: false },
  /** How many changes are on their way. */
  pending: 0,
  settings: {
    showsHands: true,
    showsOthers: false,
    showsNumbers: false,
    speed: 1,
    pace: 1,
    /** @type {number | null} The player whose seat is at the bottom. */
    bottom: null,
  },
};

const stateChanges = new EventTarget();

/** @param {() => void} listener */
export function onStateChange(listener) {
  stateChanges.addEventListener("change", listener);
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  stateChanges.dispatchEvent(new Event("change"));
}

/** @param {Mode} mode */
export function enter(mode) {
  update({ mode });
}

/** Whether the page shows the game at the table, and not a saved one or an analysis. */
export function isLive() {
  return state.table !== null && state.game === state.table.document;
}

/** @param {Partial<typeof state.settings>} changes */
export function changeSettings(changes) {
  update({ settings: { ...state.settings, ...changes } });
  try {
    sessionStorage.setItem("settings", JSON.stringify(state.settings));
  } catch {
    // With storage blocked, they last only until the page is loaded again.
  }
}

export function recallSettings() {
  try {
    Object.assign(state.settings, JSON.parse(sessionStorage.getItem("settings") ?? "{}"));
  } catch {
    // The usual ones do.
  }
}
