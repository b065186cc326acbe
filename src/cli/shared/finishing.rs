//! The options that make a picture ready for a layout program.

use std::ops::RangeInclusive;

use super::options::{one_of, say};
use crate::diagram::{Export, PageStyle, Size};
use crate::words::help::Help;

const SCALES: RangeInclusive<f32> = 0.5..=100.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Background {
    Paper,
    None,
}

const BACKGROUNDS: [(&str, Background); 2] =
    [("paper", Background::Paper), ("none", Background::None)];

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

    /// How pictures are drawn and saved, if `export` is how they would be without these options.
    pub(crate) fn output(&self, export: Export) -> Output {
        let is_transparent = self.background == Some(Background::None);
        Output {
            page: PageStyle { is_transparent, scale: self.scale, omits_captions: self.no_captions },
            export: Export {
                size: if self.scale.is_some() { Size::AsDrawn } else { export.size },
                dpi: self.dpi,
                is_transparent,
                outlines_text: self.outline_text,
                ..export
            },
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Output {
    pub page: PageStyle,
    pub export: Export,
}
