//! A quick parser for the turns and hands that `fmt` and `simulate` write, which are nearly all of a large archive.
//!
//! It takes bytes, and only lines that `parse_line` reads the same way; for anything else it gives none. A property
//! test compares the two.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use nom::bytes::complete::tag;
use nom::character::complete::line_ending;
use nom::sequence::{preceded, terminated};
use nom::{Err, Parser};

use super::{HoleRegion, Keyword, Lang, MoveWord, Word, spellings};
use crate::rules::{Card, Colour, Rank, Suit};

type Parsed<'a, T> = nom::IResult<&'a [u8], T, ()>;

pub(crate) type PlainHole = (HoleRegion, u8);

#[derive(Clone, Copy)]
pub(crate) struct PlainLeg {
    pub from: PlainHole,
    pub to: PlainHole,
    pub captures: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum PlainAction {
    Fold,
    Out(Card),
    Single(Card, PlainLeg),
    Split(Card, PlainLeg, PlainLeg),
    Swap(Card, PlainHole, PlainHole),
}

pub(crate) enum PlainLine {
    Turn(u32, Colour, PlainAction),
    Hand(Colour, ArrayVec<Card, 5>),
}

const SLOTS: usize = 1 << 11;

/// The words of up to eight bytes, as they are written in canonical form, each in the slot of its hash. A word that
/// finds its slot taken is left to the general parser.
struct Words([(u64, Option<Word>); SLOTS]);

fn slot(key: u64) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize
}

static WORDS: LazyLock<Box<Words>> = LazyLock::new(|| {
    let mut words = Box::new(Words([(0, None); SLOTS]));
    let canonical =
        spellings().filter(|&(text, word, _)| text.len() <= 8 && Lang::ALL.iter().any(|&lang| word.text(lang) == text));
    for (text, word, _) in canonical {
        let key = text.bytes().rev().fold(0, |key, byte| key << 8 | u64::from(byte));
        if words.0[slot(key)].1.is_none() {
            words.0[slot(key)] = (key, Some(word));
        }
    }
    words
});

fn miss<'a, T>() -> Parsed<'a, T> {
    Err(Err::Error(()))
}

/// Lengths are found with no loop and no branch, since they vary at random and a wrong guess costs more than the rest.
#[inline(always)]
fn word(input: &[u8]) -> Parsed<'_, Word> {
    let Some(&eight) = input.first_chunk::<8>() else { return miss() };
    let bytes = u64::from_le_bytes(eight);
    // Bit 6 is set in letters, and clear in spaces, digits, line ends and `-` and `<`.
    let length = (!bytes & 0x4040_4040_4040_4040).trailing_zeros() / 8;
    let key = bytes & u64::MAX.checked_shr(64 - 8 * length).unwrap_or(0);
    match WORDS.0[slot(key)] {
        (known, Some(word)) if known == key => Ok((&input[length as usize..], word)),
        _ => miss(),
    }
}

#[inline(always)]
fn colour(input: &[u8]) -> Parsed<'_, Colour> {
    word.map_opt(Word::colour).parse(input)
}

#[inline(always)]
fn hole(input: &[u8]) -> Parsed<'_, PlainHole> {
    let (rest, word) = word(input)?;
    let [first @ b'1'..=b'9', second, ..] = *rest else { return miss() };
    let (first, second, has_two) = (first - b'0', second.wrapping_sub(b'0'), second.is_ascii_digit());
    let number = std::hint::select_unpredictable(has_two, (first * 10).wrapping_add(second), first);
    let region = match word {
        Word::Initial(colour) => HoleRegion::Section(colour),
        Word::HomeInitial => HoleRegion::Home,
        _ => return miss(),
    };
    Ok((&rest[1 + usize::from(has_two)..], (region, number)))
}

const RANK_OF_BYTE: [Option<Rank>; 256] = {
    let (mut ranks, mut index) = ([None; 256], 0);
    while index < Rank::COUNT {
        ranks[Rank::SYMBOLS[index].as_bytes()[0] as usize] = Some(Rank::ALL[index]);
        index += 1;
    }
    ranks
};

/// By the last byte of the symbol, less that of ♠.
const SUIT_OF_BYTE: [Option<Suit>; 8] = [
    Some(Suit::Spades),
    Some(Suit::Hearts),
    Some(Suit::Diamonds),
    Some(Suit::Clubs),
    Some(Suit::Spades),
    Some(Suit::Hearts),
    Some(Suit::Diamonds),
    Some(Suit::Clubs),
];

#[inline(always)]
fn card(input: &[u8]) -> Parsed<'_, Card> {
    let [first, second, ..] = *input else { return miss() };
    let is_ten = first == b'1';
    let Some(rank) = RANK_OF_BYTE[usize::from(first)].filter(|_| is_ten == (second == b'0')) else { return miss() };
    Ok(match &input[1 + usize::from(is_ten)..] {
        [0xe2, 0x99, last @ 0xa0..=0xa7, rest @ ..] => (rest, Card { rank, suit: SUIT_OF_BYTE[usize::from(last & 7)] }),
        rest => (rest, rank.into()),
    })
}

#[inline(always)]
fn leg_from(from: PlainHole, input: &[u8]) -> Parsed<'_, PlainLeg> {
    let [sign @ (b'-' | b'x'), rest @ ..] = input else { return miss() };
    hole(rest).map(|(rest, to)| (rest, PlainLeg { from, to, captures: *sign == b'x' }))
}

#[inline(always)]
fn action(input: &[u8]) -> Parsed<'_, PlainAction> {
    let is = |wanted: MoveWord| word.map_opt(move |word| (word == Word::Move(wanted)).then_some(()));
    let Ok((rest, card)) = terminated(card, tag(" ")).parse(input) else {
        return is(MoveWord::Fold).map(|()| PlainAction::Fold).parse(input);
    };
    let Ok((rest, from)) = hole(rest) else { return is(MoveWord::Out).map(|()| PlainAction::Out(card)).parse(rest) };
    let Ok((rest, first)) = leg_from(from, rest) else {
        return preceded(tag("<>"), hole).map(|other| PlainAction::Swap(card, from, other)).parse(rest);
    };
    let [b' ', rest @ ..] = rest else { return Ok((rest, PlainAction::Single(card, first))) };
    let (rest, from) = hole(rest)?;
    leg_from(from, rest).map(|(rest, second)| (rest, PlainAction::Split(card, first, second)))
}

#[inline(always)]
fn turn_number(input: &[u8]) -> Parsed<'_, u32> {
    let digits = input.iter().take(6).take_while(|byte| byte.is_ascii_digit()).count();
    Ok((&input[digits..], input[..digits].iter().fold(0, |number, digit| number * 10 + u32::from(digit - b'0'))))
}

fn hand(input: &[u8]) -> Parsed<'_, PlainLine> {
    let keyword = word.map_opt(|word| (word == Word::Keyword(Keyword::Hand)).then_some(()));
    let (mut rest, colour) = preceded((keyword, tag(" ")), colour).parse(input)?;
    let mut cards = ArrayVec::new();
    while let [b' ', next @ ..] = rest
        && !cards.is_full()
    {
        let (after, card) = card(next)?;
        cards.push(card);
        rest = after;
    }
    Ok((rest, PlainLine::Hand(colour, cards)))
}

/// The text's first line if it is plain, and what follows it.
#[inline(always)]
pub(crate) fn plain_line(text: &[u8]) -> Option<(&[u8], PlainLine)> {
    let (rest, line) = if text.first()?.is_ascii_digit() {
        let (rest, (number, _, colour, _, action)) =
            (turn_number, tag(". "), colour, tag(" "), action).parse(text).ok()?;
        (rest, PlainLine::Turn(number, colour, action))
    } else {
        hand(text).ok()?
    };
    line_ending::<_, ()>(rest).ok().map(|(rest, _)| (rest, line))
}
