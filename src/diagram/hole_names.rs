//! In a theme with no hole numbers, names the holes that a picture uses.

use super::element::{El, circle, group, text};
use super::font::{Weight, width};
use super::geometry::HOLE_RADIUS;
use super::picture::{Callout, CalloutStyle, Picture};
use super::plane::Point;
use super::stage::Stage;
use crate::rules::{Place, Seat, Spot};

/// Beyond this text size the picture is so wide that a name inside a hole would be too small to read.
const LARGEST_TEXT_FOR_INSIDE: f32 = 27.0;

/// Names inside their holes, and names that need a callout.
#[derive(Default)]
pub(super) struct HoleNames {
    pub inside: Vec<(Point, String)>,
    pub beside: Vec<Callout>,
}

impl Stage {
    fn hole_name(&self, place: Place) -> Option<String> {
        match place {
            Place::Track(hole) => {
                let (section, number) = self.geometry.board.locate(hole);
                Some(format!("{}{number}", self.lettering.initials[section.index()]))
            }
            Place::Home(depth) => Some(format!("{}{depth}", self.lettering.home)),
            Place::Bench => None,
        }
    }

    /// In use are the ends of moves, the marked holes, and the holes of the marbles for which `is_shown` holds.
    pub(super) fn hole_names(
        &self,
        picture: &Picture,
        marbles: &[Point],
        text_size: f32,
        is_shown: impl Fn(Point) -> bool,
    ) -> HoleNames {
        let mut names = HoleNames::default();
        if self.theme.hole_numbers {
            return names;
        }
        let ends = picture.arrows.iter().flat_map(|arrow| {
            [arrow.route.from(), arrow.route.to()].map(|place| (arrow.route.seat, place))
        });
        let marked = picture.marks.iter().filter_map(|spot| {
            if let Spot::Place(seat, place) = *spot { Some((seat, place)) } else { None }
        });
        let standing = picture
            .players
            .iter()
            .flat_map(|seat| picture.position.in_play(seat).map(move |place| (seat, place)));
        let in_use: Vec<(Seat, Place)> = ends.chain(marked).chain(standing).collect();
        let mut named = Vec::new();
        for (seat, place) in in_use {
            let at = self.geometry.place(seat, place);
            let Some(text) = self.hole_name(place).filter(|_| is_shown(at) && !named.contains(&at))
            else {
                continue;
            };
            named.push(at);
            if text_size <= LARGEST_TEXT_FOR_INSIDE && !marbles.contains(&at) {
                names.inside.push((at, text));
            } else {
                names.beside.push(Callout {
                    spot: Spot::Place(seat, place),
                    text,
                    style: CalloutStyle::HoleName,
                });
            }
        }
        names
    }

    pub(super) fn name_in_hole(&self, at: Point, name: &str) -> El {
        let size = (29.0 / width(name, 1.0, Weight::Bold)).min(17.0);
        group("hole-name")
            .child(circle(at, HOLE_RADIUS + 2.0).fill(self.theme.hole))
            .child(text(at, size, name).fill(self.theme.hole_ink).bold())
    }
}
