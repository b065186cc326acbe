//! Drives the state through the lines of play, and turns what is refused into errors.

use super::advice::Refused;
use super::branches::{Bookmark, Branches};
use super::chronicle::{Chronicle, ParsedLine};
use super::context::Context;
use super::placing::PlaceGroup;
use crate::notation::{Span, Statement};
use crate::replay::diagnostic::{Checked, LocatedProblem, Location};
use crate::replay::op::Op;
use crate::replay::quick::play::PlainPlay;
use crate::replay::quick::reader::QuickReader;
use crate::replay::resolve::{HeaderBuilder, Parts, Resolved, resolve};
use crate::replay::step::{Event, State, step, step_in_place};
use crate::replay::{Hint, Limit, MAX_TURNS, Misplaced, Problem, Record};
use crate::rules::{Breach, Placement};

pub(super) struct Progress {
    pub state: State,
    chronicle: Chronicle,
    placing: PlaceGroup,
    /// None until the game proves to have a variation, since it takes a copy of the state on every
    /// turn, and cannot use the quick reader.
    pub branches: Option<Branches>,
}

impl Progress {
    pub(super) fn new(state: State) -> Self {
        Self {
            state,
            chronicle: Chronicle::default(),
            placing: PlaceGroup::default(),
            branches: None,
        }
    }

    pub(super) fn turns(&self) -> u32 {
        self.chronicle.turns
    }

    /// Plays the plain lines that a text begins with, and gives the rest.
    pub(super) fn play_plain_lines<'t>(
        &mut self,
        context: &mut Context<'_>,
        reader: &QuickReader<'_>,
        text: &'t [u8],
    ) -> &'t [u8] {
        if self.placing.last().is_some() || self.branches.is_some() {
            return text;
        }
        reader.read(
            text,
            &mut PlainPlay { state: &mut self.state, chronicle: &mut self.chronicle, context },
        )
    }

    pub(super) fn play(
        &mut self,
        context: &mut Context<'_>,
        draft: &HeaderBuilder,
        line: &ParsedLine<'_>,
    ) -> Checked<()> {
        match line.statement {
            Statement::Variation(note) => {
                return self.open_variation(context, line.span, note.as_deref());
            }
            Statement::End => return self.close_variation(context, line.span),
            Statement::Answer if self.unclosed_variation().is_some() => {
                return Err(Problem::Misplaced(Misplaced::AnswerInVariation).at(line.span));
            }
            Statement::Goal(..) if self.unclosed_variation().is_some() => {
                return Err(Problem::Misplaced(Misplaced::GoalOutsideExercise).at(line.span));
            }
            _ => {}
        }
        let mut parts = Parts::default();
        match resolve(&context.header, line.statement, line.text, &mut parts)? {
            Resolved::Op(op) => self.play_op(context, draft, op, line),
            Resolved::Placement(placement) => {
                self.place(context, placement, line);
                Ok(())
            }
            Resolved::Other => self.chronicle.canvas.add(
                context,
                &self.state,
                line.statement,
                line.span,
                line.text,
            ),
        }
    }

    fn play_op(
        &mut self,
        context: &mut Context<'_>,
        draft: &HeaderBuilder,
        op: Op<'_>,
        line: &ParsedLine<'_>,
    ) -> Checked<()> {
        if self.is_over_turn_limit(op) {
            return Err(Problem::Limit(Limit::Turns).at(line.span));
        }
        let mut before =
            self.branches.is_some().then(|| Bookmark::of(&self.state, &self.chronicle));
        let stepped = step_in_place(&mut self.state, op, |event, state| {
            if let (Some(branches), Some(bookmark)) = (&mut self.branches, &mut before) {
                keep_for_variations(branches, bookmark, event, state);
            }
            self.chronicle.record_written(context, event, state, line);
        });
        stepped.map_err(|problem| self.explain(problem, context, draft, op, line))
    }

    fn is_over_turn_limit(&self, op: Op<'_>) -> bool {
        let is_reminder = || matches!(step(self.state, op), Ok((_, Event::Reminder(_))));
        let in_variations = self.branches.as_ref().map_or(0, |branches| branches.turns);
        let is_turn = matches!(op, Op::Turn(..) | Op::TurnAnyway(..));
        self.turns() + in_variations >= MAX_TURNS && is_turn && !is_reminder()
    }

    #[cold]
    fn explain(
        &self,
        problem: Problem,
        context: &Context<'_>,
        draft: &HeaderBuilder,
        op: Op<'_>,
        line: &ParsedLine<'_>,
    ) -> Box<LocatedProblem> {
        let span = span_to_blame(&problem, line);
        match (&problem, op) {
            (
                &Problem::Breach(Some(_), breach),
                Op::Turn(seat, action) | Op::TurnAnyway(seat, action),
            ) => {
                let refused = Refused {
                    header: &context.header,
                    draft,
                    clues: &self.chronicle.clues,
                    state: &self.state,
                    seat,
                    action,
                };
                let mut failure = problem.at(span).hinting(refused.hints(breach));
                failure.attempt = Some(refused.attempt());
                failure
            }
            (&Problem::WrongPosition { seat, .. }, _) => {
                problem.at(span).hinting(self.chronicle.clues.unseen_turn(seat))
            }
            (&Problem::WrongWinner { claimed, actual: None, .. }, _) => {
                problem.at(span).hinting([Hint::ResultLine(claimed)])
            }
            _ => problem.at(span),
        }
    }

    fn open_variation(
        &mut self,
        context: &mut Context<'_>,
        span: Span,
        note: Option<&str>,
    ) -> Checked<()> {
        let branches = self.branches.get_or_insert_default();
        let opened = branches.open(context.here(span), &mut self.state, &mut self.chronicle);
        opened.map_err(|problem| problem.at(span))?;
        context.emit(Record::Variation { line: context.line, note }, &self.state);
        Ok(())
    }

    fn close_variation(&mut self, context: &mut Context<'_>, span: Span) -> Checked<()> {
        let branches = self.branches.get_or_insert_default();
        branches.close(&mut self.state, &mut self.chronicle).map_err(|problem| problem.at(span))?;
        context.emit(Record::EndOfVariation, &self.state);
        Ok(())
    }

    pub(super) fn unclosed_variation(&self) -> Option<Location> {
        self.branches.as_ref()?.unclosed()
    }

    /// In a game, a `place` line below a turn corrects that turn.
    fn corrects_turn(&self) -> bool {
        !self.state.is_study() && self.turns() > 0
    }

    fn place(&mut self, context: &mut Context<'_>, placement: Placement, line: &ParsedLine<'_>) {
        let seat = placement.seat;
        if self.corrects_turn() && !self.chronicle.clues.last_turn_was_unseen() {
            context.report(*Problem::Corrected(seat).at(line.span), line.text);
        }
        self.chronicle.clues.note_placement(seat);
        context.emit(Record::Place(seat, &placement.places), &self.state);
        self.placing.add(context.here(line.span), placement);
    }

    /// Applies the `place` lines that have just ended, if any.
    pub(super) fn arrange(&mut self, context: &mut Context<'_>) -> Checked<()> {
        let Some(last) = self.placing.last() else { return Ok(()) };
        let group = std::mem::take(&mut self.placing);
        let before = *self.state.position();
        match step(self.state, group.op()) {
            Ok((state, _)) => self.state = state,
            Err(problem) => {
                let blamed = group.blame(&problem).unwrap_or(last);
                context.findings.withdraw_from(blamed.line);
                return Err(problem.at(blamed.span).on_line(blamed.line));
            }
        }
        self.chronicle.canvas.rearranged(context, &self.state, last.line);
        let corrects_turn = self.corrects_turn();
        let record = Record::Arranged { line: last.line, before: &before, corrects_turn };
        context.emit(record, &self.state);
        Ok(())
    }

    /// After an error, `place` lines that were waiting are never applied, and the game stands where
    /// its main line does.
    pub(super) fn stop(&mut self) {
        self.placing = PlaceGroup::default();
        if let Some(branches) = &mut self.branches {
            while branches.close(&mut self.state, &mut self.chronicle).is_ok() {}
        }
    }
}

/// A variation is played from the same hands, and so after any deal that its turn brought on.
fn keep_for_variations(
    branches: &mut Branches,
    before: &mut Bookmark,
    event: Event<'_>,
    state: &State,
) {
    match event {
        Event::Deal => before.state = *state,
        Event::Turn { .. } => {
            before.state.learn_dealer_from(state);
            branches.note_turn(before.clone());
        }
        _ => {}
    }
}

fn span_to_blame(problem: &Problem, line: &ParsedLine<'_>) -> Span {
    match (line.statement, problem) {
        (Statement::Turn(turn), Problem::Breach(_, breach)) => match breach {
            Breach::GameOver { .. } | Breach::OutOfTurn { .. } => turn.player.span,
            Breach::NotInHand(_) | Breach::FifthOfRank(_) | Breach::CardTwice(_) => {
                turn.action.card_span()
            }
            _ => turn.action.move_span(),
        },
        (Statement::Dealer(player) | Statement::Winner(player) | Statement::Result(player), _) => {
            player.span
        }
        _ => line.span,
    }
}
