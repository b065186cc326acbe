//! The rule book, the course, or a maker's own text with the book's figures, for any board.

use super::figures::run_for;
use super::house::House;
use super::input::Input;
use super::job::{Job, Languages};
use super::lesson::{self, Answers, MOST_IMAGE_MIB, Medium, add_images, too_large};
use super::look::Look;
use super::output::Collected;
use crate::diagram::Theme;
use crate::lesson::{Manuscript, TextError, course, rule_book, stand_ins};
use crate::notation::Lang;
use crate::rules::{Colour, MARBLES, MAX_SEATS, Rules};
use crate::words::document::{
    DocumentError, counts_other_marbles, names_absent_colour, names_no_figure,
};
use crate::words::error::{Error, Result};

/// The printed rule book has these, so they go with any text.
const LAST_PRINTED_FIGURE: u32 = 5;

/// A maker's text, read.
pub struct OwnText {
    manuscript: Manuscript,
    source: Input,
}

pub enum Book {
    Rules,
    Course,
    Own(Box<OwnText>),
}

pub struct Options {
    pub book: Book,
    pub house: House,
}

impl OwnText {
    pub fn read(source: Input) -> Result<Self> {
        let name = source.name.clone();
        let bytes = source.at_most(Manuscript::MOST_FILE_MIB, &name)?;
        let is_markdown =
            [".md", ".markdown"].iter().any(|ending| name.to_lowercase().ends_with(ending));
        let manuscript = Manuscript::read(&bytes, is_markdown).map_err(|error| match error {
            TextError::NoText => Error::from(DocumentError::NoText).at(&name),
            TextError::Empty => Error::from(DocumentError::EmptyText).at(&name),
            TextError::TooLong => {
                Error::from(DocumentError::TextTooLong { kib: Manuscript::MOST_TEXT_KIB }).at(&name)
            }
            TextError::NoSuchFigure { line, written } => {
                let error = DocumentError::NoSuchFigure { written, last: Manuscript::FIGURES };
                Error::from(error).at(format!("{name}:{line}"))
            }
        })?;
        Ok(Self { manuscript, source })
    }

    /// The first file that the text names as an image, and does not hold.
    pub(super) fn image_to_find(&self) -> Option<String> {
        let mut files = self.manuscript.image_files().into_iter().map(|(_, file)| file);
        files.find(|file| !self.manuscript.embedded.contains_key(file))
    }

    /// It goes where the text names an image's file, or else beside the title.
    pub fn add_logo(&mut self, bytes: Vec<u8>) {
        const NAME: &str = "logo";
        let named = self.image_to_find();
        if named.is_none() {
            self.manuscript.add_logo(NAME);
        }
        self.manuscript.embedded.insert(named.unwrap_or_else(|| NAME.to_owned()), bytes);
    }

    fn image(&self, file: &str) -> Result<Vec<u8>> {
        match self.manuscript.embedded.get(file) {
            Some(bytes) => Input::of(file, bytes).at_most(MOST_IMAGE_MIB, file),
            None => (self.source.neighbour)(file)?.at_most(MOST_IMAGE_MIB, file),
        }
    }

    /// Its words are never changed, so the maker is told of those that this board makes untrue.
    fn warn(&self, rules: Rules, theme: &Theme, lang: Lang, job: &mut Job<'_>) {
        let name = &self.source.name;
        let mut warn_at = |word: &str, warning: String| {
            if let Some(line) = self.manuscript.line_with(word) {
                job.output.warn(&format!("{name}:{line}: {warning}"));
            }
        };
        for (absent, other) in stand_ins(&rules.board) {
            let other = theme.colour_names[other as usize].as_deref().unwrap_or(other.name(lang));
            warn_at(
                absent.name(self.manuscript.lang.unwrap_or(lang)),
                names_absent_colour(lang, absent, other),
            );
        }
        let colours = rules.board.colours().len();
        if colours != MAX_SEATS {
            let usual = MAX_SEATS * MARBLES;
            warn_at(&usual.to_string(), counts_other_marbles(lang, usual, colours));
        }
        if self.manuscript.figures().is_empty() {
            job.output.warn(&format!("{name}: {}", names_no_figure(lang)));
        }
    }
}

impl Options {
    /// A theme that traces a board has said its size already.
    fn rules(&self, theme: &Theme) -> Result<Rules> {
        let mut house = self.house.clone();
        if let Some(traced) = theme.traced() {
            house.gate = house
                .gate
                .or(house.holes.is_none_or(|holes| holes == traced.holes()).then(|| traced.gate()));
            house.holes.get_or_insert(traced.holes());
            if house.colours.is_empty() {
                house.colours = Colour::ALL[..traced.colours().unwrap_or(MAX_SEATS)].to_vec();
            }
        }
        house.checked()
    }

    /// The book as a lesson. For a maker's text it is the rule book, whose figures that takes.
    pub fn source(&self, theme: &Theme, lang: Lang) -> Result<String> {
        let rules = self.rules(theme)?;
        Ok(match self.book {
            Book::Course => course(rules, lang),
            Book::Rules | Book::Own(_) => rule_book(rules, theme, lang),
        })
    }

    /// Does some work on the source, in the language of the maker's text if there is one.
    fn with_source<T>(
        &self,
        theme: &Theme,
        job: &mut Job<'_>,
        work: impl FnOnce(&Input, &mut Job<'_>) -> Result<T>,
    ) -> Result<T> {
        let languages = job.languages;
        let of_text = if let Book::Own(text) = &self.book { text.manuscript.lang } else { None };
        let lang = of_text.unwrap_or(languages.without_log());
        job.languages.asked = Some(lang);
        let result =
            self.source(theme, lang).and_then(|source| work(&Input::of("rules", source), job));
        job.languages = languages;
        result
    }
}

pub fn document(options: &Options, layout: &lesson::Options<'_>, job: &mut Job<'_>) -> Result<()> {
    let read =
        options.with_source(layout.theme, job, |book, job| lesson::read(book, layout, job))?;
    let Some(mut book) = read else { return Ok(()) };
    if let Book::Own(text) = &options.book {
        let name = &text.source.name;
        book.rewrite_as(&text.manuscript).map_err(|_| too_large().at(name))?;
        add_images(&mut book, &text.manuscript.image_files(), name, &|file| text.image(file))?;
        text.warn(
            options.rules(layout.theme)?,
            layout.theme,
            job.languages.choose(Some(book.lang)),
            job,
        );
    }
    lesson::write(&book, layout, job)
}

pub fn figures(options: &Options, look: &Look, job: &mut Job<'_>) -> Result<()> {
    let is_wanted = |file: &str| {
        let Book::Own(text) = &options.book else { return true };
        let mut numbers = (1..=LAST_PRINTED_FIGURE).chain(text.manuscript.figures());
        numbers.any(|number| file.starts_with(&format!("fig-{number}.")))
    };
    options.with_source(&look.theme, job, |book, job| run_for(book, look, &is_wanted, job))
}

/// A book of ours for the usual board, as a page for light and dark screens.
pub fn page_for_screens(book: Book, lang: Lang) -> String {
    usual_book(book, Medium::Html { has_dark_copies: true }, lang)
}

pub(super) fn usual_book(book: Book, medium: Medium, lang: Lang) -> String {
    let layout =
        lesson::Options { name: "", medium, theme: &Theme::book(), answers: Answers::Folded };
    let mut output = Collected::default();
    let job = &mut Job {
        languages: Languages { asked: Some(lang), usual: lang },
        ..Job::new(&mut output)
    };
    let made = document(&Options { book, house: House::default() }, &layout, job);
    let page = made.ok().and_then(|()| output.files.pop());
    page.and_then(|page| String::from_utf8(page.bytes).ok()).unwrap_or_default()
}
