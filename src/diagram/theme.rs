//! Themes are data: TOML files, of which the built-in ones lie beside this module.

use std::fmt;

use serde::Deserialize;
use toml::{Table, Value};

use crate::rules::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Rgb(pub [u8; 3]);

impl TryFrom<String> for Rgb {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text
            .strip_prefix('#')
            .filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
        let long = digits.map(|digits| {
            if digits.len() == 3 {
                digits.chars().flat_map(|c| [c, c]).collect()
            } else {
                digits.to_owned()
            }
        });
        let value = long
            .filter(|digits| digits.len() == 6)
            .and_then(|digits| u32::from_str_radix(&digits, 16).ok());
        let [_, red, green, blue] = value.ok_or("#rrggbb")?.to_be_bytes();
        Ok(Self([red, green, blue]))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.hex())
    }
}

impl Rgb {
    pub(crate) const WHITE: Self = Self([255; 3]);

    pub(crate) fn hex(self) -> String {
        let digits = self.0.into_iter().flat_map(|channel| [channel >> 4, channel & 15]);
        std::iter::once('#')
            .chain(digits.filter_map(|digit| char::from_digit(digit.into(), 16)))
            .collect()
    }

    pub(crate) fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |own: u8, other: u8| {
            (f32::from(own) + (f32::from(other) - f32::from(own)) * share).round() as u8
        };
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

const BUILT_IN: [(&str, &str); 4] = [
    ("wood", include_str!("themes/wood.toml")),
    ("book", include_str!("themes/book.toml")),
    ("mono", include_str!("themes/mono.toml")),
    ("dark", include_str!("themes/dark.toml")),
];

/// What is wrong with a user's theme file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ThemeFault {
    NotToml {
        line: usize,
    },
    /// The key, and those that could stand in its place.
    UnknownKey(String, Vec<String>),
    /// The key, and a value that would do.
    BadValue(String, String),
}

fn built_in_table(name: &str) -> Option<Table> {
    BUILT_IN.iter().find(|(known, _)| *known == name)?.1.parse().ok()
}

/// Puts each of `changes` in the place of a value of its own kind.
fn apply(table: &mut Table, changes: Table, prefix: &str) -> Result<(), ThemeFault> {
    for (key, change) in changes {
        let path = format!("{prefix}{key}");
        let Some(old) = table.get_mut(&key) else {
            return Err(ThemeFault::UnknownKey(path, table.keys().cloned().collect()));
        };
        let number = change.as_float().or(change.as_integer().map(|whole| whole as f64));
        let range = if key == "tint" { 0.0..=0.6 } else { 1.0..=6.0 };
        match (old, change, number.filter(|number| range.contains(number))) {
            (Value::Table(old), Value::Table(changes), _) => {
                apply(old, changes, &format!("{path}."))?
            }
            (Value::String(old), Value::String(new), _) if Rgb::try_from(new.clone()).is_ok() => {
                *old = new
            }
            (Value::Boolean(old), Value::Boolean(new), _) => *old = new,
            (Value::Float(old), _, Some(new)) => *old = new,
            (Value::Float(_), ..) => {
                return Err(ThemeFault::BadValue(
                    path,
                    format!("{} … {}", range.start(), range.end()),
                ));
            }
            (old, ..) => return Err(ThemeFault::BadValue(path, old.to_string())),
        }
    }
    Ok(())
}

impl Theme {
    pub(crate) fn names() -> [&'static str; 4] {
        BUILT_IN.map(|(name, _)| name)
    }

    pub(crate) fn built_in(name: &str) -> Option<Self> {
        built_in_table(name)?.try_into().ok()
    }

    pub(crate) fn wood() -> Self {
        Self::built_in("wood").unwrap_or_default()
    }

    /// A user's theme, which lists what it changes in its `base`.
    pub(crate) fn parse(text: &str) -> Result<Self, ThemeFault> {
        let mut changes: Table = text.parse().map_err(|error: toml::de::Error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            ThemeFault::NotToml { line: before.filter(|&byte| byte == b'\n').count() + 1 }
        })?;
        let base = changes.remove("base").unwrap_or_else(|| "wood".into());
        let bad_base = || {
            ThemeFault::BadValue(
                "base".to_owned(),
                Self::names().map(|name| format!("\"{name}\"")).join(", "),
            )
        };
        let mut table = base.as_str().and_then(built_in_table).ok_or_else(bad_base)?;
        apply(&mut table, changes, "")?;
        table.try_into().map_err(|_| bad_base())
    }

    pub(crate) fn paint(&self, colour: Colour) -> Paint {
        [
            self.red,
            self.blue,
            self.green,
            self.yellow,
            self.orange,
            self.purple,
            self.white,
            self.black,
        ][colour as usize]
    }
}
