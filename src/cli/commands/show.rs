//! `show`: one position, as text or as a picture.

use std::path::PathBuf;

use anyhow::Result;

use crate::canonical::study;
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::name;
use crate::cli::shared::files::Outputs;
use crate::cli::shared::finishing::Finishing;
use crate::cli::shared::input;
use crate::cli::shared::look::{FontWarnings, Look, render};
use crate::cli::shared::options::say;
use crate::replay::Game;
use crate::report::{Illustrator, Subject, position_text};
use crate::source::printable;
use crate::words::help::Help;
use crate::words::trouble::Trouble;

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
    #[arg(long, conflicts_with = "output", help = say(Help::Study))]
    study: bool,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    finishing: Finishing,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let lang = console.languages.without_log();
    let picture = match &args.output {
        Some(path) => Some((path, args.finishing.output(args.look.export_to(path, lang)?))),
        None if args.finishing.is_asked_for() => {
            return Err(console.failure(&Trouble::FinishingNeeds("-o")));
        }
        None if args.look == Look::default() => None,
        None => return Err(console.failure(&Trouble::PictureNeedsFile)),
    };
    let theme =
        input::before_reading(&args.file, console.languages, |lang| args.look.theme.load(lang))?;
    let game = Game::replay(&input::game(&args.file, args.game, lang)?);
    let lang = console.note(&game.outcome);
    if input::reaches(&game, args.turn, lang)?
        && let Some(mut illustrator) = Illustrator::new(&game, lang, &theme)
    {
        let subject = args.turn.map_or_else(|| illustrator.last(), Subject::Turn);
        if let Some((path, output)) = picture {
            illustrator.stage.set_page_style(output.page);
            let rendered = render(illustrator.svg(subject), output.export, &name(path), lang)?;
            let bytes = FontWarnings::default().bytes_of(rendered, console);
            let mut outputs = Outputs::sparing([Some(&args.file), args.look.theme.path()]);
            outputs.write_document(path, bytes, console)?;
        } else if args.study {
            console.print(study_text(&illustrator, subject, args.turn))?;
        } else {
            console.print(position_text(&illustrator, subject))?;
        }
    }
    console.diagnose(&name(&args.file), &game.outcome);
    Ok(())
}

/// It has the hands that the next player faces, which in a game may be those of a new deal.
fn study_text(illustrator: &Illustrator<'_>, subject: Subject, turn: Option<usize>) -> String {
    let Illustrator { game, voice, .. } = *illustrator;
    let table = game.table_after(turn).unwrap_or_else(|| illustrator.table(subject));
    let remark = table.whose_turn().map(|seat| voice.to_move(seat));
    let lines = study(
        game.header(),
        table,
        illustrator.picture(subject).name,
        remark.as_deref(),
        voice.lang,
    );
    printable(&lines).into_owned()
}
