//! `puzzles`: a lesson of exercises from real games.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::RangedU64ValueParser;

use crate::app::puzzles::{self, MOST_PUZZLES};
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::Delivery;
use crate::cli::shared::files::Destination;
use crate::cli::shared::identity::same_file_as;
use crate::cli::shared::options::say;
use crate::cli::shared::search::inputs;
use crate::words::cli::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(required = true, value_name = "PATH", help = say(Help::Paths))]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "P", help = say(Help::PuzzlesPlayer))]
    player: Option<String>,
    #[arg(long, value_name = "N", help = say(Help::PuzzlesCount))]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_PUZZLES as u64))]
    count: Option<usize>,
    #[arg(short, long, value_name = "OUT", help = say(Help::TextOutput))]
    output: Option<PathBuf>,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let options = puzzles::Options { player: args.player.clone(), count: args.count.unwrap_or(10) };
    let destination = Destination::text(args.output.as_deref(), &args.paths, console)?;
    let mut delivery = Delivery::of_text(destination, console);
    let is_output = same_file_as(args.output.as_deref());
    let logs = inputs(&args.paths, &is_output, delivery.console);
    delivery.run(1, |job| puzzles::run(logs, &options, job))?;
    delivery.finish(false)
}
