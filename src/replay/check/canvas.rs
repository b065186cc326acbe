//! Checks figures, and the drawing lines that add to a figure or to a turn's picture.

use super::context::Context;
use super::goals::Goals;
use super::move_advice::for_move;
use crate::notation::{
    Drawing, HoleName, Span, Spanned, SpotName, Statement, Zone, is_device_name,
};
use crate::replay::diagnostic::{Checked, Location};
use crate::replay::{
    Annotation, Attempt, Code, Header, Limit, MAX_DRAWINGS, MAX_PANELS, Misplaced, Problem, Record,
};
use crate::rules::{
    Breach, Card, Intent, Marble, Mover, Place, Position, Rank, Refusal, Seat, Seats, Table,
};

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
    /// The colours that the picture's lines have zoomed in on, or whose home they have named.
    named: Seats,
    goals: Goals,
    /// How many panels the latest figure has, or 0 if no figure can take another.
    panels: usize,
    /// How many figures there are on this side of the answer.
    figures: usize,
    /// The drawings under a game's latest turn, whose position may yet be corrected.
    on_latest_turn: Vec<(Location, Annotation)>,
}

impl Canvas {
    #[inline(always)]
    pub(super) fn open_on_turn(&mut self) {
        self.picture = Picture::Turn;
        self.drawings = 0;
        self.named = Seats::default();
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
                self.panels = 0;
                self.figures += 1;
                self.open_panel(table);
                let caption = caption.as_deref();
                context.emit(Record::Figure { name: name.value, caption }, table);
            }
            Statement::Panel(_) if self.panels == 0 => {
                return Err(Problem::Misplaced(Misplaced::NoFigureAbove).at(span));
            }
            Statement::Panel(_) if self.panels == MAX_PANELS => {
                return Err(Problem::Limit(Limit::Panels).at(span));
            }
            Statement::Panel(caption) => {
                self.open_panel(table);
                context.emit(Record::Panel(caption.as_deref()), table);
            }
            Statement::Goal(player, goal) => {
                self.goals.add(context, table, (player, *goal), span, text)?;
            }
            Statement::Answer => {
                self.goals.is_answered = true;
                // A panel of the answer would give it away in the exercise's figure.
                self.panels = 0;
                self.figures = 0;
                context.emit(Record::Answer, table);
            }
            Statement::Cover(cover) => context.emit(Record::Cover(*cover), table),
            Statement::Drawing(Drawing::Beside)
                if self.figures < 2 || !matches!(self.picture, Picture::Figure(_)) =>
            {
                return Err(Problem::Misplaced(Misplaced::NoFigureBefore).at(span));
            }
            Statement::Drawing(drawing) => {
                let position = self.admit_drawing(table).map_err(|problem| problem.at(span))?;
                let header = &context.header;
                let meant = self.home_meant(header, &position, drawing);
                let annotation = annotation(header, table, &position, drawing, meant, text)?;
                context.emit(Record::Annotation(&annotation), table);
                if matches!(self.picture, Picture::Turn) && !table.is_study() {
                    self.on_latest_turn.push((context.here(span), annotation));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// A variation begins with no picture. Gives what `resume` needs.
    pub(super) fn suspend(&mut self) -> Self {
        let fresh = Self { panels: self.panels, figures: self.figures, ..Self::default() };
        std::mem::replace(self, fresh)
    }

    /// Below a variation, drawing lines add to the turn that it replaced, if they did above it.
    pub(super) fn resume(&mut self, mut suspended: Self) {
        if !matches!(suspended.picture, Picture::Turn) {
            suspended.picture = Picture::None;
        }
        *self = Self { panels: self.panels, figures: self.figures, ..suspended };
    }

    fn open_panel(&mut self, table: &Table) {
        self.picture = Picture::Figure(*table.position());
        self.drawings = 0;
        self.named = Seats::default();
        self.panels += 1;
    }

    /// The one player whose home can be meant on this picture: the only one to be named or to have
    /// a marble at home, or else the only one in play.
    fn home_meant(
        &mut self,
        header: &Header,
        position: &Position,
        drawing: &Drawing<'_>,
    ) -> Option<Seat> {
        let owner = |spot: &SpotName| match spot {
            SpotName::Of(colour, Zone::Hole(_) | Zone::Home) => Some(*colour),
            _ => None,
        };
        let colours = match drawing {
            Drawing::Zoom(colours) => colours.clone(),
            Drawing::Mark(spots) => spots.iter().filter_map(owner).collect(),
            Drawing::Arrow(from, to, _) => [from, to].into_iter().filter_map(owner).collect(),
            Drawing::Label(spot, ..) => owner(spot).into_iter().collect(),
            _ => Vec::new(),
        };
        let named = colours.iter().filter_map(|colour| header.rules.board.seat(colour.value));
        self.named = self.named.iter().chain(named).collect();
        let at_home = Seat::all().filter(|&seat| position.count_at_home(seat) > 0);
        let mut meant: Seats = self.named.iter().chain(at_home).collect();
        if meant.is_empty() {
            meant = Seat::all().filter(|&seat| position.in_play(seat).next().is_some()).collect();
        }
        meant.first().filter(|_| meant.len() == 1)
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
            table.mover(*seat).judge_counterexample(card.rank, intent) == Err(*refusal)
        }
        Annotation::Options { seat, marble: Some(place), .. } => {
            table.position().has(*seat, *place)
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
    home_meant: Option<Seat>,
    text: &str,
) -> Checked<Annotation> {
    let spot = |name| header.spot(name, home_meant, text);
    Ok(match drawing {
        Drawing::Mark(spots) => Annotation::Mark(spots.iter().map(spot).collect::<Checked<_>>()?),
        Drawing::Arrow(from, to, label) => {
            Annotation::Arrow(spot(from)?, spot(to)?, label.as_deref().map(str::to_owned))
        }
        Drawing::Label(at, label, side) => Annotation::Label(spot(at)?, label.to_string(), *side),
        Drawing::Options(player, cards, marble) => {
            let seat = header.player(player)?;
            let written = header.cards(cards)?.into_vec();
            let cards =
                if written.is_empty() { possible_cards(table, seat) } else { written.clone() };
            let mover = header.rules.mover(position, seat);
            let marble = marble.map(|named| find_marble(header, mover, named, text)).transpose()?;
            Annotation::Options { seat, written, cards, marble }
        }
        Drawing::Example { legal, player, card, written } => {
            let mover = header.rules.mover(position, header.player(player)?);
            let intent = header.intent(written, text)?;
            let card = header.card(*card)?;
            Example { said_legal: *legal, mover, card, intent }.check(written.span)?
        }
        Drawing::Hide(hidden) => Annotation::Hide(hidden.clone()),
        Drawing::Size(share) => Annotation::Size(*share),
        Drawing::Beside => Annotation::Beside,
        Drawing::Trail(turns) => Annotation::Trail(*turns),
        Drawing::Zoom(colours) => {
            let sections = colours.iter().map(|&colour| header.section(colour));
            Annotation::Zoom(sections.collect::<Checked<_>>()?)
        }
    })
}

/// The known hand, with its suits, or else every rank.
fn possible_cards(table: &Table, seat: Seat) -> Vec<Card> {
    let hand = table.hand(seat);
    if hand.is_known() { hand.cards() } else { Rank::ALL.map(Card::from).into() }
}

fn find_marble(
    header: &Header,
    mover: Mover<'_>,
    named: Spanned<Marble<HoleName>>,
    text: &str,
) -> Checked<Place> {
    let marble = named.value.resolve(&|name| header.hole(name, text))?;
    let refused = |refusal| Problem::Breach(Some(mover.seat), Breach::Move(refusal)).at(named.span);
    mover.find(marble).map_err(refused)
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
        let verdict = if said_legal {
            mover.judge(card.rank, &intent)
        } else {
            mover.judge_counterexample(card.rank, &intent)
        };
        let mut failure = match verdict {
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
        let obstacle = verdict.err().and_then(|refusal| refusal.obstacle(&routes));
        let position = *mover.position;
        failure.attempt = Some(Attempt { seat, card: Some(card), position, routes, obstacle });
        Err(failure)
    }
}

/// False for a move that is only written wrongly, which would teach nothing.
fn breaks_a_rule(refusal: Refusal) -> bool {
    !matches!(Code::of_refusal(refusal), Code::NoMarble | Code::NoCapture | Code::Ambiguous)
}
