//! The best way to play out a hand's known cards, while nobody else moves.

use super::choice::Choice;
use super::network::Network;
use super::situation::Situation;
use crate::rules::Seat;

/// So many of the best beginnings are followed up after each card.
const BEAM_WIDTH: usize = 16;

#[derive(Clone)]
pub(crate) struct Plan {
    pub moves: Vec<Choice>,
    pub end: Situation,
    /// The network's win chance at the end.
    pub chance: f32,
}

impl Plan {
    fn followed_by(&self, seat: Seat, choice: Choice) -> Self {
        let end = self.end.after(seat, &choice);
        let moves = self.moves.iter().copied().chain([choice]).collect();
        Self { moves, chance: Network::fitted().chance(&end, seat), end }
    }

    fn ends_like(&self, other: &Self, seat: Seat) -> bool {
        self.end.position == other.end.position && self.end.hand(seat) == other.end.hand(seat)
    }
}

/// The best plan that begins with this move.
pub(crate) fn plan(seen: &Situation, seat: Seat, first: Choice) -> Plan {
    let unplayed = Plan { moves: Vec::new(), end: seen.clone(), chance: 0.0 };
    let mut beam = vec![unplayed.followed_by(seat, first)];
    let mut best: Option<Plan> = None;
    while !beam.is_empty() {
        let mut longer = Vec::new();
        for plan in beam {
            let choices = plan.end.choices(seat, plan.end.hand(seat).ranks());
            if !choices.is_empty() && !plan.end.position.has_won(seat) {
                longer.extend(choices.into_iter().map(|choice| plan.followed_by(seat, choice)));
            } else if best.as_ref().is_none_or(|best| plan.chance > best.chance) {
                best = Some(plan);
            }
        }
        longer.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        longer.dedup_by(|one, other| one.ends_like(other, seat));
        longer.truncate(BEAM_WIDTH);
        beam = longer;
    }
    best.unwrap_or(unplayed)
}
