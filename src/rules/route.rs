//! The holes that a move, legal or not, goes through. With these a picture needs no rule.

use super::{
    BackFault, Board, HOME_HOLES, Intent, Leg, Marble, Move, Mover, Partner, Place, Rank, Reach,
    Refusal, Seat, Step, SwapFault,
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Forward,
    Backward,
}

/// The way of one marble of `seat`. It has at least one place, the first being where it stood.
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

    fn walk(board: &Board, seat: Seat, from: Place, to: Place, direction: Direction) -> Self {
        let gate = board.gate(seat);
        let next = |&place: &Place| match (place, to) {
            _ if place == to => None,
            (Place::Track(hole), Place::Home(_)) if hole == gate => Some(Place::Home(1)),
            (Place::Track(hole), _) => Some(Place::Track(match direction {
                Direction::Forward => board.ahead(hole, 1),
                Direction::Backward => board.behind(hole, 1),
            })),
            (Place::Home(depth), Place::Home(end)) if depth < end => Some(Place::Home(depth + 1)),
            (Place::Home(1), _) => Some(Place::Track(gate)),
            (Place::Home(depth), _) => Some(Place::Home(depth - 1)),
            (Place::Bench, _) => None,
        };
        let places = std::iter::successors(Some(from), next).collect();
        Self { seat, kind: RouteKind::Walk, places }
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
            let Step { from, to, captured, .. } = step;
            routes.push(match self {
                Self::Out(_) => Route::leap(seat, RouteKind::Out, from, to),
                Self::Back(_) => Route::walk(board, seat, from, to, Direction::Backward),
                _ => Route::walk(board, seat, from, to, Direction::Forward),
            });
            if let Some(victim) = captured {
                routes.push(Route::leap(victim, RouteKind::ToBench, to, Place::Bench));
            }
        }
        routes
    }
}

impl Refusal {
    /// The place where a move that was tried along `routes` goes wrong. There is none if the fault
    /// is only the card's.
    pub(crate) fn obstacle(self, routes: &[Route]) -> Option<Place> {
        let end = routes.last().map(Route::to);
        match self {
            Self::NoMarble { place, .. }
            | Self::OwnMarble(place)
            | Self::HomeJump { blocker: place }
            | Self::WaitsAtGate { blocker: place }
            | Self::StartGuarded { start: place, .. }
            | Self::BadSwap(SwapFault::Empty(place))
            | Self::NoCapture(place) => Some(place),
            Self::BenchEmpty => Some(Place::Bench),
            Self::HomeOvershoot { .. } => Some(Place::Home(HOME_HOLES)),
            Self::BadSwap(SwapFault::InHome) | Self::NotBackward(BackFault::FromHome) => {
                let mut places = routes.iter().flat_map(|route| &route.places);
                places.find(|place| place.is_home()).copied()
            }
            Self::WrongDistance { .. }
            | Self::MustEnterHome(_)
            | Self::NotBackward(BackFault::IntoHome)
            | Self::BadSwap(
                SwapFault::BothOwn | SwapFault::NeitherOwn | SwapFault::NotNearer { .. },
            ) => end,
            Self::NotAStarter(_)
            | Self::NoSuchMarble { .. }
            | Self::NotBackward(BackFault::WrongCard(_))
            | Self::BadSwap(SwapFault::WrongCard(_))
            | Self::BadSplit(_)
            | Self::Ambiguous { .. }
            | Self::NoMove(_) => None,
        }
    }
}

impl Mover<'_> {
    /// The ways that a stated move would take if nothing were wrong with it. What the move leaves
    /// open has no way.
    pub(crate) fn attempt(self, rank: Rank, intent: &Intent) -> Vec<Route> {
        match intent {
            Intent::Out => {
                let start = Place::Track(self.rules.board.start(self.seat));
                vec![Route::leap(self.seat, RouteKind::Out, Place::Bench, start)]
            }
            Intent::Single(leg) => Vec::from_iter(self.attempt_leg(rank, *leg)),
            Intent::Split(first, second, more) => {
                let most_parts = usize::from(Rank::Seven.count());
                let legs = [first, second].into_iter().chain(more).take(most_parts);
                legs.filter_map(|leg| self.attempt_leg(rank, *leg)).collect()
            }
            Intent::Swap(own, partner) => Vec::from_iter(self.attempt_swap(*own, *partner)),
            Intent::Any | Intent::Home { .. } | Intent::Takes | Intent::Described(_) => Vec::new(),
        }
    }

    fn named_place(self, marble: Marble) -> Option<Place> {
        match marble {
            Marble::On(place) => Some(place),
            Marble::Ranked(_) => self.find(marble).ok(),
        }
    }

    fn attempt_swap(self, own: Option<Marble>, partner: Partner) -> Option<Route> {
        let own = self.named_place(own?)?;
        let other = match partner {
            Partner::On(place) => place,
            Partner::Player(seat, ordinal) => self.ranked(seat, ordinal?).ok()?,
        };
        Some(Route::leap(self.seat, RouteKind::Swap, own, other))
    }

    fn attempt_leg(self, rank: Rank, leg: Leg) -> Option<Route> {
        let board = &self.rules.board;
        let from = self.named_place(leg.marble?)?;
        let walk = |to, direction| Route::walk(board, self.seat, from, to, direction);
        Some(match leg.reach {
            Reach::To { end, .. } => walk(end, self.likely_direction(rank, from, end)),
            Reach::Back => walk(self.counted_back(from, rank.count())?, Direction::Backward),
            Reach::Count => walk(self.counted_forward(from, rank.count())?, Direction::Forward),
            Reach::Steps(steps) => {
                let within_a_lap = steps.min(u32::from(board.track_len()) - 1) as u8;
                walk(self.counted_forward(from, within_a_lap)?, Direction::Forward)
            }
        })
    }

    /// Forward if that is the card's count or at most half a lap, and otherwise backward.
    fn likely_direction(self, rank: Rank, from: Place, to: Place) -> Direction {
        let board = &self.rules.board;
        match board.forward_steps(self.seat, from, to) {
            Some(steps) if steps == rank.count() || steps <= board.track_len() / 2 => {
                Direction::Forward
            }
            _ => Direction::Backward,
        }
    }

    /// Where counting forward ends, whatever stands there.
    fn counted_forward(self, from: Place, count: u8) -> Option<Place> {
        match from {
            Place::Track(hole) => {
                let on_track = Place::Track(self.rules.board.ahead(hole, count));
                Some(self.entry(hole, count).unwrap_or(on_track))
            }
            Place::Home(depth) => Some(Place::Home((depth + count).min(HOME_HOLES))),
            Place::Bench => None,
        }
    }

    /// Where counting back ends, as if a marble could leave its home.
    fn counted_back(self, from: Place, count: u8) -> Option<Place> {
        let board = &self.rules.board;
        match from {
            Place::Track(hole) => Some(Place::Track(board.behind(hole, count))),
            Place::Home(depth) if depth > count => Some(Place::Home(depth - count)),
            Place::Home(depth) => {
                let as_if_from_gate = board.behind(board.gate(self.seat), count);
                Some(Place::Track(board.ahead(as_if_from_gate, depth)))
            }
            Place::Bench => None,
        }
    }
}
