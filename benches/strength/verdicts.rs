//! Do the analysis's accusations stand in longer rollouts with another seed, and how long does it
//! take to make them?

use std::time::Instant;

use serde_json::Value;

use crate::runs::{json_lines, number, simulate};

const SEED: u32 = 505;
const LONG_ROLLOUTS: &str = "--rollouts 400 --seed 2";
const TABLES: [&str; 3] =
    ["--games 10", "--games 5 --players 2", "--games 5 --bots greedy,random,best"];
const DOUBTFUL_LOSS: f64 = 0.02;
const MISTAKE_LOSS: f64 = 0.04;
const USUAL_TURNS: f64 = 200.0;

fn losses(args: &str, log: &str) -> Vec<f64> {
    let games = json_lines(format!("analyze - --json {args}").trim_end(), log);
    let turns = games.iter().flat_map(|game: &Value| game["turns"].as_array().unwrap());
    turns.map(|turn| number(&turn["loss"])).collect()
}

/// How many moves the first losses make mistakes, and the percentage of those that the second do
/// not even make doubtful.
fn disowned(first: &[f64], second: &[f64]) -> (usize, f64) {
    let pairs = first.iter().zip(second).filter(|&(&loss, _)| loss >= MISTAKE_LOSS);
    let cleared = pairs.clone().filter(|&(_, &loss)| loss < DOUBTFUL_LOSS).count();
    let mistakes = pairs.count();
    (mistakes, 100.0 * cleared as f64 / mistakes as f64)
}

pub(crate) fn report() {
    let log = TABLES.map(|table| simulate(&format!("--seed {SEED} {table}"))).join("\n");
    let long = losses(LONG_ROLLOUTS, &log);
    println!("\nVerdicts on {} turns, against {LONG_ROLLOUTS}", long.len());
    for (name, args) in [("by default", ""), ("the quick look", "--rollouts 0")] {
        let start = Instant::now();
        let found = losses(args, &log);
        let seconds = start.elapsed().as_secs_f64() * USUAL_TURNS / found.len() as f64;
        let (accused, cleared) = disowned(&found, &long);
        let (mistakes, missed) = disowned(&long, &found);
        println!(
            "  {name}: {cleared:.1}% of {accused} accusations fall; {missed:.1}% of {mistakes} \
             mistakes have no grade; {seconds:.2} s for {USUAL_TURNS} turns"
        );
    }
}
