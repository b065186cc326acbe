//! `check`: validates, and writes nothing.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use crate::cli::shared::batches::{Piece, batches};
use crate::cli::shared::console::{Console, Status};
use crate::cli::shared::jobs::Jobs;
use crate::cli::shared::options::say;
use crate::replay::{Outcome, check};
use crate::report::check_json;
use crate::source::printable;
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
    json: Option<String>,
}

#[derive(Default)]
struct Totals {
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
        let json = args.json.then(|| check_json(&file, &outcome, languages.choose(outcome.lang())));
        CheckedGame { file, is_last_in_file: text.is_last, outcome, json }
    };
    let mut totals = Totals::default();
    args.jobs.in_order(
        batches(&args.paths, &progress, languages.without_log()),
        |batch| batch.map(check_piece),
        |games| tell_batch(args, games, &mut totals, console),
    )?;
    if totals.files > 1 {
        let lang = console.lang();
        let files = files_checked(lang, totals.files);
        console.print(format!("{files}: {}\n", checked(lang, totals.in_all)))?;
    }
    Ok(())
}

fn tell_batch(
    args: &Args,
    games: Vec<Result<CheckedGame>>,
    totals: &mut Totals,
    console: &mut Console,
) -> Result<()> {
    for game in games {
        match game {
            Ok(game) => tell(args, game, totals, console)?,
            Err(error) => {
                console.report(&error);
                totals.in_file = Tally::default();
            }
        }
    }
    Ok(())
}

fn tell(args: &Args, game: CheckedGame, totals: &mut Totals, console: &mut Console) -> Result<()> {
    let lang = console.note(&game.outcome);
    if args.strict && game.outcome.has_warnings {
        console.worsen(Status::Invalid);
    }
    if let Some(json) = game.json {
        return console.print(json);
    }
    console.diagnose(&game.file, &game.outcome);
    count(&mut totals.in_file, &game.outcome);
    count(&mut totals.in_all, &game.outcome);
    if game.is_last_in_file {
        totals.files += 1;
        let verdict = checked(lang, std::mem::take(&mut totals.in_file));
        console.print(format!("{}: {verdict}\n", printable(&game.file)))?;
    }
    Ok(())
}
