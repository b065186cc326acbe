//! Goes over the edits of a solution one by one: is it needed, and what would do as well?

use super::candidate::{Candidate, Fix};
use super::likelihood::{Scored, has_rivals, likeliest_first};
use super::search::Aim;
use super::trials::{SearchContext, Trial};

/// One fix of a solution, with the others left in place.
pub(super) struct Review {
    pub fix: Fix,
    /// The solution without it. None if the other fixes mean nothing without it.
    pub without: Option<Candidate>,
    /// The other fixes that would make a solution of that, the likeliest first.
    pub alternatives: Vec<Trial>,
    pub has_rivals: bool,
}

fn without(context: &mut SearchContext<'_>, solution: &Candidate, fix: &Fix) -> Option<Candidate> {
    match fix {
        Fix::Header(edit) => {
            let others = solution.setting.edits.iter().filter(|&other| other != edit);
            context.under(solution, others.cloned().collect())
        }
        Fix::Play(edit) => {
            let mut others = solution.edits.clone();
            others.remove(others.iter().position(|other| other == edit)?);
            Some(Candidate::new(solution.setting.clone(), others, &mut context.runner))
        }
    }
}

/// Every fix that does for `base` what the solution's own does, the likeliest first.
fn cures(
    context: &mut SearchContext<'_>,
    base: &Candidate,
    solution: &Candidate,
    aim: Aim,
) -> Vec<Scored> {
    let mut trials = context.play_trials(base);
    trials.extend(context.header_trials(base));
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
pub(super) fn polished(
    context: &mut SearchContext<'_>,
    mut solution: Candidate,
    aim: Aim,
) -> Candidate {
    for fix in solution.fixes() {
        let Some(base) = without(context, &solution, &fix) else { continue };
        if base.is_finished() && base.cost() < solution.cost() {
            solution = base;
        } else if let Some(best) = cures(context, &base, &solution, aim).into_iter().next() {
            solution = best.trial.candidate;
        }
    }
    solution
}

pub(super) fn reviews(
    context: &mut SearchContext<'_>,
    solution: &Candidate,
    aim: Aim,
) -> Vec<Review> {
    let review = |fix: Fix| {
        let without = without(context, solution, &fix);
        let cures = without.as_ref().map(|base| cures(context, base, solution, aim));
        let cures = cures.unwrap_or_default();
        // A review that was cut short has not seen every rival.
        let has_rivals = context.runner.is_spent() || has_rivals(&mut context.runner, &fix, &cures);
        let others = cures.into_iter().map(|cure| cure.trial).filter(|trial| trial.fix != fix);
        Review { alternatives: others.collect(), fix, without, has_rivals }
    };
    solution.fixes().into_iter().map(review).collect()
}
