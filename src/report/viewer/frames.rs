//! The frames of a game's viewer, in their order.

use super::builder::Builder;
use super::data::SideJson;
use crate::analysis::{Review, Verdict};
use crate::replay::{Frame, Game, TurnAt};
use crate::report::pictures::{Illustrator, Subject};
use crate::report::review::comparison;

/// `first` is the number of the first variation's first frame.
fn sides(game: &Game, first: usize) -> Vec<SideJson> {
    let side = |frame: &Frame| {
        let previous = match frame.previous {
            None => 0,
            Some(TurnAt::Main(index)) => index + 1,
            Some(TurnAt::Side(index)) => first + index,
        };
        SideJson { previous, next: None, turn: frame.turn.number }
    };
    let mut sides: Vec<SideJson> = game.side_frames.iter().map(side).collect();
    for pair in game.variations.iter().flat_map(|variation| variation.turns.windows(2)) {
        sides[pair[0]].next = Some(first + pair[1]);
    }
    sides
}

pub(super) struct Frames {
    pub packed: String,
    /// The count of the first turn that has no drawing lines or other moves, for want of room.
    pub plain_from: Option<u32>,
}

/// A graded turn, and what it would have been with the better move.
pub(super) struct Lesson<'a> {
    /// An index into the game's frames.
    pub index: usize,
    pub verdict: &'a Verdict,
    pub better: Frame,
}

pub(super) fn lessons<'a>(game: &Game, review: Option<&'a Review>) -> Vec<Lesson<'a>> {
    let graded = review.iter().flat_map(|review| review.graded());
    let lessons = graded.filter_map(|graded| {
        let best = graded.verdict.best;
        let better = game.frames[graded.index].with_move(best.rank, best.legal)?;
        Some(Lesson { index: graded.index, verdict: graded.verdict, better })
    });
    lessons.collect()
}

/// A frame for the opening, one for each turn, one for the error if there is one, one for each turn
/// of a variation, and two for each lesson: the comparison, and the better move once it is made.
pub(super) fn frames(illustrator: &Illustrator<'_>, lessons: &[Lesson<'_>]) -> Frames {
    let game = illustrator.game;
    let mut builder = Builder::new(illustrator);
    let mut frames = vec![builder.still_frame(illustrator.untold_picture(Subject::Turn(0), &[]))];
    for (index, frame) in game.frames.iter().enumerate() {
        frames.push(builder.turn_frame(Subject::Turn(index + 1), frame));
    }
    if !game.outcome.is_valid() {
        let mut picture = illustrator.untold_picture(Subject::Error, &[]);
        // The message and the line name the holes that matter, and the hints name many more.
        picture.captions.truncate(2);
        frames.push(builder.still_frame(picture));
    }
    let mut sides = sides(game, frames.len());
    for (index, frame) in game.side_frames.iter().enumerate() {
        frames.push(builder.turn_frame(Subject::SideTurn(index), frame));
    }
    for Lesson { index, verdict, better } in lessons {
        let compared = frames.len();
        let turn = better.turn.number;
        frames.push(builder.still_frame(comparison(illustrator, *index, verdict)));
        sides.push(SideJson { previous: *index, next: Some(compared + 1), turn });
        frames.push(builder.moving_frame(illustrator.supposed_turn(better), better));
        sides.push(SideJson { previous: compared, next: None, turn });
    }
    let plain_from = builder.plain_from;
    Frames { packed: builder.finish(frames, sides).packed(), plain_from }
}
