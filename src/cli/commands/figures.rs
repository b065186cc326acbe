//! `figures`: only the named figures.

use std::path::PathBuf;

use anyhow::Result;

use crate::app::figures;
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::{Delivery, Place};
use crate::cli::shared::input::input;
use crate::cli::shared::look::{Finishing, LookArgs};
use crate::cli::shared::options::say;
use crate::cli::shared::watch::Watch;
use crate::words::cli::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::File))]
    file: PathBuf,
    #[arg(short, long, value_name = "DIR", help = say(Help::FigureFolder))]
    output: PathBuf,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    finishing: Finishing,
    #[command(flatten)]
    watch: Watch,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let theme = args.look.theme.path();
    args.watch.run(&args.file, theme, console, |console| {
        let look = args.finishing.applied_to(args.look.load_for(&args.file, console)?);
        let place = Some(Place::Among(&args.output));
        let mut delivery = Delivery::of_files(place, &[Some(&args.file), theme], console);
        delivery.run(1, |job| figures::run(&input(&args.file), &look, job))?;
        delivery.finish(false)
    })
}
