//! Does the seat matter, how long is a game, what is the special play worth, and what do house rules change?

use serde_json::Value;

use crate::{json_lines, simulate, stats};

const GAMES: u32 = 6000;

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn best_plays(table: &str) -> Value {
    stats(&format!("--bots best --seed 303 --games {GAMES} {table}"))
}

/// Wherever `best` made the special play: its win chance less that of the best other move.
fn special_play_gains(players: usize) -> Vec<f64> {
    let log = simulate(&format!("--bots best --seed 404 --games 400 --players {players}"));
    let is_special = |player: &str, written: &str| {
        let initial = player[..1].to_uppercase();
        written.replace('x', "-") == format!("{initial}18-{initial}14")
    };
    let mut moments = String::new();
    for game in log.split("\n\ngame") {
        let lines: Vec<&str> = game.lines().collect();
        for (index, line) in lines.iter().enumerate() {
            if matches!(line.split(' ').collect::<Vec<_>>()[..], [_, player, _, written] if is_special(player, written))
            {
                moments += &format!("game\n{}\n", lines[1..index].join("\n"));
            }
        }
    }
    let gain = |list: &Value| {
        let moves = list["moves"].as_array()?;
        let other = moves.iter().find(|legal| {
            !is_special(list["player"].as_str().unwrap(), legal["move"].as_str().unwrap())
        })?;
        Some(number(&moves[0]["win"]) - number(&other["win"]))
    };
    json_lines("moves --rank --json -", &moments).iter().filter_map(gain).collect()
}

pub(crate) fn report() {
    println!(
        "\n{GAMES} games of best against itself: turns (mean, 10th and 90th percentile), and wins by seat"
    );
    for players in 2..=6 {
        let stats = best_plays(&format!("--players {players}"));
        let seats = stats["seats"].as_array().unwrap();
        let rates: Vec<String> =
            seats.iter().map(|seat| format!("{:.1}", number(&seat["rate"]) * 100.0)).collect();
        let (length, margin) = (
            &stats["length"],
            (number(&seats[0]["interval"][1]) - number(&seats[0]["interval"][0])) * 50.0,
        );
        println!(
            "  {players} players: {:.0} ({} to {}); {} (±{margin:.1})",
            number(&length["mean"]),
            length["p10"],
            length["p90"],
            rates.join(", ")
        );
    }
    for players in [2, 4] {
        let gains = special_play_gains(players);
        println!(
            "special play, {players} players: {:.1} points, over {} uses",
            gains.iter().sum::<f64>() / gains.len() as f64 * 100.0,
            gains.len()
        );
    }
    let events = ["turns", "captures", "folds", "missed_homes", "special_plays", "splits", "swaps"];
    println!("\nFour players, in a game: {}", events.join(", "));
    for rule in
        ["", "optional-entry", "capture-own", "seven-same-marble", "guarded-start", "discard-one"]
    {
        let stats =
            best_plays(&if rule.is_empty() { String::new() } else { format!("--rule {rule}") });
        println!(
            "  {rule:18}{}",
            events
                .map(|event| format!("{:7.1}", number(&stats[event]) / f64::from(GAMES)))
                .concat()
        );
    }
}
