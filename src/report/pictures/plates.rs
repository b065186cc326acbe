//! The players' plates in a picture: each one's name, badge and hand.

use super::annotations::is_hidden;
use super::moves::face;
use crate::diagram::{Plate, PlateHand};
use crate::notation::Hidden;
use crate::replay::Annotation;
use crate::rules::{Seat, Table};
use crate::words::Voice;

/// In a study, only a player with something to show has a plate.
pub(crate) fn plates(
    table: &Table,
    active: Option<Seat>,
    annotations: &[Annotation],
    voice: Voice<'_>,
) -> Vec<Plate> {
    let shows_hands = !is_hidden(annotations, Hidden::Hands);
    let shows_names = !is_hidden(annotations, Hidden::Names);
    let room_for = if shows_hands && !table.is_study() { table.hand_size() } else { 0 };
    let mut plates = Vec::new();
    for seat in table.players().iter() {
        let badge = badge(table, seat, voice).filter(|_| shows_names);
        let hand = if shows_hands { plate_hand(table, seat, voice) } else { PlateHand::NONE };
        let is_named = !table.is_study() || voice.header.name(seat).is_some();
        if hand != PlateHand::NONE || badge.is_some() || (shows_names && is_named) {
            let name = if shows_names { voice.label(seat) } else { String::new() };
            let is_active = active == Some(seat);
            plates.push(Plate { seat, name, badge, is_active, hand, room_for });
        }
    }
    plates
}

fn badge(table: &Table, seat: Seat, voice: Voice<'_>) -> Option<&'static str> {
    if table.winner() == Some(seat) {
        Some(voice.winner_badge())
    } else if table.dealer() == Some(seat) {
        Some(voice.dealer_badge())
    } else {
        None
    }
}

fn plate_hand(table: &Table, seat: Seat, voice: Voice<'_>) -> PlateHand {
    let hand = table.hand(seat);
    if table.has_folded_hand(seat) {
        PlateHand::Folded(voice.folded_plate())
    } else if hand.is_known() && !hand.is_empty() {
        PlateHand::Known(hand.cards().into_iter().map(face).collect())
    } else if table.is_study() {
        PlateHand::NONE
    } else {
        PlateHand::Hidden(hand.len())
    }
}
