//! Finds the lines where one edit would cure a game's error, for the error to point at.

use super::amendment::Amendment;
use super::candidate::{Candidate, Fix};
use super::likelihood::likeliest_first;
use super::run::{OpenLines, Runner};
use super::script::Parsed;
use super::sheet::Sheet;
use super::trials::{SearchContext, Trial};
use crate::notation::Kind;
use crate::replay::{Diagnostic, Game, Hint, Outcome, Problem, Slip, Suspect, clip_line};
use crate::source::GameText;

/// So that an archive of broken games still checks quickly, only so many are looked into, each for
/// so many steps of the replay.
const MOST_GAMES: u32 = 300;
const STEPS: u64 = 400_000;
const LARGEST_GAME_BYTES: usize = 256 << 10;
/// An edit that leaves another error must first take the game on by so many lines of play.
const LEAST_GAIN: usize = 8;
const MOST_SUSPECTS: usize = 40;

/// It must be given a run's games in their order, for then its results are always the same.
pub(crate) struct Detective {
    games_left: u32,
}

impl Default for Detective {
    fn default() -> Self {
        Self { games_left: MOST_GAMES }
    }
}

fn is_error_of_play(error: &Diagnostic) -> bool {
    matches!(
        error.problem,
        Problem::Breach(..) | Problem::WrongPosition { .. } | Problem::WrongWinner { .. }
    )
}

impl Detective {
    /// Whether `examine` could add anything.
    pub(crate) fn has_case(outcome: &Outcome) -> bool {
        outcome.header.kind == Kind::Game && outcome.first_error().is_some_and(is_error_of_play)
    }

    /// The game, with suspects and hints on its first error.
    pub(crate) fn replay(&mut self, text: &GameText) -> Game {
        let mut game = Game::replay(text);
        self.examine(text, &mut game.outcome);
        game
    }

    /// Adds suspects and hints to the game's first error.
    pub(crate) fn examine(&mut self, text: &GameText, outcome: &mut Outcome) {
        if !Self::has_case(outcome) || self.games_left == 0 || text.bytes.len() > LARGEST_GAME_BYTES
        {
            return;
        }
        self.games_left -= 1;
        let sheet = Sheet::of(text);
        let parsed = Parsed::of(&sheet);
        let runner = Runner::new(OpenLines::NONE, STEPS);
        let mut context = SearchContext { parsed: &parsed, header: &outcome.header, runner };
        let Some(error) = outcome.diagnostics.iter_mut().find(|found| found.is_error()) else {
            return;
        };
        let Some(base) = context.unedited().filter(|base| !base.is_finished()) else { return };
        // Otherwise the error is in a variation, or in a line that the script leaves out.
        if base.script().line(&sheet, base.reach.entry) == error.line {
            accuse(&mut context, &base, error);
        }
    }
}

fn accuse(context: &mut SearchContext<'_>, base: &Candidate, error: &mut Diagnostic) {
    let cures = cures(context, base);
    let is_at_end = base.reach.entry + 1 == base.script().entries.len();
    // Any line can be made right by changing it, or by placing marbles for it, which with no line
    // after it shows nothing.
    let is_idle = |trial: &Trial| {
        let is_own_line = trial.fix.entry() == Some(base.reach.entry);
        let slip = trial.fix.slip();
        let is_miscount = matches!(slip, Slip::Miscount(_));
        (is_own_line && slip == Slip::Open) || (is_at_end && (is_own_line || is_miscount))
    };
    let mut shown = None;
    for trial in &cures {
        let Some(amendment) = context.amendment(&trial.candidate, &trial.fix) else { continue };
        if shown.is_none() && !is_idle(trial) {
            shown = Some(suspect(context.parsed.sheet, trial, &amendment));
        }
        let is_order = amendment.slip == Slip::Order;
        let changes = amendment.changes.iter().take(if is_order { 2 } else { 1 });
        error.suspects.extend(changes.map(|change| change.line));
        error.suspects.sort_unstable();
        error.suspects.dedup();
        if error.suspects.len() >= MOST_SUSPECTS {
            break;
        }
    }
    if let Some(suspect) = shown {
        point_at(suspect, error);
    } else if is_at_end {
        return;
    }
    error.hints.push(Hint::Repair);
}

/// The single edits that take the game furthest, the likeliest first.
fn cures(context: &mut SearchContext<'_>, base: &Candidate) -> Vec<Trial> {
    let mut trials = context.play_trials(base);
    // These always fit, and so point at nothing.
    let last_entry = base.script().entries.len().checked_sub(1);
    trials.retain(|Trial { fix, .. }| match fix.slip() {
        Slip::StopsEarly => false,
        Slip::Stray => fix.entry() != last_entry,
        _ => true,
    });
    if !trials.iter().any(|trial| trial.candidate.is_finished()) {
        trials.extend(context.header_trials(base));
    }
    let reach = |trial: &Trial| trial.candidate.reach.entry;
    let furthest = trials.iter().map(reach).max().unwrap_or_default();
    let is_enough = furthest >= base.script().entries.len().min(base.reach.entry + LEAST_GAIN);
    trials.retain(|trial| is_enough && reach(trial) == furthest);
    // If a reading of the line itself will do, nothing else is in doubt.
    let is_reading =
        |trial: &Trial| matches!(&trial.fix, Fix::Play(edit) if edit.slip == Slip::Open);
    if trials.iter().any(is_reading) {
        trials.retain(is_reading);
    }
    likeliest_first(trials).into_iter().map(|scored| scored.trial).collect()
}

fn suspect(sheet: &Sheet, trial: &Trial, amendment: &Amendment) -> Suspect {
    let line = amendment.line();
    let candidate = &trial.candidate;
    let row = sheet.rows.iter().find(|row| row.line == line);
    let new = amendment.changes.iter().filter_map(|change| change.new.as_deref());
    Suspect {
        slip: amendment.slip,
        line,
        text: clip_line(row.map_or("", |row| &row.text)),
        is_added: amendment.changes.first().is_some_and(|change| change.old.is_none()),
        new: new.map(clip_line).collect(),
        last_line: amendment.changes.last().map_or(line, |change| change.line),
        next_error: (!candidate.is_finished())
            .then(|| candidate.script().line(sheet, candidate.reach.entry)),
    }
}

fn point_at(suspect: Suspect, error: &mut Diagnostic) {
    // These are guesses from the one line, and the rest of the log now says better.
    error.hints.retain(|hint| !matches!(hint, Hint::ForgottenTurn(_)));
    let is_named = |line: &u64| [suspect.line, suspect.last_line].contains(line);
    let others: Vec<u64> = error.suspects.iter().copied().filter(|line| !is_named(line)).collect();
    let mut hints = vec![Hint::Suspect(suspect)];
    if !others.is_empty() {
        hints.push(Hint::OtherSuspects(others));
    }
    // The other hints mend the failing line, and so come second if no edit there would do.
    let place = if error.suspects.contains(&error.line) { error.hints.len() } else { 0 };
    error.hints.splice(place..place, hints);
}
