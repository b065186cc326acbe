//! Tells a turn's card from the numbers that count its steps.

use super::tokens::{Token, Tokens};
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

/// Whether the number at this index is plainly one of steps: `avanza 5`, `5 espacios`.
pub(super) fn counts_steps(tokens: &[Spanned<Token<'_>>], index: usize) -> bool {
    let before = index.checked_sub(1).and_then(|before| tokens[before].meaning());
    let follows_motion =
        matches!(before, Some(Meaning::Moves | Meaning::Way(Way::Forward | Way::Back)));
    follows_motion || tokens.get(index + 1).is_some_and(|next| next.is(Meaning::Unit))
}

/// Makes cards and numbers of the words for them, and gives each suit to the card before it.
pub(super) fn settle_cards<'a>(tokens: &[Spanned<Token<'a>>]) -> Result<Tokens<'a>, Fault> {
    let mut settled: Tokens<'a> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let value = match token.meaning() {
            Some(Meaning::Rank(rank)) => Token::Card(card_of(rank, token.span)),
            Some(Meaning::Number(number)) => Token::Number(number.into()),
            Some(Meaning::One) if is_number_one(tokens, index) => Token::Number(1),
            Some(Meaning::Marbles | Meaning::Lacked) if settled.last().is_some_and(is_number) => {
                return Err(token.stray());
            }
            Some(Meaning::Misleading) => return Err(token.stray()),
            Some(Meaning::One | Meaning::Article | Meaning::Marbles) => {
                Token::Word(Meaning::Filler)
            }
            Some(Meaning::Way(Way::Out) | Meaning::Takes) if takes_card_or_steps(tokens, index) => {
                Token::Word(Meaning::Filler)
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

fn is_number(token: &Spanned<Token<'_>>) -> bool {
    matches!(token.value, Token::Number(_) | Token::Word(Meaning::Number(_)))
}

/// In `sacó un rey` and `takes 5 steps`, the verb says nothing of what the marble does.
fn takes_card_or_steps(tokens: &[Spanned<Token<'_>>], verb: usize) -> bool {
    let [first, second, ..] = &tokens[verb + 1..] else { return false };
    let is_card =
        is_number(second) || matches!(second.value, Token::Card(_) | Token::Word(Meaning::Rank(_)));
    let is_article = first.is(Meaning::Article) || first.is(Meaning::To);
    (is_article && is_card)
        || (tokens[verb].is(Meaning::Takes) && is_number(first) && second.is(Meaning::Unit))
}

/// "One" may be only a marble, as in "takes one". It is a number where it opens the turn, counts
/// steps, or completes a split.
fn is_number_one(tokens: &[Spanned<Token<'_>>], index: usize) -> bool {
    let is_six = |token: &Spanned<Token<'_>>| {
        token.value == Token::Number(6) || token.is(Meaning::Number(6))
    };
    let is_seven = |token: &Spanned<Token<'_>>| {
        token.value == Token::Number(7) || token.is(Meaning::Number(7))
    };
    let is_mere_lead_in = |token: &Spanned<Token<'_>>| {
        matches!(
            token.meaning(),
            Some(Meaning::Filler | Meaning::Article | Meaning::To | Meaning::And)
        )
    };
    let names_no_other_card =
        || !tokens.iter().any(|token| matches!(token.value, Token::Card(_) | Token::Number(_)));
    let is_in_split = || tokens.iter().any(is_six) && tokens.iter().any(is_seven);
    let is_alone = || tokens[..index].iter().all(is_mere_lead_in) && index + 1 == tokens.len();
    counts_steps(tokens, index) || is_in_split() || (is_alone() && names_no_other_card())
}

/// Takes the card out of the tokens. A number that counts the steps too stays among them.
pub(super) fn take_card(tokens: &mut Tokens<'_>, whole: Span) -> Result<CardName, Fault> {
    *tokens = settle_cards(tokens)?;
    let indices_of = |wanted: fn(&Token<'_>) -> bool| -> Vec<usize> {
        (0..tokens.len()).filter(|&index| wanted(&tokens[index].value)).collect()
    };
    let cards = indices_of(|token| matches!(token, Token::Card(_)));
    let numbers = indices_of(|token| matches!(token, Token::Number(_)));
    let seven = numbers.iter().find(|&&index| tokens[index].value == Token::Number(7));
    let index = match (cards.as_slice(), numbers.as_slice(), seven) {
        ([_, second, ..], ..) => return Err(tokens[*second].stray()),
        ([only], ..) | ([], [only], _) | ([], _, Some(only)) => *only,
        ([], [first, second, ..], None) => {
            if counts_steps(tokens, *first) {
                *second
            } else {
                *first
            }
        }
        ([], [], _) => return unsaid_card(tokens, whole),
    };
    let no_card = Fault { kind: FaultKind::Expected(Expected::Card), span: tokens[index].span };
    let card = as_card(&tokens[index]).ok_or(no_card)?;
    let is_the_count = cards.is_empty() && numbers.len() == 1 && counts_steps(tokens, index);
    if !is_the_count {
        tokens[index].value = Token::Word(Meaning::Rank(card.rank));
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
