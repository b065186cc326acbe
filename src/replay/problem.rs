//! Everything that can be wrong with a log.

use crate::evaluation::Unsolved;
use crate::notation::{FaultKind, Keyword, Lang};
use crate::rules::{BoardFault, Breach, Colour, Goal, HouseRule, Place, PositionFault, Seat};
use crate::source::Foreign;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Unreadable {
        kind: FaultKind,
        found: String,
    },
    SuitLetter {
        letter: char,
        lang: Lang,
    },
    Misplaced(Misplaced),
    NotText(Foreign),
    Limit(Limit),
    Header(HeaderFault),
    UnknownName(String),
    NotPlaying(Colour),
    NoSuchHole(String),
    NotOnBoard(Colour),
    BadPosition(Seat, PositionFault),
    /// The seat is that of the player whom the line is about, if any.
    Breach(Option<Seat>, Breach),
    WrongPosition {
        seat: Seat,
        actual: Vec<Place>,
    },
    WrongWinner {
        claimed: Seat,
        actual: Option<Seat>,
        at_home: usize,
    },
    DuplicateFigure {
        first_line: u64,
    },
    NotIllegal,
    NoSolution {
        seat: Seat,
        goal: Goal,
        why: Unsolved,
        has_others: bool,
    },
    /// A breach that `anyway` lets stand.
    Irregular(Option<Seat>, Breach),
    Unchecked(Seat),
    Corrected(Seat),
    SittingOut(Seat),
    TurnNumber {
        written: u32,
        actual: u32,
    },
    SkippedLines(u64),
    MarkedLine,
    DoubtfulColour(Colour),
    DeviceName,
    OutdatedDrawing {
        place_line: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misplaced {
    NoPictureAbove,
    PlaceAfterPicture,
    NoFigureAbove,
    NoFigureBefore,
    NoTurnToReplace,
    UnclosedVariation,
    EndOfNothing,
    AnswerInVariation,
    AnswerInGame,
    GoalOutsideExercise,
    GoalsApart,
    DealInStudy,
    /// A Unicode line separator with a statement after it.
    HiddenLineBreak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Line,
    Game,
    Turns,
    Drawings,
    Panels,
    Depth,
    Goals,
    Search,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HeaderFault {
    NoGame,
    Format(u32),
    Twice(Keyword),
    Late(Keyword),
    NoPlayers,
    PlayerCount,
    PlayerTwice(Colour),
    PlayerOffBoard(Colour),
    EmptyName,
    NameIsColourOrHole(String),
    NameTwice(String),
    Board(BoardFault),
    RulesClash(HouseRule, HouseRule),
}
