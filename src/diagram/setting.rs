//! What every part of a picture is drawn from.

use super::geometry::Geometry;
use super::picture::Lettering;
use super::plane::Rect;
use super::theme::{Paint, Theme};
use crate::rules::{Board, Place, Seat};

/// The board's outline is stroked, so it reaches this far beyond its corners.
const OUTLINE_OVERHANG: f32 = 2.0;

/// One board, in one theme and one language.
pub(super) struct Setting {
    pub geometry: Geometry,
    pub theme: Theme,
    pub lettering: Lettering,
    pub board_area: Rect,
}

impl Setting {
    pub(super) fn new(board: Board, lettering: Lettering, theme: Theme) -> Self {
        let geometry = Geometry::new(board);
        let board_area = Rect::holding(geometry.outline()).grown(OUTLINE_OVERHANG);
        Self { geometry, theme, lettering, board_area }
    }

    /// Every seat of the board, whether or not it is played.
    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> {
        self.geometry.board.seats().iter()
    }

    pub(super) fn paint(&self, seat: Seat) -> Paint {
        self.theme.paint(self.geometry.board.colour(seat))
    }

    pub(super) fn initial(&self, seat: Seat) -> &'static str {
        self.lettering.initials[seat.index()]
    }

    /// A name such as `R14`.
    pub(super) fn track_hole_name(&self, hole: u8) -> String {
        let (section, number) = self.geometry.board.locate(hole);
        format!("{}{number}", self.initial(section))
    }

    /// The bench is no hole, so it has no name.
    pub(super) fn hole_name(&self, place: Place) -> Option<String> {
        match place {
            Place::Track(hole) => Some(self.track_hole_name(hole)),
            Place::Home(depth) => Some(self.lettering.home_hole_name(depth)),
            Place::Bench => None,
        }
    }
}
