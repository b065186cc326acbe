//! A player's name and cards, beside the board.

use askama::Template;

use super::colour::colour_id;
use crate::diagram::{Face, Plate, PlateHand};
use crate::rules::Suit;
use crate::words::Voice;
use crate::words::page::cards_held;

#[derive(Template)]
#[template(path = "page/seat.html", config = ".askama.toml")]
struct SeatHtml<'a> {
    plate: &'a Plate,
    colour: &'static str,
    token: &'a str,
    faces: &'a [Face],
    backs: usize,
    backs_label: String,
    folded: Option<&'static str>,
}

fn is_red(face: &Face) -> bool {
    matches!(face.suit, Some((Suit::Hearts | Suit::Diamonds, _)))
}

/// `token` is the markup of the player's marble.
pub(super) fn seat_html(voice: Voice<'_>, plate: &Plate, token: &str, shows_hand: bool) -> String {
    let faces = match &plate.hand {
        PlateHand::Known(faces) if shows_hand => faces.as_slice(),
        _ => &[],
    };
    let backs = plate.hand.len() - faces.len();
    let seat = SeatHtml {
        plate,
        colour: colour_id(voice, plate.seat),
        token,
        faces,
        backs,
        backs_label: cards_held(voice.lang, backs),
        folded: if let PlateHand::Folded(word) = plate.hand { Some(word) } else { None },
    };
    seat.render().unwrap_or_default()
}
