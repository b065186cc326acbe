//! Writes a log's figures, or its lesson. The rule book is such a log too.

use std::path::Path;

use anyhow::{Context, Result};

use super::console::Console;
use super::failure::name;
use super::files::Outputs;
use super::finishing::Output;
use super::input::GameTexts;
use super::look::{FontWarnings, by_extension, render};
use super::options::{one_of, say};
use crate::diagram::print::Paper;
use crate::diagram::{Theme, missing_characters};
use crate::notation::Lang;
use crate::replay::Game;
use crate::report::lesson::Lesson;
use crate::report::{Illustrator, figure_files};
use crate::words::cli::{no_figures, wrote, wrote_document};
use crate::words::help::Help;
use crate::words::trouble::Trouble;

const PAPERS: [(&str, Paper); 3] =
    [("letter", Paper::Letter), ("carta", Paper::Letter), ("a4", Paper::A4)];

#[derive(clap::Args)]
pub(crate) struct PaperArg {
    #[arg(long, value_name = "SIZE", default_value = "letter", help = say(Help::Paper))]
    #[arg(value_parser = one_of(PAPERS), ignore_case = true)]
    pub paper: Paper,
}

#[derive(Clone, Copy)]
pub(crate) enum Medium {
    Html,
    #[cfg(feature = "pdf")]
    Pdf,
}

impl Medium {
    pub(crate) fn of(path: &Path, lang: Lang) -> Result<Self> {
        let known = [
            #[cfg(feature = "pdf")]
            ("pdf", Self::Pdf),
            ("html", Self::Html),
            ("htm", Self::Html),
        ];
        by_extension(path, &known, lang)
    }
}

/// A log that is to be drawn.
pub(crate) struct Source<'a> {
    pub file: &'a str,
    pub games: GameTexts<'a>,
    pub theme: &'a Theme,
}

pub(crate) fn write_figures(
    source: Source<'_>,
    folder: &Path,
    output: Output,
    outputs: &mut Outputs,
    console: &mut Console,
) -> Result<()> {
    let mut warnings = FontWarnings::default();
    let mut written = 0;
    let mut is_valid = true;
    for text in source.games {
        let game = Game::replay(&text?);
        console.diagnose(source.file, &game.outcome);
        is_valid &= game.outcome.is_valid();
        let lang = console.lang();
        let Some(mut illustrator) = Illustrator::new(&game, lang, source.theme) else { continue };
        illustrator.stage.set_page_style(output.page);
        let files = figure_files(&game, output.export.format.extension());
        console.progress.expect(files.len() as u64);
        for (file, subject) in files {
            let path = folder.join(file);
            let rendered = render(illustrator.svg(subject), output.export, &name(&path), lang)?;
            let bytes = warnings.bytes_of(rendered, console);
            outputs.write_document(&path, bytes, console)?;
            console.progress.advance(1);
            written += 1;
        }
    }
    if written > 0 {
        console.tell_line(&wrote(console.lang(), written, &name(folder)));
    } else if is_valid {
        console.warn(&no_figures(console.lang(), source.file));
    }
    Ok(())
}

/// None if any game has an error.
pub(crate) fn read_lesson(source: Source<'_>, console: &mut Console) -> Result<Option<Lesson>> {
    let mut lesson = None;
    let mut is_valid = true;
    for text in source.games {
        let text = text?;
        let game = Game::replay(&text);
        console.diagnose(source.file, &game.outcome);
        is_valid &= game.outcome.is_valid();
        if !is_valid {
            continue;
        }
        let lang = console.lang();
        let lesson = lesson.get_or_insert_with(|| Lesson::new(lang, source.theme.clone()));
        if lesson.add(&game, lang).is_err() {
            let too_large = console.failure(&Trouble::LessonTooLarge {
                pictures: Lesson::MOST_PICTURES,
                kib: Lesson::MOST_TEXT_KIB,
            });
            return Err(too_large.context(format!("{}:{}", source.file, text.first_line)));
        }
    }
    Ok(lesson.filter(|_| is_valid))
}

pub(crate) fn write_lesson(
    lesson: &Lesson,
    path: &Path,
    #[cfg_attr(not(feature = "pdf"), allow(unused_variables))] paper: Paper,
    outputs: &mut Outputs,
    console: &mut Console,
) -> Result<()> {
    let lang = console.lang();
    let medium = Medium::of(path, lang)?;
    outputs.check_document(path, lang)?;
    let html = lesson.html();
    let bytes = match medium {
        Medium::Html => html.into_bytes(),
        #[cfg(feature = "pdf")]
        Medium::Pdf => {
            FontWarnings::default().warn(missing_characters(&html), console);
            let pdf = lesson.pdf(paper, &|pages| console.progress.step_of(pages));
            pdf.ok().with_context(|| Trouble::CannotRender(&name(path)).message(lang))?
        }
    };
    outputs.write_document(path, bytes, console)?;
    console.tell_line(&wrote_document(lang, &name(path)));
    Ok(())
}
