//! What may stand before a line's player.

use crate::notation::Spanned;
use crate::notation::ornament::past_bullets;
use crate::notation::token::number;

/// The text from where its player would stand, and the turn's number if it has one.
pub(crate) fn turn_number_and_bullets(text: &str) -> (&str, Option<Spanned<u32>>) {
    let start = past_bullets(text);
    match number(start) {
        Ok((rest, number)) => (past_bullets(rest.trim_start_matches(['.', ')'])), Some(number)),
        Err(_) => (start, None),
    }
}
