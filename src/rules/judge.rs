//! Judges a stated move: its kind, the marble, the distance, the way, the landing, the capture.

use arrayvec::ArrayVec;

use super::{
    BackFault, HouseRule, Intent, Leg, MARBLES, Marble, Move, Mover, Ordinal, Partner, Place, Rank,
    Reach, Refusal, Seat, SplitFault, Step, SwapFault, Way,
};

impl Mover<'_> {
    /// The one legal move that `intent` means.
    #[inline(always)]
    pub(crate) fn judge(self, rank: Rank, intent: &Intent) -> Result<Move, Refusal> {
        check_kind(rank, intent)?;
        match *intent {
            Intent::Out => self.out().map(Move::Out),
            Intent::Single(Leg { marble: Some(marble), reach }) => {
                self.single(rank, self.find(marble)?, reach)
            }
            Intent::Split(first, second, _) => match (first.named(), second.named()) {
                (Some(first), Some(second)) => self.split(rank, first, second),
                _ => self.only_reading(rank, intent),
            },
            Intent::Swap(Some(Marble::On(one)), Partner::On(other)) => {
                self.swap_either_way(one, other)
            }
            Intent::Swap(Some(own), Partner::On(other)) => self.swap(self.find(own)?, other),
            Intent::Swap(Some(own), Partner::Player(seat, Some(ordinal))) => {
                self.swap(self.find(own)?, self.ranked(seat, ordinal)?)
            }
            _ => self.only_reading(rank, intent),
        }
    }

    /// A player's track holes, from the one with the fewest steps to the gate.
    pub(crate) fn race_order(self, seat: Seat) -> ArrayVec<u8, MARBLES> {
        let mut holes: ArrayVec<u8, MARBLES> = self.position.on_track(seat).collect();
        holes.sort_unstable_by_key(|&hole| self.rules.board.steps_to_gate(seat, hole));
        holes
    }

    pub(super) fn ranked(self, seat: Seat, ordinal: Ordinal) -> Result<Place, Refusal> {
        let order = self.race_order(seat);
        let hole = match ordinal {
            Ordinal::Last => order.last(),
            _ => order.get(ordinal as usize),
        };
        match hole {
            Some(&hole) => Ok(Place::Track(hole)),
            None => Err(Refusal::NoSuchMarble { seat, ordinal, on_track: order.len() as u8 }),
        }
    }

    #[inline(always)]
    pub(crate) fn find(self, marble: Marble) -> Result<Place, Refusal> {
        match marble {
            Marble::On(place) if self.position.has(self.seat, place) => Ok(place),
            Marble::On(place) => Err(Refusal::NoMarble { place, owner: self.owner(place) }),
            Marble::Ranked(ordinal) => self.ranked(self.seat, ordinal),
        }
    }

    pub(super) fn owner(self, place: Place) -> Option<Seat> {
        match place {
            Place::Track(hole) => self.position.owner(hole),
            _ => self.position.has(self.seat, place).then_some(self.seat),
        }
    }

    pub(super) fn single(self, rank: Rank, from: Place, reach: Reach) -> Result<Move, Refusal> {
        let count = rank.count();
        match reach {
            Reach::Back => self.back(from, count).map(Move::Back),
            Reach::Count if rank.goes_back() => self.either_way(from, count),
            Reach::Steps(steps) if steps != u32::from(count) => {
                Err(self.miscount(rank, from, Some(steps)))
            }
            Reach::Count | Reach::Steps(_) => self.forward(from, count).map(Move::Forward),
            Reach::To { end, .. } => {
                let steps = self.rules.board.forward_steps(self.seat, from, end);
                if steps == Some(count) {
                    let step = self.forward_to(from, end, count)?;
                    check_capture(step, reach).map(Move::Forward)
                } else if self.counts_backward(rank, from, end)? {
                    let step = self.back(from, count)?;
                    check_capture(step, reach).map(Move::Back)
                } else {
                    Err(self.miscount(rank, from, steps.map(u32::from)))
                }
            }
        }
    }

    /// The one way that a marble can go, if the card may go both.
    fn either_way(self, from: Place, count: u8) -> Result<Move, Refusal> {
        let forward = self.forward(from, count).map(Move::Forward);
        let back = self.back(from, count).map(Move::Back);
        let outcome = |legal| self.position.after(self.seat, legal);
        match (forward, back) {
            (Ok(forward), Ok(back)) if outcome(forward) != outcome(back) => {
                Err(Refusal::Ambiguous { readings: 2 })
            }
            (Err(_), Ok(back)) => Ok(back),
            _ => forward,
        }
    }

    fn miscount(self, rank: Rank, from: Place, written: Option<u32>) -> Refusal {
        match self.forward(from, rank.count()) {
            Err(overshoot @ Refusal::HomeOvershoot { .. }) if written.is_none() => overshoot,
            reached => {
                Refusal::WrongDistance { rank, written, leads_to: reached.ok().map(|step| step.to) }
            }
        }
    }

    /// Whether `from` to `end` is the card's count backward. It is an error if it is, but this card
    /// or this marble may not go back.
    fn counts_backward(self, rank: Rank, from: Place, end: Place) -> Result<bool, Refusal> {
        let board = &self.rules.board;
        let fault = match (from, end) {
            (Place::Track(from), Place::Track(end)) => {
                let fits_count = board.distance(end, from) == rank.count();
                if !fits_count || rank.goes_back() {
                    return Ok(fits_count);
                }
                BackFault::WrongCard(rank)
            }
            (Place::Track(from), Place::Home(depth)) if rank.goes_back() => {
                let back_to_gate = board.distance(board.gate(self.seat), from);
                if back_to_gate + depth != rank.count() {
                    return Ok(false);
                }
                BackFault::IntoHome
            }
            (Place::Home(from), Place::Home(end)) if end < from => BackFault::FromHome,
            (Place::Home(_), Place::Track(_)) if rank.goes_back() => BackFault::FromHome,
            _ => return Ok(false),
        };
        Err(Refusal::NotBackward(fault))
    }

    /// `end` lies `count` steps forward of `from`.
    #[inline(always)]
    pub(super) fn forward_to(self, from: Place, end: Place, count: u8) -> Result<Step, Refusal> {
        match (from, end) {
            (Place::Track(hole), Place::Track(_)) => match self.entry(hole, count) {
                Some(home) if !self.allows(HouseRule::OptionalEntry) => {
                    Err(Refusal::MustEnterHome(home))
                }
                _ => self.round_the_track(hole, count),
            },
            (Place::Track(_), Place::Home(depth)) => {
                self.clear_home(0, depth)?;
                self.forward(from, count)
            }
            _ => self.forward(from, count),
        }
    }

    /// A swap of two holes may name the player's own marble first or second.
    fn swap_either_way(self, one: Place, other: Place) -> Result<Move, Refusal> {
        match (self.owner(one), self.owner(other)) {
            (Some(owner), _) if owner == self.seat => self.swap(one, other),
            (_, Some(owner)) if owner == self.seat => self.swap(other, one),
            _ if one.is_home() || other.is_home() => Err(Refusal::BadSwap(SwapFault::InHome)),
            (Some(_), Some(_)) => Err(Refusal::BadSwap(SwapFault::NeitherOwn)),
            (None, _) => Err(Refusal::NoMarble { place: one, owner: None }),
            (_, None) => Err(Refusal::NoMarble { place: other, owner: None }),
        }
    }
}

#[inline(always)]
fn check_kind(rank: Rank, intent: &Intent) -> Result<(), Refusal> {
    Err(match intent {
        Intent::Out if !rank.is_starter() => Refusal::NotAStarter(rank),
        Intent::Single(Leg { reach: Reach::Back, .. }) if !rank.goes_back() => {
            Refusal::NotBackward(BackFault::WrongCard(rank))
        }
        Intent::Split(..) if !rank.splits() => Refusal::BadSplit(SplitFault::WrongCard(rank)),
        Intent::Split(_, _, more) if !more.is_empty() => {
            Refusal::BadSplit(SplitFault::TooManyParts)
        }
        Intent::Swap(..) if !rank.swaps() => Refusal::BadSwap(SwapFault::WrongCard(rank)),
        Intent::Described(told) => return check_way(rank, told.way),
        _ => return Ok(()),
    })
}

fn check_way(rank: Rank, way: Option<Way>) -> Result<(), Refusal> {
    Err(match way {
        Some(Way::Out) if !rank.is_starter() => Refusal::NotAStarter(rank),
        Some(Way::Back) if !rank.goes_back() => Refusal::NotBackward(BackFault::WrongCard(rank)),
        Some(Way::Split) if !rank.splits() => Refusal::BadSplit(SplitFault::WrongCard(rank)),
        Some(Way::Swap) if !rank.swaps() => Refusal::BadSwap(SwapFault::WrongCard(rank)),
        _ => return Ok(()),
    })
}

/// A capture that is written must happen. One that is not written may.
#[inline(always)]
pub(super) fn check_capture(step: Step, reach: Reach) -> Result<Step, Refusal> {
    match reach {
        Reach::To { captures: true, .. } if step.captured.is_none() => {
            Err(Refusal::NoCapture(step.to))
        }
        _ => Ok(step),
    }
}
