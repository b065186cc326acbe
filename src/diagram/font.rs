//! The bundled font, and how wide text is in it.

use std::sync::LazyLock;

use ttf_parser::Face;

/// Verdana has nearly the same widths, so it serves a browser that lacks DejaVu.
pub(super) const FAMILY: &str = "DejaVu Sans, Verdana, sans-serif";

/// The font of code in a PDF.
pub(super) const MONO_FAMILY: &str = "DejaVu Sans Mono";
/// The width of each of that font's characters, in ems.
pub(super) const MONO_ADVANCE: f32 = 0.6021;

/// Most text is Latin-1, so the widths of those characters are looked up only once.
const LATIN_CHARACTERS: usize = 256;
/// The width, in ems, of a Latin-1 character that the font lacks.
const MISSING_LATIN_ADVANCE: f32 = 1.0;
/// Any other character that the font lacks is taken to be as wide as an emoji.
const EMOJI_ADVANCE: f32 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weight {
    Regular,
    Bold,
}

struct Metrics {
    face: Option<Face<'static>>,
    latin: [f32; LATIN_CHARACTERS],
}

impl Metrics {
    fn new(data: &'static [u8]) -> Self {
        let face = Face::parse(data, 0).ok();
        let mut metrics = Self { face, latin: [0.0; LATIN_CHARACTERS] };
        for code in 0..=u8::MAX {
            let advance = metrics.look_up(char::from(code));
            metrics.latin[usize::from(code)] = advance.unwrap_or(MISSING_LATIN_ADVANCE);
        }
        metrics
    }

    fn of(weight: Weight) -> &'static Self {
        static REGULAR: LazyLock<Metrics> = LazyLock::new(|| Metrics::new(dejavu::sans::regular()));
        static BOLD: LazyLock<Metrics> = LazyLock::new(|| Metrics::new(dejavu::sans::bold()));
        match weight {
            Weight::Regular => &REGULAR,
            Weight::Bold => &BOLD,
        }
    }

    fn look_up(&self, c: char) -> Option<f32> {
        let face = self.face.as_ref()?;
        let glyph = face.glyph_index(c)?;
        let advance = face.glyph_hor_advance(glyph)?;
        Some(f32::from(advance) / f32::from(face.units_per_em()))
    }

    /// The width of a character, in ems.
    fn advance(&self, c: char) -> f32 {
        match self.latin.get(c as usize) {
            Some(&advance) => advance,
            None => self.look_up(c).unwrap_or(EMOJI_ADVANCE),
        }
    }
}

/// The bundled font at one size and weight.
#[derive(Clone, Copy, Debug)]
pub(super) struct Font {
    pub size: f32,
    pub weight: Weight,
}

impl Font {
    pub(super) const fn regular(size: f32) -> Self {
        Self { size, weight: Weight::Regular }
    }

    pub(super) const fn bold(size: f32) -> Self {
        Self { size, weight: Weight::Bold }
    }

    pub(super) fn advance(self, c: char) -> f32 {
        Metrics::of(self.weight).advance(c) * self.size
    }

    fn width_in_ems(self, text: &str) -> f32 {
        let metrics = Metrics::of(self.weight);
        text.chars().map(|c| metrics.advance(c)).sum()
    }

    pub(super) fn width(self, text: &str) -> f32 {
        self.width_in_ems(text) * self.size
    }

    pub(super) fn widest(self, lines: &[String]) -> f32 {
        lines.iter().map(|line| self.width(line)).fold(0.0, f32::max)
    }

    /// The font's own size, or a smaller one if `text` would be wider than `room`.
    pub(super) fn size_to_fit(self, text: &str, room: f32) -> f32 {
        self.size.min(room / self.width_in_ems(text))
    }
}

/// Joiners and variation selectors are never drawn, so they need no glyph.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

fn is_missing(c: char) -> bool {
    !c.is_ascii() && !is_invisible(c) && Metrics::of(Weight::Regular).look_up(c).is_none()
}

/// The characters that a PNG or a PDF would show as empty boxes.
pub(crate) fn missing_characters(text: &str) -> impl Iterator<Item = char> + '_ {
    text.chars().filter(|&c| is_missing(c))
}
