//! A game's analysis as JSON.

use serde::Serialize;

use crate::analysis::{Deal, Review, TurnReview};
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
    deals: Vec<DealJson>,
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
    best_win: Option<f64>,
    played_win: Option<f64>,
    luck: f64,
    grade: Option<&'static str>,
    reason: Option<String>,
    advice: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<f64>,
}

#[derive(Serialize)]
struct DealJson {
    turn: u32,
    before: Ordered<&'static str, f64>,
    after: Ordered<&'static str, f64>,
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
        deals: review.deals(game).map(|deal| deal_json(game, &deal, &ids)).collect(),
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
    let mistake = verdict.and_then(|verdict| verdict.mistake.as_ref());
    let coach = Coach::of_turn(voice, game, frame);
    TurnJson {
        turn: frame.turn.number,
        player: ids.player(frame.turn.seat),
        win: ids.by_player(|seat| rounded(turn.after[seat.index()])),
        best: best.map(|best| english.written(best.rank, &best.legal.into())),
        loss: rounded(verdict.map_or(0.0, |verdict| verdict.loss)),
        best_win: mistake.map(|mistake| rounded(mistake.best_chance)),
        played_win: mistake.map(|mistake| rounded(mistake.played_chance)),
        luck: rounded(turn.luck.unwrap_or_default()),
        grade: mistake.map(|mistake| words::grade(Lang::En, mistake.grade)),
        reason: mistake.map(|mistake| coach.fault(mistake)),
        advice: mistake.and(best).map(|best| coach.advice(best.legal)),
        margin: verdict.and_then(|verdict| verdict.margin).map(rounded),
    }
}

fn deal_json(game: &Game, deal: &Deal, ids: &Ids<'_>) -> DealJson {
    DealJson {
        turn: game.frames[deal.index].turn.number,
        before: ids.by_player(|seat| rounded(deal.before[seat.index()])),
        after: ids.by_player(|seat| rounded(deal.after[seat.index()])),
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
