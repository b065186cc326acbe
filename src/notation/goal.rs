//! The line that sets an exercise's goal. Its own words mean nothing anywhere else.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, value, verify};
use nom::sequence::{delimited, preceded};

use super::landmark::{any_hole, hole_near_own};
use super::names::Names;
use super::token::{Parsed, at_end, move_word, need, number, word};
use super::vocabulary::{AT, BEST, CARDS, IN};
use super::{Expected, Lang, MoveWord, Statement, Word, folded};
use crate::rules::{Aim, Goal, MAX_GOAL_CARDS};

fn one_of<'a>(spellings: &'static [&'static str]) -> impl FnMut(&'a str) -> Parsed<'a, ()> {
    let is_wanted = |text: &str| spellings.iter().any(|wanted| folded(text).eq(folded(wanted)));
    move |input| value((), verify(word, is_wanted)).parse(input)
}

pub(super) fn goal<'a>(input: &'a str, names: Names<'_>) -> Parsed<'a, Statement<'a>> {
    let home = || value(Aim::Home, move_word(MoveWord::Home));
    let hole = need(Expected::Hole, alt((any_hole, hole_near_own)));
    let aim = alt((
        value(Aim::Takes, move_word(MoveWord::Takes)),
        value(Aim::Out, move_word(MoveWord::Out)),
        value(Aim::Best, one_of(&BEST)),
        home(),
        preceded(one_of(&AT), alt((home(), hole.map(Aim::At)))),
    ));
    let (rest, player) = need(Expected::Player, |input| names.player(input))(input)?;
    let (rest, aim) = need(Expected::Aim, aim)(rest)?;
    // Only a first move can be the best.
    let (rest, cards) = if at_end(rest) || aim == Aim::Best { (rest, 1) } else { cards(rest)? };
    Ok((rest, Statement::Goal(player, Goal { aim, cards })))
}

fn cards(input: &str) -> Parsed<'_, u8> {
    let count = number.map_opt(|count| u8::try_from(count.value).ok());
    let allowed = verify(count, |count| (1..=MAX_GOAL_CARDS).contains(count));
    let count = need(Expected::GoalCards, allowed);
    need(Expected::GoalCards, delimited(one_of(&IN), count, opt(one_of(&CARDS))))(input)
}

impl Goal<String> {
    /// What follows the player on its line.
    pub(crate) fn written(&self, lang: Lang) -> String {
        let pick = |[english, spanish]: [&'static str; 2]| lang.pick(english, spanish);
        let aim = match &self.aim {
            Aim::Takes => Word::Move(MoveWord::Takes).text(lang).to_owned(),
            Aim::Home => Word::Move(MoveWord::Home).text(lang).to_owned(),
            Aim::Out => Word::Move(MoveWord::Out).text(lang).to_owned(),
            Aim::At(hole) => format!("{} {hole}", pick(AT)),
            Aim::Best => pick(BEST).to_owned(),
        };
        match self.cards {
            1 => aim,
            cards => format!("{aim} {} {cards}{}", pick(IN), lang.pick("", " jugadas")),
        }
    }
}
