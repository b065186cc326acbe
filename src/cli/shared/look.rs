//! The options that say how pictures look.

use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::console::Console;
use super::failure::{failure, name};
use super::input::{input, is_stdin};
use super::options::{one_of, say};
use crate::app::{self, Export, Format, Look, PageStyle, Size, Theme};
use crate::notation::Lang;
use crate::words::cli::{CliError, Help};

const FORMATS: &[Format] = &[
    Format::Svg,
    Format::Png,
    #[cfg(feature = "pdf")]
    Format::Pdf,
];

#[derive(clap::Args, Default, PartialEq)]
pub(crate) struct ThemeArg {
    #[arg(long, value_name = "T", help = say(Help::Theme))]
    theme: Option<PathBuf>,
}

#[derive(clap::Args, Default, PartialEq)]
pub(crate) struct LookArgs {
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

    pub(crate) fn load_or(&self, default: &str) -> app::Result<Theme> {
        let path = self.path().unwrap_or(Path::new(default));
        app::theme(&name(path), path.exists().then(|| input(path)).as_ref())
    }

    /// An error is told in the language of the log that was to be drawn.
    pub(crate) fn load_for(&self, log: &Path, console: &mut Console) -> Result<Theme> {
        self.load_or("wood").map_err(|error| {
            if !(is_stdin(log) && io::stdin().is_terminal()) {
                console.begin_game(1, input(log).language());
            }
            console.job_failure(&error)
        })
    }
}

impl LookArgs {
    pub(crate) fn with(&self, theme: Theme) -> Look {
        let usual = Export::default();
        let size = self.width.map_or(usual.size, Size::Wide);
        let export = Export { format: self.format.unwrap_or_default(), size, ..usual };
        Look { theme, page: PageStyle::default(), export }
    }

    pub(crate) fn load_for(&self, log: &Path, console: &mut Console) -> Result<Look> {
        Ok(self.with(self.theme.load_for(log, console)?))
    }

    /// The format that a file's name asks for, which `--format` may not contradict.
    pub(crate) fn format_of(&self, path: &Path, lang: Lang) -> Result<Format> {
        let allowed = self.format.as_ref().map_or(FORMATS, std::slice::from_ref);
        let known: Vec<_> = allowed.iter().map(|&format| (format.extension(), format)).collect();
        by_extension(path, &known, lang)
    }
}

/// The value that goes with the path's extension.
pub(crate) fn by_extension<T: Copy>(path: &Path, known: &[(&str, T)], lang: Lang) -> Result<T> {
    let given = path.extension().unwrap_or_default();
    if let Some(&(_, value)) = known.iter().find(|(known, _)| given.eq_ignore_ascii_case(known)) {
        return Ok(value);
    }
    let known: Vec<&str> = known.iter().map(|&(extension, _)| extension).collect();
    Err(failure(&CliError::BadExtension { file: &name(path), known: &known }, lang))
}

const SCALES: RangeInclusive<f32> = 0.5..=100.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Background {
    Paper,
    None,
}

const BACKGROUNDS: [(&str, Background); 2] =
    [("paper", Background::Paper), ("none", Background::None)];

/// The options that make a picture ready for a layout program.
#[derive(clap::Args, Default, PartialEq)]
pub(crate) struct Finishing {
    #[arg(long, value_name = "B", ignore_case = true, help = say(Help::Background))]
    #[arg(value_parser = one_of(BACKGROUNDS))]
    background: Option<Background>,
    #[arg(long, value_name = "MM", conflicts_with = "width", help = say(Help::Scale))]
    #[arg(value_parser = millimetres)]
    scale: Option<f32>,
    #[arg(long, value_name = "N", help = say(Help::Dpi))]
    #[arg(value_parser = clap::value_parser!(u32).range(10..=4800))]
    dpi: Option<u32>,
    #[arg(long, help = say(Help::OutlineText))]
    outline_text: bool,
    #[arg(long, help = say(Help::NoCaptions))]
    no_captions: bool,
}

/// It may have its unit, and a decimal comma.
fn millimetres(text: &str) -> Result<f32, &'static str> {
    let number = text.trim_end_matches("mm").trim().replace(',', ".");
    number.parse().ok().filter(|scale| SCALES.contains(scale)).ok_or("")
}

impl Finishing {
    pub(crate) fn is_asked_for(&self) -> bool {
        *self != Self::default()
    }

    pub(crate) fn applied_to(&self, Look { theme, export, .. }: Look) -> Look {
        let is_transparent = self.background == Some(Background::None);
        let size = if self.scale.is_some() { Size::AsDrawn } else { export.size };
        Look {
            theme,
            page: PageStyle { is_transparent, scale: self.scale, omits_captions: self.no_captions },
            export: Export {
                size,
                dpi: self.dpi,
                is_transparent,
                outlines_text: self.outline_text,
                ..export
            },
        }
    }
}
