//! What the page asks, and what it is answered. Only the page of the same release speaks this.

use serde::{Deserialize, Serialize};

use crate::play::{Change, Setup};
use crate::report::play::{Remark, State};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Request {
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
pub(super) struct Message {
    /// That of the log which the page shows.
    #[serde(default)]
    pub revision: String,
    pub request: Request,
}

#[derive(Serialize, Default)]
pub(super) struct Answer {
    pub revision: Option<String>,
    pub edition: Option<String>,
    pub state: Option<State>,
    pub remark: Option<Remark>,
    /// The page showed another log than the file has, so its request was not met.
    pub is_stale: bool,
    /// Why the file cannot be read or written.
    pub error: Option<String>,
}

impl Answer {
    pub(super) fn remark(remark: Option<Remark>) -> Self {
        Self { remark, ..Self::default() }
    }

    pub(super) fn error(text: String) -> Self {
        Self { error: Some(text), ..Self::default() }
    }
}
