//! A word as one number, whatever its case and accents, so that looking it up needs no string.
//!
//! Each letter takes five bits, `a` being 1, and the last letter is the lowest:
//!
//! ```text
//!           r     e     d
//! 0 ... 0 10010 00101 00100
//! ```
//!
//! With strings for keys, `check` takes a fifth longer on a log written at the table.

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

const LETTER_BITS: u32 = 5;
const MOST_LETTERS: u32 = u64::BITS / LETTER_BITS;
/// In ASCII, these bits of a letter are its place in the alphabet, in either case.
const LETTER_MASK: u8 = 0b1_1111;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct WordKey(u64);

impl WordKey {
    /// None for a text of over twelve letters, or with anything but Latin letters.
    #[inline(always)]
    pub(super) fn of(text: &str) -> Option<Self> {
        let mut key = Self::default();
        for byte in text.bytes() {
            match key.with(byte) {
                Some(longer) => key = longer,
                None if byte.is_ascii() => return None,
                None => return Self::without_accents(text),
            }
        }
        Some(key)
    }

    fn without_accents(text: &str) -> Option<Self> {
        let mut key = Some(Self::default());
        for character in text.chars() {
            decompose_canonical(character, |part| {
                if part.is_ascii() || !is_combining_mark(part) {
                    key = key.and_then(|key| key.with(u8::try_from(part).ok()?));
                }
            });
        }
        key
    }

    #[inline(always)]
    fn with(self, letter: u8) -> Option<Self> {
        let has_room = self.0 >> (LETTER_BITS * (MOST_LETTERS - 1)) == 0;
        if !has_room || !letter.is_ascii_alphabetic() {
            return None;
        }
        Some(Self((self.0 << LETTER_BITS) | u64::from(letter & LETTER_MASK)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_letter_takes_five_bits() {
        assert_eq!(WordKey::of("red"), Some(WordKey(0b10010_00101_00100)));
    }

    #[test]
    fn case_and_accents_make_no_difference() {
        for same in ["ATRÁS", "Atrás", "atra\u{301}s"] {
            assert_eq!(WordKey::of(same), WordKey::of("atras"), "{same}");
        }
    }

    #[test]
    fn no_letter_is_ever_shifted_out() {
        assert_ne!(WordKey::of("aintercambia"), WordKey::of("zintercambia"));
        for too_long in ["aaintercambia", "zzintercambia", "ááintercambia"] {
            assert_eq!(WordKey::of(too_long), None, "{too_long}");
        }
    }

    #[test]
    fn only_latin_letters_have_a_key() {
        for other in ["r1", "a-b", "a b", "rød", "红"] {
            assert_eq!(WordKey::of(other), None, "{other}");
        }
    }
}
