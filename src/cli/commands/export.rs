//! `export`: all that logs say, as JSON or CSV.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;

use crate::cli::shared::batches::{Piece, batches};
use crate::cli::shared::console::Console;
use crate::cli::shared::jobs::Jobs;
use crate::cli::shared::options::{one_of, say};
use crate::replay::Game;
use crate::report::{csv_heading, csv_rows, replay_json};
use crate::words::help::Help;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Json,
    Csv,
}

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(required = true, value_name = "PATH", help = say(Help::Paths))]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "json|csv", default_value = "json", help = say(Help::ExportFormat))]
    #[arg(value_parser = one_of([("json", Format::Json), ("csv", Format::Csv)]))]
    format: Format,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let progress = console.progress.clone();
    let languages = console.languages;
    if args.format == Format::Csv {
        console.print(csv_heading())?;
    }
    let has_reader = AtomicBool::new(true);
    let export = |Piece { file, text }: Piece| {
        let game = Game::replay(&text);
        let bytes = match args.format {
            // The exit code still wants every game checked.
            _ if !has_reader.load(Ordering::Relaxed) => Vec::new(),
            Format::Json => replay_json(&file, &game, languages.choose(game.outcome.lang())).into(),
            Format::Csv => csv_rows(&file, &game),
        };
        (file, game.outcome, bytes)
    };
    let batches = batches(&args.paths, &progress, languages.without_log());
    args.jobs.in_order(
        batches,
        |batch| batch.map(export),
        |games| {
            for game in games {
                match game {
                    Ok((file, outcome, bytes)) => {
                        console.print(bytes)?;
                        console.note(&outcome);
                        if args.format == Format::Csv {
                            console.diagnose(&file, &outcome);
                        }
                    }
                    Err(error) => console.report(&error),
                }
            }
            has_reader.store(console.has_reader(), Ordering::Relaxed);
            Ok(())
        },
    )
}
