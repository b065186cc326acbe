//! The frames of a page. Most markup recurs from turn to turn, so each line and each fragment is
//! listed once. `web/page/messages.js` has the same shapes as JSDoc types.

use serde::Serialize;

use super::caption::Line;

#[derive(Serialize)]
pub(super) struct Spot {
    pub place: String,
    pub point: [i32; 2],
}

#[derive(Serialize)]
pub(super) struct Arrow {
    pub path: String,
    pub colour: String,
}

/// A marble's element, and the spots that it goes through.
#[derive(Serialize)]
pub(super) struct Glide {
    pub marble: usize,
    pub spots: Vec<usize>,
}

/// A move that was not made.
#[derive(Serialize)]
pub(super) struct OtherMove {
    pub text: String,
    pub arrows: Vec<usize>,
    pub is_same_card: bool,
}

/// A hole that the frame's words name.
#[derive(Serialize)]
pub(super) struct Tag {
    pub name: String,
    pub spot: usize,
}

/// Fragments of a player's name and cards: beside the board, and on it.
#[derive(Serialize, Clone, Copy)]
pub(super) struct SeatLook {
    pub beside: usize,
    pub plate: usize,
}

#[derive(Serialize, Clone, Copy)]
pub(super) struct SeatJson {
    pub open: SeatLook,
    pub covered: SeatLook,
}

#[derive(Serialize)]
pub(crate) struct FrameJson {
    pub heading: String,
    pub caption: Vec<Line>,
    /// These four are fragments.
    pub(super) view_box: usize,
    pub(super) ground: usize,
    pub(super) under_marbles: usize,
    pub(super) on_top: usize,
    /// Frames with the same number have the board the same way up, so marbles can glide between them.
    pub(super) view: usize,
    pub(super) seats: Vec<SeatJson>,
    /// Each player's chance of winning, in an analysis.
    pub(super) chances: Vec<String>,
    pub(super) marbles: Vec<usize>,
    /// The elements of the marbles that a zoom leaves out.
    pub(super) hidden: Vec<usize>,
    pub(super) tags: Vec<Tag>,
    pub(super) glides: Vec<Glide>,
    pub(super) others: Vec<OtherMove>,
}

#[derive(Serialize)]
pub(crate) struct Data {
    pub(super) lines: Vec<String>,
    pub(super) fragments: Vec<Vec<usize>>,
    pub(super) spots: Vec<Spot>,
    pub(super) arrows: Vec<Arrow>,
    pub(super) frames: Vec<FrameJson>,
}
