//! `check`: validates, and writes nothing.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use crate::cli::shared::batches::{Piece, batches};
use crate::cli::shared::console::{Console, Status};
use crate::cli::shared::jobs::Jobs;
use crate::cli::shared::options::say;
use crate::repair::Detective;
use crate::replay::{Outcome, check};
use crate::report::check_json;
use crate::source::{GameText, printable};
use crate::words::cli::{Tally, checked, files_checked};
use crate::words::help::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(required = true, value_name = "PATH", help = say(Help::Paths))]
    paths: Vec<PathBuf>,
    #[arg(long, help = say(Help::Strict))]
    strict: bool,
    #[arg(long, help = say(Help::Json))]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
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
}

fn count(tally: &mut Tally, outcome: &Outcome) {
    tally.games += 1;
    tally.invalid += u64::from(!outcome.is_valid());
    tally.warned += u64::from(outcome.has_warnings);
    tally.turns += u64::from(outcome.turns);
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let progress = console.progress.clone();
    let languages = console.languages;
    let check_piece = |Piece { file, text }: Piece| {
        let outcome = check(&text);
        let is_last_in_file = text.is_last;
        let case = Detective::has_case(&outcome).then_some(text);
        let is_json_ready = args.json && case.is_none();
        let json =
            is_json_ready.then(|| check_json(&file, &outcome, languages.choose(outcome.lang())));
        CheckedGame { file, is_last_in_file, outcome, case, json }
    };
    let mut run = Run::default();
    args.jobs.in_order(
        batches(&args.paths, &progress, languages.without_log()),
        |batch| batch.map(check_piece),
        |games| tell_batch(args, games, &mut run, console),
    )?;
    if run.files > 1 {
        let lang = console.lang();
        let files = files_checked(lang, run.files);
        console.print(format!("{files}: {}\n", checked(lang, run.in_all)))?;
    }
    Ok(())
}

fn tell_batch(
    args: &Args,
    games: Vec<Result<CheckedGame>>,
    run: &mut Run,
    console: &mut Console,
) -> Result<()> {
    for game in games {
        match game {
            Ok(game) => tell(args, game, run, console)?,
            Err(error) => {
                console.report(&error);
                run.in_file = Tally::default();
            }
        }
    }
    Ok(())
}

fn tell(args: &Args, mut game: CheckedGame, run: &mut Run, console: &mut Console) -> Result<()> {
    let lang = console.note(&game.outcome);
    if args.strict && game.outcome.has_warnings {
        console.worsen(Status::Invalid);
    }
    if let Some(text) = &game.case {
        run.detective.examine(text, &mut game.outcome);
    }
    if args.json {
        let json = game.json.unwrap_or_else(|| check_json(&game.file, &game.outcome, lang));
        return console.print(json);
    }
    console.diagnose(&game.file, &game.outcome);
    count(&mut run.in_file, &game.outcome);
    count(&mut run.in_all, &game.outcome);
    if game.is_last_in_file {
        run.files += 1;
        let verdict = checked(lang, std::mem::take(&mut run.in_file));
        console.print(format!("{}: {verdict}\n", printable(&game.file)))?;
    }
    Ok(())
}
