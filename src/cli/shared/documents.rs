//! Writes a log's figures, or its lesson. The rule book is such a log too.

use std::path::Path;

use anyhow::{Context, Result};

use super::console::Console;
use super::failure::{failure, name};
use super::files::Outputs;
use super::finishing::Output;
use super::input::GameTexts;
use super::layout::Layout;
use super::look::{FontWarnings, by_extension, render};
use crate::diagram::print::Sheets;
use crate::diagram::{Theme, missing_characters};
use crate::notation::Lang;
use crate::replay::Game;
use crate::report::lesson::{Answers, BadReference, Lesson};
use crate::report::{Illustrator, figure_files};
use crate::words::cli::{no_figures, wrote, wrote_document};
use crate::words::trouble::Trouble;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medium {
    Html,
    #[cfg(feature = "pdf")]
    Pdf,
}

impl Medium {
    pub(crate) fn of(path: &Path, layout: Layout, lang: Lang) -> Result<Self> {
        let known = [
            #[cfg(feature = "pdf")]
            ("pdf", Self::Pdf),
            ("html", Self::Html),
            ("htm", Self::Html),
        ];
        let medium = by_extension(path, &known, lang)?;
        if medium == Self::Html && layout.sheets == Sheets::Booklet {
            return Err(failure(&Trouble::BookletNeedsPdf, lang));
        }
        Ok(medium)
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

/// None if any game has an error. With a `dark` theme, each picture gets a copy in that too.
pub(crate) fn read_lesson(
    source: Source<'_>,
    dark: Option<Theme>,
    console: &mut Console,
) -> Result<Option<Lesson>> {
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
        let lesson =
            lesson.get_or_insert_with(|| Lesson::new(lang, source.theme.clone(), dark.clone()));
        if lesson.add(&game, &text, lang).is_err() {
            let too_large = console.failure(&Trouble::LessonTooLarge {
                pictures: Lesson::MOST_PICTURES,
                kib: Lesson::MOST_TEXT_KIB,
            });
            return Err(too_large.context(format!("{}:{}", source.file, text.first_line)));
        }
    }
    let Some(mut lesson) = lesson.filter(|_| is_valid) else { return Ok(None) };
    if let Err(BadReference { line, written, nearest }) = lesson.finish() {
        let bad = console
            .failure(&Trouble::NoSuchFigure { written: &written, nearest: nearest.as_deref() });
        return Err(bad.context(format!("{}:{line}", source.file)));
    }
    Ok(Some(lesson))
}

/// A document that the user has asked for.
#[derive(Clone, Copy)]
pub(crate) struct Order<'a> {
    pub path: &'a Path,
    pub medium: Medium,
    #[cfg_attr(not(feature = "pdf"), allow(dead_code))]
    pub layout: Layout,
    pub answers: Answers,
    /// An author who names a theme gets pictures in that alone.
    pub has_own_theme: bool,
}

pub(crate) fn write_lesson(
    source: Source<'_>,
    order: Order<'_>,
    outputs: &mut Outputs,
    console: &mut Console,
) -> Result<()> {
    let Order { path, medium, answers, .. } = order;
    let dark = (medium == Medium::Html && !order.has_own_theme).then(Theme::dark);
    let Some(lesson) = read_lesson(source, dark, console)? else { return Ok(()) };
    let lang = console.lang();
    if answers == Answers::Alone && !lesson.has_answers() {
        return Err(console.failure(&Trouble::NoAnswers));
    }
    outputs.check_document(path, lang)?;
    let html = lesson.html(answers);
    let bytes = match medium {
        Medium::Html => html.into_bytes(),
        #[cfg(feature = "pdf")]
        Medium::Pdf => {
            FontWarnings::default().warn(missing_characters(&html), console);
            let Layout { paper, sheets } = order.layout;
            let pdf = lesson.pdf(answers, paper, sheets, &|pages| console.progress.step_of(pages));
            pdf.ok().with_context(|| Trouble::CannotRender(&name(path)).message(lang))?
        }
    };
    outputs.write_document(path, bytes, console)?;
    console.tell_line(&wrote_document(lang, &name(path)));
    Ok(())
}
