//! Paints marbles.

use crate::diagram::element::{El, el, translation};
use crate::diagram::font::Font;
use crate::diagram::geometry::MARBLE_RADIUS;
use crate::diagram::memo::{Markup, on_one_line};
use crate::diagram::plane::{Point, Rect};
use crate::diagram::rgb::Rgb;
use crate::diagram::scene::{Ball, Marble};
use crate::diagram::stencil::{GAPS, Stencil};
use crate::diagram::text::figure;
use crate::diagram::theme::{Marks, Theme};
use crate::rules::Colour;

/// A marble is a dark disc with a bright one on it, which leaves an edge this wide.
const EDGE_WIDTH: f32 = 1.0;
/// If it shines, the bright disc is smaller by this much, and moved as far up, towards the light.
const SHADE_WIDTH: f32 = 1.0;
const SHADE_DARKNESS: f32 = 0.38;
const GLEAM: &str = "M-13-5q1-6 7-8 3 1 0 3t-4 4-3 1";
const GLEAM_WHITENESS: f32 = 0.72;

const LETTER_FONT: Font = Font::bold(17.0);
const LETTER_ROOM: f32 = 23.0;
const MARK_SCALE: f32 = 1.1;
/// The ring that sets a marble apart from others of the same ink.
const RING_RADIUS: f32 = 13.2;
const RING_WIDTH: f32 = 2.0;
const LETTER_ROOM_IN_RING: f32 = 18.0;

/// No two are alike in outline, and none is a suit or a cross, which mean other things.
fn shape_of(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "M0-8L2-2.8 7.6-2.5 3.2 1 4.7 6.5 0 3.4-4.7 6.5-3.2 1-7.6-2.5-2-2.8z",
        Colour::Blue => "M0-7L7 5H-7z",
        Colour::Green => "M-5-5H5V5H-5z",
        Colour::Yellow => "M2-6.7A7 7 0 1 0 6.5 2.7 5.6 5.6 0 0 1 2-6.7z",
        Colour::Orange => "M-7.5-2.3h15v4.6h-15z",
        Colour::Purple => "M0-7a7 7 0 1 0 .1 0zM0-4a4 4 0 1 1-.1 0z",
        Colour::White => "M-4.5-3a3 3 0 1 0 .1 0zM4.5-3a3 3 0 1 0 .1 0z",
        Colour::Black => "M-5.5-6.5h3.6v13h-3.6zM1.9-6.5h3.6v13h-3.6z",
    }
}

/// The group that gives marbles of one colour their paint and their font.
fn painted_group(theme: &Theme, colour: Colour) -> El {
    el("g").fill(theme.paint(colour).fill).font(LETTER_FONT)
}

/// Every other colour gets a ring if it has the fill of the one before, as it does in one ink.
fn has_ring(theme: &Theme, colour: Colour) -> bool {
    let index = colour as usize;
    index % 2 == 1 && theme.paint(Colour::ALL[index - 1]).fill == theme.paint(colour).fill
}

/// The parts of a marble in its `painted_group`, from the bottom up.
fn marble(theme: &Theme, ball: Ball) -> Vec<El> {
    let paint = theme.paint(ball.colour);
    let disc = |radius: f32| el("circle").num("r", radius);
    // A marble as dark as the board is seen by its edge.
    let is_dark = theme.paper.is_dark() && paint.fill.is_dark();
    let edge = if is_dark { paint.line } else { paint.fill.mixed(Rgb::BLACK, SHADE_DARKNESS) };
    let mut parts = vec![disc(MARBLE_RADIUS).fill(edge)];
    if theme.shine {
        let bright = disc(MARBLE_RADIUS - EDGE_WIDTH - SHADE_WIDTH);
        parts.push(bright.num("cy", -SHADE_WIDTH));
        parts.push(el("path").set("d", GLEAM).fill(paint.fill.mixed(Rgb::WHITE, GLEAM_WHITENESS)));
    } else {
        parts.push(disc(MARBLE_RADIUS - EDGE_WIDTH));
    }
    let has_ring = theme.marks != Marks::None && has_ring(theme, ball.colour);
    if has_ring {
        parts.push(disc(RING_RADIUS).outline(paint.ink, RING_WIDTH));
    }
    match theme.marks {
        Marks::Letters => {
            let room = if has_ring { LETTER_ROOM_IN_RING } else { LETTER_ROOM };
            let font = LETTER_FONT.fitted(ball.initial, room);
            let letter = figure(Point::ORIGIN, font.size, ball.initial).fill(paint.ink);
            parts.push(if font == LETTER_FONT {
                letter
            } else {
                letter.num("font-size", font.size)
            });
        }
        Marks::Shapes => {
            let shape = el("path").set("d", shape_of(ball.colour)).fill(paint.ink);
            parts.push(shape.set("transform", format!("scale({MARK_SCALE})")));
        }
        Marks::None => {}
    }
    parts
}

/// A likeness of a marble, which is not one of those on the board.
pub(crate) fn small_marble(theme: &Theme, ball: Ball, area: Rect) -> El {
    let scale = area.size().x / (2.0 * MARBLE_RADIUS);
    painted_group(theme, ball.colour).scaled(area.centre(), scale).children(marble(theme, ball))
}

/// The markup of one colour's marbles on the board, with gaps for where they are.
pub(super) struct BallStencils {
    group: Stencil,
    shown: Stencil,
    fading: Stencil,
    left_out: Stencil,
}

impl BallStencils {
    pub(super) fn new(theme: &Theme, ball: Ball) -> Self {
        let [player, place, transform, opacity, ..] = GAPS;
        let one =
            el("g").set("data-player", player).set("data-at", place).set("transform", transform);
        let one = one.fragment(&on_one_line(&marble(theme, ball)));
        Self {
            group: Stencil::of(&painted_group(theme, ball.colour).fragment(GAPS[0])),
            shown: Stencil::of(&one),
            fading: Stencil::of(&one.clone().set("opacity", opacity)),
            left_out: Stencil::of(&one.set("display", "none")),
        }
    }

    /// `player` and `place` are the names that scripts know it by.
    pub(super) fn push_marble(&self, out: &mut String, marble: &Marble, player: &str, place: &str) {
        let transform = translation(marble.at);
        match marble.opacity {
            0 => self.left_out.fill(out, &[player, place, &transform]),
            100.. => self.shown.fill(out, &[player, place, &transform]),
            hundredths => {
                self.fading.fill(out, &[player, place, &transform, &format!("0.{hundredths:02}")])
            }
        }
    }

    pub(super) fn in_group(&self, marbles: &str) -> Markup {
        self.group.filled(&[marbles]).trim_end().into()
    }
}
