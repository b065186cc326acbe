//! `analyze`: win chances, mistakes and luck.

use std::path::PathBuf;

use anyhow::Result;

use crate::app::analyze;
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::{Delivery, Place};
use crate::cli::shared::input::input;
use crate::cli::shared::look::LookArgs;
use crate::cli::shared::options::{Jobs, say};
use crate::words::cli::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::File))]
    file: PathBuf,
    #[arg(long, value_name = "N", help = say(Help::Game))]
    game: Option<u64>,
    #[arg(short, long, value_name = "DIR", help = say(Help::AnalysisFolder))]
    output: Option<PathBuf>,
    #[arg(long, value_name = "N", help = say(Help::Rollouts))]
    rollouts: Option<u32>,
    #[arg(long, value_name = "S", help = say(Help::Seed))]
    seed: Option<u64>,
    #[arg(long, help = say(Help::Json))]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    look: LookArgs,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let look = args.output.as_ref().map(|_| args.look.load_for(&args.file, console));
    let options = analyze::Options {
        game: args.game,
        rollouts: args.rollouts,
        seed: args.seed,
        as_json: args.json,
        folder: look.transpose()?,
    };
    let place = args.output.as_deref().map(Place::Listed);
    let mut delivery =
        Delivery::of_files(place, &[Some(&args.file), args.look.theme.path()], console);
    delivery.run(args.jobs.count(), |job| analyze::run(&input(&args.file), &options, job))?;
    delivery.finish(args.json)
}
