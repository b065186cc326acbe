//! What the page asks, and what it is answered. Only the page of the same release speaks this.

use serde::{Deserialize, Serialize};

use crate::play::{Change, Setup};
use crate::report::play::{Remark, State};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Wish {
    Begin(Setup),
    /// The state, if it is not the one that the page has.
    Look,
    Change(Change),
    Why {
        rank: usize,
        taps: Vec<usize>,
    },
    Hint,
    Review,
}

#[derive(Deserialize)]
pub(super) struct Question {
    /// That of the log which the page shows.
    #[serde(default)]
    pub revision: String,
    pub wish: Wish,
}

#[derive(Serialize, Default)]
pub(super) struct Answer {
    pub revision: Option<String>,
    pub edition: Option<String>,
    pub state: Option<State>,
    pub remark: Option<Remark>,
    /// The page showed another log than the file has, so its wish was not met.
    pub is_stale: bool,
    /// Why the file cannot be read or written.
    pub trouble: Option<String>,
}

impl Answer {
    pub(super) fn remark(remark: Option<Remark>) -> Self {
        Self { remark, ..Self::default() }
    }

    pub(super) fn trouble(text: String) -> Self {
        Self { trouble: Some(text), ..Self::default() }
    }
}
