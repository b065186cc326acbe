//! What a number is a number of: steps, marbles, or perhaps a hole.

use super::context::Context;
use super::token::Token;
use crate::notation::lexicon::Meaning;
use crate::notation::{Lang, Seated, Spanned};
use crate::rules::{Place, Rank, Way};

/// As in `avanza 5` and `5 espacios`.
pub(super) fn counts_steps(number: Context<'_, '_>) -> bool {
    let motions = [Meaning::Moves, Meaning::Way(Way::Forward), Meaning::Way(Way::Back)];
    number.follows(&motions) || number.precedes(&[Meaning::Unit])
}

fn is_seven(token: &Spanned<Token<'_>>) -> bool {
    token.number() == Some(7) || token.is(Meaning::Rank(Rank::Seven))
}

/// Whether the turn has a 7 and a 6, so that a single step is still to be told.
fn lacks_one_step(here: Context<'_, '_>) -> bool {
    here.turn_has(is_seven) && here.turn_has(|token| token.number() == Some(6))
}

/// As in `mueve las dos`, `saca 1` and `gets 1 out`.
pub(super) fn counts_marbles(here: Context<'_, '_>) -> bool {
    let Some(number) = here.token().number() else { return false };
    if here.precedes(&[Meaning::Unit]) {
        return false;
    }
    if here.previous_is(|before| before.is_written(&["las", "sus", "mis"])) {
        return number <= 4;
    }
    let tells_where = here.precedes(&[Meaning::Way(Way::Out), Meaning::Home, Meaning::At]);
    let is_object = here.follows(&[Meaning::Way(Way::Out), Meaning::Enters, Meaning::Takes])
        || (here.follows(&[Meaning::Brings, Meaning::Sends, Meaning::Moves]) && tells_where)
        || (here.previous_is(Spanned::may_be_verb) && here.precedes(&[Meaning::Marble]));
    number == 1 && is_object && !lacks_one_step(here)
}

/// In `takes 8` and `mete 2`, the number may be what is taken or put in.
pub(super) fn is_object(number: Context<'_, '_>) -> bool {
    let may_be_marbles = number.token().number() == Some(2) && number.previous_is(Spanned::puts_in);
    let is_taken = number.hangs_on(&[Meaning::Takes]) && !number.follows(&[Meaning::Article]);
    (may_be_marbles || is_taken) && !number.precedes(&[Meaning::Unit])
}

/// As in `home 3`.
pub(super) fn may_be_home_hole(number: Context<'_, '_>) -> bool {
    let fits = number.token().number().and_then(Place::home).is_some();
    fits && number.follows(&[Meaning::Home]) && !number.precedes(&[Meaning::Unit])
}

/// As in `to 8`, `del 5`, `la casilla 8` and `blue 8`.
pub(super) fn may_be_hole(number: Context<'_, '_>) -> bool {
    if number.precedes(&[Meaning::Unit]) || number.follows(&[Meaning::Card]) {
        return false;
    }
    let Some(head) = number.head() else { return false };
    match head.token().meaning() {
        Some(Meaning::To | Meaning::At) if head.follows(&[Meaning::Moves, Meaning::Arrives]) => {
            true
        }
        _ if number.follows(&[Meaning::Article]) => false,
        // But `le cayó el 8` is said of a card.
        Some(Meaning::Arrives) => !head.previous_is(|before| before.is_written(&["le", "me"])),
        Some(Meaning::To | Meaning::From | Meaning::At | Meaning::Of) => !leads_to_parts(head),
        Some(Meaning::Unit) => !head.previous_is(|before| before.number().is_some()),
        Some(_) => may_be_home_hole(number),
        None => number.previous_is(|word| matches!(word.value, Token::Player(Seated::Colour(_)))),
    }
}

/// As in `divide el 7 en 5 y 2` and `a split of 5 and 2`.
fn leads_to_parts(link: Context<'_, '_>) -> bool {
    link.token().is_written(&["in", "into", "of", "en", "de"])
        && link.head_is(|head| is_seven(head) || head.is(Meaning::Way(Way::Split)))
}

/// "One" may be only a marble, as in "takes one" and "the front one". It is a number where it is the
/// whole turn, counts steps, or completes a split. So is the article in `una casilla`.
pub(super) fn is_number_one(one: Context<'_, '_>) -> bool {
    if one.precedes(&[Meaning::Unit]) {
        return !one.follows(&[Meaning::To, Meaning::At]);
    }
    let is_lead_in = |token: &Spanned<Token<'_>>| {
        token.is_minor() || token.is_light_verb() || token.is(Meaning::And)
    };
    let is_alone = one.earlier().iter().all(is_lead_in) && one.later().is_empty();
    let may_count = (counts_steps(one) || lacks_one_step(one)) && !stands_for_marble(one);
    one.token().is(Meaning::One) && (is_alone || may_count)
}

/// Spanish `uno` never does, since a marble is feminine.
fn stands_for_marble(one: Context<'_, '_>) -> bool {
    use Meaning::{At, Brings, Definite, Enters, Home, Marble, Moves, Of, Other, Own, Takes, With};
    let ends_clause = one.after().next().is_none();
    // In `first six, last one`, the bare ordinal needs no noun.
    let is_bare =
        |ordinal: Context<'_, '_>| ends_clause && !ordinal.follows(&[Definite, Own, With]);
    let is_described = one.previous_is(Spanned::is_ordinal) && !one.head().is_some_and(is_bare);
    one.token().is_in(Lang::En)
        && (is_described
            || one.follows(&[Definite, Other, With, Takes, Brings])
            || one.precedes(&[Marble, Of, At, Home, Enters, Moves, Takes, Meaning::Way(Way::Out)])
            || one.next_is(|next| next.number().is_some()))
}
