//! What the network is told of one player's prospects. These are rough hints to it: they decide
//! nothing about legality, and no sentence that a user reads may rest on them.
//!
//! The weights depend on the order and meaning of the features: after a change, fit them again.
//! Where a feature is divided by a plain number, that only brings it near the range from 0 to 1.

mod card_sets;
mod hand;
mod inputs;
mod plans;
mod race;
mod rivals;

pub(crate) use inputs::{Features, INPUTS};

use super::situation::{MOST_CARDS, Situation};
use crate::rules::{HouseRule, MAX_SEATS, Seat};
use race::Race;
use rivals::Rivals;

const USUAL_TRACK: f32 = 108.0;
const LEAST_PLAYERS: usize = 2;

/// The house rules that have an input of their own. The network meets any other only through the
/// legal moves, so a new rule needs no new weights.
pub(crate) const FLAGGED_RULES: [HouseRule; 5] = [
    HouseRule::OptionalEntry,
    HouseRule::CaptureOwn,
    HouseRule::SevenSameMarble,
    HouseRule::GuardedStart,
    HouseRule::DiscardOne,
];

pub(crate) fn features(situation: &Situation, seat: Seat) -> Features {
    let race = Race::of(situation, seat);
    let rivals = Rivals::of(situation, seat);
    let mut features = Features::default();
    race::add_features(&mut features, situation, seat, &race);
    rivals::add_features(&mut features, situation, &race, &rivals);
    add_table_features(&mut features, situation);
    add_turn_features(&mut features, situation, seat, &race);
    if !situation.hand(seat).known.is_empty() {
        hand::add_features(&mut features, situation, seat, &race, &rivals);
        plans::add_features(&mut features, situation, seat, &race);
        debug_assert_eq!(features.len(), INPUTS);
    }
    features
}

fn add_table_features(features: &mut Features, situation: &Situation) {
    let rules = &situation.rules;
    let table_sizes = MAX_SEATS - LEAST_PLAYERS + 1;
    features.one_of(table_sizes, situation.players.len().saturating_sub(LEAST_PLAYERS));
    features.number(f32::from(rules.board.track_len()) / USUAL_TRACK - 1.0);
    for rule in FLAGGED_RULES {
        features.flag(rules.house.has(rule));
    }
}

/// Tells whether the player moves next, and with how many unknown cards.
fn add_turn_features(features: &mut Features, situation: &Situation, seat: Seat, race: &Race) {
    let hand = situation.hand(seat);
    let in_turn = situation.players.starting_at(situation.next);
    let mut earlier = in_turn.take_while(|&other| other != seat);
    let moves_next = !hand.is_empty() && earlier.all(|other| situation.hand(other).is_empty());
    features.flag(moves_next);
    features.one_of(MOST_CARDS + 1, usize::from(hand.unknown));
    let unknown_share = f32::from(hand.unknown) / MOST_CARDS as f32;
    features.number(if race.has_marble_on_track() { 0.0 } else { unknown_share });
}
