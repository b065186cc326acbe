//! Why something is against the rules, with the facts.

use super::{Card, Ordinal, Place, Rank, Seat};

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    NotAStarter(Rank),
    BenchEmpty,
    NoMarble {
        place: Place,
        owner: Option<Seat>,
    },
    NoSuchMarble {
        seat: Seat,
        ordinal: Ordinal,
        on_track: u8,
    },
    /// `written` is none where no way forward joins the two holes.
    WrongDistance {
        rank: Rank,
        written: Option<u32>,
        leads_to: Option<Place>,
    },
    NotBackward(BackFault),
    OwnMarble(Place),
    MustEnterHome(Place),
    HomeOvershoot {
        from: Place,
        steps: u8,
        room: u8,
    },
    HomeJump {
        blocker: Place,
    },
    /// The count ends in a blocked home, and the table lets no marble go round instead.
    WaitsAtGate {
        blocker: Place,
    },
    BadSplit(SplitFault),
    BadSwap(SwapFault),
    StartGuarded {
        guard: Seat,
        start: Place,
    },
    NoCapture(Place),
    Ambiguous {
        readings: u16,
    },
    NoMove(Wanted),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BackFault {
    WrongCard(Rank),
    IntoHome,
    FromHome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SplitFault {
    WrongCard(Rank),
    TooManyParts,
    EmptyPart,
    NotForward,
    Total(u32, u32),
    SameMarble,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SwapFault {
    WrongCard(Rank),
    InHome,
    BothOwn,
    NeitherOwn,
    Empty(Place),
    /// The steps are those from the player's marble to its gate.
    NotNearer {
        steps_before: u8,
        steps_after: u8,
    },
}

/// What a short form asked for and did not find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    AnyMove,
    Forward,
    Back,
    Home,
    Capture,
    Split,
    Swap,
    AllThatIsTold,
}

/// Why the table does not accept a turn, a deal or a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    GameOver {
        winner: Seat,
    },
    OutOfTurn {
        to_move: Seat,
    },
    NotInHand(Card),
    HandIsKnown,
    FifthOfRank(Rank),
    CardTwice(Card),
    DealtSize {
        wanted: usize,
        written: usize,
    },
    FoldSize {
        wanted: usize,
        written: usize,
    },
    DiscardSize {
        written: usize,
    },
    HandTooLarge,
    /// With no rank, the hand is hidden and every rank has a move.
    MustMove(Option<Rank>),
    DealOrder(DealFault),
    WrongDealer {
        dealer: Seat,
    },
    Move(Refusal),
}

impl Breach {
    /// Whether `anyway` waives it. A `round` or `hand` line cannot end in that word.
    pub(crate) fn can_stand(self) -> bool {
        match self {
            Self::OutOfTurn { .. }
            | Self::NotInHand(_)
            | Self::HandIsKnown
            | Self::FifthOfRank(_)
            | Self::CardTwice(_)
            | Self::FoldSize { .. }
            | Self::DiscardSize { .. }
            | Self::MustMove(_)
            | Self::DealOrder(DealFault::CardsRemain(_))
            | Self::WrongDealer { .. } => true,
            Self::GameOver { .. }
            | Self::DealtSize { .. }
            | Self::HandTooLarge
            | Self::DealOrder(_)
            | Self::Move(_) => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DealFault {
    CardsRemain(Seat),
    RoundUnfinished(u32),
    RoundNumber(u32),
    HandAfterTurn,
    HandTwice,
    /// The player gets no cards until the next round.
    NotDealtIn,
}
