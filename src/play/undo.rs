//! Undo and redo. The last turns are taken off the log itself, so that this works after a restart
//! too. What somebody wrote in their own words stays, as a comment.

use std::collections::VecDeque;

use xxhash_rust::xxh3::xxh3_128;

use super::error::ChangeError;
use super::script::{Content, Entry};
use super::session::Session;
use crate::replay::OwnedOp;
use crate::source::Patch;

/// Beyond this, the oldest versions of a log are forgotten.
const MOST_KEPT_BYTES: usize = 32 << 20;

fn commented_out(line: u64, text: &str) -> Patch {
    Patch::Replace { line, text: format!("# {text}") }
}

/// A line goes for good only if it has no words of its author's.
pub(super) fn set_aside(line: u64, text: &str) -> Patch {
    let has_words = text.contains(['#', '"', '“', '«']);
    if has_words { commented_out(line, text) } else { Patch::Remove { line } }
}

pub(super) fn set_drawing_aside(entry: &Entry) -> impl Iterator<Item = Patch> {
    entry.lines.iter().map(|(line, text)| commented_out(*line, text))
}

impl Session {
    /// Whether Undo stops once it has taken this back.
    fn is_a_persons_act(&self, entry: &Entry) -> bool {
        match entry.content {
            Content::Turn(ref turn) => self.bot(turn.seat).is_none(),
            Content::Correction(..) => {
                self.game.frames.first().is_none_or(|first| first.turn.line < entry.id)
            }
            Content::Op(OwnedOp::Result(_) | OwnedOp::DealAnyway(_)) => true,
            Content::Op(OwnedOp::Dealer(_)) => self.is_recording() && self.game.frames.is_empty(),
            _ => false,
        }
    }

    /// Takes back a person's last act, with all that follows it. It is empty if there is none.
    fn undoing(&self) -> Vec<Patch> {
        let script = self.script();
        let Some(last) = script.iter().rposition(|entry| self.is_a_persons_act(entry)) else {
            return Vec::new();
        };
        let is_turn = matches!(script[last].content, Content::Turn(_));
        let plain =
            script[last..].iter().filter(|entry| !matches!(entry.content, Content::Drawing));
        let plain: Vec<u64> = plain.flat_map(|entry| &entry.lines).map(|(line, _)| *line).collect();
        let stays =
            |text: &str| text.trim_start().starts_with('#') || (!is_turn && text.starts_with('>'));
        let going = self.lines().filter(|(line, text)| *line >= script[last].id && !stays(text));
        let patches = going.map(|(line, text)| {
            let is_plain = text.trim().is_empty() || plain.binary_search(&line).is_ok();
            if is_plain { set_aside(line, &text) } else { commented_out(line, &text) }
        });
        patches.collect()
    }
}

/// Versions of a log. Each comes with the checksum of the one that it can take the place of, so an
/// edit from outside is never undone.
#[derive(Default)]
struct Versions(VecDeque<(u128, Vec<u8>)>);

impl Versions {
    fn push(&mut self, present: &Session, other: &Session) {
        self.0.push_back((xxh3_128(&present.file), other.file.clone()));
        while self.0.len() > 1
            && self.0.iter().map(|(_, file)| file.len()).sum::<usize>() > MOST_KEPT_BYTES
        {
            self.0.pop_front();
        }
    }

    fn instead_of(&self, present: &Session) -> Option<&[u8]> {
        let (checksum, file) = self.0.back()?;
        (*checksum == xxh3_128(&present.file)).then_some(file)
    }
}

/// What the log alone cannot give back: how it was before an edit, and what has been undone.
#[derive(Default)]
pub(crate) struct History {
    earlier: Versions,
    later: Versions,
}

impl History {
    pub(crate) fn can_undo(&self, session: &Session) -> bool {
        self.earlier.instead_of(session).is_some() || !session.undoing().is_empty()
    }

    pub(crate) fn can_redo(&self, session: &Session) -> bool {
        self.later.instead_of(session).is_some()
    }

    pub(crate) fn before(&self, session: &Session) -> Result<Session, ChangeError> {
        let undone = match self.earlier.instead_of(session) {
            Some(file) => Session::of(file.to_vec()),
            None if self.can_undo(session) => session.with(session.undoing()),
            None => return Err(ChangeError::NotNow),
        };
        undone.map_err(ChangeError::Session)
    }

    pub(crate) fn after(&self, session: &Session) -> Result<Session, ChangeError> {
        let file = self.later.instead_of(session).ok_or(ChangeError::NotNow)?;
        Session::of(file.to_vec()).map_err(ChangeError::Session)
    }

    /// Lines that have been added can be taken off again, so nothing need be kept.
    pub(crate) fn note_addition(&mut self, _: &Session, _: &Session) {
        self.later.0.clear();
    }

    pub(crate) fn note_edit(&mut self, old: &Session, new: &Session) {
        self.later.0.clear();
        self.earlier.push(new, old);
    }

    pub(crate) fn note_undo(&mut self, old: &Session, new: &Session) {
        if self.earlier.instead_of(old).is_some() {
            self.earlier.0.pop_back();
        }
        self.later.push(new, old);
    }

    pub(crate) fn note_redo(&mut self, old: &Session, new: &Session) {
        self.later.0.pop_back();
        self.earlier.push(new, old);
    }
}
