//! The rules of moving one marble.

use super::{
    BackFault, Board, HOME_HOLES, HouseRule, HouseRules, Move, Place, Position, Refusal, Seat,
    Step, SwapFault,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    pub board: Board,
    pub house: HouseRules,
}

/// The rules as they bear on one player in one position.
#[derive(Clone, Copy)]
pub(crate) struct Mover<'a> {
    pub rules: &'a Rules,
    pub position: &'a Position,
    pub seat: Seat,
}

impl Rules {
    pub(crate) fn mover<'a>(&'a self, position: &'a Position, seat: Seat) -> Mover<'a> {
        Mover { rules: self, position, seat }
    }

    /// Whether a step went forward by its own gate and stayed on the track.
    pub(crate) fn passes_gate(&self, seat: Seat, step: Step) -> bool {
        let Step { from: Place::Track(from), to: Place::Track(to), .. } = step else {
            return false;
        };
        let is_forward = self.board.distance(from, to) == step.count;
        is_forward && self.board.steps_to_gate(seat, from) < step.count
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

    #[inline]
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

    /// Nothing may stand on the home holes after `from`, up to and including `to`.
    #[inline(always)]
    pub(super) fn clear_home(self, from: u8, to: u8) -> Result<(), Refusal> {
        for depth in from..to {
            let next = Place::Home(depth + 1);
            if self.position.has(self.seat, next) {
                return Err(Refusal::HomeJump { blocker: next });
            }
        }
        Ok(())
    }

    /// The home hole where a forward move from the track can turn in.
    #[inline(always)]
    pub(super) fn entry(self, from: u8, count: u8) -> Option<Place> {
        let depth = count.saturating_sub(self.rules.board.steps_to_gate(self.seat, from));
        let fits = (1..=HOME_HOLES).contains(&depth) && self.clear_home(0, depth).is_ok();
        fits.then_some(Place::Home(depth))
    }

    /// The way on for a marble that cannot turn in.
    #[inline(always)]
    pub(super) fn round_the_track(self, from: u8, count: u8) -> Result<Step, Refusal> {
        if self.allows(HouseRule::WaitAtGate) && !self.allows(HouseRule::OptionalEntry) {
            let depth = count.saturating_sub(self.rules.board.steps_to_gate(self.seat, from));
            if depth <= HOME_HOLES
                && let Err(Refusal::HomeJump { blocker }) = self.clear_home(0, depth)
            {
                return Err(Refusal::WaitsAtGate { blocker });
            }
        }
        self.along_track(from, count)
    }

    /// Under `guarded-start`, no start that `is_on_the_way` may hold a marble of its own colour.
    #[inline(always)]
    fn check_guards(self, is_on_the_way: impl Fn(u8) -> bool) -> Result<(), Refusal> {
        if !self.allows(HouseRule::GuardedStart) {
            return Ok(());
        }
        for guard in self.rules.board.seats().iter() {
            let hole = self.rules.board.start(guard);
            let start = Place::Track(hole);
            if is_on_the_way(hole) && self.position.has(guard, start) {
                return Err(Refusal::StartGuarded { guard, start });
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn check_guards_ahead(self, from: u8, count: u8) -> Result<(), Refusal> {
        self.check_guards(|start| (1..=count).contains(&self.rules.board.distance(from, start)))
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
        self.check_guards_ahead(from, count)?;
        self.land(from, self.rules.board.ahead(from, count), count)
    }

    /// Forward, turning in where it can.
    #[inline(always)]
    pub(crate) fn forward(self, from: Place, count: u8) -> Result<Step, Refusal> {
        match from {
            Place::Track(hole) => match self.entry(hole, count) {
                Some(to) => {
                    self.check_guards_ahead(hole, self.rules.board.steps_to_gate(self.seat, hole))?;
                    Ok(Step { from, to, count, captured: None })
                }
                None => self.round_the_track(hole, count),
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

    pub(crate) fn back(self, from: Place, count: u8) -> Result<Step, Refusal> {
        let Place::Track(from) = from else {
            return Err(Refusal::NotBackward(BackFault::FromHome));
        };
        let board = &self.rules.board;
        self.check_guards(|start| (1..=count).contains(&board.distance(start, from)))?;
        self.land(from, board.behind(from, count), count)
    }

    /// `own` holds one of the player's marbles.
    pub(super) fn swap(self, own: Place, other: Place) -> Result<Move, Refusal> {
        let (Place::Track(own_hole), Place::Track(hole)) = (own, other) else {
            return Err(Refusal::BadSwap(SwapFault::InHome));
        };
        let with = self.position.owner(hole).ok_or(Refusal::BadSwap(SwapFault::Empty(other)))?;
        if with == self.seat {
            return Err(Refusal::BadSwap(SwapFault::BothOwn));
        }
        self.check_guards(|start| start == hole)?;
        self.check_swap_gains(own_hole, hole)?;
        Ok(Move::Swap { own, other, with })
    }

    fn check_swap_gains(self, from: u8, to: u8) -> Result<(), Refusal> {
        if !self.allows(HouseRule::SwapForward) {
            return Ok(());
        }
        let steps_before = self.rules.board.steps_to_gate(self.seat, from);
        let steps_after = self.rules.board.steps_to_gate(self.seat, to);
        if steps_after >= steps_before {
            return Err(Refusal::BadSwap(SwapFault::NotNearer { steps_before, steps_after }));
        }
        Ok(())
    }

    /// Whether a split's second part may move the marble now on `from`.
    pub(super) fn may_follow(self, first: Step, from: Place) -> bool {
        from != first.to || self.allows(HouseRule::SevenSameMarble)
    }
}
