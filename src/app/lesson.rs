//! A log's titles, prose and figures as one document. The rule book is such a log too.

use super::input::Input;
use super::job::Job;
use super::look::{check_board, image};
use super::output::File;
use crate::diagram::Theme;
pub use crate::diagram::print::{Bleed, Paper, Printing, Sheets};
pub use crate::lesson::Answers;
use crate::lesson::{BadReference, Lesson};
use crate::replay::Game;
use crate::words::document::DocumentError;
use crate::words::error::{Error, Result};

pub(super) const MOST_IMAGE_MIB: u64 = 8;
/// A page has a copy of an image for each time that it is placed.
const MOST_IMAGES_MIB: usize = 64;

#[derive(Clone, Copy)]
pub enum Medium {
    /// It is printed, and shows its figures only by their captions.
    Text,
    /// Each picture may have a copy for a dark screen.
    Html { has_dark_copies: bool },
    /// Only its exercises, as the JSON that the page plays one at a time.
    Exercises,
    #[cfg(feature = "pdf")]
    Pdf(Printing),
    /// The same pages, as an SVG file each.
    #[cfg(feature = "pdf")]
    Previews(Printing),
}

pub struct Options<'a> {
    /// Of the file to make.
    pub name: &'a str,
    pub medium: Medium,
    pub theme: &'a Theme,
    pub answers: Answers,
}

impl Options<'_> {
    /// To judge a move a page needs the solutions, so one without answers is not played.
    fn is_played(&self) -> bool {
        matches!(self.medium, Medium::Html { .. } | Medium::Exercises)
            && matches!(self.answers, Answers::Folded | Answers::AtTheEnd)
    }
}

/// It makes nothing if any game has an error.
pub fn run(log: &Input, options: &Options<'_>, job: &mut Job<'_>) -> Result<()> {
    let Some(mut lesson) = read(log, options, job)? else { return Ok(()) };
    let files = std::mem::take(&mut lesson.image_files);
    let bytes_of = |file: &str| (log.neighbour)(file)?.at_most(MOST_IMAGE_MIB, file);
    add_images(&mut lesson, &files, &log.name, &bytes_of)?;
    write(&lesson, options, job)
}

/// Each file comes with its line in `document`.
pub(super) fn add_images(
    lesson: &mut Lesson,
    files: &[(u64, String)],
    document: &str,
    bytes_of: &dyn Fn(&str) -> Result<Vec<u8>>,
) -> Result<()> {
    let mut total = 0;
    for (line, file) in files {
        let located = |error: Error| error.at(format!("{document}:{line}"));
        if lesson.image_bytes(file).is_none() {
            let read = bytes_of(file).and_then(|bytes| image(file, bytes));
            lesson.add_image(file.clone(), read.map_err(located)?);
        }
        total += lesson.image_bytes(file).unwrap_or(0);
        if total > MOST_IMAGES_MIB << 20 {
            return Err(located(DocumentError::TooManyImages { mib: MOST_IMAGES_MIB }.into()));
        }
    }
    Ok(())
}

pub(super) fn write(lesson: &Lesson, options: &Options<'_>, job: &mut Job<'_>) -> Result<()> {
    let Options { name, medium, answers, .. } = *options;
    if answers == Answers::Alone && !lesson.has_answers() {
        return Err(Error::NoAnswers);
    }
    let files = match medium {
        Medium::Text => return job.print(lesson.text()),
        Medium::Html { .. } => vec![lesson.html(answers).into_bytes()],
        Medium::Exercises => vec![lesson.exercises().into_bytes()],
        #[cfg(feature = "pdf")]
        Medium::Pdf(printing) => vec![pdf(lesson, options, printing, job)?],
        #[cfg(feature = "pdf")]
        Medium::Previews(printing) => layout(lesson, answers, printing)?
            .previews()
            .into_iter()
            .map(String::into_bytes)
            .collect(),
    };
    job.output.write(files.into_iter().map(|bytes| File { name: name.to_owned(), bytes }).collect())
}

#[cfg(feature = "pdf")]
fn layout(
    lesson: &Lesson,
    answers: Answers,
    printing: Printing,
) -> Result<crate::diagram::print::Layout<'_>> {
    let wanted = printing.pages.unwrap_or(0);
    if printing.sheets == Sheets::Booklet && !wanted.is_multiple_of(Sheets::PAGES_WHEN_FOLDED) {
        return Err(DocumentError::NoWholeSheets.into());
    }
    Ok(lesson
        .layout(answers, printing)
        .map_err(|counts| DocumentError::PageCount { wanted, possible: counts.0 })?)
}

#[cfg(feature = "pdf")]
fn pdf(
    lesson: &Lesson,
    options: &Options<'_>,
    printing: Printing,
    job: &mut Job<'_>,
) -> Result<Vec<u8>> {
    job.output.expect_files(&[options.name])?;
    let layout = layout(lesson, options.answers, printing)?;
    let html = lesson.html(options.answers);
    let lacking = crate::diagram::missing_characters(&html);
    super::look::FontWarnings::default().warn(lacking, lesson.lang, job.output);
    job.progress.expect(layout.page_count() as u64);
    let pdf = layout.pdf(&lesson.title(), lesson.lang.tag(), &|| job.progress.advance(1));
    pdf.map_err(|_| Error::CannotRender(options.name.to_owned()))
}

pub(super) fn too_large() -> Error {
    Error::LessonTooLarge { pictures: Lesson::MOST_PICTURES, kib: Lesson::MOST_TEXT_KIB }
}

pub(super) fn read(
    log: &Input,
    options: &Options<'_>,
    job: &mut Job<'_>,
) -> Result<Option<Lesson>> {
    let dark = || {
        matches!(options.medium, Medium::Html { has_dark_copies: true } | Medium::Exercises)
            .then(|| options.theme.darkened())
    };
    let mut lesson = None;
    let mut is_valid = true;
    for text in log.games() {
        let text = text?;
        let game = Game::replay(&text);
        let lang = job.diagnose(&log.name, &game.outcome);
        is_valid &= game.outcome.is_valid();
        if !is_valid {
            continue;
        }
        check_board(options.theme, &game)?;
        let lesson = lesson.get_or_insert_with(|| Lesson::new(lang, options.theme.clone(), dark()));
        lesson.is_played = options.is_played();
        if lesson.add(&game, &text, lang).is_err() {
            return Err(too_large().at(format!("{}:{}", log.name, text.first_line)));
        }
        job.progress.step(0)?;
    }
    let Some(mut lesson) = lesson.filter(|_| is_valid) else { return Ok(None) };
    lesson.finish().map_err(|BadReference { line, written, nearest }| {
        Error::NoSuchFigure { written, nearest }.at(format!("{}:{line}", log.name))
    })?;
    Ok(Some(lesson))
}
