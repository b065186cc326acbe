//! `stats`: figures over many games.

use std::path::PathBuf;

use anyhow::Result;

use crate::app::stats;
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::Delivery;
use crate::cli::shared::options::{Jobs, say};
use crate::cli::shared::search::inputs;
use crate::words::cli::Help;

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
    let logs = inputs(&args.paths, &|_| false, console);
    Delivery::printing(console).run(args.jobs.count(), |job| stats::run(logs, args.json, job))
}
