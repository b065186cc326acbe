//! The main job: validates a log, summarises it, and makes the replay folder.

use std::ops::RangeInclusive;

use super::folder::Folder;
use super::input::{Input, reaches};
use super::job::Job;
use super::look::Look;
use crate::repair::Detective;
use crate::replay::{Outcome, check};
use crate::report::{ALL_TURNS, replay_json, summary};
use crate::words::error::{Error, Result};

#[derive(Default)]
pub struct Options {
    pub game: Option<u64>,
    /// Only these are printed and drawn. One that ends at `usize::MAX` has no end.
    pub turns: Option<RangeInclusive<usize>>,
    pub look: Look,
    pub as_json: bool,
    /// Whether the summary is left unprinted.
    pub is_quiet: bool,
}

pub fn run(log: &Input, options: &Options, job: &mut Job<'_>) -> Result<()> {
    let turns = options.turns.clone().unwrap_or(ALL_TURNS);
    let mut folder = Folder::new(&log.name, &options.look);
    let mut search = TurnSearch::new(*turns.start());
    let mut detective = Detective::default();
    for (index, text) in log.chosen_games(options.game).enumerate() {
        let text = text?;
        let game = detective.replay(&text);
        let lang = job.note(&game.outcome);
        search.note(&game.outcome);
        if options.game.is_some() || text.is_alone() {
            // A single game must have both ends of the range.
            reaches(&game, Some(*turns.start()))?;
            reaches(&game, Some(*turns.end()).filter(|end| end != ALL_TURNS.end()))?;
        } else if index == 0 {
            search.look_ahead(log)?;
        }
        folder.add(&text, &game, None, &turns, job)?;
        if options.as_json {
            job.print(replay_json(&log.name, &game, lang))?;
            continue;
        }
        if !options.is_quiet && game.outcome.holds_game() {
            job.print(if index > 0 { "\n" } else { "" })?;
            job.print(summary(&game, lang, &turns))?;
        }
        job.diagnose(&log.name, &game.outcome);
    }
    search.result()?;
    folder.finish(job)
}

/// Of several games, some may be too short for the turns that are asked for, but one must have the first.
struct TurnSearch {
    wanted: usize,
    longest: usize,
    is_found: bool,
}

impl TurnSearch {
    fn new(wanted: usize) -> Self {
        Self { wanted, longest: 0, is_found: false }
    }

    fn note(&mut self, outcome: &Outcome) {
        self.longest = self.longest.max(outcome.turns as usize);
        // The turn may lie beyond an error, and then the error is what the user needs to hear.
        self.is_found |= self.longest >= self.wanted || !outcome.is_valid();
    }

    /// Looks for the turn before anything is written, if the log can be read twice.
    fn look_ahead(&mut self, log: &Input) -> Result<()> {
        if self.is_found || log.size.is_none() {
            return Ok(());
        }
        for text in log.games() {
            self.note(&check(&text?));
            if self.is_found {
                break;
            }
        }
        self.result()
    }

    fn result(&self) -> Result<()> {
        if self.is_found {
            return Ok(());
        }
        Err(Error::NoGameHasTurn { wanted: self.wanted, longest: self.longest })
    }
}
