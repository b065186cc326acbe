//! Paints the scenes of one game in one theme, and keeps what will be needed again.

use super::items::{class, parts};
use super::marbles::{marble, painted_group};
use super::plates::Plates;
use super::strokes::stroke;
use crate::diagram::element::{El, el, group};
use crate::diagram::memo::{Markup, Memo, markup_of};
use crate::diagram::plane::Point;
use crate::diagram::scene::{Ball, Item, Marble, Pen, Scene, Shape, Stroke};
use crate::diagram::theme::Theme;
use crate::rules::MARBLES;

/// Lines grow bolder with the text beyond this size, up to this many times.
const TEXT_FOR_PLAIN_LINES: f32 = 17.0;
const MOST_WEIGHT: f32 = 1.5;

/// A scene's markup by layer, apart from its ground and its marbles.
#[derive(Default)]
pub(crate) struct Layers {
    pub under_marbles: String,
    pub on_top: String,
}

pub(crate) struct Painter {
    pub theme: Theme,
    /// A shape of a size, round the origin.
    shapes: Memo<(Shape, Point)>,
    items: Memo<Item>,
    /// Only those whose width does not depend on the picture.
    strokes: Memo<Stroke>,
    balls: Memo<Ball>,
    marbles: Memo<Marble>,
    colours: Memo<[Marble; MARBLES]>,
    plates: Plates,
}

impl Painter {
    pub(crate) fn new(theme: Theme) -> Self {
        Self {
            theme,
            shapes: Memo::default(),
            items: Memo::default(),
            strokes: Memo::default(),
            balls: Memo::default(),
            marbles: Memo::default(),
            colours: Memo::default(),
            plates: Plates::default(),
        }
    }

    /// It leaves the plates out, since a viewer can turn their cards over.
    pub(crate) fn layers(&self, scene: &Scene) -> Layers {
        let mut layers = Layers::default();
        let weight = (scene.text_size / TEXT_FOR_PLAIN_LINES).clamp(1.0, MOST_WEIGHT);
        let (lowest_lines, lines): (Vec<_>, Vec<_>) =
            scene.strokes.iter().partition(|line| matches!(line.pen, Pen::Glow | Pen::Rim));
        for line in lowest_lines {
            let painted = self.strokes.markup(line, || stroke(&self.theme, line, weight));
            layers.under_marbles.extend([&*painted, "\n"]);
        }
        // A line passes over a ghost or a ring, and under a number.
        let is_lowest =
            |item: &&Item| matches!(item.shape, Shape::Ghost(_) | Shape::Halo(_) | Shape::Burst(_));
        for item in scene.items.iter().filter(is_lowest) {
            layers.under_marbles.extend([&*self.item(item), "\n"]);
        }
        for line in lines {
            stroke(&self.theme, line, weight).push_to(&mut layers.under_marbles);
        }
        for item in scene.items.iter().filter(|item| !is_lowest(item)) {
            let layer = match item.shape {
                Shape::Plate(_) => continue,
                _ if item.shape.is_on_hole() => &mut layers.under_marbles,
                _ => &mut layers.on_top,
            };
            layer.extend([&*self.item(item), "\n"]);
        }
        layers
    }

    pub(crate) fn item(&self, item: &Item) -> Markup {
        self.items.markup(item, || {
            let Item { shape, area } = item;
            if let Shape::Plate(plate) = shape {
                return self.plates.paint(&self.theme, plate, *area);
            }
            // Moving an area may change its size in the last digit, which is no new shape.
            let size = (area.size() * 10.0).rounded() * 0.1;
            let draw = || markup_of(&parts(&self.theme, shape, size));
            let drawn = self.shapes.get(&(shape.clone(), size), draw);
            group(class(shape)).moved(area.centre()).fragment(&drawn)
        })
    }

    /// The marbles of one player. `ids` gives the names by which scripts know a marble's player and
    /// its place.
    pub(crate) fn marbles(
        &self,
        own: &[Marble; MARBLES],
        ids: impl Fn(&Marble) -> (&'static str, String),
    ) -> Markup {
        self.colours.markup(own, || {
            let marbles =
                own.iter().map(|one| self.marbles.markup(one, || self.marble(one, ids(one))));
            painted_group(&self.theme, own[0].ball.colour)
                .set("class", "marbles")
                .fragments(marbles)
        })
    }

    fn marble(&self, one: &Marble, (player, place): (&'static str, String)) -> El {
        let ball = self.balls.get(&one.ball, || markup_of(&marble(&self.theme, one.ball)));
        let marble = el("g").set("data-player", player).set("data-at", place).moved(one.at);
        match one.opacity {
            0 => marble.set("display", "none").fragment(&ball),
            opacity => marble.faded(f32::from(opacity) / 100.0).fragment(&ball),
        }
    }
}
