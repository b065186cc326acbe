//! The players' plates in a picture: each one's name, badge and hand.

use crate::diagram::{Face, Plate, PlateHand};
use crate::rules::{Card, Seat, Table};
use crate::words::Voice;

pub(super) fn face(card: Card) -> Face {
    Face {
        rank: card.rank.symbol(),
        suit: card.suit.map(|suit| suit.symbol()),
        is_red: card.suit.is_some_and(|suit| suit.is_red()),
    }
}

/// In a study, only a player with something to show has a plate.
pub(super) fn plates(table: &Table, active: Option<Seat>, voice: Voice<'_>) -> Vec<Plate> {
    let mut plates = Vec::new();
    for seat in table.players().iter() {
        let badge = badge(table, seat, voice);
        let hand = plate_hand(table, seat);
        if hand.is_some() || badge.is_some() || voice.header.name(seat).is_some() {
            let is_active = active == Some(seat);
            plates.push(Plate { seat, name: voice.label(seat), badge, is_active, hand });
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

fn plate_hand(table: &Table, seat: Seat) -> Option<PlateHand> {
    let hand = table.hand(seat);
    if hand.is_known() {
        Some(PlateHand::Known(hand.cards().into_iter().map(face).collect()))
    } else if table.is_study() {
        None
    } else {
        Some(PlateHand::Hidden(hand.len()))
    }
}
