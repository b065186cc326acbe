//! Goes over the edits of a solution one by one: is it needed, and what would do as well?

use super::candidate::{Candidate, Fix};
use super::deed::{Act, Deed};
use super::run::play;
use super::search::Aim;
use super::trials::{Bench, Trial};
use crate::replay::Slip;
use crate::rules::{Intent, Step};

/// In the units of `Slip::cost`. A writer who notes who sits out does so in every candidate's game,
/// so this weighs only against a game that has to pass over more of the folds than another does.
const PASSED_OVER_FOLD_COST: u32 = 5;

/// One fix of a solution, with the others left in place.
pub(super) struct Review {
    pub fix: Fix,
    /// The solution without it. None if the other fixes mean nothing without it.
    pub without: Option<Candidate>,
    /// The other fixes that would make a solution of that, the likeliest first.
    pub alternatives: Vec<Trial>,
}

fn without(bench: &mut Bench<'_>, solution: &Candidate, fix: &Fix) -> Option<Candidate> {
    match fix {
        Fix::Header(edit) => {
            let others = solution.setting.edits.iter().filter(|&other| other != edit);
            bench.under(solution, others.cloned().collect())
        }
        Fix::Play(edit) => {
            let mut others = solution.edits.clone();
            others.remove(others.iter().position(|other| other == edit)?);
            Some(Candidate::new(solution.setting.clone(), others, &mut bench.runner))
        }
    }
}

/// Every fix that does for `base` what the solution's own does, the likeliest first.
fn cures(bench: &mut Bench<'_>, base: &Candidate, solution: &Candidate, aim: Aim) -> Vec<Trial> {
    let mut trials = bench.play_trials(base);
    trials.extend(bench.header_trials(base));
    trials.retain(|Trial { candidate, .. }| {
        let is_as_whole = candidate.is_finished() || !solution.is_finished();
        let is_as_plain = candidate.reach.open_lines <= solution.reach.open_lines;
        candidate.size() == solution.size()
            && aim.is_met_by(candidate)
            && is_as_whole
            && is_as_plain
    });
    likeliest_first(trials)
}

/// The solution with no fix that it can do without, and the likeliest of each set of alternatives.
pub(super) fn polished(bench: &mut Bench<'_>, mut solution: Candidate, aim: Aim) -> Candidate {
    for fix in solution.fixes() {
        let Some(base) = without(bench, &solution, &fix) else { continue };
        if base.is_finished() && base.cost() < solution.cost() {
            solution = base;
        } else if let Some(best) = cures(bench, &base, &solution, aim).into_iter().next() {
            solution = best.candidate;
        }
    }
    solution
}

pub(super) fn reviews(bench: &mut Bench<'_>, solution: &Candidate, aim: Aim) -> Vec<Review> {
    let review = |fix: Fix| {
        let without = without(bench, solution, &fix);
        let cures = without.as_ref().map(|base| cures(bench, base, solution, aim));
        let mut alternatives = cures.unwrap_or_default();
        alternatives.retain(|trial| trial.fix != fix);
        Review { fix, without, alternatives }
    };
    solution.fixes().into_iter().map(review).collect()
}

/// A miscount can stand in for many a wrong card, and is rarer, so it is kept only where nothing
/// else fits.
pub(super) fn likeliest_first(mut trials: Vec<Trial>) -> Vec<Trial> {
    let is_miscount = |trial: &Trial| matches!(trial.fix.slip(), Slip::Miscount(_));
    if !trials.iter().all(is_miscount) {
        trials.retain(|trial| !is_miscount(trial));
    }
    let unlikeliness = |trial: &Trial| trial.candidate.cost() + surprises(&trial.candidate);
    let mut scored: Vec<(u32, Trial)> =
        trials.into_iter().map(|trial| (unlikeliness(&trial), trial)).collect();
    scored.sort_by_key(|(score, trial)| (*score, trial.fix.entry()));
    // Of several that are as likely, the middle one is wrong about the fewest turns.
    let best_score = scored.first().map(|(score, _)| *score);
    let tied = scored.iter().take_while(|(score, _)| Some(*score) == best_score).count();
    if tied > 0 {
        scored[..=tied / 2].rotate_right(1);
    }
    scored.into_iter().map(|(_, trial)| trial).collect()
}

/// People name a marble when they must, say when one goes home, and write a fold once. This weighs
/// the lines that, in the candidate's game, do otherwise.
fn surprises(candidate: &Candidate) -> u32 {
    let mut state = candidate.start().state;
    let mut count = 0;
    for item in candidate.items() {
        if let Deed::Turn(seat, Act::Move(card, intent)) = item.deed
            && item.edit.is_none()
            && let mover = state.mover(*seat)
            && let Ok(legal) = mover.judge(card.rank, intent)
        {
            let is_needless =
                intent.names_marble() && !mover.briefly(card.rank, legal).names_marble();
            let is_unsaid = *intent == Intent::Any && legal.steps().any(Step::enters_home);
            count += u32::from(is_needless || is_unsaid);
        }
        if let Deed::Turn(seat, Act::Fold(_)) = item.deed
            && state.is_sitting_out(*seat)
        {
            count += PASSED_OVER_FOLD_COST;
        }
        if play(&mut state, item.deed).is_err() {
            break;
        }
    }
    count
}
