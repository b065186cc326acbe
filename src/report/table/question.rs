//! Asks about a turn that does not fit, and says which answers there are.

use serde::Serialize;

use super::scene::Scene;
use crate::play::{Cause, Misfit};
use crate::report::page::{Data, Style, without_code};
use crate::rules::Breach;
use crate::words::capitalised;
use crate::words::page::Label;

#[derive(Serialize)]
struct Turn {
    player: usize,
    rank: Option<usize>,
}

#[derive(Serialize)]
struct OtherPlayer {
    player: usize,
    /// The words on two buttons: that the turn was theirs, and that theirs is missing.
    was_theirs: String,
    is_missing: String,
}

#[derive(Serialize)]
pub(crate) struct Question {
    at: u64,
    /// How many turns come before it.
    turns: u32,
    view: Data,
    turn: Option<Turn>,
    is_written: bool,
    /// Whether `anyway` would do. A move that is forbidden stands only as a correction.
    can_stand: bool,
    is_forbidden: bool,
    to_move: Option<OtherPlayer>,
}

impl Question {
    pub(crate) fn of(scene: &Scene<'_>, misfit: &Misfit) -> Self {
        let Misfit { at, ref table, turns, turn, is_written, takes_anyway, ref cause } = *misfit;
        let voice = scene.illustrator.voice;
        let lang = voice.lang;
        let why = match cause {
            Cause::Problem(problem) => {
                without_code(&capitalised(&voice.problem(problem).in_one_line()), lang) + "."
            }
            Cause::NoSuchMove => Label::NoSuchMove.text(lang).to_owned(),
            Cause::Unchosen => Label::Unchosen.text(lang).to_owned(),
        };
        let what = match turn {
            Some((seat, card)) => voice.turn_in_question(turns + 1, seat, card),
            None => voice.line_in_question(turns),
        };
        let mut picture = scene.picture(table, turn.map(|(seat, _)| seat));
        picture.subtitle = Some(scene.heading(table, turns));
        let index = |seat| scene.session.player_index(seat);
        let to_move = match misfit.breach() {
            Some(Breach::OutOfTurn { to_move }) => Some(to_move),
            _ => None,
        };
        Self {
            at,
            turns,
            view: scene.view(
                picture,
                None,
                vec![Style::Prompt.line(what), Style::Remark.line(why)],
            ),
            turn: turn.map(|(seat, card)| Turn {
                player: index(seat),
                rank: card.map(|card| card.rank.index()),
            }),
            is_written,
            can_stand: takes_anyway && misfit.breach().is_some_and(Breach::can_stand),
            is_forbidden: matches!(cause, Cause::NoSuchMove),
            to_move: to_move.map(|seat| OtherPlayer {
                player: index(seat),
                was_theirs: voice.was_played_by(seat),
                is_missing: voice.turn_is_missing(seat),
            }),
        }
    }
}
