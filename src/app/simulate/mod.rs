//! Bots play, and their games are printed as a log.

mod lineup;
mod tournament;

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use lineup::Lineup;
pub use tournament::OutsideBots;
use tournament::Tournament;

use super::house::House;
use super::job::Job;
use super::threads::in_order;
use crate::analysis::Wins;
use crate::notation::Lang;
use crate::report::wins_text;
pub use crate::words::bots::BotError;
use crate::words::error::Result;

const BATCH_GAMES: u64 = 8;

#[derive(Default)]
pub struct Options {
    pub players: Option<usize>,
    pub games: u64,
    pub seed: u64,
    /// One name for all, or one each.
    pub bots: Vec<String>,
    /// The names of the outside bots.
    pub outside: Vec<String>,
    /// Whether each set of deals is played once for each seat.
    pub rotates: bool,
    pub house: House,
}

impl Options {
    fn tournament(&self, lang: Lang) -> Result<Tournament<'_>> {
        let rules = self.house.checked()?;
        Ok(Tournament {
            rules,
            lineup: Lineup::new(
                &self.outside,
                &self.bots,
                self.players,
                rules.board.colours().len(),
            )?,
            outside: &self.outside,
            seed: self.seed,
            rotates: self.rotates,
            lang,
        })
    }
}

/// `start` makes a set of the outside bots, for one thread at a time.
pub fn run<B: OutsideBots>(
    options: &Options,
    start: impl Fn() -> B + Sync,
    job: &mut Job<'_>,
) -> Result<()> {
    let tournament = options.tournament(job.languages.without_log())?;
    let over = AtomicBool::new(false);
    let is_over = || over.load(Ordering::Relaxed);
    // An outside bot may be slow, and a game that it has finished must not wait for others.
    let batch_games = if options.outside.is_empty() { BATCH_GAMES } else { 1 };
    job.progress.expect(options.games);
    let batches = (1..=options.games)
        .step_by(batch_games as usize)
        .map(|first| first..=first.saturating_add(batch_games - 1).min(options.games))
        .take_while(|_| !is_over());
    let idle_sets: Mutex<Vec<B>> = Mutex::default();
    let idle = || idle_sets.lock().unwrap_or_else(PoisonError::into_inner);
    let play = |numbers: RangeInclusive<u64>| {
        let mut bots = idle().pop().unwrap_or_else(&start);
        let games = numbers.map(|number| tournament.play(number, &mut bots, is_over));
        let games = games.collect::<Result<Vec<_>>>()?;
        idle().push(bots);
        Ok(games)
    };
    let names = tournament.lineup.player_names();
    let mut wins = vec![Wins::default(); names.len()];
    in_order(job.threads, batches, play, |games: Result<Vec<_>>| {
        let told = games.and_then(|games| {
            for game in games {
                job.print(game.log)?;
                for (player, tally) in wins.iter_mut().enumerate() {
                    tally.add(Wins { wins: u64::from(game.winner == Some(player)), games: 1 });
                }
                job.progress.step(1)?;
            }
            Ok(())
        });
        over.store(told.is_err() || !job.output.has_reader(), Ordering::Relaxed);
        told
    })?;
    if tournament.is_contest() && job.output.has_reader() {
        let table = wins_text(names.iter().map(String::as_str).zip(wins), tournament.lang);
        job.output.tell(&(table + "\n"));
    }
    Ok(())
}
