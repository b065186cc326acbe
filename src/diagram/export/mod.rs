//! Turns the SVG of a picture into the file that was asked for.

mod format;
mod outline;
#[cfg(feature = "pdf")]
pub(super) mod pdf;
mod raster;
pub(super) mod render;

pub(crate) use format::{Export, Format, Size};
pub(crate) use render::{CannotRender, MAKER};
