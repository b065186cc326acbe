//! A log's titles, prose and figures as one document. The rule book is such a log too.

use super::input::Input;
use super::job::Job;
use super::output::{Collected, File};
use crate::diagram::Theme;
pub use crate::diagram::print::{Paper, Sheets};
pub use crate::lesson::{Answers, rule_book};
use crate::lesson::{BadReference, Lesson};
use crate::notation::Lang;
use crate::replay::Game;
use crate::words::error::{Error, Result};

#[derive(Clone, Copy)]
pub enum Medium {
    /// It is printed, and shows its figures only by their captions.
    Text,
    /// Each picture may have a copy for a dark screen.
    Html { has_dark_copies: bool },
    #[cfg(feature = "pdf")]
    Pdf(Paper, Sheets),
}

pub struct Options<'a> {
    /// Of the file to make.
    pub name: &'a str,
    pub medium: Medium,
    pub theme: &'a Theme,
    pub answers: Answers,
}

/// The ten lessons of the samples.
pub(super) fn course(lang: Lang) -> &'static str {
    lang.pick(include_str!("../../samples/course.tok"), include_str!("../../samples/curso.tok"))
}

/// A lesson of ours, as a page for light and dark screens.
pub fn page_for_screens(text: &str) -> String {
    let medium = Medium::Html { has_dark_copies: true };
    let options = Options { name: "", medium, theme: &Theme::book(), answers: Answers::Folded };
    let mut output = Collected::default();
    let lesson = read(&Input::of("", text), &options, &mut Job::new(&mut output));
    lesson.ok().flatten().map(|lesson| lesson.html(options.answers)).unwrap_or_default()
}

/// It makes nothing if any game has an error.
pub fn run(log: &Input, options: &Options<'_>, job: &mut Job<'_>) -> Result<()> {
    let Options { name, medium, answers, .. } = *options;
    let Some(lesson) = read(log, options, job)? else { return Ok(()) };
    if answers == Answers::Alone && !lesson.has_answers() {
        return Err(Error::NoAnswers);
    }
    let bytes = match medium {
        Medium::Text => return job.print(lesson.text()),
        Medium::Html { .. } => lesson.html(answers).into_bytes(),
        #[cfg(feature = "pdf")]
        Medium::Pdf(paper, sheets) => pdf(&lesson, options, (paper, sheets), job)?,
    };
    job.output.write(vec![File { name: name.to_owned(), bytes }])
}

#[cfg(feature = "pdf")]
fn pdf(
    lesson: &Lesson,
    options: &Options<'_>,
    (paper, sheets): (Paper, Sheets),
    job: &mut Job<'_>,
) -> Result<Vec<u8>> {
    job.output.expect_files(&[options.name])?;
    let html = lesson.html(options.answers);
    let lacking = crate::diagram::missing_characters(&html);
    super::look::FontWarnings::default().warn(lacking, lesson.lang, job.output);
    // The number of pages is known only once the first is done.
    let counted = std::cell::OnceCell::new();
    let page_done = |pages: usize| {
        counted.get_or_init(|| job.progress.expect(pages as u64));
        job.progress.advance(1);
    };
    let pdf = lesson.pdf(options.answers, paper, sheets, &page_done);
    pdf.map_err(|_| Error::CannotRender(options.name.to_owned()))
}

fn read(log: &Input, options: &Options<'_>, job: &mut Job<'_>) -> Result<Option<Lesson>> {
    let dark =
        || matches!(options.medium, Medium::Html { has_dark_copies: true }).then(Theme::dark);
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
        let lesson = lesson.get_or_insert_with(|| Lesson::new(lang, options.theme.clone(), dark()));
        if lesson.add(&game, &text, lang).is_err() {
            let too_large = Error::LessonTooLarge {
                pictures: Lesson::MOST_PICTURES,
                kib: Lesson::MOST_TEXT_KIB,
            };
            return Err(too_large.at(format!("{}:{}", log.name, text.first_line)));
        }
        job.progress.step(0)?;
    }
    let Some(mut lesson) = lesson.filter(|_| is_valid) else { return Ok(None) };
    lesson.finish().map_err(|BadReference { line, written, nearest }| {
        Error::NoSuchFigure { written, nearest }.at(format!("{}:{line}", log.name))
    })?;
    Ok(Some(lesson))
}
