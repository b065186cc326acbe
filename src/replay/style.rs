//! Whether a log's writer goes by the holes' numbers.

use crate::notation::{HoleName, HoleRegion, Kind, Statement, TurnLine, WrittenAction, parse_line};
use crate::rules::{Place, Seat};
use crate::source::{GameText, decode_line, lines};

/// So many lines show the writer's habit.
const SAMPLE_LINES: usize = 300;
/// A log with this many turns to each line that names a hole was written at a table, and mended.
const TURNS_TO_A_HOLE: usize = 10;

fn is_on_track(hole: &HoleName) -> bool {
    hole.region != HoleRegion::Home
}

fn names_track_hole(statement: &Statement<'_>) -> bool {
    match statement {
        Statement::Turn(TurnLine { action: WrittenAction::Move(_, written), .. }) => {
            // Resolving visits every hole. What each name becomes does not matter here.
            let stop_on_track =
                |hole: &HoleName| if is_on_track(hole) { Err(()) } else { Ok(Place::Bench) };
            written.value.resolve(stop_on_track, |_| Ok(Seat::FIRST)).is_err()
        }
        Statement::Place(_, holes) | Statement::Expect(_, holes) => holes.iter().any(is_on_track),
        _ => false,
    }
}

pub(super) fn names_holes(game: &GameText) -> bool {
    let mut turns = 0;
    let mut with_holes = 0;
    for text in lines(&game.bytes).take(SAMPLE_LINES).map(decode_line) {
        let Some(statement) = parse_line(&text).ok().and_then(|line| line.statement) else {
            continue;
        };
        if matches!(statement, Statement::Begin(Kind::Study, _)) {
            return true;
        }
        turns += usize::from(matches!(statement, Statement::Turn(_)));
        with_holes += usize::from(names_track_hole(&statement));
    }
    with_holes > 0 && with_holes * TURNS_TO_A_HOLE > turns
}
