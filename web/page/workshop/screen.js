// The workshop's screen: the board with its tools, the text, and what the lesson can be made into.

import { element, setText } from "../dom.js";
import { showExercise } from "../modes/exercises.js";
import { button, fill } from "../parts/controls.js";
import { alertInSheet, closeSheet, isSheetOpen, menuOf, openSheet } from "../parts/sheet.js";
import { fileStem, offerFile } from "../share.js";
import { enter, state } from "../state.js";
import { word } from "../words.js";
import { WorkshopBoard } from "./board.js";
import { LessonDocument } from "./document.js";
import { sourcePane } from "./source.js";
import { WORKSHOP_TOOLS } from "./tools.js";

/** @import { LessonHost } from "./messages.js" */
/** @import { Chosen } from "./tools.js" */

const LESSON_FILES = [
  { label: "ExportPng", product: "png", type: "image/png" },
  { label: "ExportSvg", product: "svg", type: "image/svg+xml" },
  { label: "ExportHtml", product: "html", type: "text/html" },
  { label: "ExportPdf", product: "pdf", type: "application/pdf" },
  { label: "ExportTok", product: "tok", type: "application/octet-stream" },
];
/** @type {Omit<Chosen, "player">} */
const NOTHING_CHOSEN = { rank: null, taps: [], lit: [], asked: "hand" };
const MOST_TOOL_ROWS = 3;

class Workshop {
  tool = "Marbles";
  /** @type {Chosen} */
  chosen = { player: 0, ...NOTHING_CHOSEN };
  remark = "";
  toolButtons = element("div", { id: "workshop-tools" });
  said = element("p", { id: "workshop-said" });
  rows = Array.from({ length: MOST_TOOL_ROWS }, () => element("div"));
  board = new WorkshopBoard((event) => this.tapBoard(event), (from, to) => this.act({ shift: { from, to } }));

  /** @param {LessonDocument} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    this.source = sourcePane(lesson);
    this.said.setAttribute("role", "status");
    const desk = element("div", {}, this.toolButtons, this.board.holder, this.said, element("div", { id: "workshop-rows" }, ...this.rows));
    this.content = element("div", { id: "workshop-screen" }, desk, this.source.pane);
    this.content.onkeydown = (event) => {
      if (!(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key)) return;
      event.preventDefault();
      lesson.step(event.shiftKey || event.key === "y" ? "redo" : "undo");
    };
    lesson.onChange = () => {
      this.remark = lesson.edited?.remark ?? "";
      const player = this.chosen.player < (lesson.view?.players.length ?? 0) ? this.chosen.player : 0;
      this.choose({ ...NOTHING_CHOSEN, player }, this.remark);
    };
  }

  /** @param {unknown} turn */
  begin(turn) {
    this.tool = "Marbles";
    return this.lesson.act({ begin: turn });
  }

  /**
   * @param {Partial<Chosen>} changes
   * @param {string} remark
   */
  choose(changes, remark = "") {
    Object.assign(this, { chosen: { ...this.chosen, ...changes }, remark });
    if (this.isShown()) this.show();
  }

  /**
   * @param {unknown} act
   * @param {Partial<Chosen>} [kept]
   */
  async act(act, kept) {
    const { lit = [] } = (await this.lesson.act(act)) ?? {};
    if (lit.length > 0) this.choose({ ...kept, lit });
  }

  toolState() {
    const { lesson: { view }, chosen } = this;
    return view && WORKSHOP_TOOLS[this.tool]({ view, chosen, choose: (changes) => this.choose(changes), act: (act, kept) => this.act(act, kept) });
  }

  /** @param {MouseEvent} event */
  tapBoard(event) {
    const { onTap, wantsMarble } = this.toolState() ?? {};
    const hole = this.board.holeUnder(event, ({ occupant }) => !wantsMarble || occupant !== null);
    if (hole >= 0) onTap?.(hole);
  }

  async tryExercise() {
    const played = (await this.lesson.act("play"))?.played;
    const back = () => this.show();
    if (played) showExercise({ exercises: [{ title: this.lesson.view?.title ?? "", played }], solved: new Set(), back, finish: back }, 0);
  }

  offerFigures() {
    const { lesson } = this;
    const figures = (lesson.edited?.pictures ?? []).map(({ line, text }) => (
      { id: `figure-${line}`, text, isPressed: line === lesson.line, act: () => lesson.type(lesson.text, line) }
    ));
    openSheet(word("Figures"), [menuOf([button("NewFigure", () => this.begin(null), { classes: "main" }), ...figures])]);
  }

  offerFiles() {
    const { text, line, view, host, edited } = this.lesson;
    /** @param {typeof LESSON_FILES[number]} kind */
    const make = async ({ product, type }) => {
      const waiting = element("p", { className: "soft" }, word("Wait"));
      openSheet(word("Share"), [waiting]);
      const title = ["png", "svg"].includes(product) ? view?.title : edited?.pictures[0]?.text;
      try {
        const content = product === "tok" ? text : await host.export({ text, line, product });
        if (content === null) closeSheet();
        else if (waiting.isConnected && isSheetOpen()) offerFile(new File([content], `${fileStem(title ?? "")}.${product}`, { type }));
      } catch (why) {
        waiting.remove();
        alertInSheet(String(why));
      }
    };
    const removal = host.remove ? [button("DeleteLesson", () => this.lesson.save().then(() => host.remove?.(text)), { classes: "remark" })] : [];
    openSheet(word("Share"), [menuOf([...LESSON_FILES.map((kind) => button(kind.label, () => make(kind))), ...removal])]);
  }

  drawDesk() {
    const { lesson: { view, edited }, chosen, remark, board } = this;
    const { help = "", rows = [] } = this.toolState() ?? {};
    fill(this.toolButtons, Object.keys(WORKSHOP_TOOLS).map((tool) => {
      const pick = () => {
        this.tool = tool;
        // A goal is most likely for the first player who has cards, and not for the last marble that was put.
        const player = Math.max(0, view?.players.findIndex(({ hand }) => hand.length > 0) ?? 0);
        this.choose({ ...NOTHING_CHOSEN, player });
      };
      return button(`Tool${tool}`, pick, { isPressed: tool === this.tool });
    }));
    board.holder.dataset.tool = this.tool.toLowerCase();
    board.holder.classList.toggle("stale", edited?.view === null);
    if (view) board.draw(view, chosen.taps, chosen.lit);
    this.said.className = remark ? "told" : "soft";
    setText(this.said, remark || (help && word(help)));
    this.rows.forEach((row, index) => fill(row, rows[index] ?? []));
  }

  page = () => {
    const { lesson, content } = this;
    const { fault = null } = lesson.edited ?? {};
    this.drawDesk();
    this.source.draw();
    const actions = [
      ...(fault ? [button("EraseLine", () => this.act({ remove: fault.line }), { classes: "whole" })] : []),
      button("Undo", () => lesson.step("undo"), { icon: "undo", text: "", label: word("Undo"), classes: "bare repeats", isDisabled: lesson.versions.undo.length === 0 }),
      button("Redo", () => lesson.step("redo"), { icon: "redo", text: "", label: word("Redo"), classes: "bare repeats", isDisabled: lesson.versions.redo.length === 0 }),
      button("Figures", () => this.offerFigures()),
      ...(lesson.view?.has_goal ? [button("TryIt", () => this.tryExercise())] : []),
      button("Share", () => this.offerFiles(), { classes: "main" }),
    ];
    return { content, alert: fault ? `${word("Line")} ${fault.line}: ${fault.text}` : "", actions };
  };

  isShown() {
    return state.mode.name === "own" && state.mode.page === this.page;
  }

  show() {
    const { leave } = this.lesson.host;
    enter({ name: "own", title: word("Workshop"), back: leave && (() => this.lesson.save().then(leave)), page: this.page });
  }
}

/** @type {{ workshop: Workshop | null }} */
const opened = { workshop: null };

/**
 * @param {LessonHost} host
 * @param {string} text
 * @param {{ log: string, turn: number } | null} turn A turn of a game, which becomes a new figure.
 */
export async function openWorkshop(host, text, turn = null) {
  const lesson = new LessonDocument(host, text);
  const workshop = new Workshop(lesson);
  opened.workshop = workshop;
  workshop.show();
  if (!turn && text.trim() !== "") return lesson.refresh();
  await workshop.begin(turn);
  if (!turn) lesson.untouched = lesson.text;
  return undefined;
}

document.addEventListener("visibilitychange", () => opened.workshop?.isShown() && opened.workshop.lesson.save());
addEventListener("focus", () => opened.workshop?.isShown() && opened.workshop.lesson.save());
addEventListener("beforeunload", (event) => {
  const lesson = opened.workshop?.lesson;
  if (!lesson || lesson.isSaved()) return;
  lesson.save();
  event.preventDefault();
});
