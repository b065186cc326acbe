//! After a refused move: what stands in its way, and what could be played instead.

use crate::replay::Hint;
use crate::rules::{Intent, Mover, Partner, Rank, Refusal, Rules, Seat};

const MOST_READINGS: usize = 24;

pub(super) fn legal_moves(mover: Mover<'_>, rank: Rank) -> Hint {
    let moves = mover.legal(rank).into_iter().map(|(legal, _)| legal).collect();
    Hint::LegalMoves { seat: mover.seat, rank, moves }
}

pub(super) fn for_move(
    mover: Mover<'_>,
    rank: Rank,
    intent: &Intent,
    refusal: Refusal,
) -> Vec<Hint> {
    let mut hints = match refusal {
        Refusal::Ambiguous { .. } => return readings(mover, rank, intent),
        Refusal::NoMarble { .. } => vec![marbles_of(mover, mover.seat)],
        Refusal::NoSuchMarble { seat, .. } => vec![marbles_of(mover, seat)],
        Refusal::NoMove(_) => obstacles(mover, rank, intent),
        _ => Vec::new(),
    };
    if mover.can_play(rank) {
        hints.push(legal_moves(mover, rank));
    }
    for rule in mover.rules.house.possible_additions() {
        let rules = Rules { house: mover.rules.house.with(rule), ..*mover.rules };
        if rules.mover(mover.position, mover.seat).judge(rank, intent).is_ok() {
            hints.push(Hint::HouseRule(rule));
        }
    }
    hints
}

fn marbles_of(mover: Mover<'_>, seat: Seat) -> Hint {
    Hint::MarblesAt { seat, places: mover.position.in_play(seat).collect() }
}

fn readings(mover: Mover<'_>, rank: Rank, intent: &Intent) -> Vec<Hint> {
    let hint = |legal| Hint::Reading { rank, legal, ranked: mover.by_ordinals(rank, legal) };
    mover.readings(rank, intent).into_iter().take(MOST_READINGS).map(hint).collect()
}

fn obstacles(mover: Mover<'_>, rank: Rank, intent: &Intent) -> Vec<Hint> {
    let seat = mover.seat;
    let mut hints = Vec::new();
    for (from, result) in mover.obstacles(rank, intent) {
        hints.push(Hint::Obstacle { seat, from, result });
    }
    if hints.is_empty() {
        hints.push(marbles_of(mover, seat));
    }
    if let Intent::Swap(_, Partner::Player(partner, _)) = *intent
        && partner != seat
    {
        hints.push(marbles_of(mover, partner));
    }
    hints
}
