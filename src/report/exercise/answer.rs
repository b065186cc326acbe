//! The answer to an exercise whose author has written none.

use crate::diagram::{MoveStyle, Picture};
use crate::evaluation::{Choice, Exercise, Standing};
use crate::report::pictures::{Illustrator, shown_move};
use crate::words::Coach;
use crate::words::exercise::more_solutions;

const MOST_TOLD: usize = 60;
const MOST_DRAWN: usize = 6;

pub(crate) struct Solution {
    pub text: String,
    /// One for each card. Later solutions are only told.
    pub pictures: Vec<Picture>,
}

pub(crate) struct Answer {
    pub solutions: Vec<Solution>,
    /// How many more there are, or why the next best move is worse.
    pub remark: Option<String>,
}

impl Answer {
    pub(crate) fn of(illustrator: &Illustrator<'_>) -> Option<Self> {
        let exercise = illustrator.exercise.as_ref()?;
        let ways = exercise.solutions(MOST_TOLD);
        let untold = exercise.solution_count() - ways.len() as u64;
        let remark = (untold > 0).then(|| more_solutions(illustrator.voice.lang, untold));
        let solution = |(index, way): (usize, &Vec<(Standing, Choice)>)| {
            let drawn = way.iter().filter(|_| index < MOST_DRAWN);
            let pictures = drawn.map(|step| picture(illustrator, exercise, step)).collect();
            Solution { text: told(illustrator, exercise, way), pictures }
        };
        let solutions = ways.iter().enumerate().map(solution).collect();
        Some(Self { solutions, remark: remark.or_else(|| runner_up(illustrator, exercise)) })
    }
}

fn told(illustrator: &Illustrator<'_>, exercise: &Exercise, way: &[(Standing, Choice)]) -> String {
    let sentence = |(index, (standing, choice)): (usize, &(Standing, Choice))| {
        let table = exercise.table_at(standing);
        let coach = Coach::new(illustrator.voice, illustrator.game, &table, exercise.task.seat);
        coach.solution_step(*choice, index == 0)
    };
    way.iter().enumerate().map(sentence).collect::<Vec<_>>().join(" ")
}

/// Why the most tempting of the other moves is no solution, if the goal is the best move.
pub(super) fn runner_up(illustrator: &Illustrator<'_>, exercise: &Exercise) -> Option<String> {
    let preference = exercise.preference.as_ref()?;
    let (other, _) = preference.others.first()?;
    let task = &exercise.task;
    let coach = Coach::new(illustrator.voice, illustrator.game, &task.table, task.seat);
    Some(coach.runner_up(*other, &preference.fault_of(other)))
}

fn picture(
    illustrator: &Illustrator<'_>,
    exercise: &Exercise,
    (standing, choice): &(Standing, Choice),
) -> Picture {
    let task = &exercise.task;
    let cards = exercise.cards_left(standing);
    let held = cards.into_iter().find(|card| card.rank == choice.rank);
    let card = held.unwrap_or(choice.rank.into());
    let board = &task.table.rules().board;
    let Picture { zoom, marks, kept_in_view, players, name, .. } = illustrator.exercise_picture();
    let mut picture = Picture {
        position: standing.position,
        moves: vec![shown_move(board, task.seat, card, choice.legal, MoveStyle::Possible)],
        zoom,
        marks,
        kept_in_view,
        players,
        name,
        ..Picture::default()
    };
    illustrator.finish(&mut picture);
    picture
}
