//! Renders SVG as PNG.

use std::io::Write;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

use super::render::{CannotRender, MAKER, parse};

/// This is enough for a poster.
const MOST_PIXELS: f32 = 120e6;
/// A larger PNG is drawn a band of rows at a time, so that its size does not decide the memory.
const MOST_PIXELS_AT_ONCE: u32 = 5_000_000;
/// For a crop, the renderer keeps layers that are five times as tall as the band.
const BAND_PIXELS: u32 = MOST_PIXELS_AT_ONCE / 5;
/// A pixel is in the band, in the encoder's copy, and in the layers and masks of a crop.
const BYTES_A_PIXEL: usize = 24;

/// About the most memory that rendering a picture of this width takes.
pub(super) fn working_bytes(width: u32) -> usize {
    let pixels_at_once = (width * width).min(MOST_PIXELS_AT_ONCE);
    BYTES_A_PIXEL * pixels_at_once as usize
}

pub(super) fn png(svg: &str, width: u32) -> Result<Vec<u8>, CannotRender> {
    let tree = parse(svg)?;
    let natural = tree.size();
    let scale = width as f32 / natural.width();
    let height = (natural.height() * scale).round().max(1.0);
    if width as f32 * height > MOST_PIXELS {
        return Err(CannotRender);
    }
    let transform = Transform::from_scale(scale, height / natural.height());
    let raster = Raster { tree, transform, width, height: height as u32 };
    raster.encode().ok_or(CannotRender)
}

/// A picture at its size in pixels.
struct Raster {
    tree: Tree,
    transform: Transform,
    width: u32,
    height: u32,
}

impl Raster {
    /// The red, green and blue of some rows. They need no alpha, since the paper is opaque.
    fn band(&self, top: u32, rows: u32) -> Option<Vec<u8>> {
        let mut pixels = Pixmap::new(self.width, rows)?;
        let transform = self.transform.post_translate(0.0, -(top as f32));
        resvg::render(&self.tree, transform, &mut pixels.as_mut());
        let colours = pixels.pixels().iter().map(|pixel| pixel.demultiply());
        Some(colours.flat_map(|colour| [colour.red(), colour.green(), colour.blue()]).collect())
    }

    fn write_in_bands(&self, writer: &mut png::Writer<impl Write>) -> Option<()> {
        let rows_a_band = BAND_PIXELS / self.width;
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
        encoder.set_color(png::ColorType::Rgb);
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
