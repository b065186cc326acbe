//! The formats that a picture can be saved in.

use super::raster;
use super::render::CannotRender;

const MEBIBYTE: usize = 1024 * 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Format {
    #[default]
    Svg,
    /// The number is its width in pixels.
    Png(u32),
    #[cfg(feature = "pdf")]
    Pdf,
}

impl Format {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png(_) => "png",
            #[cfg(feature = "pdf")]
            Self::Pdf => "pdf",
        }
    }

    /// About the most memory that rendering one picture takes.
    pub(crate) fn working_bytes(self) -> usize {
        match self {
            Self::Svg => 2 * MEBIBYTE,
            Self::Png(width) => raster::working_bytes(width),
            #[cfg(feature = "pdf")]
            Self::Pdf => 8 * MEBIBYTE,
        }
    }

    /// Converts a document that a `Stage` drew.
    pub(crate) fn render(self, svg: String) -> Result<Vec<u8>, CannotRender> {
        match self {
            Self::Svg => Ok(svg.into_bytes()),
            Self::Png(width) => raster::png(&svg, width),
            #[cfg(feature = "pdf")]
            Self::Pdf => super::pdf::picture(svg),
        }
    }
}
