//! The sink that keeps all of a replay, as a `Game`.

use std::mem::take;

use super::aside::Aside;
use super::game::{AnswerPicture, Block, Figure, Frame, Game, Panel, Pictured, TurnAt, Variation};
use super::style::names_holes;
use super::{Annotation, Record, Sink, Turn, replay};
use crate::evaluation::Task;
use crate::notation::Cover;
use crate::rules::{Card, Goal, Position, Seat, Table};
use crate::source::GameText;

impl Game {
    pub(crate) fn replay(text: &GameText) -> Self {
        let mut collector = Collector::default();
        let outcome = replay(text, &mut collector);
        if !outcome.is_valid() {
            collector.drop_open_figure();
        }
        Self {
            outcome,
            cover: collector.cover,
            first_dealer: collector.first_dealer,
            names_holes: names_holes(text),
            introduction: collector.introduction,
            top: collector.top,
            below: collector.asides,
            frames: collector.frames,
            side_frames: collector.side_frames,
            variations: collector.variations,
            figures: collector.figures,
            answer_picture: collector.answer_picture,
            task: collector.task,
            blocks: collector.blocks,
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
    /// An index into `side_frames`.
    SideTurn(usize),
}

/// A variation that is being read, and what its end goes back to.
struct OpenVariation {
    index: usize,
    replaced: TurnAt,
    target: Target,
}

#[derive(Default)]
struct Collector {
    introduction: Option<String>,
    cover: Option<Cover>,
    first_dealer: Option<Seat>,
    top: Vec<Aside>,
    /// Those since the last turn or variation.
    asides: Vec<Aside>,
    frames: Vec<Frame>,
    side_frames: Vec<Frame>,
    variations: Vec<Variation>,
    open_variations: Vec<OpenVariation>,
    /// The latest turn of the present line of play.
    last_turn: Option<TurnAt>,
    figures: Vec<Figure>,
    answer_picture: Option<AnswerPicture>,
    task: Option<Task>,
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
            Target::Picture(Pictured::Turn(_)) | Target::SideTurn(_) | Target::Nothing => {}
        }
    }

    fn add_prose(&mut self, line: &str) {
        match self.blocks.last_mut() {
            Some(Block::Prose(prose)) => prose.extend(["\n", line]),
            _ => self.blocks.push(Block::Prose(line.to_owned())),
        }
    }

    fn frame(&mut self, at: TurnAt) -> &mut Frame {
        match at {
            TurnAt::Main(index) => &mut self.frames[index],
            TurnAt::Side(index) => &mut self.side_frames[index],
        }
    }

    /// A variation that has had no turn yet has none to change.
    fn last_frame(&mut self) -> Option<&mut Frame> {
        let is_fresh = |open: &OpenVariation| self.variations[open.index].turns.is_empty();
        let at = self.last_turn.filter(|_| !self.open_variations.last().is_some_and(is_fresh))?;
        Some(self.frame(at))
    }

    fn add_turn(&mut self, turn: Turn, shown: &[Card], note: Option<&str>, after: &Table) {
        let mut before = self.latest.unwrap_or(*after);
        before.learn_dealer_from(after);
        let frame = Frame {
            turn,
            above: take(&mut self.asides),
            before,
            after: *after,
            corrected: false,
            shown: shown.to_vec(),
            note: note.map(str::to_owned),
            annotations: Vec::new(),
            previous: self.last_turn,
            variations: Vec::new(),
        };
        if let Some(open) = self.open_variations.last() {
            let index = self.side_frames.len();
            self.variations[open.index].turns.push(index);
            self.side_frames.push(frame);
            self.blocks.push(Block::SideTurn(index));
            self.target = Target::SideTurn(index);
            self.last_turn = Some(TurnAt::Side(index));
        } else {
            let index = self.frames.len();
            self.frames.push(frame);
            self.blocks.push(Block::Turn(index));
            self.target = Target::Picture(Pictured::Turn(index));
            self.last_turn = Some(TurnAt::Main(index));
        }
    }

    fn open_variation(&mut self, line: u64, note: Option<&str>) {
        let Some(replaced) = self.last_turn else { return };
        let index = self.variations.len();
        let frame = self.frame(replaced);
        frame.variations.push(index);
        let replaces = frame.turn.number;
        self.last_turn = frame.previous;
        self.variations.push(Variation {
            line,
            note: note.map(str::to_owned),
            above: take(&mut self.asides),
            below: Vec::new(),
            replaces,
            turns: Vec::new(),
        });
        self.open_variations.push(OpenVariation {
            index,
            replaced,
            target: take(&mut self.target),
        });
        self.blocks.push(Block::Variation(index));
    }

    fn close_variation(&mut self) {
        let Some(OpenVariation { index, replaced, target }) = self.open_variations.pop() else {
            return;
        };
        self.variations[index].below = take(&mut self.asides);
        self.last_turn = Some(replaced);
        // A figure above the variation is finished, and no later error cuts it short.
        let is_figure = matches!(target, Target::Picture(Pictured::Figure(_)));
        self.target = if is_figure { Target::Nothing } else { target };
        self.blocks.push(Block::EndOfVariation);
    }

    fn correct_last_turn(&mut self, position: &Position) {
        if let Some(frame) = self.last_frame() {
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
            last_turn: self.last_turn,
            blocks_above: self.blocks.len(),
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
            Target::SideTurn(index) => self.side_frames[index].annotations.push(annotation),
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

    fn add_goal(&mut self, seat: Seat, goal: Goal, table: &Table) {
        if self.task.is_none() {
            self.blocks.push(Block::Goal);
        }
        self.task.get_or_insert(Task { table: *table, seat, goals: Vec::new() }).goals.push(goal);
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
        self.asides.extend(Aside::of(record, table));
        match record {
            Record::Header(_) => self.top = take(&mut self.asides),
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
                if let Some(frame) = self.last_frame() {
                    frame.annotations.retain(|drawn| drawn != annotation);
                }
            }
            Record::Goal(seat, goal) => self.add_goal(seat, goal, table),
            Record::Answer => self.begin_answer(),
            Record::Cover(cover) => self.cover = Some(cover),
            Record::Variation { line, note } => self.open_variation(line, note),
            Record::EndOfVariation => self.close_variation(),
            _ => {}
        }
        self.first_dealer = self.first_dealer.or(table.first_round_dealer());
        self.latest = Some(*table);
    }
}
