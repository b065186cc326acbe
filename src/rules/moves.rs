//! The rules of moving, and the list of legal moves.

use std::ops::ControlFlow;

use super::{
    BackFault, Board, HOME_HOLES, HouseRule, HouseRules, Place, Position, Rank, Refusal, Seat,
    SwapFault,
};

/// One marble going from one place to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Step {
    pub from: Place,
    pub to: Place,
    pub count: u8,
    pub captured: Option<Seat>,
}

impl Step {
    pub(crate) fn enters_home(self) -> bool {
        self.from.is_track() && self.to.is_home()
    }
}

/// A move that the rules have accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Out(Step),
    Forward(Step),
    Back(Step),
    Split(Step, Step),
    Swap { own: Place, other: Place, with: Seat },
}

impl Move {
    /// A swap has none.
    pub(crate) fn steps(self) -> impl Iterator<Item = Step> + Clone {
        let steps = match self {
            Self::Out(step) | Self::Forward(step) | Self::Back(step) => [Some(step), None],
            Self::Split(first, second) => [Some(first), Some(second)],
            Self::Swap { .. } => [None, None],
        };
        steps.into_iter().flatten()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    pub board: Board,
    pub house: HouseRules,
}

/// The rules as they bear on one player in one position.
#[derive(Clone, Copy)]
pub(crate) struct Mover<'a> {
    pub(super) rules: &'a Rules,
    pub(super) position: &'a Position,
    pub(super) seat: Seat,
}

impl Rules {
    pub(crate) fn mover<'a>(&'a self, position: &'a Position, seat: Seat) -> Mover<'a> {
        Mover { rules: self, position, seat }
    }

    /// Whether a step went forward by its own gate and stayed on the track.
    pub(crate) fn passes_gate(&self, seat: Seat, step: Step) -> bool {
        let (Place::Track(from), Place::Track(to)) = (step.from, step.to) else { return false };
        let is_forward = self.board.distance(from, to) == step.count;
        is_forward && self.board.steps_to_gate(seat, from) < step.count
    }

    /// Whether a player with no move throws in one card, and not the whole hand.
    pub(crate) fn folds_one_card(&self) -> bool {
        self.house.has(HouseRule::DiscardOne)
    }

    /// The book's special play: back 4 from one's own start.
    pub(crate) fn is_special_play(&self, seat: Seat, legal: Move) -> bool {
        matches!(legal, Move::Back(step) if step.from == Place::Track(self.board.start(seat)))
    }
}

impl Mover<'_> {
    pub(super) fn allows(self, rule: HouseRule) -> bool {
        self.rules.house.has(rule)
    }

    pub(crate) fn out(self) -> Result<Step, Refusal> {
        if !self.position.has(self.seat, Place::Bench) {
            return Err(Refusal::BenchEmpty);
        }
        let start = self.rules.board.start(self.seat);
        match self.position.owner(start) {
            Some(owner) if owner == self.seat => Err(Refusal::OwnMarble(Place::Track(start))),
            captured => {
                Ok(Step { from: Place::Bench, to: Place::Track(start), count: 0, captured })
            }
        }
    }

    /// Nothing may stand on the home holes after `from`, up to and with `to`.
    #[inline(always)]
    pub(super) fn clear_home(self, from: u8, to: u8) -> Result<(), Refusal> {
        match (from..to)
            .map(|before| Place::Home(before + 1))
            .find(|&place| self.position.has(self.seat, place))
        {
            Some(blocker) => Err(Refusal::HomeJump { blocker }),
            None => Ok(()),
        }
    }

    /// The home hole where a forward move from the track can turn in.
    #[inline(always)]
    pub(super) fn entry(self, from: u8, count: u8) -> Option<Place> {
        let depth = count.wrapping_sub(self.rules.board.steps_to_gate(self.seat, from));
        ((1..=HOME_HOLES).contains(&depth) && self.clear_home(0, depth).is_ok())
            .then_some(Place::Home(depth))
    }

    #[inline(always)]
    fn guard(self, on_the_way: impl Fn(u8) -> bool) -> Result<(), Refusal> {
        if !self.allows(HouseRule::GuardedStart) {
            return Ok(());
        }
        let board = &self.rules.board;
        let mut starts = board.seats().iter().map(|seat| (seat, board.start(seat)));
        match starts.find(|&(seat, start)| {
            on_the_way(start) && self.position.has(seat, Place::Track(start))
        }) {
            Some((guard, start)) => {
                Err(Refusal::StartGuarded { guard, start: Place::Track(start) })
            }
            None => Ok(()),
        }
    }

    #[inline(always)]
    fn guard_ahead(self, from: u8, count: u8) -> Result<(), Refusal> {
        self.guard(|start| (1..=count).contains(&self.rules.board.distance(from, start)))
    }

    #[inline(always)]
    fn land(self, from: u8, to: u8, count: u8) -> Result<Step, Refusal> {
        let captured = self.position.owner(to);
        if captured == Some(self.seat) && !self.allows(HouseRule::CaptureOwn) {
            return Err(Refusal::OwnMarble(Place::Track(to)));
        }
        Ok(Step { from: Place::Track(from), to: Place::Track(to), count, captured })
    }

    #[inline(always)]
    pub(super) fn along_track(self, from: u8, count: u8) -> Result<Step, Refusal> {
        self.guard_ahead(from, count)?;
        self.land(from, self.rules.board.ahead(from, count), count)
    }

    /// Forward, turning in where it can.
    #[inline(always)]
    pub(crate) fn forward(self, from: Place, count: u8) -> Result<Step, Refusal> {
        match from {
            Place::Track(hole) => match self.entry(hole, count) {
                Some(to) => {
                    self.guard_ahead(hole, self.rules.board.steps_to_gate(self.seat, hole))?;
                    Ok(Step { from, to, count, captured: None })
                }
                None => self.along_track(hole, count),
            },
            Place::Home(depth) if depth + count > HOME_HOLES => {
                Err(Refusal::HomeOvershoot { from, steps: count, room: HOME_HOLES - depth })
            }
            Place::Home(depth) => {
                self.clear_home(depth, depth + count)?;
                Ok(Step { from, to: Place::Home(depth + count), count, captured: None })
            }
            Place::Bench => Err(Refusal::NoMarble { place: from, owner: None }),
        }
    }

    /// The second way forward that `optional-entry` opens.
    #[inline(always)]
    fn going_on(self, from: Place, count: u8) -> Option<Step> {
        let Place::Track(hole) = from else { return None };
        if !self.allows(HouseRule::OptionalEntry) {
            return None;
        }
        self.entry(hole, count).and_then(|_| self.along_track(hole, count).ok())
    }

    #[inline(always)]
    fn ways_forward(self, from: Place, count: u8) -> impl Iterator<Item = Step> {
        self.forward(from, count).ok().into_iter().chain(self.going_on(from, count))
    }

    pub(crate) fn back(self, from: Place, count: u8) -> Result<Step, Refusal> {
        let Place::Track(from) = from else {
            return Err(Refusal::NotBackward(BackFault::FromHome));
        };
        let board = &self.rules.board;
        self.guard(|start| (1..=count).contains(&board.distance(start, from)))?;
        self.land(from, board.behind(from, count), count)
    }

    /// `own` holds one of the player's marbles.
    pub(super) fn swap(self, own: Place, other: Place) -> Result<Move, Refusal> {
        let (Place::Track(_), Place::Track(hole)) = (own, other) else {
            return Err(Refusal::BadSwap(SwapFault::InHome));
        };
        let with = self.position.owner(hole).ok_or(Refusal::BadSwap(SwapFault::Empty(other)))?;
        if with == self.seat {
            return Err(Refusal::BadSwap(SwapFault::BothOwn));
        }
        self.guard(|start| start == hole)?;
        Ok(Move::Swap { own, other, with })
    }

    /// Whether a split's second part may move the marble now on `from`.
    pub(super) fn may_follow(self, first: Step, from: Place) -> bool {
        from != first.to || self.allows(HouseRule::SevenSameMarble)
    }

    /// Visits every legal move, unsplit ones first. Several may lead to one position.
    pub(crate) fn visit(
        self,
        rank: Rank,
        visit: &mut impl FnMut(Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.visit_unsplit(rank, visit)?;
        if rank.splits() && self.position.in_play(self.seat).next().is_some() {
            (1..rank.count())
                .try_for_each(|count| self.visit_splits(count, rank.count() - count, visit))?;
        }
        ControlFlow::Continue(())
    }

    pub(super) fn visit_unsplit(
        self,
        rank: Rank,
        visit: &mut impl FnMut(Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if rank.is_starter() {
            self.out().into_iter().map(Move::Out).try_for_each(&mut *visit)?;
        }
        for from in self.position.in_play(self.seat) {
            self.ways_forward(from, rank.count()).map(Move::Forward).try_for_each(&mut *visit)?;
            if rank.goes_back() {
                self.back(from, rank.count())
                    .into_iter()
                    .map(Move::Back)
                    .try_for_each(&mut *visit)?;
            }
            if rank.swaps() {
                let others = Seat::all().flat_map(|seat| self.position.on_track(seat));
                others
                    .filter_map(|hole| self.swap(from, Place::Track(hole)).ok())
                    .try_for_each(&mut *visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    pub(super) fn visit_splits(
        self,
        first_count: u8,
        second_count: u8,
        visit: &mut impl FnMut(Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for first in
            self.position.in_play(self.seat).flat_map(|from| self.ways_forward(from, first_count))
        {
            let halfway = self.position.after(self.seat, Move::Forward(first));
            let then = Mover { position: &halfway, ..self };
            for from in halfway.in_play(self.seat).filter(|&from| self.may_follow(first, from)) {
                then.ways_forward(from, second_count)
                    .try_for_each(|second| visit(Move::Split(first, second)))?;
            }
        }
        ControlFlow::Continue(())
    }

    pub(crate) fn can_play(self, rank: Rank) -> bool {
        self.visit(rank, &mut |_| ControlFlow::Break(())).is_break()
    }

    /// One move for each position that the rank can lead to, with that position.
    pub(crate) fn legal(self, rank: Rank) -> Vec<(Move, Position)> {
        let mut found: Vec<(Move, Position)> = Vec::new();
        let _ = self.visit(rank, &mut |legal| {
            let after = self.position.after(self.seat, legal);
            if found.iter().all(|(_, other)| *other != after) {
                found.push((legal, after));
            }
            ControlFlow::Continue(())
        });
        found
    }
}
