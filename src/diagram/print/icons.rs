//! Cards, marbles and images as pictures of their own, to stand among the text.

use crate::diagram::element::{El, picture_document, view_box};
use crate::diagram::geometry::MARBLE_RADIUS;
use crate::diagram::image::Image;
use crate::diagram::page::Drawing;
use crate::diagram::paint::{face_up, small_marble};
use crate::diagram::picture::Face;
use crate::diagram::plane::{Point, Rect, point};
use crate::diagram::scene::Ball;
use crate::diagram::theme::Theme;
use crate::rules::Colour;

const CARD: Point = point(36.0, 48.0);
const IMAGE: Point = point(640.0, 300.0);
const IMAGE_TEXT_SIZE: f32 = 20.0;
const MARGIN: f32 = 1.5;

fn icon(area: Rect, name: &str, parts: Vec<El>) -> Drawing {
    let page = area.grown(MARGIN);
    let svg = picture_document(&view_box(page), name, "").sized(page.size()).children(parts);
    Drawing { svg: svg.to_string(), size: page.size(), text_size: page.size().y }
}

pub(crate) fn card_icon(theme: &Theme, face: Face, name: &str) -> Drawing {
    let edge = theme.hole_edge.mixed(theme.soft_ink, 0.5);
    icon(Rect::centred(Point::ORIGIN, CARD), name, face_up(theme, face, CARD, edge))
}

pub(crate) fn marble_icon(
    theme: &Theme,
    colour: Colour,
    initial: &'static str,
    name: &str,
) -> Drawing {
    let marble = Rect::around(Point::ORIGIN, MARBLE_RADIUS);
    // It is as high as a card, so that it comes out smaller beside one.
    let area = Rect::centred(Point::ORIGIN, point(marble.size().x, CARD.y));
    icon(area, name, vec![small_marble(theme, Ball { colour, initial }, marble)])
}

/// An image's pixels say nothing of how large it should be, so it is given the size of a small figure.
pub(crate) fn image_drawing(image: &Image) -> Drawing {
    let size = image.size * (IMAGE.x / image.size.x).min(IMAGE.y / image.size.y);
    Drawing { svg: image.document(size), size, text_size: IMAGE_TEXT_SIZE }
}
