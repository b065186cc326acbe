//! Short forms, which leave the marble or the move open: what they can mean, and why they may mean
//! nothing.

use std::ops::ControlFlow;

use smallvec::{SmallVec, smallvec};

use super::split::check_split_counts;
use super::{
    Description, HouseRule, Intent, Leg, MARBLES, Marble, Move, Mover, Partner, Place, Rank, Reach,
    Refusal, SplitFault, Step, SwapFault, Wanted, Way,
};

type Places = SmallVec<[Place; MARBLES]>;

/// The moves that fit a short form, one for each position that they lead to.
struct Readings<'a> {
    mover: Mover<'a>,
    moves: SmallVec<[Move; 2]>,
}

impl Readings<'_> {
    fn keep(&mut self, legal: Move) {
        let outcome = |legal| self.mover.position.after(self.mover.seat, legal);
        if self.moves.iter().all(|&other| outcome(other) != outcome(legal)) {
            self.moves.push(legal);
        }
    }

    fn keep_fitting(&mut self, rank: Rank, fits: impl Fn(Move) -> bool) {
        let mover = self.mover;
        let _ = mover.visit(rank, &mut |legal| {
            if fits(legal) {
                self.keep(legal);
            }
            ControlFlow::Continue(())
        });
    }

    fn keep_unsplit(&mut self, rank: Rank, fits: impl Fn(Move) -> bool) {
        let mover = self.mover;
        let _ = mover.visit_unsplit(rank, &mut |legal| {
            if fits(legal) {
                self.keep(legal);
            }
            ControlFlow::Continue(())
        });
    }

    /// The unsplit moves that fit or, if there are none, the splits.
    fn keep_unsplit_or_else_split(&mut self, rank: Rank, fits: impl Fn(Move) -> bool) {
        self.keep_unsplit(rank, &fits);
        if self.moves.is_empty() {
            self.keep_fitting(rank, fits);
        }
    }

    fn keep_described(&mut self, rank: Rank, told: &Description) -> Result<(), Refusal> {
        let mover = self.mover;
        mover.check_marbles_named(told)?;
        let count = u32::from(rank.count());
        if let Some(steps) = told.steps.filter(|&steps| steps != count)
            && told.steps_of_part(count).is_none()
        {
            return Err(Refusal::WrongDistance { rank, written: Some(steps), leads_to: None });
        }
        let may_go_on = told.captures || told.end.is_some();
        let fits = |legal| mover.fits(told, legal) && (may_go_on || !mover.declines_entry(legal));
        if let Some((first, second)) = told.parts {
            self.keep_splits(rank, first, second)?;
            self.moves.retain(|&mut legal| mover.fits(told, legal));
        } else if told.tells_outcome() || told.way == Some(Way::Split) {
            self.keep_unsplit_or_else_split(rank, fits);
        } else {
            self.keep_unsplit(rank, fits);
        }
        Ok(())
    }

    fn keep_singles(&mut self, rank: Rank, Leg { marble, reach }: Leg) -> Result<(), Refusal> {
        let mover = self.mover;
        if let (None, Reach::Steps(steps)) = (marble, reach)
            && steps != u32::from(rank.count())
        {
            return Err(Refusal::WrongDistance { rank, written: Some(steps), leads_to: None });
        }
        for from in mover.candidates(marble)? {
            if reach == Reach::Count && rank.goes_back() {
                self.keep_both_ways(from, rank.count());
            } else if let Ok(legal) = mover.single(rank, from, reach) {
                self.keep(legal);
            }
        }
        Ok(())
    }

    fn keep_both_ways(&mut self, from: Place, count: u8) {
        if let Ok(step) = self.mover.forward(from, count) {
            self.keep(Move::Forward(step));
        }
        if let Ok(step) = self.mover.back(from, count) {
            self.keep(Move::Back(step));
        }
    }

    fn keep_swaps(&mut self, own: Option<Marble>, partner: Partner) -> Result<(), Refusal> {
        let own_places = self.mover.candidates(own)?;
        let other_places = self.mover.partners(own, partner)?;
        for &from in &own_places {
            for &other in &other_places {
                if let Ok(legal) = self.mover.swap(from, other) {
                    self.keep(legal);
                }
            }
        }
        Ok(())
    }

    fn keep_splits(&mut self, rank: Rank, first: Leg, second: Leg) -> Result<(), Refusal> {
        let mover = self.mover;
        let first_places = mover.candidates(first.marble)?;
        let first_count = mover.written_count(first)?;
        check_split_counts(rank, first_count, mover.written_count(second)?)?;
        for &from in &first_places {
            let first_end = match first.reach {
                Reach::To { end, .. } => Some(end),
                _ => mover.forward(from, first_count as u8).ok().map(|step| step.to),
            };
            for marble in mover.second_marbles(second.marble, first_end) {
                let first_part = first.with(Marble::On(from));
                if let Ok(legal) = mover.split(rank, first_part, second.with(marble)) {
                    self.keep(legal);
                }
            }
        }
        // If every try failed, a second marble that is not there is the best explanation.
        let all_failed = self.moves.is_empty() && !first_places.is_empty();
        if all_failed && let Some(named) = second.marble {
            mover.find(named)?;
        }
        Ok(())
    }
}

impl Mover<'_> {
    pub(super) fn only_reading(self, rank: Rank, intent: &Intent) -> Result<Move, Refusal> {
        match self.find_readings(rank, intent)?.as_slice() {
            [] => Err(Refusal::NoMove(wanted(intent))),
            [only] => Ok(*only),
            several => Err(Refusal::Ambiguous { readings: several.len() as u16 }),
        }
    }

    /// The verdict on a move that is shown as illegal. There `takes` and `home` speak of the
    /// unsplit move alone, as they have in every format.
    pub(crate) fn judge_counterexample(self, rank: Rank, intent: &Intent) -> Result<Move, Refusal> {
        let is_split = |legal: &Move| matches!(legal, Move::Split(..));
        let tells_outcome = matches!(intent, Intent::Takes | Intent::Home { .. });
        if tells_outcome && self.readings(rank, intent).iter().all(is_split) {
            return Err(Refusal::NoMove(wanted(intent)));
        }
        self.judge(rank, intent)
    }

    /// One legal move for each position that fits `intent`.
    pub(crate) fn readings(self, rank: Rank, intent: &Intent) -> Vec<Move> {
        self.find_readings(rank, intent).unwrap_or_default().into_vec()
    }

    fn find_readings(self, rank: Rank, intent: &Intent) -> Result<SmallVec<[Move; 2]>, Refusal> {
        let comes_out = |legal: Move| matches!(legal, Move::Out(_));
        let enters_home = |legal: Move| legal.steps().any(Step::enters_home);
        let captures = |legal: Move| legal.steps().any(|step| step.captured.is_some());
        let mut found = Readings { mover: self, moves: SmallVec::new() };
        match *intent {
            // A bare card may mean any move but one that a log has to spell out.
            Intent::Any => found.keep_fitting(rank, |legal| !self.declines_entry(legal)),
            Intent::Out => found.keep_unsplit(rank, comes_out),
            Intent::Home { or_out } => found.keep_unsplit_or_else_split(rank, |legal| {
                let fits = enters_home(legal) || (or_out && comes_out(legal));
                fits && !self.declines_entry(legal)
            }),
            Intent::Takes => found.keep_unsplit_or_else_split(rank, captures),
            Intent::Described(ref told) => found.keep_described(rank, told)?,
            Intent::Single(leg) => found.keep_singles(rank, leg)?,
            Intent::Split(first, second, _) => found.keep_splits(rank, first, second)?,
            Intent::Swap(own, partner) => found.keep_swaps(own, partner)?,
        }
        Ok(found.moves)
    }

    /// Whether a marble goes on where it could turn in.
    fn declines_entry(self, legal: Move) -> bool {
        if !self.allows(HouseRule::OptionalEntry) {
            return false;
        }
        let declines =
            |mover: Mover<'_>, step: Step| mover.forward(step.from, step.count) != Ok(step);
        match legal {
            Move::Forward(step) => declines(self, step),
            Move::Split(first, second) => {
                let halfway = self.position.after(self.seat, Move::Forward(first));
                declines(self, first) || declines(Mover { position: &halfway, ..self }, second)
            }
            _ => false,
        }
    }

    /// The marble that is named, or else all in play.
    fn candidates(self, marble: Option<Marble>) -> Result<Places, Refusal> {
        match marble {
            Some(marble) => Ok(smallvec![self.find(marble)?]),
            None => Ok(self.position.in_play(self.seat).collect()),
        }
    }

    /// The marble that is named, or else all in play and the first one where it has got to.
    fn second_marbles(
        self,
        named: Option<Marble>,
        first_end: Option<Place>,
    ) -> SmallVec<[Marble; MARBLES + 1]> {
        match named {
            Some(marble) => smallvec![marble],
            None => self.position.in_play(self.seat).chain(first_end).map(Marble::On).collect(),
        }
    }

    /// The steps that a part of a split says it takes.
    fn written_count(self, leg: Leg) -> Result<u32, Refusal> {
        match (leg.marble, leg.reach) {
            (_, Reach::Steps(steps)) => Ok(steps),
            (Some(Marble::On(from)), reach) => self.part_count(from, reach),
            (Some(marble), reach) => self.part_count(self.find(marble)?, reach),
            (None, _) => Err(Refusal::BadSplit(SplitFault::NotForward)),
        }
    }

    fn partners(self, own: Option<Marble>, partner: Partner) -> Result<Places, Refusal> {
        let names_home = matches!(own, Some(Marble::On(Place::Home(_))))
            || matches!(partner, Partner::On(Place::Home(_)));
        if names_home {
            return Err(Refusal::BadSwap(SwapFault::InHome));
        }
        let both_own = Refusal::BadSwap(SwapFault::BothOwn);
        match partner {
            Partner::On(place) => match self.owner(place) {
                None => Err(Refusal::BadSwap(SwapFault::Empty(place))),
                Some(owner) if owner == self.seat => Err(both_own),
                Some(_) => Ok(smallvec![place]),
            },
            Partner::Player(seat, _) if seat == self.seat => Err(both_own),
            Partner::Player(seat, Some(ordinal)) => Ok(smallvec![self.ranked(seat, ordinal)?]),
            Partner::Player(seat, None) => {
                Ok(self.position.on_track(seat).map(Place::Track).collect())
            }
        }
    }

    /// What stops each marble from doing what a short form asks, or where it would go instead.
    pub(crate) fn obstacles(
        self,
        rank: Rank,
        intent: &Intent,
    ) -> Vec<(Place, Result<Place, Refusal>)> {
        let reach = match intent {
            Intent::Any | Intent::Home { .. } | Intent::Takes => {
                Reach::Steps(u32::from(rank.count()))
            }
            Intent::Described(told) if told.way == Some(Way::Back) => Reach::Back,
            Intent::Described(told) if matches!(told.way, None | Some(Way::Forward)) => {
                Reach::Steps(u32::from(rank.count()))
            }
            Intent::Single(leg) => leg.reach,
            _ => return Vec::new(),
        };
        let end = |legal: Move| legal.steps().last().map_or(Place::Bench, |step| step.to);
        let outcome = |from| self.single(rank, from, reach).map(end);
        self.position.in_play(self.seat).map(|from| (from, outcome(from))).collect()
    }
}

fn wanted(intent: &Intent) -> Wanted {
    match intent {
        Intent::Any | Intent::Out => Wanted::AnyMove,
        Intent::Home { .. } => Wanted::Home,
        Intent::Takes => Wanted::Capture,
        Intent::Single(Leg { reach: Reach::Back, .. }) => Wanted::Back,
        Intent::Single(_) => Wanted::Forward,
        Intent::Split(..) => Wanted::Split,
        Intent::Swap(..) => Wanted::Swap,
        Intent::Described(_) => Wanted::AllThatIsTold,
    }
}
