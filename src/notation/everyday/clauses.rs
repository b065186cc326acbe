//! Gathers what the clauses of a turn say about its move.

use super::context::Context;
use super::numbers::{counts_steps, may_be_hole, may_be_home_hole};
use super::ordinals::{Owner, Said, owner};
use super::parts::{Detail, Part, Parts, parts};
use super::second_marble::{OtherMarble, is_subject, may_be_second, other_marble};
use super::token::Token;
use crate::notation::lexicon::Meaning;
use crate::notation::{Fault, HoleName, HoleRegion, PlayerName, Seated, Spanned};
use crate::rules::{Description, Marble, Ordinal, Partner, Rank, Way};

type Written<'a> = Description<HoleName, PlayerName<'a>>;

/// What a hole is, going by the words before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum HoleRole {
    OwnMarble,
    End,
    OtherMarble,
}

struct Gatherer<'t, 'a> {
    rank: Rank,
    told: Written<'a>,
    details: Vec<Spanned<Detail>>,
    role: HoleRole,
    /// An ordinal that belongs to the player who is named next.
    rivals_ordinal: Option<Ordinal>,
    /// The first number that is not plainly one of steps. Only a split may have such.
    loose_number: Option<Context<'t, 'a>>,
    /// "The other one", in a split whose steps are not told.
    second_marble: Option<Context<'t, 'a>>,
}

/// The tokens have no card left in them.
pub(super) fn description<'a>(
    tokens: &[Spanned<Token<'a>>],
    rank: Rank,
) -> Result<Written<'a>, Fault> {
    let mut gatherer = Gatherer {
        rank,
        told: Description::default(),
        details: Vec::new(),
        role: HoleRole::OwnMarble,
        rivals_ordinal: None,
        loose_number: None,
        second_marble: None,
    };
    for index in 0..tokens.len() {
        gatherer.take(Context::new(tokens, index))?;
    }
    gatherer.finish(Context::new(tokens, tokens.len().saturating_sub(1)))
}

impl<'t, 'a> Gatherer<'t, 'a> {
    fn add(&mut self, here: Context<'_, '_>, detail: Detail) {
        self.details.push(Spanned { value: detail, span: here.token().span });
    }

    fn has_marble(&self) -> bool {
        self.details.iter().any(|detail| matches!(detail.value, Detail::Marble(_)))
    }

    fn is_swap(&self) -> bool {
        self.told.way == Some(Way::Swap)
    }

    fn take(&mut self, here: Context<'t, 'a>) -> Result<(), Fault> {
        match &here.token().value {
            Token::Word(term) => return self.take_word(here, term.meaning),
            Token::Player(player) => return self.take_player(here, player),
            Token::Number(number) => return self.take_number(here, *number),
            Token::Hole(hole) => self.take_hole(here, *hole),
            Token::Possessive => {}
            Token::Card(_) => return Err(here.token().stray()),
        }
        Ok(())
    }

    fn take_number(&mut self, here: Context<'t, 'a>, number: u32) -> Result<(), Fault> {
        if may_be_home_hole(here) && !self.rank.splits() {
            let hole = HoleName { region: HoleRegion::Home, number, span: here.token().span };
            self.add(here, Detail::End(hole));
            return Ok(());
        }
        if may_be_hole(here) {
            return Err(here.token().stray());
        }
        if !counts_steps(here) {
            self.loose_number.get_or_insert(here);
        }
        self.add(here, Detail::Steps(number));
        Ok(())
    }

    fn take_word(&mut self, here: Context<'t, 'a>, meaning: Meaning) -> Result<(), Fault> {
        match meaning {
            Meaning::And => {
                self.add(here, Detail::Pause);
                self.role = HoleRole::OwnMarble;
            }
            Meaning::With if self.is_swap() => self.role = HoleRole::OtherMarble,
            Meaning::To if here.next_is(Spanned::is_punctuation) => {
                return Err(here.token().stray());
            }
            Meaning::From | Meaning::With => self.role = HoleRole::OwnMarble,
            Meaning::To | Meaning::Of if self.role == HoleRole::OtherMarble => {}
            Meaning::To => self.role = HoleRole::End,
            Meaning::Of => self.role = HoleRole::OwnMarble,
            Meaning::Way(way) => return self.take_way(here, way),
            Meaning::Ordinal(ordinal) => return self.take_ordinal(here, ordinal),
            Meaning::Other => return self.take_other(here),
            Meaning::One | Meaning::Article if is_subject(here) => return self.take_other(here),
            Meaning::Home => return self.take_home(here),
            Meaning::Enters => {
                self.told.enters = true;
                self.role = HoleRole::End;
            }
            Meaning::Inside => self.told.ends_inside = true,
            Meaning::Takes | Meaning::Bench => {
                self.told.captures = true;
                self.role = HoleRole::OtherMarble;
            }
            // With no place after it, as in `5 gets one in`, it is the home that is meant.
            Meaning::At if here.after().next().is_none_or(|next| next.is(Meaning::With)) => {
                self.told.enters = true;
            }
            Meaning::At if here.follows(&[Meaning::Arrives]) => self.role = HoleRole::End,
            Meaning::Wins => self.told.wins = true,
            Meaning::Lacked => return Err(here.token().stray()),
            _ => {}
        }
        Ok(())
    }

    fn take_way(&mut self, here: Context<'_, '_>, way: Way) -> Result<(), Fault> {
        self.told.way = match (self.told.way, way) {
            (Some(Way::Forward), Way::Split) | (Some(Way::Split), Way::Forward) => Some(Way::Split),
            (Some(earlier), _) if earlier != way => return Err(here.token().stray()),
            _ => Some(way),
        };
        self.role = match way {
            Way::Out => HoleRole::End,
            Way::Swap if self.has_marble() => HoleRole::OtherMarble,
            _ => HoleRole::OwnMarble,
        };
        Ok(())
    }

    /// "The one in the home" tells where a marble is, and must not pass for where it goes.
    fn take_home(&mut self, here: Context<'_, '_>) -> Result<(), Fault> {
        let is_where_it_is = here.hangs_on(&[Meaning::Of, Meaning::From])
            || (here.hangs_on(&[Meaning::At]) && !self.told.enters);
        if is_where_it_is {
            return Err(here.token().stray());
        }
        self.told.goes_home = true;
        Ok(())
    }

    fn take_hole(&mut self, here: Context<'_, '_>, hole: HoleName) {
        match self.role {
            HoleRole::OwnMarble => self.add(here, Detail::Marble(Marble::On(hole))),
            HoleRole::OtherMarble if self.is_swap() => self.told.others.push(Partner::On(hole)),
            HoleRole::End | HoleRole::OtherMarble => self.add(here, Detail::End(hole)),
        }
        self.role = HoleRole::OwnMarble;
    }

    fn take_ordinal(&mut self, here: Context<'_, '_>, ordinal: Ordinal) -> Result<(), Fault> {
        let names_one = |other: &Partner<_, _>| !matches!(other, Partner::Player(_, None));
        let said = Said {
            rank: self.rank,
            swap: self.is_swap(),
            own_marble: self.has_marble(),
            rivals_marble: self.told.others.iter().any(names_one),
        };
        match (owner(here, said), self.told.others.last_mut()) {
            (Some(Owner::Nobody), _) => {}
            (Some(Owner::Player), _) if may_be_second(here, self.rank) => {
                return Err(here.token().stray());
            }
            (Some(Owner::Player), _) => self.add(here, Detail::Marble(Marble::Ranked(ordinal))),
            (Some(Owner::RivalNamedNext), _) => self.rivals_ordinal = Some(ordinal),
            (Some(Owner::RivalNamedBefore), Some(Partner::Player(_, owners @ None))) => {
                *owners = Some(ordinal);
            }
            (Some(Owner::AnyRival), _) if self.told.others_rank.is_none() => {
                self.told.others_rank = Some(ordinal);
            }
            _ => return Err(here.token().stray()),
        }
        Ok(())
    }

    fn take_other(&mut self, here: Context<'t, 'a>) -> Result<(), Fault> {
        if !self.rank.splits() {
            // In `4 la primera, la otra atrás`, nothing tells which of the two moves.
            let is_second = self.has_marble()
                && here.hangs_on(&[Meaning::And])
                && !here.clause_has(Spanned::tells_capture);
            return if is_second { Err(here.token().stray()) } else { Ok(()) };
        }
        match other_marble(here, self.rank) {
            Some(OtherMarble::OfCountedPart) => self.add(here, Detail::Other),
            Some(OtherMarble::Second) => self.second_marble = Some(here),
            None => {}
        }
        Ok(())
    }

    /// A rival is named only as the victim of a capture or the partner of a swap.
    fn take_player(&mut self, here: Context<'_, '_>, player: &Seated<'a>) -> Result<(), Fault> {
        let token = here.token();
        let captures = here.turn_has(Spanned::tells_capture);
        if self.rank.swaps() && here.hangs_on(&[Meaning::With]) && !captures {
            self.take_way(here, Way::Swap)?;
            self.role = HoleRole::OtherMarble;
        }
        let swaps = self.is_swap() || here.turn_has(|token| token.is(Meaning::Way(Way::Swap)));
        // After a pause, a name with nothing before it begins another player's turn.
        let may_begin_turn = here.hangs_on(&[Meaning::And]) && !here.later().is_empty();
        if may_begin_turn || !(swaps || captures) {
            return Err(token.stray());
        }
        let name = Spanned { value: player.clone(), span: token.span };
        self.told.others.push(Partner::Player(name, self.rivals_ordinal.take()));
        Ok(())
    }

    fn finish(mut self, last: Context<'_, '_>) -> Result<Written<'a>, Fault> {
        match (parts(&self.details, self.rank)?, self.loose_number) {
            (Parts::One(part), _) => self.finish_one(part, last)?,
            (Parts::Two(..), Some(number)) if !self.rank.splits() => {
                return Err(number.token().stray());
            }
            (Parts::Two(first, second), _) => {
                self.take_way(last, Way::Split)?;
                self.told.parts = Some((first, second));
            }
        }
        Ok(self.told)
    }

    /// All that is told of a marble is told of one, though it may make only part of a split.
    fn finish_one(&mut self, part: Part, last: Context<'_, '_>) -> Result<(), Fault> {
        if let Some(number) = self.loose_number {
            // In `divide el 7: la primera 6`, the number can only be that marble's steps.
            let is_of_marble = number.clause_has(Spanned::is_marble)
                && !number.hangs_on(&[Meaning::At, Meaning::To, Meaning::Of, Meaning::With]);
            if self.told.way != Some(Way::Split) || !is_of_marble {
                return Err(number.token().stray());
            }
        }
        if let Some(other) = self.second_marble {
            // What the other marble does would pass for the named one's doing.
            let tells_of_other = other.clause_has(Spanned::tells_outcome)
                || other.later().iter().any(|token| token.tells_outcome() || token.is_marble());
            if tells_of_other && (part.marble.is_some() || part.end.is_some()) {
                return Err(other.token().stray());
            }
            self.take_way(other, Way::Split)?;
        }
        if part.marble.is_some() && part.leaves_steps(self.rank) && self.told.way != Some(Way::Back)
        {
            self.take_way(last, Way::Split)?;
        }
        self.told.marble = part.marble;
        self.told.steps = part.steps;
        self.told.end = part.end;
        Ok(())
    }
}
