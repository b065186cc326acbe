// What the workshop is told, and what it needs of its host. Rust's `app/workshop/messages.rs` has the same shapes.

/** @import { Played } from "../exercise/moves.js" */
/** @import { Point } from "../messages.js" */

/**
 * @typedef {{ line: number, text: string }} Listed
 * @typedef {{ hole: number, badge: string, label: string }} Lit
 *
 * @typedef {object} FigureView
 * @property {string} svg
 * @property {string} title
 * @property {string} caption
 * @property {{ points: Point[], occupant: number | null }[]} holes
 * @property {{ colour: string, label: string, bench: number, hand: string[] }[]} players
 * @property {{ colour: string, label: string, is_zoomed: boolean }[]} sections
 * @property {Listed[]} parts
 * @property {boolean} has_goal
 *
 * @typedef {object} Edited
 * @property {string} text
 * @property {number} line
 * @property {FigureView | null} view
 * @property {Listed | null} fault
 * @property {Listed[]} pictures
 * @property {string | null} remark
 * @property {Lit[]} lit
 * @property {Played | null} played
 *
 * @typedef {object} LessonHost Each of these rejects with a sentence for the user.
 * @property {(request: { text: string, line: number, act: unknown }) => Promise<Edited>} edit
 * @property {(old: string, text: string) => Promise<string>} save It gives what is stored then, which is another text if `old` was not.
 * @property {(request: { text: string, line: number, product: string }) => Promise<BlobPart | null>} export
 * @property {() => unknown} [leave]
 * @property {(text: string) => unknown} [remove]
 */

export {};
