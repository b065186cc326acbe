//! `figures`: only the named figures.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::args::say;
use super::console::Console;
use super::look::{FontWarnings, Look, render};
use super::watch::Watch;
use super::{input, output};
use crate::diagram::{Format, Theme};
use crate::replay::Game;
use crate::report::{Illustrator, Subject};
use crate::source::GameText;
use crate::words::cli::{Trouble, no_figures, wrote};
use crate::words::help::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::File))]
    file: PathBuf,
    #[arg(short, long, value_name = "DIR", help = say(Help::FigureFolder))]
    output: PathBuf,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    watch: Watch,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    args.watch.run(&args.file, args.look.theme.path(), console, |console| {
        let look = (args.look.format(), &args.look.theme.load()?);
        write(&input::name(&args.file), input::games(&args.file), &args.output, look, console)
    })
}

pub(super) fn write(
    name: &str,
    games: impl Iterator<Item = Result<GameText, Trouble>>,
    folder: &Path,
    (format, theme): (Format, &Theme),
    console: &mut Console,
) -> Result<()> {
    let (mut warnings, mut written, mut is_valid) = (FontWarnings::default(), 0, true);
    for text in games {
        let game = Game::replay(&text?);
        console.diagnose(name, &game.outcome);
        is_valid &= game.outcome.is_valid();
        let Some(illustrator) = Illustrator::new(&game, console.lang(None), theme) else {
            continue;
        };
        console.progress.expect(game.figures.len() as u64);
        for (index, figure) in game.figures.iter().enumerate() {
            let path = folder.join(format!("{}.{}", figure.name, format.extension()));
            let rendered =
                render(illustrator.svg(Subject::Figure(index)), format, &input::name(&path))?;
            output::write_document(&path, &warnings.bytes_of(rendered, console))?;
            console.progress.advance(1);
            written += 1;
        }
    }
    match written {
        0 if is_valid => console.warn(&no_figures(console.lang(None), name)),
        0 => {}
        _ => console.tell_line(&wrote(console.lang(None), written, &input::name(folder))),
    }
    Ok(())
}
