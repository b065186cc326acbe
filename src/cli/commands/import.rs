//! `import`: makes a log of rough notes, or of JSON.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::app::import;
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::Delivery;
use crate::cli::shared::failure::name;
use crate::cli::shared::files::Destination;
use crate::cli::shared::input::input;
use crate::cli::shared::options::say;
use crate::words::cli::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::Notes))]
    file: PathBuf,
    #[arg(long, value_name = "LIST", help = say(Help::ImportPlayers))]
    players: Option<String>,
    #[arg(long, value_name = "SENDER=PLAYER", help = say(Help::Same))]
    same: Vec<String>,
    #[arg(long, help = say(Help::KeepChatter))]
    keep_chatter: bool,
    #[arg(short, long, value_name = "OUT", help = say(Help::ImportOutput))]
    output: Option<PathBuf>,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let options = import::Options {
        log_name: name(args.output.as_deref().unwrap_or(Path::new("-"))),
        players: args.players.clone(),
        same: args.same.clone(),
        keeps_chatter: args.keep_chatter,
    };
    let destination = Destination::text(args.output.as_deref(), &[&args.file], console)?;
    let mut delivery = Delivery::of_text(destination, console);
    delivery.run(1, |job| import::run(&input(&args.file), &options, job))?;
    delivery.finish(false)
}
