//! Draws the marbles.

use super::board::shows_bench;
use super::element::{El, Path, el, group, path, unsized_text};
use super::font::Font;
use super::geometry::MARBLE_RADIUS;
use super::memo::{Markup, Memo};
use super::picture::Picture;
use super::plane::{Point, PointKey, Rect, point};
use super::setting::Setting;
use super::theme::Rgb;
use crate::rules::{MARBLES, Place, Position, Seat};

const EDGE_WIDTH: f32 = 2.0;
/// A marble's edge has this share of black in it.
const EDGE_DARKNESS: f32 = 0.55;
const LETTER_AMONG_NUMBERS: Font = Font::bold(18.0);
const LETTER_ALONE: Font = Font::bold(23.0);
const LETTER_ROOM: f32 = 28.0;

const GLEAM_START: Point = point(-13.0, -4.0);
/// These are the control point and the end of the gleam, measured from its start.
const GLEAM_CURVE: [Point; 2] = [point(2.0, -7.0), point(9.0, -9.0)];
const GLEAM_WHITENESS: f32 = 0.6;

#[derive(PartialEq, Eq, Hash)]
struct MarbleKey {
    seat: Seat,
    place: Place,
    at: PointKey,
}

#[derive(PartialEq, Eq, Hash)]
struct ColourKey {
    seat: Seat,
    places: [Place; MARBLES],
    hides_bench: bool,
}

pub(super) struct Marbles {
    /// Each seat's ball and letter are drawn once, round the origin.
    faces: Vec<String>,
    singles: Memo<MarbleKey>,
    colours: Memo<ColourKey>,
}

impl Marbles {
    pub(super) fn new(setting: &Setting) -> Self {
        let faces = setting.seats().map(|seat| face(setting, seat)).collect();
        Self { faces, singles: Memo::default(), colours: Memo::default() }
    }

    /// Draws a group for each player. A `window` hides the marbles of the benches that it leaves
    /// out.
    pub(super) fn draw(
        &self,
        setting: &Setting,
        picture: &Picture,
        window: Option<Rect>,
    ) -> Vec<Markup> {
        let of_seat = |seat| self.of_colour(setting, &picture.position, seat, window);
        picture.players.iter().map(of_seat).collect()
    }

    fn of_colour(
        &self,
        setting: &Setting,
        position: &Position,
        seat: Seat,
        window: Option<Rect>,
    ) -> Markup {
        let hides_bench = !shows_bench(&setting.geometry, seat, window);
        let key = ColourKey { seat, places: position.marbles(seat), hides_bench };
        self.colours.markup(key, || {
            let mut marbles = painted_group(setting, seat);
            for (place, at) in setting.geometry.marbles(position, seat) {
                let draw = || self.marble(setting, seat, place, at);
                let markup = if hides_bench && place == Place::Bench {
                    draw().set("display", "none").to_string().into()
                } else {
                    self.singles.markup(MarbleKey { seat, place, at: at.key() }, draw)
                };
                marbles = marbles.fragment(&markup);
            }
            marbles
        })
    }

    fn marble(&self, setting: &Setting, seat: Seat, place: Place, at: Point) -> El {
        let lettering = &setting.lettering;
        el("g")
            .set("data-player", lettering.ids[seat.index()])
            .set("data-at", lettering.place_id(&setting.geometry.board, place))
            .moved(at)
            .fragment(&self.faces[seat.index()])
    }
}

/// The group that gives a colour's marbles their paint.
fn painted_group(setting: &Setting, seat: Seat) -> El {
    let paint = setting.paint(seat);
    let edge = paint.line.mixed(setting.theme.black_suit, EDGE_DARKNESS);
    let marbles = group("marbles").fill(paint.fill).stroke(edge, EDGE_WIDTH);
    marbles.num("font-size", letter_size(setting, seat)).bold()
}

fn letter_size(setting: &Setting, seat: Seat) -> f32 {
    let font = if setting.theme.hole_numbers { LETTER_AMONG_NUMBERS } else { LETTER_ALONE };
    font.size_to_fit(setting.initial(seat), LETTER_ROOM)
}

/// A marble's ball and letter, round the origin.
fn face(setting: &Setting, seat: Seat) -> String {
    let paint = setting.paint(seat);
    let mut face = String::new();
    el("circle").num("r", MARBLE_RADIUS).push_to(&mut face);
    if setting.theme.shine {
        let gleam = Path::default().to('M', &[GLEAM_START]).to('q', &GLEAM_CURVE);
        let colour = paint.fill.mixed(Rgb::WHITE, GLEAM_WHITENESS);
        path(gleam).set("stroke", colour.hex()).push_to(&mut face);
    }
    let letter = unsized_text(Point::ORIGIN, letter_size(setting, seat), setting.initial(seat));
    letter.fill(paint.ink).set("stroke", "none").push_to(&mut face);
    face
}
