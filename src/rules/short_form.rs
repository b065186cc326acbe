//! Finds the short form that says the same as a description.

use super::{Description, Intent, Leg, Rank, Reach, Way};

impl<H: Copy, P: Clone> Description<H, P> {
    /// The short form that says the same, if there is one. Its refusals are more exact.
    pub(crate) fn into_intent(self, rank: Rank) -> Intent<H, P> {
        self.short_form(rank).unwrap_or_else(|| Intent::Described(Box::new(self)))
    }

    /// Whether it says what comes of the move, and not only how the marble goes.
    pub(super) fn tells_outcome(&self) -> bool {
        self.enters || self.goes_home || self.ends_inside || self.captures || self.wins
    }

    /// The steps that are told, if they are those of only one part of a split.
    pub(super) fn steps_of_part(&self, count: u32) -> Option<u32> {
        self.steps.filter(|&steps| self.way == Some(Way::Split) && steps < count)
    }

    fn short_form(&self, rank: Rank) -> Option<Intent<H, P>> {
        if self.ends_inside || self.others_rank.is_some() {
            return None;
        }
        if self.tells_outcome() {
            return self.outcome_form();
        }
        if let Some((first, second)) = self.parts {
            return Some(Intent::Split(first, second, Vec::new()));
        }
        let single = |reach| Some(Intent::Single(Leg { marble: self.marble, reach }));
        let count = u32::from(rank.count());
        match (self.way, self.steps, self.end, self.others.as_slice()) {
            (Some(Way::Swap), None, None, [partner]) => {
                Some(Intent::Swap(self.marble, partner.clone()))
            }
            (Some(Way::Out), None, None, []) if self.marble.is_none() => Some(Intent::Out),
            (Some(Way::Forward), steps, None, []) => single(Reach::Steps(steps.unwrap_or(count))),
            (Some(Way::Back), steps, None, []) if steps.is_none_or(|steps| steps == count) => {
                single(Reach::Back)
            }
            (None, None, Some(end), []) if self.marble.is_some() => {
                single(Reach::To { end, captures: false })
            }
            (None, None, None, []) if self.marble.is_some() => single(Reach::Count),
            (None, None, None, []) => Some(Intent::Any),
            _ => None,
        }
    }

    fn outcome_form(&self) -> Option<Intent<H, P>> {
        let tells_how = self.way.is_some() || self.marble.is_some() || self.steps.is_some();
        if tells_how || self.end.is_some() || self.wins || !self.others.is_empty() {
            return None;
        }
        match (self.captures, self.enters || self.goes_home) {
            (true, false) => Some(Intent::Takes),
            (false, true) => Some(Intent::Home { or_out: !self.goes_home }),
            _ => None,
        }
    }
}
