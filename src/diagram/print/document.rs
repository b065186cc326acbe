//! What a document holds, with no word on where it goes on the page.

use super::rich_text::Run;
use crate::diagram::page::Drawing;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    Letter,
    A4,
}

/// A picture with the words under it.
pub(crate) struct Figure {
    pub drawing: Drawing,
    pub caption: Vec<Run>,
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
    /// One figure, or several side by side.
    Figures(Vec<Figure>),
    PageBreak,
}
