//! Gathers a lesson's sections from its games, within the size limits.

use crate::diagram::{Caption, Drawing, Picture, Theme, panel_letter, panels_a_row};
use crate::notation::{Hidden, Lang};
use crate::replay::{Block, Game};
use crate::report::pictures::{Illustrator, Subject, is_hidden};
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
    /// One picture, or several side by side.
    Figures(Vec<Illustration>),
}

/// A picture with what is written under it.
pub(super) struct Illustration {
    /// Such as `3` or `3a`. A turn's picture has none, and nor has an answer's copy of an exercise.
    pub number: Option<String>,
    pub caption: String,
    pub in_words: String,
    pub drawing: Drawing,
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
            Part::Figures(row) => {
                for Illustration { caption, drawing, .. } in row {
                    self.text_bytes += caption.len();
                    self.pictures += drawing.svg.len().div_ceil(BYTES_A_PICTURE);
                }
            }
        }
    }
}

fn clean(text: &str) -> String {
    drawable(text).into_owned()
}

/// The page sets the title and the caption itself, so the picture keeps only the key to its signs.
fn illustration(
    illustrator: &Illustrator<'_>,
    mut picture: Picture,
    number: Option<String>,
) -> Illustration {
    let caption = picture.captions.iter().find(|caption| matches!(caption, Caption::Plain(_)));
    let caption = caption.filter(|_| number.is_some()).map_or("", Caption::text);
    let caption = clean(caption);
    picture.title = None;
    picture.captions.retain(|caption| matches!(caption, Caption::Key(..)));
    let in_words = clean(&illustrator.in_words(&picture));
    Illustration { number, caption, in_words, drawing: illustrator.stage.draw(&[picture]) }
}

/// A subject's panels, in rows.
fn picture_parts(
    illustrator: &Illustrator<'_>,
    subject: Subject,
    number: Option<usize>,
) -> Vec<Part> {
    let panels = illustrator.panels(subject);
    let count = panels.len();
    let mut parts = Vec::new();
    for (index, picture) in panels.into_iter().enumerate() {
        let letter = panel_letter(index, count).map(String::from).unwrap_or_default();
        let drawn =
            illustration(illustrator, picture, number.map(|number| format!("{number}{letter}")));
        match parts.last_mut() {
            Some(Part::Figures(row)) if row.len() < panels_a_row(count) => row.push(drawn),
            _ => parts.push(Part::Figures(vec![drawn])),
        }
    }
    parts
}

/// For each turn, whether a `hide turns` line leaves it untold: one under the turn itself, or under
/// the next figure or panel.
fn untold_turns(game: &Game) -> Vec<bool> {
    let frames = game.frames.iter();
    let mut untold: Vec<bool> =
        frames.map(|frame| is_hidden(&frame.annotations, Hidden::Turns)).collect();
    let mut since = 0;
    for panel in game.figures.iter().flat_map(|figure| &figure.panels) {
        if is_hidden(&panel.annotations, Hidden::Turns) {
            untold[since..panel.turns_before].fill(true);
        }
        since = panel.turns_before;
    }
    untold
}

/// A turn's sentence, and its picture if the log draws on it.
fn turn_parts(illustrator: &Illustrator<'_>, index: usize, is_untold: bool) -> Vec<Part> {
    let game = illustrator.game;
    let frame = &game.frames[index];
    let mut parts = Vec::new();
    if !is_untold {
        parts.push(Part::Turn {
            number: game.header().turn_number(frame.turn.number),
            text: clean(&illustrator.voice.turn(frame)),
            note: frame.note.as_deref().map(clean),
        });
    }
    if frame.annotations.iter().any(|annotation| !annotation.hides(Hidden::Turns)) {
        parts.extend(picture_parts(illustrator, Subject::Turn(index + 1), None));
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
        let untold = untold_turns(game);
        for block in &game.blocks {
            if *block == Block::Answer {
                parts = &mut section.answer;
            }
            for part in self.parts_of(block, &illustrator, &untold) {
                self.size.add(&part);
                self.size.check()?;
                parts.push(part);
            }
        }
        self.sections.push(section);
        Ok(())
    }

    fn parts_of(
        &mut self,
        block: &Block,
        illustrator: &Illustrator<'_>,
        untold: &[bool],
    ) -> Vec<Part> {
        match *block {
            Block::Prose(ref text) => vec![Part::Prose(clean(text))],
            Block::Turn(index) => turn_parts(illustrator, index, untold[index]),
            Block::Figure(index) => {
                self.figures += 1;
                picture_parts(illustrator, Subject::Figure(index), Some(self.figures))
            }
            Block::AnswerPicture => picture_parts(illustrator, Subject::Answer, None),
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
