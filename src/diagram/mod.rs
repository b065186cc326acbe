//! A `Picture` to geometry, and on to SVG and a text board. Its strings come finished, and its routes come from
//! the rules engine.

mod arrows;
mod board;
mod callouts;
mod cards;
mod chart;
mod element;
mod export;
mod font;
mod geometry;
mod hole_names;
mod layers;
mod layout;
mod memo;
mod picture;
mod plane;
mod plates;
mod rich_text;
mod stage;
mod text_board;
mod theme;
mod typeset;

pub(crate) use chart::{Chart, Series};
pub(crate) use export::{CannotRender, Format, MAKER};
pub(crate) use font::missing_characters;
pub(crate) use picture::{
    Arrow, ArrowStyle, Callout, CalloutStyle, Caption, Centre, Face, Lettering, Picture, Plate,
    PlateHand,
};
pub(crate) use rich_text::Run;
pub(crate) use stage::{Drawing, Stage};
pub(crate) use text_board::text_board;
pub(crate) use theme::{Theme, ThemeFault};
pub(crate) use typeset::{Node, Paper, Typesetter};
