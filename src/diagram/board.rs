//! Draws the empty board and the marbles.

use super::element::{El, Path, circle, el, group, line, path, text, unsized_text};
use super::font::{Weight, width};
use super::geometry::{BAND_RADIUS, HOLE_RADIUS, MARBLE_RADIUS, PITCH};
use super::plane::{Point, Rect, point};
use super::stage::Stage;
use super::theme::Rgb;
use crate::rules::{HOME_HOLES, Place, Seat, Seats, Spot};

const NUMBER_SIZE: f32 = 13.5;
const CORNER_ROUNDING: f32 = 26.0;

impl Stage {
    /// The wood, the bands and the benches. A `window` leaves out the benches that it would cut.
    pub(super) fn ground(&self, players: Seats, window: Option<Rect>) -> String {
        let (theme, geometry) = (&self.theme, &self.geometry);
        let board = &geometry.board;
        let mut ground = group("board").set("fill", "none").child(
            path(rounded(&geometry.outline())).fill(theme.board).stroke(theme.board_edge, 3.0),
        );
        let track: Vec<Point> = (0..board.track_len()).map(|hole| geometry.hole(hole)).collect();
        let band = |ends: (Point, Point), colour: Rgb, edge: Rgb| {
            [
                line(&[ends.0, ends.1], edge, 2.0 * BAND_RADIUS + 3.0),
                line(&[ends.0, ends.1], colour, 2.0 * BAND_RADIUS),
            ]
        };
        for seat in board.seats().iter() {
            let paint = self.paint(seat);
            let strength = theme.tint * if players.contains(seat) { 1.6 } else { 0.6 };
            let (colour, edge) = (
                theme.track.mixed(paint.fill, strength),
                theme.track_edge.mixed(paint.line, strength),
            );
            ground = ground.children(band(
                (geometry.hole(board.gate(seat)), geometry.spot(Spot::Home(seat)).1),
                colour,
                edge,
            ));
            if window.is_none_or(|window| self.shows_bench(window, seat)) {
                ground = ground.children(band(
                    geometry.spot(Spot::Place(seat, Place::Bench)),
                    colour,
                    edge,
                ));
                ground = ground.child(path(Path::dots(geometry.bench(seat))).stroke(edge, 8.0));
            }
        }
        ground = ground.child(
            path(Path::default().through(&track).closed())
                .outline(theme.track_edge, 2.0 * BAND_RADIUS + 3.0),
        );
        let mut sections = group("sections").set("stroke-linecap", "butt");
        for seat in board.seats().iter() {
            let first = board.start(seat) + 1 - board.section_holes();
            let holes = &track[usize::from(first)..=usize::from(board.start(seat))];
            let before = geometry.hole(board.behind(first, 1)).towards(holes[0], 0.54).rounded();
            let after = holes[holes.len() - 1]
                .towards(geometry.hole(board.ahead(board.start(seat), 1)), 0.54)
                .rounded();
            let points: Vec<Point> =
                [before].into_iter().chain(holes.iter().copied()).chain([after]).collect();
            sections = sections.child(line(
                &points,
                theme.track.mixed(self.paint(seat).fill, theme.tint),
                2.0 * BAND_RADIUS,
            ));
        }
        let ways = board.seats().iter().map(|seat| self.way_of_play(seat));
        let ways =
            ways.filter(|arrow| window.is_none_or(|window| window.contains(Rect::holding(*arrow))));
        let ways = ways.fold(Path::default(), |data, [tail, barb, tip, other]| {
            data.through(&[tail, tip]).through(&[barb, tip, other])
        });
        ground
            .child(sections)
            .child(path(ways).outline(theme.board_edge, 3.0).set("class", "clockwise"))
            .to_string()
    }

    pub(super) fn shows_bench(&self, window: Rect, seat: Seat) -> bool {
        window.contains(Rect::holding(self.geometry.bench(seat)).grown(BAND_RADIUS))
    }

    /// An arrow on the rim, beyond the tip: its tail, a barb, its point, and the other barb.
    pub(super) fn way_of_play(&self, seat: Seat) -> [Point; 4] {
        let rim = self.geometry.arm_length() + 0.98 * PITCH;
        [point(44.0, rim), point(-33.0, rim - 7.0), point(-44.0, rim), point(-33.0, rim + 7.0)]
            .map(|at| self.geometry.on_arm(seat, at).rounded())
    }

    /// The holes and their numbers. A `window` leaves out those whose numbers it would cut.
    pub(super) fn holes(&self, window: Option<Rect>) -> String {
        let (theme, geometry) = (&self.theme, &self.geometry);
        let board = &geometry.board;
        let is_shown = |at: Point| {
            !theme.hole_numbers
                || window.is_none_or(|window| window.contains(Rect::around(at, MARBLE_RADIUS)))
        };
        let mut holes = group("holes")
            .fill(theme.hole)
            .stroke(theme.hole_edge, if theme.hole_numbers { 1.0 } else { 2.2 });
        let mut plain = Path::default();
        let mut numbers = group("numbers").fill(theme.hole_ink).num("font-size", NUMBER_SIZE);
        let name = |at: Point, name: &str| text(at, fitting_size(name, 11.5, 25.0), name).bold();
        for hole in (0..board.track_len()).filter(|&hole| is_shown(geometry.hole(hole))) {
            let (at, (seat, number)) = (geometry.hole(hole), board.locate(hole));
            let is_start = hole == board.start(seat);
            if is_start {
                let paint = self.paint(seat);
                holes = holes.child(
                    circle(at, BAND_RADIUS + 1.0)
                        .fill(if paint.fill == theme.hole { paint.line } else { paint.fill })
                        .stroke(paint.line, 2.0)
                        .set("class", "start"),
                );
                holes = holes.child(circle(at, HOLE_RADIUS + 1.0).stroke(paint.line, 1.5));
            } else {
                plain = plain.circle(at, HOLE_RADIUS);
            }
            numbers = numbers.child(match is_start || number == 1 {
                true => name(at, &format!("{}{number}", self.lettering.initials[seat.index()])),
                false => unsized_text(at, NUMBER_SIZE, &number.to_string()),
            });
        }
        for seat in board.seats().iter() {
            let mut home = Path::default();
            for (depth, at) in
                (1..=HOME_HOLES).map(|depth| (depth, geometry.place(seat, Place::Home(depth))))
            {
                if is_shown(at) {
                    home = home.circle(at, HOLE_RADIUS);
                    numbers = numbers.child(unsized_text(
                        at,
                        NUMBER_SIZE,
                        &format!("{}{depth}", self.lettering.home),
                    ));
                }
            }
            holes = holes.child(
                path(home)
                    .stroke(self.paint(seat).line, if theme.hole_numbers { 2.2 } else { 4.0 }),
            );
        }
        let holes = holes.child(path(plain));
        if theme.hole_numbers { format!("{holes}\n{numbers}") } else { holes.to_string() }
    }

    /// The group that gives a colour's marbles their paint.
    pub(super) fn marbles_of(&self, seat: Seat) -> El {
        let paint = self.paint(seat);
        let marbles = group("marbles")
            .fill(paint.fill)
            .stroke(paint.line.mixed(self.theme.black_suit, 0.55), 2.0);
        marbles.num("font-size", self.letter_size(seat)).bold()
    }

    fn letter_size(&self, seat: Seat) -> f32 {
        fitting_size(
            self.lettering.initials[seat.index()],
            if self.theme.hole_numbers { 18.0 } else { 23.0 },
            28.0,
        )
    }

    /// A marble's ball and letter, round the origin.
    pub(super) fn marble_face(&self, seat: Seat) -> String {
        let paint = self.paint(seat);
        let mut face = String::new();
        el("circle").num("r", MARBLE_RADIUS).push_to(&mut face);
        if self.theme.shine {
            let gleam = Path::default()
                .to('M', &[point(-13.0, -4.0)])
                .to('q', &[point(2.0, -7.0), point(9.0, -9.0)]);
            path(gleam).set("stroke", paint.fill.mixed(Rgb::WHITE, 0.6).hex()).push_to(&mut face);
        }
        let letter = unsized_text(
            Point::default(),
            self.letter_size(seat),
            self.lettering.initials[seat.index()],
        );
        letter.fill(paint.ink).set("stroke", "none").push_to(&mut face);
        face
    }

    pub(super) fn marble(&self, seat: Seat, place: Place, at: Point) -> El {
        let id = self.lettering.place_id(&self.geometry.board, place);
        let marble =
            el("g").set("data-player", self.lettering.ids[seat.index()]).set("data-at", id);
        marble.moved(at).fragment(&self.marble_faces[seat.index()])
    }
}

fn fitting_size(text: &str, size: f32, room: f32) -> f32 {
    size.min(room / width(text, 1.0, Weight::Bold))
}

fn rounded(corners: &[Point]) -> Path {
    let count = corners.len();
    let data = (0..count).fold(Path::default(), |data, index| {
        let corner = corners[index];
        let near = |other: Point| (corner + (other - corner).unit() * CORNER_ROUNDING).rounded();
        let (before, after) =
            (near(corners[(index + count - 1) % count]), near(corners[(index + 1) % count]));
        data.to(if index == 0 { 'M' } else { 'L' }, &[before]).to('Q', &[corner, after])
    });
    data.closed()
}
