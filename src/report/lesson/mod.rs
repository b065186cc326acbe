//! A log's titles, prose and figures as one document.

mod html;
mod markdown;
mod print;

pub(crate) use markdown::{UNDER_A_TITLE, html as prose_html};

use crate::diagram::{Drawing, Theme};
use crate::notation::Lang;
use crate::replay::{Block, Game};
use crate::source::drawable;
use crate::words::Voice;

use super::{Illustrator, Subject};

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
    /// A turn's picture has no number.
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
    figures: usize,
}

impl Lesson {
    pub(crate) fn new(lang: Lang, theme: Theme) -> Self {
        Self { lang, theme, introduction: String::new(), sections: Vec::new(), figures: 0 }
    }

    /// `lang` is the language to draw and tell this game in.
    pub(crate) fn add(&mut self, game: &Game, lang: Lang) {
        let Some(illustrator) = Illustrator::new(game, lang, &self.theme) else { return };
        let (voice, clean) =
            (Voice::new(game.header(), lang), |text: &str| drawable(text).into_owned());
        let figure = |subject: Subject, number: Option<usize>, caption: &str| {
            let picture = illustrator.bare_picture(subject);
            let drawing = illustrator.stage.draw(&picture);
            Part::Figure {
                number,
                caption: clean(caption),
                in_words: clean(&illustrator.in_words(subject, &picture)),
                drawing,
            }
        };
        self.introduction.extend(game.introduction.as_deref().map(drawable));
        let mut section = Section {
            title: game.header().title.as_deref().map(clean),
            parts: Vec::new(),
            answer: Vec::new(),
        };
        let mut parts = &mut section.parts;
        for block in &game.blocks {
            match *block {
                Block::Prose(ref prose) => parts.push(Part::Prose(clean(prose))),
                Block::Turn(index) => {
                    let frame = &game.frames[index];
                    parts.push(Part::Turn {
                        number: frame.turn.number,
                        text: clean(&voice.turn(frame)),
                        note: frame.note.as_deref().map(clean),
                    });
                    parts.extend(
                        (!frame.annotations.is_empty())
                            .then(|| figure(Subject::Turn(index + 1), None, "")),
                    );
                }
                Block::Figure(index) => {
                    self.figures += 1;
                    parts.push(figure(
                        Subject::Figure(index),
                        Some(self.figures),
                        game.figures[index].caption.as_deref().unwrap_or_default(),
                    ));
                }
                Block::Answer => parts = &mut section.answer,
            }
        }
        self.sections.push(section);
    }

    /// The introduction's first heading, or else the first title.
    fn title(&self) -> String {
        let first_title = || self.sections.iter().find_map(|section| section.title.clone());
        markdown::first_heading(&self.introduction)
            .or_else(first_title)
            .unwrap_or_else(|| "TOK".to_owned())
    }
}
