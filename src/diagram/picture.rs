//! What a diagram shows, with no word on where.

use crate::rules::{Board, Place, Position, Route, Seat, Seats, Spot, Suit};

/// The words that stand on the board. Each list is by seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lettering {
    /// The colours' initials, such as `R` or `Az`.
    pub initials: Vec<&'static str>,
    pub home: &'static str,
    /// What is written by a captured marble.
    pub to_bench: &'static str,
    /// The colours as programs know them: `red`.
    pub ids: Vec<&'static str>,
}

impl Lettering {
    /// A name such as `R14` or `H3`. The bench is no hole, so it has none.
    pub(super) fn hole_name(&self, board: &Board, place: Place) -> Option<String> {
        match place {
            Place::Track(hole) => {
                let (seat, number) = board.locate(hole);
                Some(format!("{}{number}", self.initials[seat.index()]))
            }
            Place::Home(depth) => Some(format!("{}{depth}", self.home)),
            Place::Bench => None,
        }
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

/// A turn's diagram, or one panel of a figure.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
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
    pub moves: Vec<ShownMove>,
    pub swaps: Vec<Swaps>,
    pub free_arrows: Vec<Arrow>,
    pub marks: Vec<Spot>,
    /// Holes of the track that are numbered from 1, with no move.
    pub counted: Vec<u8>,
    pub labels: Vec<Label>,
    /// The holes that the captions and the labels name.
    pub mentioned: Vec<(Seat, Place)>,
    /// The picture shows only these seats' arms. With none, it shows the whole board.
    pub zoom: Seats,
    /// A zoom shows these as well, though nothing is drawn on them.
    pub kept_in_view: Vec<(Seat, Place)>,
    pub captions: Vec<Caption>,
}

impl Picture {
    /// Whether it shows a turn with nothing drawn on it, and so is small.
    pub(crate) fn is_plain_turn(&self) -> bool {
        self.title.is_some()
            && self.moves.len() <= 1
            && self.zoom.is_empty()
            && self.labels.is_empty()
            && self.marks.is_empty()
            && self.free_arrows.is_empty()
    }

    /// A plain turn without the words round its frame.
    pub(super) fn inside_frame(&self) -> Self {
        Self {
            position: self.position,
            players: self.players,
            plates: self.plates.clone(),
            centre: self.centre,
            moves: self.moves.clone(),
            swaps: self.swaps.clone(),
            mentioned: self.mentioned.clone(),
            ..Self::default()
        }
    }
}

/// A player's name and cards, by the bench.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plate {
    pub seat: Seat,
    pub name: String,
    pub badge: Option<&'static str>,
    pub is_active: bool,
    pub hand: PlateHand,
    /// The plate's place has room for this many cards, so that it stays put all through a game.
    pub room_for: usize,
}

/// A card and what is printed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Face {
    pub rank: &'static str,
    /// The suit, and its symbol.
    pub suit: Option<(Suit, char)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PlateHand {
    Known(Vec<Face>),
    /// This many cards, face down. With none, the plate has only its name.
    Hidden(usize),
    /// The word that says so.
    Folded(&'static str),
}

impl PlateHand {
    pub(crate) const NONE: Self = Self::Hidden(0);

    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Known(faces) => faces.len(),
            Self::Hidden(count) => *count,
            Self::Folded(_) => 0,
        }
    }
}

/// What lies in the middle of the board, on a turn that has no move to put it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Centre {
    Card(Seat, Face),
    /// Three cards face up, for a cover.
    Fan([Face; 3]),
    /// Cards face down, with a word across them.
    FaceDown(Seat, &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MoveStyle {
    /// The marble has gone this way, and left a ghost.
    Played,
    /// The same, for a move that the picture is not about. It is faint, and is not counted.
    Earlier,
    /// The marble could go this way, and a ghost waits at its end.
    Possible,
    /// The same, with a tick on its card, for contrast with a refused one.
    Approved,
    /// One of several possible moves, each with a small card at its end.
    Option,
    Refused,
    /// The two moves of a comparison. They are bold, and each keeps to its own side of the track.
    Better,
    Worse,
}

impl MoveStyle {
    pub(super) fn is_past(self) -> bool {
        matches!(self, Self::Played | Self::Earlier)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ShownMove {
    pub seat: Seat,
    pub style: MoveStyle,
    /// The way of each marble that it moves.
    pub routes: Vec<Route>,
    pub card: Option<Face>,
    /// Its place in a sequence, from 1.
    pub order: Option<usize>,
    /// What stops a refused move. A home is that of `seat`.
    pub obstacle: Option<Place>,
}

impl ShownMove {
    pub(crate) fn new(
        seat: Seat,
        style: MoveStyle,
        routes: Vec<Route>,
        card: Option<Face>,
    ) -> Self {
        Self { seat, style, routes, card, order: None, obstacle: None }
    }
}

/// The marbles that a card could swap: any of `own` with any of `others`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Swaps {
    pub seat: Seat,
    pub card: Face,
    pub own: Vec<Place>,
    pub others: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Side {
    Left,
    Right,
    Above,
    Below,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Label {
    pub spot: Spot,
    pub text: String,
    /// With none, it goes wherever there is room.
    pub side: Option<Side>,
}

/// An author's arrow.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Arrow {
    pub ends: [Spot; 2],
    pub label: Option<String>,
}

/// A small sign that stands by a marble or on a card, or before the caption that explains it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sign {
    Cross,
    Tick,
    Swap,
    Capture,
    Order(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Caption {
    Plain(String),
    Note(String),
    Alert(String),
    /// What a sign in the picture means, such as why a move is crossed out.
    Key(Sign, String),
}

impl Caption {
    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Plain(text) | Self::Note(text) | Self::Alert(text) | Self::Key(_, text) => text,
        }
    }
}
