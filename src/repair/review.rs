//! Goes over the edits of a solution one by one: is it needed, and what would do as well?

use super::candidate::{Candidate, Fix};
use super::likelihood::{Scored, has_rivals, likeliest_first};
use super::search::Aim;
use super::trials::{Bench, Trial};

/// One fix of a solution, with the others left in place.
pub(super) struct Review {
    pub fix: Fix,
    /// The solution without it. None if the other fixes mean nothing without it.
    pub without: Option<Candidate>,
    /// The other fixes that would make a solution of that, the likeliest first.
    pub alternatives: Vec<Trial>,
    pub has_rivals: bool,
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
fn cures(bench: &mut Bench<'_>, base: &Candidate, solution: &Candidate, aim: Aim) -> Vec<Scored> {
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
            solution = best.trial.candidate;
        }
    }
    solution
}

pub(super) fn reviews(bench: &mut Bench<'_>, solution: &Candidate, aim: Aim) -> Vec<Review> {
    let review = |fix: Fix| {
        let without = without(bench, solution, &fix);
        let cures = without.as_ref().map(|base| cures(bench, base, solution, aim));
        let cures = cures.unwrap_or_default();
        // A review that was cut short has not seen every rival.
        let has_rivals = bench.runner.is_spent() || has_rivals(&mut bench.runner, &fix, &cures);
        let others = cures.into_iter().map(|cure| cure.trial).filter(|trial| trial.fix != fix);
        Review { alternatives: others.collect(), fix, without, has_rivals }
    };
    solution.fixes().into_iter().map(review).collect()
}
