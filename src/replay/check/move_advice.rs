//! After a refused move: what stands in its way, and what could be played instead.

use crate::replay::Hint;
use crate::rules::{
    HouseRule, Intent, Leg, Marble, Move, Mover, Ordinal, Partner, Place, Rank, Reach, Refusal,
    Rules, Seat, Step,
};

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
    for rule in HouseRule::ALL {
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
    let hint = |legal| Hint::Reading { rank, legal, ranked: by_ordinals(mover, rank, legal) };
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

/// None for a marble that is not on the track.
fn ordinal(mover: Mover<'_>, seat: Seat, place: Place) -> Option<Ordinal> {
    let order = mover.race_order(seat);
    let index = order.iter().position(|&hole| Place::Track(hole) == place)?;
    let is_last_of_several = index > 0 && index + 1 == order.len();
    Some(if is_last_of_several { Ordinal::Last } else { Ordinal::ALL[index] })
}

/// The move as it would be written on a board with no numbers, if that says the same.
fn by_ordinals(mover: Mover<'_>, rank: Rank, legal: Move) -> Option<Intent> {
    let marble =
        |place| ordinal(mover, mover.seat, place).map_or(Marble::On(place), Marble::Ranked);
    let leg = |step: Step, reach| Leg { marble: Some(marble(step.from)), reach };
    let counted = |step: Step| leg(step, Reach::Steps(u32::from(step.count)));
    let intent = match legal {
        Move::Out(_) => return None,
        Move::Forward(step) if rank.goes_back() => Intent::Single(counted(step)),
        Move::Forward(step) => Intent::Single(leg(step, Reach::Count)),
        Move::Back(step) => Intent::Single(leg(step, Reach::Back)),
        Move::Split(first, second) => Intent::Split(counted(first), counted(second), Vec::new()),
        Move::Swap { own, other, with } => {
            Intent::Swap(Some(marble(own)), Partner::Player(with, ordinal(mover, with, other)))
        }
    };
    let meant = mover.judge(rank, &intent).ok()?;
    let outcome = |legal| mover.position.after(mover.seat, legal);
    (outcome(meant) == outcome(legal)).then_some(intent)
}
