//! `show`: one position, as text or as a picture.

use std::path::PathBuf;

use anyhow::Result;

use crate::app::show::{self, Form};
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::{Delivery, Place};
use crate::cli::shared::failure::name;
use crate::cli::shared::input::input;
use crate::cli::shared::look::{Finishing, LookArgs};
use crate::cli::shared::options::say;
use crate::words::cli::{CliError, Help};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::File))]
    file: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 1, help = say(Help::ShowGame))]
    game: u64,
    #[arg(long, value_name = "N", help = say(Help::Turn))]
    turn: Option<usize>,
    #[arg(short, long, value_name = "OUT", help = say(Help::Picture))]
    output: Option<PathBuf>,
    #[arg(long, conflicts_with = "output", help = say(Help::Study))]
    study: bool,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    finishing: Finishing,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let form = match &args.output {
        Some(path) => Form::Picture(name(path)),
        None if args.finishing.is_asked_for() => {
            return Err(console.failure(&CliError::FinishingNeeds("-o")));
        }
        None if args.look != LookArgs::default() => {
            return Err(console.failure(&CliError::PictureNeedsFile));
        }
        None if args.study => Form::Study,
        None => Form::Text,
    };
    let mut look = args.finishing.applied_to(args.look.load_for(&args.file, console)?);
    if let Some(path) = &args.output {
        look.export.format = args.look.format_of(path, console.lang())?;
    }
    let options = show::Options { game: args.game, turn: args.turn, form, look };
    let place = args.output.as_deref().map(Place::File);
    let mut delivery =
        Delivery::of_files(place, &[Some(&args.file), args.look.theme.path()], console);
    delivery.run(1, |job| show::run(&input(&args.file), &options, job))
}
