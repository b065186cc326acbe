//! Holes that are named from a gate or a start, such as `red gate-2`. They fit a board of any size.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{digit1, one_of};
use nom::combinator::opt;

use super::token::{Parsed, colour, hole, known, spanned};
use super::{HoleName, HoleRegion, Keyword, Landmark, Word};
use crate::rules::Colour;

fn landmark(word: Word) -> Option<Landmark> {
    match word {
        Word::Keyword(Keyword::Gate) => Some(Landmark::Gate),
        Word::Start => Some(Landmark::Start),
        _ => None,
    }
}

/// The count touches its word, so that in `red gate +2` it is a move's steps.
fn counted_from(owner: Option<Colour>, input: &str) -> Parsed<'_, (HoleRegion, u32)> {
    let (rest, (landmark, count)) =
        (known(landmark), opt((one_of("+-−–"), digit1))).parse(input)?;
    let (sign, digits) = count.unwrap_or(('+', "0"));
    let region = HoleRegion::Near { owner, landmark, is_before: sign != '+' };
    Ok((rest, (region, digits.parse().unwrap_or(u32::MAX))))
}

fn named<'a>(
    parser: impl FnMut(&'a str) -> Parsed<'a, (HoleRegion, u32)>,
    input: &'a str,
) -> Parsed<'a, HoleName> {
    let (rest, found) = spanned(parser)(input)?;
    let (region, number) = found.value;
    Ok((rest, HoleName { region, number, span: found.span }))
}

/// A hole by its number, or from a colour's landmark.
pub(super) fn any_hole(input: &str) -> Parsed<'_, HoleName> {
    alt((hole, hole_near_colour)).parse(input)
}

/// `red gate-2`, `azul arranque`.
#[cold]
pub(super) fn hole_near_colour(input: &str) -> Parsed<'_, HoleName> {
    let parser = |input| {
        let (rest, owner) = colour(input)?;
        counted_from(Some(owner.value), rest)
    };
    named(parser, input)
}

/// `gate-2`, on a line that places a player's marbles. In a turn it could be where the move ends.
pub(super) fn hole_near_own(input: &str) -> Parsed<'_, HoleName> {
    named(|input| counted_from(None, input), input)
}
