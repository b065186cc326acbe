//! `rules`: the built-in rule book.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cli::shared::console::Console;
use crate::cli::shared::documents::{PaperArg, Source, read_lesson, write_figures, write_lesson};
use crate::cli::shared::files::Outputs;
use crate::cli::shared::finishing::Finishing;
use crate::cli::shared::input;
use crate::cli::shared::look::Look;
use crate::cli::shared::options::say;
use crate::report::lesson::rule_book;
use crate::words::help::Help;
use crate::words::trouble::Trouble;

const NAME: &str = "rules";

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(short, long, value_name = "OUT", help = say(Help::Document))]
    output: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = say(Help::BookFigures))]
    figures: Option<PathBuf>,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    finishing: Finishing,
    #[command(flatten)]
    paper: PaperArg,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let lang = console.lang();
    if args.finishing.is_asked_for() && args.figures.is_none() {
        return Err(console.failure(&Trouble::FinishingNeeds("--figures")));
    }
    let theme = args.look.theme.load_or("book", lang)?;
    let source = || Source {
        file: NAME,
        games: input::games_in(Ok(rule_book(lang).as_bytes()), Path::new(NAME), lang),
        theme: &theme,
    };
    let mut outputs = Outputs::sparing([args.look.theme.path()]);
    if let Some(folder) = &args.figures {
        write_figures(
            source(),
            folder,
            args.finishing.output(args.look.export()),
            &mut outputs,
            console,
        )?;
        if args.output.is_none() {
            return Ok(());
        }
    }
    let Some(book) = read_lesson(source(), console)? else { return Ok(()) };
    match &args.output {
        Some(path) => write_lesson(&book, path, args.paper.paper, &mut outputs, console),
        None => console.print(book.text()),
    }
}
