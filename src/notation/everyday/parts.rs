//! Groups a turn's marbles, counts and ends: all for one marble, or the two parts of a split.

use crate::notation::{Fault, FaultKind, HoleName, Span, Spanned};
use crate::rules::{Leg, Marble, Rank, Reach};

/// Something that is said of one of the player's own marbles.
#[derive(Clone, Copy)]
pub(super) enum Detail {
    Marble(Marble<HoleName>),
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
            Detail::Marble(marble) if self.marble.is_none() => self.marble = Some(marble),
            Detail::Steps(steps) if self.steps.is_none() => self.steps = Some(steps),
            Detail::End(end) if self.end.is_none() => self.end = Some(end),
            _ => return false,
        }
        true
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
            (Some(_), None, None) => Reach::Steps(steps_left.ok_or(other.stray())?),
            _ => return Err(self.stray()),
        };
        Ok(Leg { marble: self.marble, reach })
    }
}

/// A new part begins where a detail is given again and, if `pauses_part`, after each pause.
fn grouped(details: &[Spanned<Detail>], pauses_part: bool) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    let mut is_open = false;
    for &Spanned { value: detail, span } in details {
        if matches!(detail, Detail::Pause) {
            is_open &= !pauses_part;
        } else if !is_open || !parts.last_mut().is_some_and(|part| part.add(detail)) {
            let mut part = Part { span, ..Part::default() };
            is_open = part.add(detail);
            parts.push(part);
        }
    }
    parts
}

pub(super) fn parts(details: &[Spanned<Detail>], rank: Rank) -> Result<Parts, Fault> {
    let split = |first: Part, second: Part| {
        Ok(Parts::Two(first.leg(second, rank)?, second.leg(first, rank)?))
    };
    let is_whole =
        |part: Part| part.marble.is_some() && (part.steps.is_some() || part.end.is_some());
    match (grouped(details, false).as_slice(), grouped(details, true).as_slice()) {
        ([], _) => Ok(Parts::One(Part::default())),
        (&[only], _) => Ok(Parts::One(only)),
        // In `5 y la última 2`, only the pause tells whose the 5 is not.
        (_, &[first, second]) => split(first, second),
        (&[first, second], _) if is_whole(first) && is_whole(second) => split(first, second),
        ([.., last], _) => Err(last.stray()),
    }
}
