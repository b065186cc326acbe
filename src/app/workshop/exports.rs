//! The files that a lesson in the workshop becomes.

use serde::Deserialize;

use super::draft::{Draft, first_fault, studies};
use super::view::theme;
use crate::app::input::Input;
use crate::app::lesson::{self, Answers, Medium, Paper, Printing, Sheets};
use crate::app::look::{Look, render};
use crate::app::{Collected, Format, Job, Languages, Progress};
use crate::notation::Lang;
use crate::replay::Game;
use crate::report::page::sentence;
use crate::report::{Illustrator, Subject};
use crate::words::workshop::{Remark, fault_at};

#[derive(Deserialize, Clone, Copy, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Product {
    Png,
    Svg,
    /// The lesson.
    Html,
    /// The worksheet, with its key on pages of its own.
    Pdf,
}

#[derive(Deserialize)]
pub struct Export {
    text: String,
    line: u64,
    product: Product,
}

impl Export {
    /// `beside` is the file next to which the lesson's images lie. An error is a sentence.
    pub fn file(
        self,
        beside: Input,
        lang: Lang,
        progress: &dyn Progress,
    ) -> Result<Vec<u8>, String> {
        match self.product {
            Product::Png => self.picture(Format::Png, lang),
            Product::Svg => self.picture(Format::Svg, lang),
            Product::Html | Product::Pdf => self.document(beside, lang, progress),
        }
    }

    fn picture(self, format: Format, lang: Lang) -> Result<Vec<u8>, String> {
        let draft = Draft::at(self.text, self.line, lang);
        if let Some(fault) = draft.faults.first() {
            return Err(fault_at(lang, fault.line, &fault.text));
        }
        let not_done = || Remark::NotDone.text(lang).to_owned();
        let (theme, own_lang) = (theme(), draft.game.header().lang.unwrap_or(lang));
        let illustrator = Illustrator::new(&draft.game, own_lang, &theme).ok_or_else(not_done)?;
        let svg = match draft.panel_at() {
            Some((figure, _)) => illustrator.svg(Subject::Figure(figure)),
            None => illustrator.stage.draw(&[illustrator.exercise_picture()]).svg,
        };
        let mut export = Look::default().export;
        export.format = format;
        render("", svg, export).map(|rendered| rendered.file.bytes).map_err(|_| not_done())
    }

    fn document(
        self,
        beside: Input,
        lang: Lang,
        progress: &dyn Progress,
    ) -> Result<Vec<u8>, String> {
        let fault = studies(&self.text).find_map(|study| first_fault(&Game::replay(&study), lang));
        if let Some(fault) = fault {
            return Err(fault_at(lang, fault.line, &fault.text));
        }
        let printed = Paper::named("letter").filter(|_| self.product == Product::Pdf);
        let (medium, answers) = match printed {
            Some(paper) => {
                let printing =
                    Printing { paper, sheets: Sheets::OneEach, bleed: None, pages: None };
                (Medium::Pdf(printing), Answers::AtTheEnd)
            }
            None => (Medium::Html { has_dark_copies: true }, Answers::Folded),
        };
        let mut output = Collected::default();
        let languages = Languages { asked: None, usual: lang };
        let log = Input { neighbour: beside.neighbour, ..Input::of(&beside.name, &self.text) };
        let options = lesson::Options { name: "", medium, theme: &theme(), answers };
        lesson::run(&log, &options, &mut Job { languages, progress, ..Job::new(&mut output) })
            .map_err(|error| sentence(&error.message(lang), lang))?;
        output
            .files
            .pop()
            .map(|file| file.bytes)
            .ok_or_else(|| Remark::NotDone.text(lang).to_owned())
    }
}
