//! Plays a hand's known cards in every order and every legal way, while nobody else moves.
//!
//! A hand with no move is at its end even under `discard-one`, because throwing in a card changes
//! nothing on the board.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::reason::Moves;
use super::steps::{entry, overshoot};
use crate::evaluation::choice::{Choice, choices_of};
use crate::evaluation::situation::{Holding, Situation};
use crate::rules::{Position, Seat};

/// Several jacks and 7s on a crowded board lead to millions of positions. The search gives up after
/// this many, so that no log makes a review slow.
const MOST_NODES: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    /// With the fewest moves that do it.
    Yes(Moves),
    No,
    /// The search gave up, so neither may be told to a user.
    Unknown,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Node {
    position: Position,
    hand: Holding,
}

impl Node {
    fn after(&self, choice: &Choice) -> Self {
        let mut hand = self.hand.clone();
        hand.spend(choice.rank);
        Self { position: choice.after, hand }
    }
}

/// Whether the known cards can take a marble home.
pub(super) fn way_home(situation: &Situation, seat: Seat) -> Answer {
    way_to(situation, seat, |choice| entry(choice.legal).is_some())
}

/// Whether the known cards can win the game.
pub(super) fn way_to_win(situation: &Situation, seat: Seat) -> Answer {
    way_to(situation, seat, |choice| choice.after.has_won(seat))
}

fn way_to(situation: &Situation, seat: Seat, is_goal: impl Fn(&Choice) -> bool) -> Answer {
    let any_move = |_: &Choice| true;
    let ending = |open: &[Choice]| open.iter().copied().find(&is_goal).map(|last| vec![last]);
    search(situation, seat, any_move, ending)
}

/// Whether the known cards can be played, until none has a move, with no marble passing its gate.
pub(super) fn can_avoid_overshoot(situation: &Situation, seat: Seat) -> Answer {
    let stays_short = |choice: &Choice| overshoot(&situation.rules, seat, choice.legal).is_none();
    let ending = |open: &[Choice]| open.is_empty().then(Moves::new);
    search(situation, seat, stays_short, ending)
}

/// Whether allowed moves lead to a turn for whose legal moves `ending` gives the last moves.
fn search(
    situation: &Situation,
    seat: Seat,
    is_allowed: impl Fn(&Choice) -> bool,
    ending: impl Fn(&[Choice]) -> Option<Moves>,
) -> Answer {
    let first = Node { position: situation.position, hand: situation.hand(seat).clone() };
    let mut pending = VecDeque::from([(first, Moves::new())]);
    let mut met = FxHashSet::default();
    while let Some((node, way)) = pending.pop_front() {
        let mover = situation.rules.mover(&node.position, seat);
        let open = choices_of(mover, node.hand.ranks());
        if let Some(last) = ending(&open) {
            return Answer::Yes(way.into_iter().chain(last).collect());
        }
        for choice in open.iter().filter(|choice| is_allowed(choice)) {
            let next = node.after(choice);
            if met.insert(next.clone()) {
                pending.push_back((next, way.iter().copied().chain([*choice]).collect()));
            }
        }
        if met.len() > MOST_NODES {
            return Answer::Unknown;
        }
    }
    Answer::No
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Place, Placement, Rank, Rules};

    /// Every marble is in play, and the first player's marble on H1 shuts the home.
    fn crowded_board(cards: &[Rank]) -> Situation {
        let rules = Rules::default();
        let marbles_of = |seat| {
            let start = rules.board.start(seat);
            let places = [5, 6, 7, 8].map(|steps_back| Place::Track(start - steps_back));
            Placement { seat, places: places.to_vec() }
        };
        let mut placements: Vec<Placement> = Seat::all().map(marbles_of).collect();
        placements[0].places[0] = Place::Home(1);

        let situation = Situation {
            rules,
            players: rules.board.seats(),
            position: Position::default().arranged(&placements).unwrap(),
            hands: Default::default(),
            next: Seat::FIRST,
        };
        situation.with_hand(Seat::FIRST, Holding::of(cards.iter().copied(), cards.len()))
    }

    #[test]
    fn a_search_that_grows_too_large_gives_no_answer() {
        assert_eq!(way_home(&crowded_board(&[Rank::Jack; 2]), Seat::FIRST), Answer::No);
        assert_eq!(way_home(&crowded_board(&[Rank::Jack; 4]), Seat::FIRST), Answer::Unknown);
    }
}
