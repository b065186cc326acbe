//! The plainest difference between a move and a better one. The network has judged which is better.
//! What is said here is read by a user, so it rests on the rules engine and never on a feature.

mod search;
mod steps;
mod threats;

pub(crate) use threats::{Approach, Threat};

use super::choice::Choice;
use super::situation::Situation;
use crate::rules::{HOME_HOLES, Move, Place, Position, Rank, Seat};
use search::{Answer, can_avoid_overshoot, can_enter_home};
use steps::{entry, overshoot, steps_to_go, total_steps_to_go};
use threats::threats;

/// A smaller difference in steps is not worth telling.
const TELLING_STEPS: i32 = 8;
/// A difference of this many steps says more than a threat does.
const GLARING_STEPS: i32 = 2 * TELLING_STEPS;
/// A marble that stops deeper than this leaves room enough not to be worth telling.
const DEEPEST_BLOCKING_HOLE: u8 = 2;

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
    /// The better move leaves several cards that take a marble home together.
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

/// The first of these that finds a difference gives the reason.
const DIFFERENCES: [fn(&Comparison<'_>) -> Option<Reason>; 15] = [
    misses_win,
    passes_home,
    misses_home,
    misses_special_play,
    misses_capture,
    blocks_home,
    misses_set_up,
    misses_way_home,
    keeps_high_cards,
    stays_on_bench,
    leaves_home_untidy,
    exposes,
    helps_rival,
    gains_less,
    spends_card,
];

/// `seen` is what the player knew before moving.
pub(super) fn reason(seen: &Situation, seat: Seat, played: &Choice, best: &Choice) -> Reason {
    let moves = Comparison {
        seen,
        seat,
        played,
        best,
        after_played: seen.after(seat, played),
        after_best: seen.after(seat, best),
    };
    let found = DIFFERENCES.iter().find_map(|difference| difference(&moves));
    found.unwrap_or(Reason::WeakerPosition)
}

struct Comparison<'a> {
    seen: &'a Situation,
    seat: Seat,
    played: &'a Choice,
    best: &'a Choice,
    after_played: Situation,
    after_best: Situation,
}

impl Comparison<'_> {
    fn played_enters_home(&self) -> bool {
        entry(self.played.legal).is_some()
    }

    fn overshoots(&self, choice: &Choice) -> bool {
        overshoot(&self.seen.rules, self.seat, choice.legal).is_some()
    }

    /// The player's marble that is nearest the door of the home.
    fn first_at_home(&self, position: &Position) -> Option<Place> {
        position.in_play(self.seat).find(|place| place.is_home())
    }

    /// Whether both moves leave a marble at home, and the best leaves more holes open before it.
    fn best_leaves_more_room(&self) -> bool {
        let with_played = self.first_at_home(&self.played.after);
        let with_best = self.first_at_home(&self.best.after);
        with_played.zip(with_best).is_some_and(|(played, best)| played < best)
    }

    /// How many more steps this player has to go after the move played than after the best.
    fn steps_lost(&self, player: Seat) -> i32 {
        let board = &self.seen.rules.board;
        let with_played = total_steps_to_go(board, &self.played.after, player);
        let with_best = total_steps_to_go(board, &self.best.after, player);
        with_played - with_best
    }
}

fn misses_win(moves: &Comparison<'_>) -> Option<Reason> {
    moves.best.after.has_won(moves.seat).then_some(Reason::MissesWin)
}

fn passes_home(moves: &Comparison<'_>) -> Option<Reason> {
    let journey = overshoot(&moves.seen.rules, moves.seat, moves.played.legal)?;
    if moves.overshoots(moves.best) || can_go_back_to_gate(moves, journey.to) {
        return None;
    }
    Some(Reason::PassesHome(journey.from))
}

/// Whether a 4 that is still in hand spares this marble the lap, once the move has been played.
fn can_go_back_to_gate(moves: &Comparison<'_>, marble: Place) -> bool {
    let after = &moves.after_played;
    let to_go = |place| steps_to_go(&after.rules.board, moves.seat, place);
    let fours = after.hand(moves.seat).ranks().filter(|rank| rank.goes_back());
    after.choices(moves.seat, fours).iter().any(|choice| match choice.legal {
        Move::Back(step) => step.from == marble && to_go(step.to) < to_go(step.from),
        _ => false,
    })
}

fn misses_home(moves: &Comparison<'_>) -> Option<Reason> {
    let missed = entry(moves.best.legal)?;
    (!moves.played_enters_home()).then_some(Reason::MissesHome(missed.to))
}

fn misses_special_play(moves: &Comparison<'_>) -> Option<Reason> {
    let is_special = |choice: &Choice| moves.seen.rules.is_special_play(moves.seat, choice.legal);
    (is_special(moves.best) && !is_special(moves.played)).then_some(Reason::MissesSpecialPlay)
}

fn misses_capture(moves: &Comparison<'_>) -> Option<Reason> {
    if rival_captured(moves.played, moves.seat).is_some() {
        return None;
    }
    let (victim, hole) = rival_captured(moves.best, moves.seat)?;
    Some(Reason::MissesCapture(victim, hole))
}

/// The first rival whose marble the move captures, and where. Under `capture-own` a move may also
/// capture the player's own.
fn rival_captured(choice: &Choice, seat: Seat) -> Option<(Seat, Place)> {
    let mut captures = choice.legal.steps().filter_map(|step| Some((step.captured?, step.to)));
    captures.find(|&(victim, _)| victim != seat)
}

fn blocks_home(moves: &Comparison<'_>) -> Option<Reason> {
    let stop = entry(moves.played.legal)?.to;
    let Place::Home(depth @ ..=DEEPEST_BLOCKING_HOLE) = stop else { return None };
    // A marble that has only filled holes beyond it is in nobody's way.
    let mut beyond = (depth + 1..=HOME_HOLES).map(Place::Home);
    let shuts_off_a_hole = beyond.any(|hole| !moves.played.after.has(moves.seat, hole));
    (shuts_off_a_hole && moves.best_leaves_more_room()).then_some(Reason::BlocksHome(stop))
}

fn misses_set_up(moves: &Comparison<'_>) -> Option<Reason> {
    if moves.played_enters_home() || entering_card(&moves.after_played, moves.seat).is_some() {
        return None;
    }
    entering_card(&moves.after_best, moves.seat).map(Reason::MissesSetUp)
}

/// The lowest known card that takes a marble home.
fn entering_card(situation: &Situation, seat: Seat) -> Option<Rank> {
    let choices = situation.choices(seat, situation.hand(seat).ranks());
    let entering = choices.iter().find(|choice| entry(choice.legal).is_some())?;
    Some(entering.rank)
}

fn misses_way_home(moves: &Comparison<'_>) -> Option<Reason> {
    let gives_it_up = !moves.played_enters_home()
        && can_enter_home(&moves.after_best, moves.seat) == Answer::Yes
        && can_enter_home(&moves.after_played, moves.seat) == Answer::No;
    gives_it_up.then_some(Reason::MissesWayHome)
}

fn keeps_high_cards(moves: &Comparison<'_>) -> Option<Reason> {
    // An unknown card might be the way out.
    if moves.after_played.hand(moves.seat).unknown > 0 {
        return None;
    }
    // To put off an overshoot that the best move makes at once is no difference.
    if moves.overshoots(moves.best) && !moves.overshoots(moves.played) {
        return None;
    }
    let is_bound_to = can_avoid_overshoot(&moves.after_played, moves.seat) == Answer::No
        && can_avoid_overshoot(&moves.after_best, moves.seat) == Answer::Yes;
    is_bound_to.then_some(Reason::KeepsHighCards)
}

fn stays_on_bench(moves: &Comparison<'_>) -> Option<Reason> {
    let comes_out = |choice: &Choice| matches!(choice.legal, Move::Out(_));
    let wastes_starter = moves.played.rank.is_starter() && !comes_out(moves.played);
    (wastes_starter && comes_out(moves.best)).then_some(Reason::StaysOnBench)
}

fn leaves_home_untidy(moves: &Comparison<'_>) -> Option<Reason> {
    let first_before = moves.first_at_home(&moves.seen.position);
    let makes_no_room = moves.first_at_home(&moves.played.after) == first_before;
    let misses_it = makes_no_room && !moves.played_enters_home() && moves.best_leaves_more_room();
    misses_it.then_some(Reason::LeavesHomeUntidy)
}

fn exposes(moves: &Comparison<'_>) -> Option<Reason> {
    if moves.steps_lost(moves.seat) >= GLARING_STEPS {
        return None;
    }
    let with_played = threats(&moves.after_played, moves.seat);
    let with_best = threats(&moves.after_best, moves.seat);
    if with_played.len() <= with_best.len() {
        return None;
    }
    let is_new = |threat: &Threat| with_best.iter().all(|other| other.hole != threat.hole);
    with_played.into_iter().find(is_new).map(Reason::Exposes)
}

fn helps_rival(moves: &Comparison<'_>) -> Option<Reason> {
    let Move::Swap { own, other, with: rival } = moves.played.legal else { return None };
    // The sentence is about the marble that was swapped, and the best move may hit another.
    let to_go = |place| steps_to_go(&moves.seen.rules.board, rival, place);
    let is_nearer = to_go(own) < to_go(place_after(moves.best.legal, other));
    let steps_given = -moves.steps_lost(rival);
    let is_telling = steps_given > moves.steps_lost(moves.seat).max(TELLING_STEPS);
    (is_nearer && is_telling).then_some(Reason::HelpsRival(rival))
}

/// Where a move leaves the rival's marble that stood on this hole.
fn place_after(legal: Move, marble: Place) -> Place {
    match legal {
        Move::Swap { own, other, .. } if other == marble => own,
        _ if legal.steps().any(|step| step.to == marble) => Place::Bench,
        _ => marble,
    }
}

fn gains_less(moves: &Comparison<'_>) -> Option<Reason> {
    let steps = moves.steps_lost(moves.seat);
    (steps >= TELLING_STEPS).then_some(Reason::GainsLess(steps))
}

fn spends_card(moves: &Comparison<'_>) -> Option<Reason> {
    let spent = moves.played.rank;
    (spent != moves.best.rank).then_some(Reason::SpendsCard(spent))
}
