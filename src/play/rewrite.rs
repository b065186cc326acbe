//! Plays a script from its beginning, and says which lines of the log must change to tell it.

use super::error::{Cause, Misfit};
use super::marbles::{Marble, Marbles, TappedMove};
use super::script::{Action, Content, Entry, ScriptTurn};
use super::taps::moves;
use super::undo::{set_aside, set_drawing_aside};
use crate::canonical::Writer;
use crate::notation::{Statement, parse_line_among};
use crate::replay::{
    Event, Header, OwnedAction, OwnedOp, Problem, Record, Sink, Turn, step_in_place,
};
use crate::rules::{Breach, Card, Move, Placement, Play, Seat, Seats, Table};
use crate::source::Patch;

pub(super) struct Rewrite<'a> {
    header: &'a Header,
    pub table: Table,
    pub marbles: Marbles,
    pub turns: u32,
    pub patches: Vec<Patch>,
    /// These set aside the drawings whose position has changed, should one no longer be true.
    pub for_drawings: Vec<Patch>,
    /// New lines wait here for the next old one, above which they go.
    unplaced: Vec<String>,
    has_winner_line: bool,
}

/// The table that an op leads to, and the play if it is a turn.
pub(super) fn after(mut table: Table, op: &OwnedOp) -> Result<(Table, Option<Play>), Problem> {
    let mut played = None;
    step_in_place(&mut table, op.borrowed(), |event, _| {
        if let Event::Turn { play, .. } = event {
            played = Some(play);
        }
    })?;
    Ok((table, played))
}

impl<'a> Rewrite<'a> {
    pub(super) fn of(header: &'a Header, entries: &[Entry]) -> Result<Self, Box<Misfit>> {
        let mut rewrite = Self {
            header,
            table: header.table(),
            marbles: Marbles::default(),
            turns: 0,
            patches: Vec::new(),
            for_drawings: Vec::new(),
            unplaced: Vec::new(),
            has_winner_line: false,
        };
        for entry in entries {
            rewrite.play(entry).map_err(|cause| rewrite.misfit(entry, cause))?;
        }
        if let Some(winner) = rewrite.table.winner().filter(|_| !rewrite.has_winner_line) {
            rewrite.unplaced.extend(rewrite.lines_of(&[Record::Winner(winner)]));
        }
        rewrite.place_above(u64::MAX);
        Ok(rewrite)
    }

    fn misfit(&self, entry: &Entry, cause: Cause) -> Box<Misfit> {
        let turn = match &entry.content {
            Content::Turn(turn) => Some((turn.seat, turn.card())),
            _ => None,
        };
        let is_written = !entry.lines.is_empty();
        let takes_anyway =
            matches!(entry.content, Content::Turn(_) | Content::Op(OwnedOp::Deal(_)));
        let Self { table, turns, .. } = *self;
        Box::new(Misfit { at: entry.id, table, turns, turn, is_written, takes_anyway, cause })
    }

    fn lines_of(&self, records: &[Record<'_>]) -> Vec<String> {
        let mut writer = Writer::continuing(self.header);
        records.iter().for_each(|&record| writer.record(record, &self.table));
        writer.into_lines().lines().map(str::to_owned).collect()
    }

    fn place_above(&mut self, line: u64) {
        self.patches.extend(self.unplaced.drain(..).map(|text| Patch::InsertAbove { line, text }));
    }

    /// Gives an entry these lines in place of those that it has.
    fn write(&mut self, entry: &Entry, lines: Vec<String>) {
        self.unplaced.extend(lines);
        for (line, text) in &entry.lines {
            self.place_above(*line);
            self.patches.push(set_aside(*line, text));
        }
    }

    fn is_undisturbed(&self, entry: &Entry) -> bool {
        entry.found == Some(*self.table.position())
    }

    fn play(&mut self, entry: &Entry) -> Result<(), Cause> {
        if let Some(&(line, _)) = entry.lines.first() {
            self.place_above(line);
        }
        match &entry.content {
            Content::Turn(turn) => return self.play_turn(entry, turn),
            Content::Correction(seats, marbles) => return self.correct(entry, *seats, marbles),
            Content::Op(op) => return self.play_op(entry, op),
            Content::Drawing if self.is_undisturbed(entry) => {}
            Content::Drawing => self.for_drawings.extend(set_drawing_aside(entry)),
            Content::UntrueDrawing => self.patches.extend(set_drawing_aside(entry)),
            Content::Removed => self.write(entry, Vec::new()),
        }
        Ok(())
    }

    fn play_op(&mut self, entry: &Entry, op: &OwnedOp) -> Result<(), Cause> {
        // These lines only repeat what the turns show, so they go if they are no longer true.
        let is_implied = matches!(op, OwnedOp::Round(_) | OwnedOp::Winner(_) | OwnedOp::Turn(..));
        match after(self.table, op) {
            Ok((table, None)) => self.table = table,
            Err(problem) if !is_implied => return Err(Cause::Problem(problem)),
            _ => {
                self.write(entry, Vec::new());
                return Ok(());
            }
        }
        self.has_winner_line |= matches!(op, OwnedOp::Winner(_) | OwnedOp::Result(_));
        let record = match *op {
            _ if entry.found.is_some() => return Ok(()),
            OwnedOp::DealAnyway(dealer) => Record::DealAnyway(dealer),
            OwnedOp::Result(winner) => Record::Result(winner),
            _ => return Ok(()),
        };
        self.write(entry, self.lines_of(&[record]));
        Ok(())
    }

    fn correct(&mut self, entry: &Entry, seats: Seats, marbles: &[Marble]) -> Result<(), Cause> {
        let is_undisturbed = self.is_undisturbed(entry);
        self.marbles.0.retain(|marble| !seats.contains(marble.seat));
        self.marbles.0.extend(marbles.iter().filter(|marble| seats.contains(marble.seat)));
        let placements =
            seats.iter().map(|seat| Placement { seat, places: self.marbles.places(seat) });
        let is_news = |placement: &Placement| {
            !self.table.position().in_play(placement.seat).eq(placement.places.iter().copied())
        };
        let placements: Vec<Placement> = placements.filter(is_news).collect();
        let records = placements.iter().map(|new| Record::Place(new.seat, &new.places));
        let lines = self.lines_of(&records.collect::<Vec<_>>());
        (self.table, _) =
            after(self.table, &OwnedOp::Arrange(placements)).map_err(Cause::Problem)?;
        if !is_undisturbed {
            self.write(entry, lines);
        }
        Ok(())
    }

    /// The move that these marbles make with this card, where they now stand.
    fn find_move(&self, seat: Seat, card: Card, tapped: Option<TappedMove>) -> Result<Move, Cause> {
        let legal = moves(&self.table, seat, card.rank);
        let Some(tapped) = tapped else {
            let result = |legal: &Move| self.table.position().after(seat, *legal);
            let first = legal.first().ok_or(Cause::NoSuchMove)?;
            let is_settled = legal.iter().all(|other| result(other) == result(first));
            return is_settled.then_some(*first).ok_or(Cause::Unchosen);
        };
        let candidates = legal.into_iter().map(|legal| self.marbles.tapped(seat, legal));
        let alike = candidates.filter(|candidate| candidate.is_like(tapped));
        let nearest = alike.min_by_key(|candidate| candidate.differences(tapped));
        nearest.map(|nearest| nearest.legal).ok_or(Cause::NoSuchMove)
    }

    fn action(&self, entry: &Entry, turn: &ScriptTurn) -> Result<OwnedAction, Cause> {
        Ok(match turn.action {
            Action::Move(card, Some(tapped)) if self.is_undisturbed(entry) => {
                OwnedAction::Move(card, tapped.legal.into())
            }
            Action::Move(card, tapped) => {
                OwnedAction::Move(card, self.find_move(turn.seat, card, tapped)?.into())
            }
            Action::Fold(ref shown) => OwnedAction::Fold(shown.clone()),
            Action::Unseen(card) => OwnedAction::Unseen(card),
        })
    }

    /// The table after a turn, its play, and whether it needs `anyway`.
    fn judge(
        &self,
        turn: &ScriptTurn,
        action: OwnedAction,
    ) -> Result<(Table, Play, bool), Problem> {
        let seat = turn.seat;
        let to_move = self.table.whose_turn_or_first();
        let attempt = |op: OwnedOp| match after(self.table, &op)? {
            (table, Some(play)) => Ok((table, play, matches!(op, OwnedOp::TurnAnyway(..)))),
            // A log may say that somebody who sits out folds, but that is no turn.
            (_, None) => Err(Problem::Breach(Some(seat), Breach::OutOfTurn { to_move })),
        };
        match attempt(OwnedOp::Turn(seat, action.clone())) {
            Err(_) if turn.may_stand => attempt(OwnedOp::TurnAnyway(seat, action)),
            judged => judged,
        }
    }

    fn play_turn(&mut self, entry: &Entry, turn: &ScriptTurn) -> Result<(), Cause> {
        let seat = turn.seat;
        let before = self.table;
        let action = self.action(entry, turn)?;
        let (table, play, is_anyway) = self.judge(turn, action).map_err(Cause::Problem)?;
        self.table = table;
        self.turns += 1;
        if let Some(legal) = play.legal_move() {
            self.marbles.play(seat, legal, entry.id);
        }
        let says_it =
            |(op, _): &&(OwnedOp, Turn)| after(before, op).ok() == Some((table, Some(play)));
        let is_changed = entry.found.is_none() || turn.may_stand != is_anyway;
        let kept = turn.written.as_ref().filter(says_it).filter(|_| !is_changed);
        let text = match (kept, entry.lines.first()) {
            (Some((_, old)), _) if old.number == self.turns => return Ok(()),
            (Some(_), Some((_, text))) => self.renumbered(text),
            _ => self.turn_line(turn, Turn { number: self.turns, line: 0, seat, play, is_anyway }),
        };
        match entry.lines.first() {
            Some(&(line, _)) => self.patches.push(Patch::Replace { line, text }),
            None => self.unplaced.push(text),
        }
        Ok(())
    }

    fn turn_line(&self, tapped: &ScriptTurn, turn: Turn) -> String {
        let shown = if let Action::Fold(shown) = &tapped.action { &shown[..] } else { &[] };
        let mut records = vec![Record::Turn { turn, shown, note: tapped.note.as_deref() }];
        records.extend(tapped.comment.as_deref().map(Record::TrailingComment));
        self.lines_of(&records).concat()
    }

    fn renumbered(&self, text: &str) -> String {
        let line = parse_line_among(text, &self.header.listed_names()).ok();
        let mut renumbered = text.to_owned();
        if let Some(Statement::Turn(turn)) = line.and_then(|line| line.statement)
            && let Some(number) = turn.number
        {
            let range = number.span.range(text);
            let old = text[range.clone()].trim_matches(|sign: char| !sign.is_ascii_digit());
            let new = text[range.clone()].replacen(old, &self.turns.to_string(), 1);
            renumbered.replace_range(range, &new);
        }
        renumbered
    }
}
