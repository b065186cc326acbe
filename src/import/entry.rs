//! A line of the log that is being made.

use super::privacy::without_phone_numbers;
use crate::source::notes::Note;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// A `game` or `study` line.
    Begin,
    Header,
    Turn,
    /// Any other line that a log may have.
    Other,
    /// A turn if the game needs it, and otherwise doubtful: `11 jaja`.
    Likely,
    /// Doubtful if the game has room for it, and otherwise chatter: `llego en 10`.
    Possible,
    /// It is marked, for the user to decide.
    Doubtful,
    Chatter,
}

#[derive(Clone, Debug)]
pub(super) struct Entry<'n> {
    pub role: Role,
    pub note: &'n Note,
    /// How the turns of its sender or column begin, if that is a player's.
    pub player: Option<String>,
    /// The part of the note that it was made of.
    pub words: String,
    /// A statement or the best reading of one, and else the words.
    pub text: String,
    /// What a mark shows of the words, if they differ from the reading.
    pub said: Option<String>,
}

/// A statement behind a line break would be an error, even in a comment.
fn comment(text: &str) -> String {
    without_phone_numbers(&text.replace(['\n', '\u{85}', '\u{2028}', '\u{2029}'], " "))
}

impl Entry<'_> {
    pub(super) fn is_turn(&self) -> bool {
        matches!(self.role, Role::Turn | Role::Likely)
    }

    /// The words as chatter, with their sender.
    fn chatter(&self) -> String {
        match &self.note.speaker {
            Some(speaker) => format!("{speaker}: {}", self.words),
            None => self.words.clone(),
        }
    }

    pub(super) fn written(&self) -> String {
        match (self.role, &self.said) {
            // Chatter must not pass for a mark.
            (Role::Chatter, _) => {
                format!("# {}\n", comment(self.chatter().trim_start_matches(['?', ' '])))
            }
            (Role::Likely | Role::Possible | Role::Doubtful, said) => {
                let said = said.as_ref().map(|said| format!(" # {said}")).unwrap_or_default();
                format!("# ? {}\n", comment(&format!("{}{said}", self.text)))
            }
            _ if self.note.speaker.is_some() => {
                let remark = self.text.find(['"', '“', '#']).unwrap_or(self.text.len());
                format!("{}{}\n", &self.text[..remark], comment(&self.text[remark..]))
            }
            _ => format!("{}\n", self.text),
        }
    }
}
