//! `check`: validates, and writes nothing.

use std::path::PathBuf;

use anyhow::Result;

use crate::app::check;
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::Delivery;
use crate::cli::shared::options::{Jobs, say};
use crate::cli::shared::search::inputs;
use crate::words::cli::Help;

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

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let logs = inputs(&args.paths, &|_| false, console);
    let options = check::Options { is_strict: args.strict, as_json: args.json };
    Delivery::printing(console).run(args.jobs.count(), |job| check::run(logs, &options, job))
}
