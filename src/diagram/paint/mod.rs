//! Turns a placed scene into SVG. It sees only shapes and a theme.

mod cards;
mod ground;
mod items;
mod marbles;
mod painter;
mod plates;
mod signs;
mod strokes;

pub(super) use cards::face_up;
pub(super) use ground::ground;
pub(super) use marbles::small_marble;
pub(super) use painter::{Layers, Painter};
pub(super) use signs::sign;
pub(super) use strokes::{colour_of, thin_arrow};
