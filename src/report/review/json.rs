//! A game's analysis as JSON.

use serde::Serialize;

use crate::analysis::{Review, TurnReview};
use crate::notation::Lang;
use crate::replay::{Frame, Game};
use crate::report::ids::Ids;
use crate::report::json::{self, DiagnosticJson, Ordered, rounded};
use crate::rules::Seat;
use crate::words::{Coach, Voice, analysis as words};

#[derive(Serialize)]
struct ReviewJson {
    game: u64,
    turns: Vec<TurnJson>,
    players: Ordered<&'static str, PlayerJson>,
    turning_points: Vec<usize>,
    diagnostics: Vec<DiagnosticJson>,
}

#[derive(Serialize)]
struct TurnJson {
    turn: u32,
    player: &'static str,
    win: Ordered<&'static str, f64>,
    best: Option<String>,
    loss: f64,
    luck: f64,
    grade: Option<&'static str>,
    reason: Option<String>,
    advice: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<f64>,
}

#[derive(Serialize)]
struct PlayerJson {
    choices: u32,
    best: u32,
    doubtful: u32,
    mistakes: u32,
    blunders: u32,
    loss: f64,
    luck: f64,
    win: f64,
}

pub(crate) fn review_json(game: &Game, review: &Review, lang: Lang) -> String {
    let ids = Ids::new(game.header());
    let voice = Voice::new(game.header(), lang);
    let turns = game.frames.iter().zip(&review.turns);
    let players = if game.outcome.table.is_some() {
        ids.by_player(|seat| player_json(game, review, seat))
    } else {
        Ordered(Vec::new())
    };
    json::line(&ReviewJson {
        game: game.outcome.number,
        turns: turns.map(|(frame, turn)| turn_json(game, frame, turn, &ids, voice)).collect(),
        players,
        turning_points: review.turning_points().into_iter().map(|index| index + 1).collect(),
        diagnostics: json::diagnostics(&game.outcome, lang),
    })
}

fn turn_json(
    game: &Game,
    frame: &Frame,
    turn: &TurnReview,
    ids: &Ids<'_>,
    voice: Voice<'_>,
) -> TurnJson {
    let english = Voice::new(voice.header, Lang::En);
    let verdict = turn.verdict.as_ref();
    let best = verdict.map(|verdict| verdict.best);
    let graded = verdict.and_then(|verdict| verdict.grade.as_ref());
    let coach = Coach::of_turn(voice, game, frame);
    TurnJson {
        turn: frame.turn.number,
        player: ids.player(frame.turn.seat),
        win: ids.by_player(|seat| rounded(turn.after[seat.index()])),
        best: best.map(|best| english.written(best.rank, &best.legal.into())),
        loss: rounded(verdict.map_or(0.0, |verdict| verdict.loss)),
        luck: rounded(turn.luck.unwrap_or_default()),
        grade: graded.map(|&(grade, _)| words::grade(Lang::En, grade)),
        reason: graded.map(|(_, reason)| coach.reason(reason)),
        advice: graded.and(best).map(|best| coach.advice(best.legal)),
        margin: verdict.and_then(|verdict| verdict.margin).map(rounded),
    }
}

fn player_json(game: &Game, review: &Review, seat: Seat) -> PlayerJson {
    let totals = review.player(game, seat);
    let [doubtful, mistakes, blunders] = totals.graded;
    PlayerJson {
        choices: totals.choices,
        best: totals.best_moves,
        doubtful,
        mistakes,
        blunders,
        loss: rounded(totals.loss),
        luck: rounded(totals.luck),
        win: rounded(review.last_chances()[seat.index()]),
    }
}
