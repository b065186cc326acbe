//! How likely each of several fixes is, when any of them would make the log legal.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::candidate::{Candidate, Fix};
use super::claim::Claim;
use super::edit::{Edit, Item};
use super::run::{Runner, play};
use super::trials::Trial;
use crate::replay::{OwnedAction, OwnedOp, Slip};
use crate::rules::{Intent, Step};

/// These are in the units of `Slip::cost`, each of which makes a fix so much less likely.
const ODDS_OF_A_UNIT: f64 = 0.55;
const SURPRISE_COST: u32 = 2;
/// A writer who notes who sits out does so in every candidate's game, so this weighs only against a
/// game that has to pass over more of the folds than another does.
const PASSED_OVER_FOLD_COST: u32 = 5;
/// Chatter can read as a bare card, and seldom as a card with its move.
const DETAILED_STRAY_COST: u32 = 3;
/// What a writer does more often than this, in every candidate's game, is a habit and no surprise.
const MOST_SURPRISES: u32 = 2;
/// A fix is in doubt if the odds of all that give another game come to this, against its own 1.
const ODDS_OF_DOUBT: f64 = 0.12;

/// A trial, and how unlikely it is.
pub(super) struct Scored {
    pub trial: Trial,
    score: u32,
}

/// People name a marble when they must, say when one goes home, leave suits out, and write a fold
/// once. These count the lines that, in a candidate's game, do otherwise.
#[derive(Clone, Copy, Default)]
struct Surprises {
    needless_marbles: u32,
    unsaid_homes: u32,
    suits: u32,
    passed_over_folds: u32,
    detailed_strays: u32,
    /// Lines that begin as a turn does and cannot be read, and are taken for none.
    unread_turns: u32,
}

impl Surprises {
    fn of(candidate: &Candidate) -> Self {
        let mut state = candidate.start().state;
        let is_detailed_stray = |edit: &&Edit| {
            let written = &candidate.script().entries[edit.at].claim;
            let has_move = matches!(written, Claim::Op(OwnedOp::Turn(_, OwnedAction::Move(_, told))) if *told != Intent::Any);
            edit.slip == Slip::Stray && has_move
        };
        let detailed_strays = candidate.edits.iter().filter(is_detailed_stray).count() as u32;
        let items = candidate.items();
        let is_unread_turn = |item: &&Item<'_>| matches!(item.claim, Claim::Unreadable(opening) if opening.card.is_some());
        let unread_turns = items.iter().filter(is_unread_turn).count() as u32;
        let mut found = Self { detailed_strays, unread_turns, ..Self::default() };
        for item in items.into_iter().filter(|item| item.claim.op().is_some()) {
            if let Some((seat, OwnedAction::Move(card, intent))) = item.claim.turn()
                && item.edit.is_none()
                && let mover = state.mover(seat)
                && let Ok(legal) = mover.judge(card.rank, intent)
            {
                let is_needless =
                    intent.names_marble() && !mover.briefly(card.rank, legal).names_marble();
                let is_unsaid = *intent == Intent::Any && legal.steps().any(Step::enters_home);
                found.needless_marbles += u32::from(is_needless);
                found.unsaid_homes += u32::from(is_unsaid);
                found.suits += u32::from(card.suit.is_some());
            }
            if let Claim::Op(OwnedOp::Turn(seat, OwnedAction::Fold(_))) = item.claim {
                found.passed_over_folds += u32::from(state.is_sitting_out(*seat));
            }
            if play(&mut state, item.claim).is_err() {
                break;
            }
        }
        found
    }
}

/// A miscount can stand in for many a wrong card, and is rarer, so it is kept only where nothing
/// else fits.
pub(super) fn likeliest_first(mut trials: Vec<Trial>) -> Vec<Scored> {
    let is_miscount = |trial: &Trial| matches!(trial.fix.slip(), Slip::Miscount(_));
    if !trials.iter().all(is_miscount) {
        trials.retain(|trial| !is_miscount(trial));
    }
    let surprises: Vec<_> = trials.iter().map(|trial| Surprises::of(&trial.candidate)).collect();
    let cost_of = |count: fn(&Surprises) -> u32| {
        let is_habit = surprises.iter().all(|found| count(found) > MOST_SURPRISES);
        if is_habit { 0 } else { SURPRISE_COST }
    };
    let needless_cost = cost_of(|found| found.needless_marbles);
    let unsaid_cost = cost_of(|found| found.unsaid_homes);
    let suit_cost = cost_of(|found| found.suits);
    let score = |(trial, found): (Trial, &Surprises)| {
        let score = trial.candidate.cost()
            + found.needless_marbles * needless_cost
            + found.unsaid_homes * unsaid_cost
            + found.suits * suit_cost
            + found.detailed_strays * DETAILED_STRAY_COST
            + found.unread_turns * Slip::Stray.cost()
            + found.passed_over_folds * PASSED_OVER_FOLD_COST;
        Scored { trial, score }
    };
    let mut scored: Vec<Scored> = trials.into_iter().zip(&surprises).map(score).collect();
    scored.sort_by_key(|scored| (scored.score, scored.trial.fix.entry()));
    // Of several that are as likely, the middle one is wrong about the fewest turns.
    let best_score = scored.first().map(|best| best.score);
    let tied = scored.iter().take_while(|other| Some(other.score) == best_score).count();
    if tied > 0 {
        scored[..=tied / 2].rotate_right(1);
    }
    scored
}

/// Whether other fixes, which would give another game, are together about as likely as this one.
/// It has rivals too if it is not among the `cures`, since it could then not be weighed.
pub(super) fn has_rivals(runner: &mut Runner, fix: &Fix, cures: &[Scored]) -> bool {
    let Some(own) = cures.iter().find(|cure| cure.trial.fix == *fix) else { return true };
    let own_moves = moves_played(runner, &own.trial.candidate);
    let mut odds = 0.0;
    for other in cures.iter().filter(|other| other.trial.fix != *fix) {
        // Two headers differ even where they give the same moves.
        if matches!(fix, Fix::Header(_))
            || moves_played(runner, &other.trial.candidate) != own_moves
        {
            odds += ODDS_OF_A_UNIT.powi(other.score as i32 - own.score as i32);
        }
        if odds >= ODDS_OF_DOUBT {
            return true;
        }
    }
    false
}

/// A number that is the same for candidates in which the same cards lead to the same positions.
fn moves_played(runner: &mut Runner, candidate: &Candidate) -> u64 {
    let mut hasher = FxHasher::default();
    runner.begin(&[candidate.start()]);
    for item in candidate.items() {
        if runner.advance(item.claim).is_some() {
            break;
        }
        if let Some((seat, OwnedAction::Move(card, _))) = item.claim.turn() {
            (seat, card.rank).hash(&mut hasher);
            runner.forks().iter().for_each(|fork| fork.state.position().hash(&mut hasher));
        }
    }
    hasher.finish()
}
