//! Whose marble a word such as "first" or `la de atrás` picks out, if it picks out any.

use super::context::Context;
use super::token::Token;
use crate::notation::lexicon::Meaning;
use crate::notation::{Lang, Spanned};
use crate::rules::{Rank, Way};

/// These count cards, turns and holes as well as marbles.
const COUNTING: [&str; 12] = [
    "first", "second", "third", "fourth", "last", "primera", "primer", "segunda", "tercera",
    "tercer", "cuarta", "última",
];
/// Of a rival's marble, these may mean the one next to the player's own.
const RELATIVE: [&str; 2] = ["in front", "de enfrente"];
/// Verbs that are also nouns for a turn.
const TURNS: [&str; 4] = ["play", "move", "tiro", "juego"];
const GOES: [&str; 4] = ["va", "fue", "voy", "fui"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Player,
    RivalNamedBefore,
    RivalNamedNext,
    /// Whoever is captured or swapped with.
    AnyRival,
    /// It is not said of a marble's place in the race.
    Nobody,
}

/// What the turn has said before the ordinal.
#[derive(Clone, Copy)]
pub(super) struct Said {
    pub rank: Rank,
    pub swap: bool,
    pub own_marble: bool,
    pub rivals_marble: bool,
}

/// None if the words leave it open.
pub(super) fn owner(here: Context<'_, '_>, said: Said) -> Option<Owner> {
    let mut after = here.after().filter(|token| !token.is_minor());
    if after.next().is_some_and(|of| of.is(Meaning::Of))
        && after.next().is_some_and(Spanned::is_player)
    {
        return Some(Owner::RivalNamedNext);
    }
    if here.previous_is(|before| before.value == Token::Possessive) {
        return Some(Owner::RivalNamedBefore);
    }
    if counts_something_else(here, said.rank) {
        return Some(Owner::Nobody);
    }
    if may_be_place(here) || may_count_cards(here) || is_afterthought(here, said) {
        return None;
    }
    if said.swap {
        return in_swap(here, said);
    }
    if has_two_senses(here) {
        return None;
    }
    if is_sent_to_bench(here) || is_fronted_victim(here) {
        return Some(Owner::AnyRival);
    }
    if follows_taking(here) { after_taking(here) } else { Some(Owner::Player) }
}

/// As in `her last card`, `first 5, then 2` and `mete su segunda canica`, the second to get home.
fn counts_something_else(here: Context<'_, '_>, rank: Rank) -> bool {
    let token = here.token();
    let is_bare = !here.follows(&[Meaning::Definite, Meaning::Own, Meaning::With])
        && !here.precedes(&[Meaning::One, Meaning::Marble]);
    let has_other_marble = here.after().any(Spanned::is_marble);
    let leads_to_then = here.later().iter().any(|later| later.is_written(&["then"]))
        && (has_other_marble || !here.later().iter().any(Spanned::is_marble));
    let next_word = here.later().iter().find(|later| !later.is(Meaning::And));
    let leads_to_card =
        next_word.is_some_and(|next| next.is_any(&[Meaning::Plays, Meaning::Article]));
    let is_adverb = token.is_written(&["first"]) && is_bare && (leads_to_then || leads_to_card);
    let counts_turns = here.next_is(|noun| noun.is(Meaning::Card) || noun.is_written(&TURNS));
    let is_brought_home = here.head_is(Spanned::puts_in)
        || (here.hangs_on(&[Meaning::Brings])
            && here.object().is_some_and(|to| to.is_any(&[Meaning::Home, Meaning::At])));
    let counts_arrivals =
        is_brought_home && !rank.splits() && !token.is_written(&["last", "última"]);
    token.is_written(&COUNTING) && (counts_turns || is_adverb || counts_arrivals)
}

/// As in `la última casilla`, `entra a la segunda` and `lands on the front one`.
fn may_be_place(here: Context<'_, '_>) -> bool {
    let leads_there = |link: Context<'_, '_>| {
        link.head_is(|verb| match verb.meaning() {
            Some(Meaning::Arrives | Meaning::Home | Meaning::Inside) => true,
            Some(Meaning::Enters) => !(verb.puts_in() && link.token().may_mark_object()),
            Some(Meaning::Moves | Meaning::Way(Way::Forward | Way::Back)) => {
                let is_noun_phrase = link.follows(&[Meaning::One, Meaning::Marble]);
                !is_noun_phrase && (!link.token().may_mark_object() || verb.is_written(&GOES))
            }
            _ => false,
        })
    };
    let link = here.head().filter(|head| head.token().is_any(&[Meaning::To, Meaning::At]));
    let is_entered = here.head_is(|verb| verb.is(Meaning::Enters) && verb.is_in(Lang::En));
    let names_hole = here.precedes(&[Meaning::Unit]) && here.token().is_written(&COUNTING);
    let is_passed = here.head_is(|link| link.is_written(&["hacia"]));
    names_hole || is_entered || is_passed || link.is_some_and(leads_there)
}

/// As in `plays her last 5` and `con su segunda reina`.
fn may_count_cards(here: Context<'_, '_>) -> bool {
    let token = here.token();
    let Some(Meaning::Rank(rank)) = here.later().first().and_then(Spanned::meaning) else {
        return false;
    };
    let is_feminine = token.is_in(Lang::Es) && !token.is_written(&["primer", "tercer"]);
    let agrees = !is_feminine || matches!(rank, Rank::Jack | Rank::Queen);
    let is_moved = here.head_is(|head| head.may_be_verb() && !head.is(Meaning::Plays));
    let is_played =
        here.hangs_on(&[Meaning::Plays]) || (here.follows(&[Meaning::Own]) && !is_moved);
    token.is_written(&COUNTING) && agrees && is_played
}

/// In `come a Luis, la de adelante`, it may be either player's.
fn is_afterthought(here: Context<'_, '_>, said: Said) -> bool {
    let stands_alone = !here.clause_has(|token| !token.is_minor() && !token.may_mark_object());
    let follows_rival = |pause: Context<'_, '_>| {
        let follows_pronoun =
            pause.previous_is(Spanned::is_minor) && pause.hangs_on(&[Meaning::Takes]);
        follows_pronoun || pause.head_is(|word| word.is_player() || word.value == Token::Possessive)
    };
    stands_alone && !said.rivals_marble && here.pause().is_some_and(follows_rival)
}

/// `Por primera` is "for the first time", and `gets the front one` may be a capture.
fn has_two_senses(here: Context<'_, '_>) -> bool {
    let is_got = here.head_is(|verb| verb.is_written(&["gets", "got"])) && here.object().is_none();
    is_got || here.previous_is(|link| link.is_written(&["por"]))
}

fn in_swap(here: Context<'_, '_>, said: Said) -> Option<Owner> {
    if here.previous_is(Spanned::is_player) {
        return Some(Owner::RivalNamedBefore);
    }
    if said.rivals_marble {
        return Some(Owner::Player);
    }
    let is_owned = here.follows(&[Meaning::Own]);
    let head = here.head()?.token();
    if !head.is(Meaning::With) {
        // In `le cambia la primera a Luis` and `cambia con Luis la primera`, it may be either's.
        let is_taken_from = here.object().is_some_and(Spanned::may_mark_object) && !is_owned;
        return (!head.is_player() && !is_taken_from).then_some(Owner::Player);
    }
    let names_rival_later = here.later().iter().any(Spanned::is_player);
    let names_rival_earlier = here.earlier().iter().any(Spanned::is_player);
    // "With" may tell what the player swaps with, as it tells what they capture with.
    let may_be_means = head.is_written(&["with", "con"]);
    if said.own_marble {
        Some(Owner::AnyRival)
    } else if may_be_means && (names_rival_earlier || names_rival_later) {
        Some(Owner::Player)
    } else {
        (head.is_in(Lang::En) && !is_owned).then_some(Owner::AnyRival)
    }
}

/// As in `sends the front one to the bench` and `la primera se va a la banca`.
fn is_sent_to_bench(here: Context<'_, '_>) -> bool {
    let is_passive = here.object().is_some_and(|verb| verb.is(Meaning::Brings));
    let does_sending = |token: &Spanned<Token<'_>>| {
        token.is_any(&[Meaning::Sends, Meaning::Takes])
            && !is_passive
            && !here.head_is(Spanned::may_mark_object)
    };
    let ends = |token: &&Spanned<Token<'_>>| {
        token.is_any(&[Meaning::Bench, Meaning::Him]) || token.is_player() || does_sending(token)
    };
    here.after().find(ends).is_some_and(|to| to.is(Meaning::Bench))
        && !here.hangs_on(&[Meaning::With])
}

/// As in `a la de adelante se la come`.
fn is_fronted_victim(here: Context<'_, '_>) -> bool {
    let has_pronoun =
        here.after().take_while(|token| token.is_minor()).any(|token| token.is_written(&["la"]));
    here.head_is(Spanned::may_mark_object)
        && has_pronoun
        && here.object().is_some_and(|verb| verb.is(Meaning::Takes))
}

/// Whether nothing but the victim's description lies between it and a verb of capture.
fn follows_taking(here: Context<'_, '_>) -> bool {
    let describes_victim = |token: &Spanned<Token<'_>>| {
        token.is_minor()
            || token.is_player()
            || token.value == Token::Possessive
            || token.is_any(&[Meaning::To, Meaning::At, Meaning::Of])
    };
    here.before().find(|token| !describes_victim(token)).is_some_and(|verb| verb.is(Meaning::Takes))
}

fn after_taking(here: Context<'_, '_>) -> Option<Owner> {
    let token = here.token();
    let is_object = here.head_is(Spanned::may_mark_object);
    let goes_on = here.object().is_some_and(|next| {
        next.may_be_verb() || next.number().is_some() || next.is_any(&[Meaning::To, Meaning::Home])
    });
    let is_taken_from = here.after().any(Spanned::is_player);
    if goes_on && !is_object && !is_taken_from {
        // It begins a clause in `takes Luis: first 5, last 2`, but `takes the last to B8` may be a
        // move that captures nothing.
        return here.head_is(Spanned::is_player).then_some(Owner::Player);
    }
    // With nothing to mark it as the object, `come la última` may have its subject last.
    let is_marked = if token.is_in(Lang::En) {
        !here.follows(&[Meaning::Takes]) || token.is_written(&["the back one"])
    } else {
        here.before().any(|before| before.is_written(&["se", "le", "me"]))
    };
    let is_victim = is_object || is_marked || here.clause_has(Spanned::is_player);
    let is_doubtful = token.is_written(&RELATIVE)
        || here.previous_is(|before| before.is_written(&["my", "mi", "own", "propia"]));
    (is_victim && !is_doubtful).then_some(Owner::AnyRival)
}
