//! Themes are data: TOML files, of which the built-in ones lie beside this module.

use std::fmt;

use serde::Deserialize;

use crate::rules::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Rgb(pub [u8; 3]);

impl TryFrom<String> for Rgb {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.strip_prefix('#').filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
        let long = digits.map(|digits| {
            if digits.len() == 3 { digits.chars().flat_map(|c| [c, c]).collect() } else { digits.to_owned() }
        });
        let value = long.filter(|digits| digits.len() == 6).and_then(|digits| u32::from_str_radix(&digits, 16).ok());
        let [_, red, green, blue] = value.ok_or("#rrggbb")?.to_be_bytes();
        Ok(Self([red, green, blue]))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{:06x}", u32::from_be_bytes([0, red, green, blue]))
    }
}

impl Rgb {
    pub(crate) const WHITE: Self = Self([255; 3]);

    pub(crate) fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |own: u8, other: u8| (f32::from(own) + (f32::from(other) - f32::from(own)) * share).round() as u8;
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel])))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Paint {
    pub fill: Rgb,
    /// Letters on `fill`.
    pub ink: Rgb,
    /// Arrows and outlines, which must stand out from the board.
    pub line: Rgb,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Theme {
    pub paper: Rgb,
    pub ink: Rgb,
    pub soft_ink: Rgb,
    pub board: Rgb,
    pub board_edge: Rgb,
    pub track: Rgb,
    pub track_edge: Rgb,
    pub hole: Rgb,
    pub hole_edge: Rgb,
    pub hole_ink: Rgb,
    pub panel: Rgb,
    pub card: Rgb,
    pub card_back: Rgb,
    pub red_suit: Rgb,
    pub black_suit: Rgb,
    pub accent: Rgb,
    pub alert: Rgb,
    /// How much of its colour a section of track takes, from 0 to 1.
    pub tint: f32,
    /// If not, only the holes in use are named.
    pub hole_numbers: bool,
    pub shine: bool,
    /// The size of labels and captions, in hundredths of the picture's width.
    pub text_size: f32,
    red: Paint,
    blue: Paint,
    green: Paint,
    yellow: Paint,
    orange: Paint,
    purple: Paint,
    white: Paint,
    black: Paint,
}

impl Theme {
    pub(crate) fn wood() -> Self {
        toml::from_str(include_str!("themes/wood.toml")).unwrap_or_default()
    }

    pub(crate) fn paint(&self, colour: Colour) -> Paint {
        [self.red, self.blue, self.green, self.yellow, self.orange, self.purple, self.white, self.black]
            [colour as usize]
    }
}
