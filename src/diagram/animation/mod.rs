//! Turns a game's turns into a clip, one turn at a time.
//!
//! `clip` is the place to start. It makes each `Shot` an act: sprites that come and go by the
//! clock. `flights` moves the marbles, and `cues` says when each part of the still picture appears.
//! `smil` writes the acts as SVG, and `gif_file` as a GIF, by way of `canvas` and `palette`.

#[cfg(feature = "raster")]
mod canvas;
mod clip;
mod cues;
mod flights;
#[cfg(feature = "raster")]
mod gif_file;
#[cfg(feature = "raster")]
mod palette;
mod shot;
mod smil;
mod sprite;

pub(crate) use clip::Clip;
#[cfg(feature = "raster")]
pub(crate) use gif_file::write_gif;
pub(crate) use shot::{Actor, Journey, Shot, Stand};
pub(crate) use smil::write_svg;
