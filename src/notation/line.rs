//! The parser of a whole line. Everyday words are tried only on a line that the short notation
//! cannot read, so no new word changes what an older log means.

use super::anyway::{ends_in_unknown_name, line_anyway};
use super::everyday::everyday_line;
use super::names::Names;
use super::terse::terse_line;
use super::token::{is_blank, without_ctrl_z};
use super::{Fault, FaultKind, Line};

/// For a line whose game is not known. A name of several words is then told by its capitals.
pub(crate) fn parse_line(text: &str) -> Result<Line<'_>, Fault> {
    parse_line_among(text, &[])
}

/// `names` are those of the game's players.
pub(crate) fn parse_line_among<'a>(text: &'a str, names: &[String]) -> Result<Line<'a>, Fault> {
    let read = plain_reading(text, names);
    if read.as_ref().is_ok_and(|line| !ends_in_unknown_name(line, names)) {
        return read;
    }
    line_anyway(text, |rest| plain_reading(rest, names)).unwrap_or(read)
}

#[inline(always)]
fn plain_reading<'a>(text: &'a str, names: &[String]) -> Result<Line<'a>, Fault> {
    match terse_line(text, Names::OneWord) {
        Err(fault) if fault.kind != FaultKind::NoteIsMove => second_reading(text, names, fault),
        read => read,
    }
}

/// If this fails too, the reading that got further says why.
#[cold]
fn second_reading<'a>(text: &'a str, names: &[String], first: Fault) -> Result<Line<'a>, Fault> {
    everyday_line(text, names).map_err(|second| {
        let lacks_only_card = second.kind == FaultKind::NoCard;
        if lacks_only_card || second.span.begins_after(first.span) { second } else { first }
    })
}

/// Whether a text is a statement in the short notation, with no ornament.
pub(crate) fn is_terse_statement(text: &str) -> bool {
    terse_line(text, Names::OneWord).is_ok_and(|line| {
        line.statement.is_some() && is_blank(without_ctrl_z(&text[line.span.range(text).end..]))
    })
}
