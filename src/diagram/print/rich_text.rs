//! Text in several styles: breaking it into lines, and drawing one.

use std::mem::take;

use crate::diagram::element::{El, el};
use crate::diagram::font::{Font, Style};
use crate::diagram::line_break::{Word, cut_to_fit, fill_lines};
use crate::diagram::plane::Point;
use crate::diagram::text::spans;
use crate::source::drawable;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Run {
    /// A line end in it forces a break.
    pub text: String,
    pub bold: bool,
    pub italic: bool,
}

impl Run {
    pub(crate) fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(crate) fn strong(text: impl Into<String>) -> Self {
        Self { bold: true, ..Self::plain(text) }
    }

    fn font(&self, size: f32) -> Font {
        let style = match (self.bold, self.italic) {
            (false, false) => Style::Regular,
            (true, false) => Style::Bold,
            (false, true) => Style::Italic,
            (true, true) => Style::BoldItalic,
        };
        Font { size, style }
    }

    fn with_text(&self, text: &str) -> Self {
        Self { text: text.to_owned(), ..*self }
    }

    fn has_style_of(&self, other: &Self) -> bool {
        self.bold == other.bold && self.italic == other.italic
    }
}

pub(super) fn runs_width(runs: &[Run], size: f32) -> f32 {
    runs.iter().map(|run| run.font(size).width(&run.text)).sum()
}

/// The style may change in the middle of a word.
type StyledWord = Word<Vec<Run>>;

/// Gathers runs into words, and words into lines.
struct LineBreaker {
    size: f32,
    room: f32,
    lines: Vec<Vec<Run>>,
    /// These are the words since the last forced break.
    words: Vec<StyledWord>,
    unfinished_word: Vec<Run>,
}

impl LineBreaker {
    fn add(&mut self, run: &Run) {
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
        let font = style.font(self.size);
        while !text.is_empty() {
            let (part, rest) = cut_to_fit(text, font, self.room);
            if runs_width(&self.unfinished_word, self.size) + font.width(part) > self.room {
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
        let width = runs_width(&content, self.size);
        // A bold space is the wider kind, so the line fits whichever is drawn.
        let space_after = Font::bold(self.size).advance(' ');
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
        if let Some(last) = line.last_mut() {
            last.text.push(' ');
        }
        for run in &word.content {
            match line.last_mut() {
                Some(last) if last.has_style_of(run) => last.text += &run.text,
                _ => line.push(run.clone()),
            }
        }
    }
    line
}

pub(super) fn break_lines(runs: &[Run], size: f32, room: f32) -> Vec<Vec<Run>> {
    let mut breaker = LineBreaker {
        size,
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

/// `at` is on the baseline.
pub(super) fn draw_line(runs: &[Run], at: Point, size: f32) -> El {
    let mut left = at.x;
    let mut all_spans = Vec::new();
    for run in runs {
        let font = run.font(size);
        all_spans.extend(spans(left, font, &run.text).into_iter().map(|span| span.styled(font)));
        left += font.width(&run.text);
    }
    el("text").num("y", at.y).num("font-size", size).inline(all_spans)
}
