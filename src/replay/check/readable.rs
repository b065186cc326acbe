//! The checks that every line gets, even below the first error.

use crate::notation::{
    Fault, FaultKind, Keyword, Kind, Lang, Line, Span, Statement, is_terse_statement,
};
use crate::replay::diagnostic::{Checked, LocatedProblem, quote};
use crate::replay::resolve::{for_unreadable, misspelt_keyword};
use crate::replay::{Code, Header, Misplaced, Problem};

/// The first `game`, `study` or `players` line settles the language. A `study` line makes a study.
pub(super) fn note_keyword(header: &mut Header, keyword: Keyword, lang: Lang) {
    if matches!(keyword, Keyword::Game | Keyword::Study | Keyword::Players) {
        header.lang.get_or_insert(lang);
    }
    if keyword == Keyword::Study {
        header.kind = Kind::Study;
    }
}

pub(super) fn check_readable(header: &Header, line: &Line<'_>, text: &str) -> Checked<()> {
    let misplaced = |what, span| Err(Problem::Misplaced(what).at(span));
    if let Some(span) = hidden_line_break(text) {
        return misplaced(Misplaced::HiddenLineBreak, span);
    }
    match (&line.statement, header.kind) {
        (Some(Statement::Answer), Kind::Game) => misplaced(Misplaced::AnswerInGame, line.span),
        (
            Some(Statement::Round(_) | Statement::Deal(_) | Statement::DealAnyway(_)),
            Kind::Study,
        ) => misplaced(Misplaced::DealInStudy, line.span),
        // What a suit's letter means depends on the language.
        (Some(statement), _) if header.lang.is_some() => {
            for &card in statement.cards() {
                header.card(card)?;
            }
            Ok(())
        }
        _ => Ok(()),
    }
}

/// Some editors end lines with a character that the notation takes for text, which would swallow
/// what follows.
fn hidden_line_break(text: &str) -> Option<Span> {
    if text.is_ascii() {
        return None;
    }
    // These are the last bytes of the three in UTF-8, which are quicker to look for.
    memchr::memchr3(0x85, 0xa8, 0xa9, text.as_bytes())?;
    let is_break = |c: char| matches!(c, '\u{85}' | '\u{2028}' | '\u{2029}');
    let (before, after) = text.split_once(is_break)?;
    after
        .split(is_break)
        .any(is_terse_statement)
        .then(|| Span::between(&text[before.len()..], after))
}

pub(super) fn unreadable(fault: Fault, text: &str) -> Box<LocatedProblem> {
    Problem::Unreadable { kind: fault.kind, found: quote(text, fault.span) }.at(fault.span)
}

/// The same, with the word that was probably meant.
pub(super) fn unreadable_with_hint(
    header: &Header,
    fault: Fault,
    text: &str,
) -> Box<LocatedProblem> {
    if !matches!(fault.kind, FaultKind::Expected(_) | FaultKind::UnknownWord | FaultKind::NoCard) {
        return unreadable(fault, text);
    }
    match misspelt_keyword(header, text) {
        Some((in_keyword, hint)) => unreadable(in_keyword, text).hinting([hint]),
        None => unreadable(fault, text).hinting(for_unreadable(header, text, fault)),
    }
}

/// `Ana 8 o 9` reads as a move from orange's hole 9. With no such marble, the `o` is surely "or".
pub(super) fn blame_conjunction(failure: Box<LocatedProblem>, text: &str) -> Box<LocatedProblem> {
    if !matches!(failure.problem.code(), Code::NoMarble | Code::BadHole) || failure.line.is_some() {
        return failure;
    }
    let from_there = &text[failure.span.range(text).start..];
    match from_there.strip_prefix(['o', 'y']).filter(|rest| rest.starts_with(' ')) {
        Some(rest) => {
            let span = Span::between(from_there, rest);
            unreadable(Fault { kind: FaultKind::StrayWord, span }, text)
        }
        None => failure,
    }
}
