//! A move that the rules have accepted, with all that it does.

use super::{Place, Seat};

/// One marble going from one place to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Step {
    pub from: Place,
    pub to: Place,
    pub count: u8,
    pub captured: Option<Seat>,
}

impl Step {
    pub(crate) fn enters_home(self) -> bool {
        self.from.is_track() && self.to.is_home()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Out(Step),
    Forward(Step),
    Back(Step),
    Split(Step, Step),
    Swap { own: Place, other: Place, with: Seat },
}

impl Move {
    /// A swap has none.
    pub(crate) fn steps(self) -> impl Iterator<Item = Step> + Clone {
        let steps = match self {
            Self::Out(step) | Self::Forward(step) | Self::Back(step) => [Some(step), None],
            Self::Split(first, second) => [Some(first), Some(second)],
            Self::Swap { .. } => [None, None],
        };
        steps.into_iter().flatten()
    }
}
