//! A game's header: its players, its board and its rules.

use crate::notation::{Date, Keyword, Kind, Lang, Seated, Statement, read_date};
use crate::rules::{Colour, HouseRule, MAX_SEATS, Rules, Seat, Seats, Table};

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

    /// A date that could be either of two days is settled by the log's language.
    pub(crate) fn day(&self) -> Option<Date> {
        read_date(self.date.as_ref()?, self.lang.unwrap_or_default().into())
    }

    pub(crate) fn listed_names(&self) -> Vec<String> {
        self.names.iter().flatten().cloned().collect()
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

    pub(super) fn find_colour(&self, colour: Colour) -> Option<Seat> {
        self.rules.board.seat(colour).filter(|&seat| self.players.contains(seat))
    }

    pub(crate) fn find_player(&self, player: &Seated<'_>) -> Option<Seat> {
        match player {
            Seated::Colour(colour) => {
                self.find_colour(*colour).or_else(|| self.find_called(player))
            }
            Seated::Name(name) => self.find_as_written(name).or_else(|| self.find_called(player)),
        }
    }

    /// Folding is slow, and a name is nearly always written as the header has it.
    fn find_as_written(&self, name: &str) -> Option<Seat> {
        self.players.iter().find(|&seat| self.name(seat) == Some(name))
    }

    fn find_called(&self, player: &Seated<'_>) -> Option<Seat> {
        self.players.iter().find(|&seat| self.name(seat).is_some_and(|name| player.is_called(name)))
    }
}

impl HeaderLine {
    pub(crate) fn of(statement: &Statement<'_>) -> Option<Self> {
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
