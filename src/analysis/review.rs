//! Goes through a game: who stood better, what each choice cost, and how much was the cards.

use super::hindsight::{self, TurnSituations};
use super::parallel::map_on_threads;
use super::trials::Rollouts;
use super::verdict::{Verdict, verdict};
use crate::evaluation::grade::Grade;
use crate::evaluation::network::{Chances, Network};
use crate::evaluation::situation::{Holding, Situation};
use crate::replay::{Frame, Game};
use crate::rules::{MAX_SEATS, Play, Seat};

const TURNING_POINTS: usize = 5;
const LEAST_TURNING_SWING: f32 = 0.05;

#[derive(Clone, Debug)]
pub(crate) struct TurnReview {
    /// These are the chances for a spectator, who sees every hand that is known.
    pub before: Chances,
    pub after: Chances,
    pub verdict: Option<Verdict>,
    /// On a player's first turn of a deal: what the hand was worth, beyond an unknown one.
    pub luck: Option<f32>,
}

impl TurnReview {
    /// Reviews the turn of this index.
    fn of(
        frames: &[Frame],
        index: usize,
        situations: &TurnSituations,
        rollouts: Option<Rollouts>,
    ) -> Self {
        let network = Network::fitted();
        let frame = &frames[index];
        let seen = situations.before.clone().known_to(frame.turn.seat);
        Self {
            before: network.chances(&situations.before),
            after: network.chances(&situations.after),
            verdict: verdict(&frames[..=index], seen.hand(frame.turn.seat), rollouts),
            luck: luck(&frames[..=index], &seen),
        }
    }

    pub(crate) fn grade(&self) -> Option<Grade> {
        Some(self.verdict.as_ref()?.mistake.as_ref()?.grade)
    }

    fn change(&self, seat: Seat) -> f32 {
        (self.after[seat.index()] - self.before[seat.index()]).abs()
    }

    /// The player whose chance changed most.
    pub(crate) fn most_affected(&self) -> Seat {
        let by_change =
            |&one: &Seat, &other: &Seat| self.change(one).total_cmp(&self.change(other));
        Seat::all().max_by(by_change).unwrap_or(Seat::FIRST)
    }

    /// How much chance changed hands. The sum is halved, because one's gain is another's loss.
    fn swing(&self) -> f32 {
        let changes: f32 = Seat::all().map(|seat| self.change(seat)).sum();
        changes / 2.0
    }
}

/// The verdict on a game's last turn, as its analysis gives it by default.
pub(crate) fn last_verdict(game: &Game) -> Option<Verdict> {
    let seat = game.frames.last()?.turn.seat;
    let before = hindsight::situations(&game.frames).pop()?.before;
    verdict(&game.frames, before.hand(seat), Some(Rollouts::DEFAULT))
}

/// What the quick analysis says of each seat's luck, and the index of the turn after which this
/// player's chance was least, with that chance. It judges no move, and so is far quicker.
pub(super) fn glance(game: &Game, seat: Seat) -> ([f32; MAX_SEATS], Option<(usize, f32)>) {
    let mut totals = [0.0; MAX_SEATS];
    let mut lowest: Option<(usize, f32)> = None;
    for (index, situations) in hindsight::situations(&game.frames).into_iter().enumerate() {
        let mover = game.frames[index].turn.seat;
        let seen = situations.before.known_to(mover);
        totals[mover.index()] += luck(&game.frames[..=index], &seen).unwrap_or_default();
        let chance = Network::fitted().chances(&situations.after)[seat.index()];
        if lowest.is_none_or(|(_, least)| chance < least) {
            lowest = Some((index, chance));
        }
    }
    (totals, lowest)
}

/// Whether the last frame's player has had a turn in its deal before.
fn has_had_turn(frames: &[Frame]) -> bool {
    let Some((last, earlier)) = frames.split_last() else { return false };
    let deal_start = frames.iter().rposition(Frame::opens_deal).unwrap_or_default();
    earlier.iter().skip(deal_start).any(|frame| frame.turn.seat == last.turn.seat)
}

fn luck(frames: &[Frame], seen: &Situation) -> Option<f32> {
    let frame = frames.last()?;
    let seat = frame.turn.seat;
    let table = &frame.before;
    if table.is_study() || table.hand(seat).is_empty() || has_had_turn(frames) {
        return None;
    }
    // A hand that was folded unseen was worth as much as none.
    let was_folded_unseen = frame.turn.play == Play::Fold
        && frame.after.hand(seat).is_empty()
        && seen.hand(seat).known.is_empty();
    let dealt = if was_folded_unseen { Holding::default() } else { seen.hand(seat).clone() };
    let unknown = Holding::hidden(table.hand_size());
    let chance_with = |hand| Network::fitted().chance(&seen.clone().with_hand(seat, hand), seat);
    Some(chance_with(dealt) - chance_with(unknown))
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PlayerReview {
    pub choices: u32,
    /// The choices that lost nothing.
    pub best_moves: u32,
    /// The counts are in the order of `Grade::ALL`.
    pub graded: [u32; Grade::ALL.len()],
    pub loss: f32,
    pub luck: f32,
}

impl PlayerReview {
    fn add(&mut self, turn: &TurnReview) {
        self.luck += turn.luck.unwrap_or_default();
        let Some(verdict) = &turn.verdict else { return };
        if !verdict.was_choice {
            return;
        }
        self.choices += 1;
        self.best_moves += u32::from(verdict.loss == 0.0);
        self.loss += verdict.loss;
        if let Some(mistake) = &verdict.mistake {
            self.graded[mistake.grade as usize] += 1;
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Review {
    /// The chances before the first deal.
    pub opening: Chances,
    /// There is one for each of the game's frames.
    pub turns: Vec<TurnReview>,
}

/// The chances in the first position, with no cards.
fn undealt_chances(game: &Game) -> Chances {
    let Some(table) = game.opening() else { return Chances::default() };
    Network::fitted().chances(&Situation::at(table, std::iter::empty()))
}

/// What new cards did to the chances, before anybody moved with them.
#[derive(Clone, Copy)]
pub(crate) struct Deal {
    /// The index of its first turn.
    pub index: usize,
    pub before: Chances,
    pub after: Chances,
}

/// A turn whose move has a grade.
pub(crate) struct Graded<'a> {
    /// An index into `Review::turns`.
    pub index: usize,
    pub verdict: &'a Verdict,
    pub grade: Grade,
}

impl Review {
    /// Covers the legal turns. It asks `goes_on` after each, and is none if that says no.
    pub(crate) fn of(
        game: &Game,
        rollouts: Option<Rollouts>,
        threads: usize,
        goes_on: impl Fn() -> bool + Sync,
    ) -> Option<Self> {
        let situations = hindsight::situations(&game.frames);
        let review_turn = |index: usize| {
            let turn = TurnReview::of(&game.frames, index, &situations[index], rollouts);
            goes_on().then_some(turn)
        };
        // Without rollouts a turn is too little work to hand to a thread.
        let threads = if rollouts.is_some() { threads } else { 1 };
        let turns = map_on_threads(situations.len(), threads, review_turn)?;
        let opening = match game.frames.first() {
            Some(first) if !first.opens_deal() => turns[0].before,
            _ => undealt_chances(game),
        };
        Some(Self { opening, turns })
    }

    pub(crate) fn last_chances(&self) -> Chances {
        self.turns.last().map_or(self.opening, |turn| turn.after)
    }

    /// The deal that comes just before the turn of this index, if one does.
    pub(crate) fn deal_before(&self, game: &Game, index: usize) -> Option<Deal> {
        let before = self.turns[..index].last().map_or(self.opening, |turn| turn.after);
        let after = self.turns[index].before;
        game.frames[index].opens_deal().then_some(Deal { index, before, after })
    }

    pub(crate) fn deals(&self, game: &Game) -> impl Iterator<Item = Deal> {
        (0..self.turns.len()).filter_map(|index| self.deal_before(game, index))
    }

    pub(crate) fn player(&self, game: &Game, seat: Seat) -> PlayerReview {
        let mut totals = PlayerReview::default();
        for (frame, turn) in game.frames.iter().zip(&self.turns) {
            if frame.turn.seat == seat {
                totals.add(turn);
            }
        }
        totals
    }

    /// The indices of the turns that moved the chances most, in the game's order.
    pub(crate) fn turning_points(&self) -> Vec<usize> {
        let swing = |index: usize| self.turns[index].swing();
        let mut indices: Vec<usize> = (0..self.turns.len()).collect();
        indices.retain(|&index| swing(index) >= LEAST_TURNING_SWING);
        indices.sort_by(|&one, &other| swing(other).total_cmp(&swing(one)));
        indices.truncate(TURNING_POINTS);
        indices.sort_unstable();
        indices
    }

    /// Each graded turn's index, with its verdict.
    pub(crate) fn graded(&self) -> impl Iterator<Item = Graded<'_>> {
        self.turns.iter().enumerate().filter_map(|(index, turn)| {
            Some(Graded { index, verdict: turn.verdict.as_ref()?, grade: turn.grade()? })
        })
    }
}
