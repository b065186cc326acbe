//! The differences that show when the rest of the hand is played, while nobody else moves.

use super::comparison::{Comparison, TELLING_STEPS};
use super::feat::Feat;
use super::reason::Reason;
use super::search::{Answer, can_avoid_overshoot, way_home};
use super::steps::{entry, steps_to_gate};
use crate::evaluation::choice::Choice;
use crate::evaluation::plan::Plan;
use crate::rules::{Place, Position, Rank};

/// A smaller difference in the number of ranks is not worth telling.
const TELLING_RANKS: usize = 2;
/// The same for the steps that the leading marble has to go.
const TELLING_LEAD: u8 = 5;

pub(super) fn misses_way_home(moves: &Comparison<'_>) -> Option<Reason> {
    if moves.played_enters_home() {
        return None;
    }
    let Answer::Yes(way) = way_home(&moves.after_best, moves.seat) else { return None };
    (way_home(&moves.after_played, moves.seat) == Answer::No)
        .then(|| Reason::MissesWayHome(moves.best_and_then(way)))
}

pub(super) fn keeps_high_cards(moves: &Comparison<'_>) -> Option<Reason> {
    // An unknown card might be the way out.
    if moves.after_played.hand(moves.seat).unknown > 0 {
        return None;
    }
    // To put off an overshoot that the best move makes at once is no difference.
    if moves.overshoots(moves.best) && !moves.overshoots(moves.played) {
        return None;
    }
    if can_avoid_overshoot(&moves.after_played, moves.seat) != Answer::No {
        return None;
    }
    let Answer::Yes(way) = can_avoid_overshoot(&moves.after_best, moves.seat) else { return None };
    let kept = moves.after_played.hand(moves.seat).known.clone();
    Some(Reason::KeepsHighCards(kept, moves.best_and_then(way)))
}

/// Each feat of a plan, with the index of its move.
fn feats(moves: &Comparison<'_>, plan: &Plan) -> Vec<(usize, Feat)> {
    let mut feats = Vec::new();
    for (index, choice) in plan.moves.iter().enumerate() {
        let of_move = Feat::of(&moves.seen.rules, moves.seat, choice.legal);
        feats.extend(of_move.into_iter().map(|feat| (index, feat)));
    }
    feats
}

/// The better plan's later feats, of the kinds that the other plan does less of. The last comes
/// first, since it is the one that the other plan lacks.
fn feats_missed(moves: &Comparison<'_>) -> Vec<(usize, Feat)> {
    let with_played = feats(moves, &moves.plan_played);
    let with_best = feats(moves, &moves.plan_best);
    let worth = |feats: &[(usize, Feat)], kind| -> i32 {
        feats.iter().map(|(_, feat)| feat.worth_beside(kind)).sum()
    };
    let is_missed = |&(index, feat): &(usize, Feat)| {
        // Two short moves in the home may make no more room than one long one.
        let is_idle = matches!(feat, Feat::MakesRoom(_))
            && moves.first_at_home(&moves.plan_best.end.position)
                <= moves.first_at_home(&moves.plan_played.end.position);
        index > 0
            && !is_idle
            && worth(&with_best, feat) - worth(&with_played, feat) >= TELLING_STEPS
    };
    let mut missed: Vec<(usize, Feat)> = with_best.iter().copied().filter(is_missed).collect();
    missed.sort_by_key(|&(index, feat)| {
        (!matches!(feat, Feat::GoesHome(_)), std::cmp::Reverse(index))
    });
    missed
}

pub(super) fn wastes_card(moves: &Comparison<'_>) -> Option<Reason> {
    let spent = moves.played.rank;
    let has_another = moves.after_played.hand(moves.seat).known.contains(&spent);
    let is_with_spent = |&(index, _): &(usize, Feat)| moves.plan_best.moves[index].rank == spent;
    let (index, feat) = feats_missed(moves).into_iter().find(is_with_spent)?;
    let plan = moves.plan_best.moves[..=index].to_vec();
    (!has_another && spent != moves.best.rank).then_some(Reason::WastesCard(plan, feat))
}

pub(super) fn misses_plan(moves: &Comparison<'_>) -> Option<Reason> {
    let &(index, feat) = feats_missed(moves).first()?;
    Some(Reason::MissesPlan(moves.plan_best.moves[..=index].to_vec(), feat))
}

pub(super) fn strands_cards(moves: &Comparison<'_>) -> Option<Reason> {
    let left = |plan: &Plan| plan.end.hand(moves.seat).known.clone();
    let stranded = left(&moves.plan_played);
    let has_won = moves.plan_played.end.position.has_won(moves.seat);
    (!has_won && stranded.len() > left(&moves.plan_best).len())
        .then(|| Reason::StrandsCards(stranded, moves.best_moves()))
}

fn ends(moves: &Comparison<'_>) -> [Position; 2] {
    [moves.plan_played.end.position, moves.plan_best.end.position]
}

pub(super) fn fills_home_worse(moves: &Comparison<'_>) -> Option<Reason> {
    let [played, best] = ends(moves);
    let home = |position: &Position| -> Vec<Place> {
        position.in_play(moves.seat).filter(|place| place.is_home()).collect()
    };
    let [played, best] = [home(&played), home(&best)];
    if best.len() > played.len() {
        return Some(Reason::FewerAtHome(moves.best_moves()));
    }
    let is_deeper = best.len() == played.len() && played < best;
    is_deeper.then(|| Reason::FillsHomeWorse(moves.best_moves()))
}

/// For each plan, how many ranks have moves that pass the test once the hand is over.
fn ranks_in_the_end(moves: &Comparison<'_>, test: impl Fn(&[Choice]) -> bool) -> [usize; 2] {
    [&moves.plan_played, &moves.plan_best].map(|plan| {
        let passes = |&rank: &Rank| test(&plan.end.choices(moves.seat, [rank]));
        Rank::ALL.into_iter().filter(passes).count()
    })
}

pub(super) fn risks_overshoot(moves: &Comparison<'_>) -> Option<Reason> {
    let must_overshoot =
        |open: &[Choice]| !open.is_empty() && open.iter().all(|choice| moves.overshoots(choice));
    let [played, best] = ranks_in_the_end(moves, must_overshoot);
    (played >= best + TELLING_RANKS).then(|| Reason::RisksOvershoot(moves.best_moves()))
}

pub(super) fn has_fewer_entries(moves: &Comparison<'_>) -> Option<Reason> {
    let can_enter = |open: &[Choice]| open.iter().any(|choice| entry(choice.legal).is_some());
    let [played, best] = ranks_in_the_end(moves, can_enter);
    let [at_home, with_best] = ends(moves).map(|position| position.count_at_home(moves.seat));
    (at_home <= with_best && best >= played + TELLING_RANKS)
        .then(|| Reason::FewerEntries(moves.best_moves()))
}

pub(super) fn ends_elsewhere(moves: &Comparison<'_>) -> Option<Reason> {
    let distances = |position| steps_to_gate(&moves.seen.rules.board, &position, moves.seat);
    let [played, best] = ends(moves).map(distances);
    // With more marbles at home, the leading one on the track is another marble.
    let [at_home, with_best] = ends(moves).map(|position| position.count_at_home(moves.seat));
    let leaders = played.first().zip(best.first()).filter(|_| at_home == with_best);
    if leaders.is_some_and(|(played, &best)| played.saturating_sub(best) >= TELLING_LEAD) {
        return Some(Reason::LeadsLessFar(moves.best_moves()));
    }
    (played != best).then(|| Reason::EndsElsewhere(moves.best_moves()))
}
