//! Text in several styles: measuring it, and breaking it into lines.

use std::mem::take;

use super::document::{Inline, Run};
use crate::diagram::font::{Font, Style};
use crate::diagram::line_break::{Word, cut_to_fit, fill_lines};
use crate::diagram::page::Drawing;
use crate::diagram::plane::Point;
use crate::source::drawable;

/// An icon in a line is this many ems high.
pub(super) const ICON_HEIGHT: f32 = 1.75;
/// A footnote's number is this share of the size of its line.
pub(super) const NOTE_NUMBER_SIZE: f32 = 0.7;

pub(super) fn icon_size(icon: &Drawing, height: f32) -> Point {
    icon.size * (height / icon.size.y)
}

impl Run {
    /// `base` gives the size and the typeface.
    pub(super) fn font(&self, base: Font) -> Font {
        let style = match (self.bold, self.italic) {
            (false, false) => Style::Regular,
            (true, false) => Style::Bold,
            (false, true) => Style::Italic,
            (true, true) => Style::BoldItalic,
        };
        Font { style, ..base }
    }

    pub(super) fn width(&self, base: Font) -> f32 {
        let size = base.size;
        match &self.inline {
            None => self.font(base).width(&self.text),
            Some(Inline::Icon(icon)) => icon_size(icon, size * ICON_HEIGHT).x,
            Some(Inline::Note(note)) => {
                Font { size: size * NOTE_NUMBER_SIZE, ..base }.width(&note.number.to_string())
            }
        }
    }

    fn with_text(&self, text: &str) -> Self {
        Self { text: text.to_owned(), inline: None, ..*self }
    }

    fn can_join(&self, other: &Self) -> bool {
        let is_text = self.inline.is_none() && other.inline.is_none();
        is_text && self.bold == other.bold && self.italic == other.italic
    }
}

pub(super) fn runs_width(runs: &[Run], base: Font) -> f32 {
    runs.iter().map(|run| run.width(base)).sum()
}

pub(super) fn in_bold(runs: &[Run]) -> Vec<Run> {
    runs.iter().map(|run| Run { bold: true, ..run.clone() }).collect()
}

/// The style may change in the middle of a word.
type StyledWord = Word<Vec<Run>>;

/// Gathers runs into words, and words into lines.
struct LineBreaker {
    base: Font,
    room: f32,
    lines: Vec<Vec<Run>>,
    /// These are the words since the last forced break.
    words: Vec<StyledWord>,
    unfinished_word: Vec<Run>,
}

impl LineBreaker {
    fn add(&mut self, run: &Run) {
        if run.inline.is_some() {
            if runs_width(&self.unfinished_word, self.base) + run.width(self.base) > self.room {
                self.end_word();
            }
            return self.unfinished_word.push(run.clone());
        }
        for piece in run.text.split_inclusive(char::is_whitespace) {
            self.extend_word(run, drawable(piece).trim_end());
            if piece.ends_with(char::is_whitespace) {
                self.end_word();
            }
            if piece.ends_with('\n') {
                self.force_break();
            }
        }
    }

    /// A word that grows wider than a line goes on as another word.
    fn extend_word(&mut self, style: &Run, mut text: &str) {
        let font = style.font(self.base);
        while !text.is_empty() {
            let (part, rest) = cut_to_fit(text, font, self.room);
            if runs_width(&self.unfinished_word, self.base) + font.width(part) > self.room {
                self.end_word();
            }
            self.unfinished_word.push(style.with_text(part));
            text = rest;
        }
    }

    fn end_word(&mut self) {
        if self.unfinished_word.is_empty() {
            return;
        }
        let content = take(&mut self.unfinished_word);
        let width = runs_width(&content, self.base);
        // A bold space is the wider kind, so the line fits whichever is drawn.
        let space_after = Font { style: Style::Bold, ..self.base }.advance(' ');
        self.words.push(Word { content, width, space_after });
    }

    fn force_break(&mut self) {
        let words = take(&mut self.words);
        self.lines.extend(fill_lines(&words, self.room).into_iter().map(joined));
    }

    fn finish(mut self) -> Vec<Vec<Run>> {
        self.end_word();
        if !self.words.is_empty() {
            self.force_break();
        }
        self.lines
    }
}

/// Puts spaces between the words, and merges neighbouring runs of one style.
fn joined(words: &[StyledWord]) -> Vec<Run> {
    let mut line: Vec<Run> = Vec::new();
    for word in words {
        let space = line.last().map(|last| last.with_text(" "));
        for run in space.iter().chain(&word.content) {
            match line.last_mut() {
                Some(last) if last.can_join(run) => last.text += &run.text,
                _ => line.push(run.clone()),
            }
        }
    }
    line
}

pub(super) fn break_lines(runs: &[Run], base: Font, room: f32) -> Vec<Vec<Run>> {
    let mut breaker = LineBreaker {
        base,
        room,
        lines: Vec::new(),
        words: Vec::new(),
        unfinished_word: Vec::new(),
    };
    for run in runs {
        breaker.add(run);
    }
    breaker.finish()
}
