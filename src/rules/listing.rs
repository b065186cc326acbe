//! The list of legal moves.

use std::ops::ControlFlow;

use super::{HouseRule, Move, Mover, Place, Position, Rank, Seat, Step};

impl Mover<'_> {
    /// The second way forward that `optional-entry` opens.
    #[inline(always)]
    fn going_on(self, from: Place, count: u8) -> Option<Step> {
        let Place::Track(hole) = from else { return None };
        if !self.allows(HouseRule::OptionalEntry) || self.entry(hole, count).is_none() {
            return None;
        }
        self.along_track(hole, count).ok()
    }

    #[inline(always)]
    fn visit_forward(
        self,
        from: Place,
        count: u8,
        mut visit: impl FnMut(Step) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if let Ok(step) = self.forward(from, count) {
            visit(step)?;
        }
        if let Some(step) = self.going_on(from, count) {
            visit(step)?;
        }
        ControlFlow::Continue(())
    }

    /// Visits every legal move, unsplit ones first. Several may lead to one position.
    pub(crate) fn visit(
        self,
        rank: Rank,
        visit: &mut impl FnMut(Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.visit_unsplit(rank, visit)?;
        if rank.splits() && self.position.in_play(self.seat).next().is_some() {
            for first_count in 1..rank.count() {
                self.visit_splits(first_count, rank.count() - first_count, visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    pub(super) fn visit_unsplit(
        self,
        rank: Rank,
        visit: &mut impl FnMut(Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if rank.is_starter()
            && let Ok(step) = self.out()
        {
            visit(Move::Out(step))?;
        }
        for from in self.position.in_play(self.seat) {
            self.visit_forward(from, rank.count(), |step| visit(Move::Forward(step)))?;
            if rank.goes_back()
                && let Ok(step) = self.back(from, rank.count())
            {
                visit(Move::Back(step))?;
            }
            if rank.swaps() && from.is_track() {
                self.visit_swaps(from, visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn visit_swaps(
        self,
        own: Place,
        visit: &mut impl FnMut(Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for rival in Seat::all().filter(|&seat| seat != self.seat) {
            for hole in self.position.on_track(rival) {
                if let Ok(swap) = self.swap(own, Place::Track(hole)) {
                    visit(swap)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn visit_splits(
        self,
        first_count: u8,
        second_count: u8,
        visit: &mut impl FnMut(Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for from in self.position.in_play(self.seat) {
            self.visit_forward(from, first_count, |first| {
                self.visit_second_parts(first, second_count, visit)
            })?;
        }
        ControlFlow::Continue(())
    }

    fn visit_second_parts(
        self,
        first: Step,
        count: u8,
        visit: &mut impl FnMut(Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let halfway = self.position.after(self.seat, Move::Forward(first));
        let then = Mover { position: &halfway, ..self };
        for from in halfway.in_play(self.seat) {
            if self.may_follow(first, from) {
                then.visit_forward(from, count, |second| visit(Move::Split(first, second)))?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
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
