//! What the engine and the coach say, each with its picture: a refusal, the hint, a mistake.

use serde::Serialize;

use super::scene::Scene;
use crate::analysis::{self, Moment, last_verdict};
use crate::diagram::{MoveStyle, Picture};
use crate::evaluation::Grade;
use crate::play::attempted;
use crate::report::page::{Data, Line, Style};
use crate::report::pictures::{refused_move, shown_move};
use crate::report::review::comparison;
use crate::rules::{Rank, Seat, Table};
use crate::words::Coach;
use crate::words::page::Label;

#[derive(Serialize)]
pub(crate) struct Remark {
    view: Option<Data>,
    lines: Vec<Line>,
}

impl Remark {
    pub(crate) fn alert(text: impl Into<String>) -> Self {
        Self { view: None, lines: vec![Style::Remark.line(text)] }
    }

    fn drawn(scene: &Scene<'_>, picture: Picture, lines: Vec<Line>) -> Self {
        Self { view: Some(scene.view(picture, None, Vec::new())), lines }
    }
}

/// Why these taps after a card make no move. `taps` are indices into the holes.
pub(crate) fn refusal(
    scene: &Scene<'_>,
    (table, seat): (&Table, Seat),
    rank: usize,
    taps: &[usize],
) -> Option<Remark> {
    let voice = scene.illustrator.voice;
    let rank = *Rank::ALL.get(rank)?;
    let holes: Vec<_> = taps.iter().filter_map(|&index| scene.holes.get(index).copied()).collect();
    let Some(intent) = attempted(table, seat, rank, &holes) else {
        return Some(Remark::alert(Label::NotYours.text(voice.lang)));
    };
    let mover = table.mover(seat);
    let refusal = mover.judge(rank, &intent).err()?;
    let routes = mover.attempt(rank, &intent);
    let obstacle = refusal.obstacle(&routes);
    let refused = refused_move(seat, Some(rank.into()), routes, obstacle);
    let picture = Picture { moves: vec![refused], ..scene.picture(table, Some(seat)) };
    Some(Remark::drawn(scene, picture, vec![Style::Remark.line(voice.why_not(seat, refusal))]))
}

pub(crate) fn hint(scene: &Scene<'_>) -> Option<Remark> {
    let session = scene.session;
    let table = &session.table;
    let voice = scene.illustrator.voice;
    let seat = session.person_to_move().filter(|_| !session.is_recording())?;
    let Some(choice) = analysis::hint(Moment { earlier: &session.game.frames, table, seat }) else {
        return Some(Remark::alert(Label::NoMoveHint.text(voice.lang)));
    };
    let coach = Coach::new(voice, &session.game, table, seat).in_table_words();
    let text = voice.advised(choice.rank, &coach.advice(choice.legal));
    let shown =
        shown_move(&table.rules().board, seat, choice.rank.into(), choice.legal, MoveStyle::Better);
    let picture = Picture { moves: vec![shown], ..scene.picture(table, Some(seat)) };
    Some(Remark::drawn(scene, picture, vec![Style::Plain.line(text)]))
}

/// What is wrong with the last turn, if a person made it and rollouts confirm a mistake. With it
/// come the words for its cover.
pub(crate) fn mistake(scene: &Scene<'_>) -> Option<(Remark, String)> {
    let session = scene.session;
    let game = &session.game;
    let is_coached = |seat| session.has_coach() && session.bot(seat).is_none();
    let frame = game.frames.last().filter(|frame| is_coached(frame.turn.seat))?;
    let verdict = last_verdict(game)?;
    let mistake = verdict.mistake.as_ref().filter(|mistake| mistake.grade >= Grade::Mistake)?;
    let voice = scene.illustrator.voice;
    let coach = Coach::of_turn(voice, game, frame).in_table_words();
    let lines = vec![
        Style::Remark.line(voice.reproach(mistake, &coach.fault(mistake))),
        Style::Solid.line(voice.advised(verdict.best.rank, &coach.advice(verdict.best.legal))),
        Style::Dashed.line(Label::YourMove.text(voice.lang)),
    ];
    let mut picture = comparison(&scene.illustrator, game.frames.len() - 1, &verdict);
    // Its own captions would have holes named, which these words do not use.
    picture.captions.clear();
    Some((Remark::drawn(scene, picture, lines), voice.uncover_advice(frame.turn.seat)))
}
