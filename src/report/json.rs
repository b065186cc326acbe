//! The JSON that scripts rely on. Colours, holes and codes are English in every language.

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use super::pictures::lettering;
use crate::diagram::Lettering;
use crate::notation::{Lang, Spelling};
use crate::replay::{Frame, Game, Header, Outcome};
use crate::rules::{Move, Place, Play, Position, Seat};
use crate::source::is_printable;
use crate::words::Voice;

/// One line of JSON, with whatever could steer a terminal escaped.
pub(super) fn line(value: &impl Serialize) -> String {
    let mut json = serde_json::to_string(value).unwrap_or_default();
    if !json.chars().all(is_printable) {
        let escape = |c: char| {
            if is_printable(c) { c.to_string() } else { format!("\\u{:04x}", u32::from(c)) }
        };
        json = json.chars().map(escape).collect();
    }
    json + "\n"
}

/// To six decimals.
pub(super) fn rounded(value: impl Into<f64>) -> f64 {
    // Adding zero turns -0 into 0.
    (value.into() * 1e6).round() / 1e6 + 0.0
}

/// An object whose keys keep their order.
pub(super) struct Ordered<K, V>(pub Vec<(K, V)>);

impl<K: Serialize, V: Serialize> Serialize for Ordered<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.0.len()))?;
        self.0.iter().try_for_each(|(key, value)| map.serialize_entry(key, value))?;
        map.end()
    }
}

pub(super) type PositionJson = Ordered<&'static str, Vec<String>>;

/// One game's names for programs.
pub(crate) struct Ids<'a> {
    header: &'a Header,
    lettering: Lettering,
}

impl<'a> Ids<'a> {
    pub(crate) fn new(header: &'a Header) -> Self {
        Self { header, lettering: lettering(&header.rules.board, Lang::En) }
    }

    pub(crate) fn player(&self, seat: Seat) -> &'static str {
        self.lettering.ids[seat.index()]
    }

    pub(super) fn place(&self, place: Place) -> String {
        self.lettering.place_id(&self.header.rules.board, place)
    }

    pub(super) fn by_player<V>(&self, value: impl Fn(Seat) -> V) -> Ordered<&'static str, V> {
        Ordered(self.header.players.iter().map(|seat| (self.player(seat), value(seat))).collect())
    }

    pub(crate) fn marbles(&self, position: &Position) -> Vec<(&'static str, Vec<String>)> {
        self.position(position).0
    }

    pub(super) fn position(&self, position: &Position) -> PositionJson {
        self.by_player(|seat| position.in_play(seat).map(|place| self.place(place)).collect())
    }

    pub(crate) fn spelling(&self) -> Spelling {
        Spelling { board: self.header.rules.board, lang: Lang::En }
    }

    /// Canonical English, `fold` or `?`.
    pub(crate) fn play(&self, play: Play) -> String {
        match play {
            Play::Move(card, legal) => self.spelling().legal_move(card.rank, legal),
            Play::Fold => "fold".to_owned(),
            Play::Unseen(_) => "?".to_owned(),
        }
    }
}

#[derive(Serialize)]
pub(super) struct DiagnosticJson {
    severity: &'static str,
    code: &'static str,
    line: u64,
    column: usize,
    message: String,
    help: Vec<String>,
}

pub(super) fn diagnostics(outcome: &Outcome, lang: Lang) -> Vec<DiagnosticJson> {
    let voice = Voice::new(&outcome.header, lang);
    let json = outcome.diagnostics.iter().map(|diagnostic| DiagnosticJson {
        severity: if diagnostic.is_error() { "error" } else { "warning" },
        code: diagnostic.problem.code().name(),
        line: diagnostic.line,
        column: diagnostic.column,
        message: voice.problem(&diagnostic.problem).in_one_line(),
        help: diagnostic.hints.iter().map(|hint| voice.hint(hint)).collect(),
    });
    json.collect()
}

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
        serializer.collect_seq(self.game.frames.iter().map(|frame| turn_json(frame, &ids, voice)))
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
                let (from, to, count) =
                    (ids.place(step.from), || ids.place(step.to), i16::from(step.count));
                events.push(match legal {
                    Move::Out(_) => Event::Out { player, to: to() },
                    Move::Back(_) => Event::Move { player, from, to: to(), steps: -count },
                    _ => Event::Move { player, from, to: to(), steps: count },
                });
                events.extend(step.enters_home().then(|| Event::Home { player, at: to() }));
                events.extend(step.captured.map(|victim| Event::Capture {
                    player,
                    at: to(),
                    victim: ids.player(victim),
                }));
            }
        }
    }
    events.extend(frame.after.winner().map(|winner| Event::Win { player: ids.player(winner) }));
    events
}

fn game_json<'a>(file: &'a str, outcome: &'a Outcome, lang: Lang) -> GameJson<'a> {
    let ids = Ids::new(&outcome.header);
    GameJson {
        file,
        game: outcome.number,
        title: outcome.header.title.as_deref(),
        valid: outcome.is_valid(),
        turns: outcome.turns,
        winner: outcome.winner().map(|seat| ids.player(seat)),
        position: outcome
            .table
            .as_ref()
            .map_or(Ordered(Vec::new()), |table| ids.position(table.position())),
        diagnostics: diagnostics(outcome, lang),
        omitted: Some(outcome.omitted).filter(|&omitted| omitted > 0),
        replay: None,
    }
}

pub(crate) fn check_json(file: &str, outcome: &Outcome, lang: Lang) -> String {
    line(&game_json(file, outcome, lang))
}

fn turn_json<'a>(frame: &'a Frame, ids: &Ids<'_>, voice: Voice<'_>) -> TurnJson<'a> {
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
    }
}

pub(crate) fn replay_json(file: &str, game: &Game, lang: Lang) -> String {
    let replay = Some(TurnsJson { game, lang });
    line(&GameJson { replay, ..game_json(file, &game.outcome, lang) })
}
