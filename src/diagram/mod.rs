//! Turns a `Picture` into SVG, and on into PNG or PDF; or into a text board. Its strings come
//! finished, and its routes come from the rules engine.
//!
//! `stage` is the place to start. It has `compose` make a `scene` of shapes, `place` find room for
//! those that float, `paint` colour them, and `page` add the captions. A whole document goes
//! through `print`, and a clip through `animation`.

pub(crate) mod animation;
mod captions;
mod chart;
mod compose;
mod element;
pub(crate) mod export;
mod font;
mod geometry;
mod glyph_widths;
mod image;
mod layers;
mod league_card;
mod line_break;
mod memo;
mod page;
mod paint;
mod painted;
mod picture;
mod place;
mod plane;
mod poster;
pub(crate) mod print;
mod rgb;
mod scene;
mod series;
mod stage;
mod stencil;
mod text;
mod text_board;
mod theme;
mod theme_file;
mod typeface;

pub(crate) use chart::{Chart, tick_step};
pub use export::Export;
pub use export::Format;
pub use export::Size;
pub(crate) use font::missing_characters;
pub(crate) use image::{Image, ImageError, MOST_MEGAPIXELS};
pub(crate) use layers::TwoSidedPlate;
pub(crate) use league_card::LeagueCard;
pub use page::PageStyle;
pub(crate) use page::{Drawing, panel_letter, panels_a_row};
pub(crate) use picture::{
    Arrow, Caption, Centre, Face, Label, Lettering, MoveStyle, Picture, Plate, PlateHand,
    ShownMove, Side, Sign, Swaps,
};
pub(crate) use poster::{Poster, PosterRow};
pub(crate) use series::{Reading, Series};
pub(crate) use stage::Stage;
pub(crate) use text_board::text_board;
pub use theme::Theme;
pub(crate) use theme_file::{ThemeError, ThemeFile};
pub(crate) use typeface::{Cut, Typeface};
