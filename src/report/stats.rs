//! Statistics as text and as JSON.

use serde::Serialize;

use super::columns::columns;
use super::json::{self, Ordered, rounded};
use crate::analysis::{Event, Stats, Who, Wins};
use crate::notation::Lang;
use crate::source::printable;
use crate::words::analysis as words;

fn name(who: &Who, lang: Lang) -> &str {
    match who {
        Who::Named(name) => &name.spelling,
        Who::Colour(colour) => colour.name(lang),
    }
}

pub(crate) fn stats_text(stats: &Stats, lang: Lang) -> String {
    let wins_row = |label: &str, wins: Wins| {
        let ([low, high], rate) = (wins.interval().map(|share| share * 100.0), wins.rate() * 100.0);
        let label: String = label.chars().take(48).collect();
        vec![
            format!("  {label}"),
            wins.wins.to_string(),
            wins.games.to_string(),
            format!("{rate:.1}%"),
            format!("{low:.1}–{high:.1}%"),
        ]
    };
    let head = |cells: &[&str]| cells.iter().map(|&cell| cell.to_owned()).collect::<Vec<_>>();
    let mut wins = vec![Vec::new(), head(&words::by_player_columns(lang))];
    wins.extend(stats.by_player.iter().map(|(who, &wins)| wins_row(name(who, lang), wins)));
    wins.extend([Vec::new(), head(&[words::by_seat_heading(lang)])]);
    wins.extend(
        stats.by_seat.iter().map(|(&(players, place), &wins)| {
            wins_row(&words::seat_of(lang, place, players), wins)
        }),
    );
    let mut events = vec![Vec::new(), head(&words::event_columns(lang))];
    events.extend(Event::ALL.map(|event| {
        vec![
            format!("  {}", words::event(lang, event)),
            stats.events[event as usize].to_string(),
            format!("{:.2}", stats.per_game(event)),
        ]
    }));
    let mut lines = words::stats_overview(lang, stats);
    lines.extend(if stats.finished() > 0 { columns(&wins) } else { Vec::new() });
    lines.extend(if stats.games > 0 { columns(&events) } else { Vec::new() });
    printable(&lines.join("\n")).into_owned() + "\n"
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

pub(crate) fn stats_json(stats: &Stats) -> String {
    let [min, p10, median, p90, max] = [0, 10, 50, 90, 100].map(|percent| stats.length_at(percent));
    json::line(&StatsJson {
        games: stats.games,
        finished: stats.finished(),
        invalid: stats.invalid,
        studies: stats.studies,
        turns: stats.turns,
        length: LengthJson { mean: stats.mean_length().map(rounded), min, p10, median, p90, max },
        players: Ordered(
            stats.by_player.iter().map(|(who, &wins)| (name(who, Lang::En), wins.into())).collect(),
        ),
        seats: stats
            .by_seat
            .iter()
            .map(|(&(players, seat), &wins)| SeatJson { players, seat, wins: wins.into() })
            .collect(),
        events: Ordered(Event::ALL.map(|event| (key(event), stats.events[event as usize])).into()),
    })
}
