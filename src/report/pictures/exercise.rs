//! What a picture must show for its exercise to be solved on it.

use crate::diagram::Picture;
use crate::evaluation::Exercise;
use crate::rules::{Aim, Place, RouteKind, Spot};

/// A few solutions are enough for the picture to have one in it.
const MOST_SOLUTIONS_SHOWN: usize = 6;

/// Marks each hole that a goal names. A zoom grows to hold the player's marbles and the solutions.
pub(crate) fn make_solvable(picture: &mut Picture, exercise: &Exercise) {
    let task = &exercise.task;
    let board = &task.table.rules().board;
    for goal in &task.goals {
        let Aim::At(place) = goal.aim else { continue };
        let owner = if let Place::Track(hole) = place { board.locate(hole).0 } else { task.seat };
        picture.marks.push(Spot::Place(owner, place));
    }
    let own = task.table.position().in_play(task.seat);
    picture.kept_in_view.extend(own.map(|place| (task.seat, place)));
    for (_, choice) in exercise.solutions(MOST_SOLUTIONS_SHOWN).into_iter().flatten() {
        let routes = choice.legal.routes(board, task.seat);
        for route in routes.iter().filter(|route| route.kind != RouteKind::ToBench) {
            picture.kept_in_view.extend(route.places.iter().map(|&place| (route.seat, place)));
        }
    }
}
