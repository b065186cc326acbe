//! The main job: validate, summarise, and write the replay folder.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::app::replay;
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::{Delivery, Place};
use crate::cli::shared::input::{input, is_stdin};
use crate::cli::shared::look::LookArgs;
use crate::cli::shared::options::{Jobs, parse_range, say};
use crate::cli::shared::watch::Watch;
use crate::words::cli::Help;

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Args {
    #[arg(required = true, value_name = "FILE", help = say(Help::File))]
    file: Option<PathBuf>,
    #[arg(short, long, value_name = "DIR", help = say(Help::ReplayFolder))]
    output: Option<PathBuf>,
    #[arg(long, value_name = "N", help = say(Help::Game))]
    game: Option<u64>,
    #[arg(long, value_name = "A-B", value_parser = parse_range, help = say(Help::Turns))]
    turns: Option<RangeInclusive<usize>>,
    #[command(flatten)]
    look: LookArgs,
    #[arg(long, help = say(Help::Json))]
    json: bool,
    #[arg(short, long, help = say(Help::Quiet))]
    quiet: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    watch: Watch,
}

impl Args {
    pub(super) fn file(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("-"))
    }

    fn folder(&self) -> PathBuf {
        if let Some(named) = &self.output {
            return named.clone();
        }
        let mut name = if is_stdin(self.file()) {
            OsString::from("stdin")
        } else {
            self.file().file_stem().unwrap_or_default().to_owned()
        };
        name.push(".replay");
        name.into()
    }
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let (file, theme) = (args.file(), args.look.theme.path());
    let root = args.folder();
    args.watch.run(file, theme, console, |console| {
        let options = replay::Options {
            game: args.game,
            turns: args.turns.clone(),
            look: args.look.load_for(file, console)?,
            as_json: args.json,
            is_quiet: args.quiet,
        };
        let mut delivery =
            Delivery::of_files(Some(Place::Listed(&root)), &[Some(file), theme], console);
        delivery.run(args.jobs.count(), |job| replay::run(&input(file), &options, job))?;
        delivery.finish(args.quiet || args.json)
    })
}
