//! The pieces of which a section is made.

use std::sync::Arc;

use crate::diagram::Drawing;

pub(super) const MOST_IN_A_ROW: usize = 3;

pub(super) enum Part {
    Prose(String),
    /// `depth` is the number of variations that it stands in.
    Turn {
        number: u32,
        text: String,
        note: Option<String>,
        depth: usize,
    },
    Variation {
        heading: String,
        note: Option<String>,
        depth: usize,
    },
    /// What an exercise's goals ask.
    Task {
        heading: &'static str,
        text: String,
    },
    /// Words of ours, which are no Markdown.
    Told {
        heading: Option<String>,
        text: String,
    },
    /// One picture, or several side by side. A `share` of the text's width is the author's choice.
    Figures {
        row: Vec<Illustration>,
        share: Option<u8>,
    },
}

/// A picture with what is written under it.
#[derive(Clone)]
pub(super) struct Illustration {
    /// The name of its figure, in lower case. A turn's picture has none, and nor has an answer's
    /// copy of an exercise. Only those with a name are numbered.
    pub name: Option<String>,
    pub letter: Option<char>,
    /// What an author's own text calls it, in place of its number.
    pub label: Option<String>,
    pub caption: String,
    pub description: String,
    pub drawing: Arc<Drawing>,
    /// The same for a dark screen, if the page may choose.
    pub dark: Option<Arc<Drawing>>,
    /// Whether the exercise is played in its place.
    pub is_exercise: bool,
}

impl Illustration {
    /// With nothing written under it.
    pub(super) fn of(drawing: Arc<Drawing>, description: String) -> Self {
        let (name, letter, label, dark) = (None, None, None, None);
        let caption = String::new();
        Self { name, letter, label, caption, description, drawing, dark, is_exercise: false }
    }

    /// What a reference to it says.
    pub(super) fn key(&self) -> Option<String> {
        let name = self.name.as_ref()?;
        Some(self.letter.map_or_else(|| name.clone(), |letter| format!("{name} {letter}")))
    }
}

pub(super) fn illustrations(parts: &[Part]) -> impl Iterator<Item = &Illustration> {
    parts.iter().flat_map(|part| match part {
        Part::Figures { row, .. } => &row[..],
        _ => &[],
    })
}
