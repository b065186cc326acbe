//! The options that say how pictures look, and the rendering that follows them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::args::{one_of, say};
use super::console::Console;
use super::{input, output};
use crate::diagram::{CannotRender, Format, Theme, missing_characters};
use crate::source::decode_line;
use crate::words::cli::{Trouble, font_lacks};
use crate::words::help::Help;

const FORMATS: [Format; 3] = [Format::Svg, Format::Png(1600), Format::Pdf];
const LONGEST_THEME: u64 = 64 << 10;

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct ThemeArg {
    #[arg(long, value_name = "T", help = say(Help::Theme))]
    theme: Option<PathBuf>,
}

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Look {
    #[arg(long, value_name = "F", ignore_case = true, help = say(Help::Format))]
    #[arg(value_parser = one_of(FORMATS.map(|format| (format.extension(), format))))]
    format: Option<Format>,
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(16..=10_000), help = say(Help::Width))]
    width: Option<u32>,
    #[command(flatten)]
    pub theme: ThemeArg,
}

impl ThemeArg {
    pub(super) fn path(&self) -> Option<&Path> {
        self.theme.as_deref()
    }

    /// A built-in theme's name, or else a file's.
    pub(super) fn load_or(&self, default: &str) -> Result<Theme, Trouble> {
        let path = self.path().unwrap_or(Path::new(default));
        let name = input::name(path);
        if let Some(theme) = Theme::built_in(&name) {
            return Ok(theme);
        }
        if !path.exists() {
            return Err(Trouble::NoSuchTheme(name));
        }
        let mut bytes = Vec::new();
        let read = input::open(path).and_then(|file| {
            std::io::copy(&mut std::io::Read::take(file, LONGEST_THEME), &mut bytes)
        });
        read.map_err(|error| Trouble::Read(name.clone(), error))?;
        Theme::parse(&decode_line(&bytes)).map_err(|fault| Trouble::BadTheme(name, fault))
    }

    pub(super) fn load(&self) -> Result<Theme, Trouble> {
        self.load_or("wood")
    }
}

impl Look {
    fn sized(&self, format: Format) -> Format {
        if let (Format::Png(_), Some(width)) = (format, self.width) {
            Format::Png(width)
        } else {
            format
        }
    }

    pub(super) fn format(&self) -> Format {
        self.sized(self.format.unwrap_or_default())
    }

    /// The format that a file's name asks for, which `--format` may not contradict.
    pub(super) fn format_of(&self, path: &Path) -> Result<Format, Trouble> {
        let allowed = self.format.map_or(FORMATS.to_vec(), |format| vec![format]);
        let extensions: Vec<&str> = allowed.iter().map(|format| format.extension()).collect();
        Ok(self.sized(allowed[output::extension(path, &extensions)?]))
    }
}

pub(super) struct Rendered {
    pub bytes: Vec<u8>,
    /// The characters that are drawn as empty boxes.
    pub lacking: Vec<char>,
}

pub(super) fn render(svg: String, format: Format, file: &str) -> Result<Rendered, Trouble> {
    // An SVG is shown with the reader's fonts.
    let lacking =
        if format == Format::Svg { Vec::new() } else { missing_characters(&svg).collect() };
    let bytes =
        format.render(svg).map_err(|CannotRender| Trouble::CannotRender(file.to_owned()))?;
    Ok(Rendered { bytes, lacking })
}

/// Warns once of each character that the bundled font lacks.
#[derive(Default)]
pub(super) struct FontWarnings(BTreeSet<char>);

impl FontWarnings {
    pub(super) fn warn(&mut self, lacking: impl IntoIterator<Item = char>, console: &mut Console) {
        let new: Vec<char> = lacking.into_iter().filter(|&c| self.0.insert(c)).collect();
        if !new.is_empty() {
            console.warn(&font_lacks(console.lang(None), &new));
        }
    }

    pub(super) fn bytes_of(&mut self, rendered: Rendered, console: &mut Console) -> Vec<u8> {
        self.warn(rendered.lacking, console);
        rendered.bytes
    }
}
