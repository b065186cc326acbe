//! A game in JSON: as `export` writes it, or with only its players and its turns.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Players {
    List(Vec<Player>),
    /// Each colour's name.
    Names(BTreeMap<String, Option<String>>),
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Player {
    Colour(String),
    Named {
        #[serde(alias = "color")]
        colour: String,
        name: Option<String>,
    },
}

#[derive(Deserialize, Default)]
#[serde(default)]
pub(super) struct Board {
    #[serde(alias = "colors")]
    pub colours: Option<Vec<String>>,
    pub holes: Option<u32>,
    pub gate: Option<u32>,
}

#[derive(Deserialize)]
pub(crate) struct JsonGame {
    pub(super) kind: Option<String>,
    pub(super) language: Option<String>,
    pub(super) title: Option<String>,
    pub(super) date: Option<String>,
    pub(super) players: Players,
    pub(super) dealer: Option<String>,
    #[serde(default)]
    pub(super) board: Board,
    #[serde(default)]
    pub(super) rules: Vec<String>,
    pub(super) first_turn: Option<u32>,
    #[serde(default)]
    pub(super) top: Vec<Aside>,
    #[serde(alias = "turns")]
    pub(super) replay: Vec<Turn>,
    #[serde(default)]
    pub(super) below: Vec<Aside>,
    /// False if it was exported from a log with an error, and so stops there.
    pub valid: Option<bool>,
}

/// Another program may write the 7 as a number.
#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Card {
    Text(String),
    Number(u32),
}

#[derive(Deserialize)]
pub(super) struct Turn {
    #[serde(default)]
    pub above: Vec<Aside>,
    pub player: String,
    pub card: Option<Card>,
    pub suit: Option<char>,
    pub r#move: Option<String>,
    #[serde(default)]
    pub folded: Vec<Card>,
    pub note: Option<String>,
    #[serde(default)]
    pub variations: Vec<Variation>,
}

#[derive(Deserialize)]
pub(super) struct Variation {
    pub note: Option<String>,
    #[serde(default)]
    pub above: Vec<Aside>,
    #[serde(alias = "turns")]
    pub replay: Vec<Turn>,
    #[serde(default)]
    pub below: Vec<Aside>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Aside {
    Format { version: u32 },
    Begin,
    Header { keyword: String },
    Prose { text: String },
    Round { round: u32 },
    Deal,
    Dealer { player: String },
    Hand { player: String, cards: Vec<Card> },
    Place { player: String, marbles: Vec<String> },
    Expect { player: String, marbles: Vec<String> },
    Winner { player: String },
    Answer,
    Cover { back: bool },
}

impl JsonGame {
    /// The error is the path to the key at fault, such as `turns[3].player`.
    pub(crate) fn of(mut value: Value) -> Result<Self, String> {
        // `export` counts the turns under the key where another program would list them.
        if let Some(keys) = value.as_object_mut()
            && keys.contains_key("replay")
        {
            keys.remove("turns");
        }
        serde_path_to_error::deserialize(value).map_err(|error| {
            let path = error.path().to_string();
            let message = error.inner().to_string();
            let missing =
                message.strip_prefix("missing field `").map(|key| key.trim_end_matches('`'));
            let keys = [
                Some(path.trim_matches('.')),
                missing.map(|key| if key == "replay" { "turns" } else { key }),
            ];
            keys.into_iter().flatten().filter(|key| !key.is_empty()).collect::<Vec<_>>().join(".")
        })
    }
}
