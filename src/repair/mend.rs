//! Repairs one game: misspelt words first, then slips of play, then open lines.

use super::amendment::Amendment;
use super::candidate::Candidate;
use super::deed::Deed;
use super::evidence::{Evidence, evidence};
use super::open::{OpenLine, Settlement, settle};
use super::review::{Review, polished, reviews};
use super::run::{OpenLines, Runner};
use super::script::{Parsed, header_of};
use super::search::Aim;
use super::sheet::Sheet;
use super::solve::solve;
use super::spelling::respell;
use super::trials::Bench;
use crate::replay::{Header, Outcome, Slip, check};
use crate::source::GameText;

/// A game may have so many slips, and one more for every so many turns. With more, what fits is no
/// longer likely to be what was played.
const EDITS_OF_ANY_GAME: usize = 3;
const TURNS_TO_AN_EDIT: usize = 25;
const MOST_ALTERNATIVES: usize = 100;

/// The bounds on each piece of work, in steps of the replay.
const REVIEW_STEPS: u64 = 15_000_000;
const SETTLING_STEPS: u64 = 15_000_000;
const QUESTION_STEPS: u64 = 4_000_000;

pub(crate) struct Proposal {
    pub amendment: Amendment,
    /// None for a misspelt word and for an answer, which need none.
    pub evidence: Option<Evidence>,
    /// Each would do as well, with the other proposals as they are.
    pub alternatives: Vec<Amendment>,
    pub is_answer: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The game is valid as it is.
    Sound,
    Repaired,
    /// Some lines can still mean several moves. Those from `lost_at` on were not looked into.
    Open {
        lost_at: Option<u64>,
    },
    /// No set of so many edits was found.
    Beyond {
        most_edits: usize,
    },
    /// This line has an error of a kind that no edit mends.
    Stuck {
        line: u64,
    },
}

pub(crate) struct Repair {
    /// Of the game as it was written.
    pub outcome: Outcome,
    /// With the proposals made.
    pub header: Header,
    pub verdict: Verdict,
    /// In line order.
    pub proposals: Vec<Proposal>,
    pub open: Vec<OpenLine>,
    /// With the proposals made.
    sheet: Option<Sheet>,
}

impl Proposal {
    fn bare(amendment: Amendment) -> Self {
        Self { amendment, evidence: None, alternatives: Vec::new(), is_answer: false }
    }
}

impl Verdict {
    pub(crate) fn is_valid(self) -> bool {
        matches!(self, Self::Sound | Self::Repaired)
    }
}

/// The work in progress.
struct Mending {
    sheet: Sheet,
    proposals: Vec<Proposal>,
}

/// `answers` are amendments that the user has chosen, which are made first and never undone.
pub(crate) fn repair(text: &GameText, answers: &[Amendment]) -> Repair {
    let outcome = check(text);
    let header = outcome.header.clone();
    let mut repair = Repair {
        outcome,
        header,
        verdict: Verdict::Sound,
        proposals: Vec::new(),
        open: Vec::new(),
        sheet: None,
    };
    let Some(line) = repair.outcome.first_error_line else { return repair };
    if text.foreign.is_some() || text.overflow_line.is_some() {
        return Repair { verdict: Verdict::Stuck { line }, ..repair };
    }
    let mut mending = Mending::begin(text, answers);
    let settlement = match mending.mend(line) {
        Ok(settlement) => settlement,
        Err(verdict) => return Repair { verdict, ..repair },
    };
    // The checker has the last word, for it also reads variations and pictures.
    let Mending { sheet, mut proposals } = mending;
    let checked = check(&sheet.text());
    repair.verdict = match (checked.first_error_line, text.duplicate_figure) {
        (Some(_), _) if !settlement.open.is_empty() => {
            Verdict::Open { lost_at: settlement.lost_at }
        }
        (Some(line), _) => Verdict::Stuck { line: sheet.input_line(line) },
        (None, Some(duplicate)) => Verdict::Stuck { line: duplicate.line },
        (None, None) => Verdict::Repaired,
    };
    proposals.sort_by_key(|proposal| proposal.amendment.line());
    Repair {
        header: checked.header,
        proposals,
        open: settlement.open,
        sheet: Some(sheet),
        ..repair
    }
}

impl Mending {
    fn begin(text: &GameText, answers: &[Amendment]) -> Self {
        let mut mending = Self { sheet: Sheet::of(text), proposals: Vec::new() };
        for answer in answers {
            mending.sheet.confirm(answer);
            mending.keep(Proposal { is_answer: true, ..Proposal::bare(answer.clone()) });
        }
        for amendment in respell(&mut mending.sheet) {
            mending.keep(Proposal::bare(amendment));
        }
        mending
    }

    /// A line has one proposal, so one that changes it again is merged with the first.
    fn keep(&mut self, proposal: Proposal) {
        let overlaps = |earlier: &Proposal| earlier.amendment.overlaps(&proposal.amendment);
        let is_spelling = |earlier: &Proposal| earlier.amendment.slip == Slip::Spelling;
        self.proposals.retain(|earlier| !(is_spelling(earlier) && overlaps(earlier)));
        match self.proposals.iter_mut().find(|earlier| overlaps(earlier)) {
            Some(earlier) => earlier.amendment.absorb(proposal.amendment),
            None => self.proposals.push(proposal),
        }
    }

    fn propose(&mut self, proposal: Proposal) {
        self.sheet.amend(&proposal.amendment);
        self.keep(proposal);
    }

    /// `first_error` is the line to blame if the header cannot be read.
    fn mend(&mut self, first_error: u64) -> Result<Settlement, Verdict> {
        let stuck = Verdict::Stuck { line: first_error };
        let header = header_of(&self.sheet).ok_or(stuck)?;
        for proposal in for_slips(&self.sheet, &header)? {
            self.propose(proposal);
        }
        let mut runner = Runner::new(OpenLines::ANY, SETTLING_STEPS);
        let mut settlement = settlement_of(&self.sheet, &mut runner).ok_or(stuck)?;
        for (amendment, evidence) in std::mem::take(&mut settlement.settled) {
            self.propose(Proposal { evidence: Some(evidence), ..Proposal::bare(amendment) });
        }
        Ok(settlement)
    }
}

fn settlement_of(sheet: &Sheet, runner: &mut Runner) -> Option<Settlement> {
    let script = Parsed::of(sheet).script(header_of(sheet)?);
    Some(settle(sheet, &script, runner))
}

fn for_slips(sheet: &Sheet, header: &Header) -> Result<Vec<Proposal>, Verdict> {
    let parsed = Parsed::of(sheet);
    let script = parsed.script(header.clone());
    if let Some(entry) = script.entries.iter().position(|entry| entry.deed == Deed::Garbled(None)) {
        return Err(Verdict::Stuck { line: script.line(sheet, entry) });
    }
    let most_edits = EDITS_OF_ANY_GAME + script.turns() / TURNS_TO_AN_EDIT;
    let aim = Aim { most_edits, accepts_lost: script.leaves_marbles_open() };
    let mut bench = Bench { parsed: &parsed, header, runner: Runner::new(OpenLines::ANY, 0) };
    let solution = solve(&mut bench, &script, aim).ok_or(Verdict::Beyond { most_edits })?;

    // An edit that leaves more lines open than the solution does is no alternative to it.
    let open_lines = OpenLines(solution.reach.open_lines);
    let open_lines = if solution.is_finished() { open_lines } else { OpenLines::ANY };
    bench.runner = Runner::new(open_lines, REVIEW_STEPS);
    let solution = polished(&mut bench, solution, aim);
    bench.runner = Runner::new(open_lines, REVIEW_STEPS);
    let reviews = reviews(&mut bench, &solution, aim).into_iter();
    Ok(reviews.filter_map(|review| proposal(&mut bench, &solution, review)).collect())
}

fn proposal(bench: &mut Bench<'_>, solution: &Candidate, review: Review) -> Option<Proposal> {
    let amendment = bench.amendment(solution, &review.fix)?;
    let mut alternatives = Vec::new();
    for trial in review.alternatives.iter().take(MOST_ALTERNATIVES) {
        let Some(other) = bench.amendment(&trial.candidate, &trial.fix) else { continue };
        let is_same = |known: &Amendment| known.changes == other.changes;
        if !is_same(&amendment) && !alternatives.iter().any(is_same) {
            alternatives.push(other);
        }
    }
    let sheet = bench.parsed.sheet;
    let evidence = review.without.map(|base| evidence(&mut bench.runner, sheet, &base, solution));
    Some(Proposal { amendment, evidence, alternatives, is_answer: false })
}

/// The open line whose answer, on average, leaves the fewest of the others open. Lines are weighed
/// from the top for as long as the steps last, and the first wins a tie.
pub(crate) fn best_question<'r>(repair: &Repair, lines: &[&'r OpenLine]) -> Option<&'r OpenLine> {
    let sheet = repair.sheet.as_ref()?;
    let mut runner = Runner::new(OpenLines::ANY, QUESTION_STEPS);
    let mut best = (*lines.first()?, f64::INFINITY);
    for &line in lines {
        let mut left_open = 0;
        for reading in &line.readings {
            let mut answered = sheet.clone();
            answered.confirm(reading);
            let open = settlement_of(&answered, &mut runner)?.open;
            let is_open_still = |old: &&OpenLine| open.iter().any(|new| new.line == old.line);
            left_open += repair.open.iter().filter(is_open_still).count();
        }
        if runner.is_spent() {
            break;
        }
        let average = left_open as f64 / line.readings.len() as f64;
        if average < best.1 {
            best = (line, average);
        }
    }
    Some(best.0)
}
