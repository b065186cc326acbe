//! The parsers of a move and of a turn.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::one_of;
use nom::combinator::{not, opt, value};
use nom::sequence::{preceded, terminated};

use super::cards::{card, cards};
use super::landmark::{any_hole, hole_near_colour};
use super::ornament::past_closers;
use super::token::{
    Parsed, at_end, at_quote, fail, hole_number, known, letters, list, miss, move_word, need,
    number, player, quoted, region, sign, skip, spanned, unexpected, word,
};
use super::{
    CardName, Expected, FaultKind, HoleName, HoleRegion, MoveWord, PlayerName, Span, Spanned,
    Statement, TurnLine, Word, WrittenAction, WrittenMove,
};
use crate::rules::{Intent, Leg, Marble, Ordinal, Partner, Place, Reach};

type WrittenIntent<'a> = Intent<HoleName, PlayerName<'a>>;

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

pub(super) fn marble(input: &str) -> Parsed<'_, Marble<HoleName>> {
    let start = skip(input);
    let (rest, text) = letters(start)?;
    let word = Word::of(text);
    if let Some(ordinal) = ordinal_of(word) {
        return Ok((rest, Marble::Ranked(ordinal)));
    }
    // In `firstxB2`, the capture's sign has been taken for one of the letters.
    if let Some(sign_at) = text.find(['x', 'X'])
        && let Some(ordinal) = ordinal_of(Word::of(&text[..sign_at]))
    {
        return Ok((&start[sign_at..], Marble::Ranked(ordinal)));
    }
    let (rest, name) =
        hole_number(start, region(word), rest).or_else(|_| hole_near_colour(start))?;
    Ok((rest, Marble::On(name)))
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
        Link::To | Link::Takes => need(Expected::Hole, any_hole)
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
        any_hole.map_opt(|name| (name.region != HoleRegion::Unknown).then_some(Partner::On(name)));
    let ranked_player = (player, opt(known(|word| ordinal_of(Some(word)))));
    alt((real_hole, ranked_player.map(|(player, ordinal)| Partner::Player(player, ordinal))))
        .parse(input)
}

pub(super) fn is_over(input: &str) -> bool {
    at_end(input) || at_quote(input)
}

fn marble_move(input: &str) -> Parsed<'_, WrittenIntent<'_>> {
    let (rest, marble) = opt(marble).parse(input)?;
    if marble.is_some() && is_over(rest) {
        return Ok((rest, Intent::Single(Leg { marble, reach: Reach::Count })));
    }
    let (rest, link) = opt(link).parse(rest)?;
    match (marble, link) {
        (_, Some(Link::Swap)) => {
            let (rest, partner) = need(Expected::SwapPartner, partner)(rest)?;
            Ok((rest, Intent::Swap(marble, partner)))
        }
        (_, Some(Link::Back)) => Ok((rest, Intent::Single(Leg { marble, reach: Reach::Back }))),
        (Some(_), Some(link)) | (None, Some(link @ Link::Plus)) => {
            let (rest, reach) = reach(link, rest)?;
            single_or_split(Leg { marble, reach }, rest)
        }
        (Some(_), None) => unexpected(rest, Expected::Move),
        (None, _) => miss(input),
    }
}

fn single_or_split(first: Leg<HoleName>, input: &str) -> Parsed<'_, WrittenIntent<'_>> {
    if is_over(input) {
        return Ok((input, Intent::Single(first)));
    }
    let (rest, second) = need(Expected::SplitPart, split_part)(input)?;
    let (rest, more) = list(Expected::SplitPart, split_part)(rest)?;
    Ok((rest, Intent::Split(first, second, more)))
}

/// What a word means when it is all that is said of a move.
#[inline(always)]
pub(crate) fn move_of_word<H, P>(word: Word) -> Option<Intent<H, P>> {
    Some(match word {
        Word::Move(MoveWord::Out) => Intent::Out,
        Word::Move(MoveWord::Home) => Intent::Home { or_out: false },
        Word::Move(MoveWord::Enters) => Intent::Home { or_out: true },
        Word::Move(MoveWord::Takes) => Intent::Takes,
        Word::Move(MoveWord::Back) => Intent::Single(Leg { marble: None, reach: Reach::Back }),
        Word::Ordinal(ordinal) => {
            Intent::Single(Leg { marble: Some(Marble::Ranked(ordinal)), reach: Reach::Count })
        }
        _ => return None,
    })
}

fn one_word_move(input: &str) -> Parsed<'_, WrittenIntent<'_>> {
    let (rest, word) = known(Some)(input)?;
    let is_part_of_more = match word {
        Word::Ordinal(_) | Word::Move(MoveWord::Back) => !is_over(rest),
        // `home 3` is a hole.
        _ => skip(rest).starts_with(|c: char| c.is_ascii_digit()),
    };
    match move_of_word(word) {
        Some(intent) if !is_part_of_more => Ok((rest, intent)),
        _ => miss(input),
    }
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
    match alt((one_word_move, marble_move)).parse(note) {
        Ok((rest, Intent::Swap(..))) => skip(rest).is_empty(),
        Ok((rest, intent)) => skip(rest).is_empty() && names_only_real_holes(&intent),
        Err(_) => note.trim() == "?",
    }
}

fn names_only_real_holes(intent: &WrittenIntent<'_>) -> bool {
    // Resolving visits every hole. Which place each becomes does not matter here.
    let any_place = |name: &HoleName| match name.region {
        // A note such as "red start" is only words.
        HoleRegion::Unknown | HoleRegion::Near { .. } => Err(()),
        _ => Ok(Place::Bench),
    };
    intent.resolve(any_place, |_| Err(())).is_ok()
}

/// `??` and `?!` are a reader's opinion of a move, and not this sign.
pub(super) fn question_mark(input: &str) -> Parsed<'_, Span> {
    let alone = terminated(sign("?"), not(one_of("?!")));
    spanned(alone).map(|mark| mark.span).parse(input)
}

fn fold(input: &str) -> Parsed<'_, WrittenAction<'_>> {
    let (rest, word) = spanned(move_word(MoveWord::Fold))(input)?;
    let (rest, shown) = cards(rest)?;
    let span = shown.last().map_or(word.span, |last| word.span.through(last.span));
    Ok((rest, WrittenAction::Fold(span, shown)))
}

fn action(input: &str) -> Parsed<'_, WrittenAction<'_>> {
    let Ok((rest, card)) = card(input) else {
        let unseen = question_mark.map(|mark| WrittenAction::Unseen(None, mark));
        return need(Expected::CardOrFold, alt((fold, unseen)))(input);
    };
    if let Ok((rest, mark)) = question_mark(rest) {
        return Ok((rest, WrittenAction::Unseen(Some(card), mark)));
    }
    let (rest, written) = written_move(card.span, rest)?;
    Ok((rest, WrittenAction::Move(card, written)))
}

fn turn_number(input: &str) -> Parsed<'_, Option<Spanned<u32>>> {
    let mark = alt((sign("."), sign(")")));
    opt(terminated(number, opt(mark))).parse(input)
}

pub(super) fn turn(input: &str) -> Parsed<'_, Statement<'_>> {
    let (rest, number) = turn_number(input)?;
    let expected = if number.is_some() { Expected::Player } else { Expected::Statement };
    let (rest, player) = need(expected, player)(rest)?;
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
    with_note(number, player, action, rest)
}

/// The turn, with the note that may follow its action.
#[inline(always)]
pub(super) fn with_note<'a>(
    number: Option<Spanned<u32>>,
    player: PlayerName<'a>,
    action: WrittenAction<'a>,
    input: &'a str,
) -> Parsed<'a, Statement<'a>> {
    let (rest, note) = if at_quote(input) {
        spanned(quoted).map(Some).parse(past_closers(skip(input)))?
    } else {
        (input, None)
    };
    let has_no_move = matches!(action, WrittenAction::Move(_, Spanned { value: Intent::Any, .. }));
    if has_no_move
        && let Some(note) = &note
        && reads_as_move(&note.value)
    {
        return fail(FaultKind::NoteIsMove, note.span);
    }
    let note = note.map(|note| note.value);
    Ok((rest, Statement::Turn(TurnLine { number, player, action, is_anyway: false, note })))
}
