//! How well the evaluation plays and predicts, and what simulated games say about TOK.
//! The seeds differ from the one that the weights were fitted with.

mod forecasts;
mod questions;
#[path = "../support/mod.rs"]
mod support;

use std::io::Write;
use std::process::Stdio;

use serde_json::Value;
use support::{is_wanted, program, verdict};

/// Standard output, given standard input.
fn run(args: &str, input: &str) -> String {
    let mut child = program(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()).unwrap());
        child.wait_with_output().unwrap()
    });
    assert!(output.status.success(), "{args}");
    String::from_utf8(output.stdout).unwrap()
}

fn json_lines(args: &str, input: &str) -> Vec<Value> {
    run(args, input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn simulate(args: &str) -> String {
    run(&format!("simulate {args}"), "")
}

fn stats(args: &str) -> Value {
    json_lines("stats --json -", &simulate(args)).remove(0)
}

/// The share of games that one `best` wins among `greedy` bots, sitting in each seat in turn.
fn share_won(players: usize, games: usize, table: &str) -> f64 {
    let wins = (0..players).map(|seat| {
        let bots: Vec<&str> =
            (0..players).map(|other| if other == seat { "best" } else { "greedy" }).collect();
        let stats = stats(&format!(
            "--bots {} --games {} --seed {} {table}",
            bots.join(","),
            games / players,
            101 + seat
        ));
        stats["players"][["red", "blue", "green", "yellow", "orange", "purple"][seat]]["wins"]
            .as_f64()
            .unwrap()
    });
    wins.sum::<f64>() / games as f64
}

fn matches() {
    for (players, target) in [(2, 0.83), (4, 0.60)] {
        let share = share_won(players, 4000, "");
        println!(
            "best against {} greedy, 4,000 games: {:.1}% (target {:.0}%: {})",
            players - 1,
            share * 100.0,
            target * 100.0,
            verdict(share >= target)
        );
    }
}

fn other_tables() {
    println!(
        "\nOther tables: best against one greedy (2,000 games); calibration error (3,000 games of two)"
    );
    for table in [
        "",
        "--board red,blue --holes 12",
        "--board red,blue,green,yellow --holes 16 --gate 15",
        "--holes 24 --gate 21",
        "--rule optional-entry",
        "--rule capture-own",
        "--rule seven-same-marble",
        "--rule guarded-start",
        "--rule discard-one",
    ] {
        let forecasts = forecasts::of(&format!("--players 2 --games 3000 {table}"));
        println!(
            "  {table:52} {:.1}%  {:.3}",
            share_won(2, 2000, table) * 100.0,
            forecasts::calibration_error(&forecasts)
        );
    }
}

fn main() {
    let parts: [(&str, fn()); 4] = [
        ("matches", matches),
        ("forecasts", forecasts::report),
        ("tables", other_tables),
        ("questions", questions::report),
    ];
    parts.iter().filter(|(part, _)| is_wanted(part)).for_each(|(_, measure)| measure());
}
