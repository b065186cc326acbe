//! Turns a `Picture` into geometry, and on into SVG, PNG, PDF or a text board. Its strings come
//! finished, and its routes come from the rules engine.
//!
//! `stage` is the place to start. It asks `layout` where everything goes, and then has each part
//! drawn by a file of its own. A document goes through `galley` and `typeset` to `pdf`.

mod arrows;
mod board;
mod callouts;
mod captions;
mod cards;
mod chart;
mod crowd;
mod document;
mod element;
#[cfg(feature = "cli")]
mod export;
mod font;
#[cfg(feature = "pdf")]
mod galley;
mod geometry;
mod hole_names;
mod holes;
mod layers;
mod layout;
mod line_break;
mod marbles;
mod memo;
#[cfg(feature = "pdf")]
mod pdf;
mod picture;
mod plane;
mod plates;
#[cfg(feature = "cli")]
mod raster;
#[cfg(feature = "cli")]
mod render;
mod rich_text;
mod routing;
mod setting;
mod stage;
mod text_board;
mod theme;
mod trace;
#[cfg(feature = "pdf")]
mod typeset;

pub(crate) use chart::{Chart, Series};
pub(crate) use document::{Drawing, Node, Paper};
#[cfg(feature = "cli")]
pub(crate) use export::Format;
pub(crate) use font::missing_characters;
pub(crate) use picture::{
    Arrow, ArrowStyle, Callout, CalloutStyle, Caption, Centre, Face, Lettering, Picture, Plate,
    PlateHand,
};
#[cfg(feature = "cli")]
pub(crate) use render::{CannotRender, MAKER};
pub(crate) use rich_text::Run;
pub(crate) use stage::Stage;
pub(crate) use text_board::text_board;
pub(crate) use theme::{Theme, ThemeFault};
#[cfg(feature = "pdf")]
pub(crate) use typeset::Typesetter;
