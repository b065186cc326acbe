//! A game in JSON: as `export` writes it, or with only its players and its turns.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::fault::KeyFault;

/// The keys that no field has taken.
type OtherKeys = BTreeMap<String, IgnoredAny>;
/// The path to a key, such as `turns[3].player`, and what is wrong with it.
pub(super) type BadKey = (String, KeyFault);

/// What `export` works out from a game, a turn and a variation. It is worked out again.
const GAME_RESULTS: [&str; 6] = ["file", "game", "winner", "position", "diagnostics", "omitted"];
const TURN_RESULTS: [&str; 9] =
    ["turn", "line", "round", "deal", "dealer", "hand", "events", "summary", "position"];
const VARIATION_RESULTS: [&str; 1] = ["line"];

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
        colour: Option<String>,
        name: Option<String>,
        #[serde(flatten)]
        other: OtherKeys,
    },
}

#[derive(Deserialize, Default)]
pub(super) struct Board {
    #[serde(alias = "colors")]
    pub colours: Option<Vec<String>>,
    pub holes: Option<u32>,
    pub gate: Option<u32>,
    #[serde(flatten)]
    other: OtherKeys,
}

/// `export` counts the turns under the key where another program would list them.
#[derive(Default)]
struct ListOrCount(Option<Vec<Turn>>);

#[derive(Deserialize)]
pub(crate) struct JsonGame {
    pub(super) kind: Option<Kind>,
    pub(super) language: Option<String>,
    pub(super) title: Option<String>,
    pub(super) date: Option<String>,
    pub(super) players: Option<Players>,
    pub(super) dealer: Option<String>,
    #[serde(default)]
    pub(super) board: Board,
    #[serde(default)]
    pub(super) rules: Vec<String>,
    pub(super) first_turn: Option<u32>,
    #[serde(default)]
    pub(super) top: Vec<AsideJson>,
    replay: Option<Vec<Turn>>,
    #[serde(default)]
    turns: ListOrCount,
    #[serde(default)]
    pub(super) below: Vec<AsideJson>,
    /// False if it was exported from a log with an error, and so stops there.
    pub(super) valid: Option<bool>,
    #[serde(flatten)]
    other: OtherKeys,
}

#[derive(Deserialize, Clone, Copy, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Game,
    Study,
}

/// Another program may write the 7 as a number.
#[derive(Deserialize, Serialize)]
#[serde(untagged)]
pub(crate) enum CardJson {
    Text(String),
    Number(u32),
}

#[derive(Deserialize)]
pub(super) struct Turn {
    #[serde(default)]
    pub above: Vec<AsideJson>,
    pub player: Option<String>,
    pub card: Option<CardJson>,
    pub suit: Option<char>,
    pub r#move: Option<String>,
    #[serde(default)]
    pub folded: Vec<CardJson>,
    #[serde(default)]
    pub anyway: bool,
    pub note: Option<String>,
    #[serde(default)]
    pub variations: Vec<Variation>,
    #[serde(flatten)]
    other: OtherKeys,
}

#[derive(Deserialize)]
pub(super) struct Variation {
    pub note: Option<String>,
    #[serde(default)]
    pub above: Vec<AsideJson>,
    #[serde(alias = "turns")]
    pub replay: Option<Vec<Turn>>,
    #[serde(default)]
    pub below: Vec<AsideJson>,
    #[serde(flatten)]
    other: OtherKeys,
}

/// `export` writes this same type.
#[derive(Deserialize, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub(crate) enum AsideJson {
    Format {
        version: u32,
    },
    Begin,
    Header {
        keyword: String,
    },
    Prose {
        text: String,
    },
    Round {
        round: u32,
    },
    Deal {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        player: Option<String>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        anyway: bool,
    },
    Dealer {
        player: String,
    },
    Hand {
        player: String,
        cards: Vec<CardJson>,
    },
    Place {
        player: String,
        marbles: Vec<String>,
    },
    Expect {
        player: String,
        marbles: Vec<String>,
    },
    Winner {
        player: String,
    },
    Result {
        player: String,
    },
    Goal {
        player: String,
        aim: AimJson,
        cards: u8,
    },
    Answer,
    Cover {
        back: bool,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum AimJson {
    Takes,
    Home,
    Out,
    At(String),
    Best,
}

// An untagged enum would first copy all the turns, with all that `export` says of each.
impl<'de> Deserialize<'de> for ListOrCount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(None))
    }
}

impl<'de> Visitor<'de> for ListOrCount {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list of turns, or their number")
    }

    fn visit_u64<E>(self, _: u64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, turns: A) -> Result<Self, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(turns)).map(Some).map(Self)
    }
}

fn only_known(other: &OtherKeys, known: &[&str]) -> Result<(), BadKey> {
    let unknown = other.keys().find(|key| !known.contains(&key.as_str()));
    unknown.map_or(Ok(()), |key| Err((key.clone(), KeyFault::Unknown)))
}

fn required<'v, T>(value: Option<&'v T>, key: &str) -> Result<&'v T, BadKey> {
    value.ok_or_else(|| (key.to_owned(), KeyFault::Missing))
}

fn each<T>(key: &str, items: &[T], check: fn(&T) -> Result<(), BadKey>) -> Result<(), BadKey> {
    items.iter().enumerate().try_for_each(|(index, item)| {
        check(item).map_err(|(inner, fault)| (format!("{key}[{index}].{inner}"), fault))
    })
}

impl Player {
    fn check_keys(&self) -> Result<(), BadKey> {
        let Self::Named { colour, other, .. } = self else { return Ok(()) };
        only_known(other, &[])?;
        required(colour.as_ref(), "colour").map(drop)
    }
}

impl Turn {
    fn check_keys(&self) -> Result<(), BadKey> {
        only_known(&self.other, &TURN_RESULTS)?;
        required(self.player.as_ref(), "player")?;
        each("variations", &self.variations, Variation::check_keys)
    }
}

impl Variation {
    fn check_keys(&self) -> Result<(), BadKey> {
        only_known(&self.other, &VARIATION_RESULTS)?;
        each("replay", required(self.replay.as_ref(), "replay")?, Turn::check_keys)
    }
}

impl JsonGame {
    /// Chats that other apps export as JSON have this key.
    pub(super) fn is_chat(&self) -> bool {
        self.other.contains_key("messages")
    }

    pub(super) fn turns(&self) -> &[Turn] {
        self.replay.as_deref().or(self.turns.0.as_deref()).unwrap_or_default()
    }

    /// Finds the first key that is unknown or missing.
    pub(super) fn check_keys(&self) -> Result<(), BadKey> {
        only_known(&self.other, &GAME_RESULTS)?;
        only_known(&self.board.other, &[])
            .map_err(|(key, fault)| (format!("board.{key}"), fault))?;
        if let Players::List(players) = required(self.players.as_ref(), "players")? {
            each("players", players, Player::check_keys)?;
        }
        match (&self.replay, &self.turns.0) {
            (Some(_), Some(_)) => Err(("turns".to_owned(), KeyFault::WrongValue)),
            (Some(replay), None) => each("replay", replay, Turn::check_keys),
            (None, turns) => each("turns", required(turns.as_ref(), "turns")?, Turn::check_keys),
        }
    }
}
