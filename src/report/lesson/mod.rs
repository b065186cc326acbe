//! A log's titles, prose and figures as one document.

mod html;
mod print;

use crate::diagram::{Drawing, Theme};
use crate::notation::Lang;
use crate::replay::{Block, Game};
use crate::source::drawable;

use super::{Illustrator, Subject, prose};

/// A lesson is held whole in memory. These are far above any book's needs.
const MOST_PICTURES: usize = 1000;
const MOST_TEXT_BYTES: usize = 512 << 10;
/// A crowded picture counts as one for each of these.
const BYTES_A_PICTURE: usize = 40 << 10;

/// The lesson has outgrown `Lesson::limits`.
pub(crate) struct TooLarge;

/// The rule book, which is a lesson like any other.
pub(crate) fn rule_book(lang: Lang) -> &'static str {
    lang.pick(include_str!("books/rules.tok"), include_str!("books/reglas.tok"))
}

enum Part {
    Prose(String),
    Turn {
        number: u32,
        text: String,
        note: Option<String>,
    },
    /// A turn's picture has no number, and nor has an answer's copy of an exercise.
    Figure {
        number: Option<usize>,
        caption: String,
        in_words: String,
        drawing: Drawing,
    },
}

/// One game or study.
struct Section {
    title: Option<String>,
    parts: Vec<Part>,
    answer: Vec<Part>,
}

pub(crate) struct Lesson {
    lang: Lang,
    theme: Theme,
    introduction: String,
    sections: Vec<Section>,
    /// The number of the latest figure.
    figures: usize,
    size: Size,
}

#[derive(Default)]
struct Size {
    pictures: usize,
    text_bytes: usize,
}

impl Size {
    fn add_text(&mut self, bytes: usize) -> Result<(), TooLarge> {
        self.text_bytes += bytes;
        if self.text_bytes > MOST_TEXT_BYTES || self.pictures > MOST_PICTURES {
            return Err(TooLarge);
        }
        Ok(())
    }

    fn add(&mut self, part: &Part) -> Result<(), TooLarge> {
        match part {
            Part::Prose(text) => self.add_text(text.len() + 1),
            Part::Turn { text, note, .. } => {
                self.add_text(text.len() + note.as_ref().map_or(0, String::len))
            }
            Part::Figure { caption, drawing, .. } => {
                self.pictures += drawing.svg.len().div_ceil(BYTES_A_PICTURE);
                self.add_text(caption.len())
            }
        }
    }
}

fn clean(text: &str) -> String {
    drawable(text).into_owned()
}

fn picture_part(
    illustrator: &Illustrator<'_>,
    subject: Subject,
    number: Option<usize>,
    caption: &str,
) -> Part {
    let picture = illustrator.bare_picture(subject);
    Part::Figure {
        number,
        caption: clean(caption),
        in_words: clean(&illustrator.in_words(subject, &picture)),
        drawing: illustrator.stage.draw(&picture),
    }
}

impl Lesson {
    pub(crate) fn new(lang: Lang, theme: Theme) -> Self {
        Self {
            lang,
            theme,
            introduction: String::new(),
            sections: Vec::new(),
            figures: 0,
            size: Size::default(),
        }
    }

    /// The most pictures that it can hold, and the most KiB of text.
    pub(crate) fn limits() -> (usize, usize) {
        (MOST_PICTURES, MOST_TEXT_BYTES >> 10)
    }

    /// `lang` is the language to draw and tell this game in.
    pub(crate) fn add(&mut self, game: &Game, lang: Lang) -> Result<(), TooLarge> {
        let Some(illustrator) = Illustrator::new(game, lang, &self.theme) else { return Ok(()) };
        let introduction = game.introduction.as_deref().unwrap_or_default();
        let title = game.header().title.as_deref().map(clean);
        // Even a section with no title takes some room.
        self.size.add_text(introduction.len() + title.as_ref().map_or(1, String::len))?;
        self.introduction += &drawable(introduction);
        let mut section = Section { title, parts: Vec::new(), answer: Vec::new() };
        let mut parts = &mut section.parts;
        for block in &game.blocks {
            if *block == Block::Answer {
                parts = &mut section.answer;
            }
            for part in self.parts_of(block, &illustrator) {
                self.size.add(&part)?;
                parts.push(part);
            }
        }
        self.sections.push(section);
        Ok(())
    }

    fn parts_of(&mut self, block: &Block, illustrator: &Illustrator<'_>) -> Vec<Part> {
        let game = illustrator.game;
        match *block {
            Block::Prose(ref text) => vec![Part::Prose(clean(text))],
            Block::Turn(index) => {
                let frame = &game.frames[index];
                let mut parts = vec![Part::Turn {
                    number: game.header().turn_number(frame.turn.number),
                    text: clean(&illustrator.voice.turn(frame)),
                    note: frame.note.as_deref().map(clean),
                }];
                if !frame.annotations.is_empty() {
                    parts.push(picture_part(illustrator, Subject::Turn(index + 1), None, ""));
                }
                parts
            }
            Block::Figure(index) => {
                self.figures += 1;
                let caption = game.figures[index].caption.as_deref().unwrap_or_default();
                vec![picture_part(illustrator, Subject::Figure(index), Some(self.figures), caption)]
            }
            Block::AnswerPicture => vec![picture_part(illustrator, Subject::Answer, None, "")],
            Block::Answer => Vec::new(),
        }
    }

    /// The introduction's first heading, or else the first title.
    fn title(&self) -> String {
        let first_title = || self.sections.iter().find_map(|section| section.title.clone());
        prose::first_heading(&self.introduction)
            .or_else(first_title)
            .unwrap_or_else(|| "TOK".to_owned())
    }
}
