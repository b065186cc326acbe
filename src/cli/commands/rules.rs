//! `rules`: the built-in rule book.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cli::shared::console::Console;
use crate::cli::shared::documents::{
    Medium, Order, Source, read_lesson, write_figures, write_lesson,
};
use crate::cli::shared::failure::name;
use crate::cli::shared::files::Outputs;
use crate::cli::shared::finishing::Finishing;
use crate::cli::shared::input;
use crate::cli::shared::layout::LayoutArgs;
use crate::cli::shared::look::Look;
use crate::cli::shared::options::say;
use crate::diagram::print::Sheets;
use crate::report::lesson::{Answers, rule_book};
use crate::words::cli::wrote_document;
use crate::words::help::Help;
use crate::words::trouble::Trouble;

const NAME: &str = "rules";

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(short, long, value_name = "OUT", help = say(Help::BookDocument))]
    output: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = say(Help::BookFigures))]
    figures: Option<PathBuf>,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    finishing: Finishing,
    #[command(flatten)]
    layout: LayoutArgs,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let lang = console.lang();
    if args.finishing.is_asked_for() && args.figures.is_none() {
        return Err(console.failure(&Trouble::FinishingNeeds("--figures")));
    }
    let layout = args.layout.layout("a5", lang)?;
    if layout.sheets == Sheets::Booklet && args.output.as_deref().is_none_or(is_log) {
        return Err(console.failure(&Trouble::BookletNeedsPdf));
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
    match args.output.as_deref() {
        None => match read_lesson(source(), None, console)? {
            Some(book) => console.print(book.text()),
            None => Ok(()),
        },
        Some(path) if is_log(path) => write_source(path, &mut outputs, console),
        Some(path) => {
            let medium = Medium::of(path, layout, lang)?;
            let has_own_theme = args.look.theme.path().is_some();
            let order = Order { path, medium, layout, answers: Answers::Folded, has_own_theme };
            write_lesson(source(), order, &mut outputs, console)
        }
    }
}

fn is_log(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tok"))
}

fn write_source(path: &Path, outputs: &mut Outputs, console: &mut Console) -> Result<()> {
    let lang = console.lang();
    outputs.write_log(path, rule_book(lang).into(), console)?;
    console.tell_line(&wrote_document(lang, &name(path)));
    Ok(())
}
