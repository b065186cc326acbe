//! The parsers of single words and signs. Each skips the separators before it.

use std::borrow::Cow;

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, digit1};
use nom::combinator::value;
use nom::error::{ErrorKind, ParseError};
use nom::sequence::preceded;
use nom::{Err, Parser};
use unicode_normalization::char::is_combining_mark;

use super::ornament::past_closers;
use super::{
    Expected, Fault, FaultKind, HoleName, HoleRegion, MoveWord, PlayerName, Seated, Span, Spanned,
    Word, is_separator,
};
use crate::rules::Colour;

pub(super) type Parsed<'a, T> = nom::IResult<&'a str, T, Fault>;

const MAX_NUMBER: u32 = 999_999_999;
const CTRL_Z: char = '\x1a';

impl ParseError<&str> for Fault {
    fn from_error_kind(rest: &str, _: ErrorKind) -> Self {
        Self { kind: FaultKind::Expected(Expected::End), span: Span::between(rest, rest) }
    }

    fn append(_: &str, _: ErrorKind, fault: Self) -> Self {
        fault
    }
}

pub(super) fn skip(input: &str) -> &str {
    let separators = input.bytes().take_while(|&byte| is_separator(char::from(byte))).count();
    &input[separators..]
}

pub(super) fn is_letter(c: char) -> bool {
    // The first test spares Spanish letters a search through all of Unicode.
    matches!(c, 'a'..='z' | 'A'..='Z' | 'à'..='ö' | 'ø'..='ÿ')
        || (!c.is_ascii() && (c.is_alphabetic() || is_combining_mark(c)))
}

pub(super) fn is_word_char(c: char) -> bool {
    is_letter(c) || c.is_ascii_digit()
}

/// Like `take_while1`, but it decodes only what is not ASCII.
#[inline(always)]
fn run_of(
    input: &str,
    is_ascii_part: fn(&u8) -> bool,
    is_part: fn(char) -> bool,
) -> Parsed<'_, &str> {
    let mut length = input.bytes().take_while(is_ascii_part).count();
    while let Some(other) = input[length..].chars().next()
        && !other.is_ascii()
        && is_part(other)
    {
        length += other.len_utf8();
        length += input[length..].bytes().take_while(is_ascii_part).count();
    }
    if length == 0 { miss(input) } else { Ok((&input[length..], &input[..length])) }
}

/// A miss that leaves other alternatives open.
pub(super) fn miss<T>(input: &str) -> Parsed<'_, T> {
    Err(Err::Error(Fault::from_error_kind(input, ErrorKind::Verify)))
}

pub(super) fn fail<'a, T>(kind: FaultKind, span: Span) -> Parsed<'a, T> {
    Err(Err::Failure(Fault { kind, span }))
}

/// Ends the parse, pointing at the next word.
pub(super) fn unexpected<T>(input: &str, expected: Expected) -> Parsed<'_, T> {
    let start = skip(input);
    let end = if is_blank(start) { start } else { start.trim_start_matches(|c| !is_separator(c)) };
    fail(FaultKind::Expected(expected), Span::between(start, end))
}

/// Makes a miss final, and names what was wanted.
pub(super) fn need<'a, T>(
    expected: Expected,
    mut parser: impl Parser<&'a str, Output = T, Error = Fault>,
) -> impl FnMut(&'a str) -> Parsed<'a, T> {
    move |input| match parser.parse(input) {
        Err(Err::Error(_)) => unexpected(input, expected),
        result => result,
    }
}

pub(super) fn spanned<'a, T>(
    mut parser: impl Parser<&'a str, Output = T, Error = Fault>,
) -> impl FnMut(&'a str) -> Parsed<'a, Spanned<T>> {
    move |input| {
        let start = skip(input);
        let (rest, value) = parser.parse(start)?;
        Ok((rest, Spanned { value, span: Span::between(start, rest) }))
    }
}

/// Whether nothing is left but a comment.
pub(super) fn is_blank(input: &str) -> bool {
    matches!(skip(input).bytes().next(), None | Some(b'#'))
}

/// Whether nothing is left but closing punctuation and a comment.
pub(super) fn at_end(input: &str) -> bool {
    is_blank(past_closers(skip(input)))
}

pub(super) fn at_quote(input: &str) -> bool {
    past_closers(skip(input)).starts_with(['"', '“'])
}

/// Items up to the end of the line or a note.
pub(super) fn list<'a, T, C: Default + Extend<T>>(
    expected: Expected,
    item: impl Parser<&'a str, Output = T, Error = Fault>,
) -> impl FnMut(&'a str) -> Parsed<'a, C> {
    let mut item = need(expected, item);
    move |mut input| {
        let mut items = C::default();
        while !at_end(input) && !at_quote(input) {
            let (rest, next) = item(input)?;
            items.extend([next]);
            input = rest;
        }
        Ok((input, items))
    }
}

pub(super) fn sign<'a>(text: &'static str) -> impl FnMut(&'a str) -> Parsed<'a, ()> {
    move |input| value((), tag(text)).parse(skip(input))
}

#[inline(always)]
pub(super) fn letters(input: &str) -> Parsed<'_, &str> {
    run_of(skip(input), u8::is_ascii_alphabetic, is_letter)
}

#[inline(always)]
pub(super) fn letters_and_digits(input: &str) -> Parsed<'_, &str> {
    run_of(skip(input), u8::is_ascii_alphanumeric, is_word_char)
}

/// Letters and digits, beginning with a letter.
#[inline(always)]
pub(super) fn word(input: &str) -> Parsed<'_, &str> {
    let start = skip(input);
    if start.starts_with(is_letter) { letters_and_digits(start) } else { miss(input) }
}

/// A word of the vocabulary that `pick` accepts.
pub(super) fn known<'a, T>(
    pick: impl Fn(Word) -> Option<T>,
) -> impl FnMut(&'a str) -> Parsed<'a, T> {
    move |input| word.map_opt(|text| Word::of(text).and_then(&pick)).parse(input)
}

pub(super) fn move_word<'a>(wanted: MoveWord) -> impl FnMut(&'a str) -> Parsed<'a, ()> {
    known(move |word| (word == Word::Move(wanted)).then_some(()))
}

fn saturating_number(input: &str) -> Parsed<'_, u32> {
    digit1.map(|digits: &str| digits.parse().unwrap_or(u32::MAX)).parse(input)
}

pub(super) fn number(input: &str) -> Parsed<'_, Spanned<u32>> {
    let (rest, number) = spanned(saturating_number)(input)?;
    if number.value > MAX_NUMBER {
        return fail(FaultKind::NumberTooLarge, number.span);
    }
    Ok((rest, number))
}

pub(super) fn quoted(input: &str) -> Parsed<'_, Cow<'_, str>> {
    let start = skip(input);
    let (body, closer) = alt((value('"', char('"')), value('”', char('“')))).parse(start)?;
    let mut unescaped = String::new();
    let mut copied = 0;
    let mut chars = body.char_indices().peekable();
    while let Some((at, c)) = chars.next() {
        if c == closer {
            let tail = &body[copied..at];
            let text = if copied == 0 { Cow::Borrowed(tail) } else { Cow::Owned(unescaped + tail) };
            return Ok((&body[at + c.len_utf8()..], text));
        }
        if c == '\\' && chars.next_if(|&(_, next)| matches!(next, '"' | '\\')).is_some() {
            unescaped.push_str(&body[copied..at]);
            copied = at + 1;
        }
    }
    fail(FaultKind::UnclosedQuote, Span::between(start, ""))
}

pub(super) fn colour(input: &str) -> Parsed<'_, Spanned<Colour>> {
    spanned(known(Word::colour))(input)
}

pub(super) fn player(input: &str) -> Parsed<'_, PlayerName<'_>> {
    spanned(alt((word.map(Cow::Borrowed), quoted)).map(Seated::of))(input)
}

pub(super) fn region(word: Option<Word>) -> HoleRegion {
    match word {
        Some(Word::Colour(colour) | Word::Initial(colour)) => HoleRegion::Section(colour),
        Some(Word::HomeInitial | Word::Move(MoveWord::Home)) => HoleRegion::Home,
        _ => HoleRegion::Unknown,
    }
}

/// The number of a hole whose letters, which began at `start`, have been read.
pub(super) fn hole_number<'a>(
    start: &str,
    region: HoleRegion,
    input: &'a str,
) -> Parsed<'a, HoleName> {
    let digits = if region == HoleRegion::Unknown { input } else { skip(input) };
    let (rest, number) = saturating_number(digits)?;
    if rest.starts_with(|c| is_letter(c) && !matches!(c, 'x' | 'X')) {
        return miss(input);
    }
    Ok((rest, HoleName { region, number, span: Span::between(start, rest) }))
}

pub(super) fn hole(input: &str) -> Parsed<'_, HoleName> {
    let (rest, text) = letters(input)?;
    hole_number(skip(input), region(Word::of(text)), rest)
}

/// Such a text cannot be a player's name.
pub(crate) fn reads_as_colour_or_hole(text: &str) -> bool {
    let text = text.trim_matches(is_separator);
    matches!(colour(text), Ok(("", _)))
        || matches!(hole(text), Ok(("", name)) if name.region != HoleRegion::Unknown)
}

/// A DOS editor may end the file with Ctrl-Z.
pub(super) fn without_ctrl_z(input: &str) -> &str {
    input.trim_end_matches(CTRL_Z)
}

/// A comment without the spaces and Ctrl-Z marks at its end, so that it reads back as it is
/// written out.
pub(crate) fn trim_comment(text: &str) -> &str {
    text.trim_end_matches(|c: char| c.is_whitespace() || c == CTRL_Z)
}

/// The end of a line, and its comment.
pub(super) fn line_end(input: &str) -> Parsed<'_, Option<&str>> {
    let input = if at_end(without_ctrl_z(input)) { past_closers(skip(input)) } else { input };
    let rest = without_ctrl_z(skip(input));
    if rest.is_empty() {
        return Ok(("", None));
    }
    preceded(need(Expected::End, char('#')), nom::combinator::rest)
        .map(|text| Some(trim_comment(text)))
        .parse(rest)
}
