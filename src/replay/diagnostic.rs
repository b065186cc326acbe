//! A problem with its place in the log, and what might mend it.

use std::ops::Range;

use super::{Problem, Suspect};
use crate::notation::Span;
use crate::rules::{
    Card, Colour, HouseRule, Intent, Move, Place, Position, Rank, Refusal, Route, Seat,
};
use crate::source::notes::Layout;

/// How many characters of a line are shown before, inside and after the place of a problem.
const SHOWN_BEFORE: usize = 48;
const SHOWN_INSIDE: usize = 40;
const SHOWN_AFTER: usize = 24;

#[derive(Clone, Debug)]
pub(crate) struct Diagnostic {
    pub problem: Problem,
    pub line: u64,
    /// In characters, from 1.
    pub column: usize,
    /// The line, clipped round the place.
    pub excerpt: String,
    /// Bytes of `excerpt`.
    pub span: Range<usize>,
    pub hints: Vec<Hint>,
    pub attempt: Option<Attempt>,
    /// The lines where one edit would cure it, in order.
    pub suspects: Vec<u64>,
}

/// A refused move, ready to be drawn.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub seat: Seat,
    pub card: Option<Card>,
    pub position: Position,
    pub routes: Vec<Route>,
    /// What stops it on the board, if anything there does.
    pub obstacle: Option<Place>,
}

#[derive(Clone, Debug)]
pub(crate) enum Hint {
    DidYouMean(String),
    PlayersAre,
    /// A name on the `players` line that looks like this colour, mistyped.
    NameForColour(String, Colour),
    NewGame,
    /// The file is rough notes, laid out like this.
    Import(Layout),
    Colours,
    /// How this card's moves are written. A swap is shown with that player.
    Forms(Rank, Seat),
    /// The line may be a sentence that lacks its `>`.
    Prose,
    /// A `?` turn of this player, on this line, which no `place` has followed.
    UnseenTurn(Seat, u64),
    /// A `?` stands where saving may have lost a suit or an arrow.
    LostSigns,
    LegalMoves {
        seat: Seat,
        rank: Rank,
        moves: Vec<Move>,
    },
    PlayableRanks {
        seat: Seat,
        ranks: Vec<Rank>,
    },
    Holds {
        seat: Seat,
        cards: Vec<Card>,
    },
    MarblesAt {
        seat: Seat,
        places: Vec<Place>,
    },
    LastSeen {
        seat: Seat,
        line: u64,
        whereabouts: Whereabouts,
    },
    /// One meaning of an ambiguous move: by holes, and by rank in the race if that says the same.
    Reading {
        rank: Rank,
        legal: Move,
        ranked: Option<Intent>,
    },
    Obstacle {
        seat: Seat,
        from: Place,
        result: Result<Place, Refusal>,
    },
    WhyTurn {
        to_move: Seat,
        reason: TurnReason,
    },
    WaitsForRound(Seat),
    HasNoCards {
        seat: Seat,
        folded: bool,
    },
    ForgottenFolds(Vec<Seat>),
    ForgottenTurn(Seat),
    DealerLine(Seat),
    BoardLine(Vec<Colour>),
    HouseRule(HouseRule),
    Suspect(Suspect),
    OtherSuspects(Vec<u64>),
    Repair,
    /// The turns do not show that this player won.
    ResultLine(Seat),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum TurnReason {
    LeftOfDealer(Seat),
    /// The player on this dealer's left got no cards.
    FirstDealtIn(Seat),
    Follows(Seat),
    OnlyOneWithCards,
}

/// What last happened to a marble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whereabouts {
    Moved { from: Place, to: Place },
    Captured { on: Place, by: Seat },
    Swapped { from: Place, to: Place, by: Seat },
    Placed { from: Place, to: Place },
}

/// At most `most` characters, and an ellipsis if there were more.
fn clip(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A word or a name, short enough for a message.
pub(super) fn clip_word(text: &str) -> String {
    clip(text, SHOWN_INSIDE)
}

/// A whole line, short enough for a message.
pub(crate) fn clip_line(text: &str) -> String {
    clip(text.trim(), SHOWN_BEFORE + SHOWN_AFTER)
}

/// A stretch of a line, short enough for a message.
pub(super) fn quote(line: &str, span: Span) -> String {
    clip_word(&line[span.range(line)])
}

impl Diagnostic {
    pub(super) fn new(problem: Problem, line: u64, text: &str, span: Span) -> Self {
        let range = span.range(text);
        let before = &text[..range.start];
        let mut excerpt = match before.char_indices().nth_back(SHOWN_BEFORE) {
            Some((start, _)) => format!("…{}", &before[start..]),
            None => before.to_owned(),
        };
        let start = excerpt.len();
        excerpt += &quote(text, span);
        let span = start..excerpt.len();
        let room_not_used = SHOWN_BEFORE.saturating_sub(start);
        excerpt += &clip(&text[range.end..], SHOWN_AFTER + room_not_used);
        Self {
            problem,
            line,
            column: before.chars().count() + 1,
            excerpt,
            span,
            hints: Vec::new(),
            attempt: None,
            suspects: Vec::new(),
        }
    }

    pub(crate) fn is_error(&self) -> bool {
        self.problem.code().is_error()
    }
}

/// A stretch of a numbered line.
#[derive(Clone, Copy)]
pub(crate) struct Location {
    pub line: u64,
    pub span: Span,
}

/// A problem on its way to becoming a diagnostic. It is boxed to keep every `Result` small.
pub(crate) struct LocatedProblem {
    pub problem: Problem,
    pub span: Span,
    /// An earlier line that is to blame, instead of the present one.
    pub line: Option<u64>,
    pub hints: Vec<Hint>,
    pub attempt: Option<Attempt>,
}

pub(crate) type Checked<T> = Result<T, Box<LocatedProblem>>;

impl Problem {
    #[cold]
    pub(super) fn at(self, span: Span) -> Box<LocatedProblem> {
        Box::new(LocatedProblem {
            problem: self,
            span,
            line: None,
            hints: Vec::new(),
            attempt: None,
        })
    }
}

impl LocatedProblem {
    pub(super) fn on_line(mut self: Box<Self>, line: u64) -> Box<Self> {
        self.line = Some(line);
        self
    }

    pub(super) fn hinting(mut self: Box<Self>, hints: impl IntoIterator<Item = Hint>) -> Box<Self> {
        self.hints.extend(hints);
        self
    }
}
