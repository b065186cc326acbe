//! Tells where the player's own marble goes from where a captured one is sent.

use super::context::Context;
use super::token::{Token, Tokens};
use crate::notation::lexicon::Meaning;
use crate::notation::{Fault, Lang, Spanned};
use crate::rules::Way;

/// Verbs of direction that can be done to a rival too.
const RETURNS: [&str; 3] = ["regresa", "regreso", "regresé"];
const TAKES_OUT: [&str; 4] = ["saca", "saco", "saqué", "sacando"];
/// A card is thrown, but so is a captured marble.
const THROWS: [&str; 6] = ["echa", "echó", "eché", "avienta", "aventó", "aventé"];
/// Directions that are places too.
const PLACES: [&str; 5] = ["back", "ahead", "atrás", "adelante", "delante"];

/// Whose way a direction tells.
enum Subject {
    Player,
    Victim,
    Unclear,
}

/// Leaves only the directions that the player's own marble takes.
pub(super) fn settle_directions(tokens: &mut Tokens<'_>) -> Result<(), Fault> {
    let captures = tokens.iter().any(Spanned::tells_capture);
    for index in 0..tokens.len() {
        match subject(Context::new(tokens, index)) {
            Subject::Player => {}
            Subject::Victim if captures => {
                tokens[index].value = Token::Word(Meaning::Filler.into())
            }
            Subject::Victim | Subject::Unclear => return Err(tokens[index].stray()),
        }
    }
    Ok(())
}

fn subject(here: Context<'_, '_>) -> Subject {
    if is_place(here) {
        return Subject::Unclear;
    }
    let token = here.token();
    if !token.is_any(&[Meaning::Way(Way::Back), Meaning::Way(Way::Out), Meaning::Home]) {
        return Subject::Player;
    }
    if leads_to_bench(here) || acts_on_rival(here) {
        return Subject::Victim;
    }
    let has_count = here.next_is(|next| next.number().is_some());
    let is_particle = token.is_written(&["back", "out", "home"]) && !has_count;
    if is_particle && (here.head_is(Spanned::is_player) || here.follows(&[Meaning::Him])) {
        return Subject::Victim;
    }
    let has_him = here.before().any(|token| token.is(Meaning::Him));
    // `De regreso` is also "in return".
    let is_in_return = here.follows(&[Meaning::Of]) && token.is_written(&RETURNS);
    match here.verb() {
        Some(verb) if verb.is_written(&THROWS) && has_him => Subject::Victim,
        Some(verb) if verb.is(Meaning::Sends) && is_in_return => after_sending(here, true),
        None if is_in_return && follows_capture(here) => Subject::Victim,
        Some(verb) if verb.is(Meaning::Sends) => after_sending(here, is_particle),
        Some(verb) if verb.is(Meaning::Takes) && verb.is_in(Lang::En) && is_particle => {
            after_taking(here)
        }
        _ => Subject::Player,
    }
}

/// As in `with the back`, `por atrás`, `her home marble` and `hacia su casa`: no marble need go there.
fn is_place(here: Context<'_, '_>) -> bool {
    use Meaning::{At, Definite, From, Home, Marble, One, Own, With};
    if here.token().is(Home) {
        let is_near = here.head_is(|head| head.is(With) || head.is_written(&["hacia"]));
        return is_near || here.precedes(&[One, Marble]);
    }
    here.token().is_written(&PLACES) && here.follows(&[Definite, Own, From, With, At])
}

/// As in `back to the bench` and `regresa a Luis a la banca`.
fn leads_to_bench(here: Context<'_, '_>) -> bool {
    let takes_object = here.token().is_written(&RETURNS) || here.token().is_written(&TAKES_OUT);
    let is_of_object = |token: &Spanned<Token<'_>>| {
        token.is_player() || token.is_ordinal() || token.may_mark_object() || token.is(Meaning::Of)
    };
    let mut rest = here.after().filter(|token| !token.is_minor());
    rest.find(|token| !(takes_object && is_of_object(token)))
        .is_some_and(|to| to.is(Meaning::Bench))
}

fn follows_capture(here: Context<'_, '_>) -> bool {
    here.earlier().iter().any(Spanned::tells_capture)
}

/// As in `lo regresa`, `saca a Luis` and `come a Luis y la regresa`.
fn acts_on_rival(verb: Context<'_, '_>) -> bool {
    let names_rival =
        matches!(verb.later(), [to, name, ..] if to.may_mark_object() && name.is_player());
    let has_pronoun = verb.previous_is(|before| before.is_written(&["lo", "le"]))
        || (verb.previous_is(|before| before.is_written(&["la"])) && follows_capture(verb));
    let token = verb.token();
    (token.is_written(&RETURNS) || token.is_written(&TAKES_OUT)) && (names_rival || has_pronoun)
}

/// Players say "send home" and "send back" of a capture, as well as of their own marbles.
fn after_sending(here: Context<'_, '_>, is_particle: bool) -> Subject {
    if here.clause_has(|token| token.is_player() || token.is_any(&[Meaning::Him, Meaning::Bench])) {
        Subject::Victim
    } else if here.token().is(Meaning::Home) && marks_marble_as_object(here) {
        Subject::Unclear
    } else if here.before().any(Spanned::is_marble) || here.token().is(Meaning::Way(Way::Out)) {
        Subject::Player
    } else if follows_capture(here) {
        Subject::Victim
    } else if is_particle || here.token().is(Meaning::Home) {
        Subject::Unclear
    } else {
        Subject::Player
    }
}

/// As in `manda a la de adelante`, which is also how a victim is named.
fn marks_marble_as_object(here: Context<'_, '_>) -> bool {
    here.before().skip_while(|token| !token.is_marble()).any(Spanned::may_mark_object)
}

/// `takes Luis out` is a capture, but `takes one out` and `takes it back` need not be.
fn after_taking(here: Context<'_, '_>) -> Subject {
    if here.clause_has(|token| token.is_player() || token.is(Meaning::Him)) {
        Subject::Victim
    } else if here.follows(&[Meaning::Takes]) && !here.token().is(Meaning::Home) {
        Subject::Player
    } else {
        Subject::Unclear
    }
}
