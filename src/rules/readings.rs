//! Short forms, which leave the marble or the move open: what they can mean, and why they may mean nothing.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::judge::split_counts;
use super::{
    Intent, Leg, Marble, Move, Mover, Partner, Place, Rank, Reach, Refusal, SplitFault, Step,
    SwapFault, Wanted,
};

type Readings = SmallVec<[Move; 2]>;

impl Mover<'_> {
    pub(super) fn only_reading(self, rank: Rank, intent: &Intent) -> Result<Move, Refusal> {
        match self.find_readings(rank, intent)?.as_slice() {
            [] => Err(Refusal::NoMove(wanted(intent))),
            [only] => Ok(*only),
            several => Err(Refusal::Ambiguous { readings: several.len() as u16 }),
        }
    }

    /// One legal move for each position that fits `intent`.
    pub(crate) fn readings(self, rank: Rank, intent: &Intent) -> Vec<Move> {
        self.find_readings(rank, intent).unwrap_or_default().into_vec()
    }

    fn find_readings(self, rank: Rank, intent: &Intent) -> Result<Readings, Refusal> {
        let mut found = Readings::new();
        let mut keep = |legal: Move| {
            if found.iter().all(|&other| {
                self.position.after(self.seat, other) != self.position.after(self.seat, legal)
            }) {
                found.push(legal);
            }
        };
        let mut keep_unsplit = |fits: &dyn Fn(Move) -> bool| {
            let _ = self.visit_unsplit(rank, &mut |legal| {
                if fits(legal) {
                    keep(legal);
                }
                ControlFlow::Continue(())
            });
        };
        match *intent {
            Intent::Any => {
                let _ = self.visit(rank, &mut |legal| {
                    if !self.declines_entry(legal) {
                        keep(legal);
                    }
                    ControlFlow::Continue(())
                });
            }
            Intent::Out => keep_unsplit(&|legal| matches!(legal, Move::Out(_))),
            Intent::Home { or_out } => keep_unsplit(&|legal| {
                (or_out && matches!(legal, Move::Out(_))) || legal.steps().any(Step::enters_home)
            }),
            Intent::Takes => {
                keep_unsplit(&|legal| legal.steps().any(|step| step.captured.is_some()))
            }
            Intent::Single(Leg { marble: None, reach: Reach::Steps(steps) })
                if steps != u32::from(rank.count()) =>
            {
                return Err(Refusal::WrongDistance { rank, written: Some(steps), leads_to: None });
            }
            Intent::Single(Leg { marble, reach }) => {
                for from in self.candidates(marble)? {
                    self.single(rank, from, reach).into_iter().for_each(&mut keep);
                    if reach == Reach::Count && rank.goes_back() {
                        self.forward(from, rank.count())
                            .into_iter()
                            .map(Move::Forward)
                            .for_each(&mut keep);
                        self.back(from, rank.count())
                            .into_iter()
                            .map(Move::Back)
                            .for_each(&mut keep);
                    }
                }
            }
            Intent::Split(first, second, _) => {
                self.split_readings(rank, first, second, &mut keep)?
            }
            Intent::Swap(own, partner) => {
                let (own, others) = (self.candidates(own)?, self.partners(own, partner)?);
                for from in own {
                    others
                        .iter()
                        .filter_map(|&other| self.swap(from, other).ok())
                        .for_each(&mut keep);
                }
            }
        }
        Ok(found)
    }

    /// Whether a marble goes on where it could turn in, which a log has to spell out.
    fn declines_entry(self, legal: Move) -> bool {
        let declines =
            |mover: Mover<'_>, step: Step| mover.forward(step.from, step.count) != Ok(step);
        match legal {
            _ if !self.allows(super::HouseRule::OptionalEntry) => false,
            Move::Forward(step) => declines(self, step),
            Move::Split(first, second) => {
                let halfway = self.position.after(self.seat, Move::Forward(first));
                declines(self, first) || declines(Mover { position: &halfway, ..self }, second)
            }
            _ => false,
        }
    }

    fn candidates(self, marble: Option<Marble>) -> Result<SmallVec<[Place; 4]>, Refusal> {
        match marble {
            Some(marble) => Ok(SmallVec::from_slice(&[self.find(marble)?])),
            None => Ok(self.position.in_play(self.seat).collect()),
        }
    }

    fn partners(
        self,
        own: Option<Marble>,
        partner: Partner,
    ) -> Result<SmallVec<[Place; 4]>, Refusal> {
        let in_home = matches!(own, Some(Marble::On(Place::Home(_))))
            || matches!(partner, Partner::On(Place::Home(_)));
        let fault = match partner {
            _ if in_home => SwapFault::InHome,
            Partner::On(place) => match self.owner(place) {
                None => SwapFault::Empty(place),
                Some(owner) if owner == self.seat => SwapFault::BothOwn,
                Some(_) => return Ok(SmallVec::from_slice(&[place])),
            },
            Partner::Player(seat, _) if seat == self.seat => SwapFault::BothOwn,
            Partner::Player(seat, Some(ordinal)) => {
                return Ok(SmallVec::from_slice(&[self.ranked(seat, ordinal)?]));
            }
            Partner::Player(seat, None) => {
                return Ok(self.position.on_track(seat).map(Place::Track).collect());
            }
        };
        Err(Refusal::BadSwap(fault))
    }

    fn split_readings(
        self,
        rank: Rank,
        first: Leg,
        second: Leg,
        keep: &mut impl FnMut(Move),
    ) -> Result<(), Refusal> {
        let firsts = self.candidates(first.marble)?;
        let count = |leg: Leg| match (leg.marble, leg.reach) {
            (_, Reach::Steps(steps)) => Ok(steps),
            (Some(Marble::On(from)), reach) => self.part_count(from, reach),
            (Some(marble), reach) => self.part_count(self.find(marble)?, reach),
            (None, _) => Err(Refusal::BadSplit(SplitFault::NotForward)),
        };
        let (first_count, _) = split_counts(rank, count(first)?, count(second)?)?;
        let mut missing_marble = None;
        for from in firsts {
            let reached = match first.reach {
                Reach::To { end, .. } => Some(end),
                _ => self.forward(from, first_count).ok().map(|step| step.to),
            };
            let seconds: SmallVec<[Marble; 5]> = match second.marble {
                Some(marble) => SmallVec::from_slice(&[marble]),
                None => self.position.in_play(self.seat).chain(reached).map(Marble::On).collect(),
            };
            for marble in seconds {
                match self.split(rank, (Marble::On(from), first.reach), (marble, second.reach)) {
                    Ok(legal) => {
                        keep(legal);
                        missing_marble = Some(None);
                    }
                    Err(_) => {
                        _ = missing_marble
                            .get_or_insert(second.marble.and_then(|named| self.find(named).err()))
                    }
                }
            }
        }
        missing_marble.flatten().map_or(Ok(()), Err)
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
            Intent::Single(leg) => leg.reach,
            _ => return Vec::new(),
        };
        let end = |legal: Move| legal.steps().last().map_or(Place::Bench, |step| step.to);
        self.position
            .in_play(self.seat)
            .map(|from| (from, self.single(rank, from, reach).map(end)))
            .collect()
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
    }
}
