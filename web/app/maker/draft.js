// What a maker has said so far. It is kept in the browser, since a phone may drop the tab while a file is being looked for.

/**
 * @typedef {{ name: string, base64: string }} Attachment
 *
 * @typedef {object} SheetDraft
 * @property {string} typed
 * @property {Attachment | null} document It takes the place of what is typed.
 * @property {Attachment | null} logo
 * @property {{ colours: string[], holes: number, gate: number, is_round: boolean, rules: string[] }} board
 * @property {{ paper: string, pages: number | null, is_folded: boolean, has_bleed: boolean }} printing
 */

const SHEET_KEY = "tok rule sheet 1";

/** @type {SheetDraft} */
export const sheetDraft = {
  typed: "",
  document: null,
  logo: null,
  board: { colours: ["red", "blue", "green", "yellow", "orange", "purple"], holes: 18, gate: 16, is_round: false, rules: [] },
  printing: { paper: "half-letter", pages: null, is_folded: false, has_bleed: false },
};

export function loadSheetDraft() {
  try {
    Object.assign(sheetDraft, JSON.parse(localStorage.getItem(SHEET_KEY) ?? "{}"));
  } catch {
    // With no storage, it lasts as long as the tab.
  }
}

/** The files are left out if there is no room for them: the maker still has those. */
export function saveSheetDraft() {
  for (const kept of [sheetDraft, { ...sheetDraft, document: undefined, logo: undefined }]) {
    try {
      return localStorage.setItem(SHEET_KEY, JSON.stringify(kept));
    } catch {
      continue;
    }
  }
  return undefined;
}

/**
 * @param {Blob} content
 * @returns {Promise<string>}
 */
export function inBase64(content) {
  const reader = new FileReader();
  reader.readAsDataURL(content);
  return new Promise((resolve) => (reader.onloadend = () => resolve(String(reader.result ?? "").split(",")[1] ?? "")));
}

export function hasOwnText() {
  return sheetDraft.document !== null || sheetDraft.typed.trim() !== "";
}

/** @param {"pages" | "pdf" | "figures"} product */
export async function sheetRequest(product) {
  const { typed, document, logo, board, printing } = sheetDraft;
  const text = hasOwnText() ? (document?.base64 ?? (await inBase64(new Blob([typed])))) : null;
  return { make: { product, text, logo: logo?.base64 ?? null, board, ...printing } };
}
