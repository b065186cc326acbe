//! Builds the shots of a clip, from the turns' pictures and the viewer's timeline.

use std::ops::RangeInclusive;

use super::pictures::{Illustrator, Subject, plates};
use super::timeline::{Glide, Marbles, Stand};
use crate::diagram::animation::{self, Actor, Journey, Shot};
use crate::replay::{Annotation, Frame, Game};
use crate::rules::Seats;

/// A shot for each of these turns that the game has. They are numbered from 1.
pub(crate) fn shots<'a>(
    illustrator: &'a Illustrator<'a>,
    turns: RangeInclusive<usize>,
) -> impl Iterator<Item = Shot> + Clone + 'a {
    let numbered = (1..).zip(&illustrator.game.frames);
    let chosen = numbered.filter(move |(number, _)| turns.contains(number));
    let zoom = zoom(illustrator.game, chosen.clone().map(|(_, frame)| frame));
    chosen.map(move |(number, frame)| shot(illustrator, number, frame, zoom))
}

/// The arms that the turns zoom to or, if they name none, those that a study's figures do.
fn zoom<'a>(game: &Game, frames: impl Iterator<Item = &'a Frame>) -> Seats {
    let of_turns = arms(frames.flat_map(|frame| &frame.annotations));
    let is_study = game.opening().is_some_and(|table| table.is_study());
    if !of_turns.is_empty() || !is_study {
        return of_turns;
    }
    let panels = game.figures.iter().flat_map(|figure| &figure.panels);
    arms(panels.flat_map(|panel| &panel.annotations))
}

fn arms<'a>(annotations: impl Iterator<Item = &'a Annotation>) -> Seats {
    let mut arms = Seats::default();
    for annotation in annotations {
        if let Annotation::Zoom(seats) = annotation {
            for &seat in seats {
                arms.insert(seat);
            }
        }
    }
    arms
}

fn drawn(stand: Stand) -> animation::Stand {
    (stand.place, stand.slot)
}

fn shot(illustrator: &Illustrator<'_>, number: usize, frame: &Frame, zoom: Seats) -> Shot {
    let mut picture = illustrator.picture(Subject::Turn(number));
    picture.zoom = zoom;
    let players = picture.players;

    let before = Marbles::new(frame.before.position());
    let mut after = before.clone();
    let glides = after.play(frame);
    after.settle(&picture.position);

    let mut actors = Vec::new();
    for seat in players.iter() {
        for (before, after) in before.of(seat).into_iter().zip(after.of(seat)) {
            actors.push(Actor { seat, before: drawn(before), after: drawn(after) });
        }
    }
    let journey = |Glide { marble, kind, way }| {
        let first_of_seat = actors.iter().position(|actor| actor.seat == marble.seat)?;
        let way = way.into_iter().map(drawn).collect();
        Some(Journey { actor: first_of_seat + marble.index, kind, way })
    };
    let journeys = glides.into_iter().filter_map(journey).collect();
    let mover = Some(frame.turn.seat);
    let plates_before = plates(&frame.before, mover, &frame.annotations, illustrator.voice);
    Shot { picture, plates_before, actors, journeys }
}
