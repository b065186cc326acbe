//! SVG to PNG and PDF. Only the bundled font is used, so the result is the same on every machine.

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
/// Enough for a poster, and under half a gigabyte.
const MOST_PIXELS: f32 = 120e6;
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
        for data in [regular(), bold(), oblique(), bold_oblique()] {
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
    let mut pixels = tiny_skia::Pixmap::new(width, height as u32).ok_or(CannotRender)?;
    resvg::render(
        tree,
        tiny_skia::Transform::from_scale(scale, height / tree.size().height()),
        &mut pixels.as_mut(),
    );
    // The paper is opaque.
    let rgb: Vec<u8> = pixels
        .pixels()
        .iter()
        .map(|pixel| pixel.demultiply())
        .flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
        .collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.add_text_chunk("Software".to_owned(), MAKER.to_owned()).map_err(|_| CannotRender)?;
    let mut writer = encoder.write_header().map_err(|_| CannotRender)?;
    writer.write_image_data(&rgb).and_then(|()| writer.finish()).map_err(|_| CannotRender)?;
    Ok(bytes)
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
