//! A `Picture` to geometry, and on to SVG and a text board. Its strings come finished, and its routes come from
//! the rules engine.

mod arrows;
mod board;
mod callouts;
mod cards;
mod element;
mod font;
mod geometry;
mod layout;
mod picture;
mod plane;
mod plates;
mod stage;
mod text_board;
mod theme;

pub(crate) use picture::{
    Arrow, ArrowStyle, Callout, CalloutStyle, Caption, Centre, Face, Lettering, Picture, Plate, PlateHand,
};
pub(crate) use stage::Stage;
pub(crate) use text_board::text_board;
pub(crate) use theme::Theme;
