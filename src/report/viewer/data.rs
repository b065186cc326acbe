//! The page's data. Most markup recurs from turn to turn, so each line and each fragment is listed
//! once. `board.js` has the same shapes as JSDoc types, and a tuple here is an array there.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Serialize;

use crate::source::drawable;

/// A place's name, and its coordinates.
pub(super) type SpotJson = (String, [i32; 2]);
/// An arrow's path data, and its colour.
pub(super) type ArrowJson = (String, String);
/// A marble's element, and the spots that it goes through.
pub(super) type Glide = (usize, Vec<usize>);
/// A move that was not made: its text, its arrows, and 1 if it is with the card that was played.
pub(super) type OtherMove = (String, Vec<usize>, u8);
/// A hole's name, and its spot.
pub(super) type Tag = (String, usize);

#[derive(Serialize)]
pub(crate) struct FrameJson {
    pub heading: String,
    /// The view box, and then the layers in the order of `LAYERS` in the script.
    pub layers: [usize; 4],
    /// Frames with the same number have the board the same way up, so marbles can glide between them.
    pub view: usize,
    /// For each player, as it is and with the hand face down: beside the board, and on it.
    pub seats: Vec<[usize; 4]>,
    pub marbles: Vec<usize>,
    /// The elements of the marbles that a zoom leaves out.
    pub hidden: Vec<usize>,
    pub tags: Vec<Tag>,
    pub glides: Vec<Glide>,
    pub others: Vec<OtherMove>,
}

/// For a frame off the main line: those that the buttons lead to, and the count of its turn.
#[derive(Serialize)]
pub(crate) struct SideJson {
    pub previous: usize,
    pub next: Option<usize>,
    pub turn: u32,
}

#[derive(Serialize)]
pub(crate) struct Data {
    pub(super) lines: Vec<String>,
    pub(super) fragments: Vec<Vec<usize>>,
    pub(super) spots: Vec<SpotJson>,
    pub(super) arrows: Vec<ArrowJson>,
    pub(super) frames: Vec<FrameJson>,
    /// One for each frame off the main line. Those come last, in this order.
    pub(super) sides: Vec<SideJson>,
}

impl Data {
    /// The JSON as one LZ4 block after its length, in Base64. That halves a page, and no text in
    /// it can end its `script` element.
    pub(super) fn packed(&self) -> String {
        let json = serde_json::to_string(self).unwrap_or_default();
        STANDARD.encode(lz4_flex::compress_prepend_size(drawable(&json).as_bytes()))
    }
}
