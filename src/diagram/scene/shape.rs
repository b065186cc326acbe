//! The things that lie on the board or float beside it. Each is measured from its own middle.

use std::sync::Arc;

use super::extent::Extent;
use crate::diagram::font::Font;
use crate::diagram::picture::{Face, PlateHand, Sign};
use crate::diagram::plane::{Point, Rect, point};
use crate::rules::Colour;

/// The corners of anything that is not round have about this radius.
const BOX_CORNER: f32 = 3.0;

/// Whose something is, which a theme turns into a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tone {
    Of(Colour),
    Refused,
    Approved,
    /// For what belongs to nobody, and should not catch the eye.
    Neutral,

    /// The author's own marks.
    Accent,
}

/// What a marble looks like, wherever it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ball {
    pub colour: Colour,
    pub initial: &'static str,
}

/// Lines of text, centred on each other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TextBlock {
    pub lines: Vec<String>,
    pub font: Font,
}

impl TextBlock {
    /// In ems.
    const LINE_SPACING: f32 = 1.2;

    pub(crate) fn line_height(&self) -> f32 {
        self.font.size * Self::LINE_SPACING
    }

    pub(crate) fn size(&self) -> Point {
        point(self.font.widest(&self.lines), self.lines.len().max(1) as f32 * self.line_height())
    }
}

/// One card or several, face up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cards {
    /// Each face, where its middle is, and the degrees by which it lies askew.
    pub faces: Vec<(Face, Point, i8)>,
    pub card_size: Point,
    pub has_shadow: bool,
    pub tone: Tone,
    pub sign: Option<(Sign, Rect)>,
}

/// A captured marble on its way to the bench.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Leaving {
    pub ball: Ball,
    pub ball_area: Rect,
    pub words: TextBlock,
    pub words_at: Point,
    /// The victim is still on its hole, and a second solid marble would be one too many.
    pub is_pale: bool,
}

/// A plate before it is scaled. Its parts are measured from its top left corner.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PlateShape {
    pub size: Point,
    /// It leaves room above itself for the badge, if there is one.
    pub panel: Rect,
    pub is_active: bool,
    pub ball: Ball,
    pub ball_area: Rect,
    pub name: TextBlock,
    /// The left end of the name's first line.
    pub name_at: Point,
    /// The word that says that the player has folded.
    pub folded: Option<(TextBlock, Rect)>,
    pub badge: Option<(TextBlock, Rect)>,
    pub hand: PlateHand,
    /// The places of the cards, which may be fewer than they.
    pub slots: Vec<Rect>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    /// Where a marble was, or would be.
    Ghost(Tone),
    /// A step's number in its hole. On a ghost it needs no disc of its own.
    Count {
        step: usize,
        tone: Tone,
        is_on_ghost: bool,
    },
    /// A step's number beside a hole that has no room for it.
    CountBeside {
        step: usize,
        tone: Tone,
    },
    /// The steps that one part of a split takes, or a move back.
    Share {
        steps: usize,
        is_forward: bool,
        tone: Tone,
    },
    NameInHole(String),
    NameBeside(TextBlock),
    /// Round a marble that would be captured.
    Burst(Tone),
    /// Round a marble that leaps, or that can be swapped.
    Halo(Tone),
    /// An author's ring, round a hole or round a home or bench whose ends are at `reach` and its
    /// opposite.
    Mark {
        reach: Point,
    },
    Sign(Sign, Tone),
    Cards(Cards),
    FaceDown {
        colour: Colour,
        word: TextBlock,
    },
    Leaving(Leaving),
    Label(TextBlock),
    Plate(Arc<PlateShape>),
    /// Only room, which is kept for something else.
    Blank,
}

impl Shape {
    fn is_round(&self) -> bool {
        matches!(
            self,
            Self::Ghost(_)
                | Self::Count { .. }
                | Self::CountBeside { .. }
                | Self::Share { .. }
                | Self::NameInHole(_)
                | Self::Burst(_)
                | Self::Halo(_)
                | Self::Sign(..)
        )
    }

    /// Whether it lies on a hole, and so under any marble there.
    pub(crate) fn is_on_hole(&self) -> bool {
        matches!(
            self,
            Self::Ghost(_)
                | Self::Count { .. }
                | Self::NameInHole(_)
                | Self::Burst(_)
                | Self::Halo(_)
        )
    }
}

/// A shape, and the room that it fills.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Item {
    pub shape: Shape,
    pub area: Rect,
}

impl Item {
    /// It is centred on the origin until it is placed.
    pub(crate) fn sized(shape: Shape, size: Point) -> Self {
        Self { shape, area: Rect::centred(Point::ORIGIN, size) }
    }

    pub(crate) fn round(shape: Shape, radius: f32) -> Self {
        Self::sized(shape, point(radius, radius) * 2.0)
    }

    pub(crate) fn at(self, centre: Point) -> Self {
        Self { area: Rect::centred(centre, self.area.size()), ..self }
    }

    pub(crate) fn corner_radius(&self) -> f32 {
        let size = self.area.size();
        let most = size.x.min(size.y) / 2.0;
        if self.shape.is_round() { most } else { BOX_CORNER.min(most) }
    }

    pub(crate) fn extent(&self) -> Extent {
        match self.shape {
            Shape::Mark { reach } => {
                let centre = self.area.centre();
                let radius = self.area.size().x / 2.0 - reach.x.abs();
                Extent::band(centre - reach, centre + reach, radius)
            }
            _ => Extent::rounded(self.area, self.corner_radius()),
        }
    }

    /// The point, from its middle, where a line to it must end. With none, any edge will do.
    pub(crate) fn hook(&self) -> Option<Point> {
        match &self.shape {
            Shape::Leaving(leaving) => Some(leaving.ball_area.centre()),
            _ => None,
        }
    }
}
