//! Replays plain lines. At the least doubt it changes nothing and leaves the line to the general path, which alone
//! reports problems.

use super::reader::{Replayer, Stage};
use super::{MAX_TURNS, Record, Sink};
use crate::notation::{
    PlainAction, PlainDealing, PlainHole, PlainLeg, PlainParser, PlainWords, Span, TakesTurn,
    window,
};
use crate::rules::{Action, Card, Colour, Intent, Leg, Marble, Partner, Place, Play, Reach, Seat};

impl<S: Sink> Replayer<'_, S> {
    /// Replays the plain lines that a text begins with, and gives the rest.
    pub(super) fn replay_plain_lines<'t>(&mut self, mut text: &'t [u8]) -> &'t [u8] {
        if self.stage != Stage::Play || !self.placing.is_empty() {
            return text;
        }
        let (words, mut spare) = (PlainWords::shared(), [0; _]);
        loop {
            let mut parser = PlainParser { words, window: window(text, &mut spare), length: 0 };
            let replayed = match parser.window[0] {
                b'1'..=b'9' => parser.turn(self),
                _ => parser.dealing().and_then(|line| self.plain_dealing(line)),
            };
            if replayed.is_none() {
                return text;
            }
            text = &text[parser.length..];
            self.line += 1;
        }
    }

    #[inline(always)]
    fn plain_dealing(&mut self, line: PlainDealing) -> Option<()> {
        match line {
            PlainDealing::Blank => Some(()),
            _ if self.table.is_study() => None,
            PlainDealing::Round(number) => self.begin_round(Some(number), Span::default()).ok(),
            PlainDealing::Deal => self.deal(None, Span::default()).ok(),
            PlainDealing::Hand(colour, cards) => {
                let seat = self.header.find_colour(colour).filter(|_| !self.table.needs_deal())?;
                self.table.show_hand(seat, &cards).ok()?;
                self.emit(Record::Hand(seat, &cards));
                Some(())
            }
        }
    }

    fn plain_move(&mut self, seat: Seat, card: Card, intent: &Intent) -> Option<Play> {
        self.table.play(seat, Action::Move(card, intent)).ok()
    }

    #[inline(always)]
    fn plain_hole(&self, (region, number): PlainHole) -> Option<Place> {
        self.header.find_hole(region, number.into())
    }

    #[inline(always)]
    fn plain_leg(&self, PlainLeg { from, to, captures }: PlainLeg) -> Option<Leg> {
        let (from, end) = (self.plain_hole(from)?, self.plain_hole(to)?);
        Some(Leg { marble: Some(Marble::On(from)), reach: Reach::To { end, captures } })
    }
}

impl<S: Sink> TakesTurn for Replayer<'_, S> {
    #[inline(always)]
    fn take_turn(&mut self, (number, colour): (u32, Colour), action: PlainAction) -> Option<()> {
        let is_in_step = number == self.header.turn_number(self.turns + 1)
            && self.turns < MAX_TURNS
            && !self.table.needs_deal();
        let seat = self.header.find_colour(colour).filter(|_| is_in_step)?;
        let play = match action {
            // The usual move has its own inlined copy of the rules, from which the compiler drops the other kinds.
            PlainAction::Single(card, only) => self
                .table
                .play(seat, Action::Move(card, &Intent::Single(self.plain_leg(only)?)))
                .ok(),
            PlainAction::Fold => self.table.play(seat, Action::Fold(&[])).ok(),
            PlainAction::Out(card) => self.plain_move(seat, card, &Intent::Out),
            PlainAction::Split(card, first, second) => self.plain_move(
                seat,
                card,
                &Intent::Split(self.plain_leg(first)?, self.plain_leg(second)?, Vec::new()),
            ),
            PlainAction::Swap(card, own, other) => {
                let (own, other) =
                    (Marble::On(self.plain_hole(own)?), Partner::On(self.plain_hole(other)?));
                self.plain_move(seat, card, &Intent::Swap(Some(own), other))
            }
        }?;
        self.last_written_number = Some(number);
        self.record_turn(seat, play, &[], None);
        Some(())
    }
}
