//! The features of what the other players can do to a player's marbles.

use super::inputs::Features;
use super::race::{Race, nearness};
use crate::evaluation::situation::{MOST_CARDS, Situation};
use crate::rules::{Board, Place, Rank, Refusal, Seat, Step};

/// A marble that has a whole lap to go is worth 0.3, and one at its gate is worth this.
const WORTH_AT_GATE: f32 = 1.3;
/// The weight of a capture that only one rank can make.
const ONE_RANK: f32 = 1.0;
/// A split 7 also covers the short distances, and two ranks come out.
const TWO_RANKS: f32 = 1.6;
/// A rival with no cards is still this much of a danger, since another deal will come.
const NEXT_DEAL: f32 = 0.3;

/// What its owner loses if the marble on this hole is captured.
pub(super) fn marble_worth(board: &Board, owner: Seat, hole: u8) -> f32 {
    WORTH_AT_GATE - f32::from(board.steps_to_gate(owner, hole)) / f32::from(board.track_len())
}

/// This is 1 for a player who has one marble left to bring home.
pub(super) fn nearness_to_win(situation: &Situation, seat: Seat) -> f32 {
    situation.position.count_at_home(seat) as f32 / 3.0
}

/// The most that a swap by `seat` with `rival` gains the one and costs the other, in laps.
pub(super) fn best_swap(situation: &Situation, seat: Seat, rival: Seat) -> f32 {
    let board = &situation.rules.board;
    // This is how much better a hole is for `seat` than for `rival`.
    let edge = |hole: u8| {
        i32::from(board.steps_to_gate(rival, hole)) - i32::from(board.steps_to_gate(seat, hole))
    };
    let best_to_take = situation.position.on_track(rival).map(edge).max();
    let best_to_give = situation.position.on_track(seat).map(edge).min();
    let (Some(taken), Some(given)) = (best_to_take, best_to_give) else { return 0.0 };
    (taken - given).max(0) as f32 / f32::from(board.track_len())
}

/// Sums over a player's rivals. Cards are counted in full hands.
#[derive(Default)]
pub(super) struct Rivals {
    /// The worth that they threaten to capture with the cards that they hold.
    worth_at_risk_now: f32,
    /// The same, whether they hold cards or not.
    worth_at_risk: f32,
    /// The cards behind each threat of a capture.
    threatening_cards: f32,
    /// How much they would like the player's holes, and the player would miss them.
    temptation: f32,
    cards: f32,
    /// The cards of those who have a marble to swap.
    swapping_cards: f32,
    swap_danger: f32,
    /// How near the leading rival is to winning.
    leader: f32,
    /// The fewest steps to the player's gate that a swap could bring.
    pub nearest_to_gate: Option<u8>,
}

impl Rivals {
    pub(super) fn of(situation: &Situation, seat: Seat) -> Self {
        let mut rivals = Self::default();
        for rival in situation.rivals(seat) {
            let cards = situation.hand(rival).len() as f32 / MOST_CARDS as f32;
            rivals.add_captures(situation, seat, rival, cards);
            rivals.add_swaps(situation, seat, rival, cards);
            rivals.leader = rivals.leader.max(nearness_to_win(situation, rival));
            rivals.cards += cards;
        }
        rivals
    }

    /// For speed, this tries only the plain move from each of the rival's marbles. It overlooks a
    /// capture that needs a split or `optional-entry`.
    fn add_captures(&mut self, situation: &Situation, seat: Seat, rival: Seat, cards: f32) {
        let Situation { rules, position, .. } = situation;
        let board = &rules.board;
        let mover = rules.mover(position, rival);
        let back = Rank::Four.count();
        for hole in position.on_track(seat) {
            let mut try_step = |step: Result<Step, Refusal>, odds: f32| {
                if step.is_ok_and(|step| step.to == Place::Track(hole)) {
                    self.add_capture(odds * marble_worth(board, seat, hole), cards);
                }
            };
            if hole == board.start(rival) {
                try_step(mover.out(), TWO_RANKS);
            }
            for from in position.on_track(rival) {
                let ahead = board.distance(from, hole);
                if ahead <= Rank::King.count() {
                    let odds = if ahead < Rank::Seven.count() { TWO_RANKS } else { ONE_RANK };
                    try_step(mover.forward(Place::Track(from), ahead), odds);
                } else if ahead == board.track_len() - back {
                    try_step(mover.back(Place::Track(from), back), ONE_RANK);
                }
            }
        }
    }

    fn add_capture(&mut self, risk: f32, cards: f32) {
        self.worth_at_risk_now += risk * cards;
        self.worth_at_risk += risk;
        self.threatening_cards += cards;
    }

    fn add_swaps(&mut self, situation: &Situation, seat: Seat, rival: Seat, cards: f32) {
        let board = &situation.rules.board;
        let position = &situation.position;
        let distances = position.on_track(rival).map(|hole| board.steps_to_gate(seat, hole));
        let Some(nearest) = distances.min() else { return };
        self.nearest_to_gate = Some(nearest.min(self.nearest_to_gate.unwrap_or(nearest)));

        let nearness_for = |who, hole| nearness(board.steps_to_gate(who, hole), board.track_len());
        let temptation_of = |hole| {
            let for_rival = nearness_for(rival, hole);
            for_rival * for_rival * nearness_for(seat, hole)
        };
        let temptation: f32 = position.on_track(seat).map(temptation_of).sum();
        self.temptation += temptation * (NEXT_DEAL + cards);
        self.swapping_cards += cards;
        self.swap_danger += best_swap(situation, rival, seat) * (NEXT_DEAL + cards);
    }
}

pub(super) fn add_features(
    features: &mut Features,
    situation: &Situation,
    race: &Race,
    rivals: &Rivals,
) {
    features.number(rivals.worth_at_risk_now / 2.0);
    features.number(rivals.worth_at_risk / 3.0);
    features.number(rivals.threatening_cards / 2.0);
    features.number(rivals.temptation / 2.0);
    features.number(rivals.cards / 3.0);
    features.number(rivals.swapping_cards / 3.0);
    features.number(rivals.swap_danger / 2.0);
    features.number(rivals.leader);
    let lap = situation.rules.board.track_len();
    let nearness_by_swap = match rivals.nearest_to_gate {
        Some(distance) if race.has_marble_on_track() => nearness(distance, lap),
        _ => 0.0,
    };
    features.number(nearness_by_swap);
}
