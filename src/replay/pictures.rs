//! Checks figures and drawing lines.

use super::diagnostic::Checked;
use super::reader::Replayer;
use super::{
    Annotation, Attempt, Code, Limit, MAX_DRAWINGS, Misplaced, Problem, Record, Sink, advice,
};
use crate::notation::{Drawing, Span, Statement, is_device_name};
use crate::rules::{Breach, Card, Intent, Position, Seat, Table};

/// The picture that a drawing line would add to.
#[derive(Clone, Copy, Default)]
pub(super) enum Canvas {
    #[default]
    None,
    Open {
        /// A figure keeps its position. A turn has none of its own: it shows the table's, with any correction.
        figure: Option<Position>,
        drawings: usize,
    },
    /// In a study, marbles have been placed since.
    Outdated,
}

/// A `legal` or `illegal` line under a game's latest turn, whose position may yet be corrected.
pub(super) struct DrawnMove {
    line: u64,
    span: Span,
    annotation: Annotation,
}

impl Annotation {
    /// Whether what it says of a move is true on this table.
    fn holds_on(&self, table: &Table) -> bool {
        match self {
            Self::Legal { seat, card, legal } => {
                table.mover(*seat).judge(card.rank, &(*legal).into()) == Ok(*legal)
            }
            Self::Illegal { seat, card, intent, refusal } => {
                table.mover(*seat).judge(card.rank, intent) == Err(*refusal)
            }
            _ => true,
        }
    }
}

impl Canvas {
    pub(super) fn rearranged(&mut self, table: &Table) {
        if table.is_study() && matches!(self, Self::Open { .. }) {
            *self = Self::Outdated;
        }
    }

    fn add_drawing(&mut self, table: &Table) -> Result<Position, Problem> {
        match self {
            Self::None => Err(Problem::Misplaced(Misplaced::NoPictureAbove)),
            Self::Outdated => Err(Problem::Misplaced(Misplaced::PlaceAfterPicture)),
            Self::Open { drawings: MAX_DRAWINGS, .. } => Err(Problem::Limit(Limit::Drawings)),
            Self::Open { figure, drawings } => {
                *drawings += 1;
                Ok(figure.unwrap_or(*table.position()))
            }
        }
    }
}

impl<S: Sink> Replayer<'_, S> {
    pub(super) fn picture(
        &mut self,
        statement: &Statement<'_>,
        span: Span,
        text: &str,
    ) -> Checked<()> {
        match statement {
            Statement::Figure(name, caption) => {
                if let Some((_, first_line)) =
                    self.text.duplicate_figure.filter(|&(line, _)| line == self.line)
                {
                    return Err(Problem::DuplicateFigure { first_line }.at(name.span));
                }
                if is_device_name(name.value) {
                    self.report(*Problem::DeviceName.at(name.span), text);
                }
                self.canvas = Canvas::Open { figure: Some(*self.table.position()), drawings: 0 };
                self.emit(Record::Figure { name: name.value, caption: caption.as_deref() });
            }
            Statement::Answer => self.emit(Record::Answer),
            Statement::Drawing(drawing) => {
                let position =
                    self.canvas.add_drawing(&self.table).map_err(|problem| problem.at(span))?;
                let annotation = self.annotation(drawing, position, text)?;
                self.emit(Record::Annotation(&annotation));
                let is_on_turn = matches!(self.canvas, Canvas::Open { figure: None, .. });
                if is_on_turn && !self.table.is_study() {
                    self.drawn_moves.push(DrawnMove { line: self.line, span, annotation });
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// A turn's picture shows the corrected position, so it must lose the moves that no longer fit.
    pub(super) fn withdraw_outdated_moves(&mut self, place_line: u64) {
        for drawn in std::mem::take(&mut self.drawn_moves) {
            if drawn.annotation.holds_on(&self.table) {
                self.drawn_moves.push(drawn);
                continue;
            }
            let warning = Problem::OutdatedDrawing { place_line }.at(drawn.span);
            self.report(*warning.on_line(drawn.line), "");
            self.emit(Record::Outdated(&drawn.annotation));
        }
    }

    fn annotation(
        &self,
        drawing: &Drawing<'_>,
        position: Position,
        text: &str,
    ) -> Checked<Annotation> {
        let header = &self.header;
        let spot = |name| header.spot(name, text);
        Ok(match drawing {
            Drawing::Mark(spots) => {
                Annotation::Mark(spots.iter().map(spot).collect::<Checked<_>>()?)
            }
            Drawing::Arrow(from, to) => Annotation::Arrow(spot(from)?, spot(to)?),
            Drawing::Label(at, label) => Annotation::Label(spot(at)?, label.to_string()),
            Drawing::Options(player, cards) => {
                let (seat, written) = (header.player(player)?, header.cards(cards)?.into_vec());
                let default =
                    || self.table.possible_ranks(seat).into_iter().map(Card::from).collect();
                Annotation::Options {
                    seat,
                    cards: if written.is_empty() { default() } else { written.clone() },
                    written,
                }
            }
            Drawing::Example { legal, player, card, written } => {
                let (seat, intent) = (header.player(player)?, header.intent(written, text)?);
                self.example(*legal, position, (seat, header.card(*card)?, intent), written.span)?
            }
            Drawing::Trail(turns) => Annotation::Trail(*turns),
            Drawing::Zoom(colours) => Annotation::Zoom(
                colours.iter().map(|&colour| header.section(colour)).collect::<Checked<_>>()?,
            ),
        })
    }

    fn example(
        &self,
        said_legal: bool,
        position: Position,
        (seat, card, intent): (Seat, Card, Intent),
        span: Span,
    ) -> Checked<Annotation> {
        let rules = &self.header.rules;
        let mover = rules.mover(&position, seat);
        let can_draw = |refusal| {
            !matches!(Code::of_refusal(refusal), Code::NoMarble | Code::NoCapture | Code::Ambiguous)
        };
        let mut failure = match mover.judge(card.rank, &intent) {
            Ok(legal) if said_legal => return Ok(Annotation::Legal { seat, card, legal }),
            Ok(_) => Problem::NotIllegal.at(span),
            Err(refusal) if !said_legal && can_draw(refusal) => {
                return Ok(Annotation::Illegal { seat, card, intent, refusal });
            }
            Err(refusal) => {
                let hints = advice::for_move(rules, &position, seat, card.rank, &intent, refusal);
                Problem::Breach(Some(seat), Breach::Move(refusal)).at(span).hinting(hints)
            }
        };
        failure.attempt = Some(Attempt {
            seat,
            card: Some(card),
            position,
            routes: mover.attempt(card.rank, &intent),
        });
        Err(failure)
    }
}
