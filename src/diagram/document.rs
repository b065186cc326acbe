//! What a document holds, with no word on where it goes on the page.

use super::plane::Point;
use super::rich_text::Run;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    Letter,
    A4,
}

/// A finished picture.
#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    pub svg: String,
    pub(super) size: Point,
    pub(super) text_size: f32,
}

impl Drawing {
    /// The width at which its labels are as large as the text round it.
    pub(crate) fn width_in_text_sizes(&self) -> f32 {
        self.size.x / self.text_size
    }
}

pub(crate) enum Node {
    /// Level 1 is the document's title.
    Heading(usize, Vec<Run>),
    Paragraph {
        runs: Vec<Run>,
        depth: usize,
        marker: Option<String>,
    },
    /// Text whose lines and spaces are kept.
    Code {
        text: String,
        depth: usize,
    },
    /// Rows of cells; the first row is the head.
    Table(Vec<Vec<Vec<Run>>>),
    Figure {
        drawing: Drawing,
        caption: Vec<Run>,
    },
    PageBreak,
}
