//! A small table that finds which of a few words or names a text begins with.

const SLOTS: usize = 32;
/// Free slots keep every search short, and make it end.
const MOST_PHRASES: usize = SLOTS * 3 / 4;
/// In bytes. It keeps a plain line well inside its window.
pub(super) const LONGEST_PHRASE: usize = 96;

const HEAD_BYTES: usize = size_of::<u64>();
const LOW_BITS: u64 = u64::from_le_bytes([0x01; HEAD_BYTES]);
const HIGH_BITS: u64 = u64::from_le_bytes([0x80; HEAD_BYTES]);

fn ends_word(byte: u8) -> bool {
    byte <= b' '
}

/// A text's first word, or its first eight bytes, as one little-endian number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Head {
    key: u64,
    length: usize,
}

impl Head {
    /// It finds the word's end with no loop. Taking 0x21 from every byte at once sets the high bit
    /// of the first byte for which `ends_word` holds, and of no ASCII byte before it:
    ///
    /// ```text
    /// bytes   b  l  u  e     K  ...
    /// ends   00 00 00 00 80  ?  ...
    /// key     b  l  u  e 00 00  ...
    /// ```
    ///
    /// With a loop, `check` takes 6% longer.
    #[inline(always)]
    fn of(bytes: [u8; HEAD_BYTES]) -> Self {
        let all = u64::from_le_bytes(bytes);
        let ends = all.wrapping_sub(LOW_BITS * 0x21) & !all & HIGH_BITS;
        let first_end = ends & ends.wrapping_neg();
        let before_end = (first_end >> 7).wrapping_sub(1);
        Self { key: all & before_end, length: (ends.trailing_zeros() / u8::BITS) as usize }
    }

    fn of_phrase(text: &[u8]) -> Self {
        let mut bytes = [b' '; HEAD_BYTES];
        for (byte, &written) in bytes.iter_mut().zip(text) {
            *byte = written;
        }
        Self::of(bytes)
    }

    /// Multiplying by this constant, from the golden ratio, mixes the first letters into the top.
    fn first_slot(self) -> usize {
        let mixed = (self.key as u32).wrapping_mul(0x9e37_79b9);
        (mixed >> (u32::BITS - SLOTS.ilog2())) as usize
    }
}

#[derive(Clone, Copy)]
struct Phrase<'a, T> {
    key: u64,
    text: &'a [u8],
    /// Whether the key shows all of the text, and that a word ends there.
    is_short: bool,
    meaning: T,
}

impl<T> Phrase<'_, T> {
    /// Whether the input begins with it, and a word ends there.
    fn begins(&self, input: &[u8]) -> bool {
        let next = input.strip_prefix(self.text).and_then(|rest| rest.first());
        next.is_some_and(|&byte| ends_word(byte))
    }
}

/// A phrase is filed by its head, in the first free slot from there on.
pub(crate) struct Phrases<'a, T> {
    slots: Box<[Option<Phrase<'a, T>>; SLOTS]>,
    count: usize,
}

impl<'a, T: Copy> Phrases<'a, T> {
    pub(crate) fn new() -> Self {
        Self { slots: Box::new([None; SLOTS]), count: 0 }
    }

    /// Whether `insert` would add this phrase. A full table takes no more.
    pub(crate) fn would_take(&self, text: &str) -> bool {
        let text = text.as_bytes();
        self.free_slot(text, Head::of_phrase(text)).is_some()
    }

    pub(crate) fn insert(&mut self, text: &'a str, meaning: T) {
        let text = text.as_bytes();
        let head @ Head { key, length } = Head::of_phrase(text);
        let Some(slot) = self.free_slot(text, head) else { return };
        let is_short = length == text.len() && length < HEAD_BYTES;
        self.slots[slot] = Some(Phrase { key, text, is_short, meaning });
        self.count += 1;
    }

    fn free_slot(&self, text: &[u8], head: Head) -> Option<usize> {
        if self.count == MOST_PHRASES || text.len() > LONGEST_PHRASE {
            return None;
        }
        let mut slot = head.first_slot();
        while let Some(phrase) = &self.slots[slot] {
            if phrase.text == text {
                return None;
            }
            slot = (slot + 1) % SLOTS;
        }
        Some(slot)
    }

    /// The meaning and the length of the phrase that the input begins with. It finds none in an
    /// input of under eight bytes.
    #[inline(always)]
    pub(super) fn find(&self, input: &[u8]) -> Option<(T, usize)> {
        let head = Head::of(*input.first_chunk()?);
        let mut slot = head.first_slot();
        while let Some(phrase) = &self.slots[slot] {
            if phrase.key == head.key {
                if phrase.is_short {
                    return Some((phrase.meaning, head.length));
                }
                if phrase.begins(input) {
                    return Some((phrase.meaning, phrase.text.len()));
                }
            }
            slot = (slot + 1) % SLOTS;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 9] = [
        "\"Jo A\"",
        "\"Jo B\"",
        "J",
        "Jo",
        "José",
        "Josefina",
        "Josefina2",
        "Bartholomew",
        "Bartholomea",
    ];

    fn table() -> Phrases<'static, &'static str> {
        let mut phrases = Phrases::new();
        for name in NAMES {
            phrases.insert(name, name);
        }
        phrases
    }

    #[test]
    fn a_head_ends_at_the_first_blank_whatever_the_other_bytes() {
        for filler in [b'!', b'a', 0x7f, 0x80, 0xa0, 0xff] {
            for place in 0..HEAD_BYTES {
                for byte in 0..=u8::MAX {
                    let mut bytes = [filler; HEAD_BYTES];
                    bytes[place] = byte;
                    let length = if ends_word(byte) { place } else { HEAD_BYTES };
                    let mut kept = bytes;
                    kept[length..].fill(0);
                    assert_eq!(Head::of(bytes), Head { key: u64::from_le_bytes(kept), length });
                }
            }
        }
    }

    #[test]
    fn phrases_that_begin_alike_are_told_apart() {
        for name in NAMES {
            let input = format!("{name} K out\n  ");
            let found = table().find(input.as_bytes());
            assert_eq!(found, Some((name, name.len())));
        }
    }

    #[test]
    fn only_a_whole_word_is_found() {
        for other in ["Jos", "Josefin", "Josefinas", "Bartholome", "Bartholomeo", "josé", ""] {
            let input = format!("{other} K out\n  ");
            assert_eq!(table().find(input.as_bytes()), None, "{other}");
        }
    }

    #[test]
    fn a_full_table_still_answers() {
        let names: Vec<String> = (0..2 * SLOTS).map(|number| format!("Ana{number}")).collect();
        let mut phrases = Phrases::new();
        for name in &names {
            phrases.insert(name, ());
        }
        assert!(phrases.find(b"Ana0 K out").is_some());
        assert!(phrases.find(b"Ana99 K out").is_none());
    }
}
