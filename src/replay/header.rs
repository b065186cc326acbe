//! A game's header: gathered line by line, and checked as a whole when play begins.

use super::diagnostic::{Checked, clip};
use super::{HeaderFault, Problem};
use crate::notation::{
    Keyword, Kind, Lang, Seated, Span, Spanned, Statement, folded, reads_as_colour_or_hole,
};
use crate::rules::{BoardFault, Colour, HouseRule, MAX_SEATS, Rules, Seat, Seats, Table};

const LONGEST_QUOTED_NAME: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Header {
    pub kind: Kind,
    pub lang: Option<Lang>,
    pub title: Option<String>,
    pub date: Option<String>,
    pub rules: Rules,
    pub players: Seats,
    pub names: [Option<String>; MAX_SEATS],
    /// Only if the header names one.
    pub dealer: Option<Seat>,
    /// The number of the first turn, in a study that numbers its turns.
    pub first_turn: Option<u32>,
}

/// The lines of a header, in canonical order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HeaderLine {
    Date,
    Players,
    Dealer,
    Board,
    Holes,
    Gate,
    Rule(HouseRule),
}

impl Header {
    pub(crate) fn name(&self, seat: Seat) -> Option<&str> {
        self.names[seat.index()].as_deref()
    }

    /// The number that is shown for the turn of this count, which is from 1.
    pub(crate) fn turn_number(&self, count: u32) -> u32 {
        (self.first_turn.unwrap_or(1) + count).saturating_sub(1)
    }

    pub(crate) fn table(&self) -> Table {
        match self.kind {
            Kind::Game => Table::game(self.rules, self.players, self.dealer),
            Kind::Study => Table::study(self.rules, self.players, self.dealer),
        }
    }
}

/// What the header's lines say of things that depend on each other.
#[derive(Default)]
pub(super) struct Draft {
    seen: Vec<HeaderLine>,
    players: Vec<(Spanned<Colour>, Option<String>)>,
    players_line: u64,
    dealer: Option<(u64, Spanned<Seated<'static>>)>,
    gate: Option<(u64, Spanned<u32>)>,
}

fn fault<T>(fault: HeaderFault, span: Span) -> Checked<T> {
    Err(Problem::Header(fault).at(span))
}

impl HeaderLine {
    pub(super) fn of(statement: &Statement<'_>) -> Option<Self> {
        Some(match statement {
            Statement::Date(_) => Self::Date,
            Statement::Players(_) => Self::Players,
            Statement::Dealer(_) => Self::Dealer,
            Statement::Board(_) => Self::Board,
            Statement::Holes(_) => Self::Holes,
            Statement::Gate(_) => Self::Gate,
            Statement::Rule(rule) => Self::Rule(*rule),
            _ => return None,
        })
    }

    pub(crate) fn keyword(self) -> Keyword {
        match self {
            Self::Date => Keyword::Date,
            Self::Players => Keyword::Players,
            Self::Dealer => Keyword::Dealer,
            Self::Board => Keyword::Board,
            Self::Holes => Keyword::Holes,
            Self::Gate => Keyword::Gate,
            Self::Rule(_) => Keyword::Rule,
        }
    }
}

impl Draft {
    pub(super) fn has(&self, line: HeaderLine) -> bool {
        self.seen.contains(&line)
    }

    /// The colours in the order of the `players` line.
    pub(super) fn listed_colours(&self) -> impl Iterator<Item = Colour> {
        self.players.iter().map(|(colour, _)| colour.value)
    }

    pub(super) fn add(
        &mut self,
        header: &mut Header,
        kind: HeaderLine,
        statement: &Statement<'_>,
        (line, span): (u64, Span),
    ) -> Checked<()> {
        match (self.has(kind), kind) {
            (true, HeaderLine::Rule(_)) => return Ok(()),
            (true, _) => return fault(HeaderFault::Twice(kind.keyword()), span),
            (false, _) => self.seen.push(kind),
        }
        let board = &mut header.rules.board;
        let board_fault =
            |span| move |fault: BoardFault| Problem::Header(HeaderFault::Board(fault)).at(span);
        match statement {
            Statement::Date(date) => header.date = Some((*date).to_owned()),
            Statement::Players(entries) => {
                if !(2..=MAX_SEATS).contains(&entries.len()) {
                    return fault(HeaderFault::PlayerCount, span);
                }
                self.players_line = line;
                for (colour, name) in entries {
                    self.add_player(*colour, name.as_ref().map(|name| (&*name.value, name.span)))?;
                }
            }
            Statement::Dealer(Spanned { value, span }) => {
                let value = match value {
                    Seated::Colour(colour) => Seated::Colour(*colour),
                    Seated::Name(name) => Seated::Name(name.to_string().into()),
                };
                self.dealer = Some((line, Spanned { value, span: *span }));
            }
            Statement::Board(colours) => {
                let colours: Vec<Colour> = colours.iter().map(|colour| colour.value).collect();
                *board = board.with_colours(&colours).map_err(board_fault(span))?;
            }
            Statement::Holes(holes) => {
                *board = board.with_holes(holes.value).map_err(board_fault(holes.span))?
            }
            Statement::Gate(gate) => self.gate = Some((line, *gate)),
            Statement::Rule(rule) => header.rules.house = header.rules.house.with(*rule),
            _ => {}
        }
        Ok(())
    }

    fn add_player(&mut self, colour: Spanned<Colour>, name: Option<(&str, Span)>) -> Checked<()> {
        if self.listed_colours().any(|other| other == colour.value) {
            return fault(HeaderFault::PlayerTwice(colour.value), colour.span);
        }
        if let Some((name, span)) = name {
            let mut others = self.players.iter().filter_map(|(_, other)| other.as_deref());
            if name.trim().is_empty() {
                return fault(HeaderFault::EmptyName, span);
            } else if reads_as_colour_or_hole(name) {
                return fault(
                    HeaderFault::NameIsColourOrHole(clip(name, LONGEST_QUOTED_NAME)),
                    span,
                );
            } else if others.any(|other| folded(other).eq(folded(name))) {
                return fault(HeaderFault::NameTwice(clip(name, LONGEST_QUOTED_NAME)), span);
            }
        }
        self.players.push((colour, name.map(|(name, _)| name.to_owned())));
        Ok(())
    }

    /// `missing_players` is the line and span to blame if a game has no `players` line.
    pub(super) fn close(&self, header: &mut Header, missing_players: (u64, Span)) -> Checked<()> {
        let gate = self.gate.map_or(Ok(header.rules.board), |(line, gate)| {
            let moved = header.rules.board.with_gate(gate.value);
            moved.map_err(|fault| {
                Problem::Header(HeaderFault::Board(fault)).at(gate.span).on_line(line)
            })
        });
        let seated = self.seat_players(header, missing_players);
        match (gate, seated) {
            (Ok(board), Ok(())) => header.rules.board = board,
            (Err(gate), Err(seated)) => {
                return Err(if gate.line < seated.line { gate } else { seated });
            }
            (Err(failure), _) | (_, Err(failure)) => return Err(failure),
        }
        Ok(())
    }

    fn seat_players(&self, header: &mut Header, missing_players: (u64, Span)) -> Checked<()> {
        let board = header.rules.board;
        if self.players.is_empty() && header.kind == Kind::Game {
            return Err(Problem::Header(HeaderFault::NoPlayers)
                .at(missing_players.1)
                .on_line(missing_players.0));
        }
        header.players = if self.players.is_empty() { board.seats() } else { Seats::default() };
        for (colour, name) in &self.players {
            let off_board =
                || Problem::Header(HeaderFault::PlayerOffBoard(colour.value)).at(colour.span);
            let seat =
                board.seat(colour.value).ok_or_else(|| off_board().on_line(self.players_line))?;
            header.players.insert(seat);
            header.names[seat.index()].clone_from(name);
        }
        if let Some((line, dealer)) = &self.dealer {
            header.dealer = Some(header.player(dealer).map_err(|failure| failure.on_line(*line))?);
        }
        Ok(())
    }
}
