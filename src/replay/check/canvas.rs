//! Checks figures, and the drawing lines that add to a figure or to a turn's picture.

use super::context::Context;
use super::move_advice::for_move;
use crate::notation::{Drawing, Span, Spanned, Statement, is_device_name};
use crate::replay::diagnostic::{Checked, Location};
use crate::replay::{
    Annotation, Attempt, Code, Header, Limit, MAX_DRAWINGS, Misplaced, Problem, Record,
};
use crate::rules::{Breach, Card, Intent, Mover, Position, Refusal, Table};

/// The picture that a drawing line would add to.
#[derive(Clone, Copy, Default)]
enum Picture {
    #[default]
    None,
    /// It shows the table's position, with any correction.
    Turn,
    /// It keeps the position that it was given.
    Figure(Position),
    /// In a study, marbles have been placed since.
    Outdated,
}

#[derive(Default)]
pub(super) struct Canvas {
    picture: Picture,
    drawings: usize,
    /// The drawings under a game's latest turn, whose position may yet be corrected.
    on_latest_turn: Vec<(Location, Annotation)>,
}

impl Canvas {
    #[inline(always)]
    pub(super) fn open_on_turn(&mut self) {
        self.picture = Picture::Turn;
        self.drawings = 0;
        // This runs on every turn, and nearly always has nothing to drop.
        if !self.on_latest_turn.is_empty() {
            self.on_latest_turn.clear();
        }
    }

    pub(super) fn add(
        &mut self,
        context: &mut Context<'_>,
        table: &Table,
        statement: &Statement<'_>,
        span: Span,
        text: &str,
    ) -> Checked<()> {
        match statement {
            Statement::Figure(name, caption) => {
                check_figure_name(context, *name, text)?;
                self.picture = Picture::Figure(*table.position());
                self.drawings = 0;
                let caption = caption.as_deref();
                context.emit(Record::Figure { name: name.value, caption }, table);
            }
            Statement::Answer => context.emit(Record::Answer, table),
            Statement::Drawing(drawing) => {
                let position = self.admit_drawing(table).map_err(|problem| problem.at(span))?;
                let annotation = annotation(&context.header, table, &position, drawing, text)?;
                context.emit(Record::Annotation(&annotation), table);
                if matches!(self.picture, Picture::Turn) && !table.is_study() {
                    self.on_latest_turn.push((context.here(span), annotation));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Gives the position that the drawing is on.
    fn admit_drawing(&mut self, table: &Table) -> Result<Position, Problem> {
        let position = match self.picture {
            Picture::None => return Err(Problem::Misplaced(Misplaced::NoPictureAbove)),
            Picture::Outdated => return Err(Problem::Misplaced(Misplaced::PlaceAfterPicture)),
            Picture::Turn => *table.position(),
            Picture::Figure(position) => position,
        };
        if self.drawings == MAX_DRAWINGS {
            return Err(Problem::Limit(Limit::Drawings));
        }
        self.drawings += 1;
        Ok(position)
    }

    /// A turn's picture shows the corrected position, so it must lose the moves that no longer fit.
    pub(super) fn rearranged(&mut self, context: &mut Context<'_>, table: &Table, place_line: u64) {
        if table.is_study() && matches!(self.picture, Picture::Turn | Picture::Figure(_)) {
            self.picture = Picture::Outdated;
        }
        let outdated = self.on_latest_turn.extract_if(.., |(_, drawn)| !holds_on(drawn, table));
        for (at, drawn) in outdated {
            let warning = Problem::OutdatedDrawing { place_line }.at(at.span);
            context.report(*warning.on_line(at.line), "");
            context.emit(Record::Outdated(&drawn), table);
        }
    }
}

fn check_figure_name(context: &mut Context<'_>, name: Spanned<&str>, text: &str) -> Checked<()> {
    if let Some(duplicate) = context.game.duplicate_figure
        && duplicate.line == context.line
    {
        return Err(Problem::DuplicateFigure { first_line: duplicate.first_line }.at(name.span));
    }
    if is_device_name(name.value) {
        context.report(*Problem::DeviceName.at(name.span), text);
    }
    Ok(())
}

/// Whether what a drawing says of a move is true on this table.
fn holds_on(drawn: &Annotation, table: &Table) -> bool {
    match drawn {
        Annotation::Legal { seat, card, legal } => {
            table.mover(*seat).judge(card.rank, &Intent::from(*legal)) == Ok(*legal)
        }
        Annotation::Illegal { seat, card, intent, refusal } => {
            table.mover(*seat).judge(card.rank, intent) == Err(*refusal)
        }
        _ => true,
    }
}

/// `position` is the picture's, which may be older than the table's.
fn annotation(
    header: &Header,
    table: &Table,
    position: &Position,
    drawing: &Drawing<'_>,
    text: &str,
) -> Checked<Annotation> {
    let spot = |name| header.spot(name, text);
    Ok(match drawing {
        Drawing::Mark(spots) => Annotation::Mark(spots.iter().map(spot).collect::<Checked<_>>()?),
        Drawing::Arrow(from, to) => Annotation::Arrow(spot(from)?, spot(to)?),
        Drawing::Label(at, label) => Annotation::Label(spot(at)?, label.to_string()),
        Drawing::Options(player, cards) => {
            let seat = header.player(player)?;
            let written = header.cards(cards)?.into_vec();
            let cards = if written.is_empty() {
                table.possible_ranks(seat).into_iter().map(Card::from).collect()
            } else {
                written.clone()
            };
            Annotation::Options { seat, written, cards }
        }
        Drawing::Example { legal, player, card, written } => {
            let mover = header.rules.mover(position, header.player(player)?);
            let intent = header.intent(written, text)?;
            let card = header.card(*card)?;
            Example { said_legal: *legal, mover, card, intent }.check(written.span)?
        }
        Drawing::Trail(turns) => Annotation::Trail(*turns),
        Drawing::Zoom(colours) => {
            let sections = colours.iter().map(|&colour| header.section(colour));
            Annotation::Zoom(sections.collect::<Checked<_>>()?)
        }
    })
}

/// A `legal` or `illegal` line.
struct Example<'a> {
    said_legal: bool,
    mover: Mover<'a>,
    card: Card,
    intent: Intent,
}

impl Example<'_> {
    fn check(self, span: Span) -> Checked<Annotation> {
        let Self { said_legal, mover, card, intent } = self;
        let seat = mover.seat;
        let mut failure = match mover.judge(card.rank, &intent) {
            Ok(legal) if said_legal => return Ok(Annotation::Legal { seat, card, legal }),
            Ok(_) => Problem::NotIllegal.at(span),
            Err(refusal) if !said_legal && breaks_a_rule(refusal) => {
                return Ok(Annotation::Illegal { seat, card, intent, refusal });
            }
            Err(refusal) => {
                let hints = for_move(mover, card.rank, &intent, refusal);
                Problem::Breach(Some(seat), Breach::Move(refusal)).at(span).hinting(hints)
            }
        };
        let routes = mover.attempt(card.rank, &intent);
        failure.attempt =
            Some(Attempt { seat, card: Some(card), position: *mover.position, routes });
        Err(failure)
    }
}

/// False for a move that is only written wrongly, which would teach nothing.
fn breaks_a_rule(refusal: Refusal) -> bool {
    !matches!(Code::of_refusal(refusal), Code::NoMarble | Code::NoCapture | Code::Ambiguous)
}
