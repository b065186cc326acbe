//! Renders SVG as PNG.

use std::io::Write;

use png::{ColorType, PixelDimensions, Unit};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

use super::error::RenderError;
use super::render::{MAKER, PIXELS_AN_INCH, parse};

/// This is enough for a poster.
const MOST_PIXELS: f32 = 120e6;
/// A larger PNG is drawn a band of rows at a time, so that its size does not decide the memory.
const MOST_PIXELS_AT_ONCE: u32 = 5_000_000;
/// For what is see-through, the renderer keeps layers that are five times as tall as the band.
const BAND_PIXELS: u32 = MOST_PIXELS_AT_ONCE / 5;
/// A pixel is in the band, in the encoder's copy, and in those layers.
const BYTES_A_PIXEL: usize = 24;
const INCHES_A_METRE: f32 = 39.370_08;

/// How many pixels a picture gets.
#[derive(Clone, Copy)]
pub(super) enum Pixels {
    /// The resolution, if there is one, is only written into the file.
    Across { width: u32, dpi: Option<u32> },
    /// This many for each inch of the size that it states.
    AnInch(u32),
}

/// About the most memory that rendering a picture of this width takes.
pub(super) fn working_bytes(width: u32) -> usize {
    let pixels_at_once = width.saturating_mul(width).min(MOST_PIXELS_AT_ONCE);
    BYTES_A_PIXEL * pixels_at_once as usize
}

pub(super) fn png(svg: &str, pixels: Pixels, colours: ColorType) -> Result<Vec<u8>, RenderError> {
    let tree = parse(svg)?;
    let natural = tree.size();
    let (width, dpi) = match pixels {
        Pixels::Across { width, dpi } => (width as f32, dpi),
        Pixels::AnInch(dpi) => (natural.width() * dpi as f32 / PIXELS_AN_INCH, Some(dpi)),
    };
    let height = (natural.height() * width / natural.width()).round().max(1.0);
    let width = width.round().max(1.0);
    if width * height > MOST_PIXELS {
        return Err(RenderError);
    }
    let transform = Transform::from_scale(width / natural.width(), height / natural.height());
    let raster =
        Raster { tree, transform, width: width as u32, height: height as u32, dpi, colours };
    raster.encode().ok_or(RenderError)
}

/// A picture at its size in pixels.
struct Raster {
    tree: Tree,
    transform: Transform,
    width: u32,
    height: u32,
    dpi: Option<u32>,
    colours: ColorType,
}

impl Raster {
    /// The channels of the pixels of some rows.
    fn band(&self, top: u32, rows: u32) -> Option<Vec<u8>> {
        let mut pixels = Pixmap::new(self.width, rows)?;
        let transform = self.transform.post_translate(0.0, -(top as f32));
        resvg::render(&self.tree, transform, &mut pixels.as_mut());
        let colours = pixels.pixels().iter().map(|pixel| pixel.demultiply());
        Some(match self.colours {
            ColorType::Rgba => {
                colours.flat_map(|c| [c.red(), c.green(), c.blue(), c.alpha()]).collect()
            }
            _ => colours.flat_map(|c| [c.red(), c.green(), c.blue()]).collect(),
        })
    }

    fn write_in_bands(&self, writer: &mut png::Writer<impl Write>) -> Option<()> {
        let rows_a_band = (BAND_PIXELS / self.width).max(1);
        let mut stream = writer.stream_writer().ok()?;
        for top in (0..self.height).step_by(rows_a_band as usize) {
            let rows = rows_a_band.min(self.height - top);
            stream.write_all(&self.band(top, rows)?).ok()?;
        }
        stream.finish().ok()
    }

    fn encode(&self) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(self.colours);
        encoder.set_pixel_dims(self.dpi.map(|dpi| {
            let per_metre = (dpi as f32 * INCHES_A_METRE).round() as u32;
            PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter }
        }));
        encoder.add_text_chunk("Software".to_owned(), MAKER.to_owned()).ok()?;
        let mut writer = encoder.write_header().ok()?;
        if self.width * self.height <= MOST_PIXELS_AT_ONCE {
            writer.write_image_data(&self.band(0, self.height)?).ok()?;
        } else {
            self.write_in_bands(&mut writer)?;
        }
        writer.finish().ok()?;
        Some(bytes)
    }
}
