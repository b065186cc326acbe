//! The legal moves in one position, as text and as JSON.

use serde::Serialize;

use super::ids::{Ids, PositionJson};
use super::json::{self, DiagnosticJson};
use crate::evaluation::Choice;
use crate::notation::Lang;
use crate::replay::Game;
use crate::rules::{Seat, Table};
use crate::source::printable;
use crate::words::{Coach, Voice};

pub(crate) struct MoveList<'a> {
    pub game: &'a Game,
    /// None if the game is won, or broken before the turn.
    pub mover: Option<(&'a Table, Seat)>,
    /// Each with its win chance, if they are ranked.
    pub choices: Vec<(Choice, Option<f32>)>,
}

#[derive(Serialize)]
struct ListJson {
    game: u64,
    player: Option<&'static str>,
    moves: Vec<MoveJson>,
    diagnostics: Vec<DiagnosticJson>,
}

#[derive(Serialize)]
pub(super) struct MoveJson {
    pub card: &'static str,
    pub r#move: String,
    pub position: PositionJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<f64>,
}

impl MoveJson {
    pub(super) fn of(choice: &Choice, ids: &Ids<'_>) -> Self {
        Self {
            card: choice.rank.symbol(),
            r#move: ids.spelling().legal_move(choice.rank, choice.legal),
            position: ids.position(&choice.after),
            win: None,
        }
    }
}

impl MoveList<'_> {
    pub(crate) fn json(&self, lang: Lang) -> String {
        let ids = Ids::new(self.game.header());
        let moves = self.choices.iter().map(|(choice, win)| MoveJson {
            win: win.map(json::rounded),
            ..MoveJson::of(choice, &ids)
        });
        json::line(&ListJson {
            game: self.game.outcome.number,
            player: self.mover.map(|(_, seat)| ids.player(seat)),
            moves: moves.collect(),
            diagnostics: json::diagnostics(&self.game.outcome, lang),
        })
    }

    pub(crate) fn text(&self, lang: Lang) -> String {
        let voice = Voice::new(self.game.header(), lang);
        let heading = match self.mover {
            Some((_, seat)) => voice.moves_heading(seat, self.choices.len()),
            None => voice.result(&self.game.outcome),
        };
        let mut text = format!("{}: {heading}\n", voice.title(self.game.outcome.number));
        if let Some((table, seat)) = self.mover {
            let coach = Coach::new(voice, self.game, table, seat);
            for (choice, win) in &self.choices {
                text += &move_line(seat, choice, *win, coach);
            }
        }
        printable(&text).into_owned()
    }
}

fn move_line(seat: Seat, choice: &Choice, win: Option<f32>, coach: Coach<'_>) -> String {
    let win = win.map(|win| format!("{:5.1}%  ", win * 100.0)).unwrap_or_default();
    let written = coach.written(choice.rank, choice.legal);
    let deed = if coach.names_holes {
        coach.voice.deed(seat, choice.rank, choice.legal)
    } else {
        coach.advice(choice.legal)
    };
    format!("  {win}{written:<22} {deed}\n")
}
