//! Repairs one game: misspelt words first, then slips of play, then open lines.

use super::amendment::Amendment;
use super::candidate::{Candidate, Fix};
use super::claim::Claim;
use super::evidence::evidence;
use super::open::{OpenLine, Settlement, settle};
use super::proposal::{Certainty, Doubt, Proposal, Repair, Verdict};
use super::review::{Review, polished, reviews};
use super::run::{OpenLines, Runner};
use super::script::{Parsed, Script, header_of};
use super::search::Aim;
use super::sheet::Sheet;
use super::solve::solve;
use super::spelling::respell;
use super::trials::SearchContext;
use crate::replay::{Code, Header, Slip, check};
use crate::source::GameText;

/// A game may have so many slips, and one more for every so many turns. With more, what fits is no
/// longer likely to be what was played.
const EDITS_OF_ANY_GAME: usize = 3;
const TURNS_TO_AN_EDIT: usize = 25;
/// With more lines that cannot be read than that, the file is rough notes and no log.
const TURNS_TO_AN_UNREADABLE_LINE: usize = 5;
const MOST_ALTERNATIVES: usize = 100;

/// The bounds on each piece of work, in steps of the replay.
const REVIEW_STEPS: u64 = 15_000_000;
const SETTLING_STEPS: u64 = 15_000_000;
const QUESTION_STEPS: u64 = 4_000_000;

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
    let mut diagnostics = repair.outcome.diagnostics.iter();
    let first_mark = diagnostics.find(|found| found.problem.code() == Code::DoubtfulLine);
    let Some(line) = repair.outcome.first_error_line.or(first_mark.map(|mark| mark.line)) else {
        return repair;
    };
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
        _ if !settlement.open.is_empty() => Verdict::Open { lost_at: settlement.lost_at },
        (Some(line), _) => Verdict::Stuck { line: sheet.input_line(line) },
        (None, Some(duplicate)) => Verdict::Stuck { line: duplicate.line },
        (None, None) if proposals.is_empty() => Verdict::Sound,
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
            mending.keep(Proposal {
                certainty: Certainty::Answered,
                ..Proposal::sure(answer.clone())
            });
        }
        for amendment in respell(&mut mending.sheet) {
            mending.keep(Proposal::sure(amendment));
        }
        mending
    }

    /// A line has one proposal, so one that changes it again is merged with the first.
    fn keep(&mut self, proposal: Proposal) {
        let overlaps = |earlier: &Proposal| earlier.amendment.overlaps(&proposal.amendment);
        let is_spelling = |earlier: &Proposal| earlier.amendment.slip == Slip::Spelling;
        self.proposals.retain(|earlier| !(is_spelling(earlier) && overlaps(earlier)));
        match self.proposals.iter_mut().find(|earlier| overlaps(earlier)) {
            Some(earlier) => {
                if earlier.certainty == Certainty::Sure {
                    earlier.certainty = proposal.certainty;
                }
                earlier.amendment.absorb(proposal.amendment);
            }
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
        let in_doubt = self.proposals.iter().filter(|proposal| proposal.doubt().is_some());
        let first_doubt = in_doubt.flat_map(Proposal::choices).map(Amendment::line).min();
        for (amendment, evidence) in std::mem::take(&mut settlement.settled) {
            let last_line = evidence.map_or(amendment.line(), |evidence| evidence.line);
            let certainty = match first_doubt {
                Some(line) if line <= last_line => Certainty::InDoubt(Doubt::Dependent),
                _ => Certainty::Sure,
            };
            self.propose(Proposal { evidence, certainty, ..Proposal::sure(amendment) });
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
    let obstacle = parsed.obstacle(header).map(|row| row.line);
    if let Some(line) = obstacle.or_else(|| first_of_too_many_unreadable(sheet, &script)) {
        return Err(Verdict::Stuck { line });
    }
    let most_edits = EDITS_OF_ANY_GAME + script.turns() / TURNS_TO_AN_EDIT;
    let aim = Aim { most_edits, accepts_lost: script.leaves_marbles_open() };
    let mut context =
        SearchContext { parsed: &parsed, header, runner: Runner::new(OpenLines::ANY, 0) };
    let solution = solve(&mut context, &script, aim).ok_or(Verdict::Beyond { most_edits })?;

    // An edit that leaves more lines open than the solution does is no alternative to it.
    let open_lines = OpenLines(solution.reach.open_lines);
    let open_lines = if solution.is_finished() { open_lines } else { OpenLines::ANY };
    context.runner = Runner::new(open_lines, REVIEW_STEPS);
    let solution = polished(&mut context, solution, aim);
    context.runner = Runner::new(open_lines, REVIEW_STEPS);
    let changes_winner = changes_winner(&mut context, &solution);
    let mut proposals = Vec::new();
    for review in reviews(&mut context, &solution, aim) {
        let doubt =
            if changes_winner { Some(Doubt::Winner) } else { doubt(sheet, &solution, &review) };
        let certainty = doubt.map_or(Certainty::Sure, Certainty::InDoubt);
        // The other edits may need this one, so without its text there are none.
        let proposal = proposal(&mut context, &solution, review, certainty);
        proposals.push(proposal.ok_or(Verdict::Beyond { most_edits })?);
    }
    Ok(proposals)
}

fn first_of_too_many_unreadable(sheet: &Sheet, script: &Script) -> Option<u64> {
    let unreadable =
        script.entries.iter().filter(|entry| matches!(entry.claim, Claim::Unreadable(_)));
    let rows = unreadable.map(|entry| &sheet.rows[entry.row]).filter(|row| !row.is_marked());
    let lines: Vec<u64> = rows.map(|row| row.line).collect();
    let most = EDITS_OF_ANY_GAME + script.turns() / TURNS_TO_AN_UNREADABLE_LINE;
    lines.first().copied().filter(|_| lines.len() > most)
}

/// The log's winner is the one that it names or, with none named, the one that its turns give.
fn changes_winner(context: &mut SearchContext<'_>, solution: &Candidate) -> bool {
    let Some(unedited) = context.unedited() else { return false };
    let written = unedited.script().winner().or(unedited.reach.position.winner());
    let named = solution.items().iter().rev().find_map(|item| item.claim.winner());
    let repaired = named.or(solution.reach.position.winner());
    // Another board may give the same player another seat.
    let colour = |log: &Candidate, seat| log.script().header.rules.board.colour(seat);
    let written = written.map(|seat| colour(&unedited, seat));
    written.is_some() && written != repaired.map(|seat| colour(solution, seat))
}

fn doubt(sheet: &Sheet, solution: &Candidate, review: &Review) -> Option<Doubt> {
    if review.has_rivals {
        return Some(Doubt::Rivals);
    }
    let Fix::Play(edit) = &review.fix else { return None };
    let is_unconfirmed = match edit.slip {
        // A last line that is wrong in any way can be called no turn.
        Slip::Stray => {
            let items = solution.items();
            let mut below = items.iter().filter(|item| item.entry > edit.at);
            let is_won = solution.reach.position.winner().is_some();
            !is_won && !below.any(|item| item.is_free() && item.claim.is_turn())
        }
        // Neither the turns nor the line's own words say for certain who won.
        Slip::StopsEarly => {
            let row = &sheet.rows[solution.script().entries[edit.at].row];
            row.original.as_ref() != Some(&row.text)
        }
        _ => false,
    };
    is_unconfirmed.then_some(Doubt::Unconfirmed)
}

fn proposal(
    context: &mut SearchContext<'_>,
    solution: &Candidate,
    review: Review,
    certainty: Certainty,
) -> Option<Proposal> {
    let amendment = context.amendment(solution, &review.fix)?;
    let mut alternatives = Vec::new();
    for trial in review.alternatives.iter().take(MOST_ALTERNATIVES) {
        let Some(other) = context.amendment(&trial.candidate, &trial.fix) else { continue };
        let is_same = |known: &Amendment| known.changes == other.changes;
        if !is_same(&amendment) && !alternatives.iter().any(is_same) {
            alternatives.push(other);
        }
    }
    let sheet = context.parsed.sheet;
    let evidence = review.without.map(|base| evidence(&mut context.runner, sheet, &base, solution));
    Some(Proposal { amendment, evidence, alternatives, certainty })
}

/// What the user is asked: which of these edits, or how an open line is to be read.
pub(crate) struct Asked<'r> {
    pub open: Option<&'r OpenLine>,
    pub choices: Vec<Amendment>,
}

impl Repair {
    /// Edits come first, since the board at an open line may depend on them. Each list of choices
    /// has the likeliest first.
    pub(crate) fn next_question(&self, unknown_lines: &[u64]) -> Option<Asked<'_>> {
        let is_new = |line: u64| !unknown_lines.contains(&line);
        let mut doubts = self.in_doubt().filter(|edit| edit.doubt() != Some(Doubt::Dependent));
        if let Some(edit) = doubts.find(|edit| is_new(edit.amendment.line())) {
            return Some(Asked { open: None, choices: edit.choices().cloned().collect() });
        }
        let open: Vec<&OpenLine> = self.open.iter().filter(|open| is_new(open.line)).collect();
        let open = best_question(self, &open)?;
        Some(Asked { open: Some(open), choices: open.readings.clone() })
    }
}

/// The open line whose answer, on average, leaves the fewest of the others open. Lines are weighed
/// from the top for as long as the steps last, and the first wins a tie.
fn best_question<'r>(repair: &Repair, lines: &[&'r OpenLine]) -> Option<&'r OpenLine> {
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
