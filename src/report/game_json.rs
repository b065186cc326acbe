//! A checked or replayed game as JSON.

use serde::{Serialize, Serializer};

use super::header_json::{HeaderJson, asides, card_names};
use super::ids::{Ids, PositionJson};
use super::json::{DiagnosticJson, Ordered, diagnostics, line};
use crate::import::AsideJson;
use crate::notation::Lang;
use crate::replay::{Frame, Game, Outcome, Variation};
use crate::rules::{Happening, Play, Seat};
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
}

#[derive(Serialize)]
struct ReplayJson<'a> {
    #[serde(flatten)]
    checked: GameJson<'a>,
    #[serde(flatten)]
    header: HeaderJson<'a>,
    replay: TurnsJson<'a>,
    below: Vec<AsideJson>,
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
    dealer: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    above: Vec<AsideJson>,
    player: &'static str,
    hand: Option<Vec<String>>,
    card: Option<&'static str>,
    suit: Option<char>,
    r#move: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    folded: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    anyway: bool,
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
    above: Vec<AsideJson>,
    replay: Vec<TurnJson<'a>>,
    below: Vec<AsideJson>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Event {
    Out { player: &'static str, to: String },
    Move { player: &'static str, from: String, to: String, steps: i8 },
    Home { player: &'static str, at: String },
    Swap { player: &'static str, from: String, to: String, with: &'static str },
    Capture { player: &'static str, at: String, victim: &'static str },
    Fold { player: &'static str },
    Win { player: &'static str },
}

/// `winner` is the one that the turn leaves.
pub(super) fn events(seat: Seat, play: Play, winner: Option<Seat>, ids: &Ids<'_>) -> Vec<Event> {
    let player = ids.player(seat);
    let hole = |place| ids.place(place);
    let event = |happening| match happening {
        Happening::Out { to } => Event::Out { player, to: hole(to) },
        Happening::Move { from, to, steps } => {
            Event::Move { player, from: hole(from), to: hole(to), steps }
        }
        Happening::Home { at } => Event::Home { player, at: hole(at) },
        Happening::Swap { from, to, with } => {
            Event::Swap { player, from: hole(from), to: hole(to), with: ids.player(with) }
        }
        Happening::Capture { at, victim } => {
            Event::Capture { player, at: hole(at), victim: ids.player(victim) }
        }
        Happening::Fold => Event::Fold { player },
        Happening::Win(winner) => Event::Win { player: ids.player(winner) },
    };
    play.happenings(winner).into_iter().map(event).collect()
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
        let Variation { line, note, turns, above, below, .. } = &game.variations[index];
        let turns = turns.iter().map(|&turn| turn_json(game, &game.side_frames[turn], ids, voice));
        VariationJson {
            line: *line,
            note: note.as_deref(),
            above: asides(above, ids),
            replay: turns.collect(),
            below: asides(below, ids),
        }
    };
    let in_game = !frame.before.is_study();
    TurnJson {
        turn: frame.turn.number,
        line: frame.turn.line,
        round: in_game.then_some(frame.before.round()),
        deal: in_game.then_some(frame.before.deal_in_round()),
        dealer: frame.before.dealer().map(|seat| ids.player(seat)),
        above: asides(&frame.above, ids),
        player: ids.player(frame.turn.seat),
        hand: frame.hand().as_deref().map(card_names),
        suit: frame.turn.play.card().and_then(|card| Some(card.suit?.symbol())),
        folded: card_names(&frame.shown),
        card: frame.turn.play.card().map(|card| card.rank.symbol()),
        r#move: ids.play(frame.turn.play),
        anyway: frame.turn.is_anyway,
        events: events(frame.turn.seat, frame.turn.play, frame.after.winner(), ids),
        summary: voice.turn(frame),
        note: frame.note.as_deref(),
        position: ids.position(frame.after.position()),
        variations: frame.variations.iter().map(variation_json).collect(),
    }
}

pub(crate) fn replay_json(file: &str, game: &Game, lang: Lang) -> String {
    let ids = Ids::new(game.header());
    line(&ReplayJson {
        checked: game_json(file, &game.outcome, lang),
        header: HeaderJson::of(game, &ids),
        replay: TurnsJson { game, lang },
        below: asides(&game.below, &ids),
    })
}
