//! Draws moves: ways along the track, curves for what leaps, ghosts, crosses and rings.

use super::cards::CENTRE_AREA;
use super::element::{El, Path, circle, el, group, path};
use super::geometry::{BAND_RADIUS, HOLE_RADIUS, MARBLE_RADIUS, PITCH};
use super::picture::{Arrow, ArrowStyle, Picture};
use super::plane::{Point, Rect, point};
use super::stage::Stage;
use super::theme::Rgb;
use crate::rules::{MARBLES, Place, Position, Route, RouteKind, Seat, Seats, Spot};

const HEAD_LENGTH: f32 = 17.0;
const CURVE_SAMPLES: u8 = 24;

/// A shaft's centre line, from the middle of one hole to the middle of another.
#[derive(Clone, Debug)]
pub(super) struct Trace {
    pub points: Vec<Point>,
    /// For a curve, its control point; `points` then samples it.
    control: Option<Point>,
}

/// Markup by the layer that it goes in.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overlay {
    /// Under the holes, so that it hides no number.
    pub under_holes: String,
    pub under_marbles: String,
    pub on_top: String,
}

impl Overlay {
    fn add(&mut self, other: &Self) {
        self.under_holes += &other.under_holes;
        self.under_marbles += &other.under_marbles;
        self.on_top += &other.on_top;
    }
}

fn on_curve([from, control, to]: [Point; 3], share: f32) -> Point {
    from.towards(control, share).towards(control.towards(to, share), share)
}

impl Trace {
    fn curve(from: Point, to: Point, bow: f32) -> Self {
        let control = from.towards(to, 0.5) + (to - from).unit().right() * (2.0 * bow);
        let share = |step: u8| f32::from(step) / f32::from(CURVE_SAMPLES);
        Self {
            points: (0..=CURVE_SAMPLES)
                .map(|step| on_curve([from, control, to], share(step)))
                .collect(),
            control: Some(control),
        }
    }

    fn start(&self) -> Point {
        self.points[0]
    }

    fn end(&self) -> Point {
        self.points[self.points.len() - 1]
    }

    fn reversed(&self) -> Self {
        Self { points: self.points.iter().rev().copied().collect(), control: self.control }
    }

    /// How far along a curve the point lies that is `gap` from its end.
    fn share_before_end(&self, control: Point, gap: f32) -> f32 {
        let (mut far, mut near) = (0.0, 1.0);
        for _ in 0..14 {
            let middle = (far + near) / 2.0;
            if on_curve([self.start(), control, self.end()], middle).distance(self.end()) > gap {
                far = middle
            } else {
                near = middle
            }
        }
        far
    }

    fn before_end(&self, gap: f32) -> Point {
        match self.control {
            Some(control) => {
                on_curve([self.start(), control, self.end()], self.share_before_end(control, gap))
            }
            None => {
                self.end()
                    + (self.points[self.points.len().saturating_sub(2)] - self.end()).unit() * gap
            }
        }
    }

    /// The line, stopping short of each end.
    fn shaft(&self, start_gap: f32, end_gap: f32) -> Path {
        let reversed = self.reversed();
        let (from, to) = (reversed.before_end(start_gap), self.before_end(end_gap));
        let Some(control) = self.control else {
            let inner = self.points.iter().copied().take(self.points.len() - 1).skip(1);
            return Path::default()
                .through(&[from].into_iter().chain(inner).chain([to]).collect::<Vec<_>>());
        };
        let (first, last) = (
            1.0 - reversed.share_before_end(control, start_gap),
            self.share_before_end(control, end_gap),
        );
        let control =
            self.start().towards(control, first).towards(control.towards(self.end(), first), last);
        Path::default().to('M', &[from]).to('Q', &[control, to])
    }

    /// The corners of an arrowhead that points at the end from `gap` away.
    fn head(&self, gap: f32, length: f32) -> [Point; 3] {
        let (tip, base) = (self.before_end(gap), self.before_end(gap + length));
        let wing = (tip - base).unit().right() * (length * 0.78);
        [base + wing, tip, base - wing]
    }

    /// A walk moved aside, so that it runs along the holes and turns in only at its ends.
    pub(super) fn beside_track(self) -> Self {
        let aside = |three: &[Point]| {
            let (before, after) =
                ((three[1] - three[0]).unit().right(), (three[2] - three[1]).unit().right());
            (three[1] - (before + after).unit() * (BAND_RADIUS + 7.0)).rounded()
        };
        let inner = self.points.windows(3).map(aside);
        let points: Vec<Point> =
            [self.start()].into_iter().chain(inner).chain([self.end()]).collect();
        if points.len() == 2 {
            Self::curve(self.start(), self.end(), -30.0)
        } else {
            Self { points, control: None }
        }
    }

    /// The shaft and an open head, as one stroke.
    pub(super) fn thin_arrow(&self) -> Path {
        self.shaft(MARBLE_RADIUS, MARBLE_RADIUS).through(&self.head(MARBLE_RADIUS, 9.0))
    }
}

impl Stage {
    /// The gentlest curve that keeps off the centre card and, as far as it can, off the marbles and the holes.
    fn leap(&self, from: Point, to: Point, least_bow: f32, marbles: &[Point]) -> Trace {
        let length = from.distance(to);
        let card = Rect::centred(Point::default(), CENTRE_AREA);
        // None once it comes to `limit`.
        let cost = |trace: &Trace, least: f32, limit: f32| {
            let bounds = Rect::holding(trace.points.iter().copied());
            let holes: Vec<Point> = self
                .geometry
                .all_holes()
                .filter(|&hole| bounds.touches(hole, BAND_RADIUS))
                .collect();
            let mut inner = trace
                .points
                .iter()
                .filter(|at| at.distance(from) > BAND_RADIUS && at.distance(to) > BAND_RADIUS);
            inner.try_fold(least, |total, &at| {
                let costs = [
                    (at.is_near_any(marbles, MARBLE_RADIUS + 7.0), 80.0),
                    (at.is_near_any(&holes, HOLE_RADIUS + 5.0), 22.0),
                    (card.touches(at, 12.0), 400.0),
                    (at.length() > self.geometry.arm_length() + PITCH, 60.0),
                ];
                let here: f32 =
                    costs.iter().filter(|(is_hit, _)| *is_hit).map(|(_, cost)| cost).sum();
                Some(total + here).filter(|&total| total < limit)
            })
        };
        let gentle = (length * 0.08).max(least_bow);
        let (mut best_bow, mut lowest) = (gentle, f32::INFINITY);
        for (extra, side) in
            [0.0, 0.09, 0.18, 0.3].into_iter().flat_map(|extra| [(extra, 1.0), (extra, -1.0)])
        {
            let (bow, least) = ((gentle + extra * length) * side, extra * 250.0);
            if least < lowest
                && let Some(cost) = cost(&Trace::curve(from, to, bow), least, lowest)
            {
                (best_bow, lowest) = (bow, cost);
            }
        }
        Trace::curve(from, to, best_bow)
    }

    pub(super) fn marble_points(&self, position: &Position, players: Seats) -> Vec<Point> {
        players
            .iter()
            .flat_map(|seat| self.geometry.marbles(position, seat))
            .map(|(_, at)| at)
            .collect()
    }

    /// `position` is the one in the picture: after the move if it was played, and before it if not.
    pub(super) fn trace(
        &self,
        route: &Route,
        style: ArrowStyle,
        position: &Position,
        marbles: &[Point],
    ) -> Trace {
        let (geometry, seat) = (&self.geometry, route.seat);
        let at = |place| geometry.place(seat, place);
        let benched = MARBLES - position.in_play(seat).count();
        let (top_marble, next_slot) =
            (geometry.slot(seat, benched.saturating_sub(1)), geometry.slot(seat, benched));
        let is_played = style == ArrowStyle::Played;
        match route.kind {
            // A refused move inside the home arches over the holes, since a legal one often runs through them.
            RouteKind::Walk
                if style == ArrowStyle::Illegal
                    && route.places.len() > 2
                    && route.places.iter().all(|place| place.is_home()) =>
            {
                Trace::curve(at(route.from()), at(route.to()), 36.0)
            }
            RouteKind::Walk => Trace {
                points: route.places.iter().map(|&place| at(place)).collect(),
                control: None,
            },
            RouteKind::Out => {
                let (from, to) = (if is_played { next_slot } else { top_marble }, at(route.to()));
                // It bends along the bench, away from the track.
                Trace::curve(from, to, if from.distance(to) < 60.0 { 0.0 } else { 14.0 })
            }
            RouteKind::Swap => self.leap(at(route.from()), at(route.to()), 34.0, marbles),
            RouteKind::ToBench => self.leap(
                at(route.from()),
                if is_played { top_marble } else { next_slot },
                12.0,
                marbles,
            ),
        }
    }

    /// The traces of the picture's arrows, and then of its free arrows.
    pub(super) fn traces(&self, picture: &Picture, marbles: &[Point]) -> Vec<Trace> {
        let middle = |spot| {
            let (a, b) = self.geometry.spot(spot);
            a.towards(b, 0.5)
        };
        let arrows = picture
            .arrows
            .iter()
            .map(|arrow| self.trace(&arrow.route, arrow.style, &picture.position, marbles));
        // Traced from its head, so that of two equal bows it takes the clockwise one, the way that play goes.
        let free = |&(from, to)| self.leap(middle(to), middle(from), 26.0, marbles).reversed();
        arrows.chain(picture.free_arrows.iter().map(free)).collect()
    }

    pub(super) fn draw_moves(&self, picture: &Picture, traces: &[Trace], overlay: &mut Overlay) {
        let (of_arrows, free) = traces.split_at(picture.arrows.len());
        for (arrow, trace) in picture.arrows.iter().zip(of_arrows) {
            let course =
                [trace.start(), trace.control.unwrap_or_default(), trace.end()].map(Point::bits);
            overlay.add(&self.memos.moves.get((arrow.clone(), course), || {
                let mut alone = Overlay::default();
                self.draw_arrow(arrow, trace, &mut alone);
                alone.into()
            }));
        }
        for trace in free.iter().filter(|trace| trace.start().distance(trace.end()) > 1.0) {
            self.draw_shaft(
                path(trace.shaft(BAND_RADIUS, BAND_RADIUS + 12.0)),
                self.theme.accent,
                4.5,
                overlay,
            );
            self.head(trace, BAND_RADIUS, self.theme.accent).push_to(&mut overlay.on_top);
        }
        for &spot in &picture.marks {
            self.ring(spot).push_to(&mut overlay.on_top);
        }
    }

    fn draw_shaft(&self, shaft: El, colour: Rgb, width: f32, overlay: &mut Overlay) {
        let layer = if self.theme.hole_numbers {
            &mut overlay.under_holes
        } else {
            &mut overlay.under_marbles
        };
        shaft.clone().outline(self.theme.hole, width + 4.0).push_to(layer);
        shaft.outline(colour, width).set("class", "way").push_to(layer);
    }

    fn head(&self, trace: &Trace, gap: f32, colour: Rgb) -> El {
        path(Path::default().through(&trace.head(gap, HEAD_LENGTH)).closed())
            .fill(colour)
            .stroke(self.theme.hole, 1.5)
    }

    fn draw_arrow(&self, Arrow { route, style }: &Arrow, trace: &Trace, overlay: &mut Overlay) {
        let theme = &self.theme;
        let colour =
            if *style == ArrowStyle::Illegal { theme.alert } else { self.paint(route.seat).line };
        let gap = HOLE_RADIUS;
        let shaft = |start_gap| path(trace.shaft(start_gap, gap + HEAD_LENGTH - 4.0));
        if trace.points.len() < 2 {
            return self.cross(trace.end(), 11.0, colour).push_to(&mut overlay.on_top);
        }
        match (route.kind, style) {
            (_, ArrowStyle::Illegal) => {
                self.draw_shaft(shaft(gap).dashed(5.0, 10.0), colour, 6.0, overlay)
            }
            (RouteKind::ToBench, _) => {
                self.draw_shaft(shaft(gap).dashed(0.1, 10.0), colour, 5.5, overlay)
            }
            (RouteKind::Swap, _) => {
                self.draw_shaft(shaft(gap + HEAD_LENGTH - 4.0), theme.accent, 5.0, overlay)
            }
            (RouteKind::Walk, _) if theme.hole_numbers => {
                self.draw_shaft(shaft(gap), colour, 15.0, overlay)
            }
            (RouteKind::Walk | RouteKind::Out, _) => {
                self.draw_shaft(shaft(gap), colour, 8.0, overlay)
            }
        }
        if route.kind == RouteKind::Walk && theme.hole_numbers && trace.control.is_none() {
            let passed = Path::dots(trace.points[1..trace.points.len() - 1].iter().copied());
            let colour =
                if *style == ArrowStyle::Illegal { colour.mixed(theme.hole, 0.55) } else { colour };
            path(passed)
                .outline(colour, 2.0 * HOLE_RADIUS + 10.0)
                .push_to(&mut overlay.under_holes);
        }
        let head_colour = if route.kind == RouteKind::Swap && *style != ArrowStyle::Illegal {
            theme.accent
        } else {
            colour
        };
        self.head(trace, gap, head_colour).push_to(&mut overlay.on_top);
        let ghost = |at| group("ghost").moved(at).fragment(&self.ghost_rings[route.seat.index()]);
        match (route.kind, style) {
            (_, ArrowStyle::Illegal) => self
                .cross(self.beside(trace.end(), route.to()), 13.0, colour)
                .push_to(&mut overlay.on_top),
            (RouteKind::ToBench, _) => self
                .cross(self.beside(trace.start(), route.from()), 11.0, colour)
                .push_to(&mut overlay.on_top),
            (RouteKind::Swap, _) => {
                self.head(&trace.reversed(), gap, head_colour).push_to(&mut overlay.on_top)
            }
            (_, ArrowStyle::Played) => ghost(trace.start()).push_to(&mut overlay.under_marbles),
            (_, ArrowStyle::Possible) => ghost(trace.end()).push_to(&mut overlay.under_marbles),
        }
    }

    /// The dashed ring of a marble that is not there, round the origin.
    pub(super) fn ghost_ring(&self, seat: Seat) -> String {
        let ring = el("circle").num("r", MARBLE_RADIUS + 1.0);
        let dashes = ring.clone().outline(self.paint(seat).line, 3.5).dashed(4.0, 7.3);
        format!("{}\n{dashes}", ring.outline(self.theme.hole, 6.0))
    }

    /// A point at a hole's edge that is off the track, where a cross hides no number.
    pub(super) fn beside(&self, at: Point, place: Place) -> Point {
        let board = &self.geometry.board;
        let away = match place {
            Place::Track(hole) => {
                let (before, after) = (
                    self.geometry.hole(board.behind(hole, 1)),
                    self.geometry.hole(board.ahead(hole, 1)),
                );
                let bend = at - before.towards(after, 0.5);
                if bend.length() > 4.0 { bend.unit() } else { (before - after).unit().right() }
            }
            _ => at.unit().right(),
        };
        at + away * 23.0
    }

    fn cross(&self, at: Point, radius: f32, colour: Rgb) -> El {
        let arm = point(1.0, 1.0) * (radius * 0.42);
        let strokes = Path::default()
            .through(&[at - arm, at + arm])
            .through(&[at - arm.right(), at + arm.right()]);
        group("cross")
            .child(circle(at, radius).fill(colour).stroke(self.theme.hole, 2.0))
            .child(path(strokes).outline(self.theme.hole, radius * 0.28))
    }

    fn ring(&self, spot: Spot) -> El {
        let (a, b) = self.geometry.spot(spot);
        let radius = BAND_RADIUS + 2.5;
        let shape = if a == b {
            circle(a, radius)
        } else {
            let (along, across) =
                ((b - a).unit() * (radius * 4.0 / 3.0), (b - a).unit().right() * radius);
            let data = Path::default().to('M', &[a + across]).to('L', &[b + across]);
            let data = data
                .to('C', &[b + across + along, b - across + along, b - across])
                .to('L', &[a - across]);
            path(data.to('C', &[a - across - along, a + across - along, a + across]).closed())
        };
        group("mark")
            .child(shape.clone().outline(self.theme.hole, 7.5))
            .child(shape.outline(self.theme.accent, 4.5))
    }
}
