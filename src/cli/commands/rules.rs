//! `rules`: the built-in rule book or course, or a maker's own text with the book's figures.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::app::lesson::{self, Answers};
use crate::app::rules::{self, Book, OwnText};
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::{Delivery, Place};
use crate::cli::shared::failure::name;
use crate::cli::shared::files::Destination;
use crate::cli::shared::house::HouseArgs;
use crate::cli::shared::input::input;
use crate::cli::shared::layout::LayoutArgs;
use crate::cli::shared::look::{Finishing, LookArgs};
use crate::cli::shared::options::say;
use crate::words::cli::{CliError, Help};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(short, long, value_name = "OUT", help = say(Help::BookDocument))]
    output: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = say(Help::BookFigures))]
    figures: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say(Help::OwnText))]
    text: Option<PathBuf>,
    #[arg(long, conflicts_with = "text", help = say(Help::Course))]
    course: bool,
    #[command(flatten)]
    house: HouseArgs,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    finishing: Finishing,
    #[command(flatten)]
    layout: LayoutArgs,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let lang = console.lang();
    if args.finishing.is_asked_for() && args.figures.is_none() {
        return Err(console.failure(&CliError::FinishingNeeds("--figures")));
    }
    let theme_path = args.look.theme.path();
    // A maker's text has no source but itself.
    let is_source = |path: &&Path| is_log(path) && args.text.is_none();
    let source_path = args.output.as_deref().filter(is_source);
    let document_path = args.output.as_deref().filter(|path| !is_source(path));
    let medium = args.layout.medium(document_path, "a5", theme_path.is_some(), lang)?;
    let theme = args.look.theme.load_or("book").map_err(|error| console.job_failure(&error))?;
    let book = match &args.text {
        Some(path) => Book::Own(
            OwnText::read(input(path)).map_err(|error| console.job_failure(&error))?.into(),
        ),
        None if args.course => Book::Course,
        None => Book::Rules,
    };
    let options = rules::Options { book, house: args.house.chosen() };
    let inputs = [theme_path, args.text.as_deref()];
    if source_path.is_some() {
        let text = options.source(&theme, lang).map_err(|error| console.job_failure(&error))?;
        let mut source = Destination::text(source_path, theme_path.as_slice(), console)?;
        source.write(text.as_bytes(), console)?;
        source.finish(console)?;
    } else if document_path.is_some() || args.figures.is_none() {
        let file = document_path.map(name).unwrap_or_default();
        let layout =
            lesson::Options { name: &file, medium, theme: &theme, answers: Answers::Folded };
        let mut delivery = Delivery::of_files(document_path.map(Place::File), &inputs, console);
        delivery.run(1, |job| rules::document(&options, &layout, job))?;
        delivery.finish(false)?;
    }
    let Some(folder) = &args.figures else { return Ok(()) };
    let look = args.finishing.applied_to(args.look.with(theme));
    let mut delivery = Delivery::of_files(Some(Place::Among(folder)), &inputs, console);
    delivery.run(1, |job| rules::figures(&options, &look, job))?;
    delivery.finish(false)
}

fn is_log(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tok"))
}
