//! Gathers what the clauses of a turn say about its move.

use super::card_choice::counts_steps;
use super::parts::{Detail, Parts, parts};
use super::tokens::Token;
use crate::notation::lexicon::Meaning;
use crate::notation::{Fault, HoleName, PlayerName, Seated, Spanned};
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
    tokens: &'t [Spanned<Token<'a>>],
    rank: Rank,
    told: Written<'a>,
    details: Vec<Spanned<Detail>>,
    role: HoleRole,
    /// An ordinal that belongs to the player who is named next.
    rivals_ordinal: Option<Ordinal>,
    /// The first number that is not plainly one of steps. Only a split may have such.
    loose_number: Option<Fault>,
}

/// The tokens have no card left in them.
pub(super) fn description<'a>(
    tokens: &[Spanned<Token<'a>>],
    rank: Rank,
) -> Result<Written<'a>, Fault> {
    let mut gatherer = Gatherer {
        tokens,
        rank,
        told: Description::default(),
        details: Vec::new(),
        role: HoleRole::OwnMarble,
        rivals_ordinal: None,
        loose_number: None,
    };
    for index in 0..tokens.len() {
        gatherer.take(index)?;
    }
    gatherer.finish()
}

impl<'t, 'a> Gatherer<'t, 'a> {
    fn has(&self, meaning: Meaning) -> bool {
        self.tokens.iter().any(|token| token.is(meaning))
    }

    /// The nearest token before this one that is no filler.
    fn before(&self, index: usize) -> Option<&'t Spanned<Token<'a>>> {
        self.tokens[..index].iter().rfind(|token| !token.is(Meaning::Filler))
    }

    fn follows(&self, index: usize, meanings: &[Meaning]) -> bool {
        self.before(index).and_then(Spanned::meaning).is_some_and(|said| meanings.contains(&said))
    }

    fn add(&mut self, index: usize, detail: Detail) {
        self.details.push(Spanned { value: detail, span: self.tokens[index].span });
    }

    fn take(&mut self, index: usize) -> Result<(), Fault> {
        let token = &self.tokens[index];
        match &token.value {
            Token::Word(meaning) => return self.take_word(index, *meaning),
            Token::Player(player) => return self.take_player(index, player),
            Token::Hole(hole) => self.take_hole(index, *hole),
            Token::Number(steps) => {
                if !counts_steps(self.tokens, index) {
                    self.loose_number.get_or_insert(token.stray());
                }
                self.add(index, Detail::Steps(*steps));
            }
            Token::Possessive => {}
            Token::Card(_) => return Err(token.stray()),
        }
        Ok(())
    }

    fn take_word(&mut self, index: usize, meaning: Meaning) -> Result<(), Fault> {
        let is_swap = self.told.way == Some(Way::Swap);
        match meaning {
            Meaning::And => {
                self.add(index, Detail::Pause);
                self.role = HoleRole::OwnMarble;
            }
            Meaning::With if is_swap => self.role = HoleRole::OtherMarble,
            Meaning::From | Meaning::With => self.role = HoleRole::OwnMarble,
            Meaning::To | Meaning::Of if self.role == HoleRole::OtherMarble => {}
            Meaning::To => self.role = HoleRole::End,
            Meaning::Of => self.role = HoleRole::OwnMarble,
            Meaning::Way(way) => return self.take_way(index, way),
            Meaning::Ordinal(ordinal) => self.take_ordinal(index, ordinal),
            Meaning::Home => return self.take_home(index),
            Meaning::Enters => {
                self.told.enters = true;
                self.role = HoleRole::End;
            }
            Meaning::Takes => {
                self.told.captures = true;
                self.role = HoleRole::OtherMarble;
            }
            // With no place after it, as in `5 gets one in`, it is the home that is meant.
            Meaning::At
                if self
                    .tokens
                    .get(index + 1)
                    .is_none_or(|next| next.is(Meaning::And) || next.is(Meaning::With)) =>
            {
                self.told.enters = true;
            }
            Meaning::Wins => self.told.wins = true,
            Meaning::Lacked => return Err(self.tokens[index].stray()),
            _ => {}
        }
        Ok(())
    }

    fn take_way(&mut self, index: usize, way: Way) -> Result<(), Fault> {
        self.told.way = match (self.told.way, way) {
            (Some(Way::Forward), Way::Split) | (Some(Way::Split), Way::Forward) => Some(Way::Split),
            (Some(earlier), _) if earlier != way => return Err(self.tokens[index].stray()),
            _ => Some(way),
        };
        let has_marble =
            self.details.iter().any(|detail| matches!(detail.value, Detail::Marble(_)));
        self.role = match way {
            Way::Out => HoleRole::End,
            Way::Swap if has_marble => HoleRole::OtherMarble,
            _ => HoleRole::OwnMarble,
        };
        Ok(())
    }

    /// "The one in the home" tells where a marble is, and must not pass for where it goes.
    fn take_home(&mut self, index: usize) -> Result<(), Fault> {
        let is_where_it_is = self.follows(index, &[Meaning::Of, Meaning::From])
            || (self.follows(index, &[Meaning::At]) && !self.told.enters);
        if is_where_it_is {
            return Err(self.tokens[index].stray());
        }
        self.told.goes_home = true;
        Ok(())
    }

    fn take_hole(&mut self, index: usize, hole: HoleName) {
        match self.role {
            HoleRole::OwnMarble => self.add(index, Detail::Marble(Marble::On(hole))),
            HoleRole::OtherMarble if self.told.way == Some(Way::Swap) => {
                self.told.others.push(Partner::On(hole));
            }
            HoleRole::End | HoleRole::OtherMarble => self.add(index, Detail::End(hole)),
        }
        self.role = HoleRole::OwnMarble;
    }

    /// It is a rival's in `la primera de Luis`, `Luis's first` and `cambia Luis primera`.
    fn take_ordinal(&mut self, index: usize, ordinal: Ordinal) {
        let mut after = self.tokens[index + 1..].iter().filter(|token| !token.is(Meaning::Filler));
        let is_before_owner = after.next().is_some_and(|token| token.is(Meaning::Of))
            && after.next().is_some_and(|token| matches!(token.value, Token::Player(_)));
        let is_after_owner = match index.checked_sub(1).map(|before| &self.tokens[before].value) {
            Some(Token::Possessive) => true,
            Some(Token::Player(_)) => self.told.way == Some(Way::Swap),
            _ => false,
        };
        match self.told.others.last_mut() {
            _ if is_before_owner => self.rivals_ordinal = Some(ordinal),
            Some(Partner::Player(_, owners @ None)) if is_after_owner => *owners = Some(ordinal),
            _ => self.add(index, Detail::Marble(Marble::Ranked(ordinal))),
        }
    }

    /// A rival is named only as the victim of a capture or the partner of a swap.
    fn take_player(&mut self, index: usize, player: &Seated<'a>) -> Result<(), Fault> {
        let token = &self.tokens[index];
        if self.rank.swaps() && self.follows(index, &[Meaning::With]) && !self.has(Meaning::Takes) {
            self.take_way(index, Way::Swap)?;
            self.role = HoleRole::OtherMarble;
        }
        let is_swap = self.told.way == Some(Way::Swap) || self.has(Meaning::Way(Way::Swap));
        // After a pause, a name with nothing before it begins another player's turn.
        let may_begin_turn = self.follows(index, &[Meaning::And]) && index + 1 < self.tokens.len();
        if may_begin_turn || !(is_swap || self.has(Meaning::Takes)) {
            return Err(token.stray());
        }
        let name = Spanned { value: player.clone(), span: token.span };
        self.told.others.push(Partner::Player(name, self.rivals_ordinal.take()));
        Ok(())
    }

    fn finish(mut self) -> Result<Written<'a>, Fault> {
        match (parts(&self.details, self.rank)?, self.loose_number) {
            (Parts::One(_), Some(fault)) => return Err(fault),
            (Parts::One(part), None) => {
                self.told.marble = part.marble;
                self.told.steps = part.steps;
                self.told.end = part.end;
            }
            (Parts::Two(..), Some(fault)) if !self.rank.splits() => return Err(fault),
            (Parts::Two(first, second), _) => {
                self.take_way(self.tokens.len().saturating_sub(1), Way::Split)?;
                self.told.parts = Some((first, second));
            }
        }
        Ok(self.told)
    }
}
