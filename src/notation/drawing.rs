//! The parsers of the statements that make pictures and lessons, and of variations.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::combinator::{opt, value, verify};
use nom::sequence::terminated;

use super::cards::card;
use super::goal::goal;
use super::landmark::any_hole;
use super::moves::{marble, written_move};
use super::names::Names;
use super::statement::Cards;
use super::token::{
    Parsed, at_end, at_quote, colour, hole, known, list, move_word, need, number, quoted, sign,
    spanned, unexpected, without_ctrl_z,
};
use super::{
    CardName, Cover, Drawing, Expected, Hidden, HoleName, HoleRegion, Keyword, MAX_FIGURE_NAME,
    MoveWord, SoftKeyword, Spanned, SpotName, Statement, Word, WrittenMove, Zone, is_separator,
};
use crate::rules::Marble;

/// The sizes that a figure may be given, in hundredths.
pub(crate) const SIZES: RangeInclusive<u8> = 10..=100;

pub(super) fn figure(input: &str) -> Parsed<'_, Statement<'_>> {
    let is_name = |name: &str| {
        name.len() <= MAX_FIGURE_NAME
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    };
    let name = verify(take_while1(|c| !is_separator(c) && !matches!(c, '#' | '"' | '“')), is_name);
    (need(Expected::FigureName, spanned(name)), caption)
        .map(|(name, caption)| Statement::Figure(name, caption))
        .parse(input)
}

fn is_over(input: &str) -> bool {
    at_end(without_ctrl_z(input))
}

fn caption(input: &str) -> Parsed<'_, Option<Cow<'_, str>>> {
    if is_over(input) {
        return Ok((input, None));
    }
    need(Expected::QuotedText, quoted).map(Some).parse(input)
}

pub(super) fn soft_statement<'a>(
    keyword: SoftKeyword,
    input: &'a str,
    names: Names<'_>,
) -> Parsed<'a, Statement<'a>> {
    match keyword {
        SoftKeyword::Panel => caption.map(Statement::Panel).parse(input),
        SoftKeyword::Variation => caption.map(Statement::Variation).parse(input),
        SoftKeyword::Result => {
            need(Expected::Player, |input| names.player(input)).map(Statement::Result).parse(input)
        }
        SoftKeyword::Goal => goal(input, names),
        SoftKeyword::End => Ok((input, Statement::End)),
        SoftKeyword::Cover => {
            let (rest, back) = opt(move_word(MoveWord::Back)).parse(input)?;
            Ok((rest, Statement::Cover(if back.is_some() { Cover::Back } else { Cover::Front })))
        }
        SoftKeyword::Beside => Ok((input, Statement::Drawing(Drawing::Beside))),
        SoftKeyword::Size => need(Expected::Size, size)
            .map(|size| Statement::Drawing(Drawing::Size(size)))
            .parse(input),
        SoftKeyword::Hide if at_end(input) => unexpected(input, Expected::Hidden),
        SoftKeyword::Hide => list(Expected::Hidden, known(hidden))
            .map(|hidden| Statement::Drawing(Drawing::Hide(hidden)))
            .parse(input),
    }
}

/// The sign is needed, since `size 10` is a turn by a player of that name.
fn size(input: &str) -> Parsed<'_, u8> {
    let in_range =
        |number: Spanned<u32>| u8::try_from(number.value).ok().filter(|size| SIZES.contains(size));
    terminated(number, sign("%")).map_opt(in_range).parse(input)
}

fn hidden(word: Word) -> Option<Hidden> {
    match word {
        Word::Hidden(hidden) => Some(hidden),
        _ => None,
    }
}

pub(super) fn drawing<'a>(
    keyword: Keyword,
    input: &'a str,
    names: Names<'_>,
) -> Parsed<'a, Drawing<'a>> {
    let one_spot = || need(Expected::Spot, spot);
    match keyword {
        Keyword::Mark if at_end(input) => unexpected(input, Expected::Spot),
        Keyword::Mark => list(Expected::Spot, spot).map(Drawing::Mark).parse(input),
        Keyword::Arrow => (one_spot(), one_spot(), arrow_label)
            .map(|(from, to, label)| Drawing::Arrow(from, to, label))
            .parse(input),
        Keyword::Label => label(input),
        Keyword::Options => options(input, names),
        Keyword::Trail => {
            need(Expected::Number, number).map(|turns| Drawing::Trail(turns.value)).parse(input)
        }
        Keyword::Zoom if at_end(input) => unexpected(input, Expected::Colour),
        Keyword::Zoom => list(Expected::Colour, colour).map(Drawing::Zoom).parse(input),
        _ => (need(Expected::Player, |input| names.player(input)), card_and_move)
            .map(|(player, (card, written))| Drawing::Example {
                legal: keyword == Keyword::Legal,
                player,
                card,
                written,
            })
            .parse(input),
    }
}

fn spot(input: &str) -> Parsed<'_, SpotName> {
    let in_home = |name: &HoleName| name.region == HoleRegion::Home;
    let zone = alt((
        hole.map_opt(|name| in_home(&name).then_some(Zone::Hole(name))),
        value(Zone::Home, move_word(MoveWord::Home)),
        known(|word| (word == Word::Bench).then_some(Zone::Bench)),
    ));
    alt((
        any_hole.map(
            |name| if in_home(&name) { SpotName::AtHome(name) } else { SpotName::Track(name) },
        ),
        (colour, zone).map(|(colour, zone)| SpotName::Of(colour, zone)),
    ))
    .parse(input)
}

fn arrow_label(input: &str) -> Parsed<'_, Option<Cow<'_, str>>> {
    opt(quoted).parse(input)
}

fn label(input: &str) -> Parsed<'_, Drawing<'_>> {
    let mut spot_and_text = (need(Expected::Spot, spot), need(Expected::QuotedText, quoted));
    let (rest, (spot, text)) = spot_and_text.parse(input)?;
    if is_over(rest) {
        return Ok((rest, Drawing::Label(spot, text, None)));
    }
    let side = known(|word| if let Word::Side(side) = word { Some(side) } else { None });
    let (rest, side) = need(Expected::Side, side)(rest)?;
    Ok((rest, Drawing::Label(spot, text, Some(side))))
}

fn options<'a>(input: &'a str, names: Names<'_>) -> Parsed<'a, Drawing<'a>> {
    let (mut rest, player) = need(Expected::Player, |input| names.player(input))(input)?;
    let mut cards = Cards::new();
    while let Ok((after, next)) = card(rest) {
        cards.push(next);
        rest = after;
    }
    if at_end(rest) || at_quote(rest) {
        return Ok((rest, Drawing::Options(player, cards, None)));
    }
    // A mistyped card, such as `Q7`, would otherwise be taken for a hole of no colour.
    let is_real = |marble: &Marble<_>| {
        !matches!(marble, Marble::On(HoleName { region: HoleRegion::Unknown, .. }))
    };
    let (rest, marble) = need(Expected::CardOrMarble, spanned(verify(marble, is_real)))(rest)?;
    Ok((rest, Drawing::Options(player, cards, Some(marble))))
}

fn card_and_move(input: &str) -> Parsed<'_, (CardName, WrittenMove<'_>)> {
    let (rest, card) = need(Expected::Card, card)(input)?;
    let (rest, written) = written_move(card.span, rest)?;
    Ok((rest, (card, written)))
}
