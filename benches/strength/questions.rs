//! Does the seat matter, how long is a game, what is the special play worth, and what do house
//! rules change?

use serde_json::Value;

use crate::runs::{json_lines, number, simulate, stats};

const GAMES: u32 = 6000;
const SEED: u32 = 303;
const SPECIAL_PLAY_GAMES: u32 = 400;
const SPECIAL_PLAY_SEED: u32 = 404;

const EVENTS: [&str; 7] =
    ["turns", "captures", "folds", "missed_homes", "special_plays", "splits", "swaps"];
const HOUSE_RULES: [&str; 9] = [
    "optional-entry",
    "capture-own",
    "seven-same-marble",
    "guarded-start",
    "discard-one",
    "sit-out-round",
    "keep-hand",
    "wait-at-gate",
    "swap-forward",
];

fn self_play_stats(table: &str) -> Value {
    stats(&format!("--bots best --seed {SEED} --games {GAMES} {table}"))
}

fn percent(share: &Value) -> f64 {
    number(share) * 100.0
}

fn is_special_play(player: &str, written: &str) -> bool {
    let initial = player[..1].to_uppercase();
    written.replace('x', "-") == format!("{initial}18-{initial}14")
}

fn makes_special_play(line: &str) -> bool {
    let words: Vec<&str> = line.split(' ').collect();
    matches!(words[..], [_number, player, _card, written] if is_special_play(player, written))
}

/// A log with a game for each special play, which stops just before it.
fn cut_before_special_plays(log: &str) -> String {
    let mut cut = String::new();
    for game in log.split("\n\ngame") {
        let after_title: Vec<&str> = game.lines().skip(1).collect();
        for (index, line) in after_title.iter().enumerate() {
            if makes_special_play(line) {
                cut += &format!("game\n{}\n", after_title[..index].join("\n"));
            }
        }
    }
    cut
}

/// The best move's win chance less that of the best move that is not the special play.
fn gain_over_other_moves(ranking: &Value) -> Option<f64> {
    let moves = ranking["moves"].as_array()?;
    let player = ranking["player"].as_str()?;
    let is_special = |legal: &Value| is_special_play(player, legal["move"].as_str().unwrap());
    let special = moves.iter().find(|legal| is_special(legal))?;
    let other = moves.iter().find(|legal| !is_special(legal))?;
    Some(number(&special["win"]) - number(&other["win"]))
}

fn report_special_play(players: usize) {
    let log = simulate(&format!(
        "--bots best --seed {SPECIAL_PLAY_SEED} --games {SPECIAL_PLAY_GAMES} --players {players}"
    ));
    let rankings =
        json_lines("moves --rank --rollouts 0 --json -", &cut_before_special_plays(&log));
    let gains: Vec<f64> = rankings.iter().filter_map(gain_over_other_moves).collect();
    let uses = gains.len();
    let points = gains.iter().sum::<f64>() / uses as f64 * 100.0;
    println!("special play, {players} players: {points:.1} points, over {uses} uses");
}

fn report_lengths_and_seats(players: usize) {
    let stats = self_play_stats(&format!("--players {players}"));
    let length = &stats["length"];
    let mean = number(&length["mean"]);
    let turns = format!("{mean:.0} ({} to {})", length["p10"], length["p90"]);

    let seats = stats["seats"].as_array().unwrap();
    let rate_of = |seat: &Value| format!("{:.1}", percent(&seat["rate"]));
    let rates: Vec<String> = seats.iter().map(rate_of).collect();
    let interval = &seats[0]["interval"];
    let margin = (percent(&interval[1]) - percent(&interval[0])) / 2.0;
    println!("  {players} players: {turns}; {} (±{margin:.1})", rates.join(", "));
}

fn report_events(house_rule: Option<&str>) {
    let table = house_rule.map(|rule| format!("--rule {rule}")).unwrap_or_default();
    let stats = self_play_stats(&table);
    let means = EVENTS.map(|event| format!("{:7.1}", number(&stats[event]) / f64::from(GAMES)));
    println!("  {:18}{}", house_rule.unwrap_or_default(), means.concat());
}

pub(crate) fn report() {
    println!(
        "\n{GAMES} games of best against itself: \
         turns (mean, 10th and 90th percentile), and wins by seat"
    );
    for players in 2..=6 {
        report_lengths_and_seats(players);
    }
    for players in [2, 4] {
        report_special_play(players);
    }
    println!("\nFour players, in a game: {}", EVENTS.join(", "));
    report_events(None);
    for rule in HOUSE_RULES {
        report_events(Some(rule));
    }
}
