//! The plainest difference between a move and a better one. It describes; the network has done the judging.

use super::bots::progress;
use super::features::{Threat, threats};
use super::prospects::outlook;
use super::{Choice, Situation};
use crate::rules::{Move, Place, Position, Rank, Seat, Step};

/// A smaller difference in steps is not worth telling.
const TELLING_STEPS: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    MissesWin,
    PassesHome(Place),
    MissesHome(Place),
    MissesSpecialPlay,
    MissesCapture(Seat, Place),
    BlocksHome(Place),
    /// The better move leaves this card, and a marble that it takes home.
    MissesSetUp(Rank),
    /// The same, with several cards.
    MissesWayHome,
    KeepsHighCards,
    Exposes(Threat),
    StaysOnBench,
    LeavesHomeUntidy,
    HelpsRival(Seat),
    GainsLess(i32),
    SpendsCard(Rank),
    WeakerPosition,
}

fn step_that(choice: &Choice, fits: impl Fn(Step) -> bool) -> Option<Step> {
    choice.legal.steps().find(|&step| fits(step))
}

/// What `one` has and `other` lacks.
fn only<T>(one: &Choice, other: &Choice, has: impl Fn(&Choice) -> Option<T>) -> Option<T> {
    has(one).filter(|_| has(other).is_none())
}

pub(super) fn reason(seen: &Situation, seat: Seat, played: &Choice, best: &Choice) -> Reason {
    let rules = &seen.rules;
    let first_at_home = |position: &Position| position.in_play(seat).find(|place| place.is_home());
    let entry = |choice: &Choice| step_that(choice, Step::enters_home);
    let entering_card = |choice: &Choice| {
        let (mover, left) =
            (rules.mover(&choice.after, seat), seen.after(seat, choice).hand(seat).known.clone());
        left.into_iter().find(|&rank| {
            mover.legal(rank).iter().any(|(legal, _)| legal.steps().any(Step::enters_home))
        })
    };
    let dangers = |choice: &Choice| {
        let mut found = Vec::new();
        let rivals =
            seen.players.iter().filter(|&rival| rival != seat && seen.hand(rival).len() > 0);
        rivals.for_each(|rival| {
            threats(rules, &choice.after, seat, rival, &mut |threat| found.push(threat))
        });
        found
    };
    let [with_played, with_best] =
        [played, best].map(|choice| outlook(&seen.after(seat, choice), seat));
    let gain = |who: Seat| {
        progress(&rules.board, &best.after, who) - progress(&rules.board, &played.after, who)
    };
    let is_shallower = first_at_home(&played.after)
        .zip(first_at_home(&best.after))
        .is_some_and(|(played, best)| played < best);
    let candidates: [&dyn Fn() -> Option<Reason>; 15] = [
        &|| best.after.has_won(seat).then_some(Reason::MissesWin),
        &|| {
            only(played, best, |choice| step_that(choice, |step| rules.passes_gate(seat, step)))
                .map(|step| Reason::PassesHome(step.from))
        },
        &|| only(best, played, entry).map(|step| Reason::MissesHome(step.to)),
        &|| {
            (rules.is_special_play(seat, best.legal) && !rules.is_special_play(seat, played.legal))
                .then_some(Reason::MissesSpecialPlay)
        },
        &|| {
            let capture = only(best, played, |choice| {
                step_that(choice, |step| step.captured.is_some_and(|victim| victim != seat))
            })?;
            Some(Reason::MissesCapture(capture.captured?, capture.to))
        },
        &|| {
            entry(played)
                .filter(|step| step.to < Place::Home(3) && is_shallower)
                .map(|step| Reason::BlocksHome(step.to))
        },
        &|| {
            only(best, played, entering_card)
                .filter(|_| entry(played).is_none())
                .map(Reason::MissesSetUp)
        },
        &|| {
            (with_best.can_enter && !with_played.can_enter && entry(played).is_none())
                .then_some(Reason::MissesWayHome)
        },
        &|| {
            (with_played.must_overshoot && !with_best.must_overshoot)
                .then_some(Reason::KeepsHighCards)
        },
        &|| {
            (matches!(best.legal, Move::Out(_))
                && played.rank.is_starter()
                && !matches!(played.legal, Move::Out(_)))
            .then_some(Reason::StaysOnBench)
        },
        &|| (is_shallower && entry(played).is_none()).then_some(Reason::LeavesHomeUntidy),
        &|| {
            let (with_played, with_best) = (dangers(played), dangers(best));
            let mut new = with_played
                .iter()
                .filter(|threat| with_best.iter().all(|other| other.hole != threat.hole));
            new.next()
                .filter(|_| with_played.len() > with_best.len() && gain(seat) < 2 * TELLING_STEPS)
                .copied()
                .map(Reason::Exposes)
        },
        &|| {
            if let Move::Swap { with, .. } = played.legal {
                (-gain(with) > gain(seat).max(TELLING_STEPS)).then_some(Reason::HelpsRival(with))
            } else {
                None
            }
        },
        &|| (gain(seat) >= TELLING_STEPS).then(|| Reason::GainsLess(gain(seat))),
        &|| (played.rank != best.rank).then_some(Reason::SpendsCard(played.rank)),
    ];
    candidates.iter().find_map(|candidate| candidate()).unwrap_or(Reason::WeakerPosition)
}
