//! The formats that a picture can be saved in.

use super::error::RenderError;
#[cfg(feature = "raster")]
use super::outline::with_outlined_text;
#[cfg(feature = "raster")]
use super::raster::{self, Pixels};

const USUAL_PNG_WIDTH: u32 = 1600;
const MEBIBYTE: usize = 1024 * 1024;
/// A PNG that has a size on paper has this resolution, unless it is given another.
#[cfg(feature = "raster")]
const PRINT_DPI: u32 = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub enum Format {
    #[default]
    Svg,
    #[cfg(feature = "raster")]
    Png,
    #[cfg(feature = "pdf")]
    Pdf,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            #[cfg(feature = "raster")]
            Self::Png => "png",
            #[cfg(feature = "pdf")]
            Self::Pdf => "pdf",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Size {
    /// Every picture is equally wide, and a PNG by this many pixels.
    Wide(u32),
    /// Each has the size on paper that its SVG states.
    AsDrawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Export {
    pub format: Format,
    pub size: Size,
    pub dpi: Option<u32>,
    /// Whether a PNG needs an alpha channel.
    pub is_transparent: bool,
    /// It needs the renderer, and does nothing without.
    pub outlines_text: bool,
}

impl Default for Export {
    fn default() -> Self {
        let size = Size::Wide(USUAL_PNG_WIDTH);
        Self { format: Format::Svg, size, dpi: None, is_transparent: false, outlines_text: false }
    }
}

impl Export {
    /// About the most memory that rendering one picture takes.
    pub(crate) fn working_bytes(self) -> usize {
        match (self.format, self.size) {
            (Format::Svg, _) => 2 * MEBIBYTE,
            #[cfg(feature = "raster")]
            (Format::Png, Size::Wide(width)) => raster::working_bytes(width),
            #[cfg(feature = "raster")]
            (Format::Png, Size::AsDrawn) => raster::working_bytes(u32::MAX),
            #[cfg(feature = "pdf")]
            (Format::Pdf, _) => 8 * MEBIBYTE,
        }
    }

    /// Whether the file's text has the bundled fonts' shapes, and not the reader's.
    pub(crate) fn uses_bundled_fonts(self) -> bool {
        self.format != Format::Svg || self.outlines_text
    }

    /// Converts a document that a `Stage` drew.
    pub(crate) fn render(self, svg: String) -> Result<Vec<u8>, RenderError> {
        #[cfg(feature = "raster")]
        let svg = if self.outlines_text && self.format != Format::Png {
            with_outlined_text(&svg)?
        } else {
            svg
        };
        match self.format {
            Format::Svg => Ok(svg.into_bytes()),
            #[cfg(feature = "raster")]
            Format::Png => {
                let pixels = match self.size {
                    Size::Wide(width) => Pixels::Across { width, dpi: self.dpi },
                    Size::AsDrawn => Pixels::AnInch(self.dpi.unwrap_or(PRINT_DPI)),
                };
                let colours =
                    if self.is_transparent { png::ColorType::Rgba } else { png::ColorType::Rgb };
                raster::png(&svg, pixels, colours)
            }
            #[cfg(feature = "pdf")]
            Format::Pdf => match self.size {
                Size::Wide(_) => super::pdf::picture_of_usual_width(svg),
                Size::AsDrawn => super::pdf::picture_as_drawn(svg),
            },
        }
    }
}
