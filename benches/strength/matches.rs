//! How often `best` beats `greedy`, at the usual table and at others.

use crate::forecasts;
use crate::runs::{COLOURS, number, stats};

/// Each seat's games have a seed of their own, counted from this one.
const FIRST_SEED: usize = 101;

const USUAL_TABLE: &str = "";
const TABLES: [&str; 13] = [
    USUAL_TABLE,
    "--board red,blue --holes 12",
    "--board red,blue,green,yellow --holes 16 --gate 15",
    "--holes 24 --gate 21",
    "--rule optional-entry",
    "--rule capture-own",
    "--rule seven-same-marble",
    "--rule guarded-start",
    "--rule discard-one",
    "--rule sit-out-round",
    "--rule keep-hand",
    "--rule wait-at-gate",
    "--rule swap-forward",
];

/// One `best` plays among `greedy` bots, and sits in each seat in turn.
struct Match {
    players: usize,
    games: usize,
    /// The arguments that give `simulate` the board and the house rules.
    table: &'static str,
}

impl Match {
    fn wins_from(&self, seat: usize) -> f64 {
        let mut bots = vec!["greedy"; self.players];
        bots[seat] = "best";
        let bots = bots.join(",");
        let games = self.games / self.players;
        let seed = FIRST_SEED + seat;
        let stats = stats(&format!("--bots {bots} --games {games} --seed {seed} {}", self.table));
        number(&stats["players"][COLOURS[seat]]["wins"])
    }

    fn percent_won(&self) -> f64 {
        let wins: f64 = (0..self.players).map(|seat| self.wins_from(seat)).sum();
        wins / self.games as f64 * 100.0
    }
}

pub(crate) fn report() {
    for players in [2, 4] {
        let won = Match { players, games: 4000, table: USUAL_TABLE }.percent_won();
        println!("best against {} greedy, 4,000 games: {won:.1}%", players - 1);
    }
}

pub(crate) fn report_other_tables() {
    println!(
        "\nOther tables: best against one greedy (2,000 games); \
         calibration error (3,000 games of two)"
    );
    for table in TABLES {
        let won = Match { players: 2, games: 2000, table }.percent_won();
        let forecasts = forecasts::of(&format!("--players 2 --games 3000 {table}"));
        let error = forecasts::calibration_error(&forecasts);
        println!("  {table:52} {won:.1}%  {error:.3}");
    }
}
