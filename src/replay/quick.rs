//! Replays plain lines. At the least doubt it changes nothing and leaves the line to the general path, which alone
//! reports problems.

use super::reader::{Replayer, Stage};
use super::{MAX_TURNS, Record, Sink};
use crate::notation::{PlainAction, PlainHole, PlainLeg, PlainLine, Seated, plain_line};
use crate::rules::{Action, Card, Intent, Leg, Marble, Partner, Place, Reach};

impl<S: Sink> Replayer<'_, S> {
    /// Replays the plain lines that a text begins with, and gives the rest.
    pub(super) fn replay_plain_lines<'t>(&mut self, mut text: &'t [u8]) -> &'t [u8] {
        if self.stage != Stage::Play || !self.placing.is_empty() {
            return text;
        }
        while !self.table.needs_deal()
            && let Some((rest, line)) = plain_line(text)
            && self.replay_plain(line).is_some()
        {
            text = rest;
            self.line += 1;
        }
        text
    }

    #[inline(always)]
    fn replay_plain(&mut self, line: PlainLine) -> Option<()> {
        match line {
            PlainLine::Hand(colour, cards) => {
                let seat = self.header.find_player(&Seated::Colour(colour))?;
                self.table.show_hand(seat, &cards).ok()?;
                self.emit(Record::Hand(seat, &cards));
            }
            PlainLine::Turn(number, colour, action) => {
                let seat = self
                    .header
                    .find_player(&Seated::Colour(colour))
                    .filter(|_| number == self.turns + 1 && number <= MAX_TURNS)?;
                let play = match action {
                    PlainAction::Fold => self.table.play(seat, Action::Fold(&[])),
                    _ => {
                        let (card, intent) = self.plain_intent(action)?;
                        self.table.play(seat, Action::Move(card, &intent))
                    }
                };
                let play = play.ok()?;
                self.last_written_number = Some(number);
                self.record_turn(seat, play, &[], None);
            }
        }
        Some(())
    }

    #[inline(always)]
    fn plain_intent(&self, action: PlainAction) -> Option<(Card, Intent)> {
        let place = |(region, number): PlainHole| -> Option<Place> { self.header.find_hole(region, number.into()) };
        let leg = |PlainLeg { from, to, captures }| {
            Some(Leg { marble: Some(Marble::On(place(from)?)), reach: Reach::To { end: place(to)?, captures } })
        };
        Some(match action {
            PlainAction::Fold => return None,
            PlainAction::Out(card) => (card, Intent::Out),
            PlainAction::Single(card, only) => (card, Intent::Single(leg(only)?)),
            PlainAction::Split(card, first, second) => (card, Intent::Split(leg(first)?, leg(second)?, Vec::new())),
            PlainAction::Swap(card, own, other) => {
                (card, Intent::Swap(Some(Marble::On(place(own)?)), Partner::On(place(other)?)))
            }
        })
    }
}
