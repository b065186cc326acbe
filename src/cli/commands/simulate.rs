//! `simulate`: bots play, and their games come out as a log.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use crate::app::simulate;
use crate::cli::shared::bots::{Outside, Processes};
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::Delivery;
use crate::cli::shared::files::Destination;
use crate::cli::shared::house::HouseArgs;
use crate::cli::shared::options::{Jobs, say};
use crate::words::cli::{CliError, Help};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long, value_name = "N", help = say(Help::Players))]
    players: Option<usize>,
    #[arg(long, value_name = "N", default_value_t = 1, help = say(Help::Games))]
    games: u64,
    #[arg(long, value_name = "S", default_value_t = 1, help = say(Help::Seed))]
    seed: u64,
    #[arg(long, value_name = "B,…", value_delimiter = ',', help = say(Help::Bots))]
    bots: Vec<String>,
    #[arg(long, value_name = "NAME=COMMAND", help = say(Help::OutsideBot))]
    bot: Vec<String>,
    #[arg(long, help = say(Help::Rotate))]
    rotate: bool,
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds, help = say(Help::MoveTime))]
    move_time: Duration,
    #[command(flatten)]
    house: HouseArgs,
    #[arg(short, long, value_name = "OUT", help = say(Help::TextOutput))]
    output: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("> 0")
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let parse = |text: &String| {
        Outside::parse(text).ok_or_else(|| console.failure(&CliError::BadBot(text)))
    };
    let outside = args.bot.iter().map(parse).collect::<Result<Vec<_>>>()?;
    let options = simulate::Options {
        players: args.players,
        games: args.games,
        seed: args.seed,
        bots: args.bots.clone(),
        outside: outside.iter().map(|bot| bot.name.clone()).collect(),
        rotates: args.rotate,
        house: args.house.chosen(),
    };
    let start = || Processes::new(&outside, args.move_time);
    let destination = Destination::text(args.output.as_deref(), &[] as &[&Path], console)?;
    let mut delivery = Delivery::of_text(destination, console);
    delivery.run(args.jobs.count(), |job| simulate::run(&options, start, job))?;
    delivery.finish(false)
}
