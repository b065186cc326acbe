//! The parsers of cards.

use nom::Parser;
use nom::character::complete::one_of;
use nom::combinator::opt;
use nom::sequence::terminated;

use super::statement::Cards;
use super::token::{Parsed, letters_and_digits, list, miss, skip};
use super::{CardName, Expected, Lang, Span, Word};
use crate::rules::{Rank, Suit};

pub(super) fn suit_symbol(input: &str) -> Parsed<'_, Suit> {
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
    let (rest, text) = letters_and_digits(start)?;
    let may_have_symbol = rest.starts_with(|c: char| !c.is_ascii());
    let (rest, suit) = if may_have_symbol { opt(suit_symbol).parse(rest)? } else { (rest, None) };
    let is_spanish_ace = suit.is_none() && text.eq_ignore_ascii_case("as");
    let span = Span::between(start, rest);
    if !is_spanish_ace && let Some(rank) = rank(text) {
        return Ok((rest, CardName { rank, suit, letter: None, is_spanish_ace, span }));
    }
    if suit.is_none()
        && let Some((rank, letter)) = rank_and_suit_letter(text)
    {
        return Ok((rest, CardName { rank, suit, letter: Some(letter), is_spanish_ace, span }));
    }
    miss(input)
}

/// As in `Kh`. The letter is a suit in one language at least.
fn rank_and_suit_letter(text: &str) -> Option<(Rank, u8)> {
    let letter = text.bytes().last()?.to_ascii_lowercase();
    if Lang::ALL.iter().all(|lang| lang.suit(letter).is_none()) {
        return None;
    }
    Some((rank(text.get(..text.len() - 1)?)?, letter))
}

pub(super) fn cards(input: &str) -> Parsed<'_, Cards> {
    list(Expected::Card, card)(input)
}

/// A text that is nothing but cards.
pub(crate) fn parse_cards(text: &str) -> Option<Cards> {
    let (rest, cards) = cards(text).ok()?;
    skip(rest).is_empty().then_some(cards)
}
