//! Weighs two ways to explain a line that can mean several moves: its writer left it open, or a
//! slip further up has moved the marbles. To follow every reading of such lines is slow, and so is
//! done only where it may find more.

use super::candidate::Candidate;
use super::run::{OpenLines, Runner};
use super::script::Script;
use super::search::{Aim, search};
use super::trials::SearchContext;
use crate::replay::Slip;

/// The bounds on the two searches, in steps of the replay.
const STRICT_STEPS: u64 = 40_000_000;
const LENIENT_STEPS: u64 = 10_000_000;

pub(super) fn solve(
    context: &mut SearchContext<'_>,
    script: &Script,
    aim: Aim,
) -> Option<Candidate> {
    context.runner = Runner::new(OpenLines::ANY, 0);
    let unedited = context.unedited()?;
    let as_written = Some(unedited).filter(|unedited| !unedited.has_failed());
    let strict =
        if script.names_marbles() { strict(context, as_written.as_ref(), aim) } else { None };
    let lenient = as_written.or_else(|| lenient(context, strict.as_ref(), aim));
    // A candidate that was not followed to the end may have any number of slips to come.
    strict.into_iter().chain(lenient).min_by_key(|found| (!found.is_finished(), found.cost()))
}

/// It takes each open line for an error, which an edit or one of its readings must cure.
fn strict(
    context: &mut SearchContext<'_>,
    as_written: Option<&Candidate>,
    aim: Aim,
) -> Option<Candidate> {
    let most_edits = match as_written.filter(|candidate| candidate.is_finished()) {
        // With more, the edits would be less likely than the open lines that they explain.
        Some(whole) => aim.most_edits.min((whole.cost() / Slip::Marble.cost()) as usize),
        None => aim.most_edits,
    };
    context.runner = Runner::new(OpenLines::NONE, STRICT_STEPS);
    let found = search(context, Aim { most_edits, ..aim })?;

    // Whether the rest of the log leaves an open line one reading is for `settle` to say.
    let slips = found.edits.into_iter().filter(|edit| edit.slip != Slip::Open);
    context.runner = Runner::new(OpenLines::ANY, 0);
    Some(Candidate::new(found.setting, slips.collect(), &mut context.runner))
}

/// It follows every reading of each open line, and seeks only what would beat `strict`.
fn lenient(
    context: &mut SearchContext<'_>,
    strict: Option<&Candidate>,
    aim: Aim,
) -> Option<Candidate> {
    let (open_lines, most_edits) = match strict {
        Some(found) if found.reach.open_lines == 0 => return None,
        Some(found) => (OpenLines(found.cost() / Slip::Open.cost()), found.size().checked_sub(1)?),
        None => (OpenLines::ANY, aim.most_edits),
    };
    context.runner = Runner::new(open_lines, LENIENT_STEPS);
    search(context, Aim { most_edits, ..aim })
}
