//! All that logs say, as JSON or CSV.

use std::sync::atomic::{AtomicBool, Ordering};

use super::batches::{Logs, Piece, for_each_game};
use super::job::Job;
use crate::replay::Game;
use crate::report::{csv_heading, csv_rows, replay_json};
use crate::words::error::Result;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Json,
    Csv,
}

pub struct Options {
    pub format: Format,
    /// Whether it is saved, and not read as it is made. Errors are then told beside it.
    pub is_for_file: bool,
}

pub fn run(logs: impl Logs, options: &Options, job: &mut Job<'_>) -> Result<()> {
    let Options { format, is_for_file } = *options;
    let languages = job.languages;
    if format == Format::Csv {
        // Excel takes a file for UTF-8 only if it begins with this mark.
        let mark = if is_for_file { "\u{feff}" } else { "" };
        job.print(format!("{mark}{}", csv_heading()))?;
    }
    let has_reader = AtomicBool::new(true);
    let export = |Piece { file, text }: Piece| {
        let game = Game::replay(&text);
        let bytes = match format {
            // Whether all are valid must still be found out.
            _ if !has_reader.load(Ordering::Relaxed) => Vec::new(),
            Format::Json => replay_json(&file, &game, languages.choose(game.outcome.lang())).into(),
            Format::Csv => csv_rows(&file, &game),
        };
        (file, game.outcome, bytes)
    };
    for_each_game(logs, job, export, |game, job| {
        let Some((file, outcome, bytes)) = game else { return Ok(()) };
        job.print(bytes)?;
        job.note(&outcome);
        if format == Format::Csv || is_for_file {
            job.diagnose(&file, &outcome);
        }
        has_reader.store(job.output.has_reader(), Ordering::Relaxed);
        Ok(())
    })
}
