//! Takes the quick reader's ops. It declines a line that needs anything said about it, for only a
//! parsed line has places to point at.

use super::reader::TakesOps;
use crate::replay::MAX_TURNS;
use crate::replay::check::chronicle::Chronicle;
use crate::replay::check::context::Context;
use crate::replay::op::Op;
use crate::replay::step::{Event, State, step_in_place};

pub(in crate::replay) struct PlainPlay<'p, 'a> {
    pub state: &'p mut State,
    pub chronicle: &'p mut Chronicle,
    pub context: &'p mut Context<'a>,
}

impl PlainPlay<'_, '_> {
    /// False if the op is refused, or is a reminder, which gets a warning.
    #[inline(always)]
    fn step(
        &mut self,
        op: Op<'_>,
        observe: impl Fn(&mut Chronicle, &mut Context<'_>, Event<'_>, &State),
    ) -> bool {
        let mut is_reminder = false;
        let stepped = step_in_place(
            self.state,
            op,
            #[inline(always)]
            |event, state| {
                is_reminder = matches!(event, Event::Reminder(_));
                observe(self.chronicle, self.context, event, state);
            },
        );
        stepped.is_ok() && !is_reminder
    }

    /// With no sink, most of an event is never looked at, and the compiler leaves it out.
    #[inline(always)]
    fn step_unrecorded(&mut self, op: Op<'_>) -> bool {
        self.step(
            op,
            #[inline(always)]
            |chronicle, context, event, _| chronicle.note(context.line, event),
        )
    }

    #[inline(never)]
    fn step_recorded(&mut self, op: Op<'_>) -> bool {
        self.step(op, |chronicle, context, event, state| {
            chronicle.record(context, event, state, None)
        })
    }
}

impl TakesOps for PlainPlay<'_, '_> {
    #[inline(always)]
    fn take(&mut self, turn_number: Option<u32>, op: Op<'_>) -> Option<()> {
        let fits = |number| self.chronicle.number_fits(self.context, number);
        if !turn_number.is_none_or(fits) || self.chronicle.turns == MAX_TURNS {
            return None;
        }
        let is_played = match self.context.sink {
            None => self.step_unrecorded(op),
            Some(_) => self.step_recorded(op),
        };
        if !is_played {
            return None;
        }
        self.chronicle.numbering.note(turn_number);
        Some(())
    }

    #[inline(always)]
    fn pass_line(&mut self) {
        self.context.line += 1;
    }
}

/// Below the first error, it is enough that a line can be read. It counts the lines.
pub(in crate::replay) struct PassOver<'a>(pub &'a mut u64);

impl TakesOps for PassOver<'_> {
    fn take(&mut self, _: Option<u32>, _: Op<'_>) -> Option<()> {
        Some(())
    }

    fn pass_line(&mut self) {
        *self.0 += 1;
    }
}
