//! Paints the small round signs: a cross, a tick, a swap, a capture and a number.

use std::f32::consts::PI;

use super::strokes::colour_of;
use crate::diagram::element::{El, Path, el, group, path};
use crate::diagram::font::Font;
use crate::diagram::picture::Sign;
use crate::diagram::plane::{Point, Rect, point};
use crate::diagram::scene::Tone;
use crate::diagram::text::figure;
use crate::diagram::theme::Theme;

/// A sign is drawn at this radius, and then scaled.
const RADIUS: f32 = 13.0;
const EDGE_WIDTH: f32 = 1.5;
const CROSS: &str = "M-5-5L5 5M5-5L-5 5";
const TICK: &str = "M-6 .5L-2 4.5 6-5";
const TWO_ARROWS: &str =
    "M-6.5-3.5H6.5M3.5-6.5L6.5-3.5 3.5-.5M6.5 3.5H-6.5M-3.5 .5L-6.5 3.5-3.5 6.5";
const BOLD_STROKE: f32 = 3.0;
const FINE_STROKE: f32 = 2.0;
const ORDER_FONT: Font = Font::bold(17.0);
const ORDER_ROOM: f32 = 19.0;

const BURST_POINTS: u8 = 12;
/// The notches of a burst are this share of its radius from its middle.
const BURST_NOTCH: f32 = 0.72;

/// The star round a marble that is captured, round the origin.
pub(super) fn burst(theme: &Theme, tone: Tone, radius: f32) -> El {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * BURST_NOTCH };
        point(0.0, -reach).turned(PI * f32::from(index) / f32::from(BURST_POINTS))
    };
    let star = Path::default().polyline((0..2 * BURST_POINTS).map(corner)).closed();
    path(star).fill(theme.hole).stroke(colour_of(theme, tone), FINE_STROKE)
}

pub(crate) fn sign(theme: &Theme, sign: Sign, tone: Tone, area: Rect) -> El {
    let disc = |colour| el("circle").num("r", RADIUS).fill(colour).stroke(theme.paper, EDGE_WIDTH);
    let strokes = |data: &'static str, width| el("path").set("d", data).outline(theme.paper, width);
    let own_colour = colour_of(theme, tone);
    let painted = match sign {
        Sign::Cross => group("cross").child(disc(theme.ink)).child(strokes(CROSS, BOLD_STROKE)),
        Sign::Tick => group("tick").child(disc(theme.approved)).child(strokes(TICK, BOLD_STROKE)),
        Sign::Swap => group("swap").child(disc(own_colour)).child(strokes(TWO_ARROWS, FINE_STROKE)),
        Sign::Capture => group("capture").child(burst(theme, tone, RADIUS)),
        Sign::Order(order) => {
            let order = order.to_string();
            let font = ORDER_FONT.fitted(&order, ORDER_ROOM);
            let number = figure(Point::ORIGIN, font.size, &order).font(font).fill(theme.paper);
            group("number").child(disc(theme.ink)).child(number)
        }
    };
    painted.scaled(area.centre(), area.size().x / (2.0 * RADIUS + EDGE_WIDTH))
}
