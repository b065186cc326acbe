//! `animate`: some turns, as a GIF or an SVG that plays by itself.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;

use crate::app::animate::{self, ClipCaptions, Format};
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::Delivery;
use crate::cli::shared::failure::name;
use crate::cli::shared::files::Destination;
use crate::cli::shared::input::input;
use crate::cli::shared::look::{ThemeArg, by_extension};
use crate::cli::shared::options::{one_of, parse_range, say};
use crate::words::cli::Help;

const FORMATS: [(&str, Format); 2] = [("gif", Format::Gif), ("svg", Format::Svg)];

const CAPTIONS: [(&str, ClipCaptions); 3] =
    [("auto", ClipCaptions::Told), ("author", ClipCaptions::Authors), ("none", ClipCaptions::None)];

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
    #[arg(long, help = say(Help::Square))]
    square: bool,
    #[arg(long, value_name = "auto|author|none", ignore_case = true, help = say(Help::ClipCaptions))]
    #[arg(value_parser = one_of(CAPTIONS))]
    captions: Option<ClipCaptions>,
    #[command(flatten)]
    theme: ThemeArg,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let options = animate::Options {
        name: name(&args.output),
        format: by_extension(&args.output, &FORMATS, console.lang())?,
        game: args.game,
        turns: args.turns.clone(),
        width: args.width,
        is_square: args.square,
        captions: args.captions.unwrap_or_default(),
        theme: args.theme.load_for(&args.file, console)?,
    };
    let read = Vec::from_iter([args.file.as_path()].into_iter().chain(args.theme.path()));
    let mut delivery =
        Delivery::of_text(Destination::document(&args.output, &read, console)?, console);
    let is_made = delivery.run(1, |job| animate::run(&input(&args.file), &options, job))?;
    if is_made { delivery.finish(true) } else { Ok(()) }
}
