//! The statements of a log that are neither turns nor pictures, in the order that it has them.

use super::{HeaderLine, Record};
use crate::notation::Cover;
use crate::rules::{Card, Goal, Place, Seat, Table};

#[derive(Clone, Debug)]
pub(crate) enum Aside {
    Format(u32),
    Begin,
    Header(HeaderLine),
    Prose(String),
    Round(u32),
    Deal,
    DealAnyway(Option<Seat>),
    Dealer(Seat),
    Hand(Seat, Vec<Card>),
    Place(Seat, Vec<Place>),
    Expect(Seat, Vec<Place>),
    Winner(Seat),
    Result(Seat),
    Goal(Seat, Goal),
    Answer,
    Cover(Cover),
}

impl Aside {
    pub(super) fn of(record: Record<'_>, table: &Table) -> Option<Self> {
        Some(match record {
            Record::Format(version) => Self::Format(version),
            Record::Begin => Self::Begin,
            Record::HeaderLine(line) => Self::Header(line),
            Record::Prose(text) => Self::Prose(text.to_owned()),
            Record::Round => Self::Round(table.round()),
            Record::Deal => Self::Deal,
            Record::DealAnyway(dealer) => Self::DealAnyway(dealer),
            Record::Dealer(seat) => Self::Dealer(seat),
            Record::Hand(seat, cards) => Self::Hand(seat, cards.to_vec()),
            Record::Place(seat, places) => Self::Place(seat, places.to_vec()),
            Record::Expect(seat, places) => Self::Expect(seat, places.to_vec()),
            Record::Winner(seat) => Self::Winner(seat),
            Record::Result(seat) => Self::Result(seat),
            Record::Goal(seat, goal) => Self::Goal(seat, goal),
            Record::Answer => Self::Answer,
            Record::Cover(cover) => Self::Cover(cover),
            _ => return None,
        })
    }
}
