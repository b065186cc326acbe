//! What a card can do beyond going forward.

use super::comparison::TELLING_STEPS;
use super::steps::{entry, steps_to_go};
use crate::rules::{Move, Place, Rules, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feat {
    GoesHome(Place),
    /// A swap with this rival, which gains so many steps.
    Swaps(Seat, i32),
    SpecialPlay,
    Captures(Seat),
    ComesOut,
    /// A marble in the home goes on to this hole.
    MakesRoom(Place),
}

impl Feat {
    /// The feats of a move, the weightier first.
    pub(super) fn of(rules: &Rules, seat: Seat, legal: Move) -> Vec<Self> {
        let mut feats = Vec::from_iter(entry(legal).map(|journey| Self::GoesHome(journey.to)));
        if let Move::Swap { own, other, with } = legal {
            let gain =
                steps_to_go(&rules.board, seat, own) - steps_to_go(&rules.board, seat, other);
            feats.extend((gain >= TELLING_STEPS).then_some(Self::Swaps(with, gain)));
        }
        feats.extend(rules.is_special_play(seat, legal).then_some(Self::SpecialPlay));
        let victims = legal.steps().filter_map(|step| step.captured);
        feats.extend(victims.filter(|&victim| victim != seat).map(Self::Captures));
        feats.extend(matches!(legal, Move::Out(_)).then_some(Self::ComesOut));
        feats.extend(
            legal.steps().filter(|step| step.from.is_home()).map(|step| Self::MakesRoom(step.to)),
        );
        feats
    }

    /// What it adds to those of its kind: a swap its steps, and any other one `TELLING_STEPS`.
    pub(super) fn worth_beside(self, kind: Self) -> i32 {
        match self {
            _ if std::mem::discriminant(&self) != std::mem::discriminant(&kind) => 0,
            Self::Swaps(_, steps) => steps,
            _ => TELLING_STEPS,
        }
    }
}
