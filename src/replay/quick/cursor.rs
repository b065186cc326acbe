//! Reads the words of a plain line straight from bytes.
//!
//! Each method takes canonical forms and little else. The usual ones are inlined, so that the
//! cursor stays in registers.

use std::hint::select_unpredictable;

use std::sync::LazyLock;

use super::phrases::{LONGEST_PHRASE, Phrases};
use super::window::Window;
use crate::notation::{MoveWord, Word, spellings};
use crate::rules::{Board, Card, Colour, HOME_HOLES, Place, Rank, Suit};

const HOME_ROW: usize = Colour::ALL.len();
/// A row that stays empty.
const NO_ROW: u8 = HOME_ROW as u8 + 1;
// Powers of two make the table quick to index.
const ROWS: usize = (NO_ROW as usize + 1).next_power_of_two();
const HOLE_NUMBERS: usize = (*Board::HOLES.end() as usize + 1).next_power_of_two();
// More of either is left to the general parser, which knows the limits.
const MOST_DIGITS: usize = 6;
const MOST_BLANKS: usize = 64;
const _: () = assert!(LONGEST_PHRASE + MOST_BLANKS + 64 <= u8::MAX as usize);

/// In UTF-8 the signs from `♠` to `♧` are these two bytes, and then one from `A0` to `A7`. They go
/// twice through the suits, in the order of `Suit::ALL`.
const SUIT_PREFIX: [u8; 2] = [0xe2, 0x99];
const FIRST_SUIT_BYTE: u8 = 0xa0;

/// Every hole of one board: a row for each colour and one for the home, by the hole's number.
pub(crate) struct HoleTable([[Option<Place>; HOLE_NUMBERS]; ROWS]);

impl HoleTable {
    pub(crate) fn new(board: &Board) -> Self {
        let mut rows = [[None; HOLE_NUMBERS]; ROWS];
        for &colour in board.colours() {
            let Some(Place::Track(first)) = board.hole(colour, 1) else { continue };
            let section = &mut rows[colour as usize][1..=usize::from(board.section_holes())];
            for (place, hole) in section.iter_mut().zip(first..) {
                *place = Some(Place::Track(hole));
            }
        }
        for number in 1..=HOME_HOLES {
            rows[HOME_ROW][usize::from(number)] = Some(Place::Home(number));
        }
        Self(rows)
    }
}

/// The vocabulary, in tables that bytes can index.
pub(crate) struct PlainWords {
    /// By a rank's symbol.
    ranks: [Option<Rank>; 256],
    /// For each initial of one letter, by that letter, its row of a `HoleTable`.
    single_initials: [u8; 256],
    /// The same for those of two or three letters. A zero stands for no third one.
    long_initials: Vec<([u8; 3], u8)>,
    moves: Phrases<'static, Word>,
}

impl PlainWords {
    pub(crate) fn shared() -> &'static Self {
        static WORDS: LazyLock<PlainWords> = LazyLock::new(PlainWords::new);
        &WORDS
    }

    fn new() -> Self {
        let mut words = Self {
            ranks: [None; 256],
            single_initials: [NO_ROW; 256],
            long_initials: Vec::new(),
            moves: Phrases::new(),
        };
        for rank in Rank::ALL {
            let symbol = if rank == Rank::Ten { b'T' } else { rank.symbol().as_bytes()[0] };
            words.ranks[usize::from(symbol)] = Some(rank);
        }
        for (text, word, lang) in spellings() {
            match word {
                Word::Initial(colour) => words.add_initial(text.as_bytes(), colour as usize),
                Word::HomeInitial => words.add_initial(text.as_bytes(), HOME_ROW),
                Word::Move(MoveWord::To | MoveWord::Swap) => {}
                Word::Move(_) | Word::Ordinal(_) if text == word.text(lang) => {
                    words.moves.insert(text, word)
                }
                _ => {}
            }
        }
        words
    }

    fn add_initial(&mut self, letters: &[u8], row: usize) {
        let row = row as u8;
        match *letters {
            [only] => self.single_initials[usize::from(only)] = row,
            [first, second] => self.long_initials.push(([first, second, 0], row)),
            [first, second, third] => self.long_initials.push(([first, second, third], row)),
            _ => {}
        }
    }
}

/// A place in a window. It never wraps: a plain line has one name, its blanks, and under 64 other
/// bytes.
#[derive(Clone, Copy)]
pub(crate) struct PlainCursor<'w> {
    words: &'static PlainWords,
    window: &'w Window,
    place: u8,
}

impl<'w> PlainCursor<'w> {
    pub(crate) fn new(words: &'static PlainWords, window: &'w Window) -> Self {
        Self { words, window, place: 0 }
    }

    /// The byte so far ahead, which is less than a window's lookahead.
    #[inline(always)]
    fn byte(&self, ahead: usize) -> u8 {
        self.window[usize::from(self.place) + ahead]
    }

    #[inline(always)]
    fn is_at<const N: usize>(&self, wanted: &[u8; N]) -> bool {
        self.window[usize::from(self.place)..].starts_with(wanted)
    }

    #[inline(always)]
    fn advance(&mut self, bytes: usize) {
        self.place = self.place.wrapping_add(bytes as u8);
    }

    #[inline(always)]
    pub(crate) fn sign<const N: usize>(&mut self, wanted: &[u8; N]) -> Option<()> {
        if !self.is_at(wanted) {
            return None;
        }
        self.advance(N);
        Some(())
    }

    #[inline(always)]
    pub(crate) fn phrase<T: Copy>(&mut self, phrases: &Phrases<'_, T>) -> Option<T> {
        let (meaning, length) = phrases.find(&self.window[usize::from(self.place)..])?;
        self.advance(length);
        Some(meaning)
    }

    /// A word that can stand for a move, or an ordinal.
    #[inline(always)]
    pub(crate) fn move_word(&mut self) -> Option<Word> {
        self.phrase(&self.words.moves)
    }

    #[inline(always)]
    pub(crate) fn number(&mut self) -> Option<u32> {
        let mut number = 0;
        let mut digits = 0;
        for digit in self.window[usize::from(self.place)..].iter().take(MOST_DIGITS) {
            if !digit.is_ascii_digit() {
                break;
            }
            number = number * 10 + u32::from(digit - b'0');
            digits += 1;
        }
        self.advance(digits);
        (digits > 0).then_some(number)
    }

    #[inline(always)]
    pub(crate) fn card(&mut self) -> Option<Card> {
        // `T` is the ten's other symbol, and has one byte like all the rest.
        let is_ten = self.is_at(b"10");
        let symbol = select_unpredictable(is_ten, b'T', self.byte(0));
        let rank = self.words.ranks[usize::from(symbol)]?;
        self.advance(1 + usize::from(is_ten));
        Some(Card { rank, suit: self.suit() })
    }

    #[inline(always)]
    fn suit(&mut self) -> Option<Suit> {
        let sign = usize::from(self.byte(SUIT_PREFIX.len()).wrapping_sub(FIRST_SUIT_BYTE));
        if !self.is_at(&SUIT_PREFIX) || sign >= 2 * Suit::ALL.len() {
            return None;
        }
        self.advance(SUIT_PREFIX.len() + 1);
        Some(Suit::ALL[sign % Suit::ALL.len()])
    }

    #[inline(always)]
    pub(crate) fn is_at_hole(&self) -> bool {
        self.byte(0).is_ascii_uppercase()
    }

    #[inline(always)]
    pub(crate) fn hole(&mut self, holes: &HoleTable) -> Option<Place> {
        let row = &holes.0[usize::from(self.initial()) % ROWS];
        *row.get(self.hole_number()?)?
    }

    /// Gives its row of a `HoleTable`, or `NO_ROW`.
    #[inline(always)]
    fn initial(&mut self) -> u8 {
        if !self.byte(1).is_ascii_lowercase() {
            let row = self.words.single_initials[usize::from(self.byte(0))];
            self.advance(1);
            return row;
        }
        let has_third = self.byte(2).is_ascii_lowercase();
        let letters = [self.byte(0), self.byte(1), if has_third { self.byte(2) } else { 0 }];
        self.advance(2 + usize::from(has_third));
        let known = self.words.long_initials.iter().find(|&&(known, _)| known == letters);
        known.map_or(NO_ROW, |&(_, row)| row)
    }

    /// Whether it has one digit or two is a toss-up, so it is read with no branch on that. With
    /// branches here and in `Board::distance`, `check` takes 9% longer.
    #[inline(always)]
    fn hole_number(&mut self) -> Option<usize> {
        let digit = |byte: u8| usize::from(byte).wrapping_sub(usize::from(b'0'));
        let first = digit(self.byte(0));
        let second = digit(self.byte(1));
        if first > 9 {
            return None;
        }
        let has_two = second <= 9;
        self.advance(1 + usize::from(has_two));
        Some(select_unpredictable(has_two, second.wrapping_add(first * 10), first))
    }

    /// Passes one space, if a word comes right after it.
    #[inline(always)]
    pub(crate) fn skip_to_next_word(&mut self) -> bool {
        let has_next_word = self.byte(0) == b' ' && self.byte(1) > b' ';
        if has_next_word {
            self.advance(1);
        }
        has_next_word
    }

    /// The length of the line with its end, if only a few blanks are left of it.
    #[inline(always)]
    pub(crate) fn end_of_line(mut self) -> Option<usize> {
        if self.sign(b"\n").is_none() {
            self = self.past_blanks_and_end()?;
        }
        Some(usize::from(self.place))
    }

    fn past_blanks_and_end(mut self) -> Option<Self> {
        for _ in 0..MOST_BLANKS {
            if !matches!(self.byte(0), b' ' | b'\t') {
                break;
            }
            self.advance(1);
        }
        self.sign(b"\n").or_else(|| self.sign(b"\r\n"))?;
        Some(self)
    }
}
