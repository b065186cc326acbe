//! Statistics as text and as JSON.

use serde::Serialize;

use super::columns::columns;
use super::json::{self, Ordered, rounded};
use crate::analysis::{Event, Stats, Who, Wins};
use crate::notation::Lang;
use crate::source::printable;
use crate::words::analysis as words;

/// A longer name is cut, so that one player cannot widen the whole table.
const MOST_LABEL_CHARS: usize = 48;

fn name(who: &Who, lang: Lang) -> &str {
    match who {
        Who::Named(name) => &name.spelling,
        Who::Colour(colour) => colour.name(lang),
    }
}

pub(crate) fn stats_text(stats: &Stats, lang: Lang) -> String {
    let mut lines = words::stats_overview(lang, stats);
    if stats.finished() > 0 {
        lines.extend(wins_table(stats, lang));
    }
    if stats.games > 0 {
        lines.extend(events_table(stats, lang));
    }
    printable(&lines.join("\n")).into_owned() + "\n"
}

type Row = Vec<String>;

const BLANK_ROW: Row = Vec::new();

fn heading_row(cells: &[&str]) -> Row {
    cells.iter().map(|&cell| cell.to_owned()).collect()
}

/// The wins by player and by seat are one table, so that their columns line up.
fn wins_table(stats: &Stats, lang: Lang) -> Vec<String> {
    let mut rows = vec![BLANK_ROW, heading_row(&words::by_player_columns(lang))];
    for (who, &wins) in &stats.by_player {
        rows.push(wins_row(name(who, lang), wins));
    }
    if !stats.by_seat.is_empty() {
        rows.push(BLANK_ROW);
        rows.push(heading_row(&[words::by_seat_heading(lang)]));
    }
    for (&(players, place), &wins) in &stats.by_seat {
        rows.push(wins_row(&words::seat_of(lang, place, players), wins));
    }
    columns(&rows)
}

pub(crate) fn wins_text<'a>(players: impl Iterator<Item = (&'a str, Wins)>, lang: Lang) -> String {
    let mut rows = vec![heading_row(&words::by_player_columns(lang))];
    rows.extend(players.map(|(name, wins)| wins_row(name, wins)));
    columns(&rows).join("\n")
}

fn wins_row(label: &str, wins: Wins) -> Row {
    let label: String = label.chars().take(MOST_LABEL_CHARS).collect();
    let rate = wins.rate() * 100.0;
    let [low, high] = wins.interval().map(|share| share * 100.0);
    vec![
        format!("  {label}"),
        wins.wins.to_string(),
        wins.games.to_string(),
        format!("{rate:.1}%"),
        format!("{low:.1}–{high:.1}%"),
    ]
}

fn events_table(stats: &Stats, lang: Lang) -> Vec<String> {
    let mut rows = vec![BLANK_ROW, heading_row(&words::event_columns(lang))];
    for event in Event::ALL {
        rows.push(vec![
            format!("  {}", words::event(lang, event)),
            stats.events[event as usize].to_string(),
            format!("{:.2}", stats.per_game(event)),
        ]);
    }
    columns(&rows)
}

#[derive(Serialize)]
struct WinsJson {
    wins: u64,
    games: u64,
    rate: f64,
    interval: [f64; 2],
}

impl From<Wins> for WinsJson {
    fn from(wins: Wins) -> Self {
        Self {
            wins: wins.wins,
            games: wins.games,
            rate: rounded(wins.rate()),
            interval: wins.interval().map(rounded),
        }
    }
}

#[derive(Serialize)]
struct SeatJson {
    players: usize,
    seat: usize,
    #[serde(flatten)]
    wins: WinsJson,
}

#[derive(Serialize)]
struct LengthJson {
    mean: Option<f64>,
    min: Option<u32>,
    p10: Option<u32>,
    median: Option<u32>,
    p90: Option<u32>,
    max: Option<u32>,
}

#[derive(Serialize)]
struct StatsJson<'a> {
    games: u64,
    finished: u64,
    invalid: u64,
    studies: u64,
    turns: u64,
    length: LengthJson,
    players: Ordered<&'a str, WinsJson>,
    seats: Vec<SeatJson>,
    #[serde(flatten)]
    events: Ordered<&'static str, u64>,
}

fn key(event: Event) -> &'static str {
    match event {
        Event::Capture => "captures",
        Event::Fold => "folds",
        Event::MissedHome => "missed_homes",
        Event::SpecialPlay => "special_plays",
        Event::Split => "splits",
        Event::Swap => "swaps",
    }
}

fn length_json(stats: &Stats) -> LengthJson {
    LengthJson {
        mean: stats.mean_length().map(rounded),
        min: stats.length_at(0),
        p10: stats.length_at(10),
        median: stats.length_at(50),
        p90: stats.length_at(90),
        max: stats.length_at(100),
    }
}

pub(crate) fn stats_json(stats: &Stats) -> String {
    let players = stats.by_player.iter().map(|(who, &wins)| (name(who, Lang::En), wins.into()));
    let seats = stats.by_seat.iter().map(|(&(players, seat), &wins)| SeatJson {
        players,
        seat,
        wins: wins.into(),
    });
    let events = Event::ALL.map(|event| (key(event), stats.events[event as usize]));
    json::line(&StatsJson {
        games: stats.games,
        finished: stats.finished(),
        invalid: stats.invalid,
        studies: stats.studies,
        turns: stats.turns,
        length: length_json(stats),
        players: Ordered(players.collect()),
        seats: seats.collect(),
        events: Ordered(events.into()),
    })
}
