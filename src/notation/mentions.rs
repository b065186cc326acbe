//! Finds the names of holes in free text, such as a caption.

use super::token::region;
use super::{HoleRegion, Word};

/// Each word such as `R14` or `C3`, as its region and its number. `R14xB2` names two.
pub(crate) fn holes_mentioned(text: &str) -> impl Iterator<Item = (HoleRegion, u32)> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.flat_map(|word| word.split(['x', 'X'])).filter_map(hole_of_word)
}

fn hole_of_word(word: &str) -> Option<(HoleRegion, u32)> {
    let (letters, digits) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
    let region = region(Word::of(letters));
    Some((region, digits.parse().ok()?)).filter(|_| region != HoleRegion::Unknown)
}
