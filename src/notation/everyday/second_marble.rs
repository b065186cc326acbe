//! The signs that a 7 moves a second marble, though nothing says "split".

use super::context::Context;
use super::token::Token;
use crate::notation::Spanned;
use crate::notation::lexicon::Meaning;
use crate::rules::{Rank, Way};

pub(super) enum OtherMarble {
    /// It has steps of its own, or those that the first marble leaves.
    OfCountedPart,
    /// It follows a clause about the first marble, and no steps are told.
    Second,
}

fn counts_part(here: Context<'_, '_>, rank: Rank) -> bool {
    here.turn_has(|token| token.number().is_some_and(|steps| steps < u32::from(rank.count())))
}

/// Whether "one" or `una` is a marble that its clause is about, as in `y una come`.
pub(super) fn is_subject(one: Context<'_, '_>) -> bool {
    one.follows(&[Meaning::And]) && one.next_is(Spanned::may_be_verb)
}

/// What "the other" is. None if it is another card, a victim, or a marble that is then named.
pub(super) fn other_marble(here: Context<'_, '_>, rank: Rank) -> Option<OtherMarble> {
    let says_more = |token: &&Spanned<Token<'_>>| {
        !token.is_minor() && !token.is_any(&[Meaning::And, Meaning::Of])
    };
    let is_named_next = here.later().iter().find(says_more).is_some_and(Spanned::is_marble);
    if is_named_next || here.precedes(&[Meaning::Rank(rank)]) {
        return None;
    }
    if counts_part(here, rank) {
        return (!here.hangs_on(&[Meaning::Takes])).then_some(OtherMarble::OfCountedPart);
    }
    let tells_of_first = |token: &Spanned<Token<'_>>| {
        token.is_marble() || token.tells_outcome() || token.is_written(&["one", "una"])
    };
    let earlier = here.earlier_clauses();
    // In `7 come, con la otra`, the comma adds to what was said of one marble.
    let is_own_clause = !earlier.last()?.is_punctuation() || here.clause_has(Spanned::may_be_verb);
    (is_own_clause && earlier.iter().any(tells_of_first)).then_some(OtherMarble::Second)
}

/// In `7 come y avanza la última`, the marble that is named may not be the one that captures.
pub(super) fn may_be_second(marble: Context<'_, '_>, rank: Rank) -> bool {
    rank.splits()
        && !counts_part(marble, rank)
        && marble.earlier_clauses().iter().any(Spanned::tells_outcome)
        && marble.clause_has(|verb| verb.is_any(&[Meaning::Moves, Meaning::Way(Way::Forward)]))
}
