//! What a turn does, one thing after another.

use super::{Move, Place, Play, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Happening {
    Out {
        to: Place,
    },
    /// The steps are negative for a move back.
    Move {
        from: Place,
        to: Place,
        steps: i8,
    },
    /// It follows the move that entered.
    Home {
        at: Place,
    },
    Swap {
        from: Place,
        to: Place,
        with: Seat,
    },
    Capture {
        at: Place,
        victim: Seat,
    },
    Fold,
    Win(Seat),
}

impl Play {
    /// `winner` is the one that the turn leaves.
    pub(crate) fn happenings(self, winner: Option<Seat>) -> Vec<Happening> {
        let mut happenings = match self {
            Self::Move(_, legal) => legal.happenings(),
            Self::Fold => vec![Happening::Fold],
            Self::Unseen(_) => Vec::new(),
        };
        happenings.extend(winner.map(Happening::Win));
        happenings
    }
}

impl Move {
    fn happenings(self) -> Vec<Happening> {
        if let Self::Swap { own, other, with } = self {
            return vec![Happening::Swap { from: own, to: other, with }];
        }
        let mut happenings = Vec::new();
        for step in self.steps() {
            let count = step.count as i8;
            happenings.push(match self {
                Self::Out(_) => Happening::Out { to: step.to },
                Self::Back(_) => Happening::Move { from: step.from, to: step.to, steps: -count },
                _ => Happening::Move { from: step.from, to: step.to, steps: count },
            });
            if step.enters_home() {
                happenings.push(Happening::Home { at: step.to });
            }
            if let Some(victim) = step.captured {
                happenings.push(Happening::Capture { at: step.to, victim });
            }
        }
        happenings
    }
}
