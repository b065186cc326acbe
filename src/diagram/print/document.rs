//! What a document holds, with no word on where it goes on the page.

use std::sync::Arc;

use crate::diagram::page::Drawing;

/// A footnote.
#[derive(Debug)]
pub(crate) struct Note {
    pub number: usize,
    /// There are none where a note is referred to for the second time.
    pub runs: Vec<Run>,
}

/// Something in a line that is no text.
#[derive(Clone, Debug)]
pub(crate) enum Inline {
    Icon(Arc<Drawing>),
    Note(Arc<Note>),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Run {
    /// A line end in it forces a break. For an inline, it is what stands in where only text can.
    pub text: String,
    pub bold: bool,
    pub italic: bool,
    pub inline: Option<Inline>,
}

impl Run {
    pub(crate) fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(crate) fn strong(text: impl Into<String>) -> Self {
        Self { bold: true, ..Self::plain(text) }
    }

    pub(crate) fn slanted(text: impl Into<String>) -> Self {
        Self { italic: true, ..Self::plain(text) }
    }

    pub(crate) fn text_of(runs: &[Self]) -> String {
        runs.iter().map(|run| run.text.as_str()).collect()
    }
}

/// A picture with the words under it.
pub(crate) struct Figure {
    pub drawing: Arc<Drawing>,
    pub caption: Vec<Run>,
    /// For those who cannot see it.
    pub description: String,
}

pub(crate) struct Cover {
    pub logo: Option<Figure>,
    pub title: String,
    pub subtitle: Vec<Run>,
    pub figure: Figure,
    pub foot: Vec<Run>,
}

pub(crate) enum Node {
    /// Level 1 is the document's title.
    Heading(usize, Vec<Run>),
    Paragraph {
        runs: Vec<Run>,
        depth: usize,
        marker: Option<String>,
    },
    /// A paragraph that is never parted from what stands above it.
    Postscript(Vec<Run>),
    /// Text whose lines and spaces are kept.
    Code {
        text: String,
        depth: usize,
    },
    /// Rows of cells; the first row is the head.
    Table(Vec<Vec<Vec<Run>>>),
    /// One figure, or several side by side. A `share` of the text's width is the author's choice.
    Figures {
        row: Vec<Figure>,
        share: Option<f32>,
    },
    /// Text with a small figure on its right.
    Aside {
        text: Vec<Self>,
        figure: Figure,
        share: Option<f32>,
    },
    WritingLine,
    PageBreak,
    /// A page of its own.
    Cover(Cover),
    /// The same as a band across the top of the first page.
    Banner(Cover),
    /// What follows is the last page.
    BackCover,
}
