//! What the engine and the coach say, each with its picture: a refusal, the hint, a mistake.

use serde::Serialize;

use super::scene::Scene;
use crate::analysis::{self, Grade, Moment, last_verdict};
use crate::diagram::{MoveStyle, Picture};
use crate::play::attempted;
use crate::report::pictures::{refused_move, shown_move};
use crate::report::review::comparison;
use crate::report::viewer::Data;
use crate::rules::Rank;
use crate::words::Coach;
use crate::words::play::Label;

#[derive(Serialize)]
pub(crate) struct Remark {
    data: Option<Data>,
    /// Each sentence, after the classes of its style.
    lines: Vec<(&'static str, String)>,
}

impl Remark {
    pub(crate) fn alert(text: String) -> Self {
        Self { data: None, lines: vec![("remark", text)] }
    }

    fn drawn(scene: &Scene<'_>, picture: Picture, lines: Vec<(&'static str, String)>) -> Self {
        Self { data: Some(scene.frames(vec![(picture, None)])), lines }
    }
}

/// Why these taps after a card make no move. `taps` are indices into the holes.
pub(crate) fn refusal(scene: &Scene<'_>, rank: usize, taps: &[usize]) -> Option<Remark> {
    let table = &scene.session.table;
    let voice = scene.illustrator.voice;
    let seat = scene.session.person_to_move()?;
    let rank = *Rank::ALL.get(rank)?;
    let holes: Vec<_> = taps.iter().filter_map(|&index| scene.holes.get(index).copied()).collect();
    let Some(intent) = attempted(table, seat, rank, &holes) else {
        return Some(Remark::alert(Label::NotYours.text(voice.lang).to_owned()));
    };
    let mover = table.mover(seat);
    let refusal = mover.judge(rank, &intent).err()?;
    let routes = mover.attempt(rank, &intent);
    let obstacle = refusal.obstacle(&routes);
    let refused = refused_move(seat, Some(rank.into()), routes, obstacle);
    let picture = Picture { moves: vec![refused], ..scene.plain_picture() };
    Some(Remark::drawn(scene, picture, vec![("remark", voice.why_not(seat, refusal))]))
}

/// The coach speaks of marbles as people at a table do.
fn in_table_words(mut coach: Coach<'_>) -> Coach<'_> {
    coach.names_holes = false;
    coach
}

pub(crate) fn hint(scene: &Scene<'_>) -> Option<Remark> {
    let session = scene.session;
    let table = &session.table;
    let voice = scene.illustrator.voice;
    let seat = session.person_to_move().filter(|_| !session.is_recording())?;
    let Some(choice) = analysis::hint(Moment { earlier: &session.game.frames, table, seat }) else {
        return Some(Remark {
            data: None,
            lines: vec![("", Label::NoMoveHint.text(voice.lang).to_owned())],
        });
    };
    let coach = in_table_words(Coach::new(voice, &session.game, table, seat));
    let text = voice.advised(choice.rank, &coach.advice(choice.legal));
    let shown =
        shown_move(&table.rules().board, seat, choice.rank.into(), choice.legal, MoveStyle::Better);
    let picture = Picture { moves: vec![shown], ..scene.plain_picture() };
    Some(Remark::drawn(scene, picture, vec![("", text)]))
}

/// What is wrong with the last turn, if a person made it and rollouts confirm a mistake.
pub(crate) fn mistake(scene: &Scene<'_>) -> Option<Remark> {
    let session = scene.session;
    let game = &session.game;
    let is_coached = |seat| session.has_coach() && session.bot(seat).is_none();
    let frame = game.frames.last().filter(|frame| is_coached(frame.turn.seat))?;
    let verdict = last_verdict(game)?;
    let mistake = verdict.mistake.as_ref().filter(|mistake| mistake.grade >= Grade::Mistake)?;
    let voice = scene.illustrator.voice;
    let coach = in_table_words(Coach::of_turn(voice, game, frame));
    let lines = vec![
        ("remark", voice.reproach(mistake, &coach.reason(&mistake.reason))),
        ("key solid", voice.advised(verdict.best.rank, &coach.advice(verdict.best.legal))),
        ("key dashed", Label::YourMove.text(voice.lang).to_owned()),
    ];
    let mut picture = comparison(&scene.illustrator, game.frames.len() - 1, &verdict);
    // Its own captions would have holes named, which these words do not use.
    picture.captions.clear();
    Some(Remark::drawn(scene, picture, lines))
}
