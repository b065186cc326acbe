//! Themes are data: TOML files, of which the built-in ones lie beside this module.

use std::ops::RangeInclusive;

use serde::Deserialize;
use toml::{Table, Value};

use super::rgb::Rgb;
use crate::rules::Colour;

const DEFAULT_THEME: &str = "wood";
const TINT_RANGE: RangeInclusive<f64> = 0.0..=0.6;
const TEXT_SIZE_RANGE: RangeInclusive<f64> = 1.0..=6.0;
const SMALL_PICTURES_TEXT_SIZE: f32 = 3.7;
/// The keys that take a word, each with its words.
const CHOICES: [(&str, [&str; 3]); 2] =
    [("hole_names", ["all", "mentioned", "none"]), ("marks", ["letters", "shapes", "none"])];
/// This key is the older way to choose between two values of `hole_names`.
const HOLE_NUMBERS: &str = "hole_numbers";

/// Which holes show their names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum HoleNames {
    #[default]
    All,
    /// Those that a caption or a label names.
    Mentioned,
    None,
}

/// What tells marbles apart where their colours cannot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Marks {
    #[default]
    Letters,
    Shapes,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Paint {
    pub fill: Rgb,
    /// The colour of letters on `fill`.
    pub ink: Rgb,
    /// The colour of arrows and outlines, which must stand out from the board.
    pub line: Rgb,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[doc(hidden)]
pub struct Theme {
    pub(crate) paper: Rgb,
    pub(crate) ink: Rgb,
    pub(crate) soft_ink: Rgb,
    pub(crate) board: Rgb,
    pub(crate) board_edge: Rgb,
    pub(crate) track: Rgb,
    pub(crate) track_edge: Rgb,
    pub(crate) hole: Rgb,
    pub(crate) hole_edge: Rgb,
    pub(crate) hole_ink: Rgb,
    pub(crate) panel: Rgb,
    pub(crate) card: Rgb,
    pub(crate) card_back: Rgb,
    pub(crate) red_suit: Rgb,
    pub(crate) black_suit: Rgb,
    pub(crate) accent: Rgb,
    pub(crate) alert: Rgb,
    /// The colour of a move that may not be made.
    pub(crate) refused: Rgb,
    /// The colour of the tick on one that may.
    pub(crate) approved: Rgb,
    /// These are for a lesson: its headings, and its cover with the words and the board on it.
    pub(crate) heading: Rgb,
    pub(crate) cover: Rgb,
    pub(crate) cover_ink: Rgb,
    pub(crate) cover_board: Rgb,
    /// How much of its colour a section of track takes, from 0 to 1.
    pub(crate) tint: f32,
    pub(crate) track_outline: bool,
    pub(crate) hole_names: HoleNames,
    pub(crate) marks: Marks,
    pub(crate) shine: bool,
    /// The size of labels and captions, in hundredths of the picture's width.
    pub(crate) text_size: f32,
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
pub(crate) enum ThemeError {
    NotToml {
        line: usize,
    },
    /// The key, and those that could stand in its place.
    UnknownKey(String, Vec<String>),
    /// The key, and a value that would do.
    BadValue(String, String),
}

fn built_in_table(name: &str) -> Option<Table> {
    let (_, text) = BUILT_IN.iter().find(|(known, _)| *known == name)?;
    text.parse().ok()
}

fn parse_toml(text: &str) -> Result<Table, ThemeError> {
    text.parse().map_err(|error: toml::de::Error| {
        let offset = error.span().map_or(0, |span| span.start);
        let line_ends = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        ThemeError::NotToml { line: line_ends + 1 }
    })
}

fn bad_base() -> ThemeError {
    not_one_of("base", &Theme::names())
}

fn not_one_of(key: &str, words: &[&str]) -> ThemeError {
    let quoted: Vec<String> = words.iter().map(|word| format!("\"{word}\"")).collect();
    ThemeError::BadValue(key.to_owned(), quoted.join(", "))
}

/// Rewrites `hole_numbers` as `hole_names`, which wins if a theme has both.
fn translate_hole_numbers(changes: &mut Table) -> Result<(), ThemeError> {
    let names = match changes.remove(HOLE_NUMBERS) {
        None => return Ok(()),
        Some(Value::Boolean(true)) => "all",
        Some(Value::Boolean(false)) => "mentioned",
        Some(_) => return Err(ThemeError::BadValue(HOLE_NUMBERS.to_owned(), true.to_string())),
    };
    changes.entry("hole_names").or_insert(names.into());
    Ok(())
}

/// Puts each of `changes` in the place of a value of its own kind.
fn apply(table: &mut Table, changes: Table, prefix: &str) -> Result<(), ThemeError> {
    for (key, change) in changes {
        let path = format!("{prefix}{key}");
        let Some(old) = table.get_mut(&key) else {
            return Err(ThemeError::UnknownKey(path, table.keys().cloned().collect()));
        };
        if let Some((_, words)) = CHOICES.iter().find(|(known, _)| *known == path) {
            if !change.as_str().is_some_and(|word| words.contains(&word)) {
                return Err(not_one_of(&path, words));
            }
            *old = change;
            continue;
        }
        match (old, change) {
            (Value::Table(old), Value::Table(new)) => apply(old, new, &format!("{path}."))?,
            (Value::String(old), Value::String(new)) if is_colour(&new) => *old = new,
            (Value::Boolean(old), Value::Boolean(new)) => *old = new,
            (Value::Float(old), new) => *old = number_in_range(&new, path)?,
            (old, _) => return Err(ThemeError::BadValue(path, old.to_string())),
        }
    }
    Ok(())
}

fn is_colour(text: &str) -> bool {
    Rgb::try_from(text.to_owned()).is_ok()
}

/// A theme has two numbers, `tint` and `text_size`. Either may be written as a whole number.
fn number_in_range(value: &Value, key: String) -> Result<f64, ThemeError> {
    let range = if key == "tint" { TINT_RANGE } else { TEXT_SIZE_RANGE };
    match *value {
        Value::Float(number) if range.contains(&number) => Ok(number),
        Value::Integer(whole) if range.contains(&(whole as f64)) => Ok(whole as f64),
        _ => Err(ThemeError::BadValue(key, format!("{} … {}", range.start(), range.end()))),
    }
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

    pub(crate) fn dark() -> Self {
        Self::built_in("dark").unwrap_or_default()
    }

    pub(crate) fn book() -> Self {
        Self::built_in("book").unwrap_or_default()
    }

    /// A user's theme, which lists what it changes in its `base`.
    pub(crate) fn parse(text: &str) -> Result<Self, ThemeError> {
        let mut changes = parse_toml(text)?;
        let base = changes.remove("base").unwrap_or_else(|| DEFAULT_THEME.into());
        let mut table = base.as_str().and_then(built_in_table).ok_or_else(bad_base)?;
        translate_hole_numbers(&mut changes)?;
        apply(&mut table, changes, "")?;
        table.try_into().map_err(|_| bad_base())
    }

    /// The same with labels that can be read in a picture 6 cm wide, or on a phone.
    pub(crate) fn for_small_pictures(mut self) -> Self {
        self.text_size = self.text_size.max(SMALL_PICTURES_TEXT_SIZE);
        self
    }

    /// The same for the picture on a cover, which shows the board as a thing and not as a diagram.
    pub(crate) fn for_cover(&self) -> Self {
        let board_edge = self.cover_board.mixed(self.board_edge, 0.5);
        Self { board: self.cover_board, board_edge, hole_names: HoleNames::None, ..self.clone() }
    }

    pub(crate) fn paint(&self, colour: Colour) -> Paint {
        match colour {
            Colour::Red => self.red,
            Colour::Blue => self.blue,
            Colour::Green => self.green,
            Colour::Yellow => self.yellow,
            Colour::Orange => self.orange,
            Colour::Purple => self.purple,
            Colour::White => self.white,
            Colour::Black => self.black,
        }
    }
}
