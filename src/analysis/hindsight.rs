//! Each player's hand at each turn: as written, or else as their later turns in the deal reveal it.

use crate::evaluation::situation::{Holding, Situation};
use crate::replay::Frame;
use crate::rules::{MAX_SEATS, Rank, Seat, Table};

/// The two sides of a turn, with every hand as far as it can be known.
pub(super) struct TurnSituations {
    pub before: Situation,
    pub after: Situation,
}

/// The ranks that a turn put on the table.
pub(super) fn shown(frame: &Frame) -> impl Iterator<Item = Rank> {
    let played = frame.turn.play.card();
    let thrown_in = frame.shown.iter().copied();
    played.into_iter().chain(thrown_in).map(|card| card.rank)
}

/// `to_come` holds the ranks that the player goes on to show.
fn holding(table: &Table, seat: Seat, to_come: &[Rank]) -> Holding {
    let hand = table.hand(seat);
    if hand.is_known() {
        return Holding::of(hand.each_rank(), hand.len());
    }
    Holding::of(to_come.iter().copied(), cards_held(table, seat))
}

fn cards_held(table: &Table, seat: Seat) -> usize {
    if table.is_study() { table.hand_size() } else { table.hand(seat).len() }
}

fn situation(table: &Table, to_come: &[Vec<Rank>; MAX_SEATS]) -> Situation {
    let hands = Seat::all().map(|seat| holding(table, seat, &to_come[seat.index()]));
    Situation::at(table, hands)
}

pub(super) fn situations(frames: &[Frame]) -> Vec<TurnSituations> {
    let mut to_come: [Vec<Rank>; MAX_SEATS] = Default::default();
    let mut situations = Vec::with_capacity(frames.len());
    for frame in frames.iter().rev() {
        let after = situation(&frame.after, &to_come);
        let own = &mut to_come[frame.turn.seat.index()];
        // A hand that is shown and kept holds the cards that are played from it later.
        if frame.is_pass() && !frame.shown.is_empty() {
            own.clear();
        }
        // An irregular turn may show more cards than the hand had.
        own.extend(shown(frame).take(cards_held(&frame.before, frame.turn.seat)));
        let mut before = situation(&frame.before, &to_come);
        before.next = frame.turn.seat;
        situations.push(TurnSituations { before, after });
        // A study has no deals, so its turns tell nothing of each other's cards.
        if frame.opens_deal() || frame.before.is_study() {
            to_come = Default::default();
        }
    }
    situations.reverse();
    situations
}
