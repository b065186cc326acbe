//! `lesson`: titles, prose and figures as one document.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::args::{one_of, say};
use super::console::Console;
use super::look::{FontWarnings, ThemeArg};
use super::watch::Watch;
use super::{input, output};
use crate::diagram::{CannotRender, Paper, Theme, missing_characters};
use crate::replay::Game;
use crate::report::Lesson;
use crate::source::GameText;
use crate::words::cli::{Trouble, wrote_document};
use crate::words::help::Help;

const EXTENSIONS: [&str; 3] = ["pdf", "html", "htm"];

#[derive(clap::Args)]
pub(super) struct PaperArg {
    #[arg(long, value_name = "SIZE", default_value = "letter", ignore_case = true, help = say(Help::Paper))]
    #[arg(value_parser = one_of([("letter", Paper::Letter), ("carta", Paper::Letter), ("a4", Paper::A4)]))]
    paper: Paper,
}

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
    output::extension(&args.output, &EXTENSIONS)?;
    args.watch.run(&args.file, args.theme.path(), console, |console| {
        match read(
            &input::name(&args.file),
            input::games(&args.file),
            &args.theme.load()?,
            console,
        )? {
            Some(lesson) => write(&lesson, &args.output, &args.paper, console),
            None => Ok(()),
        }
    })
}

/// None if any game has an error.
pub(super) fn read(
    name: &str,
    games: impl Iterator<Item = Result<GameText, Trouble>>,
    theme: &Theme,
    console: &mut Console,
) -> Result<Option<Lesson>> {
    let (mut lesson, mut is_valid) = (None, true);
    for text in games {
        let game = Game::replay(&text?);
        console.diagnose(name, &game.outcome);
        is_valid &= game.outcome.is_valid();
        let lang = console.lang(None);
        if is_valid {
            lesson.get_or_insert_with(|| Lesson::new(lang, theme.clone())).add(&game, lang);
        }
    }
    Ok(lesson.filter(|_| is_valid))
}

pub(super) fn write(
    lesson: &Lesson,
    path: &Path,
    paper: &PaperArg,
    console: &mut Console,
) -> Result<()> {
    let is_pdf = EXTENSIONS[output::extension(path, &EXTENSIONS)?] == "pdf";
    output::check_replaceable(path)?;
    let html = lesson.html();
    let bytes = if is_pdf {
        FontWarnings::default().warn(missing_characters(&html), console);
        let page_done = |pages| console.progress.step_of(pages);
        lesson
            .pdf(paper.paper, &page_done)
            .map_err(|CannotRender| Trouble::CannotRender(input::name(path)))?
    } else {
        html.into_bytes()
    };
    output::write_document(path, &bytes)?;
    console.tell_line(&wrote_document(console.lang(None), &input::name(path)));
    Ok(())
}
