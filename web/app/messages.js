// What the engine tells the app. Rust's `app/browser/messages.rs` has the same shapes.

/** @import { Data, GameDocument } from "../page/messages.js" */

/**
 * @typedef {object} Summary
 * @property {string | null} date
 * @property {number} turns
 * @property {boolean} is_playable
 * @property {boolean} is_over
 * @property {boolean} is_secret
 * @property {Record<string, { title: string, players: string, status: string }>} said By language.
 *
 * @typedef {{ log: string, summary: Summary }} Kept
 * @typedef {Kept & { id: string, created: number, changed: number }} Saved The times are in milliseconds.
 * @typedef {{ names: string[], html: string, card: string, page: string, csv: string }} League
 * @typedef {{ label: string, name: string, colour: string | null }} Person
 * @typedef {{ document: GameDocument, view: Data, choices: { text: string, view: Data | null }[] }} Doubt
 *
 * @typedef {{ kind: "table", answer: string, game: Kept | null }
 *   | { kind: "kept", game: Kept }
 *   | { kind: "people", people: Person[], players: string[] }
 *   | { kind: "games", games: Kept[] }
 *   | { kind: "doubt", doubt: Doubt, can_go_back: boolean }
 *   | { kind: "opened", game: Kept, changes: string[] }
 *   | { kind: "document", document: GameDocument }
 *   | { kind: "text", text: string }
 *   | { kind: "board", pictures: string[] | null, palette: { id: string, text: string, fill: string }[] }
 *   | { kind: "pages", pages: string[], warnings: string[] }
 *   | { kind: "league", league: League }
 *   | { kind: "file", bytes: Uint8Array<ArrayBuffer> }
 *   | { kind: "error", text: string }
 *   | { kind: "stopped" }} EngineAnswer
 */

export {};
