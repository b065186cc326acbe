//! `figures`: only the named figures.

use std::path::PathBuf;

use anyhow::Result;

use crate::cli::shared::console::Console;
use crate::cli::shared::documents::{Source, write_figures};
use crate::cli::shared::failure::name;
use crate::cli::shared::files::Outputs;
use crate::cli::shared::finishing::Finishing;
use crate::cli::shared::input;
use crate::cli::shared::look::Look;
use crate::cli::shared::options::say;
use crate::cli::shared::watch::Watch;
use crate::words::help::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::File))]
    file: PathBuf,
    #[arg(short, long, value_name = "DIR", help = say(Help::FigureFolder))]
    output: PathBuf,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    finishing: Finishing,
    #[command(flatten)]
    watch: Watch,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let theme_path = args.look.theme.path();
    args.watch.run(&args.file, theme_path, console, |console| {
        let lang = console.languages.without_log();
        let theme = input::before_reading(&args.file, console.languages, |lang| {
            args.look.theme.load(lang)
        })?;
        let games = input::games(&args.file, lang);
        let source = Source { file: &name(&args.file), games, theme: &theme };
        let mut outputs = Outputs::sparing([Some(&args.file), theme_path]);
        write_figures(
            source,
            &args.output,
            args.finishing.output(args.look.export()),
            &mut outputs,
            console,
        )
    })
}
