//! Tells a turn's card from the numbers that count its steps.

use super::context::Context;
use super::numbers::{counts_marbles, counts_steps, is_number_one, is_object, may_be_hole};
use super::token::{Token, Tokens};
use crate::notation::lexicon::Meaning;
use crate::notation::{CardName, Expected, Fault, FaultKind, Span, Spanned};
use crate::rules::{Rank, Way};

fn card_of(rank: Rank, span: Span) -> CardName {
    CardName { rank, suit: None, letter: None, is_spanish_ace: false, span }
}

/// The card that a token names, or that counts as many steps as it does.
pub(super) fn as_card(token: &Spanned<Token<'_>>) -> Option<CardName> {
    match token.value {
        Token::Card(card) => Some(card),
        Token::Number(count) => {
            let rank = Rank::ALL.into_iter().find(|rank| u32::from(rank.count()) == count)?;
            Some(card_of(rank, token.span))
        }
        _ => None,
    }
}

/// Makes cards and numbers of the words for them, and gives each suit to the card before it.
pub(super) fn settle_cards<'a>(tokens: &[Spanned<Token<'a>>]) -> Result<Tokens<'a>, Fault> {
    let mut settled: Tokens<'a> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let here = Context::new(tokens, index);
        let value = match token.meaning() {
            _ if counts_marbles(here) => Token::Word(Meaning::Marble.into()),
            Some(Meaning::Rank(rank)) => Token::Card(card_of(rank, token.span)),
            Some(Meaning::Number(number)) => Token::Number(number.into()),
            Some(Meaning::One | Meaning::Article) if is_number_one(here) => Token::Number(1),
            Some(Meaning::Marbles | Meaning::Lacked)
                if here.previous_is(|before| before.number().is_some()) =>
            {
                return Err(token.stray());
            }
            Some(Meaning::Misleading) => return Err(token.stray()),
            Some(Meaning::Way(Way::Out) | Meaning::Takes) if takes_card_or_steps(here) => {
                Token::Word(Meaning::Plays.into())
            }
            Some(Meaning::Suit(suit)) => {
                settled.pop_if(|last| last.is(Meaning::Of));
                let card = settled.pop().as_ref().and_then(as_card).ok_or(token.stray())?;
                if card.suit.is_some() || (card.letter.is_some() && !card.is_spanish_ace) {
                    return Err(token.stray());
                }
                let span = card.span.through(token.span);
                let suited = CardName { suit: Some(suit), ..card_of(card.rank, span) };
                settled.push(Spanned { value: Token::Card(suited), span });
                continue;
            }
            _ => token.value.clone(),
        };
        settled.push(Spanned { value, span: token.span });
    }
    Ok(settled)
}

/// In `sacó un rey`, `le salió el rey` and `takes 5 steps`, the verb says nothing of what the marble
/// does.
fn takes_card_or_steps(verb: Context<'_, '_>) -> bool {
    let is_dealt = verb.token().is_written(&["salió", "sale"])
        && verb.previous_is(|before| before.is_written(&["le", "me"]))
        && verb.object().is_some_and(Spanned::may_be_card);
    let [first, second, ..] = verb.later() else { return is_dealt };
    let is_article = first.is(Meaning::Article);
    let is_count = (is_article || first.number().is_some()) && second.is(Meaning::Unit);
    is_dealt
        || (is_article && second.may_be_card())
        || (is_count && verb.token().is(Meaning::Takes))
}

/// Takes the card out of the tokens. A number that counts the steps too stays among them.
pub(super) fn take_card(tokens: &mut Tokens<'_>, whole: Span) -> Result<CardName, Fault> {
    *tokens = settle_cards(tokens)?;
    let at = |index| Context::new(tokens, index);
    let indices_of = |wanted: fn(&Token<'_>) -> bool| {
        let all = tokens.iter().enumerate();
        all.filter(move |(_, token)| wanted(&token.value)).map(|(index, _)| index)
    };
    let cards: Vec<usize> = indices_of(|token| matches!(token, Token::Card(_))).collect();
    let (doubtful, numbers): (Vec<usize>, Vec<usize>) =
        indices_of(|token| matches!(token, Token::Number(_)))
            .partition(|&index| may_be_hole(at(index)) || is_object(at(index)));
    let seven = numbers.iter().find(|&&index| tokens[index].value == Token::Number(7));
    let index = match (cards.as_slice(), numbers.as_slice(), seven) {
        ([_, second, ..], ..) => return Err(tokens[*second].stray()),
        ([only], ..) | ([], [only], _) | ([], _, Some(only)) => *only,
        ([], [first, second, ..], None) if counts_steps(at(*first)) => *second,
        ([], [first, ..], None) => *first,
        ([], [], _) => {
            return match doubtful.iter().find_map(|&index| as_card(&tokens[index])) {
                Some(card) => Err(Fault { kind: FaultKind::CardOrHole, span: card.span }),
                None => unsaid_card(tokens, whole),
            };
        }
    };
    let no_card = Fault { kind: FaultKind::Expected(Expected::Card), span: tokens[index].span };
    let card = as_card(&tokens[index]).ok_or(no_card)?;
    let is_the_count = cards.is_empty() && numbers.len() == 1 && counts_steps(at(index));
    if !is_the_count {
        tokens[index].value = Token::Word(Meaning::Rank(card.rank).into());
    }
    Ok(card)
}

/// Only a swap names its card.
fn unsaid_card(tokens: &Tokens<'_>, whole: Span) -> Result<CardName, Fault> {
    let swap = tokens.iter().find(|token| token.is(Meaning::Way(Way::Swap)));
    match (swap, Rank::ALL.into_iter().find(|rank| rank.swaps())) {
        (Some(swap), Some(rank)) => Ok(card_of(rank, swap.span.start())),
        _ if tokens.is_empty() => {
            Err(Fault { kind: FaultKind::Expected(Expected::CardOrFold), span: whole })
        }
        _ => Err(Fault { kind: FaultKind::NoCard, span: whole }),
    }
}
