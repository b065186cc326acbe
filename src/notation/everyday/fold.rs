//! A fold in everyday words.

use super::card_choice::{as_card, settle_cards};
use super::context::Context;
use super::token::Token;
use crate::notation::lexicon::Meaning;
use crate::notation::statement::Cards;
use crate::notation::{Fault, Span, Spanned, WrittenAction};

pub(super) fn is_fold(tokens: &[Spanned<Token<'_>>]) -> bool {
    tokens.iter().any(|token| token.is_any(&[Meaning::Fold, Meaning::Cannot]))
}

/// Only cards after a word for folding are shown: those after "has no" are not in the hand.
pub(super) fn fold<'a>(
    tokens: &[Spanned<Token<'a>>],
    span: Span,
) -> Result<WrittenAction<'a>, Fault> {
    let mut shown = Cards::new();
    let mut may_show = false;
    let mut is_negated = false;
    let tokens = settle_cards(tokens)?;
    for (index, token) in tokens.iter().enumerate() {
        // In `has no king, plays an ace`, the "no" ends with its clause.
        let is_verb = token.is_light_verb() || token.is(Meaning::Moves);
        let here = Context::new(&tokens, index);
        let is_in_denial = here.before().any(|before| before.is(Meaning::Cannot));
        let follows_comma = here.previous_is(Spanned::is_punctuation) && token.may_be_card();
        is_negated &= is_in_denial || !(is_verb || follows_comma);
        match token.meaning() {
            Some(Meaning::Fold) => may_show = true,
            Some(Meaning::Cannot) => {
                may_show = false;
                is_negated = true;
            }
            _ if token.is_minor() || token.is_light_verb() => {}
            Some(Meaning::And | Meaning::With | Meaning::Of | Meaning::Lacked) => {}
            Some(Meaning::Moves | Meaning::To) if is_negated => {}
            // "Has no king" gives the usual cause.
            None if !may_show
                && is_negated
                && as_card(token).is_some_and(|card| card.rank.is_starter()) => {}
            _ => shown.push(as_card(token).filter(|_| may_show).ok_or(token.stray())?),
        }
    }
    Ok(WrittenAction::Fold(span, shown))
}
