//! Renders SVG as PDF.

use krilla::Document;
use krilla::geom::{Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::surface::Surface;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg::Tree;

use super::error::RenderError;
use super::render::{MAKER, PIXELS_AN_INCH, parse};
use crate::diagram::plane::{Rect, point};

/// A picture alone in a PDF is 15 cm wide, which is this many points.
const PICTURE_WIDTH: f32 = 425.2;
const POINTS_AN_INCH: f32 = 72.0;

pub(super) fn picture_of_usual_width(svg: String) -> Result<Vec<u8>, RenderError> {
    let tree = parse(&svg)?;
    picture(&tree, PICTURE_WIDTH / tree.size().width())
}

pub(super) fn picture_as_drawn(svg: String) -> Result<Vec<u8>, RenderError> {
    picture(&parse(&svg)?, POINTS_AN_INCH / PIXELS_AN_INCH)
}

/// One picture, on a page of its own size.
fn picture(tree: &Tree, scale: f32) -> Result<Vec<u8>, RenderError> {
    let size = point(tree.size().width(), tree.size().height()) * scale;
    let mut document = new_document(Metadata::new());
    let mut page =
        document.start_page_with(PageSettings::from_wh(size.x, size.y).ok_or(RenderError)?);
    let mut surface = page.surface();
    draw_tree(&mut surface, tree, Rect::from_origin(size))?;
    surface.finish();
    page.finish();
    document.finish().map_err(|_| RenderError)
}

pub(crate) fn new_document(metadata: Metadata) -> Document {
    let mut document = Document::new();
    document.set_metadata(metadata.creator(MAKER.to_owned()));
    document
}

/// `area` is in points.
pub(crate) fn draw_svg(
    surface: &mut Surface<'_>,
    svg: &str,
    area: Rect,
) -> Result<(), RenderError> {
    draw_tree(surface, &parse(svg)?, area)
}

fn draw_tree(surface: &mut Surface<'_>, tree: &Tree, area: Rect) -> Result<(), RenderError> {
    let size = Size::from_wh(area.size().x, area.size().y).ok_or(RenderError)?;
    surface.push_transform(&Transform::from_translate(area.min.x, area.min.y));
    let drawn = surface.draw_svg(tree, size, SvgSettings::default());
    // The transform is popped even after a failure, since a surface must end with none pushed.
    surface.pop();
    drawn.ok_or(RenderError)
}
