//! A move as somebody states it: perhaps short, perhaps illegal.
//!
//! The types are generic in how holes (`H`) and players (`P`) are named, so that a written move
//! keeps its shape while its names are resolved.

use super::{Move, Place, Seat, Step};

/// A marble's rank in the race: `First` has the fewest steps to its gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ordinal {
    First,
    Second,
    Third,
    Fourth,
    Last,
}

impl Ordinal {
    pub(crate) const ALL: [Self; 5] =
        [Self::First, Self::Second, Self::Third, Self::Fourth, Self::Last];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marble<H = Place> {
    On(H),
    Ranked(Ordinal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach<H = Place> {
    /// Whatever the card counts.
    Count,
    Steps(u32),
    Back,
    To {
        end: H,
        captures: bool,
    },
}

/// What one marble is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg<H = Place> {
    pub marble: Option<Marble<H>>,
    pub reach: Reach<H>,
}

/// The other marble of a swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Partner<H = Place, P = Seat> {
    On(H),
    Player(P, Option<Ordinal>),
}

/// A kind of move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Out,
    /// Split or not.
    Forward,
    Back,
    Split,
    Swap,
}

/// A move as everyday words tell it. Every field that is set must be true of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Description<H = Place, P = Seat> {
    pub way: Option<Way>,
    pub marble: Option<Marble<H>>,
    /// In a split, fewer than the card's are those of one part.
    pub steps: Option<u32>,
    pub end: Option<H>,
    pub parts: Option<(Leg<H>, Leg<H>)>,
    /// A marble enters the home or comes out. Spanish says `entra` of both.
    pub enters: bool,
    pub goes_home: bool,
    /// A marble enters the home, moves within it, or comes out: `adentro` is said of all three.
    pub ends_inside: bool,
    pub captures: bool,
    pub wins: bool,
    /// The marbles that it captures or, in a swap, the one that it changes places with.
    pub others: Vec<Partner<H, P>>,
    /// The rank of such a marble among its owner's, whoever that is.
    pub others_rank: Option<Ordinal>,
}

impl<H, P> Default for Description<H, P> {
    fn default() -> Self {
        Self {
            way: None,
            marble: None,
            steps: None,
            end: None,
            parts: None,
            enters: false,
            goes_home: false,
            ends_inside: false,
            captures: false,
            wins: false,
            others: Vec::new(),
            others_rank: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Intent<H = Place, P = Seat> {
    /// The card's only move.
    Any,
    Out,
    Home {
        or_out: bool,
    },
    Takes,
    Single(Leg<H>),
    /// Parts beyond the second are never legal, but can be stated.
    Split(Leg<H>, Leg<H>, Vec<Leg<H>>),
    Swap(Option<Marble<H>>, Partner<H, P>),
    Described(Box<Description<H, P>>),
}

impl<H> Marble<H> {
    pub(crate) fn resolve<E>(&self, hole: &impl Fn(&H) -> Result<Place, E>) -> Result<Marble, E> {
        Ok(match self {
            Self::On(name) => Marble::On(hole(name)?),
            Self::Ranked(ordinal) => Marble::Ranked(*ordinal),
        })
    }
}

impl<H> Leg<H> {
    fn resolve<E>(&self, hole: &impl Fn(&H) -> Result<Place, E>) -> Result<Leg, E> {
        let marble = self.marble.as_ref().map(|marble| marble.resolve(hole)).transpose()?;
        let reach = match &self.reach {
            Reach::Count => Reach::Count,
            Reach::Steps(steps) => Reach::Steps(*steps),
            Reach::Back => Reach::Back,
            Reach::To { end, captures } => Reach::To { end: hole(end)?, captures: *captures },
        };
        Ok(Leg { marble, reach })
    }
}

impl<H, P> Partner<H, P> {
    fn map_player<Q>(self, rename: &impl Fn(P) -> Q) -> Partner<H, Q> {
        match self {
            Self::On(hole) => Partner::On(hole),
            Self::Player(name, ordinal) => Partner::Player(rename(name), ordinal),
        }
    }

    fn resolve<E>(
        &self,
        hole: &impl Fn(&H) -> Result<Place, E>,
        player: &impl Fn(&P) -> Result<Seat, E>,
    ) -> Result<Partner, E> {
        Ok(match self {
            Self::On(name) => Partner::On(hole(name)?),
            Self::Player(name, ordinal) => Partner::Player(player(name)?, *ordinal),
        })
    }
}

impl<H, P> Description<H, P> {
    fn map_players<Q>(self, rename: &impl Fn(P) -> Q) -> Description<H, Q> {
        Description {
            way: self.way,
            marble: self.marble,
            steps: self.steps,
            end: self.end,
            parts: self.parts,
            enters: self.enters,
            goes_home: self.goes_home,
            ends_inside: self.ends_inside,
            captures: self.captures,
            wins: self.wins,
            others: self.others.into_iter().map(|other| other.map_player(rename)).collect(),
            others_rank: self.others_rank,
        }
    }

    fn resolve<E>(
        &self,
        hole: &impl Fn(&H) -> Result<Place, E>,
        player: &impl Fn(&P) -> Result<Seat, E>,
    ) -> Result<Description, E> {
        let parts = match &self.parts {
            Some((first, second)) => Some((first.resolve(hole)?, second.resolve(hole)?)),
            None => None,
        };
        let others = self.others.iter().map(|other| other.resolve(hole, player));
        Ok(Description {
            way: self.way,
            marble: self.marble.as_ref().map(|marble| marble.resolve(hole)).transpose()?,
            steps: self.steps,
            end: self.end.as_ref().map(hole).transpose()?,
            parts,
            enters: self.enters,
            goes_home: self.goes_home,
            ends_inside: self.ends_inside,
            captures: self.captures,
            wins: self.wins,
            others: others.collect::<Result<_, _>>()?,
            others_rank: self.others_rank,
        })
    }
}

impl<H, P> Intent<H, P> {
    /// Whether it says which of the player's own marbles moves.
    pub(crate) fn names_marble(&self) -> bool {
        match self {
            Self::Single(leg) | Self::Split(leg, ..) => leg.marble.is_some(),
            Self::Swap(own, _) => own.is_some(),
            Self::Described(told) => {
                told.marble.is_some()
                    || told.parts.as_ref().is_some_and(|(leg, _)| leg.marble.is_some())
            }
            Self::Any | Self::Out | Self::Home { .. } | Self::Takes => false,
        }
    }

    /// The same move with its players named in another way.
    pub(crate) fn map_players<Q>(self, rename: impl Fn(P) -> Q) -> Intent<H, Q> {
        match self {
            Self::Any => Intent::Any,
            Self::Out => Intent::Out,
            Self::Home { or_out } => Intent::Home { or_out },
            Self::Takes => Intent::Takes,
            Self::Single(leg) => Intent::Single(leg),
            Self::Split(first, second, more) => Intent::Split(first, second, more),
            Self::Swap(own, partner) => Intent::Swap(own, partner.map_player(&rename)),
            Self::Described(told) => Intent::Described(Box::new(told.map_players(&rename))),
        }
    }

    /// The same move with its names looked up.
    pub(crate) fn resolve<E>(
        &self,
        hole: impl Fn(&H) -> Result<Place, E>,
        player: impl Fn(&P) -> Result<Seat, E>,
    ) -> Result<Intent, E> {
        Ok(match self {
            Self::Any => Intent::Any,
            Self::Out => Intent::Out,
            Self::Home { or_out } => Intent::Home { or_out: *or_out },
            Self::Takes => Intent::Takes,
            Self::Single(leg) => Intent::Single(leg.resolve(&hole)?),
            Self::Split(first, second, more) => Intent::Split(
                first.resolve(&hole)?,
                second.resolve(&hole)?,
                more.iter().map(|leg| leg.resolve(&hole)).collect::<Result<_, _>>()?,
            ),
            Self::Swap(own, partner) => {
                let partner = partner.resolve(&hole, &player)?;
                let own = own.as_ref().map(|marble| marble.resolve(&hole)).transpose()?;
                Intent::Swap(own, partner)
            }
            Self::Described(told) => Intent::Described(Box::new(told.resolve(&hole, &player)?)),
        })
    }
}

impl From<Step> for Leg {
    fn from(step: Step) -> Self {
        Self {
            marble: Some(Marble::On(step.from)),
            reach: Reach::To { end: step.to, captures: step.captured.is_some() },
        }
    }
}

/// The move stated in full.
impl From<Move> for Intent {
    fn from(legal: Move) -> Self {
        match legal {
            Move::Out(_) => Self::Out,
            Move::Forward(step) | Move::Back(step) => Self::Single(step.into()),
            Move::Split(first, second) => Self::Split(first.into(), second.into(), Vec::new()),
            Move::Swap { own, other, .. } => Self::Swap(Some(Marble::On(own)), Partner::On(other)),
        }
    }
}
