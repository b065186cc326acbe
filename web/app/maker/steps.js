// The path from a maker's text to a PDF: the text, the board, its colours, the logo and the pages.

import { element } from "../../page/dom.js";
import { listOf, tick } from "../../page/modes/setup.js";
import { button } from "../../page/parts/controls.js";
import { word } from "../../page/words.js";
import { work } from "../engine.js";
import { app, showScreen } from "../navigation.js";
import { showTrouble } from "../notices.js";
import { chooseFile } from "../screens/opening.js";
import { stack } from "../screens/tiles.js";
import { makeFile } from "../sending.js";
import { coloursStep, hasEnoughColours, holesStep, svgImage } from "./board.js";
import { hasOwnText, inBase64, loadSheetDraft, saveSheetDraft, sheetDraft, sheetRequest } from "./draft.js";

const ATTACHMENTS = {
  document: { mostBytes: 32 << 20, tooLarge: "TextTooLarge", accept: "" },
  logo: { mostBytes: 8 << 20, tooLarge: "LogoTooLarge", accept: "image/png,image/jpeg,image/svg+xml" },
};
const PAGE_COUNTS = [1, 2, 3, 4, 6, 8, 12];

/**
 * A button to choose the file, or else its name and a button to take it away.
 * @param {keyof typeof ATTACHMENTS} kind
 * @param {() => void} redraw
 */
function attachment(kind, redraw) {
  const { mostBytes, tooLarge, accept } = ATTACHMENTS[kind];
  /** @param {import("./draft.js").Attachment | null} file */
  const set = (file) => ((sheetDraft[kind] = file), saveSheetDraft(), redraw());
  /** @param {File} file */
  const take = async (file) => (file.size > mostBytes ? showTrouble(word(tooLarge)) : set({ name: file.name, base64: await inBase64(file) }));
  const chosen = sheetDraft[kind];
  if (!chosen) return element("button", { id: "pick-file", type: "button", onclick: () => chooseFile(take, accept) }, word("PickFile"));
  const remove = element("button", { id: "remove-file", type: "button", onclick: () => set(null) }, word("Remove"));
  return element("div", { className: "counter box" }, element("span", {}, chosen.name), remove);
}

/** @param {() => void} redraw */
function textStep(redraw) {
  const field = element("textarea", { id: "pasted", value: sheetDraft.typed, rows: 10 });
  field.oninput = () => ((sheetDraft.typed = field.value), saveSheetDraft());
  const typing = sheetDraft.document ? [] : [element("label", { className: "field" }, word("OrPaste"), field)];
  return stack(element("p", {}, word("YourTextHelp")), attachment("document", redraw), ...typing);
}

/** @param {() => void} redraw */
function logoStep(redraw) {
  const { logo } = sheetDraft;
  // A browser tells a PNG from a JPEG by their bytes, which begin so in Base64, but it must be told of an SVG.
  const type = /^(iVBOR|\/9j\/)/.test(logo?.base64 ?? "") ? "png" : "svg+xml";
  const shown = logo ? [element("img", { id: "own-logo", src: `data:image/${type};base64,${logo.base64}`, alt: word("YourLogo") })] : [];
  return stack(element("p", {}, word("YourLogoHelp")), attachment("logo", redraw), ...shown);
}

function pagesStep() {
  const { printing } = sheetDraft;
  const shown = element("div", { id: "own-pages" });
  const redraw = async () => {
    saveSheetDraft();
    const request = await sheetRequest("pages");
    if (!shown.isConnected) return;
    showTrouble("");
    const answer = await work(request, { build: "full" });
    if (answer.kind === "error") shown.replaceChildren();
    if (answer.kind !== "pages") return;
    const warnings = answer.warnings.map((warning) => element("p", { className: "box" }, warning));
    shown.replaceChildren(...warnings, ...answer.pages.map((page, index) => svgImage(page, `${word("OnePage")} ${index + 1}`)));
  };
  /** @param {Partial<typeof printing>} change */
  const change = (change) => (Object.assign(printing, change), redraw());
  const papers = [{ id: "half-letter", text: word("HalfLetter") }, { id: "letter", text: word("Letter") }, { id: "a5", text: "A5" }, { id: "a4", text: "A4" }];
  const counts = [{ id: "", text: word("AsNeeded") }, ...PAGE_COUNTS.map((count) => ({ id: String(count), text: String(count) }))];
  const paper = listOf("paper", word("PaperSize"), papers, printing.paper, (picked) => change({ paper: picked }));
  const count = listOf("page-count", word("PageCount"), counts, String(printing.pages ?? ""), (picked) => change({ pages: Number(picked) || null }));
  setTimeout(redraw);
  return stack(
    element("label", { className: "counter" }, element("span", {}, word("PaperSize")), paper),
    element("label", { className: "counter" }, element("span", {}, word("PageCount")), count),
    tick(word("IsFolded"), { id: "is-folded", checked: printing.is_folded }, (isOn) => change({ is_folded: isOn })),
    tick(word("HasBleed"), { id: "has-bleed", checked: printing.has_bleed }, (isOn) => change({ has_bleed: isOn })),
    shown,
  );
}

/** @type {{ title: string, content: (redraw: () => void) => HTMLElement }[]} */
const SHEET_STEPS = [
  { title: "YourText", content: textStep },
  { title: "YourBoard", content: holesStep },
  { title: "YourColours", content: coloursStep },
  { title: "YourLogo", content: logoStep },
  { title: "YourPages", content: pagesStep },
];

/**
 * @param {number} index
 * @param {() => void} leave
 */
function showSheetStep(index, leave) {
  const again = () => showSheetStep(index, leave);
  const { title, content } = SHEET_STEPS[index];
  const goOn = () => {
    if (title === "YourColours" && !hasEnoughColours()) return showTrouble(word("TwoToSix"));
    // Our own rule book takes no logo.
    const isSkipped = SHEET_STEPS[index + 1].title === "YourLogo" && !hasOwnText();
    return showSheetStep(index + (isSkipped ? 2 : 1), again);
  };
  const actions = index + 1 < SHEET_STEPS.length ? [button("Continue", goOn, { id: `after-step-${index + 1}`, classes: "main" })] : [
    button("LooseFigures", async () => makeFile(await sheetRequest("figures"), `TOK-${word("LooseFigures").split(" ").join("-")}`, "zip")),
    button("DownloadPdf", async () => makeFile(await sheetRequest("pdf"), "TOK", "pdf"), { classes: "main" }),
  ];
  // A file may be read only after its step has been left.
  const page = { content: content(() => app.visit === visit && again()), actions };
  const visit = showScreen(leave, { title: `${index + 1}. ${word(title)}`, page: () => page });
}

/** @param {() => void} leave */
export function showRuleSheet(leave) {
  if (!hasOwnText()) loadSheetDraft();
  showSheetStep(0, leave);
}
