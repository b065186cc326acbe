//! `stats`: figures over many games.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use crate::analysis::Stats;
use crate::cli::shared::batches::{Batch, batches};
use crate::cli::shared::console::Console;
use crate::cli::shared::jobs::Jobs;
use crate::cli::shared::options::say;
use crate::replay::Outcome;
use crate::report::{stats_json, stats_text};
use crate::words::help::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(required = true, value_name = "PATH", help = say(Help::Paths))]
    paths: Vec<PathBuf>,
    #[arg(long, help = say(Help::StatsJson))]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let progress = console.progress.clone();
    let batches = batches(&args.paths, &progress, console.languages.without_log());
    let count = |batch: Batch| {
        let mut stats = Stats::default();
        let outcomes = batch.map(|piece| (piece.file, stats.add_game(&piece.text)));
        (stats, outcomes)
    };
    let mut in_all = Stats::default();
    args.jobs.in_order(batches, count, |(stats, outcomes)| {
        in_all.merge(stats);
        tell_errors(outcomes, console);
        Ok(())
    })?;
    let report = if args.json { stats_json(&in_all) } else { stats_text(&in_all, console.lang()) };
    console.print(report)
}

/// Tells of invalid games and unreadable files. The warnings of a valid game are not shown.
fn tell_errors(outcomes: Vec<Result<(Arc<str>, Outcome)>>, console: &mut Console) {
    for outcome in outcomes {
        match outcome {
            Ok((file, outcome)) if !outcome.is_valid() => console.diagnose(&file, &outcome),
            Ok((_, outcome)) => {
                console.note(&outcome);
            }
            Err(error) => console.report(&error),
        }
    }
}
