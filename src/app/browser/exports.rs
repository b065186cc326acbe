//! The files that need the fonts and the renderers.

use super::messages::Export;
use crate::app::job::Progress;
use crate::notation::Lang;
use crate::words::app::AppLabel;

#[cfg(not(feature = "pdf"))]
pub(super) fn file(_: &Export, _: Lang, _: &dyn Progress) -> Result<Vec<u8>, AppLabel> {
    Err(AppLabel::NotDone)
}

#[cfg(feature = "pdf")]
pub(super) fn file(
    export: &Export,
    lang: Lang,
    progress: &dyn Progress,
) -> Result<Vec<u8>, AppLabel> {
    use crate::app::lesson::{self, Answers, Medium, Paper, Printing, Sheets};
    use crate::app::rules::{self, Book};
    use crate::app::{Collected, Format, House, Input, Job, Languages, Look, Theme, animate, show};

    const CLIP_TURNS: usize = 8;
    const CLIP_WIDTH: u16 = 640;

    let mut output = Collected::default();
    let languages = Languages { asked: Some(lang), usual: lang };
    let job = &mut Job { languages, progress, ..Job::new(&mut output) };
    let name = String::from("TOK");
    let made = match *export {
        Export::Picture { ref log, turn } => {
            let mut look = Look::default();
            look.export.format = Format::Png;
            let options =
                show::Options { game: 1, turn: Some(turn), form: show::Form::Picture(name), look };
            show::run(&Input::of("", log), &options, job)
        }
        Export::Clip { ref log, turn } => {
            let turns = Some(turn.saturating_sub(CLIP_TURNS) + 1..=turn);
            let options = animate::Options {
                name,
                format: animate::Format::Gif,
                game: 1,
                turns,
                width: CLIP_WIDTH,
                is_square: true,
                captions: animate::ClipCaptions::Told,
                theme: Theme::wood().clone(),
            };
            animate::run(&Input::of("", log), &options, job).map(drop)
        }
        Export::Rules | Export::Course => {
            let book = if matches!(export, Export::Rules) { Book::Rules } else { Book::Course };
            let paper = Paper::named("a5").ok_or(AppLabel::NotDone)?;
            let medium =
                Medium::Pdf(Printing { paper, sheets: Sheets::OneEach, bleed: None, pages: None });
            let options = lesson::Options {
                name: &name,
                medium,
                theme: &Theme::book(),
                answers: Answers::Folded,
            };
            rules::document(&rules::Options { book, house: House::default() }, &options, job)
        }
    };
    made.map_err(|_| AppLabel::NotDone)?;
    let bytes = output.files.pop().map_or(output.printed, |file| file.bytes);
    if bytes.is_empty() { Err(AppLabel::NotDone) } else { Ok(bytes) }
}
