//! Only a log's named figures.

use super::input::Input;
use super::job::Job;
use super::look::{FontWarnings, Look, check_board, render};
use crate::replay::Game;
use crate::report::{Illustrator, figure_files};
use crate::words::error::Result;
use crate::words::jobs::no_figures;

pub fn run(log: &Input, look: &Look, job: &mut Job<'_>) -> Result<()> {
    run_for(log, look, &|_| true, job)
}

/// `is_wanted` is asked about each file's name.
pub(super) fn run_for(
    log: &Input,
    look: &Look,
    is_wanted: &dyn Fn(&str) -> bool,
    job: &mut Job<'_>,
) -> Result<()> {
    let mut warnings = FontWarnings::default();
    let mut lang = job.languages.without_log();
    let mut has_said_anything = false;
    for text in log.games() {
        let game = Game::replay(&text?);
        lang = job.diagnose(&log.name, &game.outcome);
        check_board(&look.theme, &game)?;
        let mut files = figure_files(&game, look.export.format.extension());
        files.retain(|(name, _)| is_wanted(name));
        has_said_anything |= !game.outcome.is_valid() || !files.is_empty();
        let Some(mut illustrator) = Illustrator::new(&game, lang, &look.theme) else { continue };
        illustrator.stage.set_page_style(look.page);
        job.progress.expect(files.len() as u64);
        for (name, subject) in files {
            let rendered = render(&name, illustrator.svg(subject), look.export)?;
            warnings.write(vec![rendered], lang, job.output)?;
            job.progress.step(1)?;
        }
    }
    if !has_said_anything {
        job.output.warn(&no_figures(lang, &log.name));
    }
    Ok(())
}
