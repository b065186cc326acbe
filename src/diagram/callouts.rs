//! Labels and tags, which find their own places: over no marble, plate or other label.

use std::f32::consts::TAU;

use super::element::{El, group, line, rect, text};
use super::font::{Weight, widest, wrap};
use super::geometry::{BAND_RADIUS, HOLE_RADIUS, MARBLE_RADIUS};
use super::picture::{Callout, CalloutStyle};
use super::plane::{Point, Rect, point};
use super::stage::Stage;

const DIRECTIONS: u8 = 24;
const LINE_SPACING: f32 = 1.22;

/// What a callout must keep off, and what it had better.
pub(super) struct Crowd {
    /// Marbles, and the spots that the picture is about.
    pub keep_clear: Vec<Point>,
    pub boxes: Vec<Rect>,
    pub holes: Vec<Point>,
    /// Points along arrows and leader lines.
    pub lines: Vec<Point>,
    pub frame: Rect,
}

pub(super) struct Placed {
    pub area: Rect,
    anchor: Point,
    lines: Vec<String>,
    size: f32,
    style: CalloutStyle,
}

fn weight(style: CalloutStyle) -> Weight {
    if style == CalloutStyle::Label { Weight::Regular } else { Weight::Bold }
}

fn leader_points(anchor: Point, area: Rect) -> impl Iterator<Item = Point> + Clone {
    let end = area.nearest(anchor);
    let steps = (anchor.distance(end) / 18.0).clamp(1.0, 40.0) as u8;
    (1..=steps)
        .map(move |step| anchor.towards(end, f32::from(step) / f32::from(steps)))
        .filter(move |at| at.distance(anchor) > BAND_RADIUS + 4.0)
}

impl Crowd {
    /// None if the place is not free, or costs more than `limit`.
    fn cost(&self, anchor: Point, area: Rect, gap: f32, limit: f32) -> Option<f32> {
        let growth = self.frame.union(area).size() - self.frame.size();
        let mut cost = gap + (growth.x + growth.y) * 2.5;
        if cost >= limit
            || self.boxes.iter().any(|other| other.overlaps(area.grown(4.0)))
            || self.keep_clear.iter().any(|&at| area.touches(at, MARBLE_RADIUS + 7.0))
        {
            return None;
        }
        let covered = |points: &[Point], radius: f32| {
            points.iter().filter(|&&at| area.touches(at, radius)).count() as f32
        };
        cost += covered(&self.holes, HOLE_RADIUS + 3.0) * 110.0 + covered(&self.lines, 8.0) * 70.0;
        for at in leader_points(anchor, area) {
            if cost >= limit {
                return None;
            }
            cost += f32::from(u8::from(self.boxes.iter().any(|other| other.touches(at, 3.0))))
                * 90.0
                + f32::from(u8::from(at.is_near_any(&self.keep_clear, MARBLE_RADIUS + 2.0))) * 80.0
                + f32::from(u8::from(at.is_near_any(&self.holes, HOLE_RADIUS))) * 22.0;
        }
        (cost < limit).then_some(cost)
    }

    /// Searches in ever wider rings from `gap`, so there is always a place; the frame grows to hold it.
    fn find(&self, anchors: &[Point], size: Point, mut gap: f32) -> (Point, Rect) {
        let mut best: Option<(f32, Point, Rect)> = None;
        loop {
            let limit =
                |best: &Option<(f32, Point, Rect)>| best.map_or(f32::INFINITY, |(cost, ..)| cost);
            if let Some((_, anchor, area)) = best.filter(|_| gap >= limit(&best)) {
                return (anchor, area);
            }
            for (&anchor, turn) in
                anchors.iter().flat_map(|anchor| (0..DIRECTIONS).map(move |turn| (anchor, turn)))
            {
                let way = point(1.0, 0.0).turned(TAU * f32::from(turn) / f32::from(DIRECTIONS));
                let lean = |part: f32| (part * 2.5).clamp(-1.0, 1.0) / 2.0;
                let centre = anchor
                    + way * (BAND_RADIUS + 6.0 + gap)
                    + point(lean(way.x) * size.x, lean(way.y) * size.y);
                let area = Rect::centred(centre, size);
                if let Some(cost) = self.cost(anchor, area, gap, limit(&best)) {
                    best = Some((cost, anchor, area));
                }
            }
            gap += 10.0 + gap * 0.12;
        }
    }
}

impl Stage {
    /// Small tags go first, since they have most need to be near.
    pub(super) fn place_callouts(
        &self,
        mut order: Vec<&Callout>,
        text_size: f32,
        crowd: &mut Crowd,
    ) -> Vec<Placed> {
        order.sort_by_key(|callout| {
            (callout.style == CalloutStyle::Label, callout.style == CalloutStyle::HoleName)
        });
        let mut placed = Vec::new();
        for callout in order {
            let size =
                if weight(callout.style) == Weight::Bold { text_size * 0.88 } else { text_size };
            // A long text gets longer lines, so that its box is never a tall strip.
            let room = size * (callout.text.chars().count() as f32).sqrt().max(11.5);
            let lines = wrap(&callout.text, size, weight(callout.style), room);
            let padding = if callout.style == CalloutStyle::HoleName {
                point(0.25, 0.0)
            } else {
                point(0.8, 0.36)
            };
            let height = (lines.len().max(1) as f32 * LINE_SPACING + padding.y) * size;
            let width = (widest(&lines, size, weight(callout.style)) + padding.x * size)
                .max(height.min(size * 1.58));
            let (a, b) = self.geometry.spot(callout.spot);
            let anchors = if a == b { vec![a] } else { vec![a.towards(b, 0.5), a, b] };
            // A wide box is near many holes, so its leader must be long enough to see.
            let least_gap = if callout.style == CalloutStyle::Label { size * 0.6 } else { 0.0 };
            let (anchor, area) = crowd.find(&anchors, point(width, height), least_gap);
            crowd.boxes.push(area);
            crowd.lines.extend(leader_points(anchor, area));
            crowd.frame = crowd.frame.union(area);
            placed.push(Placed { area, anchor, lines, size, style: callout.style });
        }
        placed
    }

    /// The leader line, which goes under every box, and the box.
    pub(super) fn callout(&self, placed: &Placed) -> (El, El) {
        let (theme, Placed { area, anchor, size, .. }) = (&self.theme, placed);
        let (class, fill, edge, ink) = match placed.style {
            CalloutStyle::Label => ("label", theme.panel, theme.accent, theme.ink),
            CalloutStyle::Refused => ("label refused", theme.alert, theme.alert, theme.paper),
            CalloutStyle::Cards(seat) => {
                ("label tag", theme.card, self.paint(seat).line, theme.black_suit)
            }
            CalloutStyle::Number(seat) => {
                ("label number", self.paint(seat).fill, self.paint(seat).line, self.paint(seat).ink)
            }
            CalloutStyle::HoleName => {
                ("label hole-name", theme.board, theme.soft_ink, theme.soft_ink)
            }
        };
        let stroke = (size * 0.075).max(1.5);
        let end = area.nearest(*anchor);
        let leader =
            line(&[*anchor + (end - *anchor).unit() * (MARBLE_RADIUS + 1.0), end], edge, stroke);
        let corner = if matches!(placed.style, CalloutStyle::Number(_)) {
            area.size().y / 2.0
        } else {
            size * 0.28
        };
        let shape = rect(*area, corner).fill(fill);
        let shape =
            if placed.style == CalloutStyle::HoleName { shape } else { shape.stroke(edge, stroke) };
        let top = area.centre().y - (placed.lines.len() as f32 - 1.0) * LINE_SPACING * size / 2.0;
        let lines = placed.lines.iter().enumerate();
        let lines = lines.map(|(row, line)| {
            text(point(area.centre().x, top + row as f32 * LINE_SPACING * size), *size, line)
        });
        let callout = group(class).fill(ink).child(shape).children(lines);
        (leader, if weight(placed.style) == Weight::Bold { callout.bold() } else { callout })
    }
}
