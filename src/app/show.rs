//! One position, as text or as a picture.

use super::input::{Input, reaches};
use super::job::Job;
use super::look::{FontWarnings, Look, check_board, render};
use crate::canonical::study;
use crate::replay::Game;
use crate::replay::Record;
use crate::report::{Illustrator, Subject, position_text};
use crate::source::printable;
use crate::words::error::Result;

pub enum Form {
    Text,
    /// The lines of a study, ready to paste.
    Study,
    /// With its file's name.
    Picture(String),
}

pub struct Options {
    pub game: u64,
    /// By default the last.
    pub turn: Option<usize>,
    pub form: Form,
    pub look: Look,
}

pub fn run(log: &Input, options: &Options, job: &mut Job<'_>) -> Result<()> {
    let Options { turn, ref look, .. } = *options;
    let game = Game::replay(&log.game(options.game)?);
    let lang = job.note(&game.outcome);
    if reaches(&game, turn)?
        && let Some(mut illustrator) = Illustrator::new(&game, lang, &look.theme)
    {
        let subject = turn.map_or_else(|| illustrator.last(), Subject::Turn);
        match &options.form {
            Form::Text => job.print(position_text(&illustrator, subject))?,
            Form::Study => job.print(study_text(&illustrator, subject, turn))?,
            Form::Picture(name) => {
                check_board(&look.theme, &game)?;
                illustrator.stage.set_page_style(look.page);
                let rendered = render(name, illustrator.svg(subject), look.export)?;
                FontWarnings::default().write(vec![rendered], lang, job.output)?;
            }
        }
    }
    job.diagnose(&log.name, &game.outcome);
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
        &Vec::from_iter(remark.as_deref().map(Record::PassedOver)),
        voice.lang,
    );
    printable(&lines).into_owned()
}
