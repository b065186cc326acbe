// Asks the program. The page holds no rule and no state of its own: all that it shows comes through here.

/**
 * @typedef {object} Fork What can be tapped next.
 * @property {string} prompt
 * @property {Tap[]} next
 * @property {number | null} settles The move to send, if nothing is left to choose.
 *
 * @typedef {Fork & { kind: string, hole: number | null, badge: string, label: string, arrow: string | null }} Tap
 * @typedef {Fork & { rank: number, symbol: string, suit: string | null, is_red: boolean }} Card
 * @typedef {[number, number]} Point
 * @typedef {{ name: string, points: Point[], owner: number | null, occupant: number | null }} Hole
 * @typedef {{ number: number, colour: string, summary: string, note: string | null }} Turn
 *
 * @typedef {object} State
 * @property {"starter" | "person" | "program" | "nothing"} awaits
 * @property {import("../viewer/board.js").Data} data The last turn, and then the position alone.
 * @property {string} prompt
 * @property {string | null} holder
 * @property {Card[]} cards
 * @property {string | null} cover
 * @property {string | null} fold
 * @property {Hole[]} holes
 * @property {{ colour: string, label: string }[]} players
 * @property {Turn[]} turns The latest first.
 * @property {boolean} can_undo
 * @property {boolean} has_coach
 *
 * @typedef {[string, string]} Line The classes of a sentence's style, and the sentence.
 * @typedef {{ data: import("../viewer/board.js").Data | null, lines: Line[] }} Remark
 *
 * @typedef {object} Answer
 * @property {string | null} revision
 * @property {string | null} edition
 * @property {State | null} state
 * @property {Remark | null} remark
 * @property {boolean} is_stale
 * @property {string | null} error
 */

const PATIENCE_MS = 10_000;

/**
 * @param {unknown} request
 * @param {string} revision That of the log which the page shows.
 * @returns {Promise<Answer | null>} Null if the program does not answer.
 */
export async function ask(request, revision = "") {
  try {
    const response = await fetch(`ask?lang=${document.documentElement.lang}`, {
      method: "POST",
      body: JSON.stringify({ request, revision }),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    // The terminal's quotation marks mean nothing here.
    return JSON.parse(await response.text(), (key, value) => (key === "error" ? value?.replaceAll("`", '"') ?? null : value));
  } catch {
    return null;
  }
}
