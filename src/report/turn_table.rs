//! Games as CSV, with a row for each turn.

use super::header_json::{BoardJson, card_names, rule_names};
use super::ids::Ids;
use crate::replay::{Frame, Game};
use crate::rules::{Happening, Place, Play};
use crate::source::printable;

const COLUMNS: [&str; 30] = [
    "file",
    "game",
    "title",
    "date",
    "board",
    "holes",
    "gate",
    "rules",
    "valid",
    "winner",
    "variation",
    "turn",
    "round",
    "deal",
    "dealer",
    "player",
    "name",
    "hand",
    "card",
    "suit",
    "move",
    "folded",
    "note",
    "position",
    "anyway",
    "from",
    "to",
    "steps",
    "victim",
    "winner_name",
];

pub(crate) fn csv_heading() -> String {
    COLUMNS.join(",") + "\n"
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. In many
/// countries Excel begins a cell at each semicolon, whatever the quotes say.
pub(super) fn inert(text: &str) -> String {
    let mut safe = String::new();
    for part in printable(text).split_inclusive([';', '\t']) {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(['=', '+', '-', '@']) {
            safe.push('\'');
        }
        safe.push_str(part);
    }
    safe
}

fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// From, to, steps and victim. A split has two values in a cell, in the order of its parts.
fn move_cells(play: Play, ids: &Ids<'_>) -> [String; 4] {
    let [mut starts, mut ends, mut counts, mut victims]: [Vec<String>; 4] = Default::default();
    for happening in play.happenings(None) {
        let (from, to) = match happening {
            Happening::Out { to } => (Place::Bench, to),
            Happening::Swap { from, to, .. } => (from, to),
            Happening::Move { from, to, steps } => {
                counts.push(steps.to_string());
                (from, to)
            }
            Happening::Capture { victim, .. } => {
                victims.push(ids.player(victim).to_owned());
                continue;
            }
            Happening::Home { .. } | Happening::Fold | Happening::Win(_) => continue,
        };
        starts.push(ids.place(from));
        ends.push(ids.place(to));
    }
    [starts, ends, counts, victims].map(|values| values.join(" "))
}

struct Rows<'a> {
    game: &'a Game,
    ids: Ids<'a>,
    /// The cells that are the same in each of a game's rows.
    of_game: [String; 10],
    writer: csv::Writer<Vec<u8>>,
}

impl Rows<'_> {
    /// A turn, and then those of its variations, which are counted from 1 in the log's order.
    fn add(&mut self, frame: &Frame, variation: Option<usize>) {
        let Self { game, ids, .. } = self;
        let Frame { turn, before, .. } = frame;
        let in_game = !before.is_study();
        let card = turn.play.card();
        let marbles = ids.marbles(frame.after.position());
        let position = marbles
            .iter()
            .flat_map(|(player, holes)| holes.iter().map(move |hole| format!("{player}:{hole}")));
        let of_turn = [
            cell(variation.map(|index| index + 1)),
            turn.number.to_string(),
            cell(in_game.then_some(before.round())),
            cell(in_game.then_some(before.deal_in_round())),
            cell(before.dealer().map(|seat| ids.player(seat))),
            ids.player(turn.seat).to_owned(),
            cell(game.header().name(turn.seat).map(inert)),
            cell(frame.hand().map(|cards| card_names(&cards).join(" "))),
            cell(card.map(|card| card.rank)),
            cell(card.and_then(|card| Some(card.suit?.symbol()))),
            ids.play(turn.play),
            card_names(&frame.shown).join(" "),
            cell(frame.note.as_deref().map(inert)),
            position.collect::<Vec<_>>().join(" "),
            turn.is_anyway.to_string(),
        ];
        let of_move = move_cells(turn.play, ids);
        let winner =
            [cell(game.outcome.winner().and_then(|seat| game.header().name(seat)).map(inert))];
        // Writing to memory cannot fail.
        let _ = self
            .writer
            .write_record(self.of_game.iter().chain(&of_turn).chain(&of_move).chain(&winner));
        let game = self.game;
        for &index in &frame.variations {
            for &side in &game.variations[index].turns {
                self.add(&game.side_frames[side], Some(index));
            }
        }
    }
}

pub(crate) fn csv_rows(file: &str, game: &Game) -> Vec<u8> {
    let header = game.header();
    let ids = Ids::new(header);
    let board = BoardJson::of(&header.rules);
    let of_game = [
        inert(file),
        game.outcome.number.to_string(),
        cell(header.title.as_deref().map(inert)),
        cell(header.date.as_deref().map(inert)),
        board.colours.join(" "),
        board.holes.to_string(),
        board.gate.to_string(),
        rule_names(&header.rules).join(" "),
        game.outcome.is_valid().to_string(),
        cell(game.outcome.winner().map(|seat| ids.player(seat))),
    ];
    let mut rows = Rows { game, ids, of_game, writer: csv::Writer::from_writer(Vec::new()) };
    for frame in &game.frames {
        rows.add(frame, None);
    }
    rows.writer.into_inner().unwrap_or_default()
}
