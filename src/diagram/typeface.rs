//! A theme's own font: the widths and outlines of its letters.

use std::fmt::Write;
use std::sync::{Mutex, PoisonError};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rustc_hash::FxHashMap;
use ttf_parser::{Face, OutlineBuilder, Tag};

/// Latin, Greek and Cyrillic letters, and punctuation. The bundled fonts set all else.
const CHARACTERS: [std::ops::RangeInclusive<char>; 2] = [' '..='\u{52f}', '\u{2010}'..='\u{2122}'];
/// No letter of a text font has a longer outline.
const MOST_OUTLINE_BYTES: usize = 32 << 10;
pub(super) const WEIGHT_AXIS: &[u8; 4] = b"wght";
/// Outlines are kept in this many units to an em.
pub(super) const OUTLINE_UNITS: f32 = 1000.0;

pub(super) struct Letter {
    /// In ems.
    pub advance: f32,
    /// Path data, from the left end of its baseline.
    pub outline: String,
}

/// One weight of a typeface.
pub(crate) struct Cut {
    pub file: Vec<u8>,
    pub weight: f32,
    /// A bold that the files lack is imitated with the regular letters.
    pub is_imitated: bool,
    pub(super) letters: FxHashMap<char, Letter>,
}

pub(crate) struct Typeface {
    pub regular: Cut,
    pub bold: Cut,
}

impl std::fmt::Debug for Typeface {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Typeface")
    }
}

/// Equal files are loaded only once.
impl PartialEq for Typeface {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

struct Outline {
    data: String,
    scale: f32,
}

impl Outline {
    fn add(&mut self, command: char, points: &[[f32; 2]]) {
        self.data.push(command);
        for [x, y] in points {
            // Writing to a `String` cannot fail.
            let _ = write!(self.data, "{:.0} {:.0} ", x * self.scale, -y * self.scale);
        }
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[[x, y]]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[[x1, y1], [x, y]]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[[x1, y1], [x2, y2], [x, y]]);
    }

    fn close(&mut self) {
        self.add('Z', &[]);
    }
}

impl Cut {
    const REGULAR: f32 = 400.0;
    const BOLD: f32 = 700.0;

    /// None unless it is a TrueType or OpenType font with letters in it.
    pub(crate) fn regular(file: Vec<u8>) -> Option<Self> {
        Self::read(file, Self::REGULAR)
    }

    pub(crate) fn bold(file: Vec<u8>) -> Option<Self> {
        Self::read(file, Self::BOLD)
    }

    fn read(file: Vec<u8>, weight: f32) -> Option<Self> {
        let mut face = Face::parse(&file, 0).ok()?;
        let axis = Tag::from_bytes(WEIGHT_AXIS);
        let has_weights = face.variation_axes().into_iter().any(|known| known.tag == axis);
        face.set_variation(axis, weight);
        let units = f32::from(face.units_per_em());
        let letter = |c: char| {
            let glyph = face.glyph_index(c)?;
            let mut outline = Outline { data: String::new(), scale: OUTLINE_UNITS / units };
            face.outline_glyph(glyph, &mut outline);
            let is_drawn =
                c.is_whitespace() || (1..=MOST_OUTLINE_BYTES).contains(&outline.data.len());
            let advance = f32::from(face.glyph_hor_advance(glyph)?) / units;
            is_drawn.then_some((c, Letter { advance, outline: outline.data }))
        };
        let letters: FxHashMap<_, _> =
            CHARACTERS.into_iter().flatten().filter_map(letter).collect();
        let is_heavy = face.weight().to_number() > Self::REGULAR as u16;
        let is_imitated = weight == Self::BOLD && !has_weights && !is_heavy;
        letters.contains_key(&'a').then_some(Self { file, weight, is_imitated, letters })
    }
}

impl Typeface {
    /// The weight and the `data:` address of each cut. A browser imitates a bold by itself.
    pub(crate) fn web_fonts(&self) -> Vec<(f32, String)> {
        let cuts = [&self.regular, &self.bold].into_iter().filter(|cut| !cut.is_imitated);
        cuts.map(|cut| (cut.weight, format!("data:font/ttf;base64,{}", STANDARD.encode(&cut.file))))
            .collect()
    }

    /// It lasts as long as the program, so that a `Font` can stay a small `Copy` value. Under
    /// `--watch` the same files come again and again, and take no more memory.
    pub(crate) fn of(regular: Cut, bold: Cut) -> &'static Self {
        static LOADED: Mutex<Vec<&Typeface>> = Mutex::new(Vec::new());
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        let is_same =
            |known: &&Self| known.regular.file == regular.file && known.bold.file == bold.file;
        let known = loaded.iter().copied().find(is_same);
        known.unwrap_or_else(|| {
            let new: &Self = Box::leak(Box::new(Self { regular, bold }));
            loaded.push(new);
            new
        })
    }
}
