//! Why an edit is proposed: the line that fails without it, and what that line does with it.

use super::candidate::Candidate;
use super::claim::Claim;
use super::run::{Runner, is_open, play};
use super::sheet::Sheet;
use crate::replay::{OwnedAction, OwnedOp, Problem, State};
use crate::rules::{Breach, Card, Move, Seat};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Evidence {
    pub line: u64,
    pub fact: Fact,
}

/// What is true of a line once the edit is made, and was not before.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Fact {
    Moves(Seat, Card, Move),
    Folds(Seat),
    Wins(Seat),
    /// The winner has only so many marbles home.
    IsShort(Seat, usize),
    HasTurn,
    Holds(Seat, Card),
    /// The card is not one too many for the round's deck.
    IsInDeck(Card),
    HasOneMeaning,
    /// Every other reading of a line has failed by this line.
    OthersFail,
    Fits,
}

/// The ways that the game may stand above an entry, and the claim that stands for the entry.
fn above<'c>(
    runner: &mut Runner,
    candidate: &'c Candidate,
    entry: usize,
) -> Option<(Vec<State>, &'c Claim)> {
    let items = candidate.items();
    let index = items.iter().position(|item| item.entry == entry && !item.is_added)?;
    runner.run(&[candidate.start()], items[..index].iter().map(|item| item.claim));
    Some((runner.forks().iter().map(|fork| fork.state).collect(), items[index].claim))
}

pub(super) fn evidence(
    runner: &mut Runner,
    sheet: &Sheet,
    without: &Candidate,
    solution: &Candidate,
) -> Evidence {
    let entry = without.reach.entry;
    let problem = above(runner, without, entry)
        .and_then(|(states, claim)| play(&mut states.first().copied()?, claim).err());
    let fact = above(runner, solution, entry).and_then(|(states, claim)| {
        let accepts = |state: &State| play(&mut state.clone(), claim).is_ok();
        fact(&problem?, &states.into_iter().find(accepts)?, claim)
    });
    Evidence { line: solution.script().line(sheet, entry), fact: fact.unwrap_or(Fact::Fits) }
}

/// `state` accepts the claim, which met with the problem before the edit.
fn fact(problem: &Option<Problem>, state: &State, claim: &Claim) -> Option<Fact> {
    if is_open(problem) {
        return Some(Fact::HasOneMeaning);
    }
    let breach = match problem {
        Some(Problem::Breach(_, breach)) => Some(*breach),
        _ => None,
    };
    Some(match (breach, claim) {
        (Some(Breach::OutOfTurn { .. }), _) => Fact::HasTurn,
        (
            Some(Breach::NotInHand(_)),
            Claim::Op(OwnedOp::Turn(seat, OwnedAction::Move(card, _))),
        ) => Fact::Holds(*seat, *card),
        (
            Some(Breach::FifthOfRank(_) | Breach::CardTwice(_)),
            Claim::Op(OwnedOp::Turn(_, OwnedAction::Move(card, _))),
        ) => Fact::IsInDeck(*card),
        (
            _,
            Claim::Op(
                OwnedOp::Turn(seat, OwnedAction::Move(card, intent))
                | OwnedOp::TurnAnyway(seat, OwnedAction::Move(card, intent)),
            ),
        ) => Fact::Moves(*seat, *card, state.mover(*seat).judge(card.rank, intent).ok()?),
        (_, Claim::Op(OwnedOp::Turn(seat, OwnedAction::Fold(_)))) => Fact::Folds(*seat),
        (_, Claim::Op(OwnedOp::Result(seat))) => {
            Fact::IsShort(*seat, state.position().count_at_home(*seat))
        }
        (_, Claim::Op(OwnedOp::Winner(seat))) => Fact::Wins(*seat),
        _ => return None,
    })
}
