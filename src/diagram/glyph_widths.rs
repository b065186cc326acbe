//! The widths of the bundled fonts' characters, so that measuring text does not need the fonts.
//!
//! The table has a record for each character that any face has, in order: its code in four bytes,
//! and then two bytes for each of the four styles. All numbers are big-endian. A test in `font`
//! makes it.

pub(super) const TABLE: &[u8] = include_bytes!("glyph_widths.bin");
const RECORD_BYTES: usize = 12;
const UNITS_AN_EM: u16 = 2048;
/// It is added to the width of a character that only the fallback has.
const FALLBACK: u16 = 0x8000;
const MISSING: u16 = u16::MAX;

pub(super) struct Glyph {
    /// In ems.
    pub advance: f32,
    pub is_fallback: bool,
}

/// `style` is an index into the styles.
pub(super) fn glyph(style: usize, c: char) -> Option<Glyph> {
    let (records, _) = TABLE.as_chunks::<RECORD_BYTES>();
    let code = u32::from(c).to_be_bytes();
    let index = records.binary_search_by(|record| record[..code.len()].cmp(&code)).ok()?;
    let (widths, _) = records[index][code.len()..].as_chunks();
    let width = Some(u16::from_be_bytes(*widths.get(style)?)).filter(|&width| width != MISSING)?;
    let advance = f32::from(width % FALLBACK) / f32::from(UNITS_AN_EM);
    Some(Glyph { advance, is_fallback: width >= FALLBACK })
}

/// Each style has the files of its text face and of its fallback.
#[cfg(all(test, feature = "raster"))]
pub(super) fn table_of(styles: [[&[u8]; 2]; 4]) -> Vec<u8> {
    use ttf_parser::Face;

    let styles = styles.map(|files| files.map(|file| Face::parse(file, 0).unwrap()));
    assert!(styles.as_flattened().iter().all(|face| face.units_per_em() == UNITS_AN_EM));
    let mut table = Vec::new();
    for c in '\0'..='\u{1ffff}' {
        let advance = |face: &Face<'_>| face.glyph_hor_advance(face.glyph_index(c)?);
        let widths = styles.each_ref().map(|[text_face, fallback]| {
            advance(text_face).or_else(|| Some(advance(fallback)? + FALLBACK)).unwrap_or(MISSING)
        });
        if widths != [MISSING; 4] {
            table.extend(u32::from(c).to_be_bytes());
            table.extend(widths.into_iter().flat_map(u16::to_be_bytes));
        }
    }
    table
}
