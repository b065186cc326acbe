//! A whole game in memory, for whatever needs to look back or ahead.

use super::{Annotation, Aside, Header, Outcome, Turn};
use crate::evaluation::Task;
use crate::notation::Cover;
use crate::rules::{Action, Breach, Card, Forfeit, Move, Play, Rank, Seat, Table};

/// A turn with all that its picture shows.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub turn: Turn,
    /// The lines between it and the turn or variation above.
    pub above: Vec<Aside>,
    pub before: Table,
    /// With any correction that follows the turn.
    pub after: Table,
    pub corrected: bool,
    /// The cards that a fold showed.
    pub shown: Vec<Card>,
    pub note: Option<String>,
    pub annotations: Vec<Annotation>,
    /// The turn that leads to this one. For a variation's first, it is the one before the replaced.
    pub previous: Option<TurnAt>,
    /// Indices into the game's `variations`: those that are played instead of this turn.
    pub variations: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnAt {
    /// An index into `frames`.
    Main(usize),
    /// An index into `side_frames`.
    Side(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Variation {
    pub line: u64,
    pub note: Option<String>,
    pub above: Vec<Aside>,
    /// The lines between its last turn and its end.
    pub below: Vec<Aside>,
    /// The count of the turn that it replaces, from 1.
    pub replaces: u32,
    /// Indices into `side_frames`.
    pub turns: Vec<usize>,
}

impl Frame {
    /// The player's cards before the turn, if the log gives them.
    pub(crate) fn hand(&self) -> Option<Vec<Card>> {
        let hand = self.before.hand(self.turn.seat);
        hand.is_known().then(|| hand.cards())
    }

    /// The first rule that the turn broke, if it stands only by its `anyway`.
    pub(crate) fn waived(&self) -> Option<Breach> {
        if !self.turn.is_anyway {
            return None;
        }
        let mut table = self.before;
        let seat = self.turn.seat;
        let played = match self.turn.play {
            Play::Move(card, legal) => table.play(seat, Action::Move(card, &legal.into())),
            Play::Fold => table.play(seat, Action::Fold(&self.shown)),
            Play::Unseen(card) => table.play(seat, Action::Unseen(card)),
        };
        played.err()
    }

    /// The turn as it would be with another move. None if the table refuses that.
    pub(crate) fn with_move(&self, rank: Rank, legal: Move) -> Option<Self> {
        let mut after = self.before;
        let play = after.play(self.turn.seat, Action::Move(rank.into(), &legal.into())).ok()?;
        Some(Self {
            turn: Turn { play, is_anyway: false, ..self.turn },
            above: Vec::new(),
            before: self.before,
            after,
            corrected: false,
            shown: Vec::new(),
            note: None,
            annotations: Vec::new(),
            previous: self.previous,
            variations: Vec::new(),
        })
    }

    /// Whether the player had no move, and gave up no card for it.
    pub(crate) fn is_pass(&self) -> bool {
        self.turn.play == Play::Fold && self.before.forfeit(self.turn.seat) == Forfeit::Nothing
    }

    /// Whether the deal ends here although a player had cards left.
    pub(crate) fn ends_deal_by_passing(&self) -> bool {
        let mut others = self.before.players().iter().filter(|&seat| seat != self.turn.seat);
        let cards_were_left =
            self.is_pass() || others.any(|seat| !self.before.hand(seat).is_empty());
        self.after.needs_deal() && cards_were_left
    }

    pub(crate) fn opens_deal(&self) -> bool {
        !self.before.is_study() && self.before.last_mover().is_none()
    }
}

/// One picture of a figure.
#[derive(Clone, Debug)]
pub(crate) struct Panel {
    pub caption: Option<String>,
    pub table: Table,
    pub last_turn: Option<TurnAt>,
    /// How many of the game's blocks stand above its line.
    pub blocks_above: usize,
    pub annotations: Vec<Annotation>,
}

#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub name: String,
    /// The `figure` line makes the first, and drawing lines add to the last.
    pub panels: Vec<Panel>,
}

/// Something that drawing lines add to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pictured {
    /// An index into `frames`.
    Turn(usize),
    /// An index into `figures`.
    Figure(usize),
}

/// A copy of an exercise's picture. It takes the drawing lines below `answer`, which on the
/// exercise itself would give the solution away.
#[derive(Clone, Debug)]
pub(crate) struct AnswerPicture {
    pub of: Pictured,
    /// The exercise's own, and then the answer's. In a figure, they are the last panel's.
    pub annotations: Vec<Annotation>,
}

/// The parts of a game in the order of its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Block {
    /// Consecutive lines of Markdown.
    Prose(String),
    /// An index into `frames`.
    Turn(usize),
    /// An index into `figures`.
    Figure(usize),
    /// An index into `variations`. An error may leave it with no end.
    Variation(usize),
    /// An index into `side_frames`.
    SideTurn(usize),
    EndOfVariation,
    /// The first `goal` line, which stands for them all.
    Goal,
    Answer,
    AnswerPicture,
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub outcome: Outcome,
    pub cover: Option<Cover>,
    /// Who was due to deal first, if the log names them or its first round shows it.
    pub first_dealer: Option<Seat>,
    /// False for a log that was written at a table, where the holes have no numbers.
    pub names_holes: bool,
    /// The prose above the `game` line, which introduces the file.
    pub introduction: Option<String>,
    /// The lines down to the end of the header, and those below the last turn.
    pub top: Vec<Aside>,
    pub below: Vec<Aside>,
    /// The turns of the main line.
    pub frames: Vec<Frame>,
    /// The turns of all variations, in the order of the file.
    pub side_frames: Vec<Frame>,
    pub variations: Vec<Variation>,
    pub figures: Vec<Figure>,
    pub answer_picture: Option<AnswerPicture>,
    pub task: Option<Task>,
    pub blocks: Vec<Block>,
}

impl Game {
    pub(crate) fn frame(&self, at: TurnAt) -> &Frame {
        match at {
            TurnAt::Main(index) => &self.frames[index],
            TurnAt::Side(index) => &self.side_frames[index],
        }
    }

    /// A turn and all that lead to it, the latest first.
    pub(crate) fn turns_back_from(&self, last: Option<TurnAt>) -> impl Iterator<Item = &Frame> {
        let frame = |at| self.frame(at);
        std::iter::successors(last.map(frame), move |later| later.previous.map(frame))
    }

    /// The figure and the panel on which the exercise is set: the last above the answer that has
    /// its position.
    pub(crate) fn exercise_panel(&self) -> Option<(usize, usize)> {
        let position = self.task.as_ref()?.table.position();
        let asked = self.blocks.iter().take_while(|block| **block != Block::Answer).count();
        let fits =
            |panel: &Panel| panel.blocks_above <= asked && panel.table.position() == position;
        let mut figures = self.figures.iter().enumerate().rev();
        figures.find_map(|(index, figure)| Some((index, figure.panels.iter().rposition(fits)?)))
    }

    pub(crate) fn header(&self) -> &Header {
        &self.outcome.header
    }

    /// The table as the first turn finds it.
    pub(crate) fn opening(&self) -> Option<&Table> {
        self.frames.first().map(|frame| &frame.before).or(self.outcome.table.as_ref())
    }

    /// The table that the next player faces after `turn` turns, or at the end. In a game that
    /// includes a new deal.
    pub(crate) fn table_after(&self, turn: Option<usize>) -> Option<&Table> {
        let end = self.outcome.table.as_ref()?;
        match turn {
            None => Some(end),
            Some(0) => self.opening(),
            Some(turn) if end.is_study() => self.frames.get(turn - 1).map(|frame| &frame.after),
            Some(turn) if turn == self.frames.len() => Some(end),
            Some(turn) => self.frames.get(turn).map(|frame| &frame.before),
        }
    }
}
