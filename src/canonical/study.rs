//! A position as the lines of a study.

use super::writer::Writer;
use crate::notation::{Kind, Lang};
use crate::replay::{Header, HeaderLine, Record, Sink};
use crate::rules::{Place, Table};

/// A study with this title, whose board, rules, marbles and known hands are the table's. The records
/// `below` are its last lines.
pub(crate) fn study(
    header: &Header,
    table: &Table,
    title: String,
    below: &[Record<'_>],
    lang: Lang,
) -> String {
    let header = Header { kind: Kind::Study, title: Some(title), dealer: None, ..header.clone() };
    let mut writer = Writer::new(Some(lang));
    writer.record(Record::HeaderLine(HeaderLine::Players), table);
    writer.record(Record::Header(&header), table);
    for seat in table.players().iter() {
        let places: Vec<Place> = table.position().in_play(seat).collect();
        if !places.is_empty() {
            writer.record(Record::Place(seat, &places), table);
        }
    }
    for seat in table.players().iter() {
        let hand = table.hand(seat);
        if hand.is_known() && !hand.is_empty() {
            writer.record(Record::Hand(seat, &hand.cards()), table);
        }
    }
    for &record in below {
        writer.record(record, table);
    }
    writer.finish(1)
}
