//! What a diagram shows, with no word on where.

use crate::rules::{Board, Place, Position, Route, Seat, Seats, Spot};

/// The short names that stand on the board, each list by seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lettering {
    /// The colours' initials, such as `R` or `Az`.
    pub initials: Vec<&'static str>,
    pub home: &'static str,
    /// The colours as programs know them: `red`.
    pub ids: Vec<&'static str>,
}

impl Lettering {
    /// A name such as `H3`.
    pub(super) fn home_hole_name(&self, depth: u8) -> String {
        format!("{}{depth}", self.home)
    }

    /// A place as programs know it: `red14`, `home3` or `bench`.
    pub(crate) fn place_id(&self, board: &Board, place: Place) -> String {
        let mut digits = itoa::Buffer::new();
        match place {
            Place::Track(hole) => {
                let (seat, number) = board.locate(hole);
                [self.ids[seat.index()], digits.format(number)].concat()
            }
            Place::Home(depth) => ["home", digits.format(depth)].concat(),
            Place::Bench => "bench".to_owned(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Picture {
    pub position: Position,
    pub players: Seats,
    pub title: Option<String>,
    pub subtitle: Option<String>,
    /// The name and the description become the `<title>` and the `<desc>`, for those who cannot see
    /// the picture.
    pub name: String,
    pub description: String,
    pub plates: Vec<Plate>,
    pub centre: Option<Centre>,
    pub arrows: Vec<Arrow>,
    pub free_arrows: Vec<(Spot, Spot)>,
    pub marks: Vec<Spot>,
    pub callouts: Vec<Callout>,
    /// The picture is cropped to these seats' arms. With none, it shows the whole board.
    pub zoom: Seats,
    pub captions: Vec<Caption>,
}

impl Picture {
    pub(super) fn is_cropped(&self) -> bool {
        !self.zoom.is_empty()
    }
}

/// A player's name and cards, by the bench.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plate {
    pub seat: Seat,
    pub name: String,
    pub badge: Option<&'static str>,
    pub is_active: bool,
    /// With no hand, the plate leaves no room for cards.
    pub hand: Option<PlateHand>,
}

/// A card and what is printed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Face {
    pub rank: &'static str,
    pub suit: Option<char>,
    pub is_red: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PlateHand {
    Known(Vec<Face>),
    Hidden(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Centre {
    Card(Seat, Face),
    /// Cards face down, with a word across them.
    FaceDown(Seat, &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ArrowStyle {
    /// The marble has gone this way, and left a ghost.
    Played,
    /// The marble could go this way.
    Possible,
    Illegal,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Arrow {
    pub route: Route,
    pub style: ArrowStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CalloutStyle {
    Label,
    /// The cards that lead to a hole.
    Cards(Seat),
    /// A move's place in a sequence.
    Number(Seat),
    /// The cards that may not be played to reach a hole.
    Refused,
    HoleName,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Callout {
    pub spot: Spot,
    pub text: String,
    pub style: CalloutStyle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Caption {
    Plain(String),
    Note(String),
    Alert(String),
    /// Why a move that is crossed out is illegal.
    Reason(String),
}
