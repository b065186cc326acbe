//! `export`: all that logs say, as JSON or CSV.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;

use crate::cli::shared::batches::{Piece, batches_but};
use crate::cli::shared::console::Console;
use crate::cli::shared::files::Destination;
use crate::cli::shared::identity::same_file_as;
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
    #[arg(long, value_name = "json|csv", help = say(Help::ExportFormat))]
    #[arg(value_parser = one_of([("json", Format::Json), ("csv", Format::Csv)]))]
    format: Option<Format>,
    #[arg(short, long, value_name = "OUT", help = say(Help::TextOutput))]
    output: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

impl Args {
    fn format(&self) -> Format {
        let extension = self.output.as_deref().and_then(Path::extension);
        let is_csv = extension.is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
        self.format.unwrap_or(if is_csv { Format::Csv } else { Format::Json })
    }
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let progress = console.progress.clone();
    let languages = console.languages;
    let format = args.format();
    let mut destination = Destination::open(args.output.as_deref(), &args.paths, console)?;
    if format == Format::Csv {
        // Excel takes a file for UTF-8 only if it begins with this mark.
        let mark = if destination.is_file() { "\u{feff}" } else { "" };
        destination.write(format!("{mark}{}", csv_heading()).as_bytes(), console)?;
    }
    let has_reader = AtomicBool::new(true);
    let export = |Piece { file, text }: Piece| {
        let game = Game::replay(&text);
        let bytes = match format {
            // The exit code still wants every game checked.
            _ if !has_reader.load(Ordering::Relaxed) => Vec::new(),
            Format::Json => replay_json(&file, &game, languages.choose(game.outcome.lang())).into(),
            Format::Csv => csv_rows(&file, &game),
        };
        (file, game.outcome, bytes)
    };
    let is_output = same_file_as(args.output.as_deref());
    let mut has_read_all = true;
    let batches = batches_but(&args.paths, &is_output, &progress, languages.without_log());
    args.jobs.in_order(
        batches,
        |batch| batch.map(export),
        |games| {
            for game in games {
                has_read_all &= game.is_ok();
                match game {
                    Ok((file, outcome, bytes)) => {
                        destination.write(&bytes, console)?;
                        console.note(&outcome);
                        if format == Format::Csv || destination.is_file() {
                            console.diagnose(&file, &outcome);
                        }
                    }
                    Err(error) => console.report(&error),
                }
            }
            has_reader.store(console.has_reader(), Ordering::Relaxed);
            Ok(())
        },
    )?;
    if has_read_all { destination.finish(console) } else { Ok(()) }
}
