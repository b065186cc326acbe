//! `lesson`: titles, prose and figures as one document.

use std::path::PathBuf;

use anyhow::Result;

use crate::cli::shared::console::Console;
use crate::cli::shared::documents::{Medium, Order, Source, write_lesson};
use crate::cli::shared::failure::name;
use crate::cli::shared::files::Outputs;
use crate::cli::shared::input;
use crate::cli::shared::layout::LayoutArgs;
use crate::cli::shared::look::ThemeArg;
use crate::cli::shared::options::{one_of, say};
use crate::cli::shared::watch::Watch;
use crate::report::lesson::Answers;
use crate::words::help::Help;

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
    let lang = console.languages.without_log();
    // A wrong name or size is told at once, and not after each save.
    let layout = args.layout.layout("letter", lang)?;
    let order = Order {
        path: &args.output,
        medium: Medium::of(&args.output, layout, lang)?,
        layout,
        answers: args.answers.unwrap_or(Answers::Folded),
        has_own_theme: args.theme.path().is_some(),
    };
    args.watch.run(&args.file, args.theme.path(), console, |console| {
        let theme =
            input::before_reading(&args.file, console.languages, |lang| args.theme.load(lang))?;
        let games = input::games(&args.file, lang);
        let source = Source { file: &name(&args.file), games, theme: &theme };

        let mut outputs = Outputs::sparing([Some(&args.file), args.theme.path()]);
        write_lesson(source, order, &mut outputs, console)
    })
}
