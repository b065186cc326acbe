//! Turns the SVG of a picture into the file that was asked for.

mod error;
mod format;
#[cfg(feature = "raster")]
mod outline;
#[cfg(feature = "pdf")]
pub(super) mod pdf;
#[cfg(feature = "raster")]
mod raster;
#[cfg(feature = "raster")]
pub(crate) mod render;

#[cfg(feature = "raster")]
pub(crate) use error::RenderError;
pub use format::{Export, Format, Size};
