//! One player's four marbles, packed so that they can be searched and moved without a branch.
//!
//! Each marble is a byte. The bytes are sorted, so that equal positions compare equal, and they are
//! read as one little-endian word:
//!
//! ```text
//! byte    0       1       2       3
//!      +-------+-------+-------+-------+     0 to 143   a track hole
//!      |   4   |  37   |  203  |  255  |   201 to 204   a home hole
//!      +-------+-------+-------+-------+          255   the bench
//!        track   track   home 3  bench
//! ```
//!
//! With a plain search and a sort instead, `check` takes 6% longer.

use super::{MAX_SEATS, Place};

pub(crate) const MARBLES: usize = 4;

const HOME: u8 = 200;
const BENCH: u8 = u8::MAX;

const LOW_BITS: u32 = 0x0101_0101;
const HIGH_BITS: u32 = 0x8080_8080;

fn pack(place: Place) -> u8 {
    match place {
        Place::Track(hole) => hole,
        Place::Home(number) => HOME + number,
        Place::Bench => BENCH,
    }
}

fn unpack(byte: u8) -> Place {
    match byte {
        BENCH => Place::Bench,
        HOME.. => Place::Home(byte - HOME),
        _ => Place::Track(byte),
    }
}

/// Sets the high bit of the first byte that equals `wanted`, and none before it. It is 0 if no byte
/// does. All four are compared at once: the XOR makes an equal byte 0, and only a 0 gains its high
/// bit when 1 is taken from it.
fn flag_first_match(word: u32, wanted: u8) -> u32 {
    let differences = word ^ (LOW_BITS * u32::from(wanted));
    differences.wrapping_sub(LOW_BITS) & !differences & HIGH_BITS
}

/// The mask of the bytes before this one, which is from 0 to 3.
fn bytes_before(index: u32) -> u32 {
    (1 << (u8::BITS * index)) - 1
}

/// Takes a byte out, and closes the gap: `a b c d` at 1 gives `a c d 0`.
fn remove_byte(word: u32, index: u32) -> u32 {
    let unmoved = bytes_before(index);
    (word & unmoved) | ((word >> u8::BITS) & !unmoved)
}

/// Opens a gap for a byte: `a c d 0` with `x` at 2 gives `a c x d`.
fn insert_byte(word: u32, index: u32, byte: u8) -> u32 {
    let unmoved = bytes_before(index);
    let inserted = u32::from(byte) << (u8::BITS * index);
    (word & unmoved) | inserted | ((word & !unmoved) << u8::BITS)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Marbles(pub [u8; MARBLES]);

impl Marbles {
    pub(super) const ON_BENCH: Self = Self([BENCH; MARBLES]);
    pub(super) const AT_HOME: Self = Self([HOME + 1, HOME + 2, HOME + 3, HOME + 4]);

    fn word(self) -> u32 {
        u32::from_le_bytes(self.0)
    }

    fn bytes(self) -> impl Iterator<Item = u8> + Clone {
        (0..MARBLES).map(move |index| self.0[index])
    }

    pub(super) fn places(self) -> [Place; MARBLES] {
        self.0.map(unpack)
    }

    pub(super) fn in_play(self) -> impl Iterator<Item = Place> + Clone {
        self.bytes().take_while(|&byte| byte != BENCH).map(unpack)
    }

    pub(super) fn on_track(self) -> impl Iterator<Item = u8> + Clone {
        self.bytes().take_while(|&byte| byte < HOME)
    }

    pub(super) fn has(self, place: Place) -> bool {
        flag_first_match(self.word(), pack(place)) != 0
    }

    /// Moves the marble on `from`, where there must be one, and keeps the order.
    #[inline(always)]
    pub(super) fn shifted(self, from: Place, to: Place) -> Self {
        let flagged = flag_first_match(self.word(), pack(from));
        let old_index = flagged.trailing_zeros() / u8::BITS;
        let others = remove_byte(self.word(), old_index % MARBLES as u32);

        let moved = pack(to);
        let [first, second, third, _] = others.to_le_bytes();
        let new_index = [first, second, third].map(|other| u32::from(other < moved)).iter().sum();
        Self(insert_byte(others, new_index, moved).to_le_bytes())
    }
}

/// Whether any of these marbles is on a track hole. Sixteen bytes from each end cover them all.
#[inline(always)]
pub(super) fn any_on(all: &[[u8; MARBLES]; MAX_SEATS], hole: u8) -> bool {
    const VECTOR_BYTES: usize = 16;
    let bytes = all.as_flattened();
    contains(&bytes[..VECTOR_BYTES], hole) || contains(&bytes[bytes.len() - VECTOR_BYTES..], hole)
}

/// It never stops early, so the compiler makes it one vector comparison. Asking each seat in turn
/// makes `check` take 7% longer.
#[inline(always)]
fn contains(bytes: &[u8], wanted: u8) -> bool {
    let mut found = 0;
    for &byte in bytes {
        found |= u8::from(byte == wanted);
    }
    found != 0
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Neighbouring bytes, and those on either side of the high bit, are where a carry could stray.
    const PLACES: [Place; 10] = [
        Place::Track(0),
        Place::Track(1),
        Place::Track(2),
        Place::Track(127),
        Place::Track(128),
        Place::Track(129),
        Place::Track(143),
        Place::Home(1),
        Place::Home(4),
        Place::Bench,
    ];

    fn sorted(mut places: [Place; MARBLES]) -> Marbles {
        places.sort();
        Marbles(places.map(pack))
    }

    fn every_arrangement() -> impl Iterator<Item = Marbles> {
        let digit = |number: usize, position: u32| number / 10_usize.pow(position) % 10;
        (0..10_000).map(move |number| sorted([0, 1, 2, 3].map(|at| PLACES[digit(number, at)])))
    }

    #[test]
    fn searching_the_word_agrees_with_searching_a_list() {
        for marbles in every_arrangement() {
            for place in PLACES {
                assert_eq!(marbles.has(place), marbles.places().contains(&place));
            }
        }
    }

    #[test]
    fn the_two_vectors_cover_every_marble() {
        for seat in 0..MAX_SEATS {
            for marble in 0..MARBLES {
                let mut all = [[BENCH; MARBLES]; MAX_SEATS];
                all[seat][marble] = 7;
                assert!(any_on(&all, 7));
                assert!(!any_on(&all, 8));
            }
        }
    }

    #[test]
    fn shifting_agrees_with_replacing_and_sorting() {
        for marbles in every_arrangement() {
            for (index, from) in marbles.places().into_iter().enumerate() {
                for to in PLACES {
                    let mut expected = marbles.places();
                    expected[index] = to;
                    assert_eq!(marbles.shifted(from, to), sorted(expected));
                }
            }
        }
    }
}
