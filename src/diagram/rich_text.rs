//! Text in several styles: breaking it into lines, and drawing one.

use super::element::{El, el};
use super::font::{Weight, width, wrap};
use super::plane::Point;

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

    fn weight(&self) -> Weight {
        if self.bold { Weight::Bold } else { Weight::Regular }
    }

    fn with(&self, text: &str) -> Self {
        Self { text: text.to_owned(), ..*self }
    }
}

pub(super) fn runs_width(runs: &[Run], size: f32) -> f32 {
    runs.iter().map(|run| width(&run.text, size, run.weight())).sum()
}

/// Words, each perhaps of several runs. An empty one is a forced break.
fn words(runs: &[Run], size: f32, room: f32) -> Vec<Vec<Run>> {
    let (mut words, mut word) = (Vec::new(), Vec::new());
    let mut end_word = |word: &mut Vec<Run>, is_break: bool| {
        words.extend((!word.is_empty()).then(|| std::mem::take(word)));
        words.extend(is_break.then(Vec::new));
    };
    for run in runs {
        for piece in run.text.split_inclusive(char::is_whitespace) {
            for part in wrap(piece, size, run.weight(), room) {
                if runs_width(&word, size) + width(&part, size, run.weight()) > room {
                    end_word(&mut word, false);
                }
                word.push(run.with(&part));
            }
            if piece.ends_with(char::is_whitespace) {
                end_word(&mut word, piece.ends_with('\n'));
            }
        }
    }
    end_word(&mut word, false);
    words
}

pub(super) fn break_lines(runs: &[Run], size: f32, room: f32) -> Vec<Vec<Run>> {
    let (mut lines, mut line, mut used) = (Vec::new(), Vec::<Run>::new(), 0.0);
    let space = width(" ", size, Weight::Bold);
    for word in words(runs, size, room) {
        let length = runs_width(&word, size);
        if word.is_empty() || (!line.is_empty() && used + length > room) {
            lines.push(std::mem::take(&mut line));
            used = 0.0;
        }
        line.last_mut().into_iter().for_each(|last| last.text.push(' '));
        used += if word.is_empty() { 0.0 } else { length + space };
        for run in word {
            match line.last_mut().filter(|last| (last.bold, last.italic) == (run.bold, run.italic))
            {
                Some(last) => last.text += &run.text,
                None => line.push(run),
            }
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

/// `at` is on the baseline.
pub(super) fn draw_line(runs: &[Run], at: Point, size: f32) -> El {
    let spans = runs.iter().map(|run| {
        let span = el("tspan").content(&run.text);
        let span = if run.bold { span.bold() } else { span };
        if run.italic { span.set("font-style", "italic") } else { span }
    });
    el("text").num("x", at.x).num("y", at.y).num("font-size", size).inline(spans)
}
