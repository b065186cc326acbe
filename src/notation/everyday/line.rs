//! A whole line in everyday words.

use std::borrow::Cow;

use nom::Finish;

use super::card_choice::take_card;
use super::clauses::description;
use super::directions::settle_directions;
use super::fold::{fold, is_fold};
use super::players::listed_players;
use super::tokens::tokens;
use super::turn_number::turn_number_and_bullets;
use super::winner::winner;
use crate::notation::moves::{question_mark, turn_of, with_note};
use crate::notation::names::Names;
use crate::notation::terse::{leading_keyword, terse_line};
use crate::notation::token::{Parsed, line_end, miss, need, skip, word};
use crate::notation::{
    Expected, Fault, Keyword, Line, Seated, SoftKeyword, Span, Spanned, Statement, Word,
    WrittenAction,
};
use crate::rules::{Colour, Intent};

pub(in crate::notation) fn everyday_line<'a>(
    text: &'a str,
    names: &[String],
) -> Result<Line<'a>, Fault> {
    let start = skip(text);
    let keyword = leading_keyword(start);
    let is_result = |(_, first)| Word::of(first) == Some(Word::Soft(SoftKeyword::Result));
    if word(start).is_ok_and(is_result)
        && let Ok(line) = terse_line(text, Names::Among(names))
    {
        return Ok(line);
    }
    let parsed = match keyword {
        Some((Keyword::Players, _)) => word(start)
            .and_then(|(rest, _)| listed_players(rest, &Colour::ALL))
            .map(|(rest, players)| (rest, Statement::Players(players))),
        Some(_) => return terse_line(text, Names::Among(names)),
        None => winner(start, names).or_else(|_| turn(start, names)),
    };
    let (rest, statement) = parsed.finish()?;
    let (_, comment) = line_end(rest).finish()?;
    Ok(Line { statement: Some(statement), keyword, span: Span::between(start, rest), comment })
}

fn turn<'a>(input: &'a str, names: &[String]) -> Parsed<'a, Statement<'a>> {
    let (rest, number) = turn_number_and_bullets(input);
    let expected = if number.is_some() { Expected::Player } else { Expected::Statement };
    let (rest, player) = need(expected, |input| Names::Among(names).player(input))(rest)?;
    // Only a listed name can be a keyword, or else `panel two` would be a turn.
    if let Seated::Name(Cow::Borrowed(unlisted)) = player.value
        && matches!(Word::of(unlisted), Some(Word::Soft(_)))
    {
        return miss(input);
    }
    if let Ok((after, turn)) = turn_of(number, player.clone(), rest)
        && line_end(after).is_ok()
    {
        return Ok((after, turn));
    }
    let (rest, action) = action(rest, names)?;
    with_note(number, player, action, rest)
}

fn action<'a>(input: &'a str, names: &[String]) -> Parsed<'a, WrittenAction<'a>> {
    let (rest, mut tokens) = tokens(input, names)?;
    let span = Span::between(skip(input), rest);
    if is_fold(&tokens) {
        return Ok((rest, fold(&tokens, span).map_err(nom::Err::Failure)?));
    }
    let card = take_card(&mut tokens, span).map_err(nom::Err::Failure)?;
    settle_directions(&mut tokens).map_err(nom::Err::Failure)?;
    let intent = description(&tokens, card.rank).map_err(nom::Err::Failure)?.into_intent(card.rank);
    if intent == Intent::Any
        && let Ok((rest, mark)) = question_mark(rest)
    {
        return Ok((rest, WrittenAction::Unseen(Some(card), mark)));
    }
    Ok((rest, WrittenAction::Move(card, Spanned { value: intent, span })))
}
