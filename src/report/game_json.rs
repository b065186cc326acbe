//! A checked or replayed game as JSON.

use serde::{Serialize, Serializer};

use super::ids::{Ids, PositionJson};
use super::json::{DiagnosticJson, Ordered, diagnostics, line};
use crate::notation::Lang;
use crate::replay::{Frame, Game, Outcome, Variation};
use crate::rules::{Move, Play, Step};
use crate::words::Voice;

#[derive(Serialize)]
struct GameJson<'a> {
    file: &'a str,
    game: u64,
    title: Option<&'a str>,
    valid: bool,
    turns: u32,
    winner: Option<&'static str>,
    position: PositionJson,
    diagnostics: Vec<DiagnosticJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    omitted: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replay: Option<TurnsJson<'a>>,
}

/// Each turn is made only as it is written, since a long game's would fill the memory.
struct TurnsJson<'a> {
    game: &'a Game,
    lang: Lang,
}

impl Serialize for TurnsJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ids = Ids::new(self.game.header());
        let voice = Voice::new(self.game.header(), self.lang);
        serializer.collect_seq(
            self.game.frames.iter().map(|frame| turn_json(self.game, frame, &ids, voice)),
        )
    }
}

#[derive(Serialize)]
struct TurnJson<'a> {
    turn: u32,
    line: u64,
    round: Option<u32>,
    deal: Option<u8>,
    player: &'static str,
    card: Option<&'static str>,
    r#move: String,
    events: Vec<Event>,
    summary: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'a str>,
    position: PositionJson,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    variations: Vec<VariationJson<'a>>,
}

#[derive(Serialize)]
struct VariationJson<'a> {
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'a str>,
    replay: Vec<TurnJson<'a>>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Event {
    Out { player: &'static str, to: String },
    Move { player: &'static str, from: String, to: String, steps: i16 },
    Home { player: &'static str, at: String },
    Swap { player: &'static str, from: String, to: String, with: &'static str },
    Capture { player: &'static str, at: String, victim: &'static str },
    Fold { player: &'static str },
    Win { player: &'static str },
}

fn events(frame: &Frame, ids: &Ids<'_>) -> Vec<Event> {
    let player = ids.player(frame.turn.seat);
    let mut events = Vec::new();
    match frame.turn.play {
        Play::Fold => events.push(Event::Fold { player }),
        Play::Unseen(_) => {}
        Play::Move(_, Move::Swap { own, other, with }) => {
            events.push(Event::Swap {
                player,
                from: ids.place(own),
                to: ids.place(other),
                with: ids.player(with),
            });
        }
        Play::Move(_, legal) => {
            for step in legal.steps() {
                events.push(step_event(player, legal, step, ids));
                if step.enters_home() {
                    events.push(Event::Home { player, at: ids.place(step.to) });
                }
                if let Some(victim) = step.captured {
                    let at = ids.place(step.to);
                    events.push(Event::Capture { player, at, victim: ids.player(victim) });
                }
            }
        }
    }
    if let Some(winner) = frame.after.winner() {
        events.push(Event::Win { player: ids.player(winner) });
    }
    events
}

fn step_event(player: &'static str, legal: Move, step: Step, ids: &Ids<'_>) -> Event {
    let to = ids.place(step.to);
    if matches!(legal, Move::Out(_)) {
        return Event::Out { player, to };
    }
    let count = i16::from(step.count);
    let steps = if matches!(legal, Move::Back(_)) { -count } else { count };
    Event::Move { player, from: ids.place(step.from), to, steps }
}

fn game_json<'a>(file: &'a str, outcome: &'a Outcome, lang: Lang) -> GameJson<'a> {
    let ids = Ids::new(&outcome.header);
    let position = match &outcome.table {
        Some(table) => ids.position(table.position()),
        None => Ordered(Vec::new()),
    };
    GameJson {
        file,
        game: outcome.number,
        title: outcome.header.title.as_deref(),
        valid: outcome.is_valid(),
        turns: outcome.turns,
        winner: outcome.winner().map(|seat| ids.player(seat)),
        position,
        diagnostics: diagnostics(outcome, lang),
        omitted: (outcome.omitted > 0).then_some(outcome.omitted),
        replay: None,
    }
}

pub(crate) fn check_json(file: &str, outcome: &Outcome, lang: Lang) -> String {
    line(&game_json(file, outcome, lang))
}

fn turn_json<'a>(
    game: &'a Game,
    frame: &'a Frame,
    ids: &Ids<'_>,
    voice: Voice<'_>,
) -> TurnJson<'a> {
    let variation_json = |&index: &usize| {
        let Variation { line, note, turns, .. } = &game.variations[index];
        let turns = turns.iter().map(|&turn| turn_json(game, &game.side_frames[turn], ids, voice));
        VariationJson { line: *line, note: note.as_deref(), replay: turns.collect() }
    };
    let in_game = !frame.before.is_study();
    TurnJson {
        turn: frame.turn.number,
        line: frame.turn.line,
        round: in_game.then_some(frame.before.round()),
        deal: in_game.then_some(frame.before.deal_in_round()),
        player: ids.player(frame.turn.seat),
        card: frame.turn.play.card().map(|card| card.rank.symbol()),
        r#move: ids.play(frame.turn.play),
        events: events(frame, ids),
        summary: voice.turn(frame),
        note: frame.note.as_deref(),
        position: ids.position(frame.after.position()),
        variations: frame.variations.iter().map(variation_json).collect(),
    }
}

pub(crate) fn replay_json(file: &str, game: &Game, lang: Lang) -> String {
    let replay = Some(TurnsJson { game, lang });
    line(&GameJson { replay, ..game_json(file, &game.outcome, lang) })
}
