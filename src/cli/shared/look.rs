//! The options that say how pictures look, and the rendering that follows them.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::console::Console;
use super::failure::{IoContext, failure, name};
use super::input;
use super::options::{one_of, say};
use crate::diagram::{Export, Format, Size, Theme, ThemeFault, missing_characters};
use crate::notation::Lang;
use crate::source::decode_text;
use crate::words::cli::font_lacks;
use crate::words::help::Help;
use crate::words::trouble::Trouble;

const DEFAULT_PNG_WIDTH: u32 = 1600;
const FORMATS: &[Format] = &[
    Format::Svg,
    Format::Png,
    #[cfg(feature = "pdf")]
    Format::Pdf,
];
const MOST_THEME_MIB: u64 = 1;

#[derive(clap::Args, Default, PartialEq)]
pub(crate) struct ThemeArg {
    #[arg(long, value_name = "T", help = say(Help::Theme))]
    theme: Option<PathBuf>,
}

#[derive(clap::Args, Default, PartialEq)]
pub(crate) struct Look {
    #[arg(long, value_name = "F", ignore_case = true, help = say(Help::Format))]
    #[arg(value_parser = one_of(FORMATS.iter().map(|&format| (format.extension(), format))))]
    format: Option<Format>,
    #[arg(long, value_name = "PIXELS", help = say(Help::Width))]
    #[arg(value_parser = clap::value_parser!(u32).range(16..=10_000))]
    width: Option<u32>,
    #[command(flatten)]
    pub theme: ThemeArg,
}

impl ThemeArg {
    /// A built-in theme's name, or else a file's.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.theme.as_deref()
    }

    pub(crate) fn load_or(&self, default: &str, lang: Lang) -> Result<Theme> {
        let path = self.path().unwrap_or(Path::new(default));
        let file = name(path);
        if let Some(theme) = Theme::built_in(&file) {
            return Ok(theme);
        }
        if !path.exists() {
            let built_in = Theme::names();
            return Err(failure(&Trouble::NoSuchTheme { name: &file, built_in: &built_in }, lang));
        }
        let text = read_theme(path, lang)?;
        Theme::parse(&text).map_err(|fault| theme_failure(&file, &fault, lang))
    }

    pub(crate) fn load(&self, lang: Lang) -> Result<Theme> {
        self.load_or("wood", lang)
    }
}

fn read_theme(path: &Path, lang: Lang) -> Result<String> {
    let most_bytes = MOST_THEME_MIB << 20;
    let file = input::open(path).reading(path, lang)?;
    let mut bytes = Vec::new();
    file.take(most_bytes + 1).read_to_end(&mut bytes).reading(path, lang)?;
    if bytes.len() as u64 > most_bytes {
        let too_large = failure(&Trouble::ThemeTooLarge { mib: MOST_THEME_MIB }, lang);
        return Err(too_large.context(name(path)));
    }
    Ok(decode_text(&bytes))
}

fn theme_failure(file: &str, fault: &ThemeFault, lang: Lang) -> anyhow::Error {
    let trouble = match fault {
        ThemeFault::NotToml { .. } => Trouble::ThemeNotToml,
        ThemeFault::UnknownKey(key, known) => Trouble::ThemeKey { key, known },
        ThemeFault::BadValue(key, example) => Trouble::ThemeValue { key, example },
    };
    let place = match fault {
        ThemeFault::NotToml { line } => format!("{file}:{line}"),
        _ => file.to_owned(),
    };
    failure(&trouble, lang).context(place)
}

impl Look {
    fn export_as(&self, format: Format) -> Export {
        let size = Size::Wide(self.width.unwrap_or(DEFAULT_PNG_WIDTH));
        Export { format, size, dpi: None, is_transparent: false, outlines_text: false }
    }

    pub(crate) fn export(&self) -> Export {
        self.export_as(self.format.unwrap_or_default())
    }

    /// The format that a file's name asks for, which `--format` may not contradict.
    pub(crate) fn export_to(&self, path: &Path, lang: Lang) -> Result<Export> {
        let allowed = match &self.format {
            Some(format) => std::slice::from_ref(format),
            None => FORMATS,
        };
        let known: Vec<_> = allowed.iter().map(|&format| (format.extension(), format)).collect();
        let format = by_extension(path, &known, lang)?;
        Ok(self.export_as(format))
    }
}

/// The value that goes with the path's extension.
pub(crate) fn by_extension<T: Copy>(path: &Path, known: &[(&str, T)], lang: Lang) -> Result<T> {
    let given = path.extension().unwrap_or_default();
    if let Some(&(_, value)) = known.iter().find(|(known, _)| given.eq_ignore_ascii_case(known)) {
        return Ok(value);
    }
    let known: Vec<&str> = known.iter().map(|&(extension, _)| extension).collect();
    Err(failure(&Trouble::BadExtension { file: &name(path), known: &known }, lang))
}

pub(crate) struct Rendered {
    pub bytes: Vec<u8>,
    /// The characters that are drawn as empty boxes.
    pub lacking: Vec<char>,
}

pub(crate) fn render(svg: String, export: Export, file: &str, lang: Lang) -> Result<Rendered> {
    let lacking =
        if export.uses_bundled_fonts() { missing_characters(&svg).collect() } else { Vec::new() };
    let bytes =
        export.render(svg).ok().with_context(|| Trouble::CannotRender(file).message(lang))?;
    Ok(Rendered { bytes, lacking })
}

/// Warns once of each character that the bundled font lacks.
#[derive(Default)]
pub(crate) struct FontWarnings {
    warned_of: BTreeSet<char>,
}

impl FontWarnings {
    pub(crate) fn warn(&mut self, lacking: impl IntoIterator<Item = char>, console: &mut Console) {
        let mut new = Vec::new();
        for character in lacking {
            if self.warned_of.insert(character) {
                new.push(character);
            }
        }
        if !new.is_empty() {
            console.warn(&font_lacks(console.lang(), &new));
        }
    }

    pub(crate) fn bytes_of(&mut self, rendered: Rendered, console: &mut Console) -> Vec<u8> {
        self.warn(rendered.lacking, console);
        rendered.bytes
    }
}
