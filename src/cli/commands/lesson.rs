//! `lesson`: titles, prose and figures as one document.

use std::path::PathBuf;

use anyhow::Result;

use crate::app::lesson::{self, Answers};
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::{Delivery, Place};
use crate::cli::shared::failure::name;
use crate::cli::shared::input::input;
use crate::cli::shared::layout::LayoutArgs;
use crate::cli::shared::look::ThemeArg;
use crate::cli::shared::options::{one_of, say};
use crate::cli::shared::watch::Watch;
use crate::words::cli::Help;

const ANSWERS: [(&str, Answers); 3] =
    [("end", Answers::AtTheEnd), ("none", Answers::LeftOut), ("only", Answers::Alone)];

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::File))]
    file: PathBuf,
    #[arg(short, long, value_name = "OUT", help = say(Help::Document))]
    output: PathBuf,
    #[command(flatten)]
    theme: ThemeArg,
    #[command(flatten)]
    layout: LayoutArgs,
    #[arg(long, value_name = "end|none|only", ignore_case = true, help = say(Help::Answers))]
    #[arg(value_parser = one_of(ANSWERS))]
    answers: Option<Answers>,
    #[command(flatten)]
    watch: Watch,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let theme_path = args.theme.path();
    // A wrong name or size is told at once, and not after each save.
    let medium =
        args.layout.medium(Some(&args.output), "letter", theme_path.is_some(), console.lang())?;
    args.watch.run(&args.file, theme_path, console, |console| {
        let options = lesson::Options {
            name: &name(&args.output),
            medium,
            theme: &args.theme.load_for(&args.file, console)?,
            answers: args.answers.unwrap_or(Answers::Folded),
        };
        let place = Some(Place::File(&args.output));
        let mut delivery = Delivery::of_files(place, &[Some(&args.file), theme_path], console);
        delivery.run(1, |job| lesson::run(&input(&args.file), &options, job))?;
        delivery.finish(false)
    })
}
