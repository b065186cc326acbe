//! Win chances, mistakes and luck.

use super::folder::Folder;
use super::input::Input;
use super::job::Job;
use super::look::Look;
use crate::analysis::{Review, Rollouts};
use crate::repair::Detective;
use crate::report::{ALL_TURNS, review_json, review_text};
use crate::words::error::{Error, Result};

#[derive(Default)]
pub struct Options {
    pub game: Option<u64>,
    /// How often each close call is played out. By default, until it is clear.
    pub rollouts: Option<u32>,
    pub seed: Option<u64>,
    pub as_json: bool,
    /// With this, the replay folder is made too.
    pub folder: Option<Look>,
}

pub fn run(log: &Input, options: &Options, job: &mut Job<'_>) -> Result<()> {
    let mut folder = options.folder.as_ref().map(|look| Folder::new(&log.name, look));
    let rollouts =
        Rollouts::asked(options.rollouts, options.seed.unwrap_or(Rollouts::DEFAULT.seed));
    let mut detective = Detective::default();
    for (index, text) in log.chosen_games(options.game).enumerate() {
        let text = text?;
        let game = detective.replay(&text);
        let lang = job.note(&game.outcome);
        if folder.is_none() && !job.output.has_reader() {
            continue;
        }
        let progress = job.progress;
        progress.expect(game.frames.len() as u64);
        let goes_on = || progress.step(1).is_ok();
        let review = Review::of(&game, rollouts, job.threads, goes_on).ok_or(Error::Stopped)?;
        if let Some(folder) = &mut folder {
            folder.add(&text, &game, Some(&review), &ALL_TURNS, job)?;
        }
        if options.as_json {
            job.print(review_json(&game, &review, lang))?;
            continue;
        }
        job.print(if index > 0 { "\n" } else { "" })?;
        job.print(review_text(&game, &review, lang))?;
        job.diagnose(&log.name, &game.outcome);
    }
    folder.map_or(Ok(()), |folder| folder.finish(job))
}
