//! `rules`: the built-in rule book.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::app::lesson::{self, Answers, rule_book};
use crate::app::{Input, figures};
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::{Delivery, Place};
use crate::cli::shared::failure::name;
use crate::cli::shared::files::Destination;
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
    let source_path = args.output.as_deref().filter(|path| is_log(path));
    let document_path = args.output.as_deref().filter(|path| !is_log(path));
    let medium = args.layout.medium(document_path, "a5", theme_path.is_some(), lang)?;
    let theme = args.look.theme.load_or("book").map_err(|error| console.job_failure(&error))?;
    let book = Input::of("rules", rule_book(lang));
    if let Some(folder) = &args.figures {
        let look = args.finishing.applied_to(args.look.with(theme.clone()));
        let mut delivery = Delivery::of_files(Some(Place::Among(folder)), &[theme_path], console);
        delivery.run(1, |job| figures::run(&book, &look, job))?;
        delivery.finish(false)?;
    }
    if source_path.is_some() {
        let mut source = Destination::text(source_path, theme_path.as_slice(), console)?;
        source.write(rule_book(lang).as_bytes(), console)?;
        return source.finish(console);
    }
    if args.figures.is_some() && document_path.is_none() {
        return Ok(());
    }
    let file = document_path.map(name).unwrap_or_default();
    let options = lesson::Options { name: &file, medium, theme: &theme, answers: Answers::Folded };
    let mut delivery = Delivery::of_files(document_path.map(Place::File), &[theme_path], console);
    delivery.run(1, |job| lesson::run(&book, &options, job))?;
    delivery.finish(false)
}

fn is_log(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tok"))
}
