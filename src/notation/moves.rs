//! The parsers of a move and of a turn.

use std::borrow::Cow;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::one_of;
use nom::combinator::{opt, value};
use nom::sequence::{preceded, terminated};

use super::token::{
    Parsed, at_end, at_quote, card, cards, fail, hole, hole_number, known, letters, miss,
    move_word, need, number, player, quoted, region, sign, skip, spanned, unexpected, word,
};
use super::{
    CardName, Expected, FaultKind, HoleName, HoleRegion, MoveWord, PlayerName, Span, Spanned,
    Statement, TurnLine, Word, WrittenAction, WrittenMove,
};
use crate::rules::{Intent, Leg, Marble, Ordinal, Partner, Reach};

type Written<'a> = Intent<HoleName, PlayerName<'a>>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    To,
    Takes,
    Swap,
    Plus,
    Back,
}

fn ordinal_of(word: Option<Word>) -> Option<Ordinal> {
    if let Some(Word::Ordinal(ordinal)) = word { Some(ordinal) } else { None }
}

fn marble(input: &str) -> Parsed<'_, Marble<HoleName>> {
    let start = skip(input);
    let (rest, text) = letters(start)?;
    let word = Word::of(text);
    if let Some(ordinal) = ordinal_of(word) {
        return Ok((rest, Marble::Ranked(ordinal)));
    }
    // In `firstxB2` the sign is lost among the letters.
    let before_x =
        text.find(['x', 'X']).and_then(|at| Some((at, ordinal_of(Word::of(&text[..at]))?)));
    match before_x {
        Some((at, ordinal)) => Ok((&start[at..], Marble::Ranked(ordinal))),
        None => hole_number(start, region(word), rest).map(|(rest, name)| (rest, Marble::On(name))),
    }
}

fn link(input: &str) -> Parsed<'_, Link> {
    let link_word = word.map_opt(|text| match Word::of(text)? {
        Word::Move(MoveWord::To) => Some(Link::To),
        Word::Move(MoveWord::Takes) => Some(Link::Takes),
        Word::Move(MoveWord::Swap) => Some(Link::Swap),
        Word::Move(MoveWord::Back) => Some(Link::Back),
        _ => text.eq_ignore_ascii_case("a").then_some(Link::To),
    });
    let link_sign = one_of("-+xX–—→×↔−‐‑").map(|sign| match sign {
        '+' => Link::Plus,
        'x' | 'X' | '×' => Link::Takes,
        '↔' => Link::Swap,
        _ => Link::To,
    });
    alt((
        value(Link::To, alt((sign("->"), sign("–>"), sign("—>")))),
        terminated(link_sign, opt(one_of("\u{fe0e}\u{fe0f}"))),
        value(Link::Swap, sign("<>")),
        link_word,
    ))
    .parse(skip(input))
}

fn reach(link: Link, input: &str) -> Parsed<'_, Reach<HoleName>> {
    match link {
        Link::Plus => {
            need(Expected::Number, number).map(|steps| Reach::Steps(steps.value)).parse(input)
        }
        Link::To | Link::Takes => need(Expected::Hole, hole)
            .map(|end| Reach::To { end, captures: link == Link::Takes })
            .parse(input),
        Link::Back => Ok((input, Reach::Back)),
        Link::Swap => miss(input),
    }
}

fn split_part(input: &str) -> Parsed<'_, Leg<HoleName>> {
    let (rest, (marble, link)) = (opt(marble), link).parse(input)?;
    match (marble, link) {
        (_, Link::Plus) | (Some(_), Link::To | Link::Takes) => {
            reach(link, rest).map(|(rest, reach)| (rest, Leg { marble, reach }))
        }
        _ => miss(input),
    }
}

fn partner(input: &str) -> Parsed<'_, Partner<HoleName, PlayerName<'_>>> {
    // Letters and a number that are no hole may be a name, such as `Ana2`.
    let real_hole =
        hole.map_opt(|name| (name.region != HoleRegion::Unknown).then_some(Partner::On(name)));
    let ranked_player = (player, opt(known(|word| ordinal_of(Some(word)))));
    alt((real_hole, ranked_player.map(|(player, ordinal)| Partner::Player(player, ordinal))))
        .parse(input)
}

fn is_over(input: &str) -> bool {
    at_end(input) || at_quote(input)
}

fn marble_move(input: &str) -> Parsed<'_, Written<'_>> {
    let (rest, marble) = opt(marble).parse(input)?;
    if marble.is_some() && is_over(rest) {
        return Ok((rest, Intent::Single(Leg { marble, reach: Reach::Count })));
    }
    let (mut rest, first) = match (marble, opt(link).parse(rest)?) {
        (_, (rest, Some(Link::Swap))) => {
            return need(Expected::SwapPartner, partner)
                .map(|partner| Intent::Swap(marble, partner))
                .parse(rest);
        }
        (_, (rest, Some(Link::Back))) => {
            return Ok((rest, Intent::Single(Leg { marble, reach: Reach::Back })));
        }
        (Some(_), (rest, Some(link))) | (None, (rest, Some(link @ Link::Plus))) => {
            reach(link, rest)?
        }
        (Some(_), (_, None)) => return unexpected(rest, Expected::Move),
        (None, _) => return miss(input),
    };
    let first = Leg { marble, reach: first };
    if is_over(rest) {
        return Ok((rest, Intent::Single(first)));
    }
    let mut part = need(Expected::SplitPart, split_part);
    let (second, mut more);
    ((rest, second), more) = (part(rest)?, Vec::new());
    while !is_over(rest) {
        let (after, leg) = part(rest)?;
        more.push(leg);
        rest = after;
    }
    Ok((rest, Intent::Split(first, second, more)))
}

fn one_word_move(input: &str) -> Parsed<'_, Written<'_>> {
    let (rest, word) = known(Some)(input)?;
    let intent = match word {
        Word::Ordinal(ordinal) if is_over(rest) => {
            Intent::Single(Leg { marble: Some(Marble::Ranked(ordinal)), reach: Reach::Count })
        }
        // `home 3` is a hole.
        _ if skip(rest).starts_with(|c: char| c.is_ascii_digit()) => return miss(input),
        Word::Move(MoveWord::Out) => Intent::Out,
        Word::Move(MoveWord::Home) => Intent::Home { or_out: false },
        Word::Move(MoveWord::Enters) => Intent::Home { or_out: true },
        Word::Move(MoveWord::Takes) => Intent::Takes,
        _ => return miss(input),
    };
    Ok((rest, intent))
}

/// A move, or nothing; then the span is the card's.
pub(super) fn written_move(card: Span, input: &str) -> Parsed<'_, WrittenMove<'_>> {
    if is_over(input) {
        return Ok((input, Spanned { value: Intent::Any, span: card }));
    }
    spanned(need(Expected::Move, alt((one_word_move, marble_move))))(input)
}

/// Whether a note is a move that somebody put in quotes. A stray word such as `Top10` is not.
fn reads_as_move(note: &str) -> bool {
    let unknown = |name: &HoleName| {
        if name.region == HoleRegion::Unknown { Err(()) } else { Ok(crate::rules::Place::Bench) }
    };
    match alt((one_word_move, marble_move)).parse(note) {
        Ok((rest, Intent::Swap(..))) => skip(rest).is_empty(),
        Ok((rest, intent)) => skip(rest).is_empty() && intent.resolve(unknown, |_| Err(())).is_ok(),
        Err(_) => note.trim() == "?",
    }
}

fn action(input: &str) -> Parsed<'_, WrittenAction<'_>> {
    let mut question = spanned(sign("?"));
    if let Ok((rest, card)) = card(input) {
        return match question(rest) {
            Ok((rest, mark)) => Ok((rest, WrittenAction::Unseen(Some(card), mark.span))),
            Err(_) => written_move(card.span, rest)
                .map(|(rest, written)| (rest, WrittenAction::Move(card, written))),
        };
    }
    let fold = (spanned(move_word(MoveWord::Fold)), cards).map(|(word, shown)| {
        WrittenAction::Fold(
            shown.last().map_or(word.span, |last| word.span.through(last.span)),
            shown,
        )
    });
    need(
        Expected::CardOrFold,
        alt((fold, question.map(|mark| WrittenAction::Unseen(None, mark.span)))),
    )(input)
}

fn turn_number(input: &str) -> Parsed<'_, Option<Spanned<u32>>> {
    opt(terminated(number, opt(preceded(skip_only, one_of(".)"))))).parse(input)
}

pub(super) fn turn(input: &str) -> Parsed<'_, Statement<'_>> {
    let (rest, number) = turn_number(input)?;
    let (rest, player) =
        need(if number.is_some() { Expected::Player } else { Expected::Statement }, player)(rest)?;
    turn_of(number, player, rest)
}

/// The player and card of a line that begins as a turn does, whether or not the rest can be read.
pub(crate) fn turn_opening(line: &str) -> Option<(PlayerName<'_>, Option<CardName>)> {
    preceded(turn_number, (player, opt(card))).parse(line).ok().map(|(_, opening)| opening)
}

/// The rest of a turn, after its player.
#[inline(always)]
pub(super) fn turn_of<'a>(
    number: Option<Spanned<u32>>,
    player: PlayerName<'a>,
    input: &'a str,
) -> Parsed<'a, Statement<'a>> {
    let (rest, action) = action(input)?;
    let (rest, note) =
        if at_quote(rest) { spanned(quoted).map(Some).parse(rest)? } else { (rest, None) };
    let has_no_move = matches!(action, WrittenAction::Move(_, Spanned { value: Intent::Any, .. }));
    if let Some(note) = note.as_ref().filter(|note| has_no_move && reads_as_move(&note.value)) {
        return fail(FaultKind::NoteIsMove, note.span);
    }
    let note: Option<Cow<'_, str>> = note.map(|note| note.value);
    Ok((rest, Statement::Turn(TurnLine { number, player, action, note })))
}

fn skip_only(input: &str) -> Parsed<'_, ()> {
    Ok((skip(input), ()))
}
