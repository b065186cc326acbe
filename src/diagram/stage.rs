//! Takes a picture through composing, placing and painting.

use std::sync::Arc;

use super::compose::{Composer, TextSize};
use super::element::{El, el};
use super::memo::Markup;
use super::page::{Drawing, Page, PageStyle, Panel};
use super::paint::{self, Painter};
use super::picture::{Lettering, Picture};
use super::place::place;
use super::scene::{Item, Marble, Scene, Shape};
use super::theme::{HoleNames, Theme};
use crate::rules::{Board, Seats};

/// One board in one theme, with all that is the same in each of a game's pictures drawn once.
pub(crate) struct Stage {
    pub(super) composer: Composer,
    pub(super) painter: Painter,
    style: PageStyle,
    whole_ground: Markup,
}

pub(super) fn plates(scene: &Scene) -> impl Iterator<Item = &Item> {
    scene.items.iter().filter(|item| matches!(item.shape, Shape::Plate(_)))
}

impl Stage {
    pub(crate) fn new(board: Board, players: Seats, lettering: Lettering, theme: Theme) -> Self {
        let composer = Composer::new(board, players, lettering, &theme);
        let whole_ground = paint::ground(&theme, &composer.whole_ground).to_string().into();
        Self { composer, painter: Painter::new(theme), style: PageStyle::default(), whole_ground }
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
            let scene = self.scene(picture);
            let content = self.paint(&scene);
            Panel { picture, content, frame: scene.frame, text_size: scene.text_size }
        };
        Page { theme: self.theme(), style: self.style }.draw(pictures.iter().map(panel).collect())
    }

    pub(super) fn scene(&self, picture: &Picture) -> Scene {
        place(self.composer.compose(picture))
    }

    /// All that is inside the frame, from the bottom layer up.
    fn paint(&self, scene: &Scene) -> El {
        let layers = self.painter.layers(scene);
        el("g")
            .fragment(&self.ground(scene))
            .fragment(&layers.under_marbles)
            .fragments(plates(scene).map(|plate| self.painter.item(plate)))
            .fragments(self.marbles(scene))
            .fragment(&layers.on_top)
    }

    pub(super) fn ground(&self, scene: &Scene) -> Markup {
        if Arc::ptr_eq(&scene.ground, &self.composer.whole_ground) {
            return self.whole_ground.clone();
        }
        paint::ground(self.theme(), &scene.ground).to_string().into()
    }

    /// A group for each player.
    pub(super) fn marbles(&self, scene: &Scene) -> impl Iterator<Item = Markup> {
        let ids = |marble: &Marble| {
            let lettering = &self.composer.lettering;
            (
                lettering.ids[marble.seat.index()],
                lettering.place_id(self.composer.board(), marble.place),
            )
        };
        let (by_player, _) = scene.marbles.as_chunks();
        by_player.iter().map(move |own| self.painter.marbles(own, ids))
    }
}
