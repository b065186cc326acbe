//! Themes are data: TOML files, of which the built-in ones lie beside this module.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;
use toml::Table;

use super::geometry::{BoardShape, Traced};
use super::image::Image;
use super::rgb::Rgb;
use super::typeface::Typeface;
use crate::rules::Colour;

const SMALL_PICTURES_TEXT_SIZE: f32 = 3.7;

/// Which holes show their names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum HoleNames {
    #[default]
    All,
    /// Those that a caption or a label names.
    Mentioned,
    None,
}

/// What tells marbles apart where their colours cannot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Marks {
    #[default]
    Letters,
    Shapes,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Paint {
    pub fill: Rgb,
    /// The colour of letters on `fill`.
    pub ink: Rgb,
    /// The colour of arrows and outlines, which must stand out from the board.
    pub line: Rgb,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[doc(hidden)]
pub struct Theme {
    pub(crate) paper: Rgb,
    pub(crate) ink: Rgb,
    pub(crate) soft_ink: Rgb,
    pub(crate) board: Rgb,
    pub(crate) board_edge: Rgb,
    pub(crate) track: Rgb,
    pub(crate) track_edge: Rgb,
    pub(crate) hole: Rgb,
    pub(crate) hole_edge: Rgb,
    pub(crate) hole_ink: Rgb,
    pub(crate) panel: Rgb,
    pub(crate) card: Rgb,
    pub(crate) card_back: Rgb,
    pub(crate) red_suit: Rgb,
    pub(crate) black_suit: Rgb,
    pub(crate) accent: Rgb,
    pub(crate) alert: Rgb,
    /// The colour of a move that may not be made.
    pub(crate) refused: Rgb,
    /// The colour of the tick on one that may.
    pub(crate) approved: Rgb,
    /// These are for a lesson: its headings, and its cover with the words and the board on it.
    pub(crate) heading: Rgb,
    pub(crate) cover: Rgb,
    pub(crate) cover_ink: Rgb,
    pub(crate) cover_board: Rgb,
    /// How much of its colour a section of track takes, from 0 to 1.
    pub(crate) tint: f32,
    pub(crate) track_outline: bool,
    pub(crate) hole_names: HoleNames,
    pub(crate) marks: Marks,
    pub(crate) shine: bool,
    /// The size of labels and captions, in hundredths of the picture's width.
    pub(crate) text_size: f32,
    red: Paint,
    blue: Paint,
    green: Paint,
    yellow: Paint,
    orange: Paint,
    purple: Paint,
    white: Paint,
    black: Paint,
    /// What sentences call each colour, where that is not its usual name.
    #[serde(skip)]
    pub(crate) colour_names: [Option<String>; Colour::ALL.len()],
    #[serde(skip)]
    pub(crate) shape: BoardShape,
    /// It lies under the holes of the whole board.
    #[serde(skip)]
    pub(crate) picture: Option<Arc<Image>>,
    #[serde(skip)]
    pub(crate) typeface: Option<&'static Typeface>,
}

const BUILT_IN: [(&str, &str); 4] = [
    ("wood", include_str!("themes/wood.toml")),
    ("book", include_str!("themes/book.toml")),
    ("mono", include_str!("themes/mono.toml")),
    ("dark", include_str!("themes/dark.toml")),
];

pub(super) fn built_in_table(name: &str) -> Option<Table> {
    let (_, text) = BUILT_IN.iter().find(|(known, _)| *known == name)?;
    text.parse().ok()
}

impl Theme {
    pub(crate) fn names() -> [&'static str; 4] {
        BUILT_IN.map(|(name, _)| name)
    }

    pub(crate) fn built_in(name: &str) -> Option<Self> {
        built_in_table(name)?.try_into().ok()
    }

    pub(crate) fn wood() -> &'static Self {
        static WOOD: LazyLock<Theme> =
            LazyLock::new(|| Theme::built_in("wood").unwrap_or_default());
        &WOOD
    }

    pub(crate) fn dark() -> Self {
        Self::built_in("dark").unwrap_or_default()
    }

    /// The dark colours, in the style of this one.
    pub(crate) fn darkened(&self) -> Self {
        let Self { track_outline, hole_names, marks, shine, text_size, .. } = *self;
        Self { track_outline, hole_names, marks, shine, text_size, ..Self::dark() }
    }

    pub(crate) fn book() -> Self {
        Self::built_in("book").unwrap_or_default()
    }

    /// The same with labels that can be read in a picture 6 cm wide, or on a phone.
    pub(crate) fn for_small_pictures(mut self) -> Self {
        self.text_size = self.text_size.max(SMALL_PICTURES_TEXT_SIZE);
        self
    }

    /// The same for the picture on a cover, which shows the board as a thing and not as a diagram.
    pub(crate) fn for_cover(&self) -> Self {
        let board_edge = self.cover_board.mixed(self.board_edge, 0.5);
        Self { board: self.cover_board, board_edge, hole_names: HoleNames::None, ..self.clone() }
    }

    pub(crate) fn is_round(&self) -> bool {
        matches!(self.shape, BoardShape::Ring)
    }

    pub(crate) fn make_round(&mut self) {
        self.shape = BoardShape::Ring;
    }

    /// The numbers are those of its fill, its ink and its line.
    pub(crate) fn repaint(&mut self, colour: Colour, name: &str, numbers: [u32; 3]) {
        let [fill, ink, line] = numbers.map(|number| {
            let [_, red, green, blue] = number.to_be_bytes();
            Rgb([red, green, blue])
        });
        let Self { red, blue, green, yellow, orange, purple, white, black, .. } = self;
        *[red, blue, green, yellow, orange, purple, white, black][colour as usize] =
            Paint { fill, ink, line };
        self.colour_names[colour as usize] = Some(name.to_owned());
    }

    pub(crate) fn traced(&self) -> Option<&Traced> {
        if let BoardShape::Traced(traced) = &self.shape { Some(traced) } else { None }
    }

    pub(super) fn is_in_one_ink(&self) -> bool {
        let is_grey = |Rgb([red, green, blue])| red == green && green == blue;
        Colour::ALL.into_iter().all(|colour| is_grey(self.paint(colour).fill))
    }

    pub(crate) fn paint(&self, colour: Colour) -> Paint {
        match colour {
            Colour::Red => self.red,
            Colour::Blue => self.blue,
            Colour::Green => self.green,
            Colour::Yellow => self.yellow,
            Colour::Orange => self.orange,
            Colour::Purple => self.purple,
            Colour::White => self.white,
            Colour::Black => self.black,
        }
    }
}
