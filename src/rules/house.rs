//! The house rules.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum HouseRule {
    OptionalEntry,
    CaptureOwn,
    SevenSameMarble,
    GuardedStart,
    DiscardOne,
}

impl HouseRule {
    pub(crate) const ALL: [Self; 5] = [
        Self::OptionalEntry,
        Self::CaptureOwn,
        Self::SevenSameMarble,
        Self::GuardedStart,
        Self::DiscardOne,
    ];
}

/// A set of house rules, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct HouseRules(u8);

impl HouseRules {
    pub(crate) fn has(self, rule: HouseRule) -> bool {
        self.0 & (1 << rule as u8) != 0
    }

    pub(crate) fn with(self, rule: HouseRule) -> Self {
        Self(self.0 | (1 << rule as u8))
    }

    pub(crate) fn toggled(self, rule: HouseRule) -> Self {
        Self(self.0 ^ (1 << rule as u8))
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = HouseRule> {
        HouseRule::ALL.into_iter().filter(move |&rule| self.has(rule))
    }
}

impl FromIterator<HouseRule> for HouseRules {
    fn from_iter<I: IntoIterator<Item = HouseRule>>(rules: I) -> Self {
        rules.into_iter().fold(Self::default(), Self::with)
    }
}
