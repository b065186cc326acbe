//! Whether a description is true of a legal move.

use super::{Description, Move, Mover, Partner, Place, Refusal, Seat, Step, Way};

impl Mover<'_> {
    /// An error if the description names a marble that is not there.
    pub(super) fn check_marbles_named(self, told: &Description) -> Result<(), Refusal> {
        if let Some(marble) = told.marble {
            self.find(marble)?;
        }
        for &other in &told.others {
            if let Partner::Player(seat, Some(ordinal)) = other {
                self.ranked(seat, ordinal)?;
            }
        }
        Ok(())
    }

    /// It leaves the parts of a split to be checked as any split's are.
    pub(super) fn fits(self, told: &Description, legal: Move) -> bool {
        let marble = told.marble.and_then(|marble| self.find(marble).ok());
        let is_named_marble = |place| marble.is_none_or(|named| named == place);
        if !told.way.is_none_or(|way| is_of_way(legal, way)) {
            return false;
        }
        if let Move::Swap { own, other, with } = legal {
            let tells_of_steps = told.tells_outcome() || told.steps.is_some() || told.end.is_some();
            let is_partner = |&partner| self.is_marble(partner, with, other);
            return !tells_of_steps
                && is_named_marble(own)
                && told.others.iter().all(is_partner)
                && self.has_others_rank(told, with, other);
        }
        let total: u32 = legal.steps().map(|step| u32::from(step.count)).sum();
        let of_part = told.steps_of_part(total);
        let is_told_part = |step: &Step| of_part.is_none_or(|count| count == u32::from(step.count));
        let steps = legal.steps().filter(|step| is_named_marble(step.from)).filter(is_told_part);
        (of_part.is_some() || told.steps.is_none_or(|steps| steps == total))
            && (!told.wins || self.position.after(self.seat, legal).has_won(self.seat))
            && self.steps_fit(told, steps)
    }

    /// `steps` are those of the marble or the part that is named, or else all.
    fn steps_fit(self, told: &Description, steps: impl Iterator<Item = Step> + Clone) -> bool {
        let any = |is_so: &dyn Fn(Step) -> bool| steps.clone().any(is_so);
        let is_captured = |&victim: &Partner| {
            any(&|step| step.captured.is_some_and(|owner| self.is_marble(victim, owner, step.to)))
        };
        let captures = |step: Step| {
            step.captured.is_some_and(|owner| self.has_others_rank(told, owner, step.to))
        };
        any(&|step| told.end.is_none_or(|end| end == step.to))
            && (!told.enters || any(&|step| step.enters_home() || step.from == Place::Bench))
            && (!told.goes_home || any(&Step::enters_home))
            && (!told.ends_inside || any(&|step| step.to.is_home() || step.from == Place::Bench))
            && (!told.captures || any(&captures))
            && told.others.iter().all(is_captured)
    }

    fn has_others_rank(self, told: &Description, owner: Seat, place: Place) -> bool {
        told.others_rank.is_none_or(|ordinal| self.ranked(owner, ordinal) == Ok(place))
    }

    fn is_marble(self, named: Partner, owner: Seat, place: Place) -> bool {
        match named {
            Partner::On(hole) => hole == place,
            Partner::Player(seat, None) => seat == owner,
            Partner::Player(seat, Some(ordinal)) => self.ranked(seat, ordinal) == Ok(place),
        }
    }
}

fn is_of_way(legal: Move, way: Way) -> bool {
    match legal {
        Move::Out(_) => way == Way::Out,
        Move::Forward(_) => way == Way::Forward,
        Move::Back(_) => way == Way::Back,
        Move::Split(..) => matches!(way, Way::Forward | Way::Split),
        Move::Swap { .. } => way == Way::Swap,
    }
}
