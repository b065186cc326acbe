//! Builds the shots of a clip, from the turns' pictures and the viewer's timeline.

use std::ops::RangeInclusive;

use super::pictures::{Illustrator, Subject, mentioned, plates};
use super::timeline::{Glide, Marbles, Stand};
use crate::diagram::animation::{self, Actor, Journey, Shot};
use crate::diagram::{Caption, Picture};
use crate::replay::{Annotation, Frame, Game, TurnAt};
use crate::rules::{Play, Seats};

/// What is written under each turn of a clip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub enum ClipCaptions {
    /// What was played, in words that name no hole, and the turn's note.
    #[default]
    Told,
    /// The turn's note, or else the caption of a figure that shows the turn.
    Authors,
    /// No heading either.
    None,
}

/// A shot for each of these turns that the game has. They are numbered from 1.
pub(crate) fn shots<'a>(
    illustrator: &'a Illustrator<'a>,
    turns: RangeInclusive<usize>,
    captions: ClipCaptions,
) -> impl Iterator<Item = Shot> + Clone + 'a {
    let numbered = (1..).zip(&illustrator.game.frames);
    let chosen = numbered.filter(move |(number, _)| turns.contains(number));
    let zoom = zoom(illustrator.game, chosen.clone().map(|(_, frame)| frame));
    chosen.map(move |(number, frame)| {
        let mut picture = illustrator.picture(Subject::Turn(number));
        picture.zoom = zoom;
        reword(&mut picture, illustrator, number - 1, captions);
        shot(illustrator, frame, picture)
    })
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

/// A figure shows a turn if it draws that move before it is made, or else if it follows it.
fn figure_caption(game: &Game, index: usize) -> Option<String> {
    let turn = game.frames[index].turn;
    let draws_turn = |line: &Annotation| matches!(*line, Annotation::Legal { card, legal, .. } if turn.play == Play::Move(card, legal));
    let draws_a_move = |line: &Annotation| matches!(line, Annotation::Legal { .. });
    let panels = || game.figures.iter().flat_map(|figure| &figure.panels);
    let before = panels().find(|panel| {
        panel.last_turn == game.frames[index].previous && panel.annotations.iter().any(draws_turn)
    });
    let after = panels().find(|panel| {
        panel.last_turn == Some(TurnAt::Main(index)) && !panel.annotations.iter().any(draws_a_move)
    });
    before.or(after)?.caption.clone()
}

fn reword(
    picture: &mut Picture,
    illustrator: &Illustrator<'_>,
    index: usize,
    wanted: ClipCaptions,
) {
    let Illustrator { game, voice, .. } = *illustrator;
    let frame = &game.frames[index];
    match wanted {
        ClipCaptions::Told => picture.captions[0] = Caption::Plain(voice.turn_briefly(frame)),
        ClipCaptions::Authors => {
            let own = frame.note.clone().or_else(|| figure_caption(game, index));
            picture.captions = own.into_iter().map(Caption::Plain).collect();
            picture.title.clone_from(&game.header().title);
            picture.subtitle = None;
        }
        ClipCaptions::None => {
            picture.captions.clear();
            picture.title = None;
        }
    }
    // Nobody can stop a clip to count its holes, so one that is named is labelled in any theme.
    picture.mentioned = mentioned(picture, &voice.header.rules.board);
}

fn shot(illustrator: &Illustrator<'_>, frame: &Frame, picture: Picture) -> Shot {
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
