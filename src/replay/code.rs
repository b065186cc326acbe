//! The stable codes of errors and warnings.

use super::Problem;
use crate::notation::FaultKind;
use crate::rules::{Breach, Refusal};

macro_rules! codes {
    ($($variant:ident $name:literal)*) => {
        /// The stable name of a kind of error or warning.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Code { $($variant),* }

        impl Code {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            pub(crate) fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }
        }
    };
}

codes! {
    Syntax "syntax"
    Header "header"
    Limit "limit"
    UnknownPlayer "unknown-player"
    BadHole "bad-hole"
    BadPosition "bad-position"
    DealOrder "deal-order"
    WrongDealer "wrong-dealer"
    HandSize "hand-size"
    Deck "deck"
    OutOfTurn "out-of-turn"
    NotInHand "not-in-hand"
    MustMove "must-move"
    GameOver "game-over"
    NotAStarter "not-a-starter"
    BenchEmpty "bench-empty"
    NoMarble "no-marble"
    WrongDistance "wrong-distance"
    NotBackward "not-backward"
    OwnMarble "own-marble"
    MustEnterHome "must-enter-home"
    HomeOvershoot "home-overshoot"
    HomeJump "home-jump"
    BadSplit "bad-split"
    BadSwap "bad-swap"
    StartGuarded "start-guarded"
    NoCapture "no-capture"
    Ambiguous "ambiguous"
    NoMove "no-move"
    WrongResult "wrong-result"
    DuplicateFigure "duplicate-figure"
    NotIllegal "not-illegal"
    NoSolution "no-solution"
    Unchecked "unchecked"
    Corrected "corrected"
    Irregular "irregular"
    SittingOut "sitting-out"
    TurnNumber "turn-number"
    SkippedLine "skipped-line"
    DoubtfulLine "doubtful-line"
    DoubtfulColour "doubtful-colour"
    ReservedName "reserved-name"
    OutdatedDrawing "outdated-drawing"
}

impl Code {
    pub(crate) fn is_error(self) -> bool {
        !matches!(
            self,
            Self::Unchecked
                | Self::Corrected
                | Self::Irregular
                | Self::SittingOut
                | Self::TurnNumber
                | Self::SkippedLine
                | Self::DoubtfulLine
                | Self::DoubtfulColour
                | Self::ReservedName
                | Self::OutdatedDrawing
        )
    }

    pub(crate) fn of_refusal(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NotAStarter(_) => Self::NotAStarter,
            Refusal::BenchEmpty => Self::BenchEmpty,
            Refusal::NoMarble { .. } | Refusal::NoSuchMarble { .. } => Self::NoMarble,
            Refusal::WrongDistance { .. } => Self::WrongDistance,
            Refusal::NotBackward(_) => Self::NotBackward,
            Refusal::OwnMarble(_) => Self::OwnMarble,
            Refusal::MustEnterHome(_) => Self::MustEnterHome,
            Refusal::HomeOvershoot { .. } => Self::HomeOvershoot,
            Refusal::HomeJump { .. } | Refusal::WaitsAtGate { .. } => Self::HomeJump,
            Refusal::BadSplit(_) => Self::BadSplit,
            Refusal::BadSwap(_) => Self::BadSwap,
            Refusal::StartGuarded { .. } => Self::StartGuarded,
            Refusal::NoCapture(_) => Self::NoCapture,
            Refusal::Ambiguous { .. } => Self::Ambiguous,
            Refusal::NoMove(_) => Self::NoMove,
        }
    }

    fn of_breach(breach: Breach) -> Self {
        match breach {
            Breach::GameOver { .. } => Self::GameOver,
            Breach::OutOfTurn { .. } => Self::OutOfTurn,
            Breach::NotInHand(_) | Breach::HandIsKnown => Self::NotInHand,
            Breach::FifthOfRank(_) | Breach::CardTwice(_) => Self::Deck,
            Breach::DealtSize { .. } | Breach::FoldSize { .. } | Breach::DiscardSize { .. } => {
                Self::HandSize
            }
            Breach::HandTooLarge => Self::Limit,
            Breach::MustMove(_) => Self::MustMove,
            Breach::DealOrder(_) => Self::DealOrder,
            Breach::WrongDealer { .. } => Self::WrongDealer,
            Breach::Move(refusal) => Self::of_refusal(refusal),
        }
    }
}

impl Problem {
    pub(crate) fn code(&self) -> Code {
        match self {
            Self::Unreadable { kind: FaultKind::NumberTooLarge, .. } | Self::Limit(_) => {
                Code::Limit
            }
            Self::Unreadable { kind: FaultKind::CardOrHole, .. } => Code::Ambiguous,
            Self::Unreadable { .. }
            | Self::SuitLetter { .. }
            | Self::Misplaced(_)
            | Self::NotText(_) => Code::Syntax,
            Self::Header(_) => Code::Header,
            Self::UnknownName(_) | Self::NotPlaying(_) => Code::UnknownPlayer,
            Self::NoSuchHole(_) | Self::NotOnBoard(_) => Code::BadHole,
            Self::BadPosition(..) => Code::BadPosition,
            Self::Breach(_, breach) => Code::of_breach(*breach),
            Self::WrongPosition { .. } | Self::WrongWinner { .. } => Code::WrongResult,
            Self::DuplicateFigure { .. } => Code::DuplicateFigure,
            Self::NotIllegal => Code::NotIllegal,
            Self::NoSolution { .. } => Code::NoSolution,
            Self::Unchecked(_) => Code::Unchecked,
            Self::Corrected(_) => Code::Corrected,
            Self::Irregular(..) => Code::Irregular,
            Self::SittingOut(_) => Code::SittingOut,
            Self::TurnNumber { .. } => Code::TurnNumber,
            Self::SkippedLines(_) => Code::SkippedLine,
            Self::MarkedLine => Code::DoubtfulLine,
            Self::DoubtfulColour(_) => Code::DoubtfulColour,
            Self::DeviceName => Code::ReservedName,
            Self::OutdatedDrawing { .. } => Code::OutdatedDrawing,
        }
    }
}
