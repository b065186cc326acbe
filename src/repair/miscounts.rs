//! The edits that say that a marble was counted to the wrong hole, and stayed there.

use smallvec::smallvec;

use super::claim::Claim;
use super::edit::{Edit, Item};
use crate::replay::{OwnedAction, OwnedOp, Slip, State};
use crate::rules::{Card, Intent, Move, Mover, Placement, Position, Rank, Seat, Step};

/// How many holes too far a marble may have been counted.
const ERRORS: [i8; 4] = [1, -1, 2, -2];

/// Each puts `place` lines under the written turn.
pub(super) fn miscounts(
    state: &State,
    written: Item<'_>,
    seat: Seat,
    card: Card,
    intent: &Intent,
) -> Vec<Edit> {
    let mover = state.mover(seat);
    let edit = |error, act, from: &Position, to: &Position| Edit {
        slip: Slip::Miscount(error),
        at: written.entry,
        removes: 1,
        inserts: smallvec![
            Claim::Op(OwnedOp::Turn(seat, act)).instead_of(written.claim),
            Claim::Op(OwnedOp::Arrange(placements(state, from, to)))
        ],
    };
    let mut edits = Vec::new();
    for error in ERRORS {
        match mover.judge(card.rank, intent) {
            Ok(legal) => {
                let counted = mover.position.after(seat, legal);
                for stood in recounted(mover, legal, error) {
                    edits.push(edit(
                        error,
                        OwnedAction::Move(card, intent.clone()),
                        &counted,
                        &stood,
                    ));
                }
            }
            // The move as written is what the wrong count did, so no card can make it.
            Err(_) => {
                let made = rank_counting(card.rank, error).map(|rank| mover.judge(rank, intent));
                if let Some(Ok(legal @ Move::Forward(_))) = made {
                    let stood = mover.position.after(seat, legal);
                    edits.push(edit(
                        error,
                        OwnedAction::Unseen(Some(card)),
                        mover.position,
                        &stood,
                    ));
                }
            }
        }
    }
    edits
}

fn rank_counting(rank: Rank, error: i8) -> Option<Rank> {
    let count = rank.count().checked_add_signed(error)?;
    Rank::ALL.into_iter().find(|other| other.count() == count)
}

/// The positions that the move leads to if one of its counts is off.
fn recounted(mover: Mover<'_>, legal: Move, error: i8) -> Vec<Position> {
    let off = |step: Step| step.count.checked_add_signed(error).filter(|&count| count > 0);
    let found = match legal {
        Move::Forward(step) => vec![off(step).and_then(|count| walked(mover, &[(step, count)]))],
        Move::Back(step) => {
            let back = off(step).and_then(|count| mover.back(step.from, count).ok());
            vec![back.map(|step| mover.position.after(mover.seat, Move::Back(step)))]
        }
        Move::Split(first, second) => vec![
            off(first).and_then(|count| walked(mover, &[(first, count), (second, second.count)])),
            off(second).and_then(|count| walked(mover, &[(first, first.count), (second, count)])),
        ],
        Move::Out(_) | Move::Swap { .. } => Vec::new(),
    };
    found.into_iter().flatten().collect()
}

/// The position after the marble of each step has gone forward by the count beside it.
fn walked(mover: Mover<'_>, counts: &[(Step, u8)]) -> Option<Position> {
    let mut position = *mover.position;
    for &(step, count) in counts {
        if !position.has(mover.seat, step.from) {
            return None;
        }
        let made = Mover { position: &position, ..mover }.forward(step.from, count).ok()?;
        position = position.after(mover.seat, Move::Forward(made));
    }
    Some(position)
}

fn placements(state: &State, from: &Position, to: &Position) -> Vec<Placement> {
    let changed = state.players().iter().filter(|&seat| from.marbles(seat) != to.marbles(seat));
    changed.map(|seat| Placement { seat, places: to.in_play(seat).collect() }).collect()
}
