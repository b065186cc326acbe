//! The differences that win the game, or let a rival win it.

use super::comparison::Comparison;
use super::reason::Reason;
use super::search::{Answer, way_to_win};
use crate::evaluation::choice::choices_of;
use crate::rules::{MARBLES, Position, Rank, Rules, Seat, Table};

/// No card moves more marbles than a split does.
const MOST_MARBLES_A_MOVE: usize = 2;

/// The lowest card with which a player would win at once, whether they hold it or not.
fn winning_rank(rules: &Rules, position: &Position, seat: Seat) -> Option<Rank> {
    if position.count_at_home(seat) + MOST_MARBLES_A_MOVE < MARBLES {
        return None;
    }
    let open = choices_of(rules.mover(position, seat), Rank::ALL);
    open.iter().find(|choice| choice.after.has_won(seat)).map(|choice| choice.rank)
}

/// A rival who was one card from winning, and is not in the position that this player's move leaves.
pub(crate) fn stopped_rival(before: &Table, seat: Seat, after: &Position) -> Option<Seat> {
    let can_win = |position, rival| winning_rank(before.rules(), position, rival).is_some();
    let was_moved = |&rival: &Seat| before.position().marbles(rival) != after.marbles(rival);
    let mut moved = before.players().iter().filter(|&rival| rival != seat).filter(was_moved);
    moved.find(|&rival| can_win(before.position(), rival) && !can_win(after, rival))
}

pub(super) fn misses_win(moves: &Comparison<'_>) -> Option<Reason> {
    moves.best.after.has_won(moves.seat).then(|| Reason::MissesWin(vec![*moves.best]))
}

pub(super) fn allows_win(moves: &Comparison<'_>) -> Option<Reason> {
    moves.seen.rivals(moves.seat).find_map(|rival| {
        let wins_with = |position| winning_rank(&moves.seen.rules, position, rival);
        let rank = wins_with(&moves.played.after)?;
        // A rival with no cards must wait until this hand has been played out.
        let is_in_time = !moves.seen.hand(rival).is_empty()
            || wins_with(&moves.plan_played.end.position).is_some();
        let is_avoidable = wins_with(&moves.best.after).is_none();
        (is_in_time && is_avoidable).then_some(Reason::AllowsWin(rival, rank))
    })
}

pub(super) fn misses_way_to_win(moves: &Comparison<'_>) -> Option<Reason> {
    let Answer::Yes(way) = way_to_win(&moves.after_best, moves.seat) else { return None };
    match way_to_win(&moves.after_played, moves.seat) {
        Answer::No => Some(Reason::MissesWin(moves.best_and_then(way))),
        Answer::Yes(other) if other.len() > way.len() => {
            Some(Reason::DelaysWin(moves.best_and_then(way)))
        }
        Answer::Yes(_) | Answer::Unknown => None,
    }
}
