//! Takes a picture through composing, placing and painting.

use std::sync::Arc;

use super::compose::{Composer, TextSize};
use super::memo::{Markup, Memo};
use super::page::{Drawing, Page, PageStyle, Panel};
use super::paint::{self, Painter};
use super::painted::{Painted, PaintedPlate};
use super::picture::{Lettering, Picture};
use super::place::place;
use super::scene::{Marble, Scene, Shape};
use super::theme::{HoleNames, Theme};
use crate::rules::{Board, Seat, Seats};

/// One board in one theme, with all that is the same in each of a game's pictures drawn once.
pub(crate) struct Stage {
    pub(super) composer: Composer,
    pub(super) painter: Painter,
    style: PageStyle,
    whole_ground: Markup,
    turns: Memo<Picture, Arc<Painted>>,
}

impl Stage {
    /// The whole board is drawn with the arm of `bottom` pointing down.
    pub(crate) fn new(
        board: Board,
        players: Seats,
        bottom: Seat,
        lettering: Lettering,
        theme: Theme,
    ) -> Self {
        let composer = Composer::new(board, players, bottom, lettering, &theme);
        let whole_ground = paint::ground(&theme, &composer.whole_ground).to_string().into();
        Self {
            composer,
            painter: Painter::new(theme),
            style: PageStyle::default(),
            whole_ground,
            turns: Memo::default(),
        }
    }

    pub(crate) fn set_page_style(&mut self, style: PageStyle) {
        self.style = style;
        self.composer.text_size = match style.scale {
            Some(_) => TextSize::ByHoles,
            None => TextSize::ByWidth,
        };
    }

    pub(crate) fn names_mentioned_holes(&self) -> bool {
        self.theme().hole_names == HoleNames::Mentioned
    }

    pub(super) fn theme(&self) -> &Theme {
        &self.painter.theme
    }

    /// Draws one picture, or the panels of a figure side by side.
    pub(crate) fn draw(&self, pictures: &[Picture]) -> Drawing {
        let panel = |picture| {
            let painted = self.painted(picture);
            Panel {
                picture,
                content: painted.markup(),
                frame: painted.frame,
                text_size: painted.text_size,
            }
        };
        Page { theme: self.theme(), style: self.style }.draw(pictures.iter().map(panel).collect())
    }

    /// A plain turn is kept, since it is wanted twice: for its file, and for the viewer.
    pub(super) fn painted(&self, picture: &Picture) -> Arc<Painted> {
        let paint = || Arc::new(self.paint(place(self.composer.compose(picture))));
        if !picture.is_plain_turn() {
            return paint();
        }
        self.turns.get(&picture.inside_frame(), paint)
    }

    fn paint(&self, scene: Scene) -> Painted {
        let mut plates = Vec::new();
        for item in &scene.items {
            if let Shape::Plate(shape) = &item.shape {
                let markup = self.painter.plate(shape, item.area);
                plates.push(PaintedPlate { shape: shape.clone(), area: item.area, markup });
            }
        }
        let left_out = scene.marbles.iter().filter(|marble| marble.opacity == 0);
        Painted {
            ground: self.ground(&scene),
            layers: self.painter.layers(&scene),
            plates,
            marbles: self.marbles(&self.painter, &scene),
            left_out: left_out.map(|marble| (marble.seat, marble.place)).collect(),
            frame: scene.frame,
            text_size: scene.text_size,
        }
    }

    fn ground(&self, scene: &Scene) -> Markup {
        if Arc::ptr_eq(&scene.ground, &self.composer.whole_ground) {
            return self.whole_ground.clone();
        }
        paint::ground(self.theme(), &scene.ground).to_string().into()
    }

    /// A group for each player.
    pub(super) fn marbles(&self, painter: &Painter, scene: &Scene) -> Vec<Markup> {
        let ids = |marble: &Marble| {
            let lettering = &self.composer.lettering;
            (
                lettering.ids[marble.seat.index()],
                lettering.place_id(self.composer.board(), marble.place),
            )
        };
        let (by_player, _) = scene.marbles.as_chunks();
        by_player.iter().map(|own| painter.marbles(own, ids)).collect()
    }
}
