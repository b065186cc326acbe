//! Composes the scenes of one board.

use std::sync::Arc;

use super::builder::SceneBuilder;
use super::cards::{add_cards, add_centre};
use super::ground::ground;
use super::moves::{add_moves, lone_stroke};
use super::notes::{add_hole_names, add_notes};
use super::plates::Plates;
use super::view::View;
use crate::diagram::geometry::Geometry;
use crate::diagram::picture::{Lettering, Picture};
use crate::diagram::scene::{Ball, Ground, Marble, Scene, Stroke};
use crate::diagram::theme::{HoleNames, Theme};
use crate::diagram::typeface::Typeface;
use crate::rules::{Board, Place, Position, Route, Seat, Seats};

const LEAST_TEXT_SIZE: f32 = 16.0;
/// About the width of a zoom to one arm.
const ARM_WIDTH: f32 = 405.0;

/// What the size of text goes by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum TextSize {
    /// For pictures that are all printed equally wide.
    #[default]
    ByWidth,
    /// For pictures that are all printed at one scale.
    ByHoles,
}

pub(crate) struct Composer {
    pub lettering: Lettering,
    pub whole_ground: Arc<Ground>,
    pub text_size: TextSize,
    pub(super) whole: View,
    players: Seats,
    /// In hundredths of a picture's width.
    text_share: f32,
    hole_names: HoleNames,
    typeface: Option<&'static Typeface>,
    plates: Plates,
}

impl Composer {
    pub(crate) fn new(
        board: Board,
        players: Seats,
        bottom: Seat,
        lettering: Lettering,
        theme: &Theme,
    ) -> Self {
        let whole = View::whole(board, theme, bottom);
        Self {
            whole_ground: Arc::new(ground(&whole, &lettering, players)),
            lettering,
            text_size: TextSize::default(),
            whole,
            players,
            text_share: theme.text_size,
            hole_names: theme.hole_names,
            typeface: theme.typeface,
            plates: Plates::default(),
        }
    }

    pub(crate) fn board(&self) -> &Board {
        &self.whole.geometry.board
    }

    /// Asks a question of the board as a picture has it turned.
    pub(crate) fn with_geometry<T>(&self, zoom: Seats, ask: impl FnOnce(&Geometry) -> T) -> T {
        if zoom.is_empty() {
            ask(&self.whole.geometry)
        } else {
            ask(&Geometry::new(*self.board(), &self.whole.geometry.shape, zoom))
        }
    }

    /// Whether a picture shows each of these places.
    pub(crate) fn shown(&self, picture: &Picture, places: &[(Seat, Place)]) -> Vec<bool> {
        let zoomed = (!picture.zoom.is_empty()).then(|| self.whole.zoomed(picture));
        let view = zoomed.as_ref().unwrap_or(&self.whole);
        places.iter().map(|&(seat, place)| view.opacity(seat, place) > 0.0).collect()
    }

    /// The stroke of a route that could be taken from `position`, in a picture of these arms.
    pub(crate) fn stroke(&self, zoom: Seats, position: &Position, route: &Route) -> Stroke {
        if zoom.is_empty() {
            return lone_stroke(&self.whole, position, route);
        }
        let view = self.whole.zoomed(&Picture { zoom, ..Picture::default() });
        lone_stroke(&view, position, route)
    }

    pub(crate) fn compose(&self, picture: &Picture) -> Scene {
        if picture.zoom.is_empty() {
            return self.compose_in(&self.whole, self.whole_ground.clone(), picture);
        }
        let view = self.whole.zoomed(picture);
        let ground = ground(&view, &self.lettering, self.players);
        self.compose_in(&view, Arc::new(ground), picture)
    }

    pub(super) fn compose_in(&self, view: &View, ground: Arc<Ground>, picture: &Picture) -> Scene {
        let width = match self.text_size {
            TextSize::ByWidth => view.own_width,
            TextSize::ByHoles => ARM_WIDTH,
        };

        let scene = Scene {
            rather_clear: Vec::new(),
            ground,
            marbles: self.marbles(view, picture),
            strokes: Vec::new(),
            items: Vec::new(),
            requests: Vec::new(),
            kept_clear: Vec::new(),
            frame: view.frame,
            text_size: (width * self.text_share / 100.0).max(LEAST_TEXT_SIZE).round(),
        };
        let has_numbers = self.hole_names == HoleNames::All;
        let mut builder = SceneBuilder {
            view,
            lettering: &self.lettering,
            picture,
            has_numbers,
            typeface: self.typeface,
            scene,
        };
        add_moves(&mut builder);
        add_cards(&mut builder);
        add_centre(&mut builder);
        add_notes(&mut builder);
        add_hole_names(&mut builder);
        self.plates.add(&mut builder);
        builder.scene
    }

    fn marbles(&self, view: &View, picture: &Picture) -> Vec<Marble> {
        let mut marbles = Vec::new();
        for seat in picture.players.iter() {
            let colour = self.board().colour(seat);
            let ball = Ball { colour, initial: self.lettering.initials[seat.index()] };
            for (place, at) in view.geometry.marbles(&picture.position, seat) {
                let opacity = (view.opacity(seat, place) * 100.0) as u8;
                marbles.push(Marble { seat, ball, place, at, opacity });
            }
        }
        marbles
    }
}
