//! A whole game in memory, for whatever needs to look back or ahead.

use super::{Annotation, Header, Outcome, Record, Sink, Turn, replay};
use crate::rules::{Card, Table};
use crate::source::GameText;

/// A turn with all that its picture shows.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub turn: Turn,
    pub before: Table,
    /// With any correction that follows the turn.
    pub after: Table,
    pub corrected: bool,
    /// The cards that a fold showed.
    pub shown: Vec<Card>,
    pub note: Option<String>,
    pub annotations: Vec<Annotation>,
}

impl Frame {
    pub(crate) fn opens_deal(&self) -> bool {
        !self.before.is_study() && self.before.last_mover().is_none()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub name: String,
    pub caption: Option<String>,
    pub table: Table,
    pub turns_before: usize,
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
    Answer,
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub outcome: Outcome,
    /// The prose above the `game` line, which introduces the file.
    pub introduction: Option<String>,
    pub frames: Vec<Frame>,
    pub figures: Vec<Figure>,
    pub blocks: Vec<Block>,
}

#[derive(Default)]
struct Collector {
    introduction: Option<String>,
    frames: Vec<Frame>,
    figures: Vec<Figure>,
    blocks: Vec<Block>,
    latest: Option<Table>,
    figure_is_open: bool,
}

impl Game {
    pub(crate) fn replay(text: &GameText) -> Self {
        let mut collector = Collector::default();
        let outcome = replay(text, &mut collector);
        // The error may have cut the last figure's lines short, and half a figure would mislead.
        if !outcome.is_valid() && collector.figure_is_open {
            collector.figures.pop();
            collector.blocks.retain(|block| *block != Block::Figure(collector.figures.len()));
        }
        let Collector { introduction, frames, figures, blocks, .. } = collector;
        Self { outcome, introduction, frames, figures, blocks }
    }

    pub(crate) fn header(&self) -> &Header {
        &self.outcome.header
    }

    /// The table as the first turn finds it.
    pub(crate) fn opening(&self) -> Option<&Table> {
        self.frames.first().map(|frame| &frame.before).or(self.outcome.table.as_ref())
    }

    /// The table that the next player faces after `turn` turns, or at the end. In a game that includes a new deal.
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

impl Sink for Collector {
    fn record(&mut self, record: Record<'_>, table: &Table) {
        match record {
            Record::Prose(line) => match self.blocks.last_mut() {
                Some(Block::Prose(prose)) => prose.extend(["\n", line]),
                _ => self.blocks.push(Block::Prose(line.to_owned())),
            },
            Record::Begin => {
                if let Some(Block::Prose(prose)) = self.blocks.pop() {
                    self.introduction = Some(prose);
                }
            }
            Record::Turn { turn, shown, note } => {
                let mut before = self.latest.unwrap_or(*table);
                // The first turn may be what tells who dealt.
                if let (None, Some(dealer)) = (before.dealer(), table.dealer()) {
                    let _ = before.name_dealer(dealer);
                }
                let (shown, note, annotations) =
                    (shown.to_vec(), note.map(str::to_owned), Vec::new());
                self.blocks.push(Block::Turn(self.frames.len()));
                self.frames.push(Frame {
                    turn,
                    before,
                    after: *table,
                    corrected: false,
                    shown,
                    note,
                    annotations,
                });
                self.figure_is_open = false;
            }
            Record::Arranged { corrects_turn: true, .. } => {
                if let Some(frame) = self.frames.last_mut() {
                    frame.corrected |= frame.after.position() != table.position();
                    frame.after.set_position(*table.position());
                }
            }
            Record::Figure { name, caption } => {
                self.blocks.push(Block::Figure(self.figures.len()));
                self.figures.push(Figure {
                    name: name.to_owned(),
                    caption: caption.map(str::to_owned),
                    table: *table,
                    turns_before: self.frames.len(),
                    annotations: Vec::new(),
                });
                self.figure_is_open = true;
            }
            Record::Annotation(annotation) => {
                match (self.figures.last_mut(), self.frames.last_mut()) {
                    (Some(figure), _) if self.figure_is_open => {
                        figure.annotations.push(annotation.clone())
                    }
                    (_, Some(frame)) => frame.annotations.push(annotation.clone()),
                    _ => {}
                }
            }
            Record::Arranged { .. } => self.figure_is_open &= !table.is_study(),
            Record::Answer => self.blocks.push(Block::Answer),
            _ => {}
        }
        self.latest = Some(*table);
    }
}
