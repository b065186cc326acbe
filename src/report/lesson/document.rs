//! Gathers a lesson's sections from its games, within the size limits.

use crate::diagram::{Drawing, Theme};
use crate::notation::Lang;
use crate::replay::{Block, Game};
use crate::report::pictures::{Illustrator, Subject};
use crate::report::prose;
use crate::source::drawable;

const KIB: usize = 1024;

/// A crowded picture counts as several: one for each this many bytes of its SVG.
const BYTES_A_PICTURE: usize = 40 * KIB;

/// The lesson has outgrown one of its limits.
pub(crate) struct TooLarge;

pub(super) enum Part {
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
pub(super) struct Section {
    pub title: Option<String>,
    pub parts: Vec<Part>,
    pub answer: Vec<Part>,
}

pub(crate) struct Lesson {
    pub(super) lang: Lang,
    pub(super) theme: Theme,
    pub(super) introduction: String,
    pub(super) sections: Vec<Section>,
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
    fn check(&self) -> Result<(), TooLarge> {
        if self.text_bytes > Lesson::MOST_TEXT_KIB * KIB || self.pictures > Lesson::MOST_PICTURES {
            return Err(TooLarge);
        }
        Ok(())
    }

    fn add(&mut self, part: &Part) {
        match part {
            // Even empty prose takes some room.
            Part::Prose(text) => self.text_bytes += text.len() + 1,
            Part::Turn { text, note, .. } => {
                self.text_bytes += text.len() + note.as_ref().map_or(0, String::len);
            }
            Part::Figure { caption, drawing, .. } => {
                self.text_bytes += caption.len();
                self.pictures += drawing.svg.len().div_ceil(BYTES_A_PICTURE);
            }
        }
    }
}

fn clean(text: &str) -> String {
    drawable(text).into_owned()
}

/// What is written under a picture. Only a figure has any.
#[derive(Default)]
struct Legend<'a> {
    number: Option<usize>,
    caption: &'a str,
}

fn picture_part(illustrator: &Illustrator<'_>, subject: Subject, legend: Legend<'_>) -> Part {
    let picture = illustrator.bare_picture(subject);
    Part::Figure {
        number: legend.number,
        caption: clean(legend.caption),
        in_words: clean(&illustrator.in_words(subject, &picture)),
        drawing: illustrator.stage.draw(&picture),
    }
}

/// A turn's sentence, and its picture if the log draws on it.
fn turn_parts(illustrator: &Illustrator<'_>, index: usize) -> Vec<Part> {
    let game = illustrator.game;
    let frame = &game.frames[index];
    let mut parts = vec![Part::Turn {
        number: game.header().turn_number(frame.turn.number),
        text: clean(&illustrator.voice.turn(frame)),
        note: frame.note.as_deref().map(clean),
    }];
    if !frame.annotations.is_empty() {
        parts.push(picture_part(illustrator, Subject::Turn(index + 1), Legend::default()));
    }
    parts
}

impl Lesson {
    // A lesson is held whole in memory. These are far above any book's needs.
    pub(crate) const MOST_PICTURES: usize = 1000;
    pub(crate) const MOST_TEXT_KIB: usize = 512;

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

    /// `lang` is the language to draw and tell this game in.
    pub(crate) fn add(&mut self, game: &Game, lang: Lang) -> Result<(), TooLarge> {
        let Some(illustrator) = Illustrator::new(game, lang, &self.theme) else { return Ok(()) };
        let introduction = game.introduction.as_deref().unwrap_or_default();
        let title = game.header().title.as_deref().map(clean);
        // Even a section with no title takes some room.
        let title_bytes = title.as_ref().map_or(1, String::len);
        self.size.text_bytes += introduction.len() + title_bytes;
        self.size.check()?;
        self.introduction += &drawable(introduction);
        let mut section = Section { title, parts: Vec::new(), answer: Vec::new() };
        let mut parts = &mut section.parts;
        for block in &game.blocks {
            if *block == Block::Answer {
                parts = &mut section.answer;
            }
            for part in self.parts_of(block, &illustrator) {
                self.size.add(&part);
                self.size.check()?;
                parts.push(part);
            }
        }
        self.sections.push(section);
        Ok(())
    }

    fn parts_of(&mut self, block: &Block, illustrator: &Illustrator<'_>) -> Vec<Part> {
        match *block {
            Block::Prose(ref text) => vec![Part::Prose(clean(text))],
            Block::Turn(index) => turn_parts(illustrator, index),
            Block::Figure(index) => {
                self.figures += 1;
                let figure = &illustrator.game.figures[index];
                let caption = figure.caption.as_deref().unwrap_or_default();
                let legend = Legend { number: Some(self.figures), caption };
                vec![picture_part(illustrator, Subject::Figure(index), legend)]
            }
            Block::AnswerPicture => {
                vec![picture_part(illustrator, Subject::Answer, Legend::default())]
            }
            Block::Answer => Vec::new(),
        }
    }

    /// The introduction's first heading, or else the first title.
    pub(super) fn title(&self) -> String {
        let first_title = || self.sections.iter().find_map(|section| section.title.clone());
        prose::first_heading(&self.introduction)
            .or_else(first_title)
            .unwrap_or_else(|| "TOK".to_owned())
    }
}
