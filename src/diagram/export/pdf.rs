//! Renders SVG as PDF. No other file uses `krilla`.

use krilla::Document;
use krilla::geom::{Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::surface::Surface;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::render::{CannotRender, MAKER, PIXELS_AN_INCH, parse};
use crate::diagram::plane::{Point, Rect, point};

/// A picture alone in a PDF is 15 cm wide, which is this many points.
const PICTURE_WIDTH: f32 = 425.2;
const POINTS_AN_INCH: f32 = 72.0;

/// One page, measured in points.
pub(crate) struct Sheet {
    pub size: Point,
    pub layers: Vec<Layer>,
}

/// An SVG document, and where on its page it goes.
pub(crate) struct Layer {
    pub svg: String,
    pub area: Rect,
}

pub(super) fn picture_of_usual_width(svg: String) -> Result<Vec<u8>, CannotRender> {
    let natural = natural_size(&svg)?;
    picture(svg, natural * (PICTURE_WIDTH / natural.x))
}

pub(super) fn picture_as_drawn(svg: String) -> Result<Vec<u8>, CannotRender> {
    let natural = natural_size(&svg)?;
    picture(svg, natural * (POINTS_AN_INCH / PIXELS_AN_INCH))
}

fn natural_size(svg: &str) -> Result<Point, CannotRender> {
    let size = parse(svg)?.size();
    Ok(point(size.width(), size.height()))
}

/// One picture, on a page of its own size.
fn picture(svg: String, size: Point) -> Result<Vec<u8>, CannotRender> {
    let layers = vec![Layer { svg, area: Rect::from_origin(size) }];
    let mut document = new_document(Metadata::new());
    add_page(&mut document, &Sheet { size, layers })?;
    document.finish().map_err(|_| CannotRender)
}

/// A document of many pages. It calls `page_done` after each one.
pub(crate) fn book(
    sheets: impl IntoIterator<Item = Sheet>,
    title: &str,
    language: &str,
    page_done: &dyn Fn(),
) -> Result<Vec<u8>, CannotRender> {
    let metadata = Metadata::new().title(title.to_owned()).language(language.to_owned());
    let mut document = new_document(metadata);
    for sheet in sheets {
        add_page(&mut document, &sheet)?;
        page_done();
    }
    document.finish().map_err(|_| CannotRender)
}

fn new_document(metadata: Metadata) -> Document {
    let mut document = Document::new();
    document.set_metadata(metadata.creator(MAKER.to_owned()));
    document
}

fn add_page(document: &mut Document, sheet: &Sheet) -> Result<(), CannotRender> {
    let settings = PageSettings::from_wh(sheet.size.x, sheet.size.y).ok_or(CannotRender)?;
    let mut page = document.start_page_with(settings);
    let mut surface = page.surface();
    for layer in &sheet.layers {
        draw_layer(&mut surface, layer)?;
    }
    surface.finish();
    page.finish();
    Ok(())
}

fn draw_layer(surface: &mut Surface<'_>, Layer { svg, area }: &Layer) -> Result<(), CannotRender> {
    let tree = parse(svg)?;
    let size = Size::from_wh(area.size().x, area.size().y).ok_or(CannotRender)?;
    surface.push_transform(&Transform::from_translate(area.min.x, area.min.y));
    let drawn = surface.draw_svg(&tree, size, SvgSettings::default());
    // The transform is popped even after a failure, since a surface must end with none pushed.
    surface.pop();
    drawn.ok_or(CannotRender)
}
