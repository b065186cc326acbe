//! A beam search for the fewest edits that make a log legal. Of the candidates with so many edits,
//! those that get furthest are each given one more.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::candidate::Candidate;
use super::run::Ending;
use super::trials::SearchContext;

/// How many candidates of each size are taken further.
const WIDTH: usize = 30;
/// A search is given up when its edits have gained fewer lines than this each, beyond the first few.
const LEAST_LINES_TO_AN_EDIT: usize = 6;
const EDITS_ON_TRUST: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub most_edits: usize,
    /// Whether it is enough to get to where the open lines can no longer be followed.
    pub accepts_lost: bool,
}

impl Aim {
    pub(super) fn is_met_by(self, candidate: &Candidate) -> bool {
        candidate.is_finished() || (self.accepts_lost && candidate.reach.ending == Ending::Lost)
    }

    fn best_of(self, candidates: &[Candidate]) -> Option<Candidate> {
        let met = candidates.iter().filter(|candidate| self.is_met_by(candidate));
        met.min_by_key(|candidate| (!candidate.is_finished(), candidate.cost())).cloned()
    }
}

pub(super) fn search(context: &mut SearchContext<'_>, aim: Aim) -> Option<Candidate> {
    let mut level = vec![context.unedited()?];
    for size in 0..=aim.most_edits {
        if let Some(found) = aim.best_of(&level) {
            return Some(found);
        }
        let furthest = level.iter().map(|candidate| candidate.reach.entry).max()?;
        let is_hopeless = size > EDITS_ON_TRUST + furthest / LEAST_LINES_TO_AN_EDIT;
        if is_hopeless {
            return None;
        }
        let larger = take_further(context, &mut level, aim);
        if let Some(found) = aim.best_of(&level) {
            return Some(found);
        }
        level = larger;
    }
    None
}

/// Gives the candidates with one edit more. Those that only guess again join `level`.
fn take_further(
    context: &mut SearchContext<'_>,
    level: &mut Vec<Candidate>,
    aim: Aim,
) -> Vec<Candidate> {
    let mut larger = Vec::new();
    let mut taken = FxHashSet::default();
    level.retain(Candidate::has_failed);
    while taken.len() < WIDTH && !context.runner.is_spent() {
        let Some(base) = take_best(level) else { break };
        // Two that fail at one line with the same marbles will fare alike.
        let rules = base.script().header.rules;
        if !taken.insert((base.reach.entry, base.reach.position, rules)) {
            continue;
        }
        let mut trials = context.play_trials(&base);
        if taken.len() == 1 || base.edits.is_empty() {
            trials.extend(context.header_trials(&base));
        }
        for trial in trials {
            let candidate = trial.candidate;
            if candidate.size() > base.size() {
                larger.push(candidate);
            } else if aim.is_met_by(&candidate) {
                level.push(candidate);
                return larger;
            } else if candidate.has_failed() {
                level.push(candidate);
            }
        }
    }
    larger
}

fn take_best(level: &mut Vec<Candidate>) -> Option<Candidate> {
    let merit = |&index: &usize| (Reverse(level[index].reach.entry), level[index].cost());
    let best = (0..level.len()).min_by_key(merit)?;
    Some(level.swap_remove(best))
}
