//! Figures over many games.

use super::batches::{Logs, Piece, for_each_game};
use super::job::Job;
use crate::analysis::{Counts, Stats};
use crate::report::{stats_json, stats_text};
use crate::words::error::Result;

/// It tells of invalid games. The warnings of a valid game are not shown.
pub fn run(logs: impl Logs, as_json: bool, job: &mut Job<'_>) -> Result<()> {
    let mut stats = Stats::default();
    let mut lang = job.languages.without_log();
    let count = |Piece { file, text }: Piece| (file, Counts::of(&text));
    for_each_game(logs, job, count, |game, job| {
        if let Some((file, (outcome, counts))) = game {
            stats.add_game(&outcome, &counts);
            lang =
                if outcome.is_valid() { job.note(&outcome) } else { job.diagnose(&file, &outcome) };
        }
        Ok(())
    })?;
    job.print(if as_json { stats_json(&stats) } else { stats_text(&stats, lang) })
}
