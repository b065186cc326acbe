//! Picks games out of logs.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::Xxh3Default;

use super::batches::{Logs, Piece, for_each_game};
use super::job::Job;
use super::output::File;
use super::period::Period;
use crate::analysis::fingerprint;
use crate::notation::{Lang, Seated};
use crate::replay::{Limit, Outcome, Problem, check};
use crate::source::{GameText, decode_line};
use crate::words::error::{Error, Result};
use crate::words::jobs::selected;

#[derive(Default)]
pub struct Options {
    /// The games' numbers in each file. With none, all will do.
    pub games: Vec<RangeInclusive<usize>>,
    /// Names or colours, as is the winner.
    pub with_players: Vec<String>,
    pub winner: Option<String>,
    pub players: Option<usize>,
    pub turns: Option<RangeInclusive<usize>>,
    pub period: Period,
    pub is_valid: Option<bool>,
    pub is_unique: bool,
    /// Whether each game goes in a file of its own, and is not printed.
    pub is_split: bool,
}

/// A game that matches.
struct Found {
    piece: Piece,
    /// Only if games must be unique.
    fingerprint: Option<u128>,
}

impl Options {
    fn fits(&self, outcome: &Outcome, asked: Option<Lang>) -> bool {
        let seat =
            |name: &String| outcome.header.find_player(&Seated::of(decode_line(name.as_bytes())));
        let has_won = |winner| seat(winner).is_some() && seat(winner) == outcome.winner();
        self.is_valid.is_none_or(|is_valid| is_valid == outcome.is_valid())
            && self.with_players.iter().all(|player| seat(player).is_some())
            && self.period.holds(&outcome.header, asked) == Some(true)
            && self.winner.as_ref().is_none_or(has_won)
            && self.players.is_none_or(|players| players == outcome.header.players.len())
            && self.turns.as_ref().is_none_or(|turns| turns.contains(&(outcome.turns as usize)))
    }

    fn examine(&self, piece: Piece, asked: Option<Lang>) -> Option<Found> {
        let has_number =
            |numbers: &RangeInclusive<usize>| numbers.contains(&(piece.text.number as usize));
        if !self.games.is_empty() && !self.games.iter().any(has_number) {
            return None;
        }
        let mut hasher = self.is_unique.then(Xxh3Default::new);
        let outcome = match &mut hasher {
            Some(hasher) => fingerprint(&piece.text, hasher),
            None => check(&piece.text),
        };
        let holds_something = outcome.holds_game() || piece.text.foreign.is_some();
        let fingerprint = hasher.map(|hasher| hasher.digest128());
        (holds_something && self.fits(&outcome, asked)).then_some(Found { piece, fingerprint })
    }
}

/// What keeps a game from being copied whole.
fn problem_in_copying(text: &GameText) -> Option<Problem> {
    let is_cut = text.overflow_line.map(|_| Problem::Limit(Limit::Game));
    text.foreign.map(Problem::NotText).or(is_cut)
}

/// The file of the game that is kept as this one, counted from 1.
pub fn split_name(number: u64) -> String {
    format!("game-{number:03}.tok")
}

pub fn run(logs: impl Logs, options: &Options, job: &mut Job<'_>) -> Result<()> {
    options.period.ends(Lang::En)?;
    let asked = job.languages.asked;
    let mut seen = FxHashSet::default();
    let mut games = 0;
    let mut kept = 0;
    for_each_game(
        logs,
        job,
        |piece| options.examine(piece, asked),
        |game, job| {
            games += u64::from(game.is_some());
            let Some(Found { piece, fingerprint }) = game.flatten() else { return Ok(()) };
            if let Some(problem) = problem_in_copying(&piece.text) {
                job.output.skip(Error::of_problem(problem).at(&piece.file));
                return Ok(());
            }
            if fingerprint.is_some_and(|fingerprint| !seen.insert(fingerprint)) {
                return Ok(());
            }
            kept += 1;
            if options.is_split {
                job.output.write(vec![File { name: split_name(kept), bytes: piece.text.bytes }])
            } else if kept > 1 && piece.text.number == 1 {
                job.output.print_log(&piece.text.below_another())
            } else {
                job.output.print_log(&piece.text.bytes)
            }
        },
    )?;
    job.output.tell(&(selected(job.languages.without_log(), kept, games) + "\n"));
    Ok(())
}
