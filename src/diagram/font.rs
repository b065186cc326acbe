//! Fonts, and how wide text is in them. Text is set in the theme's typeface if it has one, or else
//! in Noto Sans, and in DejaVu Sans where that has no glyph.

use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use super::glyph_widths::{Glyph, glyph};
use super::typeface::{Cut, Letter, Typeface};

/// The second and the third have nearly the widths of the first, for a reader who lacks it.
pub(super) const FAMILY: &str = "Noto Sans, Open Sans, Arial, DejaVu Sans, sans-serif";
pub(super) const FALLBACK_FAMILY: &str = "DejaVu Sans, sans-serif";

/// A theme's typeface has no italic, so its letters lean by this share of their height.
pub(super) const SLANT: f32 = 0.2;
/// An imitated bold is thicker by this many ems.
pub(super) const THICKENING: f32 = 0.035;

/// Most text is Latin-1, so the widths of those characters are looked up only once.
const LATIN_CHARACTERS: usize = 256;
/// A character that both fonts lack is taken to be as wide as an emoji, in ems.
const EMOJI_ADVANCE: f32 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Style {
    Regular,
    Bold,
    Italic,
    BoldItalic,
}

impl Style {
    pub(super) const ALL: [Self; 4] = [Self::Regular, Self::Bold, Self::Italic, Self::BoldItalic];

    pub(super) fn is_bold(self) -> bool {
        matches!(self, Self::Bold | Self::BoldItalic)
    }

    pub(super) fn is_italic(self) -> bool {
        matches!(self, Self::Italic | Self::BoldItalic)
    }

    /// The files of the text face and of its fallback.
    #[cfg(feature = "raster")]
    pub(super) fn files(self) -> [&'static [u8]; 2] {
        match self {
            Self::Regular => [notosans::REGULAR_TTF, dejavu::sans::regular()],
            Self::Bold => [notosans::BOLD_TTF, dejavu::sans::bold()],
            Self::Italic => [notosans::ITALIC_TTF, dejavu::sans::oblique()],
            Self::BoldItalic => [notosans::BOLD_ITALIC_TTF, dejavu::sans::bold_oblique()],
        }
    }
}

/// The widths of Latin-1 in one style, in ems.
struct Metrics {
    style: Style,
    latin: [f32; LATIN_CHARACTERS],
}

fn glyph_in(style: Style, c: char) -> Option<Glyph> {
    glyph(style as usize, c)
}

fn look_up(style: Style, c: char) -> f32 {
    glyph_in(style, c).map_or(EMOJI_ADVANCE, |glyph| glyph.advance)
}

impl Metrics {
    fn new(style: Style) -> Self {
        Self { style, latin: std::array::from_fn(|code| look_up(style, char::from(code as u8))) }
    }

    fn of(style: Style) -> &'static Self {
        static METRICS: LazyLock<[Metrics; 4]> = LazyLock::new(|| Style::ALL.map(Metrics::new));
        &METRICS[style as usize]
    }

    /// The width of a character, in ems.
    fn advance(&self, c: char) -> f32 {
        match self.latin.get(c as usize) {
            Some(&advance) => advance,
            None if is_invisible(c) => 0.0,
            None => look_up(self.style, c),
        }
    }
}

/// A font at one size and in one style.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Font {
    pub size: f32,
    pub style: Style,
    pub typeface: Option<&'static Typeface>,
}

/// Which font file has a character.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Theme,
    Bundled,
    Fallback,
}

impl Eq for Font {}

impl Hash for Font {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size.to_bits(), self.style).hash(state);
    }
}

impl Font {
    pub(super) const fn regular(size: f32) -> Self {
        Self { size, style: Style::Regular, typeface: None }
    }

    pub(super) const fn bold(size: f32) -> Self {
        Self { size, style: Style::Bold, typeface: None }
    }

    pub(super) const fn italic(size: f32) -> Self {
        Self { size, style: Style::Italic, typeface: None }
    }

    /// The same in a theme's typeface, if that has one.
    pub(super) fn of(self, typeface: Option<&'static Typeface>) -> Self {
        Self { typeface, ..self }
    }

    pub(super) fn cut(self) -> Option<&'static Cut> {
        self.typeface.map(|own| if self.style.is_bold() { &own.bold } else { &own.regular })
    }

    pub(super) fn letter(self, c: char) -> Option<&'static Letter> {
        self.cut()?.letters.get(&c)
    }

    fn advance_in_ems(self, c: char) -> f32 {
        self.letter(c).map_or_else(|| Metrics::of(self.style).advance(c), |own| own.advance)
    }

    pub(super) fn advance(self, c: char) -> f32 {
        self.advance_in_ems(c) * self.size
    }

    fn width_in_ems(self, text: &str) -> f32 {
        if self.typeface.is_some() {
            return text.chars().map(|c| self.advance_in_ems(c)).sum();
        }
        let metrics = Metrics::of(self.style);
        text.chars().map(|c| metrics.advance(c)).sum()
    }

    fn source(self, c: char) -> Source {
        match self.letter(c) {
            Some(_) => Source::Theme,
            None if needs_fallback(c) => Source::Fallback,
            None => Source::Bundled,
        }
    }

    /// Cuts a text where it changes from one font file to another.
    pub(super) fn stretches(self, mut text: &str) -> impl Iterator<Item = (&str, Source)> {
        std::iter::from_fn(move || {
            let source = self.source(text.chars().next()?);
            // A space stays with what it follows, which keeps a phrase in another script together.
            let changes = |c: char| c != ' ' && self.source(c) != source;
            let (stretch, rest) = text.split_at(text.find(changes).unwrap_or(text.len()));
            text = rest;
            Some((stretch, source))
        })
    }

    pub(super) fn width(self, text: &str) -> f32 {
        self.width_in_ems(text) * self.size
    }

    pub(super) fn widest(self, lines: &[String]) -> f32 {
        lines.iter().map(|line| self.width(line)).fold(0.0, f32::max)
    }

    /// This font, or a smaller one if `text` would be wider than `room`.
    pub(super) fn fitted(self, text: &str, room: f32) -> Self {
        Self { size: self.size.min(room / self.width_in_ems(text)), ..self }
    }
}

/// Joiners and variation selectors are never drawn, so they need no glyph.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

/// Whether the text face has no glyph for a character.
pub(super) fn needs_fallback(c: char) -> bool {
    c as usize >= LATIN_CHARACTERS
        && glyph_in(Style::Regular, c).is_none_or(|glyph| glyph.is_fallback)
}

fn is_missing(c: char) -> bool {
    !c.is_ascii() && !is_invisible(c) && glyph_in(Style::Regular, c).is_none()
}

/// The characters that a PNG or a PDF would show as empty boxes.
pub(crate) fn missing_characters(text: &str) -> impl Iterator<Item = char> + '_ {
    text.chars().filter(|&c| is_missing(c))
}

#[cfg(feature = "raster")]
#[cfg(test)]
mod tests {
    use super::Style;
    use crate::diagram::glyph_widths::{TABLE, table_of};

    /// With `WRITE_WIDTHS=1` it writes the table anew.
    #[test]
    fn the_table_of_widths_is_that_of_the_fonts() {
        let table = table_of(Style::ALL.map(Style::files));
        if std::env::var_os("WRITE_WIDTHS").is_some() {
            std::fs::write("src/diagram/glyph_widths.bin", &table).unwrap();
        }
        assert!(table == TABLE, "src/diagram/glyph_widths.bin is out of date");
    }
}
