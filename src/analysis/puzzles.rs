//! Turns of real games as exercises: those where one move is clearly best, and a player's mistakes.

use std::cmp::Reverse;
use std::mem::discriminant;
use std::rc::Rc;

use super::hindsight;
use super::review::{Graded, Review};
use super::rollout::Rollout;
use super::trials::{Effort, Trials};
use crate::evaluation::situation::Situation;
use crate::evaluation::{Exercise, Grade, Preference, Reason, Task};
use crate::replay::{Frame, Game};
use crate::rules::{Aim, Card, Goal, Seat};

/// With fewer, a guess would do.
const LEAST_CHOICES: usize = 3;
const TRIALS: u32 = 200;
/// So many of the next best moves are rolled out against the best.
const RIVALS: usize = 3;
/// The analysis has another, so it is a second opinion on a puzzle.
const SEED: u64 = 2;
const MOST_RETRIES: usize = 3;

/// A turn that looks like a puzzle. `T` tells where its game is from.
pub(crate) struct Puzzle<T> {
    pub game: Rc<(Game, T)>,
    /// An index into the game's frames.
    pub turn: usize,
    /// A study's, with only this player's hand.
    pub task: Task,
    preference: Preference,
    reason: Reason,
    /// What the player knew in the game.
    seen: Situation,
}

/// Whether a pupil can see it on the board.
fn can_be_told(reason: &Reason) -> bool {
    !matches!(
        reason,
        Reason::EndsElsewhere(_)
            | Reason::WaitsElsewhere(_)
            | Reason::KeepsOtherCard { .. }
            | Reason::LeadsLessFar(_)
            | Reason::FewerEntries(_)
            | Reason::RisksOvershoot(_)
    )
}

/// The turn as a study, if all the player's cards are written or come to light later.
fn task_of(frame: &Frame, seen: &Situation) -> Option<Task> {
    let (seat, before) = (frame.turn.seat, &frame.before);
    let holding = seen.hand(seat);
    let revealed = || holding.known.iter().map(|&rank| Card::from(rank)).collect();
    let cards = frame.hand().or_else(|| (holding.unknown == 0).then(revealed))?;
    let mut table = before.as_study();
    table.show_hand(seat, &cards).ok()?;
    Some(Task { table, seat, goals: vec![Goal { aim: Aim::Best, cards: 1 }] })
}

impl<T> Puzzle<T> {
    /// The turns of a game, or of one player in it, on which the evaluation is sure.
    pub(crate) fn candidates(game: Rc<(Game, T)>, player: Option<Seat>) -> Vec<Self> {
        let situations = hindsight::situations(&game.0.frames);
        let candidate = |(turn, frame): (usize, &Frame)| {
            let seat =
                Some(frame.turn.seat).filter(|&seat| player.is_none_or(|only| only == seat))?;
            let seen = situations[turn].before.clone().known_to(seat);
            let is_sharp = |task: &Task| {
                Preference::is_sharp(&Situation::seen_from(&task.table.view(seat)), seat)
            };
            let task = task_of(frame, &seen).filter(is_sharp)?;
            let preference = task.clone().solve().ok()?.preference?;
            let (runner_up, _) = *preference.others.first()?;
            let is_puzzle =
                preference.accepted.len() == 1 && preference.others.len() + 1 >= LEAST_CHOICES;
            let reason = is_puzzle.then(|| preference.fault_of(&runner_up)).filter(can_be_told)?;
            Some(Self { game: game.clone(), turn, task, preference, reason, seen })
        };
        game.0.frames.iter().enumerate().filter_map(candidate).collect()
    }

    /// Whether in rollouts the best move beats each of the next by enough for a grade, and surely.
    fn is_confirmed(&self) -> bool {
        let frames = &self.game.0.frames;
        let table = &frames[self.turn].before;
        let Some(rollout) = Rollout::new(&frames[..self.turn], table, &self.seen, SEED) else {
            return false;
        };
        let mut trials = Trials::new(rollout, Effort::Every(TRIALS));
        self.preference.others.iter().take(RIVALS).all(|&(other, _)| {
            let gain = trials.gain(self.preference.best, other);
            gain.is_some_and(|gain| Grade::of(gain.mean).is_some() && gain.mean > 2.0 * gain.margin)
        })
    }

    fn was_missed(&self) -> bool {
        let after = self.game.0.frames[self.turn].after.position();
        *after != self.preference.best.after
    }

    /// How many cards ahead one must look, and then among how many moves.
    fn difficulty(&self) -> (usize, usize) {
        (self.reason.plan().len().max(1), self.preference.others.len())
    }

    /// Up to `count` that rollouts confirm, the easiest first. They have as many kinds of reason as
    /// can be, and those that were missed in their game come before others of their kind.
    pub(crate) fn chosen(mut candidates: Vec<Self>, count: usize) -> Vec<Self> {
        candidates.sort_by_key(|candidate| Reverse(candidate.was_missed()));
        let mut chosen: Vec<Self> = Vec::new();
        while chosen.len() < count {
            let alike = |candidate: &Self| {
                let kind = discriminant(&candidate.reason);
                chosen.iter().filter(|other| discriminant(&other.reason) == kind).count()
            };
            let freshest = (0..candidates.len()).min_by_key(|&index| alike(&candidates[index]));
            let Some(candidate) = freshest.map(|index| candidates.remove(index)) else { break };
            let is_new = chosen.iter().all(|other| other.task.table != candidate.task.table);
            if is_new && candidate.is_confirmed() {
                chosen.push(candidate);
            }
        }
        chosen.sort_by_key(Self::difficulty);
        chosen
    }
}

/// A player's worst turns, in the game's order, each with its index.
pub(crate) fn retries(game: &Game, review: &Review, seat: Seat) -> Vec<(usize, Exercise)> {
    let mut graded: Vec<Graded<'_>> = review.graded().collect();
    graded.retain(|turn| game.frames[turn.index].turn.seat == seat);
    graded.sort_by(|one, other| other.verdict.loss.total_cmp(&one.verdict.loss));
    graded.truncate(MOST_RETRIES);
    graded.sort_by_key(|turn| turn.index);
    let situations = hindsight::situations(&game.frames);
    let retry = |Graded { index, verdict, .. }: Graded<'_>| {
        let seen = situations[index].before.clone().known_to(seat);
        let preference = Preference::instead_of(seen, seat, verdict.played, verdict.best);
        Some((index, Exercise::of_preference(game.frames[index].before, preference)?))
    };
    graded.into_iter().filter_map(retry).collect()
}
