//! What the page asks, and what it is answered. Only the page of the same release speaks this.

use serde::{Deserialize, Serialize};

use crate::play::{Change, Setup, Slot};
use crate::report::page::{Data, Document, Texts};
use crate::report::table::{Pad, Question, Remark, State};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Request {
    /// The page's words, in the language of this tag.
    Texts(String),
    Begin(Setup),
    /// The state, if it is not the one that the page has.
    Look,
    /// The state in any case, as after the board has been turned.
    Show,
    /// The state with the hand of the person to move, who has asked to see it.
    Uncover,
    Change(Change),
    Undo,
    Redo,
    Step(usize),
    Pad(Slot),
    Why {
        slot: Slot,
        rank: usize,
        taps: Vec<usize>,
    },
    Hint,
    /// What the coach says of the last turn. On a shared screen, its player must uncover that too.
    Review {
        is_uncovered: bool,
    },
    Analysis,
    Files,
}

#[derive(Deserialize)]
pub(super) struct Message {
    /// That of the log which the page shows.
    #[serde(default)]
    pub revision: String,
    /// The player whose seat is to be at the bottom of the board.
    pub bottom: Option<usize>,
    pub request: Request,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Answer<'a> {
    Nothing,
    Texts {
        texts: Texts,
    },
    /// No game has begun.
    Setup {
        setup: Setup,
    },
    State {
        revision: String,
        state: Box<State<'a>>,
        saved_in: String,
        /// The page showed another log than the store has, so its request was not met.
        is_stale: bool,
    },
    Step {
        view: Data,
    },
    Pad {
        pad: Pad,
    },
    Question {
        question: Question,
    },
    Remark {
        remark: Remark,
    },
    /// The words on a button that uncovers a remark.
    Cover {
        text: String,
    },
    Document {
        document: Box<Document<'a>>,
    },
    Files {
        replay: String,
        log: String,
    },
    /// Why the log cannot be read or written.
    Error {
        text: String,
    },
}

impl Answer<'_> {
    pub(super) fn remark(remark: Option<Remark>) -> Self {
        remark.map_or(Self::Nothing, |remark| Self::Remark { remark })
    }

    pub(super) fn json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
