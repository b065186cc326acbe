//! `show`: one position, as text or as a picture.

use std::path::PathBuf;

use anyhow::Result;

use super::args::say;
use super::console::Console;
use super::look::{FontWarnings, Look, render};
use super::{input, output};
use crate::replay::Game;
use crate::report::{Illustrator, Subject, position_text};
use crate::words::cli::Trouble;
use crate::words::help::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::File))]
    file: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 1, help = say(Help::ShowGame))]
    game: u64,
    #[arg(long, value_name = "N", help = say(Help::Turn))]
    turn: Option<usize>,
    #[arg(short, long, value_name = "OUT", help = say(Help::Picture))]
    output: Option<PathBuf>,
    #[command(flatten)]
    look: Look,
}

/// Whether the replay got as far as that turn. If not, and no error is to blame, the usage is wrong.
pub(super) fn reaches(game: &Game, turn: Option<usize>) -> Result<bool, Trouble> {
    match turn.filter(|&turn| turn > game.frames.len()) {
        Some(wanted) if game.outcome.is_valid() => {
            Err(Trouble::NoSuchTurn { wanted, turns: game.frames.len() })
        }
        beyond => Ok(beyond.is_none()),
    }
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let format = args.output.as_deref().map(|path| args.look.format_of(path)).transpose()?;
    if format.is_none() && args.look != Look::default() {
        return Err(Trouble::PictureNeedsFile.into());
    }
    let theme = args.look.theme.load()?;
    for text in input::chosen_games(&args.file, Some(args.game)) {
        let game = Game::replay(&text?);
        let lang = console.note(&game.outcome);
        if reaches(&game, args.turn)?
            && let Some(illustrator) = Illustrator::new(&game, lang, &theme)
        {
            let subject = args.turn.map_or_else(|| illustrator.last(), Subject::Turn);
            match args.output.as_ref().zip(format) {
                Some((path, format)) => {
                    let rendered = render(illustrator.svg(subject), format, &input::name(path))?;
                    output::write_document(
                        path,
                        &FontWarnings::default().bytes_of(rendered, console),
                    )?;
                }
                None => console.print(position_text(&illustrator, subject))?,
            }
        }
        console.diagnose(&input::name(&args.file), &game.outcome);
    }
    Ok(())
}
