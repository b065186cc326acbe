//! SVG to PNG and PDF. Only the bundled font is used, so the result is the same on every machine.

use std::io::Write;
use std::sync::{Arc, LazyLock};

use krilla::geom::{Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg::fontdb::{Database, Source};
use resvg::{tiny_skia, usvg};

use super::plane::{Point, Rect, point};

/// What each PNG and PDF names as its maker.
pub(crate) const MAKER: &str = "made-by:tok-replay";
/// Enough for a poster.
const MOST_PIXELS: f32 = 120e6;
/// A larger PNG is drawn a band of rows at a time, so that its size does not decide the memory.
const MOST_PIXELS_AT_ONCE: u32 = 5_000_000;
/// For a crop, the renderer keeps layers that are five times as tall as the band.
const BAND_PIXELS: u32 = MOST_PIXELS_AT_ONCE / 5;
/// A picture alone in a PDF is 15 cm wide.
const PDF_WIDTH: f32 = 425.2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Format {
    #[default]
    Svg,
    /// With its width in pixels.
    Png(u32),
    Pdf,
}

/// The picture is too large, or the renderer refused it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CannotRender;

/// One page of a PDF: SVG documents, and where each goes, in points.
pub(super) struct Sheet {
    pub size: Point,
    pub layers: Vec<(String, Rect)>,
}

fn parse(svg: &str) -> Result<usvg::Tree, CannotRender> {
    static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
        use dejavu::sans::{bold, bold_oblique, oblique, regular};
        let mut fonts = Database::new();
        for data in [regular(), bold(), oblique(), bold_oblique(), dejavu::sans_mono::regular()] {
            fonts.load_font_source(Source::Binary(Arc::new(data)));
        }
        Arc::new(fonts)
    });
    usvg::Tree::from_str(svg, &usvg::Options { fontdb: FONTS.clone(), ..usvg::Options::default() })
        .map_err(|_| CannotRender)
}

impl Format {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png(_) => "png",
            Self::Pdf => "pdf",
        }
    }

    /// About the most memory that rendering one picture takes.
    pub(crate) fn working_bytes(self) -> usize {
        // A pixel is in the band, in the encoder's copy, and in the layers and masks of a crop.
        const BYTES_A_PIXEL: usize = 24;
        match self {
            Self::Svg => 2 << 20,
            Self::Pdf => 8 << 20,
            Self::Png(width) => BYTES_A_PIXEL * (width * width).min(MOST_PIXELS_AT_ONCE) as usize,
        }
    }

    /// `svg` is a `Stage`'s.
    pub(crate) fn render(self, svg: String) -> Result<Vec<u8>, CannotRender> {
        match self {
            Self::Svg => Ok(svg.into_bytes()),
            Self::Png(width) => png(&parse(&svg)?, width),
            Self::Pdf => {
                let natural = parse(&svg)?.size();
                let size = point(PDF_WIDTH, PDF_WIDTH * natural.height() / natural.width());
                pdf(
                    [Sheet {
                        size,
                        layers: vec![(svg, Rect { min: Point::default(), max: size })],
                    }],
                    Metadata::new(),
                    &|| {},
                )
            }
        }
    }
}

fn png(tree: &usvg::Tree, width: u32) -> Result<Vec<u8>, CannotRender> {
    let scale = width as f32 / tree.size().width();
    let height = (tree.size().height() * scale).round().max(1.0);
    if width as f32 * height > MOST_PIXELS {
        return Err(CannotRender);
    }
    let transform = tiny_skia::Transform::from_scale(scale, height / tree.size().height());
    let raster = Raster { tree, transform, width, height: height as u32 };
    raster.encode().ok_or(CannotRender)
}

/// A picture at its size in pixels.
struct Raster<'a> {
    tree: &'a usvg::Tree,
    transform: tiny_skia::Transform,
    width: u32,
    height: u32,
}

impl Raster<'_> {
    /// The red, green and blue of some rows. The paper is opaque.
    fn band(&self, top: u32, rows: u32) -> Option<Vec<u8>> {
        let mut pixels = tiny_skia::Pixmap::new(self.width, rows)?;
        let transform = self.transform.post_translate(0.0, -(top as f32));
        resvg::render(self.tree, transform, &mut pixels.as_mut());
        let colours = pixels.pixels().iter().map(|pixel| pixel.demultiply());
        Some(colours.flat_map(|colour| [colour.red(), colour.green(), colour.blue()]).collect())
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
            let rows_a_band = BAND_PIXELS / self.width;
            let mut stream = writer.stream_writer().ok()?;
            for top in (0..self.height).step_by(rows_a_band as usize) {
                stream.write_all(&self.band(top, rows_a_band.min(self.height - top))?).ok()?;
            }
            stream.finish().ok()?;
        }
        writer.finish().ok()?;
        Some(bytes)
    }
}

pub(super) fn pdf(
    sheets: impl IntoIterator<Item = Sheet>,
    metadata: Metadata,
    page_done: &dyn Fn(),
) -> Result<Vec<u8>, CannotRender> {
    let mut document = krilla::Document::new();
    document.set_metadata(metadata.creator(MAKER.to_owned()));
    for Sheet { size, layers } in sheets {
        let mut page =
            document.start_page_with(PageSettings::from_wh(size.x, size.y).ok_or(CannotRender)?);
        let mut surface = page.surface();
        for (svg, area) in layers {
            let (tree, size) =
                (parse(&svg)?, Size::from_wh(area.size().x, area.size().y).ok_or(CannotRender)?);
            surface.push_transform(&Transform::from_translate(area.min.x, area.min.y));
            let drawn = surface.draw_svg(&tree, size, SvgSettings::default());
            surface.pop();
            drawn.ok_or(CannotRender)?;
        }
        surface.finish();
        page.finish();
        page_done();
    }
    document.finish().map_err(|_| CannotRender)
}
