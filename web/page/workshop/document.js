// The lesson that is being made: its text, the way back from each change, and its saving.

import { update } from "../state.js";
import { word } from "../words.js";

/** @import { Edited, FigureView, LessonHost } from "./messages.js" */

const SAVE_DELAY_MS = 300;
/** Typing with shorter pauses than this is undone as one change. */
const TYPING_PAUSE_MS = 1000;
const MOST_UNDOS = 200;

export class LessonDocument {
  line = 1;
  /** @type {Edited | null} The latest answer. */
  edited = null;
  /** @type {FigureView | null} The last one that could be drawn. */
  view = null;
  /** @type {Record<"undo" | "redo", { text: string, line: number }[]>} */
  versions = { undo: [], redo: [] };
  /** @type {Promise<unknown>} */
  asking = Promise.resolve();
  /** @type {Promise<unknown>} */
  saving = Promise.resolve();
  isRefreshDue = false;
  typedAt = -Infinity;
  saveTimer = 0;
  onChange = () => {};

  /**
   * @param {LessonHost} host
   * @param {string} text
   */
  constructor(host, text) {
    this.host = host;
    this.text = text;
    this.stored = text;
    /** A new lesson is stored only once something has been done with it. */
    this.untouched = text;
  }

  isSaved() {
    return this.text === this.stored || this.text === this.untouched;
  }

  /** With nothing to save, it still learns of a change from elsewhere. */
  save() {
    clearTimeout(this.saveTimer);
    const store = async () => {
      const text = this.isSaved() ? this.stored : this.text;
      this.stored = await this.host.save(this.stored, text);
      if (this.stored.trim() !== "") this.untouched = this.stored;
      if (this.stored === text) return;
      this.remember();
      this.text = this.stored;
      await this.refresh();
      update({ trouble: { text: word("ChangedElsewhere"), lasts: true } });
    };
    this.saving = this.saving.then(store).catch((why) => update({ trouble: { text: `${word("LessonNotSaved")} ${why}`, lasts: true } }));
    return this.saving;
  }

  remember() {
    this.versions = { undo: [...this.versions.undo, { text: this.text, line: this.line }].slice(-MOST_UNDOS), redo: [] };
    this.typedAt = -Infinity;
  }

  /** @param {string} text */
  setText(text) {
    this.text = text;
    update({ trouble: { text: "", lasts: false } });
    clearTimeout(this.saveTimer);
    this.saveTimer = setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  /**
   * Each request goes with the text that the one before has left, so quick taps all count.
   * @param {unknown} act
   * @returns {Promise<Edited | null>}
   */
  act(act) {
    const ask = async () => {
      const { text, line } = this;
      if (act === null) this.isRefreshDue = false;
      const edited = await this.host.edit({ text, line, act });
      // Something was typed meanwhile, and its own request follows.
      if (this.text !== text) return null;
      if (edited.text !== text) {
        if (text !== "") this.remember();
        this.setText(edited.text);
      }
      if (this.line === line) this.line = edited.line;
      Object.assign(this, { edited, view: edited.view ?? this.view });
      this.onChange();
      return edited;
    };
    const asked = this.asking.then(ask).catch((why) => (update({ trouble: { text: String(why), lasts: true } }), null));
    this.asking = asked;
    return asked;
  }

  refresh() {
    if (this.isRefreshDue) return this.asking;
    this.isRefreshDue = true;
    return this.act(null);
  }

  /**
   * @param {string} text
   * @param {number} line Where the caret is.
   */
  type(text, line) {
    if (text !== this.text) {
      if (performance.now() - this.typedAt > TYPING_PAUSE_MS) this.remember();
      this.typedAt = performance.now();
      this.setText(text);
    }
    this.line = line;
    this.refresh();
  }

  /** @param {"undo" | "redo"} way */
  step(way) {
    const version = this.versions[way].pop();
    if (!version) return;
    this.versions[way === "undo" ? "redo" : "undo"].push({ text: this.text, line: this.line });
    Object.assign(this, { line: version.line, typedAt: -Infinity });
    this.setText(version.text);
    this.refresh();
  }
}
