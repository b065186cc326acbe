//! Turns the events of play into records and warnings, and remembers what it needs for that.

use super::canvas::Canvas;
use super::clues::Clues;
use super::context::Context;
use super::numbering::Numbering;
use crate::notation::{Span, Statement, TurnLine};
use crate::replay::step::{Event, State};
use crate::replay::{Problem, Record, Turn};
use crate::rules::Play;

/// A statement of play, and the line that it came from.
pub(in crate::replay) struct ParsedLine<'a> {
    pub statement: &'a Statement<'a>,
    pub span: Span,
    pub text: &'a str,
}

#[derive(Default)]
pub(in crate::replay) struct Chronicle {
    pub turns: u32,
    pub numbering: Numbering,
    pub(super) clues: Clues,
    pub(super) canvas: Canvas,
}

impl Chronicle {
    /// Keeps count of an event of this line.
    #[inline(always)]
    pub(in crate::replay) fn note(&mut self, line: u64, event: Event<'_>) {
        if let Event::Turn { seat, play, .. } = event {
            self.turns += 1;
            self.clues.note_turn(line, seat, play);
            self.canvas.open_on_turn();
        }
    }

    /// Notes an event, and tells the sink of it. `written` is its line, if that is a parsed turn.
    pub(in crate::replay) fn record(
        &mut self,
        context: &mut Context<'_>,
        event: Event<'_>,
        state: &State,
        written: Option<&TurnLine<'_>>,
    ) {
        self.note(context.line, event);
        let Some(sink) = &mut context.sink else { return };
        let record = match event {
            Event::Turn { seat, play, shown } => {
                let is_anyway = written.is_some_and(|turn| turn.is_anyway);
                let note = written.and_then(|turn| turn.note.as_deref());
                let turn = Turn { number: self.turns, line: context.line, seat, play, is_anyway };
                Record::Turn { turn, shown, note }
            }
            Event::Hand(seat, cards) => Record::Hand(seat, cards),
            Event::Round => Record::Round,
            Event::Deal => Record::Deal,
            Event::DealAnyway(dealer) => Record::DealAnyway(dealer),
            Event::Dealer(seat) => Record::Dealer(seat),
            Event::Expected(expected) => Record::Expect(expected.seat, &expected.places),
            Event::Won(seat) => Record::Winner(seat),
            Event::Declared(seat) => Record::Result(seat),
            Event::Irregular(..) => return,
            // The records of these need their lines, and are made where those are known.
            Event::Reminder(_) | Event::Arranged => return,
        };
        sink.record(record, state);
    }

    /// `record`, with the warnings that the event's line deserves.
    pub(in crate::replay) fn record_written(
        &mut self,
        context: &mut Context<'_>,
        event: Event<'_>,
        state: &State,
        line: &ParsedLine<'_>,
    ) {
        if let Event::Irregular(seat, breach) = event {
            return context.report(*Problem::Irregular(seat, breach).at(line.span), line.text);
        }
        let Statement::Turn(turn) = line.statement else {
            return self.record(context, event, state, None);
        };
        match event {
            Event::Reminder(seat) => {
                context.report(*Problem::SittingOut(seat).at(line.span), line.text);
                context.emit(Record::PassedOver(&line.text[line.span.range(line.text)]), state);
                self.numbering.note(turn.number.map(|number| number.value));
            }
            Event::Turn { seat, play, .. } => {
                self.check_number(context, turn, line.text);
                if let Play::Unseen(_) = play {
                    context
                        .report(*Problem::Unchecked(seat).at(turn.action.move_span()), line.text);
                }
            }
            _ => {}
        }
        self.record(context, event, state, Some(turn));
    }

    /// Whether the next turn may have this number.
    #[inline(always)]
    pub(in crate::replay) fn number_fits(&self, context: &Context<'_>, written: u32) -> bool {
        self.numbering.fits(&context.header, written, self.turns + 1)
    }

    fn check_number(&mut self, context: &mut Context<'_>, turn: &TurnLine<'_>, text: &str) {
        let Some(number) = turn.number else { return };
        if !self.number_fits(context, number.value) {
            let actual = context.header.turn_number(self.turns + 1);
            let problem = Problem::TurnNumber { written: number.value, actual };
            context.report(*problem.at(number.span), text);
        }
        self.numbering.note(Some(number.value));
    }
}
