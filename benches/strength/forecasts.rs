//! The win chances that `analyze` gives after every turn of `best` against itself, set against who
//! won.

use crate::runs::{COLOURS, json_lines, number, simulate};

const SEED: u32 = 202;
const BINS: usize = 10;

/// The model of progress alone is tried at this many sharpnesses, which are this far apart.
const SHARPNESSES: u8 = 30;
const SHARPNESS_STEP: f64 = 0.0005;

const SECTION_HOLES: i32 = 18;
const GATE: i32 = 16;
const LAP: i32 = 108;
/// These are the steps that `greedy` adds for being out, for being home, and for each home hole.
const OUT_BONUS: i32 = 15;
const HOME_BONUS: i32 = 20;
const DEPTH_BONUS: i32 = 3;

/// One turn: each player's chance and progress, and the winner's index.
pub(crate) struct Forecast {
    chances: Vec<f64>,
    progress: Vec<f64>,
    winner: usize,
}

impl Forecast {
    /// What this player's chance should have been, with hindsight.
    fn outcome(&self, player: usize) -> f64 {
        f64::from(player == self.winner)
    }

    fn even_guess(&self) -> Vec<f64> {
        let players = self.chances.len();
        vec![1.0 / players as f64; players]
    }

    /// A softmax of progress.
    fn guess_from_progress(&self, sharpness: f64) -> Vec<f64> {
        let odds: Vec<f64> = self.progress.iter().map(|steps| (steps * sharpness).exp()).collect();
        let total: f64 = odds.iter().sum();
        odds.iter().map(|own| own / total).collect()
    }

    fn squared_error(&self, chances: &[f64]) -> f64 {
        let by_player = chances.iter().enumerate();
        by_player.map(|(player, chance)| (chance - self.outcome(player)).powi(2)).sum()
    }
}

/// Counts the usual board's holes clockwise.
fn track_hole(colour: &str, number: i32) -> i32 {
    let section = COLOURS.iter().position(|&known| known == colour).unwrap_or_default();
    section as i32 * SECTION_HOLES + number
}

/// A marble's progress as `greedy` counts it, on the usual board.
fn marble_progress(owner: &str, place: &str) -> i32 {
    let first_digit = place.find(|letter: char| letter.is_ascii_digit()).unwrap();
    let (name, number) = place.split_at(first_digit);
    let number: i32 = number.parse().unwrap();
    if name == "home" {
        return LAP + HOME_BONUS + DEPTH_BONUS * number;
    }
    let steps_to_gate = (track_hole(owner, GATE) - track_hole(name, number)).rem_euclid(LAP);
    LAP + OUT_BONUS - steps_to_gate
}

fn progress(owner: &str, marbles: &[String]) -> f64 {
    let steps: i32 = marbles.iter().map(|place| marble_progress(owner, place)).sum();
    f64::from(steps)
}

/// The forecasts of the games that `simulate` plays with these arguments.
pub(crate) fn of(table: &str) -> Vec<Forecast> {
    let log = simulate(&format!("--bots best --seed {SEED} {table}"));
    let games = tok_replay::read(log.as_bytes()).unwrap().map(Result::unwrap);
    let mut forecasts = Vec::new();
    for (game, analysis) in games.zip(json_lines("analyze --rollouts 0 --json -", &log)) {
        let players = game.position().players();
        let winner = players.iter().position(|&player| Some(player) == game.winner()).unwrap();
        for (turn, analysed) in game.turns().iter().zip(analysis["turns"].as_array().unwrap()) {
            let position = turn.position();
            let chances = players.iter().map(|&player| number(&analysed["win"][player]));
            let progress = players.iter().map(|player| progress(player, position.marbles(player)));
            forecasts.push(Forecast {
                chances: chances.collect(),
                progress: progress.collect(),
                winner,
            });
        }
    }
    forecasts
}

/// The mean gap between chance and outcome over the bins, weighted by their sizes.
pub(crate) fn calibration_error(forecasts: &[Forecast]) -> f64 {
    let mut gaps = [0.0; BINS];
    let mut count = 0.0;
    for forecast in forecasts {
        for (player, chance) in forecast.chances.iter().enumerate() {
            let bin = ((chance * BINS as f64) as usize).min(BINS - 1);
            gaps[bin] += chance - forecast.outcome(player);
            count += 1.0;
        }
    }
    gaps.iter().map(|gap| gap.abs()).sum::<f64>() / count
}

fn brier(forecasts: &[Forecast], guess: impl Fn(&Forecast) -> Vec<f64>) -> f64 {
    forecasts.iter().map(|forecast| forecast.squared_error(&guess(forecast))).sum()
}

/// The score of progress alone, at the sharpness that suits these very games best.
fn progress_only_brier(forecasts: &[Forecast]) -> f64 {
    let score_at = |sharpness| brier(forecasts, |forecast| forecast.guess_from_progress(sharpness));
    let sharpnesses = (1..=SHARPNESSES).map(|step| f64::from(step) * SHARPNESS_STEP);
    sharpnesses.map(score_at).fold(f64::INFINITY, f64::min)
}

pub(crate) fn report() {
    let by_size = [2, 4, 6].map(|players| of(&format!("--players {players} --games 1500")));
    let progress_only: f64 = by_size.iter().map(|forecasts| progress_only_brier(forecasts)).sum();
    let pooled: Vec<Forecast> = by_size.into_iter().flatten().collect();

    let error = calibration_error(&pooled);
    println!("calibration error, 1,500 games each of 2, 4 and 6: {error:.4}");

    let even = brier(&pooled, Forecast::even_guess);
    let ours = brier(&pooled, |forecast| forecast.chances.clone()) / even;
    let simple = progress_only / even;
    println!("Brier score over an even guess's: {ours:.3}; progress only: {simple:.3}");
}
