//! How pictures look, and the rendering that follows from that.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::input::Input;
use super::output::{File, Output};
use crate::diagram::{
    Cut, Export, Image, ImageError, MOST_MEGAPIXELS, PageStyle, Theme, ThemeError, ThemeFile,
    Typeface, missing_characters,
};
use crate::notation::Lang;
use crate::replay::Game;
use crate::source::decode_text;
use crate::words::document::DocumentError;
use crate::words::error::{Error, Result};
use crate::words::jobs::font_lacks;

const MOST_THEME_MIB: u64 = 1;
/// Every SVG of a whole board has a copy of it.
const MOST_BOARD_PICTURE_MIB: u64 = 2;
const MOST_FONT_MIB: u64 = 8;

#[derive(Clone)]
pub struct Look {
    pub theme: Theme,
    pub page: PageStyle,
    pub export: Export,
}

impl Default for Look {
    fn default() -> Self {
        Self { theme: Theme::wood().clone(), page: PageStyle::default(), export: Export::default() }
    }
}

/// The built-in theme of that name, or else the one in the file, if there is such a file.
pub fn theme(name: &str, file: Option<&Input>) -> Result<Theme> {
    if let Some(theme) = Theme::built_in(name) {
        return Ok(theme);
    }
    let built_in = Theme::names().to_vec();
    let file = file.ok_or_else(|| Error::NoSuchTheme { name: name.to_owned(), built_in })?;
    let most_bytes = MOST_THEME_MIB << 20;
    let bytes = file.bytes(most_bytes)?;
    if bytes.len() as u64 > most_bytes {
        return Err(Error::ThemeTooLarge { mib: MOST_THEME_MIB }.at(name));
    }
    let parsed = ThemeFile::parse(&decode_text(&bytes)).map_err(|error| match error {
        ThemeError::NotToml { line } => Error::ThemeNotToml.at(format!("{name}:{line}")),
        ThemeError::UnknownKey(key, known) => Error::ThemeKey { key, known }.at(name),
        ThemeError::BadValue(key, example) => Error::ThemeValue { key, example }.at(name),
        ThemeError::BadShape => Error::ThemeShape.at(name),
    })?;
    with_files(parsed, file).map_err(|error| error.at(name))
}

fn with_files(parsed: ThemeFile, source: &Input) -> Result<Theme> {
    let ThemeFile { mut theme, picture, font, bold_font } = parsed;
    let bytes = |file: &str, mib| (source.neighbour)(file)?.at_most(mib, file);
    if let Some(file) = picture {
        theme.picture = Some(Arc::new(image(&file, bytes(&file, MOST_BOARD_PICTURE_MIB)?)?));
    }
    if let Some(regular) = font.as_ref().or(bold_font.as_ref()) {
        let cut = |file: &String, read: fn(Vec<u8>) -> Option<Cut>| {
            read(bytes(file, MOST_FONT_MIB)?)
                .ok_or_else(|| Error::from(DocumentError::NoFont(file.clone())))
        };
        let bold = cut(bold_font.as_ref().unwrap_or(regular), Cut::bold)?;
        theme.typeface = Some(Typeface::of(cut(regular, Cut::regular)?, bold));
    }
    Ok(theme)
}

pub(super) fn image(file: &str, bytes: Vec<u8>) -> Result<Image> {
    let file = file.to_owned();
    Ok(Image::read(bytes).map_err(|error| match error {
        ImageError::NoImage => DocumentError::NoImage(file),
        ImageError::TooManyPixels => {
            DocumentError::TooManyPixels { file, millions: MOST_MEGAPIXELS }
        }
    })?)
}

/// A theme that traces a board can draw no other.
pub(super) fn check_board(theme: &Theme, game: &Game) -> Result<()> {
    match theme.traced() {
        Some(traced)
            if game.outcome.table.is_some() && !traced.fits(&game.header().rules.board) =>
        {
            let colours = traced.colours().unwrap_or(0) as u32;
            Err(Error::OtherBoard([colours, traced.holes(), traced.gate()]))
        }
        _ => Ok(()),
    }
}

pub(super) struct Rendered {
    pub file: File,
    /// The characters that are drawn as empty boxes.
    pub lacking: Vec<char>,
}

pub(super) fn render(name: &str, svg: String, export: Export) -> Result<Rendered> {
    let lacking =
        if export.uses_bundled_fonts() { missing_characters(&svg).collect() } else { Vec::new() };
    let bytes = export.render(svg).map_err(|_| Error::CannotRender(name.to_owned()))?;
    Ok(Rendered { file: File { name: name.to_owned(), bytes }, lacking })
}

/// Warns once of each character that the bundled font lacks.
#[derive(Default)]
pub(super) struct FontWarnings {
    warned_of: BTreeSet<char>,
}

impl FontWarnings {
    pub(super) fn warn(
        &mut self,
        lacking: impl IntoIterator<Item = char>,
        lang: Lang,
        output: &mut dyn Output,
    ) {
        let new: Vec<char> = lacking.into_iter().filter(|&c| self.warned_of.insert(c)).collect();
        if !new.is_empty() {
            output.warn(&font_lacks(lang, &new));
        }
    }

    /// Hands the files on, after any warning about them.
    pub(super) fn write(
        &mut self,
        made: Vec<Rendered>,
        lang: Lang,
        output: &mut dyn Output,
    ) -> Result<()> {
        let mut files = Vec::with_capacity(made.len());
        for Rendered { file, lacking } in made {
            self.warn(lacking, lang, output);
            files.push(file);
        }
        output.write(files)
    }
}
