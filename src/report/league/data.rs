//! A league for programs and spreadsheets.

use serde::Serialize;

use crate::analysis::league::{Feat, League, Source, Standing, Why};
use crate::report::json::{self, Ordered, rounded};
use crate::report::turn_table::inert;

#[derive(Serialize)]
struct LeagueJson<'a> {
    games: usize,
    from: Option<String>,
    to: Option<String>,
    players: Vec<PlayerJson<'a>>,
    records: Vec<RecordJson<'a>>,
    alike: Vec<[&'a str; 2]>,
    left_out: Vec<LeftOutJson<'a>>,
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    name: &'a str,
    games: u32,
    wins: u32,
    beyond_chance: f64,
    run: i32,
    luck: Option<f64>,
    captured: Ordered<&'a str, u32>,
}

#[derive(Serialize)]
struct SourceJson<'a> {
    file: &'a str,
    game: u64,
    title: Option<&'a str>,
    date: Option<String>,
}

#[derive(Serialize)]
struct RecordJson<'a> {
    kind: &'static str,
    player: &'a str,
    value: f64,
    #[serde(flatten)]
    source: SourceJson<'a>,
    turn: usize,
}

#[derive(Serialize)]
struct LeftOutJson<'a> {
    #[serde(flatten)]
    source: SourceJson<'a>,
    reason: &'static str,
}

fn source_json(Source { file, number, title, day }: &Source) -> SourceJson<'_> {
    SourceJson {
        file,
        game: *number,
        title: title.as_deref(),
        date: day.map(|day| day.to_string()),
    }
}

fn players(league: &League) -> Vec<PlayerJson<'_>> {
    let standings = league.standings();
    let player = |standing: &Standing| {
        let count = |victim: &Standing| {
            Some((league.name(victim.person), *standing.captured.get(&victim.person)?))
        };
        PlayerJson {
            name: league.name(standing.person),
            games: standing.games,
            wins: standing.wins,
            beyond_chance: rounded(standing.beyond_chance()),
            run: standing.run,
            luck: standing.luck.map(rounded),
            captured: Ordered(standings.iter().filter_map(count).collect()),
        }
    };
    standings.iter().map(player).collect()
}

pub(crate) fn league_json(league: &League) -> String {
    let records = league.records.iter().map(|record| {
        let (kind, value) = match record.feat {
            Feat::Shortest(turns) => ("shortest", turns as f64),
            Feat::Comeback(chance) => ("comeback", rounded(chance)),
            Feat::Captures(marbles) => ("captures", marbles.0.into()),
        };
        let (player, source) = (league.name(record.person), source_json(&record.source));
        RecordJson { kind, player, value, source, turn: record.turn }
    });
    let left_out = league.left_out.iter().map(|game| LeftOutJson {
        source: source_json(&game.source),
        reason: match game.why {
            Why::Broken { .. } => "invalid",
            Why::Unfinished => "unfinished",
            Why::AgainstBots => "bots",
            Why::Study => "study",
            Why::Undated => "undated",
            Why::Repeated => "repeated",
        },
    });
    let [from, to] = [0, 1].map(|end| league.days.map(|days| days[end].to_string()));
    json::line(&LeagueJson {
        games: league.games(),
        from,
        to,
        players: players(league),
        records: records.collect(),
        alike: league.alike(),
        left_out: left_out.collect(),
    })
}

/// A row for each player, with a last column for each victim. It begins with the mark by which a
/// spreadsheet knows UTF-8.
pub(crate) fn league_csv(league: &League) -> Vec<u8> {
    let players = players(league);
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    let columns = ["name", "games", "wins", "beyond_chance", "run", "luck"].map(str::to_owned);
    let victims = players.iter().map(|victim| inert(&format!("captured {}", victim.name)));
    // Writing to memory cannot fail.
    let _ = writer.write_record(columns.into_iter().chain(victims));
    for PlayerJson { name, games, wins, beyond_chance, run, luck, captured } in &players {
        let luck = luck.map(|luck| luck.to_string()).unwrap_or_default();
        let own = [
            inert(name),
            games.to_string(),
            wins.to_string(),
            beyond_chance.to_string(),
            run.to_string(),
            luck,
        ];
        let count = |victim: &PlayerJson<'_>| {
            captured.0.iter().find(|(name, _)| *name == victim.name).map_or(0, |&(_, count)| count)
        };
        let _ = writer.write_record(
            own.into_iter().chain(players.iter().map(|victim| count(victim).to_string())),
        );
    }
    writer.into_inner().unwrap_or_default()
}
