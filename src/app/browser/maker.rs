//! A maker's rule sheet in the app: the picture of their board, the pages, the PDF and the figures.

use std::io::{Cursor, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::messages::{Answer, Making, Product};
use super::own_board::OwnBoard;
use crate::app::lesson::{self, Answers, Bleed, Medium, Paper, Printing, Sheets};
use crate::app::rules::{self, Book, OwnText};
use crate::app::{Collected, File, Format, Input, Job, Languages, Look, Progress, Result};
use crate::notation::Lang;
use crate::report::page::without_code;
use crate::words::app::{AppLabel, at_line};
use crate::words::capitalised;

/// Messages have it before a line's number, and it is taken out again.
const TEXT_NAME: &str = "text";
const SHOP_BLEED: &str = "3mm";

fn decoded(base64: &str) -> Vec<u8> {
    STANDARD.decode(base64).unwrap_or_default()
}

fn book(making: &Making) -> Result<Book> {
    let Some(text) = &making.text else { return Ok(Book::Rules) };
    let mut text = OwnText::read(Input::of(TEXT_NAME, decoded(text)))?;
    if let Some(logo) = &making.logo {
        text.add_logo(decoded(logo));
    }
    Ok(Book::Own(text.into()))
}

fn make(
    making: &Making,
    book: Book,
    board: OwnBoard,
    paper: Paper,
    job: &mut Job<'_>,
) -> Result<()> {
    let options = rules::Options { book, house: board.house };
    let printing = Printing {
        paper,
        sheets: if making.is_folded { Sheets::Booklet } else { Sheets::OneEach },
        bleed: Bleed::named(SHOP_BLEED).filter(|_| making.has_bleed),
        pages: making.pages,
    };
    let medium = match making.product {
        Product::Pages => Medium::Previews(printing),
        Product::Pdf => Medium::Pdf(printing),
        Product::Figures => {
            let mut look = Look { theme: board.theme, ..Look::default() };
            look.export.format = Format::Png;
            return rules::figures(&options, &look, job);
        }
    };
    rules::document(
        &options,
        &lesson::Options { name: "PDF", medium, theme: &board.theme, answers: Answers::Folded },
        job,
    )
}

fn zipped(files: Vec<File>) -> Option<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for File { name, bytes } in files {
        zip.start_file(
            name,
            SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored),
        )
        .ok()?;
        zip.write_all(&bytes).ok()?;
    }
    Some(zip.finish().ok()?.into_inner())
}

/// A terminal's message as a sentence.
fn sentence(message: &str, lang: Lang) -> String {
    let message =
        message.strip_prefix(TEXT_NAME).map_or(message, |rest| rest.trim_start_matches([':', ' ']));
    let located = message
        .split_once(": ")
        .and_then(|(line, rest)| Some(at_line(lang, line.parse().ok()?, rest)));
    without_code(&capitalised(located.as_deref().unwrap_or(message)), lang) + "."
}

/// The answer, and the bytes of a file if one was asked for.
pub(super) fn answer(
    making: &Making,
    lang: Lang,
    progress: &dyn Progress,
) -> std::result::Result<(String, Vec<u8>), AppLabel> {
    let board = OwnBoard::of(&making.board, lang).ok_or(AppLabel::NotDone)?;
    let paper = Paper::named(&making.paper).ok_or(AppLabel::NotDone)?;
    let book = book(making);
    if matches!(&book, Ok(Book::Own(text)) if text.image_to_find().is_some()) {
        return Err(AppLabel::ImageMissing);
    }
    let mut output = Collected::default();
    let languages = Languages { asked: Some(lang), usual: lang };
    let job = &mut Job { languages, progress, ..Job::new(&mut output) };
    let made = book.and_then(|book| make(making, book, board, paper, job));
    if let Err(error) = made {
        return Ok((
            Answer::Error { text: sentence(&error.message(lang), lang) }.json(),
            Vec::new(),
        ));
    }
    let file = match making.product {
        Product::Pdf => output.files.pop().map(|file| file.bytes),
        Product::Figures => zipped(output.files),
        Product::Pages => {
            let pages = output
                .files
                .into_iter()
                .map(|page| String::from_utf8_lossy(&page.bytes).into_owned())
                .collect();
            let warnings = output.warnings.iter().map(|warning| sentence(warning, lang)).collect();
            return Ok((Answer::Pages { pages, warnings }.json(), Vec::new()));
        }
    };
    Ok((Answer::File.json(), file.ok_or(AppLabel::NotDone)?))
}
