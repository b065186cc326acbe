//! A game's lines as what was tapped: players, cards and marbles, and no hole numbers.

use super::marbles::{Marble, Marbles, TappedMove};
use super::session::Session;
use crate::notation::{Line, Statement, parse_line_among};
use crate::replay::{Event, OwnedOp, Parts, Resolved, Turn, resolve, step_in_place};
use crate::rules::{Card, Placement, Play, Position, Seat, Seats, Table};

pub(super) enum Action {
    /// With no move, the card must leave nothing to choose.
    Move(Card, Option<TappedMove>),
    /// With the cards shown.
    Fold(Vec<Card>),
    Unseen(Option<Card>),
}

pub(super) struct ScriptTurn {
    pub seat: Seat,
    pub action: Action,
    /// Whether it counts though it breaks a rule of the table.
    pub may_stand: bool,
    pub note: Option<String>,
    pub comment: Option<String>,
    /// The dealer, if the turn brought on a deal when it was written.
    pub dealer: Option<Seat>,
    /// What its line says, and the turn that this was.
    pub written: Option<(OwnedOp, Turn)>,
}

pub(super) enum Content {
    Turn(Box<ScriptTurn>),
    /// `place` lines: whose marbles they put, and where.
    Correction(Seats, Vec<Marble>),
    Op(OwnedOp),
    /// A drawing line or a variation, which may be true of only one position.
    Drawing,
    /// One whose turn has been removed.
    UntrueDrawing,
    Removed,
}

pub(super) struct Entry {
    /// The number of its first line, or for a new entry one that no line has.
    pub id: u64,
    pub lines: Vec<(u64, String)>,
    pub content: Content,
    /// The position that it found when it was written. None if it is new, or has been edited.
    pub found: Option<Position>,
}

impl ScriptTurn {
    pub(super) fn new(seat: Seat, action: Action) -> Self {
        let (note, comment, dealer, written) = (None, None, None, None);
        Self { seat, action, may_stand: false, note, comment, dealer, written }
    }

    pub(super) fn card(&self) -> Option<Card> {
        match self.action {
            Action::Move(card, _) => Some(card),
            Action::Fold(_) => None,
            Action::Unseen(card) => card,
        }
    }
}

struct Reader<'a> {
    session: &'a Session,
    table: Table,
    marbles: Marbles,
    entries: Vec<Entry>,
    /// Those of the `place` lines that are being read.
    placements: Vec<Placement>,
    open_variations: usize,
}

impl Reader<'_> {
    fn push(&mut self, number: u64, text: &str, content: Content, found: Position) {
        let lines = vec![(number, text.to_owned())];
        self.entries.push(Entry { id: number, lines, content, found: Some(found) });
    }

    fn extend_last(&mut self, number: u64, text: &str) {
        if let Some(entry) = self.entries.last_mut() {
            entry.lines.push((number, text.to_owned()));
        }
    }

    fn end_correction(&mut self) {
        let placements = std::mem::take(&mut self.placements);
        let Some(entry) = self.entries.last_mut().filter(|_| !placements.is_empty()) else {
            return;
        };
        for Placement { seat, places } in &placements {
            self.marbles.arrange(*seat, places, entry.id);
        }
        let seats = placements.iter().map(|placement| placement.seat).collect();
        entry.content = Content::Correction(seats, self.marbles.0.clone());
        // The log is valid, so this is never refused.
        let _ = step_in_place(&mut self.table, OwnedOp::Arrange(placements).borrowed(), |_, _| {});
    }

    fn read_op(&mut self, number: u64, line: &Line<'_>, op: OwnedOp) -> Content {
        let mut has_dealt = false;
        let mut shown = Vec::new();
        // The log is valid, so this is never refused.
        let _ = step_in_place(&mut self.table, op.borrowed(), |event, _| match event {
            Event::Deal => has_dealt = true,
            Event::Turn { shown: cards, .. } => shown = cards.to_vec(),
            _ => {}
        });
        let Some(frame) = self.session.frame_on(number) else { return Content::Op(op) };
        let Turn { seat, play, .. } = frame.turn;
        let action = match play {
            Play::Move(card, legal) => Action::Move(card, Some(self.marbles.tapped(seat, legal))),
            Play::Fold => Action::Fold(shown),
            Play::Unseen(card) => Action::Unseen(card),
        };
        if let Some(legal) = play.legal_move() {
            self.marbles.play(seat, legal, number);
        }
        Content::Turn(Box::new(ScriptTurn {
            may_stand: frame.waived().is_some(),
            note: frame.note.clone(),
            comment: line.comment.map(str::to_owned),
            dealer: self.table.dealer().filter(|_| has_dealt),
            written: Some((op, frame.turn)),
            ..ScriptTurn::new(seat, action)
        }))
    }

    fn read(&mut self, number: u64, text: &str, line: &Line<'_>) {
        let Some(statement) = &line.statement else { return };
        if self.open_variations > 0 {
            self.open_variations += usize::from(matches!(statement, Statement::Variation(_)));
            self.open_variations -= usize::from(matches!(statement, Statement::End));
            return self.extend_last(number, text);
        }
        if !matches!(statement, Statement::Place(..)) {
            self.end_correction();
        }
        let found = *self.table.position();
        match resolve(self.session.game.header(), statement, text, &mut Parts::default()) {
            Ok(Resolved::Op(op)) => {
                let content = self.read_op(number, line, op.owned());
                self.push(number, text, content, found);
            }
            Ok(Resolved::Placement(placement)) => {
                if self.placements.is_empty() {
                    self.push(number, text, Content::Removed, found);
                } else {
                    self.extend_last(number, text);
                }
                self.placements.push(placement);
            }
            _ if is_drawn(statement) => {
                self.open_variations = usize::from(matches!(statement, Statement::Variation(_)));
                self.push(number, text, Content::Drawing, found);
            }
            _ => {}
        }
    }
}

fn is_drawn(statement: &Statement<'_>) -> bool {
    matches!(statement, Statement::Drawing(_) | Statement::Variation(_))
}

impl Session {
    pub(super) fn script(&self) -> Vec<Entry> {
        let header = self.game.header();
        let names = header.listed_names();
        let mut reader = Reader {
            session: self,
            table: header.table(),
            marbles: Marbles::default(),
            entries: Vec::new(),
            placements: Vec::new(),
            open_variations: 0,
        };
        for (number, text) in self.lines().skip(self.text.lines_above as usize) {
            if let Ok(line) = parse_line_among(&text, &names) {
                reader.read(number, &text, &line);
            }
        }
        reader.end_correction();
        reader.entries
    }
}
