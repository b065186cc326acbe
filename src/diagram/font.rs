//! The bundled font: how wide text is, and where it wraps.

use std::sync::LazyLock;

use ttf_parser::Face;

use crate::source::drawable;

/// Verdana has nearly the same widths, for a browser without the first.
pub(crate) const FAMILY: &str = "DejaVu Sans, Verdana, sans-serif";

/// For code in a PDF, and how wide each of its characters is, in ems.
pub(crate) const MONO_FAMILY: &str = "DejaVu Sans Mono";
pub(crate) const MONO_ADVANCE: f32 = 0.6021;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

struct Metrics {
    face: Option<Face<'static>>,
    latin: [f32; 256],
}

impl Metrics {
    fn new(data: &'static [u8]) -> Self {
        let mut metrics = Self { face: Face::parse(data, 0).ok(), latin: [0.0; 256] };
        metrics.latin =
            std::array::from_fn(|code| metrics.look_up(char::from(code as u8)).unwrap_or(1.0));
        metrics
    }

    fn of(weight: Weight) -> &'static Self {
        static REGULAR: LazyLock<Metrics> = LazyLock::new(|| Metrics::new(dejavu::sans::regular()));
        static BOLD: LazyLock<Metrics> = LazyLock::new(|| Metrics::new(dejavu::sans::bold()));
        if weight == Weight::Bold { &BOLD } else { &REGULAR }
    }

    fn look_up(&self, c: char) -> Option<f32> {
        let face = self.face.as_ref()?;
        Some(
            f32::from(face.glyph_hor_advance(face.glyph_index(c)?)?)
                / f32::from(face.units_per_em()),
        )
    }

    /// In ems. What the font lacks is taken to be as wide as an emoji.
    fn advance(&self, c: char) -> f32 {
        self.latin.get(c as usize).copied().or_else(|| self.look_up(c)).unwrap_or(1.25)
    }
}

pub(crate) fn width(text: &str, size: f32, weight: Weight) -> f32 {
    let metrics = Metrics::of(weight);
    text.chars().map(|c| metrics.advance(c)).sum::<f32>() * size
}

/// Breaks at spaces, and inside a word that is wider than a line.
pub(crate) fn wrap(text: &str, size: f32, weight: Weight, room: f32) -> Vec<String> {
    let metrics = Metrics::of(weight);
    let space = metrics.advance(' ') * size;
    let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
    for word in drawable(text).split_whitespace() {
        if !line.is_empty() && used + space + width(word, size, weight) <= room {
            line.push(' ');
            used += space;
        } else if !line.is_empty() {
            lines.push(std::mem::take(&mut line));
            used = 0.0;
        }
        for c in word.chars() {
            let advance = metrics.advance(c) * size;
            if used + advance > room + 0.01 && !line.is_empty() {
                lines.push(std::mem::take(&mut line));
                used = 0.0;
            }
            line.push(c);
            used += advance;
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

pub(crate) fn widest(lines: &[String], size: f32, weight: Weight) -> f32 {
    lines.iter().map(|line| width(line, size, weight)).fold(0.0, f32::max)
}

/// What a PNG or a PDF would show as an empty box.
pub(crate) fn missing_characters(text: &str) -> impl Iterator<Item = char> + '_ {
    let is_ignorable = |c: char| matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}');
    text.chars().filter(move |&c| {
        !c.is_ascii() && !is_ignorable(c) && Metrics::of(Weight::Regular).look_up(c).is_none()
    })
}
