//! The statements of play: deals, hands, turns, placed marbles and stated results.

use super::diagnostic::{Checked, Failure};
use super::pictures::Canvas;
use super::reader::Replayer;
use super::{Limit, MAX_TURNS, Problem, Record, Sink, Turn};
use crate::notation::{PlayerName, Span, Spanned, Statement, TurnLine, WrittenAction};
use crate::rules::{Action, Breach, Card, MAX_SEATS, Place, Play, Seat};

/// A `place` line that waits for the rest of its group.
pub(super) struct Placing {
    line: u64,
    span: Span,
    seat: Seat,
    places: Vec<Place>,
}

fn breach(seat: Option<Seat>, span: Span) -> impl Fn(Breach) -> Box<Failure> {
    move |breach| Problem::Breach(seat, breach).at(span)
}

impl<S: Sink> Replayer<'_, S> {
    pub(super) fn play(
        &mut self,
        statement: &Statement<'_>,
        span: Span,
        text: &str,
    ) -> Checked<()> {
        match statement {
            Statement::Turn(turn) => self.turn(turn, span, text)?,
            Statement::Round(number) => self.begin_round(*number, span)?,
            Statement::Deal(dealer) => {
                let dealer = dealer.as_ref().map(|name| self.header.player(name)).transpose()?;
                self.deal(dealer, span)?;
            }
            Statement::Dealer(name) => {
                let seat = self.header.player(name)?;
                self.table.name_dealer(seat).map_err(breach(Some(seat), name.span))?;
                self.emit(Record::Dealer(seat));
            }
            Statement::Hand(name, cards) => {
                let (seat, cards) = (self.header.player(name)?, self.header.cards(cards)?);
                self.deal_if_due(span)?;
                self.table.show_hand(seat, &cards).map_err(breach(Some(seat), span))?;
                self.emit(Record::Hand(seat, &cards));
            }
            Statement::Place(name, holes) => {
                self.place(self.header.player(name)?, self.header.holes(holes, text)?, span, text)
            }
            Statement::Expect(name, holes) => {
                self.expect(self.header.player(name)?, self.header.holes(holes, text)?, span)?
            }
            Statement::Winner(name) => self.winner(name)?,
            _ => self.picture(statement, span, text)?,
        }
        Ok(())
    }

    pub(super) fn begin_round(&mut self, number: Option<u32>, span: Span) -> Checked<()> {
        self.table.begin_round(number).map_err(breach(None, span))?;
        self.emit(Record::Round);
        Ok(())
    }

    pub(super) fn deal(&mut self, dealer: Option<Seat>, span: Span) -> Checked<()> {
        let opens_round = self.table.needs_round();
        self.table.deal(dealer).map_err(breach(dealer, span))?;
        if opens_round {
            self.emit(Record::Round);
        }
        self.emit(Record::Deal);
        Ok(())
    }

    fn deal_if_due(&mut self, span: Span) -> Checked<()> {
        if self.table.needs_deal() { self.deal(None, span) } else { Ok(()) }
    }

    fn turn(&mut self, line: &TurnLine<'_>, span: Span, text: &str) -> Checked<()> {
        let seat = self.header.player(&line.player)?;
        let (intent, shown);
        let (action, card_span, move_span) = match &line.action {
            WrittenAction::Move(card, written) => {
                intent = self.header.intent(written, text)?;
                (Action::Move(self.header.card(*card)?, &intent), card.span, written.span)
            }
            WrittenAction::Fold(span, cards) => {
                shown = self.header.cards(cards)?;
                (Action::Fold(&shown), *span, *span)
            }
            WrittenAction::Unseen(card, mark) => {
                let known = card.map(|card| self.header.card(card)).transpose()?;
                (Action::Unseen(known), card.map_or(*mark, |card| card.span), *mark)
            }
        };
        if matches!(action, Action::Fold([])) && self.table.is_sitting_out(seat) {
            self.report(*Problem::SittingOut(seat).at(span), text);
            self.last_written_number =
                line.number.map(|number| number.value).or(self.last_written_number);
            self.emit(Record::PassedOver(&text[span.range(text)]));
            return Ok(());
        }
        if self.turns == MAX_TURNS {
            return Err(Problem::Limit(Limit::Turns).at(span));
        }
        self.deal_if_due(line.player.span)?;
        let play = self.table.play(seat, action).map_err(|breach| {
            let span = match breach {
                Breach::GameOver { .. } | Breach::OutOfTurn { .. } => line.player.span,
                Breach::NotInHand(_) | Breach::FifthOfRank(_) | Breach::CardTwice(_) => card_span,
                _ => move_span,
            };
            self.advise_turn(Problem::Breach(Some(seat), breach).at(span), seat, action, breach)
        })?;
        self.check_number(line.number, text);
        if let Play::Unseen(_) = play {
            self.unseen_lines[seat.index()] = Some(self.line);
            self.report(*Problem::Unchecked(seat).at(move_span), text);
        }
        let shown = if let Action::Fold(shown) = action { shown } else { &[] };
        self.record_turn(seat, play, shown, line.note.as_deref());
        Ok(())
    }

    #[inline(always)]
    pub(super) fn record_turn(
        &mut self,
        seat: Seat,
        play: Play,
        shown: &[Card],
        note: Option<&str>,
    ) {
        self.turns += 1;
        self.last_turn_unseen = matches!(play, Play::Unseen(_));
        if self.turns <= MAX_SEATS as u32 && self.first_movers.len() < self.header.players.len() {
            self.first_movers.push(seat);
        }
        self.canvas = Canvas::Open { figure: None, drawings: 0 };
        self.drawn_moves.clear();
        self.emit(Record::Turn {
            turn: Turn { number: self.turns, line: self.line, seat, play },
            shown,
            note,
        });
    }

    fn check_number(&mut self, written: Option<Spanned<u32>>, text: &str) {
        let Some(Spanned { value: written, span }) = written else { return };
        let actual = self.header.turn_number(self.turns + 1);
        // A study may be a fragment, and begin with any number.
        let follows =
            self.last_written_number.map_or(self.table.is_study(), |last| written == last + 1);
        if written != actual && !follows {
            self.report(*Problem::TurnNumber { written, actual }.at(span), text);
        }
        self.last_written_number = Some(written);
    }

    fn corrects_turn(&self) -> bool {
        !self.table.is_study() && self.turns > 0
    }

    fn place(&mut self, seat: Seat, places: Vec<Place>, span: Span, text: &str) {
        if self.corrects_turn() && !self.last_turn_unseen {
            self.report(*Problem::Corrected(seat).at(span), text);
        }
        self.unseen_lines[seat.index()] = None;
        self.emit(Record::Place(seat, &places));
        // A longer group must name somebody twice, and that is already among these.
        if self.placing.len() <= MAX_SEATS {
            self.placing.push(Placing { line: self.line, span, seat, places });
        }
    }

    /// Applies the `place` lines that have just ended, if any.
    pub(super) fn arrange(&mut self) -> Checked<()> {
        let Some(last) = self.placing.last() else { return Ok(()) };
        let (line, before) = (last.line, *self.table.position());
        let entries = self.placing.iter().map(|placing| (placing.seat, placing.places.as_slice()));
        let position = before.arranged(entries).map_err(|(index, fault)| {
            let Placing { line, span, seat, .. } = self.placing[index];
            self.diagnostics.retain(|warning| warning.line < line);
            Problem::BadPosition(seat, fault).at(span).on_line(line)
        })?;
        self.placing.clear();
        self.table.set_position(position);
        self.canvas.rearranged(&self.table);
        self.withdraw_outdated_moves(line);
        self.emit(Record::Arranged { line, before: &before, corrects_turn: self.corrects_turn() });
        Ok(())
    }

    fn expect(&mut self, seat: Seat, mut expected: Vec<Place>, span: Span) -> Checked<()> {
        let actual: Vec<Place> = self.table.position().in_play(seat).collect();
        expected.sort_unstable();
        if expected != actual {
            return Err(Problem::WrongPosition { seat, actual }
                .at(span)
                .hinting(self.unseen_turn(seat)));
        }
        self.emit(Record::Expect(seat, &expected));
        Ok(())
    }

    fn winner(&mut self, name: &PlayerName<'_>) -> Checked<()> {
        let (claimed, actual) = (self.header.player(name)?, self.table.winner());
        if actual != Some(claimed) {
            let at_home = self.table.position().count_at_home(claimed);
            return Err(Problem::WrongWinner { claimed, actual, at_home }.at(name.span));
        }
        self.emit(Record::Winner(claimed));
        Ok(())
    }
}
