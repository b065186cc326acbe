//! Measures and draws labels and tags.

use super::crowd::{Crowd, Site};
use super::element::{El, group, line, pill, rounded_rect, text};
use super::font::{Font, Weight};
use super::geometry::{Geometry, MARBLE_RADIUS};
use super::line_break::wrap;
use super::picture::{Callout, CalloutStyle};
use super::plane::{Point, point};
use super::setting::Setting;
use super::theme::Rgb;

/// A tag is bold, so it is set a little smaller than a label.
const TAG_SCALE: f32 = 0.88;
const LEAST_EDGE_WIDTH: f32 = 1.5;
/// A leader line starts just outside a marble.
const LEADER_START: f32 = MARBLE_RADIUS + 1.0;

// These measures are in ems.
const LINE_SPACING: f32 = 1.22;
const LEAST_LINE_ROOM: f32 = 11.5;
const PADDING: Point = point(0.8, 0.36);
const HOLE_NAME_PADDING: Point = point(0.25, 0.0);
/// A box of one short line is at least as wide as it is high, so that a number stands in a circle.
const LEAST_WIDTH: f32 = 1.58;
/// A wide box is near many holes, so its leader must be long enough to see.
const LEAST_LABEL_GAP: f32 = 0.6;
const EDGE_WIDTH: f32 = 0.075;
const CORNER_RADIUS: f32 = 0.28;

pub(super) struct PlacedCallout {
    site: Site,
    lines: Vec<String>,
    font: Font,
    style: CalloutStyle,
}

/// Small tags go first, since they have most need to be near.
fn placing_order(style: CalloutStyle) -> u8 {
    match style {
        CalloutStyle::Cards(_) | CalloutStyle::Number(_) | CalloutStyle::Refused => 0,
        CalloutStyle::HoleName => 1,
        CalloutStyle::Label => 2,
    }
}

pub(super) fn place_callouts(
    geometry: &Geometry,
    mut callouts: Vec<&Callout>,
    text_size: f32,
    crowd: &mut Crowd,
) -> Vec<PlacedCallout> {
    callouts.sort_by_key(|callout| placing_order(callout.style));
    let mut placed = Vec::new();
    for callout in callouts {
        placed.push(place(geometry, callout, text_size, crowd));
    }
    placed
}

fn place(
    geometry: &Geometry,
    callout: &Callout,
    text_size: f32,
    crowd: &mut Crowd,
) -> PlacedCallout {
    let style = callout.style;
    let is_label = style == CalloutStyle::Label;
    let font = if is_label { Font::regular(text_size) } else { Font::bold(text_size * TAG_SCALE) };
    // A long text gets longer lines, so that its box is never a tall strip.
    let room_in_ems = (callout.text.chars().count() as f32).sqrt().max(LEAST_LINE_ROOM);
    let lines = wrap(&callout.text, font, font.size * room_in_ems);

    let (from, to) = geometry.spot(callout.spot);
    let anchors: &[Point] = if from == to { &[from] } else { &[from.midway_to(to), from, to] };
    let least_gap = if is_label { font.size * LEAST_LABEL_GAP } else { 0.0 };
    let site = crowd.admit(anchors, box_size(&lines, font, style), least_gap);
    PlacedCallout { site, lines, font, style }
}

fn box_size(lines: &[String], font: Font, style: CalloutStyle) -> Point {
    let padding = if style == CalloutStyle::HoleName { HOLE_NAME_PADDING } else { PADDING };
    let height = (lines.len().max(1) as f32 * LINE_SPACING + padding.y) * font.size;
    let width = font.widest(lines) + padding.x * font.size;
    let least_width = height.min(font.size * LEAST_WIDTH);
    point(width.max(least_width), height)
}

struct Look {
    class: &'static str,
    fill: Rgb,
    edge: Rgb,
    ink: Rgb,
}

impl Look {
    fn of(setting: &Setting, style: CalloutStyle) -> Self {
        let theme = &setting.theme;
        match style {
            CalloutStyle::Label => {
                Self { class: "label", fill: theme.panel, edge: theme.accent, ink: theme.ink }
            }
            CalloutStyle::Refused => Self {
                class: "label refused",
                fill: theme.alert,
                edge: theme.alert,
                ink: theme.paper,
            },
            CalloutStyle::Cards(seat) => Self {
                class: "label tag",
                fill: theme.card,
                edge: setting.paint(seat).line,
                ink: theme.black_suit,
            },
            CalloutStyle::Number(seat) => {
                let paint = setting.paint(seat);
                Self { class: "label number", fill: paint.fill, edge: paint.line, ink: paint.ink }
            }
            CalloutStyle::HoleName => Self {
                class: "label hole-name",
                fill: theme.board,
                edge: theme.soft_ink,
                ink: theme.soft_ink,
            },
        }
    }
}

impl PlacedCallout {
    fn edge_width(&self) -> f32 {
        (self.font.size * EDGE_WIDTH).max(LEAST_EDGE_WIDTH)
    }

    /// The leader line is drawn apart from its box, since it goes under every box.
    pub(super) fn draw_leader(&self, setting: &Setting) -> El {
        let anchor = self.site.anchor;
        let end = self.site.leader_end();
        let start = anchor + (end - anchor).unit() * LEADER_START;
        line(&[start, end], Look::of(setting, self.style).edge, self.edge_width())
    }

    pub(super) fn draw_box(&self, setting: &Setting) -> El {
        let look = Look::of(setting, self.style);
        let mut callout = group(look.class).fill(look.ink).child(self.shape(&look));
        if self.font.weight == Weight::Bold {
            callout = callout.bold();
        }
        let size = self.font.size;
        let centre = self.site.area.centre();
        let top = centre.y - (self.lines.len() as f32 - 1.0) * LINE_SPACING * size / 2.0;
        for (row, line) in self.lines.iter().enumerate() {
            let at = point(centre.x, top + row as f32 * LINE_SPACING * size);
            callout = callout.child(text(at, size, line));
        }
        callout
    }

    fn shape(&self, look: &Look) -> El {
        let shape = match self.style {
            CalloutStyle::Number(_) => pill(self.site.area),
            _ => rounded_rect(self.site.area, self.font.size * CORNER_RADIUS),
        };
        match self.style {
            CalloutStyle::HoleName => shape.fill(look.fill),
            _ => shape.fill(look.fill).stroke(look.edge, self.edge_width()),
        }
    }
}
