//! Reads a user's theme, which lists what it changes in its `base`.

use std::ops::RangeInclusive;
use std::sync::Arc;

use toml::{Table, Value};

use super::geometry::{BoardShape, Points, Traced};
use super::rgb::Rgb;
use super::theme::{Theme, built_in_table};
use crate::rules::Colour;

const DEFAULT_THEME: &str = "wood";
const TINT_RANGE: RangeInclusive<f64> = 0.0..=0.6;
const TEXT_SIZE_RANGE: RangeInclusive<f64> = 1.0..=6.0;
/// The keys that take a word, each with its words.
const CHOICES: [(&str, [&str; 3]); 2] =
    [("hole_names", ["all", "mentioned", "none"]), ("marks", ["letters", "shapes", "none"])];
/// This key is the older way to choose between two values of `hole_names`.
const HOLE_NUMBERS: &str = "hole_numbers";
/// A built-in theme has none of these.
const OPTIONAL_KEYS: [&str; 4] = ["bold_font", "font", "picture", "shape"];
const LONGEST_COLOUR_NAME: usize = 24;

/// A theme, and the names of the files that it still needs.
pub(crate) struct ThemeFile {
    pub theme: Theme,
    pub picture: Option<String>,
    pub font: Option<String>,
    pub bold_font: Option<String>,
}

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
    /// The points of a traced shape make no board.
    BadShape,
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
            let optional = if prefix.is_empty() { &OPTIONAL_KEYS[..] } else { &["name"] };
            let known = table.keys().map(String::as_str).chain(optional.iter().copied());
            return Err(ThemeError::UnknownKey(path, known.map(str::to_owned).collect()));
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

fn take_file_name(
    changes: &mut Table,
    key: &str,
    example: &str,
) -> Result<Option<String>, ThemeError> {
    match changes.remove(key) {
        None => Ok(None),
        Some(Value::String(name)) => Ok(Some(name)),
        Some(_) => Err(not_one_of(key, &[example])),
    }
}

fn take_shape(changes: &mut Table) -> Result<BoardShape, ThemeError> {
    match changes.remove("shape") {
        None => Ok(BoardShape::Star),
        Some(Value::String(word)) if word == "star" => Ok(BoardShape::Star),
        Some(Value::String(word)) if word == "ring" => Ok(BoardShape::Ring),
        Some(Value::Table(points)) => {
            let traced = points.try_into::<Points>().ok().as_ref().and_then(Traced::of);
            traced.map(|traced| BoardShape::Traced(Arc::new(traced))).ok_or(ThemeError::BadShape)
        }
        Some(_) => Err(not_one_of("shape", &["star", "ring"])),
    }
}

/// A name goes into captions and prose, so it has no sign that means something there.
fn take_colour_name(changes: &mut Table, colour: Colour) -> Result<Option<String>, ThemeError> {
    let key = format!("{colour:?}").to_lowercase();
    let paint = changes.get_mut(&key).and_then(Value::as_table_mut);
    let Some(name) = paint.and_then(|paint| paint.remove("name")) else { return Ok(None) };
    let is_name = |name: &&str| {
        (1..=LONGEST_COLOUR_NAME).contains(&name.chars().count())
            && name.chars().all(|c| c.is_alphabetic() || matches!(c, ' ' | '-'))
    };
    let name = name.as_str().map(str::trim).filter(is_name).map(str::to_owned);
    name.map(Some).ok_or_else(|| not_one_of(&format!("{key}.name"), &["pink", "rosa"]))
}

impl ThemeFile {
    pub(crate) fn parse(text: &str) -> Result<Self, ThemeError> {
        let mut changes = parse_toml(text)?;
        let base = changes.remove("base").unwrap_or_else(|| DEFAULT_THEME.into());
        let mut table = base.as_str().and_then(built_in_table).ok_or_else(bad_base)?;
        translate_hole_numbers(&mut changes)?;
        let picture = take_file_name(&mut changes, "picture", "wood.jpg")?;
        let font = take_file_name(&mut changes, "font", "font.ttf")?;
        let bold_font = take_file_name(&mut changes, "bold_font", "font-bold.ttf")?;
        let shape = take_shape(&mut changes)?;
        let mut colour_names: [Option<String>; Colour::ALL.len()] = Default::default();
        for (name, colour) in colour_names.iter_mut().zip(Colour::ALL) {
            *name = take_colour_name(&mut changes, colour)?;
        }
        apply(&mut table, changes, "")?;
        let mut theme: Theme = table.try_into().map_err(|_| bad_base())?;
        theme.shape = shape;
        theme.colour_names = colour_names;
        Ok(Self { theme, picture, font, bold_font })
    }
}
