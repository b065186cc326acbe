//! A picture as plain shapes with their extents. Composing makes one, placing finds room for what
//! floats in it, and painting gives it a theme's colours.

mod extent;
mod ground;
mod parts;
mod shape;
mod stroke;

pub(super) use extent::Extent;
pub(super) use ground::{Ground, Hole, HoleKind, Stretch, Tray, TrayKind};
pub(super) use parts::{LabelRequest, Marble, Precedence, Scene, Tie};
pub(super) use shape::{Ball, Cards, Item, Leaving, PlateShape, Shape, TextBlock, Tone};
pub(super) use stroke::{Curve, Head, Pen, Stroke};
