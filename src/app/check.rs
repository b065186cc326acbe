//! Validates logs, and makes nothing.

use std::sync::Arc;

use super::batches::{Logs, Piece, for_each_game};
use super::job::Job;
use crate::notation::{Kind, Lang};
use crate::repair::Detective;
use crate::replay::{Outcome, check};
use crate::report::check_json;
use crate::source::{GameText, printable};
use crate::words::error::Result;
use crate::words::jobs::{Tally, checked, files_checked};

#[derive(Default)]
pub struct Options {
    /// Whether a warning makes a log invalid too.
    pub is_strict: bool,
    pub as_json: bool,
}

struct CheckedGame {
    file: Arc<str>,
    is_last_in_file: bool,
    outcome: Outcome,
    /// The game's lines, if its error may have suspects, which are sought in the games' order.
    case: Option<GameText>,
    /// It is made by the thread that checked the game, unless suspects may still be added.
    json: Option<String>,
}

/// What is carried from one game to the next.
#[derive(Default)]
struct Run {
    detective: Detective,
    files: u64,
    in_file: Tally,
    in_all: Tally,
    lang: Option<Lang>,
}

fn count(tally: &mut Tally, outcome: &Outcome) {
    tally.games += 1;
    tally.studies += u64::from(outcome.header.kind == Kind::Study);
    tally.invalid += u64::from(!outcome.is_valid());
    tally.warned += u64::from(outcome.has_warnings);
    tally.turns += u64::from(outcome.turns);
}

pub fn run(logs: impl Logs, options: &Options, job: &mut Job<'_>) -> Result<()> {
    let languages = job.languages;
    let check_piece = |Piece { file, text }: Piece| {
        let outcome = check(&text);
        let is_last_in_file = text.is_last;
        let case = Detective::has_case(&outcome).then_some(text);
        let is_json_ready = options.as_json && case.is_none();
        let json =
            is_json_ready.then(|| check_json(&file, &outcome, languages.choose(outcome.lang())));
        CheckedGame { file, is_last_in_file, outcome, case, json }
    };
    let mut run = Run::default();
    for_each_game(logs, job, check_piece, |game, job| {
        let Some(game) = game else {
            run.in_file = Tally::default();
            return Ok(());
        };
        tell(options, game, &mut run, job)
    })?;
    if run.files > 1 {
        let lang = languages.choose(run.lang);
        let files = files_checked(lang, run.files);
        job.print(format!("{files}: {}\n", checked(lang, run.in_all)))?;
    }
    Ok(())
}

fn tell(options: &Options, mut game: CheckedGame, run: &mut Run, job: &mut Job<'_>) -> Result<()> {
    let lang = job.note(&game.outcome);
    run.lang = Some(lang);
    if options.is_strict && game.outcome.has_warnings {
        job.output.mark_invalid();
    }
    if let Some(text) = &game.case {
        run.detective.examine(text, &mut game.outcome);
    }
    if options.as_json {
        return job.print(game.json.unwrap_or_else(|| check_json(&game.file, &game.outcome, lang)));
    }
    job.diagnose(&game.file, &game.outcome);
    count(&mut run.in_file, &game.outcome);
    count(&mut run.in_all, &game.outcome);
    if game.is_last_in_file {
        run.files += 1;
        let verdict = checked(lang, std::mem::take(&mut run.in_file));
        job.print(format!("{}: {verdict}\n", printable(&game.file)))?;
    }
    Ok(())
}
