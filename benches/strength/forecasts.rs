//! The win chances that `analyze` gives after every turn of `best` against itself, set against who won.

use crate::support::verdict;
use crate::{json_lines, simulate};

/// One turn: each player's chance and progress, and the winner's index.
pub(crate) struct Forecast {
    chances: Vec<f64>,
    progress: Vec<f64>,
    winner: usize,
}

const COLOURS: [&str; 6] = ["red", "blue", "green", "yellow", "orange", "purple"];

/// As `greedy` counts it, on the usual board.
fn progress(colour: &str, marbles: &[String]) -> f64 {
    let index =
        |colour: &str| COLOURS.iter().position(|&known| known == colour).unwrap_or(0) as i32 * 18;
    let of_marble = |place: &String| {
        let (name, number) = place.split_at(place.find(|c: char| c.is_ascii_digit()).unwrap());
        let number: i32 = number.parse().unwrap();
        if name == "home" {
            128 + 3 * number
        } else {
            123 - (index(colour) + 16 - index(name) - number).rem_euclid(108)
        }
    };
    f64::from(marbles.iter().map(of_marble).sum::<i32>())
}

pub(crate) fn of(table: &str) -> Vec<Forecast> {
    let log = simulate(&format!("--bots best --seed 202 {table}"));
    let games = tok_replay::read(log.as_bytes()).unwrap().map(Result::unwrap);
    let mut forecasts = Vec::new();
    for (game, analysis) in games.zip(json_lines("analyze --json -", &log)) {
        let players = game.position().players();
        let winner = players.iter().position(|&player| Some(player) == game.winner()).unwrap();
        for (turn, analysed) in game.turns().iter().zip(analysis["turns"].as_array().unwrap()) {
            let position = turn.position();
            forecasts.push(Forecast {
                chances: players
                    .iter()
                    .map(|&player| analysed["win"][player].as_f64().unwrap())
                    .collect(),
                progress: players
                    .iter()
                    .map(|player| progress(player, position.marbles(player)))
                    .collect(),
                winner,
            });
        }
    }
    forecasts
}

/// The mean gap between chance and outcome over ten bins, weighted by their sizes.
pub(crate) fn calibration_error(forecasts: &[Forecast]) -> f64 {
    let (mut gaps, mut count) = ([0.0; 10], 0.0);
    for forecast in forecasts {
        for (player, chance) in forecast.chances.iter().enumerate() {
            gaps[((chance * 10.0) as usize).min(9)] +=
                chance - f64::from(u8::from(player == forecast.winner));
            count += 1.0;
        }
    }
    gaps.iter().map(|gap| gap.abs()).sum::<f64>() / count
}

fn brier(forecasts: &[Forecast], chances: impl Fn(&Forecast) -> Vec<f64>) -> f64 {
    let squares = |forecast: &Forecast| -> f64 {
        chances(forecast)
            .iter()
            .enumerate()
            .map(|(player, chance)| {
                (chance - f64::from(u8::from(player == forecast.winner))).powi(2)
            })
            .sum()
    };
    forecasts.iter().map(squares).sum()
}

/// A softmax of progress, at the sharpness that suits these very games best.
fn progress_only_brier(forecasts: &[Forecast]) -> f64 {
    let at_sharpness = |step: u8| {
        brier(forecasts, |forecast| {
            let odds: Vec<f64> = forecast
                .progress
                .iter()
                .map(|progress| (progress * f64::from(step) * 0.0005).exp())
                .collect();
            odds.iter().map(|own| own / odds.iter().sum::<f64>()).collect()
        })
    };
    (1..=30).map(at_sharpness).fold(f64::INFINITY, f64::min)
}

pub(crate) fn report() {
    let by_size = [2, 4, 6].map(|players| of(&format!("--players {players} --games 1500")));
    let progress_only: f64 = by_size.iter().map(|forecasts| progress_only_brier(forecasts)).sum();
    let pooled: Vec<Forecast> = by_size.into_iter().flatten().collect();
    let even = brier(&pooled, |forecast| {
        vec![1.0 / forecast.chances.len() as f64; forecast.chances.len()]
    });
    let (error, ours, simple) = (
        calibration_error(&pooled),
        brier(&pooled, |forecast| forecast.chances.clone()) / even,
        progress_only / even,
    );
    println!(
        "calibration error, 1,500 games each of 2, 4 and 6: {error:.4} (target 0.015: {})",
        verdict(error <= 0.015)
    );
    let is_met = ours <= 0.925 && ours <= simple - 0.01;
    println!(
        "Brier score over an even guess's: {ours:.3}; progress only: {simple:.3} (target 0.925, and 0.01 under: {})",
        verdict(is_met)
    );
}
