//! In a theme with no hole numbers, names the holes that a picture uses.

use super::element::{El, circle, group, text};
use super::font::Font;
use super::geometry::HOLE_RADIUS;
use super::picture::{Callout, CalloutStyle, Picture};
use super::plane::{Point, Rect};
use super::setting::Setting;
use super::theme::Theme;
use crate::rules::{Place, Seat, Spot};

/// Beyond this text size the picture is so wide that a name inside a hole would be too small to
/// read.
const LARGEST_TEXT_FOR_INSIDE: f32 = 27.0;
const NAME_FONT: Font = Font::bold(17.0);
const NAME_ROOM: f32 = 29.0;
/// A name's disc covers the edge of its hole, which gives the name more room.
const DISC_RADIUS: f32 = HOLE_RADIUS + 2.0;
/// A hole counts as shown if its middle is within this distance of the frame.
const FRAME_TOLERANCE: f32 = 1.0;

pub(super) struct NameInHole {
    pub at: Point,
    name: String,
}

impl NameInHole {
    pub(super) fn draw(&self, theme: &Theme) -> El {
        let size = NAME_FONT.size_to_fit(&self.name, NAME_ROOM);
        group("hole-name")
            .child(circle(self.at, DISC_RADIUS).fill(theme.hole))
            .child(text(self.at, size, &self.name).fill(theme.hole_ink).bold())
    }
}

/// Names inside their holes, and names that need a callout.
#[derive(Default)]
pub(super) struct HoleNames {
    pub inside: Vec<NameInHole>,
    pub beside: Vec<Callout>,
}

/// Names each hole inside `frame` that the picture uses, once.
pub(super) fn hole_names(
    setting: &Setting,
    picture: &Picture,
    marbles: &[Point],
    text_size: f32,
    frame: Rect,
) -> HoleNames {
    let mut names = HoleNames::default();
    if setting.theme.hole_numbers {
        return names;
    }
    let mut named = Vec::new();
    for (seat, place) in places_in_use(picture) {
        let at = setting.geometry.place(seat, place);
        if !frame.touches(at, FRAME_TOLERANCE) || named.contains(&at) {
            continue;
        }
        let Some(name) = setting.hole_name(place) else { continue };
        named.push(at);
        if text_size <= LARGEST_TEXT_FOR_INSIDE && !marbles.contains(&at) {
            names.inside.push(NameInHole { at, name });
        } else {
            let spot = Spot::Place(seat, place);
            names.beside.push(Callout { spot, text: name, style: CalloutStyle::HoleName });
        }
    }
    names
}

/// The ends of moves, the marked holes, and the holes that hold marbles.
fn places_in_use(picture: &Picture) -> Vec<(Seat, Place)> {
    let mut places = Vec::new();
    for arrow in &picture.arrows {
        let route = &arrow.route;
        places.push((route.seat, route.from()));
        places.push((route.seat, route.to()));
    }
    for &spot in &picture.marks {
        if let Spot::Place(seat, place) = spot {
            places.push((seat, place));
        }
    }
    for seat in picture.players.iter() {
        places.extend(picture.position.in_play(seat).map(|place| (seat, place)));
    }
    places
}
