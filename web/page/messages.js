// What a host tells the page. Rust's `report/page`, `report/table` and `app/table/messages.rs` have the same shapes.

/** @import { Exercise } from "./modes/exercises.js" */
/** @import { Button } from "./parts/controls.js" */

/**
 * @typedef {[number, number]} Point
 * @typedef {object} Line
 * @property {string} style
 * @property {string} text
 * @property {string} [address] That of the step to which it leads.
 * @property {() => unknown} [act] What a tap does, in a line that the page adds.
 *
 * @typedef {{ marble: number, spots: number[] }} Glide A marble's element, and the spots that it goes through.
 * @typedef {{ beside: number, plate: number }} SeatLook Fragments of a player's name and cards.
 *
 * @typedef {object} Frame
 * @property {string} heading
 * @property {Line[]} caption
 * @property {number} view_box A fragment, as the next three are.
 * @property {number} ground
 * @property {number} under_marbles
 * @property {number} on_top
 * @property {number} view Frames with the same number have the board the same way up.
 * @property {{ open: SeatLook, covered: SeatLook }[]} seats
 * @property {string[]} chances
 * @property {number[]} marbles The spot of each marble element.
 * @property {number[]} hidden The marble elements that a zoom leaves out.
 * @property {Glide[]} glides
 * @property {{ name: string, spot: number }[]} tags The holes that the frame's words name.
 * @property {{ text: string, arrows: number[], is_same_card: boolean }[]} others The moves that were not made.
 *
 * @typedef {object} Data
 * @property {string[]} lines Lines of markup.
 * @property {number[][]} fragments Lists of lines.
 * @property {{ place: string, point: Point }[]} spots
 * @property {{ path: string, colour: string }[]} arrows
 * @property {Frame[]} frames
 *
 * @typedef {{ data: Data, frame: Frame }} View
 *
 * @typedef {object} Turn
 * @property {number} number
 * @property {number} line It is the turn's id in an edit.
 * @property {number} player
 * @property {number | null} rank
 * @property {string} card
 * @property {string | null} note
 * @property {string} grade
 * @property {string | null} deal
 * @property {string[]} marks
 *
 * @typedef {object} Step
 * @property {string} address
 * @property {number | null} previous
 * @property {number | null} next
 * @property {number} main The step of the main line that it stands by.
 * @property {Turn | null} turn
 *
 * @typedef {{ list: string, result: string | null, chart: string | null, report: string | null }} Parts
 *
 * @typedef {object} GameDocument
 * @property {string} title
 * @property {string} board
 * @property {{ colour: string, label: string, retries: Exercise[] }[]} players
 * @property {Step[]} steps The opening, each turn, the error if there is one, and then those off the main line.
 * @property {number} last_turn
 * @property {boolean} has_known_hands
 * @property {string[]} house_rules
 * @property {string | null} card The result, as SVG.
 * @property {Parts} parts
 * @property {Data | null} data A frame for each step, unless the host must be asked for them.
 *
 * @typedef {object} Fork What can be tapped next.
 * @property {string} prompt
 * @property {Tap[]} next
 * @property {number | null} settles The move to send, if nothing is left to choose.
 *
 * @typedef {Fork & { kind: string, hole: number | null, badge: string, label: string, arrow: string | null }} Tap
 * @typedef {Fork & { rank: number, symbol: string, suit: string | null, is_red: boolean }} Card
 * @typedef {{ name: string, points: Point[], owner: number | null, occupant: number | null }} Hole
 * @typedef {{ player: number, prompt: string, cards: Card[], fold: string | null, holes: Hole[], view: Data }} Pad
 * @typedef {{ view: Data | null, lines: Line[] }} Remark
 * @typedef {Record<string, unknown>} Edit
 *
 * @typedef {object} Question
 * @property {number} at
 * @property {number} turns
 * @property {Data} view
 * @property {{ player: number, rank: number | null } | null} turn
 * @property {boolean} is_written
 * @property {boolean} can_stand
 * @property {boolean} is_forbidden
 * @property {{ player: number, was_theirs: string, is_missing: string } | null} to_move
 *
 * @typedef {object} Setup
 * @property {boolean} is_recording
 * @property {boolean} has_coach
 * @property {{ colour: string, name: string, bot: string | null }[]} players
 * @property {string[]} colours
 * @property {number} holes
 * @property {number} gate
 * @property {string[]} rules
 *
 * @typedef {object} Table
 * @property {GameDocument} document
 * @property {"starter" | "person" | "program" | "nothing"} awaits
 * @property {Data} view
 * @property {string} prompt
 * @property {Line[]} news
 * @property {Pad | null} pad
 * @property {string | null} cover
 * @property {number | null} to_move
 * @property {number} bottom
 * @property {string | null} deal
 * @property {Setup} setup
 * @property {boolean} may_be_analysed
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 *
 * @typedef {{ id: string, text: string }} Offer
 * @typedef {{ lang: string, labels: Record<string, string>, colours: Offer[], bots: Offer[], rules: Offer[] }} Texts
 *
 * @typedef {{ kind: "nothing" }
 *   | { kind: "texts", texts: Texts }
 *   | { kind: "setup", setup: Setup }
 *   | { kind: "state", revision: string, state: Table, saved_in: string, is_stale: boolean }
 *   | { kind: "step", view: Data }
 *   | { kind: "pad", pad: Pad }
 *   | { kind: "question", question: Question }
 *   | { kind: "remark", remark: Remark }
 *   | { kind: "cover", text: string }
 *   | { kind: "document", document: GameDocument }
 *   | { kind: "files", replay: string | null, log: string | null }
 *   | { kind: "error", text: string }
 *   | { kind: "unreachable", text: string }} Answer
 *
 * @typedef {object} Host It answers the page's requests, and keeps its document.
 * @property {(message: { request: unknown, revision: string, bottom: number | null }) => Promise<Answer>} ask
 * @property {boolean} canChange Whether its document may change, and so must be watched.
 * @property {() => unknown} [showRuleBook]
 * @property {(turn: number) => unknown} [openInWorkshop]
 * @property {() => (() => void) | null} [wayOut] Where the bar's arrow leads from a game, if the host has more than that.
 * @property {() => Button[]} [menu] What it adds to the menu.
 * @property {() => Button[]} [waysToSend] What it adds to Share.
 */

export {};
