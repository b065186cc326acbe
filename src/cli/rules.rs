//! `rules`: the built-in rule book.

use std::path::PathBuf;

use anyhow::Result;

use super::args::say;
use super::console::Console;
use super::lesson::PaperArg;
use super::look::Look;
use super::{figures, input, lesson};
use crate::report::rule_book;
use crate::words::help::Help;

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
    paper: PaperArg,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let (book, theme) = (rule_book(console.lang(None)), args.look.theme.load_or("book")?);
    let games = || input::games_in(NAME.to_owned(), Ok(book.as_bytes()));
    if let Some(folder) = &args.figures {
        figures::write(NAME, games(), folder, (args.look.format(), &theme), console)?;
        if args.output.is_none() {
            return Ok(());
        }
    }
    match (lesson::read(NAME, games(), &theme, console)?, &args.output) {
        (Some(book), Some(path)) => lesson::write(&book, path, &args.paper, console),
        (Some(book), None) => console.print(book.text()),
        (None, _) => Ok(()),
    }
}
