//! A whole game in memory, for whatever needs to look back or ahead.

use super::{Annotation, Header, Outcome, Record, Sink, Turn, replay};
use crate::rules::{Card, Position, Table};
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

/// One picture of a figure.
#[derive(Clone, Debug)]
pub(crate) struct Panel {
    pub caption: Option<String>,
    pub table: Table,
    pub turns_before: usize,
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
    Answer,
    AnswerPicture,
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub outcome: Outcome,
    /// The prose above the `game` line, which introduces the file.
    pub introduction: Option<String>,
    pub frames: Vec<Frame>,
    pub figures: Vec<Figure>,
    pub answer_picture: Option<AnswerPicture>,
    pub blocks: Vec<Block>,
}

impl Game {
    pub(crate) fn replay(text: &GameText) -> Self {
        let mut collector = Collector::default();
        let outcome = replay(text, &mut collector);
        if !outcome.is_valid() {
            collector.drop_open_figure();
        }
        let Collector { introduction, frames, figures, answer_picture, blocks, .. } = collector;
        Self { outcome, introduction, frames, figures, answer_picture, blocks }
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

/// Where the next drawing line goes.
#[derive(Clone, Copy, Default)]
enum Target {
    #[default]
    Nothing,
    Picture(Pictured),
    /// On the answer's copy of this picture.
    CopyOf(Pictured),
}

#[derive(Default)]
struct Collector {
    introduction: Option<String>,
    frames: Vec<Frame>,
    figures: Vec<Figure>,
    answer_picture: Option<AnswerPicture>,
    blocks: Vec<Block>,
    latest: Option<Table>,
    target: Target,
    is_in_answer: bool,
}

impl Collector {
    /// An error may have cut the last figure's lines short, and half a figure would mislead.
    fn drop_open_figure(&mut self) {
        match self.target {
            Target::Picture(Pictured::Figure(index)) => {
                self.figures.pop();
                self.blocks.retain(|block| *block != Block::Figure(index));
            }
            Target::CopyOf(_) => {
                self.answer_picture = None;
                self.blocks.retain(|block| *block != Block::AnswerPicture);
            }
            Target::Picture(Pictured::Turn(_)) | Target::Nothing => {}
        }
    }

    fn add_prose(&mut self, line: &str) {
        match self.blocks.last_mut() {
            Some(Block::Prose(prose)) => prose.extend(["\n", line]),
            _ => self.blocks.push(Block::Prose(line.to_owned())),
        }
    }

    fn add_turn(&mut self, turn: Turn, shown: &[Card], note: Option<&str>, after: &Table) {
        let mut before = self.latest.unwrap_or(*after);
        // The first turn may be what tells who dealt.
        if before.dealer().is_none()
            && let Some(dealer) = after.dealer()
        {
            let _ = before.name_dealer(dealer);
        }
        let index = self.frames.len();
        self.blocks.push(Block::Turn(index));
        self.target = Target::Picture(Pictured::Turn(index));
        self.frames.push(Frame {
            turn,
            before,
            after: *after,
            corrected: false,
            shown: shown.to_vec(),
            note: note.map(str::to_owned),
            annotations: Vec::new(),
        });
    }

    fn correct_last_turn(&mut self, position: &Position) {
        if let Some(frame) = self.frames.last_mut() {
            frame.corrected |= frame.after.position() != position;
            frame.after.set_position(*position);
        }
    }

    fn add_figure(&mut self, name: &str, caption: Option<&str>, table: &Table) {
        self.blocks.push(Block::Figure(self.figures.len()));
        self.figures.push(Figure { name: name.to_owned(), panels: Vec::new() });
        self.add_panel(caption, table);
    }

    fn add_panel(&mut self, caption: Option<&str>, table: &Table) {
        let Some(figure) = self.figures.last_mut() else { return };
        figure.panels.push(Panel {
            caption: caption.map(str::to_owned),
            table: *table,
            turns_before: self.frames.len(),
            annotations: Vec::new(),
        });
        self.target = Target::Picture(Pictured::Figure(self.figures.len() - 1));
    }

    fn annotations_of(&mut self, pictured: Pictured) -> &mut Vec<Annotation> {
        match pictured {
            Pictured::Turn(index) => &mut self.frames[index].annotations,
            Pictured::Figure(index) => {
                let panels = &mut self.figures[index].panels;
                let last = panels.len() - 1;
                &mut panels[last].annotations
            }
        }
    }

    fn annotate(&mut self, annotation: Annotation) {
        match self.target {
            Target::Nothing => {}
            Target::Picture(pictured) => self.annotations_of(pictured).push(annotation),
            Target::CopyOf(of) => {
                if self.answer_picture.is_none() {
                    let annotations = self.annotations_of(of).clone();
                    self.answer_picture = Some(AnswerPicture { of, annotations });
                    self.blocks.push(Block::AnswerPicture);
                }
                if let Some(copy) = &mut self.answer_picture {
                    copy.annotations.push(annotation);
                }
            }
        }
    }

    fn begin_answer(&mut self) {
        self.blocks.push(Block::Answer);
        if let Target::Picture(exercise) = self.target
            && !self.is_in_answer
        {
            self.target = Target::CopyOf(exercise);
        }
        self.is_in_answer = true;
    }
}

impl Sink for Collector {
    fn record(&mut self, record: Record<'_>, table: &Table) {
        match record {
            Record::Prose(line) => self.add_prose(line),
            Record::Begin => {
                if let Some(Block::Prose(prose)) = self.blocks.pop() {
                    self.introduction = Some(prose);
                }
            }
            Record::Turn { turn, shown, note } => self.add_turn(turn, shown, note, table),
            Record::Arranged { corrects_turn: true, .. } => {
                self.correct_last_turn(table.position())
            }
            Record::Arranged { .. } if table.is_study() => self.target = Target::Nothing,
            Record::Figure { name, caption } => self.add_figure(name, caption, table),
            Record::Panel(caption) => self.add_panel(caption, table),
            Record::Annotation(annotation) => self.annotate(annotation.clone()),
            Record::Outdated(annotation) => {
                if let Some(frame) = self.frames.last_mut() {
                    frame.annotations.retain(|drawn| drawn != annotation);
                }
            }
            Record::Answer => self.begin_answer(),
            _ => {}
        }
        self.latest = Some(*table);
    }
}
