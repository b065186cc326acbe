//! What the app asks, and what it is answered. Only the app of the same release speaks this.

use serde::{Deserialize, Serialize};

use super::kept::Kept;
use super::own_board::{BoardRequest, Swatch};
use crate::app::workshop;
use crate::report::doubt::DoubtJson;
use crate::report::page::Document;

#[derive(Deserialize)]
pub(super) struct Message<R> {
    pub lang: String,
    pub request: R,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum QuickRequest {
    Table(TableRequest),
    /// A log as it is to be saved, with a new title if one is given.
    Keep {
        log: String,
        title: Option<String>,
    },
    Pack {
        log: String,
    },
    Unpack {
        fragment: String,
    },
    Board(BoardRequest),
    Workshop(workshop::Request),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Request {
    Open {
        people: Vec<Person>,
    },
    /// To the question that was last asked. None is "I don't know".
    Reply {
        choice: Option<usize>,
    },
    /// To the question before it.
    Back,
    View {
        log: String,
        depth: Depth,
    },
    Replay {
        log: String,
    },
    League(LeagueRequest),
    Result(BareResult),
    /// The bytes, as text.
    Read,
    Export(Export),
    #[cfg(feature = "pdf")]
    Lesson(workshop::Export),
    #[cfg(all(feature = "pdf", feature = "workbooks"))]
    Make(Box<Making>),
}

/// A maker's rule sheet. Its files are in Base64.
#[cfg(all(feature = "pdf", feature = "workbooks"))]
#[derive(Deserialize)]
pub(super) struct Making {
    pub product: Product,
    /// With none, it is our own rule book.
    pub text: Option<String>,
    pub logo: Option<String>,
    pub board: BoardRequest,
    pub paper: String,
    pub pages: Option<usize>,
    pub is_folded: bool,
    pub has_bleed: bool,
}

#[cfg(all(feature = "pdf", feature = "workbooks"))]
#[derive(Deserialize, Clone, Copy)]
#[serde(rename_all = "lowercase")]
pub(super) enum Product {
    Pages,
    Pdf,
    Figures,
}

#[derive(Deserialize)]
pub(super) struct TableRequest {
    /// None until the game has begun.
    pub log: Option<String>,
    pub seed: u64,
    /// The page's own.
    pub message: serde_json::Value,
}

#[derive(Deserialize, Clone, Copy, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub(super) enum Depth {
    Plain,
    Quick,
    Full,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(not(feature = "pdf"), allow(dead_code))]
pub(super) enum Export {
    Picture {
        log: String,
        turn: usize,
    },
    /// The turns that lead up to this one.
    Clip {
        log: String,
        turn: usize,
    },
    Rules,
    Course,
}

#[derive(Deserialize)]
pub(super) struct LeagueRequest {
    /// Each game's id and log, the oldest first.
    pub games: Vec<[String; 2]>,
    pub same: Vec<[String; 2]>,
}

#[derive(Serialize)]
pub(super) struct LeagueJson {
    pub names: Vec<String>,
    pub html: String,
    /// These are to be sent.
    pub card: String,
    pub page: String,
    pub csv: String,
}

#[derive(Deserialize)]
pub(super) struct BareResult {
    /// The winner's is the first.
    pub names: Vec<String>,
    pub date: String,
}

/// A sender of a chat, or a column of a sheet.
#[derive(Deserialize, Serialize, Clone)]
pub(super) struct Person {
    pub label: String,
    /// The player that they are.
    pub name: String,
    pub colour: Option<String>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Answer<'a> {
    /// The page's answer, as JSON, and the game if that has changed it.
    Table {
        answer: String,
        game: Option<Kept>,
    },
    Kept {
        game: Kept,
    },
    /// Each needs a colour or, if `players` are known, to be one of those.
    People {
        people: Vec<Person>,
        players: Vec<String>,
    },
    Games {
        games: Vec<Kept>,
    },
    Doubt {
        doubt: Box<DoubtJson<'a>>,
        can_go_back: bool,
    },
    /// With what has been mended in it.
    Opened {
        game: Kept,
        changes: Vec<String>,
    },
    Document {
        document: Box<Document<'a>>,
    },
    Text {
        text: String,
    },
    Board {
        /// None while there are too few colours.
        pictures: Option<[String; 2]>,
        palette: Vec<Swatch>,
    },
    #[cfg(all(feature = "pdf", feature = "workbooks"))]
    Pages {
        pages: Vec<String>,
        warnings: Vec<String>,
    },
    League {
        league: LeagueJson,
    },
    File,
    Error {
        text: String,
    },
}

impl Answer<'_> {
    pub(super) fn json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
