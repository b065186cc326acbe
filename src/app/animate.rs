//! Some turns, as a GIF or an SVG that plays by itself.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::input::{Input, reaches};
use super::job::Job;
use super::look::{FontWarnings, check_board};
use crate::diagram::Theme;
use crate::diagram::animation::{self, Clip};
use crate::replay::Game;
pub use crate::report::ClipCaptions;
use crate::report::{ALL_TURNS, Illustrator, shots};
use crate::words::error::{Error, Result};

#[derive(Clone, Copy)]
pub enum Format {
    #[cfg(feature = "raster")]
    Gif,
    Svg,
}

pub struct Options {
    /// Of the clip, in errors.
    pub name: String,
    pub format: Format,
    pub game: u64,
    pub turns: Option<RangeInclusive<usize>>,
    /// In pixels.
    pub width: u16,
    pub is_square: bool,
    pub captions: ClipCaptions,
    pub theme: Theme,
}

/// Lets an encoder print. It keeps the error that ends it, which the encoder cannot pass on.
struct Printer<'a, 'o> {
    job: &'a mut Job<'o>,
    error: Option<Error>,
}

impl Write for Printer<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.error.is_none() {
            self.error = self.job.progress.step(0).and_then(|()| self.job.print(bytes)).err();
        }
        if self.error.is_some() { Err(io::ErrorKind::Other.into()) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A clip may be too large to hold, so it is printed piece by piece. False for a game with an
/// error, which gets none.
pub fn run(log: &Input, options: &Options, job: &mut Job<'_>) -> Result<bool> {
    let game = Game::replay(&log.game(options.game)?);
    let lang = job.diagnose(&log.name, &game.outcome);
    if !game.outcome.is_valid() {
        return Ok(false);
    }
    check_board(&options.theme, &game)?;
    let turns = chosen_turns(options, &game).map_err(|error| error.at(&log.name))?;
    let Some(illustrator) = Illustrator::new(&game, lang, &options.theme) else { return Ok(false) };

    let progress = job.progress;
    progress.expect(turns.clone().count() as u64);
    let on_turn = || progress.advance(1);
    let mut clip = Clip::new(&illustrator.stage, shots(&illustrator, turns, options.captions));
    if options.is_square {
        clip.make_square();
    }
    let mut printer = Printer { job, error: None };
    let written = match options.format {
        #[cfg(feature = "raster")]
        Format::Gif => animation::write_gif(&clip, options.width, &mut printer, &on_turn).ok(),
        Format::Svg => animation::write_svg(&clip, options.width, &mut printer, &on_turn)
            .ok()
            .map(|()| BTreeSet::new()),
    };
    let cannot_render = || Error::CannotRender(options.name.clone());
    let lacking = written.ok_or_else(|| printer.error.unwrap_or_else(cannot_render))?;
    FontWarnings::default().warn(lacking, lang, job.output);
    Ok(true)
}

/// The game must have both ends of the range.
fn chosen_turns(options: &Options, game: &Game) -> Result<RangeInclusive<usize>> {
    if game.frames.is_empty() {
        return Err(Error::NoTurnsToAnimate { game: options.game });
    }
    let (first, last) = options.turns.clone().unwrap_or(ALL_TURNS).into_inner();
    let last = if last == *ALL_TURNS.end() { game.frames.len() } else { last };
    if last == 0 {
        return Err(Error::NoTurnZero);
    }
    reaches(game, Some(first))?;
    reaches(game, Some(last))?;
    Ok(first.max(1)..=last)
}
