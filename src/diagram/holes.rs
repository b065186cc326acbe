//! Draws the empty holes and their numbers.

use super::element::{El, Path, circle, group, path, text, unsized_text};
use super::font::Font;
use super::geometry::{BAND_RADIUS, HOLE_RADIUS, MARBLE_RADIUS};
use super::plane::{Point, Rect};
use super::setting::Setting;
use crate::rules::{HOME_HOLES, Place, Seat};

const NUMBER_SIZE: f32 = 13.5;
/// The first and last holes of a section show the colour's initial too, which needs smaller type.
const FULL_NAME_FONT: Font = Font::bold(11.5);
const FULL_NAME_ROOM: f32 = 25.0;

const START_DISC_RADIUS: f32 = BAND_RADIUS + 1.0;
const START_DISC_EDGE: f32 = 2.0;
const START_HOLE_RADIUS: f32 = HOLE_RADIUS + 1.0;
const START_HOLE_EDGE: f32 = 1.5;

/// How thick the edges of the holes are.
struct Edges {
    track: f32,
    home: f32,
}

const NUMBERED_EDGES: Edges = Edges { track: 1.0, home: 2.2 };
const BARE_EDGES: Edges = Edges { track: 2.2, home: 4.0 };

/// A `window` leaves out the holes whose numbers it would cut.
pub(super) fn holes(setting: &Setting, window: Option<Rect>) -> String {
    let Setting { geometry, theme, lettering, .. } = setting;
    let window = if theme.hole_numbers { window } else { None };
    let is_shown =
        |at: Point| window.is_none_or(|window| window.contains(Rect::around(at, MARBLE_RADIUS)));
    let edges = if theme.hole_numbers { NUMBERED_EDGES } else { BARE_EDGES };

    let mut holes = group("holes").fill(theme.hole).stroke(theme.hole_edge, edges.track);
    let mut numbers = group("numbers").fill(theme.hole_ink).num("font-size", NUMBER_SIZE);
    let mut plain_holes = Path::default();
    for hole in 0..geometry.board.track_len() {
        let at = geometry.hole(hole);
        if !is_shown(at) {
            continue;
        }
        let (seat, _) = geometry.board.locate(hole);
        if hole == geometry.board.start(seat) {
            holes = holes.children(start_hole(setting, seat, at));
        } else {
            plain_holes = plain_holes.circle(at, HOLE_RADIUS);
        }
        numbers = numbers.child(track_number(setting, hole));
    }
    for seat in setting.seats() {
        let mut home = Path::default();
        for depth in 1..=HOME_HOLES {
            let at = geometry.place(seat, Place::Home(depth));
            if is_shown(at) {
                home = home.circle(at, HOLE_RADIUS);
                let name = lettering.home_hole_name(depth);
                numbers = numbers.child(unsized_text(at, NUMBER_SIZE, &name));
            }
        }
        holes = holes.child(path(home).stroke(setting.paint(seat).line, edges.home));
    }
    let holes = holes.child(path(plain_holes));
    if theme.hole_numbers { format!("{holes}\n{numbers}") } else { holes.to_string() }
}

/// A start is a hole in a coloured disc.
fn start_hole(setting: &Setting, seat: Seat, at: Point) -> [El; 2] {
    let paint = setting.paint(seat);
    // A disc of the hole's own colour would not show.
    let colour = if paint.fill == setting.theme.hole { paint.line } else { paint.fill };
    let disc = circle(at, START_DISC_RADIUS).fill(colour).stroke(paint.line, START_DISC_EDGE);
    let hole = circle(at, START_HOLE_RADIUS).stroke(paint.line, START_HOLE_EDGE);
    [disc.set("class", "start"), hole]
}

fn track_number(setting: &Setting, hole: u8) -> El {
    let board = &setting.geometry.board;
    let at = setting.geometry.hole(hole);
    let (seat, number) = board.locate(hole);
    if number == 1 || hole == board.start(seat) {
        let name = setting.track_hole_name(hole);
        text(at, FULL_NAME_FONT.size_to_fit(&name, FULL_NAME_ROOM), &name).bold()
    } else {
        unsized_text(at, NUMBER_SIZE, &number.to_string())
    }
}
