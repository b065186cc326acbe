//! One piece of rough notes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Chat,
    Sheet,
    /// Lines of text, each with any number of turns.
    Lines,
}

/// A line, a line of a message, or a cell.
#[derive(Clone, Debug)]
pub(crate) struct Note {
    pub line: u64,
    /// The message's sender, or the heading of a player's column.
    pub speaker: Option<String>,
    pub column: usize,
    pub text: String,
}

impl Note {
    pub(super) fn new(line: u64, speaker: Option<&str>, text: &str) -> Self {
        Self { line, speaker: speaker.map(str::to_owned), column: 0, text: text.trim().to_owned() }
    }
}
