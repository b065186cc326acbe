//! Groups a turn's marbles, counts and ends: all for one marble, or the two parts of a split.

use crate::notation::{Fault, FaultKind, HoleName, Span, Spanned};
use crate::rules::{Leg, Marble, Rank, Reach};

/// Something that is said of one of the player's own marbles.
#[derive(Clone, Copy)]
pub(super) enum Detail {
    Marble(Marble<HoleName>),
    /// "The other one".
    Other,
    Steps(u32),
    End(HoleName),
    /// `and`, or a comma.
    Pause,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Part {
    pub marble: Option<Marble<HoleName>>,
    pub steps: Option<u32>,
    pub end: Option<HoleName>,
    is_other: bool,
    /// Whether its steps come before its marble.
    begins_with_steps: bool,
    follows_pause: bool,
    /// Of its first detail.
    span: Span,
}

pub(super) enum Parts {
    One(Part),
    Two(Leg<HoleName>, Leg<HoleName>),
}

impl Part {
    /// False if it has that detail already.
    fn add(&mut self, detail: Detail) -> bool {
        match detail {
            Detail::Marble(marble) if !self.has_marble() => self.marble = Some(marble),
            Detail::Other if !self.has_marble() => self.is_other = true,
            Detail::Steps(steps) if self.steps.is_none() => {
                self.steps = Some(steps);
                self.begins_with_steps = !self.has_marble();
            }
            Detail::End(end) if self.end.is_none() => self.end = Some(end),
            _ => return false,
        }
        true
    }

    /// Whether it takes only some of a card's steps, and another marble may take the rest.
    pub(super) fn leaves_steps(self, rank: Rank) -> bool {
        rank.splits() && self.steps.is_some_and(|steps| steps < u32::from(rank.count()))
    }

    fn has_marble(self) -> bool {
        self.marble.is_some() || self.is_other
    }

    fn is_whole(self) -> bool {
        self.has_marble() && (self.steps.is_some() || self.end.is_some())
    }

    /// Whether its last detail could as well be the next part's, as in `5 primera 2`.
    fn runs_into(self, next: Self) -> bool {
        let next_lacks_it =
            if self.begins_with_steps { !next.has_marble() } else { next.steps.is_none() };
        let has_both = self.has_marble() && self.steps.is_some();
        has_both && next_lacks_it && !next.is_whole() && !next.follows_pause
    }

    fn stray(self) -> Fault {
        Fault { kind: FaultKind::StrayWord, span: self.span }
    }

    /// A marble with no count takes the steps that the other leaves.
    fn leg(self, other: Self, rank: Rank) -> Result<Leg<HoleName>, Fault> {
        let steps_left = other.steps.and_then(|steps| u32::from(rank.count()).checked_sub(steps));
        let reach = match (self.marble, self.steps, self.end) {
            (_, Some(steps), None) => Reach::Steps(steps),
            (Some(_), None, Some(end)) => Reach::To { end, captures: false },
            (_, None, None) => Reach::Steps(steps_left.ok_or(other.stray())?),
            _ => return Err(self.stray()),
        };
        Ok(Leg { marble: self.marble, reach })
    }
}

/// A new part begins where a detail is given again and, if `pauses_part`, after each pause.
fn grouped(details: &[Spanned<Detail>], pauses_part: bool) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    let mut is_open = false;
    let mut follows_pause = false;
    for &Spanned { value: detail, span } in details {
        if matches!(detail, Detail::Pause) {
            is_open &= !pauses_part;
        } else if !is_open || !parts.last_mut().is_some_and(|part| part.add(detail)) {
            let mut part = Part { span, follows_pause, ..Part::default() };
            is_open = part.add(detail);
            parts.push(part);
        }
        follows_pause = matches!(detail, Detail::Pause);
    }
    parts
}

pub(super) fn parts(details: &[Spanned<Detail>], rank: Rank) -> Result<Parts, Fault> {
    let split = |first: Part, second: Part| {
        Ok(Parts::Two(first.leg(second, rank)?, second.leg(first, rank)?))
    };
    match (grouped(details, false).as_slice(), grouped(details, true).as_slice()) {
        ([], _) => Ok(Parts::One(Part::default())),
        // In `avanza 6 y la última come`, the 6 may be either marble's.
        (&[only], &[first, second, ..]) if only.leaves_steps(rank) && !second.is_other => {
            Err(if first.steps.is_some() { first } else { second }.stray())
        }
        (&[only], &[first, second]) if only.leaves_steps(rank) => split(first, second),
        (&[only], _) => Ok(Parts::One(only)),
        (_, &[first, second]) if first.runs_into(second) => Err(second.stray()),
        // In `5 y la última 2`, only the pause tells whose the 5 is not.
        (_, &[first, second]) => split(first, second),
        (&[first, second], _) if first.is_whole() && second.is_whole() => split(first, second),
        ([.., last], _) => Err(last.stray()),
    }
}
