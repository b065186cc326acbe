//! Each player's hand at each turn: as written, or else as their later turns in the deal reveal it.

use super::{Holding, Situation};
use crate::replay::Frame;
use crate::rules::{MAX_SEATS, Rank, Seat, Table};

/// The ranks that a turn put on the table.
pub(super) fn shown(frame: &Frame) -> impl Iterator<Item = Rank> {
    frame.turn.play.card().into_iter().chain(frame.shown.iter().copied()).map(|card| card.rank)
}

fn situation(table: &Table, to_come: &[Vec<Rank>; MAX_SEATS]) -> Situation {
    let hands = Seat::all().map(|seat| match table.hand(seat) {
        hand if hand.is_known() => Holding::of(hand.each_rank(), hand.len()),
        _ if table.is_study() => {
            Holding::of(to_come[seat.index()].iter().copied(), table.hand_size())
        }
        hand => Holding::of(to_come[seat.index()].iter().copied(), hand.len()),
    });
    Situation::at(table, hands)
}

/// The situation before and after each turn, with every hand as far as it can be known.
pub(super) fn situations(frames: &[Frame]) -> Vec<[Situation; 2]> {
    let mut to_come: [Vec<Rank>; MAX_SEATS] = Default::default();
    let mut situations = Vec::with_capacity(frames.len());
    for frame in frames.iter().rev() {
        let after = situation(&frame.after, &to_come);
        to_come[frame.turn.seat.index()].extend(shown(frame));
        situations.push([
            Situation { next: frame.turn.seat, ..situation(&frame.before, &to_come) },
            after,
        ]);
        // A study has no deals, so its turns tell nothing of each other's cards.
        if frame.opens_deal() || frame.before.is_study() {
            to_come = Default::default();
        }
    }
    situations.reverse();
    situations
}
