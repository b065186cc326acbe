//! The legal moves in one position, as text and as JSON.

use serde::Serialize;

use super::ids::{Ids, PositionJson};
use super::json::{self, DiagnosticJson};
use crate::analysis::Choice;
use crate::notation::Lang;
use crate::replay::Outcome;
use crate::rules::Seat;
use crate::source::printable;
use crate::words::Voice;

pub(crate) struct MoveList<'a> {
    pub outcome: &'a Outcome,
    /// None if the game is won, or broken before the turn.
    pub seat: Option<Seat>,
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
struct MoveJson {
    card: &'static str,
    r#move: String,
    position: PositionJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    win: Option<f64>,
}

impl MoveList<'_> {
    pub(crate) fn json(&self, lang: Lang) -> String {
        let ids = Ids::new(&self.outcome.header);
        let moves = self.choices.iter().map(|(choice, win)| MoveJson {
            card: choice.rank.symbol(),
            r#move: ids.spelling().legal_move(choice.rank, choice.legal),
            position: ids.position(&choice.after),
            win: win.map(json::rounded),
        });
        json::line(&ListJson {
            game: self.outcome.number,
            player: self.seat.map(|seat| ids.player(seat)),
            moves: moves.collect(),
            diagnostics: json::diagnostics(self.outcome, lang),
        })
    }

    pub(crate) fn text(&self, lang: Lang) -> String {
        let voice = Voice::new(&self.outcome.header, lang);
        let heading = match self.seat {
            Some(seat) => voice.moves_heading(seat, self.choices.len()),
            None => voice.result(self.outcome),
        };
        let mut text = format!("{}: {heading}\n", voice.title(self.outcome.number));
        if let Some(seat) = self.seat {
            for (choice, win) in &self.choices {
                text += &move_line(seat, choice, *win, voice);
            }
        }
        printable(&text).into_owned()
    }
}

fn move_line(seat: Seat, choice: &Choice, win: Option<f32>, voice: Voice<'_>) -> String {
    let win = win.map(|win| format!("{:5.1}%  ", win * 100.0)).unwrap_or_default();
    let written = voice.written(choice.rank, &choice.legal.into());
    let deed = voice.deed(seat, choice.rank, choice.legal);
    format!("  {win}{written:<22} {deed}\n")
}
