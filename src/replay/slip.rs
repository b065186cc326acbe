//! The kinds of slip that are made in writing a game down.

use crate::rules::{Card, HouseRule, Seat};

/// What went wrong when the log was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    ForgottenTurn,
    ForgottenFold,
    /// With the card that fits.
    Card(Card),
    /// The card is right, but not the marble or its way.
    Marble,
    /// With the player who fits.
    Player(Seat),
    Order,
    Twice,
    /// The line was never a turn.
    Stray,
    /// The last turns were not written.
    StopsEarly,
    /// The line is a turn in words that cannot be read.
    Unreadable,
    /// The line is marked as doubtful, and is a turn.
    Marked,
    /// The marble went so many holes farther than its card says, or fewer if it is negative.
    Miscount(i8),
    Spelling,
    /// A `?` hides a move that later lines need.
    Unseen,
    /// The line can mean several moves.
    Open,
    Board,
    Dealer,
    Rule(HouseRule),
}

/// A line that one edit shows to be a likely cause of an error.
#[derive(Clone, Debug)]
pub(crate) struct Suspect {
    pub slip: Slip,
    pub line: u64,
    /// The line as it stands, clipped.
    pub text: String,
    /// Whether the edit goes above that line, and leaves it alone.
    pub is_added: bool,
    /// The lines that the edit writes.
    pub new: Vec<String>,
    /// The last line that the edit changes.
    pub last_line: u64,
    /// The line of the next error, if the edit leaves one.
    pub next_error: Option<u64>,
}

impl Slip {
    /// Its name in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::ForgottenTurn => "turn",
            Self::ForgottenFold => "fold",
            Self::Card(_) => "card",
            Self::Marble => "marble",
            Self::Player(_) => "player",
            Self::Order => "order",
            Self::Twice => "twice",
            Self::Stray => "stray",
            Self::StopsEarly => "result",
            Self::Unreadable => "unreadable",
            Self::Marked => "marked",
            Self::Miscount(_) => "miscount",
            Self::Spelling => "spelling",
            Self::Unseen => "unseen",
            Self::Open => "open",
            Self::Board => "board",
            Self::Dealer => "dealer",
            Self::Rule(_) => "rule",
        }
    }

    /// The lower, the likelier. A kind of slip that can be made in many ways costs more, since each
    /// way is rarer, and since one of them fits by chance more easily.
    pub(crate) fn cost(self) -> u32 {
        match self {
            Self::Spelling | Self::Marked => 1,
            Self::Open => 3,
            Self::Unseen | Self::Unreadable => 4,
            Self::Twice | Self::ForgottenFold => 6,
            Self::Order => 7,
            Self::Player(_) | Self::Dealer => 8,
            Self::Marble | Self::Stray | Self::StopsEarly => 9,
            Self::Card(_) | Self::Rule(_) => 10,
            Self::ForgottenTurn => 11,
            Self::Board => 12,
            Self::Miscount(_) => 16,
        }
    }
}
