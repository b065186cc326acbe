//! Paints the scenes of one game in one theme, and keeps what will be needed again.

use std::sync::Arc;

use super::items::{class, parts};
use super::marbles::BallStencils;
use super::plates::Plates;
use super::strokes::Strokes;
use crate::diagram::element::translation;
use crate::diagram::memo::{Markup, Memo, on_own_lines};
use crate::diagram::plane::{Point, Rect};
use crate::diagram::scene::{Ball, Item, Marble, Pen, PlateShape, Scene, Shape};
use crate::diagram::stencil::push_transformed;
use crate::diagram::theme::Theme;
use crate::rules::MARBLES;

/// Lines grow bolder with the text beyond this size, up to this many times.
const TEXT_FOR_PLAIN_LINES: f32 = 17.0;
const MOST_WEIGHT: f32 = 1.5;

/// A scene's markup by layer, apart from its ground, its plates and its marbles.
#[derive(Default)]
pub(crate) struct Layers {
    pub under_marbles: String,
    pub on_top: String,
}

/// What is painted over what, from the bottom up.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    OnGround,
    UnderLines,
    Lines,
    OverLines,
    Plates,
    Floating,
}

impl Level {
    fn of_pen(pen: Pen) -> Self {
        if matches!(pen, Pen::Glow | Pen::Rim) { Self::OnGround } else { Self::Lines }
    }

    fn of_shape(shape: &Shape) -> Self {
        match shape {
            Shape::Ghost(_) | Shape::Halo(_) | Shape::Burst(_) => Self::UnderLines,
            Shape::Plate(_) => Self::Plates,
            _ if shape.is_on_hole() => Self::OverLines,
            _ => Self::Floating,
        }
    }
}

pub(crate) struct Painter {
    pub theme: Theme,
    /// A shape of a size, round the origin.
    shapes: Memo<(Shape, Point)>,
    strokes: Strokes,
    balls: Memo<Ball, Arc<BallStencils>>,
    colours: Memo<[Marble; MARBLES]>,
    plates: Plates,
}

impl Painter {
    pub(crate) fn new(theme: Theme) -> Self {
        Self {
            theme,
            shapes: Memo::default(),
            strokes: Strokes::default(),
            balls: Memo::default(),
            colours: Memo::default(),
            plates: Plates::default(),
        }
    }

    /// It leaves the plates out, since a viewer can turn their cards over.
    pub(crate) fn layers(&self, scene: &Scene) -> Layers {
        let weight = (scene.text_size / TEXT_FOR_PLAIN_LINES).clamp(1.0, MOST_WEIGHT);
        let paint = |out: &mut String, level: Level| {
            for stroke in scene.strokes.iter().filter(|stroke| Level::of_pen(stroke.pen) == level) {
                self.strokes.paint(out, &self.theme, stroke, weight);
            }
            for item in scene.items.iter().filter(|item| Level::of_shape(&item.shape) == level) {
                self.push_item(out, item);
            }
        };
        let mut layers = Layers::default();
        for level in [Level::OnGround, Level::UnderLines, Level::Lines, Level::OverLines] {
            paint(&mut layers.under_marbles, level);
        }
        paint(&mut layers.on_top, Level::Floating);
        layers
    }

    pub(crate) fn plate(&self, plate: &Arc<PlateShape>, area: Rect) -> Markup {
        self.plates.paint(&self.theme, plate, area)
    }

    fn push_item(&self, out: &mut String, Item { shape, area }: &Item) {
        // Moving an area may change its size in the last digit, which is no new shape.
        let size = (area.size() * 10.0).rounded() * 0.1;
        let draw = || on_own_lines(&parts(&self.theme, shape, size));
        let drawn = self.shapes.get(&(shape.clone(), size), draw);
        push_transformed(out, class(shape), &translation(area.centre()), &drawn);
    }

    /// The marbles of one player. `ids` gives the names by which scripts know a marble's player and
    /// its place.
    pub(crate) fn marbles(
        &self,
        own: &[Marble; MARBLES],
        ids: impl Fn(&Marble) -> (&'static str, String),
    ) -> Markup {
        self.colours.get(own, || {
            let ball = own[0].ball;
            let stencils = self.balls.get(&ball, || Arc::new(BallStencils::new(&self.theme, ball)));
            let mut marbles = String::new();
            for one in own {
                let (player, place) = ids(one);
                stencils.push_marble(&mut marbles, one, player, &place);
            }
            stencils.in_group(&marbles)
        })
    }
}
