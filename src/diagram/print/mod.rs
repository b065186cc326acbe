//! Sets a document of text and pictures on pages. `galley` makes one long column of strips of it,
//! `pages` cuts that into pages, `layout` does both at the size that fits, and `writer` makes the PDF.
//! All measures are in points.

#[cfg(feature = "pdf")]
mod cover;
#[cfg_attr(not(feature = "pdf"), expect(dead_code, reason = "the terminal reads only the text"))]
mod document;
#[cfg(feature = "pdf")]
mod figures;
#[cfg(feature = "pdf")]
mod galley;
mod icons;
#[cfg(feature = "pdf")]
mod layout;
#[cfg(feature = "pdf")]
mod pages;
mod paper;
#[cfg(feature = "pdf")]
mod preview;
#[cfg(feature = "pdf")]
mod rich_text;
#[cfg(feature = "pdf")]
mod setter;
#[cfg(feature = "pdf")]
mod sheet;
#[cfg(feature = "pdf")]
mod strip;
#[cfg(feature = "pdf")]
mod structure;
#[cfg(feature = "pdf")]
mod tables;
#[cfg(feature = "pdf")]
mod writer;

pub(crate) use document::{Cover, Figure, Inline, Node, Note, Run};
pub(crate) use icons::{card_icon, image_drawing, marble_icon};

#[cfg(feature = "pdf")]
pub(crate) use layout::{Layout, PageCounts};
pub use paper::{Bleed, Paper, Printing, Sheets};
