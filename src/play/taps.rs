//! A card's moves as a tree of taps, and what taps that are not in that tree try to do.

use std::ops::ControlFlow;

use super::holes::Hole;
use crate::evaluation::{Choice, Decision, decisions};
use crate::rules::{Intent, Leg, Marble, Move, Partner, Place, Position, Rank, Reach, Seat, Table};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tap {
    Marble(Place),
    /// Where the marble lands, by a move that is not split or by one part of one that is.
    Landing(Move),
    Partner(Seat, Place),
    Discard,
}

impl Tap {
    /// Where on the board it is.
    pub(crate) fn place(self) -> Option<Place> {
        match self {
            Self::Marble(place) | Self::Partner(_, place) => Some(place),
            Self::Landing(legal) => legal.steps().next().map(|step| step.to),
            Self::Discard => None,
        }
    }

    /// In a row of buttons, marbles keep their order, and landings go by their count.
    pub(crate) fn rank_in_row(self) -> u8 {
        match self {
            Self::Landing(legal) => legal.steps().map(|step| step.count).sum(),
            Self::Marble(_) | Self::Partner(..) | Self::Discard => u8::MAX,
        }
    }
}

pub(crate) struct Branch {
    pub tap: Tap,
    pub next: Vec<Branch>,
    /// An index into `options`, if every way on from here leads to one position.
    pub settles: Option<usize>,
}

/// One option's taps that are still to come.
struct Path<'a> {
    option: usize,
    taps: &'a [Tap],
    after: Position,
}

/// The parts of a split come in both orders, since a player may begin with either.
pub(super) fn moves(table: &Table, seat: Seat, rank: Rank) -> Vec<Move> {
    let mut moves = Vec::new();
    let _ = table.mover(seat).visit(rank, &mut |legal| {
        moves.push(legal);
        ControlFlow::Continue(())
    });
    moves
}

/// All that can be done with a card.
pub(crate) fn options(table: &Table, seat: Seat, rank: Rank) -> Vec<Decision> {
    let choice = |legal| Choice { rank, legal, after: table.position().after(seat, legal) };
    let choices = moves(table, seat, rank).into_iter().map(choice);
    let mut options: Vec<Decision> = choices.map(Decision::Move).collect();
    if options.is_empty() {
        options = decisions(&table.view(seat));
        options.retain(|decision| matches!(decision, Decision::Discard(thrown) if *thrown == rank));
    }
    options
}

fn taps_of(legal: Move) -> Vec<Tap> {
    match legal {
        Move::Out(step) | Move::Forward(step) | Move::Back(step) => {
            vec![Tap::Marble(step.from), Tap::Landing(legal)]
        }
        Move::Split(first, second) => [first, second].map(Move::Forward).map(taps_of).concat(),
        Move::Swap { own, other, with } => vec![Tap::Marble(own), Tap::Partner(with, other)],
    }
}

fn branch(tap: Tap, paths: &[Path<'_>]) -> Branch {
    let begun = paths.iter().filter(|path| path.taps.first() == Some(&tap));
    let rests: Vec<Path<'_>> = begun.map(|path| Path { taps: &path.taps[1..], ..*path }).collect();
    Branch { tap, next: grow(&rests), settles: only_result(&rests) }
}

fn only_result(paths: &[Path<'_>]) -> Option<usize> {
    let first = paths.first()?;
    paths.iter().all(|path| path.after == first.after).then_some(first.option)
}

fn grow(paths: &[Path<'_>]) -> Vec<Branch> {
    let mut branches: Vec<Branch> = Vec::new();
    for &tap in paths.iter().filter_map(|path| path.taps.first()) {
        if branches.iter().all(|known| known.tap != tap) {
            branches.push(branch(tap, paths));
        }
    }
    branches
}

/// The first taps after a card, and the option that the card settles by itself.
pub(crate) fn branches(table: &Table, seat: Seat, rank: Rank) -> (Vec<Branch>, Option<usize>) {
    let taps_and_result = |decision| match decision {
        Decision::Move(choice) => (taps_of(choice.legal), choice.after),
        Decision::Discard(_) | Decision::Fold => (vec![Tap::Discard], *table.position()),
    };
    let ways: Vec<_> = options(table, seat, rank).into_iter().map(taps_and_result).collect();
    let numbered = ways.iter().enumerate();
    let paths: Vec<Path<'_>> =
        numbered.map(|(option, (taps, after))| Path { option, taps, after: *after }).collect();
    (grow(&paths), only_result(&paths))
}

/// The move that these taps after a card try to make, for the engine to judge. None if one of them
/// is in another player's home or on their bench.
pub(crate) fn attempted(table: &Table, seat: Seat, rank: Rank, taps: &[Hole]) -> Option<Intent> {
    let places: Option<Vec<Place>> =
        taps.iter().map(|hole| hole.admits(seat).then_some(hole.place)).collect();
    let leg = |from, reach| Leg { marble: Some(Marble::On(from)), reach };
    let to = |end| Reach::To { end, captures: false };
    let rest_after = |from, end| {
        let steps = table.rules().board.forward_steps(seat, from, end)?;
        rank.count().checked_sub(steps).filter(|&rest| rest > 0 && rank.splits()).map(u32::from)
    };
    let split = |from, end, second| Intent::Split(leg(from, to(end)), second, Vec::new());
    let mut in_play = table.position().in_play(seat);
    Some(match places?[..] {
        [] => match (in_play.next(), in_play.next()) {
            (None, _) => Intent::Out,
            (Some(only), None) => Intent::Single(leg(only, Reach::Count)),
            _ => Intent::Any,
        },
        [Place::Bench, ..] => Intent::Out,
        [from] => Intent::Single(leg(from, Reach::Count)),
        [own, other] if rank.swaps() && taps[1].occupant(table).is_some() => {
            Intent::Swap(Some(Marble::On(own)), Partner::On(other))
        }
        [from, end] => match rest_after(from, end) {
            Some(rest) => {
                let other = in_play.find(|&place| place != from).unwrap_or(end);
                split(from, end, leg(other, Reach::Steps(rest)))
            }
            None => Intent::Single(leg(from, to(end))),
        },
        [from, end, second] => split(from, end, leg(second, Reach::Steps(rest_after(from, end)?))),
        [from, end, second, last, ..] => split(from, end, leg(second, to(last))),
    })
}
