//! Players that choose a move from what a `View` shows.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{Holding, Network, Situation, lookahead};
use crate::rules::{Board, Move, Mover, Place, Position, Rank, Seat, Seats, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bot {
    Random,
    Greedy,
    Best,
}

/// A card, a move with it, and where that leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub rank: Rank,
    pub legal: Move,
    pub after: Position,
}

/// What a bot does on its turn.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Decision {
    Move(Choice),
    /// Under `discard-one` this throws in the card dealt last, which is a card at random.
    Fold,
    Discard(Rank),
}

/// One choice for each rank and distinct resulting position.
pub(crate) fn choices(view: &View, ranks: impl Iterator<Item = Rank>) -> Vec<Choice> {
    choices_of(view.rules.mover(&view.position, view.seat), ranks)
}

pub(super) fn choices_of(mover: Mover<'_>, ranks: impl Iterator<Item = Rank>) -> Vec<Choice> {
    ranks
        .flat_map(|rank| {
            mover.legal(rank).into_iter().map(move |(legal, after)| Choice { rank, legal, after })
        })
        .collect()
}

/// The choices with their win chances, best first. `cards`, if given, stand for the hand, or for part of it.
pub(crate) fn hint(
    view: &View,
    cards: Option<&[Rank]>,
    choices: Vec<Choice>,
) -> Vec<(Choice, f32)> {
    let mut situation = Situation::seen_from(view);
    if let Some(cards) = cards {
        let held = view.hand.is_known() && cards.iter().all(|&rank| view.hand.count(rank) > 0);
        if !held {
            situation =
                situation.with_hand(view.seat, Holding::of(cards.iter().copied(), cards.len()));
        }
    }
    lookahead::rank(&situation, view.seat, choices)
}

/// How far a player has come: coming out and getting home are each worth some steps more.
pub(crate) fn progress(board: &Board, position: &Position, seat: Seat) -> i32 {
    let length = i32::from(board.track_len());
    let of_marble = |place| match place {
        Place::Bench => 0,
        Place::Track(hole) => length + 15 - i32::from(board.steps_to_gate(seat, hole)),
        Place::Home(depth) => length + 20 + 3 * i32::from(depth),
    };
    position.marbles(seat).into_iter().map(of_marble).sum()
}

/// One's own progress less the mean of the others', times their number so that it stays whole.
pub(super) fn lead(board: &Board, players: Seats, own: Seat, position: &Position) -> i32 {
    let weight = |seat| if seat == own { players.len() as i32 - 1 } else { -1 };
    players.iter().map(|seat| weight(seat) * progress(board, position, seat)).sum()
}

/// The choices that give the greatest lead.
fn greediest(view: &View, mut choices: Vec<Choice>) -> Vec<Choice> {
    let lead_after =
        |choice: &Choice| lead(&view.rules.board, view.players, view.seat, &choice.after);
    let greatest = choices.iter().map(lead_after).max();
    choices.retain(|choice| Some(lead_after(choice)) == greatest);
    choices
}

/// Drawn as a `u32`, which gives the same on every platform.
pub(crate) fn pick<T: Copy>(items: &[T], random: &mut ChaCha8Rng) -> Option<T> {
    (!items.is_empty()).then(|| items[random.random_range(0..items.len() as u32) as usize])
}

impl Bot {
    pub(crate) const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Best];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Best => "best",
        }
    }

    pub(crate) fn decide(self, view: &View, random: &mut ChaCha8Rng) -> Decision {
        let choices = choices(view, view.hand.ranks());
        let chosen = match self {
            Self::Random => pick(&choices, random),
            Self::Greedy => pick(&greediest(view, choices), random),
            Self::Best if choices.is_empty() => return Network::fitted().fold(view),
            Self::Best if choices.len() == 1 => choices.first().copied(),
            Self::Best => hint(view, None, choices).first().map(|&(best, _)| best),
        };
        chosen.map_or(Decision::Fold, Decision::Move)
    }
}
