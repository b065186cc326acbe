//! `animate`: some turns, as a GIF or an SVG that plays by itself.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};

use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{IoContext, failure, name};
use crate::cli::shared::files::Outputs;
use crate::cli::shared::input;
use crate::cli::shared::look::{FontWarnings, ThemeArg, by_extension};
use crate::cli::shared::options::{parse_range, say};
use crate::diagram::animation::{Clip, Fault, write_gif, write_svg};
use crate::notation::Lang;
use crate::replay::Game;
use crate::report::{ALL_TURNS, Illustrator, shots};
use crate::words::animation::{no_turn_zero, no_turns};
use crate::words::help::Help;
use crate::words::trouble::Trouble;

#[derive(Clone, Copy)]
enum Format {
    Gif,
    Svg,
}

const FORMATS: [(&str, Format); 2] = [("gif", Format::Gif), ("svg", Format::Svg)];

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::File))]
    file: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 1, help = say(Help::ShowGame))]
    game: u64,
    #[arg(long, value_name = "A-B", value_parser = parse_range, help = say(Help::AnimatedTurns))]
    turns: Option<RangeInclusive<usize>>,
    #[arg(short, long, value_name = "OUT", help = say(Help::Animation))]
    output: PathBuf,
    #[arg(long, value_name = "PIXELS", default_value_t = 720, help = say(Help::AnimationWidth))]
    #[arg(value_parser = clap::value_parser!(u16).range(100..=2400))]
    width: u16,
    #[command(flatten)]
    theme: ThemeArg,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let lang = console.languages.without_log();
    let path = &args.output;
    let format = by_extension(path, &FORMATS, lang)?;
    let theme = input::before_reading(&args.file, console.languages, |lang| args.theme.load(lang))?;
    let game = Game::replay(&input::game(&args.file, args.game, lang)?);
    let lang = console.note(&game.outcome);
    console.diagnose(&name(&args.file), &game.outcome);
    if !game.outcome.is_valid() {
        return Ok(());
    }
    let turns = chosen_turns(args, &game, lang).with_context(|| name(&args.file))?;
    let Some(illustrator) = Illustrator::new(&game, lang, &theme) else { return Ok(()) };

    let mut outputs = Outputs::sparing([Some(&args.file), args.theme.path()]);
    let mut stream = outputs.stream(path, lang)?;
    let progress = console.progress.clone();
    progress.expect(turns.clone().count() as u64);
    let on_turn = || progress.advance(1);
    let clip = Clip::new(&illustrator.stage, shots(&illustrator, turns));
    let written = match format {
        Format::Gif => write_gif(&clip, args.width, &mut stream, &on_turn),
        Format::Svg => {
            write_svg(&clip, args.width, &mut stream, &on_turn).map(|()| BTreeSet::new())
        }
    };
    console.progress.clear();
    let lacking = match written {
        Ok(lacking) => lacking,
        Err(Fault::CannotWrite(error)) => return Err(error).writing(path, lang),
        Err(Fault::CannotRender) => return Err(failure(&Trouble::CannotRender(&name(path)), lang)),
    };
    FontWarnings::default().warn(lacking, console);
    outputs.finish(stream, console)
}

/// The game must have both ends of the range.
fn chosen_turns(args: &Args, game: &Game, lang: Lang) -> Result<RangeInclusive<usize>> {
    if game.frames.is_empty() {
        return Err(anyhow!(no_turns(lang, args.game)));
    }
    let (first, last) = args.turns.clone().unwrap_or(ALL_TURNS).into_inner();
    let last = if last == *ALL_TURNS.end() { game.frames.len() } else { last };
    if last == 0 {
        return Err(anyhow!(no_turn_zero(lang)));
    }
    input::reaches(game, Some(first), lang)?;
    input::reaches(game, Some(last), lang)?;
    Ok(first.max(1)..=last)
}
