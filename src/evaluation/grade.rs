//! How bad a loss of win chance is.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Doubtful,
    Mistake,
    Blunder,
}

impl Grade {
    pub(crate) const ALL: [Self; 3] = [Self::Doubtful, Self::Mistake, Self::Blunder];

    fn least_loss(self) -> f32 {
        match self {
            Self::Doubtful => 0.02,
            Self::Mistake => 0.04,
            Self::Blunder => 0.08,
        }
    }

    pub(crate) fn of(loss: f32) -> Option<Self> {
        Self::ALL.into_iter().rfind(|grade| loss >= grade.least_loss())
    }
}
