//! A quick parser for the lines of play that `fmt` and `simulate` write, which are nearly all of a large archive.
//!
//! It takes bytes, and only lines that `parse_line` reads the same way; for anything else it gives none. A property
//! test compares the two. It is all inlined, so that what it finds stays in registers on its way to the rules.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::{HoleRegion, Keyword, Lang, MoveWord, Word, spellings};
use crate::rules::{Card, Colour, Rank, Suit};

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

pub(crate) trait TakesTurn {
    /// `mover` is the turn's number and colour.
    fn take_turn(&mut self, mover: (u32, Colour), action: PlainAction) -> Option<()>;
}

pub(crate) enum PlainDealing {
    Blank,
    Round(u32),
    Deal,
    Hand(Colour, ArrayVec<Card, 5>),
}

const SLOTS: usize = 1 << 8;
/// No plain line is as long as this.
const LONGEST_LINE: usize = 64;

/// Words of up to eight bytes, each in the slot of its hash. One that finds its slot taken is left to the general
/// parser.
struct Words<T>([(u64, Option<T>); SLOTS]);

fn slot(key: u64) -> usize {
    ((key as u32).wrapping_mul(0x9e37_79b9) >> (32 - SLOTS.ilog2())) as usize
}

impl<T: Copy> Words<T> {
    /// The canonical forms of the words that `pick` accepts.
    fn of(pick: impl Fn(Word) -> Option<T>) -> Self {
        let mut slots = [(0, None); SLOTS];
        for (text, word, _) in spellings() {
            let is_canonical =
                text.len() <= 8 && Lang::ALL.iter().any(|&lang| word.text(lang) == text);
            let key = text.bytes().rev().fold(0, |key, byte| key << 8 | u64::from(byte));
            if is_canonical && slots[slot(key)].1.is_none() {
                slots[slot(key)] = (key, pick(word));
            }
        }
        Self(slots)
    }
}

pub(crate) struct PlainWords {
    colours: Words<Colour>,
    regions: Words<HoleRegion>,
    keywords: Words<Keyword>,
    moves: Words<MoveWord>,
}

impl PlainWords {
    pub(crate) fn shared() -> &'static Self {
        static WORDS: LazyLock<PlainWords> = LazyLock::new(|| PlainWords {
            colours: Words::of(
                |word| if let Word::Colour(colour) = word { Some(colour) } else { None },
            ),
            regions: Words::of(|word| match word {
                Word::Initial(colour) => Some(HoleRegion::Section(colour)),
                Word::HomeInitial => Some(HoleRegion::Home),
                _ => None,
            }),
            keywords: Words::of(|word| match word {
                Word::Keyword(keyword @ (Keyword::Round | Keyword::Deal | Keyword::Hand)) => {
                    Some(keyword)
                }
                _ => None,
            }),
            moves: Words::of(|word| if let Word::Move(word) = word { Some(word) } else { None }),
        });
        &WORDS
    }
}

const RANK_OF_BYTE: [Option<Rank>; 256] = {
    let (mut ranks, mut index) = ([None; 256], 0);
    while index < Rank::COUNT {
        ranks[Rank::SYMBOLS[index].as_bytes()[0] as usize] = Some(Rank::ALL[index]);
        index += 1;
    }
    ranks
};

/// A line and what follows it. With a fixed size, nothing has to check for the end.
pub(crate) type Window = [u8; LONGEST_LINE + 8];

/// The start of a text; `spare` holds it if the text is too short.
pub(crate) fn window<'a>(text: &'a [u8], spare: &'a mut Window) -> &'a Window {
    text.first_chunk().unwrap_or_else(|| {
        spare.fill(0);
        spare[..text.len()].copy_from_slice(text);
        spare
    })
}

pub(crate) struct PlainParser<'a> {
    pub words: &'a PlainWords,
    pub window: &'a Window,
    /// How many bytes it has read.
    pub length: usize,
}

impl PlainParser<'_> {
    /// The next eight bytes, the first being the lowest.
    #[inline(always)]
    fn peek(&self) -> u64 {
        self.window[self.length % LONGEST_LINE..]
            .first_chunk()
            .map_or(0, |&bytes| u64::from_le_bytes(bytes))
    }

    #[inline(always)]
    fn sign<const N: usize>(&mut self, wanted: &[u8; N]) -> Option<()> {
        self.peek().to_le_bytes().starts_with(wanted).then(|| self.length += N)
    }

    /// Its length is found with no loop and no branch: it varies at random, and a wrong guess costs more than the rest.
    #[inline(always)]
    fn word<T: Copy>(&mut self, words: &Words<T>) -> Option<T> {
        let bytes = self.peek();
        // Bit 6 is set in letters, and clear in spaces, digits, line ends and `-` and `<`.
        let ends = !bytes >> 6 & u64::from_le_bytes([1; 8]);
        let key = bytes & !ends & ends.wrapping_sub(1);
        let (known, word) = words.0[slot(key)];
        self.length += ends.trailing_zeros() as usize / 8;
        if known == key { word } else { None }
    }

    #[inline(always)]
    fn number(&mut self) -> Option<u32> {
        let (mut number, start) = (0, self.length);
        for digit in self.peek().to_le_bytes().into_iter().take(6).take_while(u8::is_ascii_digit) {
            number = number * 10 + u32::from(digit - b'0');
            self.length += 1;
        }
        (self.length > start).then_some(number)
    }

    #[inline(always)]
    fn card(&mut self) -> Option<Card> {
        let [first, second, ..] = self.peek().to_le_bytes();
        let is_ten = first == b'1';
        let rank = RANK_OF_BYTE[usize::from(first)].filter(|_| is_ten == (second == b'0'))?;
        self.length += 1 + usize::from(is_ten);
        // In UTF-8 the suits are E2 99 A0 to A7: twice over, in the order of `Suit::ALL`.
        let symbol = self.peek() as usize;
        if symbol & 0xf8_ffff != 0xa0_99e2 {
            return Some(rank.into());
        }
        self.length += 3;
        Some(Card { rank, suit: Some(Suit::ALL[symbol >> 16 & 3]) })
    }

    #[inline(always)]
    fn hole(&mut self) -> Option<PlainHole> {
        let region = self.word(&self.words.regions)?;
        let [first @ b'1'..=b'9', second, ..] = self.peek().to_le_bytes() else { return None };
        let (first, has_two) = (first & 15, second.is_ascii_digit());
        self.length += 1 + usize::from(has_two);
        Some((region, std::hint::select_unpredictable(has_two, first * 10 + (second & 15), first)))
    }

    #[inline(always)]
    fn leg_from(&mut self, from: PlainHole) -> Option<PlainLeg> {
        let captures = self.sign(b"-").is_none();
        if captures {
            self.sign(b"x")?;
        }
        Some(PlainLeg { from, to: self.hole()?, captures })
    }

    #[inline(always)]
    fn last_word(&mut self, wanted: MoveWord) -> Option<()> {
        self.word(&self.words.moves).filter(|&word| word == wanted).and_then(|_| self.sign(b"\n"))
    }

    /// A whole line. Each kind of turn calls `then` from its own branch, so that the kind is not asked twice.
    #[inline(always)]
    pub(crate) fn turn(&mut self, then: &mut impl TakesTurn) -> Option<()> {
        let number = self.number()?;
        self.sign(b". ")?;
        let mover = (number, self.word(&self.words.colours)?);
        self.sign(b" ")?;
        let Some(card) = self.card() else {
            self.last_word(MoveWord::Fold)?;
            return then.take_turn(mover, PlainAction::Fold);
        };
        self.sign(b" ")?;
        if (self.peek() as u8).is_ascii_lowercase() {
            self.last_word(MoveWord::Out)?;
            return then.take_turn(mover, PlainAction::Out(card));
        }
        let from = self.hole()?;
        if self.sign(b"<>").is_some() {
            let other = self.hole()?;
            self.sign(b"\n")?;
            return then.take_turn(mover, PlainAction::Swap(card, from, other));
        }
        let first = self.leg_from(from)?;
        if self.sign(b"\n").is_some() {
            return then.take_turn(mover, PlainAction::Single(card, first));
        }
        self.sign(b" ")?;
        let from = self.hole()?;
        let second = self.leg_from(from)?;
        self.sign(b"\n")?;
        then.take_turn(mover, PlainAction::Split(card, first, second))
    }

    /// A whole line.
    #[inline(always)]
    pub(crate) fn dealing(&mut self) -> Option<PlainDealing> {
        if self.sign(b"\n").is_some() {
            return Some(PlainDealing::Blank);
        }
        let line = match (self.word(&self.words.keywords)?, self.sign(b" ")) {
            (Keyword::Round, Some(())) => PlainDealing::Round(self.number()?),
            (Keyword::Deal, None) => PlainDealing::Deal,
            (Keyword::Hand, Some(())) => {
                let (colour, mut cards) = (self.word(&self.words.colours)?, ArrayVec::new());
                while self.sign(b" ").is_some() {
                    cards.try_push(self.card()?).ok()?;
                }
                PlainDealing::Hand(colour, cards)
            }
            _ => return None,
        };
        self.sign(b"\n").map(|()| line)
    }
}
