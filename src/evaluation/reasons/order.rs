//! Which difference is told, of all that there may be.

use super::comparison::Comparison;
use super::reason::Reason;
use super::{at_once, danger, later, wins};
use crate::evaluation::choice::Choice;
use crate::evaluation::situation::Situation;
use crate::rules::Seat;

/// The first of these that finds a difference gives the reason.
const DIFFERENCES: [fn(&Comparison<'_>) -> Option<Reason>; 25] = [
    wins::misses_win,
    wins::allows_win,
    wins::misses_way_to_win,
    at_once::passes_home,
    at_once::misses_home,
    at_once::misses_special_play,
    at_once::misses_capture,
    at_once::blocks_home,
    later::misses_way_home,
    later::keeps_high_cards,
    at_once::stays_on_bench,
    at_once::leaves_home_untidy,
    danger::exposes,
    at_once::helps_rival,
    later::wastes_card,
    at_once::gains_less,
    at_once::misses_setback,
    later::misses_plan,
    later::strands_cards,
    danger::exposes_to_swap,
    later::fills_home_worse,
    later::risks_overshoot,
    later::has_fewer_entries,
    later::ends_elsewhere,
    at_once::waits_elsewhere,
];

/// `seen` is what the player knew before moving.
pub(crate) fn reason(seen: &Situation, seat: Seat, played: &Choice, best: &Choice) -> Reason {
    let moves = Comparison::new(seen, seat, played, best);
    let found = DIFFERENCES.iter().find_map(|difference| difference(&moves));
    found.unwrap_or_else(|| at_once::last_difference(&moves))
}

/// Whether both moves begin plans that end alike, and the one played risks no more on the way.
pub(crate) fn is_mere_reordering(
    seen: &Situation,
    seat: Seat,
    played: &Choice,
    other: &Choice,
) -> bool {
    let moves = Comparison::new(seen, seat, played, other);
    let ends_alike = moves.plan_played.end.position == moves.plan_best.end.position;
    let is_slower_to_win = other.after.has_won(seat);
    ends_alike && !is_slower_to_win && danger::new_threat(&moves).is_none()
}
