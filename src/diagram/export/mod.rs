//! Turns the SVG of a picture into the file that was asked for.

mod format;
mod outline;
#[cfg(feature = "pdf")]
mod pdf;
mod raster;
mod render;

pub(crate) use format::{Export, Format, Size};
#[cfg(feature = "pdf")]
pub(super) use pdf::{Layer, Sheet, book};
pub(crate) use render::{CannotRender, MAKER};
