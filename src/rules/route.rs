//! The holes that a move, legal or not, goes through: what a picture needs in order to hold no rule.

use super::{
    Board, HOME_HOLES, Intent, Leg, Marble, Move, Mover, Partner, Place, Rank, Reach, Seat,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum RouteKind {
    /// Hole by hole.
    Walk,
    Out,
    Swap,
    /// A captured marble's way back.
    ToBench,
}

/// The way of one marble of `seat`. It has at least one place, the first being where the marble stood.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Route {
    pub seat: Seat,
    pub kind: RouteKind,
    pub places: Vec<Place>,
}

impl Route {
    fn leap(seat: Seat, kind: RouteKind, from: Place, to: Place) -> Self {
        Self { seat, kind, places: vec![from, to] }
    }

    fn walk(board: &Board, seat: Seat, from: Place, to: Place, backward: bool) -> Self {
        let gate = board.gate(seat);
        let next = |&place: &Place| match (place, to) {
            _ if place == to => None,
            (Place::Track(hole), Place::Home(_)) if hole == gate => Some(Place::Home(1)),
            (Place::Track(hole), _) if backward => Some(Place::Track(board.behind(hole, 1))),
            (Place::Track(hole), _) => Some(Place::Track(board.ahead(hole, 1))),
            (Place::Home(depth), Place::Home(end)) if depth < end => Some(Place::Home(depth + 1)),
            (Place::Home(1), _) => Some(Place::Track(gate)),
            (Place::Home(depth), _) => Some(Place::Home(depth - 1)),
            (Place::Bench, _) => None,
        };
        Self {
            seat,
            kind: RouteKind::Walk,
            places: std::iter::successors(Some(from), next).collect(),
        }
    }

    pub(crate) fn from(&self) -> Place {
        self.places.first().copied().unwrap_or(Place::Bench)
    }

    pub(crate) fn to(&self) -> Place {
        self.places.last().copied().unwrap_or(Place::Bench)
    }
}

impl Move {
    /// The way of every marble that it moves, in the order that they move.
    pub(crate) fn routes(self, board: &Board, seat: Seat) -> Vec<Route> {
        if let Self::Swap { own, other, with } = self {
            return vec![
                Route::leap(seat, RouteKind::Swap, own, other),
                Route::leap(with, RouteKind::Swap, other, own),
            ];
        }
        let mut routes = Vec::new();
        for step in self.steps() {
            routes.push(match self {
                Self::Out(_) => Route::leap(seat, RouteKind::Out, step.from, step.to),
                _ => Route::walk(board, seat, step.from, step.to, matches!(self, Self::Back(_))),
            });
            routes.extend(
                step.captured
                    .map(|victim| Route::leap(victim, RouteKind::ToBench, step.to, Place::Bench)),
            );
        }
        routes
    }
}

impl Mover<'_> {
    /// The ways that a stated move would take if nothing were wrong with it; none for what it leaves open.
    pub(crate) fn attempt(self, rank: Rank, intent: &Intent) -> Vec<Route> {
        let start = Place::Track(self.rules.board.start(self.seat));
        match intent {
            Intent::Out => vec![Route::leap(self.seat, RouteKind::Out, Place::Bench, start)],
            Intent::Single(leg) => self.attempt_leg(rank, *leg).into_iter().collect(),
            Intent::Split(first, second, more) => {
                let legs =
                    [first, second].into_iter().chain(more).take(usize::from(Rank::Seven.count()));
                legs.filter_map(|leg| self.attempt_leg(rank, *leg)).collect()
            }
            Intent::Swap(own, partner) => {
                let other = match *partner {
                    Partner::On(place) => Some(place),
                    Partner::Player(seat, ordinal) => {
                        ordinal.and_then(|ordinal| self.ranked(seat, ordinal).ok())
                    }
                };
                let ends = own.and_then(|marble| self.named_place(marble)).zip(other);
                ends.map(|(own, other)| Route::leap(self.seat, RouteKind::Swap, own, other))
                    .into_iter()
                    .collect()
            }
            Intent::Any | Intent::Home { .. } | Intent::Takes => Vec::new(),
        }
    }

    fn named_place(self, marble: Marble) -> Option<Place> {
        match marble {
            Marble::On(place) => Some(place),
            Marble::Ranked(_) => self.find(marble).ok(),
        }
    }

    fn attempt_leg(self, rank: Rank, leg: Leg) -> Option<Route> {
        let board = &self.rules.board;
        let from = self.named_place(leg.marble?)?;
        let count = match leg.reach {
            Reach::Steps(steps) => steps.min(u32::from(board.track_len()) - 1) as u8,
            _ => rank.count(),
        };
        let (to, backward) = match (from, leg.reach) {
            (_, Reach::To { end, .. }) => {
                let steps = board.forward_steps(self.seat, from, end);
                (end, steps.is_none_or(|steps| steps != count && steps > board.track_len() / 2))
            }
            (Place::Track(hole), Reach::Back) => (Place::Track(board.behind(hole, count)), true),
            (Place::Home(depth), Reach::Back) if depth > count => {
                (Place::Home(depth - count), true)
            }
            (Place::Home(depth), Reach::Back) => {
                (Place::Track(board.ahead(board.behind(board.gate(self.seat), count), depth)), true)
            }
            (Place::Track(hole), _) => {
                (self.entry(hole, count).unwrap_or(Place::Track(board.ahead(hole, count))), false)
            }
            (Place::Home(depth), _) => (Place::Home((depth + count).min(HOME_HOLES)), false),
            (Place::Bench, _) => return None,
        };
        Some(Route::walk(board, self.seat, from, to, backward))
    }
}
