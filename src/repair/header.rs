//! The edits that could be made to a header.

use rustc_hash::FxHashSet;

use super::amendment::{Amendment, Change};
use super::script::{Parsed, Script};
use super::sheet::Row;
use super::style::Style;
use crate::notation::{Keyword, Kind, parse_line};
use crate::replay::{Header, HeaderLine, Slip};
use crate::rules::{Board, Colour, HouseRule, MAX_SEATS, Seats};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum HeaderEdit {
    Size {
        holes: u32,
        gate: u32,
    },
    Order(Vec<Colour>),
    Dealer(Colour),
    /// It adds the rule if the header lacks it, and else takes it away.
    Rule(HouseRule),
}

impl HeaderEdit {
    pub(super) fn slip(&self) -> Slip {
        match *self {
            Self::Size { .. } | Self::Order(_) => Slip::Board,
            Self::Dealer(_) => Slip::Dealer,
            Self::Rule(rule) => Slip::Rule(rule),
        }
    }

    /// Whether both change the same thing.
    pub(super) fn clashes_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Rule(rule), Self::Rule(other)) => rule == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    /// None if no game can have such a header.
    pub(super) fn made_to(&self, header: &Header) -> Option<Header> {
        let mut made = header.clone();
        let board = header.rules.board;
        match self {
            Self::Size { holes, gate } => {
                made.rules.board = board.with_holes(*holes).ok()?.with_gate(*gate).ok()?;
            }
            Self::Order(colours) => return reseated(header, board.with_colours(colours).ok()?),
            Self::Dealer(colour) => made.dealer = Some(board.seat(*colour)?),
            Self::Rule(rule) => made.rules.house = header.rules.house.toggled(*rule),
        }
        made.rules.house.clash().is_none().then_some(made)
    }

    /// `written` is the header as the sheet has it.
    pub(super) fn amendment(
        &self,
        parsed: &Parsed<'_>,
        written: &Header,
        style: &Style,
    ) -> Amendment {
        let lang = style.spelling.lang;
        let set = |kind: HeaderLine, value: String| {
            let text = format!("{} {value}", kind.keyword().text(lang));
            match row_of(parsed, kind) {
                Some(row) => Some(row.rewritten(Some(text))),
                None => new_header_line(parsed, text),
            }
        };
        let mut changes = Vec::new();
        match self {
            Self::Size { holes, gate } => {
                let board = written.rules.board;
                if *holes != u32::from(board.section_holes()) {
                    changes.extend(set(HeaderLine::Holes, holes.to_string()));
                }
                let gate_if_untouched = match row_of(parsed, HeaderLine::Gate) {
                    Some(_) => Ok(board),
                    None => board.with_holes(*holes),
                };
                if gate_if_untouched.map(|board| u32::from(board.gate_number())) != Ok(*gate) {
                    changes.extend(set(HeaderLine::Gate, gate.to_string()));
                }
            }
            Self::Order(colours) => {
                let names: Vec<&str> = colours.iter().map(|colour| colour.name(lang)).collect();
                changes.extend(set(HeaderLine::Board, names.join(" ")));
            }
            Self::Dealer(colour) => {
                changes.extend(set(HeaderLine::Dealer, style.player_of_colour(*colour)));
            }
            Self::Rule(rule) => changes.extend(match row_of(parsed, HeaderLine::Rule(*rule)) {
                Some(row) => Some(row.rewritten(None)),
                None => {
                    let text = format!("{} {}", Keyword::Rule.text(lang), rule.name(lang));
                    new_header_line(parsed, text)
                }
            }),
        }
        changes.sort_by_key(|change| (change.line, change.old.is_some()));
        Amendment { slip: self.slip(), changes }
    }
}

fn row_of<'s>(parsed: &Parsed<'s>, kind: HeaderLine) -> Option<&'s Row> {
    let is_of_kind = |row: &&Row| {
        let statement = parse_line(&row.text).ok().and_then(|line| line.statement);
        statement.as_ref().and_then(HeaderLine::of) == Some(kind)
    };
    parsed.sheet.rows[..parsed.header_end].iter().find(is_of_kind)
}

fn new_header_line(parsed: &Parsed<'_>, text: String) -> Option<Change> {
    match row_of(parsed, HeaderLine::Players) {
        Some(players) => Some(players.followed_by(text)),
        None => Some(parsed.sheet.rows.get(parsed.header_end)?.preceded_by(text)),
    }
}

/// The same players, at their colours' places on another board.
fn reseated(header: &Header, board: Board) -> Option<Header> {
    let moved = |seat| board.seat(header.rules.board.colour(seat));
    let mut made =
        Header { players: Seats::default(), names: Default::default(), ..header.clone() };
    made.rules.board = board;
    for seat in header.players.iter() {
        let new_seat = moved(seat)?;
        made.players.insert(new_seat);
        made.names[new_seat.index()].clone_from(&header.names[seat.index()]);
    }
    made.dealer = header.dealer.and_then(moved);
    Some(made)
}

/// Every edit that would make a difference, the likelier first.
pub(super) fn header_edits(script: &Script) -> Vec<HeaderEdit> {
    let header = &script.header;
    let board = header.rules.board;
    let mut edits = HouseRule::ALL.map(HeaderEdit::Rule).to_vec();
    if header.kind == Kind::Game && header.dealer.is_some() {
        let others = header.players.iter().filter(|&seat| Some(seat) != header.dealer);
        edits.extend(others.map(|seat| HeaderEdit::Dealer(board.colour(seat))));
    }
    for holes in Board::HOLES {
        let sizes =
            (1..holes).filter_map(|gate| board.with_holes(holes).ok()?.with_gate(gate).ok());
        let gates = sizes.filter(|&other| other != board).map(|other| other.gate_number().into());
        edits.extend(gates.map(|gate| HeaderEdit::Size { holes, gate }));
    }
    if header.kind == Kind::Game {
        edits.extend(orders(script).into_iter().map(HeaderEdit::Order));
    }
    edits
}

/// The other boards that have every player's colour. Boards that differ only in where they begin
/// are one, and so, in a log that names no holes, are those that differ in colours not played.
fn orders(script: &Script) -> Vec<Vec<Colour>> {
    let header = &script.header;
    let board = header.rules.board;
    let playing: Vec<Colour> = header.players.iter().map(|seat| board.colour(seat)).collect();
    let mut colours = board.colours().to_vec();
    colours.extend(Colour::ALL.iter().filter(|colour| board.seat(**colour).is_none()));
    colours.truncate(MAX_SEATS);

    let names_holes = script.entries.iter().any(|entry| entry.claim.names_track_hole());
    let layout = |order: &[Colour]| -> Vec<Option<Colour>> {
        let first = order.iter().position(|colour| Some(colour) == playing.first()).unwrap_or(0);
        let from_first = order[first..].iter().chain(&order[..first]);
        from_first
            .map(|&colour| (names_holes || playing.contains(&colour)).then_some(colour))
            .collect()
    };
    let mut seen = FxHashSet::from_iter([layout(board.colours())]);
    let mut found = Vec::new();
    add_orders(&mut Vec::new(), &colours, &mut |order| {
        if playing.iter().all(|colour| order.contains(colour)) && seen.insert(layout(order)) {
            found.push(order.to_vec());
        }
    });
    found
}

/// Visits `begun`, and every list that goes on from it with more of the colours.
fn add_orders(begun: &mut Vec<Colour>, colours: &[Colour], visit: &mut impl FnMut(&[Colour])) {
    visit(begun);
    for &colour in colours {
        if !begun.contains(&colour) {
            begun.push(colour);
            add_orders(begun, colours, visit);
            begun.pop();
        }
    }
}
