//! The parser of a line in the notation's own short words.

use std::borrow::Cow;

use nom::branch::alt;
use nom::bytes::complete::take_while1;

use nom::{Finish, Parser};

use super::cards::cards;
use super::drawing::{drawing, figure, soft_statement};
use super::landmark::{any_hole, hole_near_own};
use super::moves::{turn, turn_of};
use super::names::Names;
use super::token::{
    Parsed, at_end, colour, fail, is_blank, known, line_end, list, need, number, quoted, skip,
    spanned, unexpected, without_ctrl_z, word,
};
use super::{
    Expected, Fault, FaultKind, Keyword, Kind, Lang, Line, NamedColour, PlayerName, Seated, Span,
    Spanned, Statement, Word, is_separator,
};
use crate::rules::HouseRule;

/// `names` reads the player of a statement that begins with a keyword.
#[inline(always)]
pub(super) fn terse_line<'a>(text: &'a str, names: Names<'_>) -> Result<Line<'a>, Fault> {
    let start = skip(text);
    if let Some(prose) = start.strip_prefix('>') {
        let statement = Some(Statement::Prose(trim_prose(prose)));
        let span = Span::between(start, "");
        return Ok(Line { statement, keyword: None, span, comment: None });
    }
    if is_blank(without_ctrl_z(start)) {
        let (_, comment) = line_end(start).finish()?;
        let span = Span::between(start, start);
        return Ok(Line { statement: None, keyword: None, span, comment });
    }
    let first = FirstWord::of(start);
    let keyword = first.as_ref().and_then(FirstWord::keyword);
    let parsed = match (first, keyword) {
        (Some(first), Some((keyword, _))) => arguments(keyword, first.rest, names),
        (Some(first), None) => turn_or_soft_statement(&first, start, names),
        (None, _) => turn(start),
    };
    let (rest, statement) = parsed.finish()?;
    let (_, comment) = line_end(rest).finish()?;
    Ok(Line { statement: Some(statement), keyword, span: Span::between(start, rest), comment })
}

/// A line that can be read as a turn is one, whatever its player is called.
fn turn_or_soft_statement<'a>(
    first: &FirstWord<'a>,
    start: &'a str,
    names: Names<'_>,
) -> Parsed<'a, Statement<'a>> {
    let as_turn = turn_of(None, first.player(start), first.rest);
    match first.meaning {
        Some((Word::Soft(keyword), _)) if as_turn.is_err() => {
            soft_statement(keyword, first.rest, names)
        }
        _ => as_turn,
    }
}

/// Two spaces at the end stay, since in Markdown they break the line.
fn trim_prose(after_sign: &str) -> &str {
    const LINE_BREAK: &str = "  ";
    let text = after_sign.strip_prefix(' ').unwrap_or(after_sign);
    let words = text.trim_end();
    if !words.is_empty() && text[words.len()..].starts_with(LINE_BREAK) {
        return &text[..words.len() + LINE_BREAK.len()];
    }
    words
}

/// A line's first word. It is looked up once, whether it proves a keyword or a player.
struct FirstWord<'a> {
    text: &'a str,
    meaning: Option<(Word, Lang)>,
    rest: &'a str,
}

impl<'a> FirstWord<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let (rest, text) = word(line).ok()?;
        Some(Self { text, meaning: Word::look_up(text), rest })
    }

    fn keyword(&self) -> Option<(Keyword, Lang)> {
        match self.meaning? {
            (Word::Keyword(keyword), lang) => Some((keyword, lang)),
            _ => None,
        }
    }

    /// `start` is the line from this word on.
    fn player(&self, start: &str) -> PlayerName<'a> {
        let value = Seated::with_meaning(self.text.into(), self.meaning.map(|(word, _)| word));
        Spanned { value, span: Span::between(start, self.rest) }
    }
}

/// The statement's keyword that a line begins with, whether or not the rest can be read.
pub(crate) fn leading_keyword(line: &str) -> Option<(Keyword, Lang)> {
    FirstWord::of(line)?.keyword()
}

/// The name on a readable `figure` line.
pub(crate) fn figure_name(line: &str) -> Option<&str> {
    match terse_line(line, Names::OneWord).ok()?.statement? {
        Statement::Figure(name, _) => Some(name.value),
        _ => None,
    }
}

fn arguments<'a>(keyword: Keyword, input: &'a str, names: Names<'_>) -> Parsed<'a, Statement<'a>> {
    let mut player = need(Expected::Player, |input| names.player(input));
    let mut number = need(Expected::Number, number);
    let holes = list(Expected::Hole, alt((any_hole, hole_near_own)));
    match keyword {
        Keyword::Format => number.map(Statement::Format).parse(input),
        Keyword::Game => title.map(|title| Statement::Begin(Kind::Game, title)).parse(input),
        Keyword::Study => title.map(|title| Statement::Begin(Kind::Study, title)).parse(input),
        Keyword::Date => match free_text(input, Hashes::BeginComment) {
            (_, "") => unexpected(input, Expected::Date),
            (rest, date) => Ok((rest, Statement::Date(date))),
        },
        Keyword::Players => players(input),
        Keyword::Dealer => player.map(Statement::Dealer).parse(input),
        Keyword::Board => list(Expected::Colour, colour).map(Statement::Board).parse(input),
        Keyword::Holes => number.map(Statement::Holes).parse(input),
        Keyword::Gate => number.map(Statement::Gate).parse(input),
        Keyword::Rule => need(Expected::RuleName, rule)(input),
        Keyword::Place => {
            (player, holes).map(|(player, holes)| Statement::Place(player, holes)).parse(input)
        }
        Keyword::Round if at_end(input) => Ok((input, Statement::Round(None))),
        Keyword::Round => {
            number(input).map(|(rest, number)| (rest, Statement::Round(Some(number.value))))
        }
        Keyword::Deal if at_end(input) => Ok((input, Statement::Deal(None))),
        Keyword::Deal => player(input).map(|(rest, dealer)| (rest, Statement::Deal(Some(dealer)))),
        Keyword::Hand => {
            (player, cards).map(|(player, cards)| Statement::Hand(player, cards)).parse(input)
        }
        Keyword::Expect => {
            (player, holes).map(|(player, holes)| Statement::Expect(player, holes)).parse(input)
        }
        Keyword::Winner => player.map(Statement::Winner).parse(input),
        Keyword::Figure => figure(input),
        Keyword::Answer => Ok((input, Statement::Answer)),
        _ => drawing(keyword, input, names)
            .map(|(rest, drawing)| (rest, Statement::Drawing(drawing))),
    }
}

fn rule(input: &str) -> Parsed<'_, Statement<'_>> {
    take_while1(|c| !is_separator(c) && c != '#')
        .map_opt(|name: &str| {
            HouseRule::named(&name.replace(['–', '—', '‐', '‑'], "-")).map(Statement::Rule)
        })
        .parse(skip(input))
}

fn players(mut input: &str) -> Parsed<'_, Statement<'_>> {
    let mut entries = Vec::new();
    while !at_end(input) {
        if !entries.is_empty()
            && let Ok((rest, ())) = known(|word| (word == Word::And).then_some(()))(input)
        {
            input = rest;
        }
        let (rest, colour) = need(Expected::ColourBeforeName, colour)(input)?;
        let (rest, name) = name(rest)?;
        entries.push(NamedColour { colour, name });
        input = rest;
    }
    Ok((input, Statement::Players(entries)))
}

fn name(input: &str) -> Parsed<'_, Option<Spanned<Cow<'_, str>>>> {
    if skip(input).starts_with(['"', '“']) {
        return spanned(quoted).map(Some).parse(input);
    }
    let Ok((rest, Spanned { value: text, span })) = spanned(word)(input) else {
        return Ok((input, None));
    };
    match Word::of(text) {
        Some(Word::Colour(_) | Word::Initial(_)) => Ok((input, None)),
        Some(Word::Keyword(_) | Word::Move(_) | Word::Ordinal(_)) => {
            fail(FaultKind::NameIsKeyword, span)
        }
        _ => Ok((rest, Some(Spanned { value: Cow::Borrowed(text), span }))),
    }
}

fn title(input: &str) -> Parsed<'_, Option<Cow<'_, str>>> {
    let (rest, title) = match quoted(input) {
        Ok((rest, text)) if matches!(free_text(rest, Hashes::MayNumber), (_, "")) => (rest, text),
        _ => {
            let (rest, text) = free_text(input, Hashes::MayNumber);
            (rest, Cow::Borrowed(text))
        }
    };
    Ok((rest, Some(title).filter(|title| !title.is_empty())))
}

/// What a `#` does in a stretch of free text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hashes {
    BeginComment,
    /// Before a digit it is text, as in `game #12`.
    MayNumber,
}

/// The rest of the line up to its comment, less the empty cells that a spreadsheet adds.
fn free_text(input: &str, hashes: Hashes) -> (&str, &str) {
    let start = skip(input);
    let rest = comment_of(start, hashes);
    let text = &start[..start.len() - rest.len()];
    (rest, text.trim_end_matches([' ', ',', ';', '\t']))
}

/// The text from the `#` that begins its comment, if it has one. One in quotes begins none.
fn comment_of(mut rest: &str, hashes: Hashes) -> &str {
    if !rest.contains('#') {
        return "";
    }
    // After one quote that is never closed, seeking the end of each later one would be slow.
    let mut quotes_close = true;
    while let Some(c) = rest.chars().next() {
        let after = &rest[c.len_utf8()..];
        let is_number =
            hashes == Hashes::MayNumber && after.starts_with(|next: char| next.is_ascii_digit());
        rest = match c {
            '#' if !is_number => break,
            '"' | '“' if quotes_close => {
                let closed = quoted(rest);
                quotes_close = closed.is_ok();
                closed.map_or(after, |(after_quote, _)| after_quote)
            }
            _ => after,
        };
    }
    rest
}
