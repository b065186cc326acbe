//! What a study's goals add to its section: the task, a board if it has none, and the answer.

use std::sync::Arc;

use super::part::{Illustration, MOST_IN_A_ROW, Part};
use crate::diagram::Picture;
use crate::report::Illustrator;
use crate::report::exercise::{Answer, Played};
use crate::source::drawable;
use crate::words::exercise::{Phrase, solution};

/// The first illustrator is for a light page, and any second for a dark one.
pub(super) type Illustrators<'a> = [&'a Illustrator<'a>];

fn illustration(illustrators: &Illustrators<'_>, picture: Picture) -> Illustration {
    let description = drawable(&picture.description).into_owned();
    let picture = [picture];
    let draw = |illustrator: &&Illustrator<'_>| Arc::new(illustrator.stage.draw(&picture));
    Illustration {
        dark: illustrators.get(1).map(draw),
        ..Illustration::of(draw(&illustrators[0]), description)
    }
}

pub(super) fn task(illustrators: &Illustrators<'_>) -> Vec<Part> {
    let Illustrator { game, voice, exercise, .. } = illustrators[0];
    let Some(exercise) = exercise else { return Vec::new() };
    let text = drawable(&voice.task(&exercise.task)).into_owned();
    let mut parts = vec![Part::Task { heading: Phrase::Goal.text(voice.lang), text }];
    if game.exercise_panel().is_none() {
        let board = illustration(illustrators, illustrators[0].exercise_picture());
        let row = vec![Illustration { is_exercise: true, ..board }];
        parts.push(Part::Figures { row, share: None });
    }
    parts
}

pub(super) fn answer(illustrators: &Illustrators<'_>) -> Vec<Part> {
    let Some(Answer { solutions, remark }) = Answer::of(illustrators[0]) else { return Vec::new() };
    let lang = illustrators[0].voice.lang;
    let are_several = solutions.len() > 1;
    let told = |heading, text: &str| Part::Told { heading, text: drawable(text).into_owned() };
    let mut parts = Vec::new();
    for (number, found) in (1..).zip(solutions) {
        parts.push(told(are_several.then(|| solution(lang, number)), &found.text));
        let pictures = found.pictures.into_iter();
        let drawn: Vec<_> = pictures.map(|picture| illustration(illustrators, picture)).collect();
        let rows = drawn.chunks(MOST_IN_A_ROW);
        parts.extend(rows.map(|row| Part::Figures { row: row.to_vec(), share: None }));
    }
    parts.extend(remark.map(|remark| told(None, &remark)));
    parts
}

/// As JSON that can stand in a `script` element.
pub(super) fn played(illustrators: &Illustrators<'_>) -> Option<String> {
    let exercise = illustrators[0].exercise.as_ref()?;
    let played = Played::new(illustrators, exercise, illustrators[0].exercise_picture())?;
    Some(serde_json::to_string(&played).ok()?.replace('<', "\\u003c"))
}
