//! What the workshop's page asks, and what it is answered. `web/page/workshop/messages.js` has the
//! same shapes. A hole is an index into the view's holes, and a player one into its players.

use serde::{Deserialize, Serialize};

use crate::report::exercise::Played;

#[derive(Deserialize)]
pub struct Request {
    pub(super) text: String,
    /// The picture that is worked on is the one at this line.
    pub(super) line: u64,
    pub(super) act: Option<Act>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Act {
    Shift {
        from: usize,
        to: usize,
    },
    /// The first tap is on the marble.
    Move {
        rank: usize,
        taps: Vec<usize>,
    },
    /// With no text it is a mark.
    Label {
        hole: usize,
        text: String,
    },
    Arrow {
        from: usize,
        to: usize,
        text: String,
    },
    /// It adds this section of the board to the zoom, or takes it out. None is the whole board.
    Zoom(Option<usize>),
    Panel,
    Caption(String),
    Title(String),
    Prose(String),
    Deal {
        player: usize,
        rank: usize,
    },
    Drop {
        player: usize,
        card: usize,
    },
    Goal {
        player: usize,
        aim: AimJson,
    },
    Remove(u64),
    /// A new study at the end, empty or with a turn of a game.
    Begin(Option<GameTurn>),
    Play,
}

#[derive(Deserialize)]
pub(super) struct GameTurn {
    pub log: String,
    pub turn: usize,
}

#[derive(Deserialize, Clone, Copy)]
#[serde(rename_all = "snake_case")]
pub(super) enum AimJson {
    Takes,
    Home,
    Out,
    At(usize),
    Best,
}

#[derive(Serialize, Default)]
pub(super) struct Answer {
    pub text: String,
    pub line: u64,
    /// None while an error keeps the picture from being drawn.
    pub view: Option<View>,
    pub fault: Option<Fault>,
    pub pictures: Vec<Listed>,
    pub remark: Option<String>,
    /// Where a move that has been begun can go on.
    pub lit: Vec<Lit>,
    pub played: Option<Box<Played>>,
}

#[derive(Serialize, Clone)]
pub(super) struct Fault {
    pub line: u64,
    pub text: String,
}

#[derive(Serialize)]
pub(super) struct Listed {
    pub line: u64,
    pub text: String,
}

#[derive(Serialize)]
pub(super) struct Lit {
    pub hole: usize,
    pub badge: String,
    pub label: String,
}

#[derive(Serialize)]
pub(super) struct View {
    pub svg: String,
    pub title: String,
    pub caption: String,
    pub holes: Vec<HoleJson>,
    pub players: Vec<PlayerJson>,
    pub sections: Vec<SectionJson>,
    /// The lines that the picture has gathered.
    pub parts: Vec<Listed>,
    pub has_goal: bool,
}

#[derive(Serialize)]
pub(super) struct HoleJson {
    /// None if the picture does not show it. A bench has that of its next marble first.
    pub points: Vec<[i32; 2]>,
    pub occupant: Option<usize>,
}

#[derive(Serialize)]
pub(super) struct PlayerJson {
    pub colour: &'static str,
    pub label: String,
    pub bench: usize,
    pub hand: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct SectionJson {
    pub colour: &'static str,
    pub label: String,
    pub is_zoomed: bool,
}
