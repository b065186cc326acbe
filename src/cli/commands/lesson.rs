//! `lesson`: titles, prose and figures as one document.

use std::path::PathBuf;

use anyhow::Result;

use crate::cli::shared::console::Console;
use crate::cli::shared::documents::{Medium, PaperArg, Source, read_lesson, write_lesson};
use crate::cli::shared::failure::name;
use crate::cli::shared::files::Outputs;
use crate::cli::shared::input;
use crate::cli::shared::look::ThemeArg;
use crate::cli::shared::options::say;
use crate::cli::shared::watch::Watch;
use crate::words::help::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::File))]
    file: PathBuf,
    #[arg(short, long, value_name = "OUT", help = say(Help::Document))]
    output: PathBuf,
    #[command(flatten)]
    theme: ThemeArg,
    #[command(flatten)]
    paper: PaperArg,
    #[command(flatten)]
    watch: Watch,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let lang = console.languages.without_log();
    // A wrong name is told at once, and not after each save.
    Medium::of(&args.output, lang)?;
    args.watch.run(&args.file, args.theme.path(), console, |console| {
        let theme = args.theme.load(lang)?;
        let games = input::games(&args.file, lang);
        let source = Source { file: &name(&args.file), games, theme: &theme };
        let Some(lesson) = read_lesson(source, console)? else { return Ok(()) };
        let mut outputs = Outputs::sparing([Some(&args.file), args.theme.path()]);
        write_lesson(&lesson, &args.output, args.paper.paper, &mut outputs, console)
    })
}
