//! The house rules.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum HouseRule {
    OptionalEntry,
    CaptureOwn,
    SevenSameMarble,
    GuardedStart,
    DiscardOne,
    SitOutRound,
    KeepHand,
    WaitAtGate,
    SwapForward,
}

impl HouseRule {
    pub(crate) const ALL: [Self; 9] = [
        Self::OptionalEntry,
        Self::CaptureOwn,
        Self::SevenSameMarble,
        Self::GuardedStart,
        Self::DiscardOne,
        Self::SitOutRound,
        Self::KeepHand,
        Self::WaitAtGate,
        Self::SwapForward,
    ];
}

/// The pairs that settle one point in two ways.
const CLASHES: [(HouseRule, HouseRule); 1] = [(HouseRule::DiscardOne, HouseRule::KeepHand)];

/// A set of house rules, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct HouseRules(u16);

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

    /// Two of these rules that no table can play together.
    pub(crate) fn clash(self) -> Option<(HouseRule, HouseRule)> {
        CLASHES.into_iter().find(|&(one, other)| self.has(one) && self.has(other))
    }

    /// The other rules that a table could play as well.
    pub(crate) fn possible_additions(self) -> impl Iterator<Item = HouseRule> {
        let fits = move |&rule: &HouseRule| !self.has(rule) && self.with(rule).clash().is_none();
        HouseRule::ALL.into_iter().filter(fits)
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
