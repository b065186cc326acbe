//! `stats`: figures over many games.

use std::path::PathBuf;

use anyhow::Result;

use super::args::say;
use super::batches::{Batch, batches};
use super::console::Console;
use super::pipeline::Jobs;
use crate::analysis::Stats;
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
    let (progress, mut in_all) = (console.progress.clone(), Stats::default());
    let count = |batch: Batch| {
        let mut stats = Stats::default();
        let outcomes: Vec<_> = batch
            .pieces()
            .map(|piece| piece.map(|(name, text)| (name, stats.add_game(&text))))
            .collect();
        (stats, outcomes)
    };
    args.jobs.in_order(batches(&args.paths, &progress), count, |(stats, outcomes)| {
        in_all.merge(stats);
        for outcome in outcomes {
            match outcome {
                Ok((_, outcome)) if outcome.is_valid() => _ = console.note(&outcome),
                Ok((name, outcome)) => console.diagnose(&name, &outcome),
                Err(trouble) => console.trouble(&trouble.into()),
            }
        }
        Ok(())
    })?;
    console.print(if args.json {
        stats_json(&in_all)
    } else {
        stats_text(&in_all, console.lang(None))
    })
}
