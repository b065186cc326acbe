//! Judges a stated move: its kind, the marble, the distance, the way, the landing, the capture.

use arrayvec::ArrayVec;

use super::{
    BackFault, HouseRule, Intent, Leg, MARBLES, Marble, Move, Mover, Ordinal, Partner, Place, Rank,
    Reach, Refusal, Seat, SplitFault, Step, SwapFault,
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
            Intent::Split(
                Leg { marble: Some(a), reach: first },
                Leg { marble: Some(b), reach: second },
                _,
            ) => self.split(rank, (a, first), (b, second)),
            Intent::Swap(Some(Marble::On(a)), Partner::On(b)) => self.swap_either_way(a, b),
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
        let hole =
            if ordinal == Ordinal::Last { order.last() } else { order.get(ordinal as usize) };
        hole.map(|&hole| Place::Track(hole)).ok_or(Refusal::NoSuchMarble {
            seat,
            ordinal,
            on_track: order.len() as u8,
        })
    }

    #[inline(always)]
    pub(super) fn find(self, marble: Marble) -> Result<Place, Refusal> {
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

    #[inline(always)]
    pub(super) fn single(self, rank: Rank, from: Place, reach: Reach) -> Result<Move, Refusal> {
        let count = rank.count();
        match reach {
            Reach::Back => self.back(from, count).map(Move::Back),
            Reach::Count if rank.goes_back() => {
                match (self.forward(from, count), self.back(from, count)) {
                    (Ok(_), Ok(_)) => Err(Refusal::Ambiguous { readings: 2 }),
                    (Err(_), Ok(step)) => Ok(Move::Back(step)),
                    (forward, Err(_)) => forward.map(Move::Forward),
                }
            }
            Reach::Steps(steps) if steps != u32::from(count) => {
                Err(self.miscount(rank, from, Some(steps)))
            }
            Reach::Count | Reach::Steps(_) => self.forward(from, count).map(Move::Forward),
            Reach::To { end, captures } => {
                let steps = self.rules.board.forward_steps(self.seat, from, end);
                if steps == Some(count) {
                    claim(self.forward_to(from, end, count)?, captures).map(Move::Forward)
                } else if self.counts_backward(rank, from, end)? {
                    claim(self.back(from, count)?, captures).map(Move::Back)
                } else {
                    Err(self.miscount(rank, from, steps.map(u32::from)))
                }
            }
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

    /// Whether `from` to `end` is the card's count backward; an error if it is and may not be.
    fn counts_backward(self, rank: Rank, from: Place, end: Place) -> Result<bool, Refusal> {
        let board = &self.rules.board;
        let fault = match (from, end) {
            (Place::Track(from), Place::Track(end))
                if board.distance(end, from) != rank.count() =>
            {
                return Ok(false);
            }
            (Place::Track(_), Place::Track(_)) if rank.goes_back() => return Ok(true),
            (Place::Track(_), Place::Track(_)) => BackFault::WrongCard(rank),
            (Place::Track(from), Place::Home(depth))
                if rank.goes_back()
                    && board.distance(board.gate(self.seat), from) + depth == rank.count() =>
            {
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
    fn forward_to(self, from: Place, end: Place, count: u8) -> Result<Step, Refusal> {
        match (from, end) {
            (Place::Track(hole), Place::Track(_)) => match self.entry(hole, count) {
                Some(home) if !self.allows(HouseRule::OptionalEntry) => {
                    Err(Refusal::MustEnterHome(home))
                }
                _ => self.along_track(hole, count),
            },
            (Place::Track(_), Place::Home(depth)) => {
                self.clear_home(0, depth)?;
                self.forward(from, count)
            }
            _ => self.forward(from, count),
        }
    }

    pub(super) fn part_count(self, from: Place, reach: Reach) -> Result<u32, Refusal> {
        let steps = match reach {
            Reach::Steps(steps) => Some(steps),
            Reach::To { end, .. } => {
                self.rules.board.forward_steps(self.seat, from, end).map(u32::from)
            }
            Reach::Count | Reach::Back => None,
        };
        steps.ok_or(Refusal::BadSplit(SplitFault::NotForward))
    }

    fn part(self, from: Place, reach: Reach, count: u8) -> Result<Step, Refusal> {
        match reach {
            Reach::To { end, captures } => claim(self.forward_to(from, end, count)?, captures),
            _ => self.forward(from, count),
        }
    }

    pub(super) fn split(
        self,
        rank: Rank,
        first: (Marble, Reach),
        second: (Marble, Reach),
    ) -> Result<Move, Refusal> {
        let first_from = self.find(first.0)?;
        let first_count = self.part_count(first_from, first.1)?;
        let first_step = (1..u32::from(rank.count()))
            .contains(&first_count)
            .then(|| self.part(first_from, first.1, first_count as u8));
        let first_end = match (first.1, first_step) {
            (Reach::To { end, .. }, _) | (_, Some(Ok(Step { to: end, .. }))) => Some(end),
            _ => None,
        };
        // A hole is read as the first part leaves the board, but a rank as the turn found it.
        let second_from = match second.0 {
            Marble::On(place) if Some(place) == first_end => place,
            Marble::On(_) => self.find(second.0)?,
            Marble::Ranked(_) => match self.find(second.0)? {
                place if place == first_from => first_end.unwrap_or(place),
                place if Some(place) == first_end && matches!(first_step, Some(Ok(_))) => {
                    return Err(Refusal::NoMarble { place, owner: None });
                }
                place => place,
            },
        };
        let (_, second_count) =
            split_counts(rank, first_count, self.part_count(second_from, second.1)?)?;
        let first_step = first_step.unwrap_or(Err(Refusal::BadSplit(SplitFault::EmptyPart)))?;
        let same_hole_twice = second_from == first_from;
        if !self.may_follow(first_step, if same_hole_twice { first_step.to } else { second_from }) {
            return Err(Refusal::BadSplit(SplitFault::SameMarble));
        }
        let halfway = self.position.after(self.seat, Move::Forward(first_step));
        let then = Mover { position: &halfway, ..self };
        let second_step = then.part(then.find(Marble::On(second_from))?, second.1, second_count)?;
        Ok(Move::Split(first_step, second_step))
    }

    fn swap_either_way(self, a: Place, b: Place) -> Result<Move, Refusal> {
        match (self.owner(a), self.owner(b)) {
            (Some(owner), _) if owner == self.seat => self.swap(a, b),
            (_, Some(owner)) if owner == self.seat => self.swap(b, a),
            _ if a.is_home() || b.is_home() => Err(Refusal::BadSwap(SwapFault::InHome)),
            (Some(_), Some(_)) => Err(Refusal::BadSwap(SwapFault::NeitherOwn)),
            (None, _) => Err(Refusal::NoMarble { place: a, owner: None }),
            (_, None) => Err(Refusal::NoMarble { place: b, owner: None }),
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
        _ => return Ok(()),
    })
}

pub(super) fn split_counts(rank: Rank, first: u32, second: u32) -> Result<(u8, u8), Refusal> {
    if first == 0 || second == 0 {
        Err(Refusal::BadSplit(SplitFault::EmptyPart))
    } else if first.saturating_add(second) != u32::from(rank.count()) {
        Err(Refusal::BadSplit(SplitFault::Total(first, second)))
    } else {
        Ok((first as u8, second as u8))
    }
}

fn claim(step: Step, captures: bool) -> Result<Step, Refusal> {
    if captures && step.captured.is_none() { Err(Refusal::NoCapture(step.to)) } else { Ok(step) }
}
