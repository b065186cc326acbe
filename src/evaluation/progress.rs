//! A rough score of the race. It guides the bots and the network, and no user reads it.

use crate::rules::{Board, Place, Position, Seat, Seats};

/// Being out of the bench is worth this many steps.
const OUT_BONUS: i32 = 15;
/// Being at home is worth this many steps, in place of the bonus for being out.
const HOME_BONUS: i32 = 20;
/// Each hole of the home is worth this many steps.
const DEPTH_BONUS: i32 = 3;

/// How far a player has come, in steps and bonuses.
pub(crate) fn progress(board: &Board, position: &Position, seat: Seat) -> i32 {
    let lap = i32::from(board.track_len());
    let of_marble = |place| match place {
        Place::Bench => 0,
        Place::Track(hole) => lap + OUT_BONUS - i32::from(board.steps_to_gate(seat, hole)),
        Place::Home(depth) => lap + HOME_BONUS + DEPTH_BONUS * i32::from(depth),
    };
    position.marbles(seat).into_iter().map(of_marble).sum()
}

/// One's own progress less the mean of the others', times their number so that it stays whole.
pub(crate) fn lead(board: &Board, players: Seats, own: Seat, position: &Position) -> i32 {
    let rivals = players.len() as i32 - 1;
    let weight = |seat| if seat == own { rivals } else { -1 };
    players.iter().map(|seat| weight(seat) * progress(board, position, seat)).sum()
}
