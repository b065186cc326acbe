//! Checks that a study's goals can all be met.

use super::context::Context;
use crate::evaluation::{Task, Unsolved};
use crate::notation::{HoleName, PlayerName, Span};
use crate::replay::diagnostic::Checked;
use crate::replay::{Limit, MAX_GOALS, Misplaced, Problem, Record};
use crate::rules::{Goal, Table};

#[derive(Default)]
pub(super) struct Goals {
    task: Option<Box<Task>>,
    pub is_answered: bool,
}

impl Goals {
    pub(super) fn add(
        &mut self,
        context: &mut Context<'_>,
        table: &Table,
        (player, goal): (&PlayerName<'_>, Goal<HoleName>),
        span: Span,
        text: &str,
    ) -> Checked<()> {
        let header = &context.header;
        let seat = header.player(player)?;
        let aim = goal.aim.resolve(|hole| header.own_hole(seat, &hole, text))?;
        let goal = Goal { aim, cards: goal.cards };
        if !table.is_study() || self.is_answered {
            return Err(Problem::Misplaced(Misplaced::GoalOutsideExercise).at(span));
        }
        let task =
            self.task.get_or_insert_with(|| Task { table: *table, seat, goals: Vec::new() }.into());
        if task.seat != seat || task.table != *table {
            return Err(Problem::Misplaced(Misplaced::GoalsApart).at(span));
        }
        if task.goals.len() == MAX_GOALS {
            return Err(Problem::Limit(Limit::Goals).at(span));
        }
        task.goals.push(goal);
        match Task::clone(task).solve() {
            Ok(_) => context.emit(Record::Goal(seat, goal), table),
            Err(Unsolved::TooWide) => return Err(Problem::Limit(Limit::Search).at(span)),
            Err(why) => {
                let has_others = task.goals.len() > 1;
                return Err(Problem::NoSolution { seat, goal, why, has_others }.at(span));
            }
        }
        Ok(())
    }
}
