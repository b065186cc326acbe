//! The parsers of single words and signs. Each skips the separators before it.

use std::borrow::Cow;

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{opt, value};
use nom::error::{ErrorKind, ParseError};
use nom::sequence::{preceded, terminated};
use nom::{Err, Parser};
use unicode_normalization::char::is_combining_mark;

use super::statement::Cards;
use super::{
    CardName, Expected, Fault, FaultKind, HoleName, HoleRegion, Lang, MoveWord, PlayerName, Seated,
    Span, Spanned, SpotName, Word, Zone,
};
use crate::rules::{Colour, Rank, Suit};

pub(super) type Parsed<'a, T> = nom::IResult<&'a str, T, Fault>;

const MAX_DIGITS: usize = 9;

impl ParseError<&str> for Fault {
    fn from_error_kind(rest: &str, _: ErrorKind) -> Self {
        Self { kind: FaultKind::Expected(Expected::End), span: Span::between(rest, rest) }
    }

    fn append(_: &str, _: ErrorKind, fault: Self) -> Self {
        fault
    }
}

pub(crate) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | ',' | ':' | ';' | '\t')
}

pub(super) fn skip(input: &str) -> &str {
    &input[input.bytes().take_while(|&byte| is_separator(char::from(byte))).count()..]
}

fn is_letter(c: char) -> bool {
    // Spanish letters skip the search through all of Unicode.
    matches!(c, 'a'..='z' | 'A'..='Z' | 'à'..='ö' | 'ø'..='ÿ')
        || (!c.is_ascii() && (c.is_alphabetic() || is_combining_mark(c)))
}

fn is_word_char(c: char) -> bool {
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
    while let Some(other) = input[length..].chars().next().filter(|&c| !c.is_ascii() && is_part(c))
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
    let end = if at_end(start) { start } else { start.trim_start_matches(|c| !is_separator(c)) };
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

pub(super) fn at_end(input: &str) -> bool {
    matches!(skip(input).bytes().next(), None | Some(b'#'))
}

pub(super) fn at_quote(input: &str) -> bool {
    skip(input).starts_with(['"', '“'])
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

/// Letters and digits, beginning with a letter.
#[inline(always)]
pub(super) fn word(input: &str) -> Parsed<'_, &str> {
    let start = skip(input);
    if start.starts_with(is_letter) {
        run_of(start, u8::is_ascii_alphanumeric, is_word_char)
    } else {
        miss(input)
    }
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
    if number.value >= 10u32.pow(MAX_DIGITS as u32) {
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

pub(super) fn spot(input: &str) -> Parsed<'_, SpotName> {
    let in_home = |name: &HoleName| name.region == HoleRegion::Home;
    let zone = alt((
        hole.map_opt(|name| in_home(&name).then_some(Zone::Hole(name))),
        value(Zone::Home, move_word(MoveWord::Home)),
        known(|word| (word == Word::Bench).then_some(Zone::Bench)),
    ));
    alt((
        hole.map_opt(|name| (!in_home(&name)).then_some(SpotName::Track(name))),
        (colour, zone).map(|(colour, zone)| SpotName::Of(colour, zone)),
    ))
    .parse(input)
}

fn suit_symbol(input: &str) -> Parsed<'_, Suit> {
    let symbol = one_of("♠♤♥♡♦♢♣♧").map(|symbol| match symbol {
        '♠' | '♤' => Suit::Spades,
        '♥' | '♡' => Suit::Hearts,
        '♦' | '♢' => Suit::Diamonds,
        _ => Suit::Clubs,
    });
    terminated(symbol, opt(one_of("\u{fe0e}\u{fe0f}"))).parse(input)
}

fn rank(text: &str) -> Option<Rank> {
    match *text.as_bytes() {
        [digit @ b'1'..=b'9'] => Some(Rank::ALL[usize::from(digit - b'1')]),
        [b'1', b'0'] => Some(Rank::Ten),
        _ => match Word::of(text)? {
            Word::Rank(rank) => Some(rank),
            _ => None,
        },
    }
}

pub(super) fn card(input: &str) -> Parsed<'_, CardName> {
    let start = skip(input);
    let (rest, text) = run_of(start, u8::is_ascii_alphanumeric, is_word_char)?;
    let (rest, suit) = if rest.starts_with(|c: char| !c.is_ascii()) {
        opt(suit_symbol).parse(rest)?
    } else {
        (rest, None)
    };
    let is_spanish_ace = suit.is_none() && text.eq_ignore_ascii_case("as");
    let with_letter = || {
        let letter = text.bytes().last()?.to_ascii_lowercase();
        let is_suit = suit.is_none() && Lang::ALL.iter().any(|lang| lang.suit(letter).is_some());
        Some((rank(text.get(..text.len() - 1).filter(|_| is_suit)?)?, Some(letter)))
    };
    match rank(text).filter(|_| !is_spanish_ace).map(|rank| (rank, None)).or_else(with_letter) {
        Some((rank, letter)) => Ok((
            rest,
            CardName { rank, suit, letter, is_spanish_ace, span: Span::between(start, rest) },
        )),
        None => miss(input),
    }
}

pub(super) fn cards(input: &str) -> Parsed<'_, Cards> {
    list(Expected::Card, card)(input)
}

/// A text that is nothing but cards.
pub(crate) fn parse_cards(text: &str) -> Option<Cards> {
    cards(text).ok().filter(|(rest, _)| skip(rest).is_empty()).map(|(_, cards)| cards)
}

/// A DOS editor may end the file with Ctrl-Z.
pub(super) fn without_ctrl_z(input: &str) -> &str {
    &input[..input.len() - input.bytes().rev().take_while(|&byte| byte == 0x1a).count()]
}

/// A comment without the spaces and Ctrl-Z marks at its end, so that written out it reads back the same.
pub(crate) fn trim_comment(text: &str) -> &str {
    text.trim_end_matches(|c: char| c.is_whitespace() || c == '\x1a')
}

/// The end of a line, and its comment.
pub(super) fn line_end(input: &str) -> Parsed<'_, Option<&str>> {
    let rest = without_ctrl_z(skip(input));
    if rest.is_empty() {
        return Ok(("", None));
    }
    preceded(need(Expected::End, char('#')), nom::combinator::rest)
        .map(|text| Some(trim_comment(text)))
        .parse(rest)
}
