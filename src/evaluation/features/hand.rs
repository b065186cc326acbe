//! The features of the known cards, each taken alone: which enter, overshoot or tidy the home, and
//! what a jack could swap.

use super::inputs::Features;
use super::race::Race;
use super::rivals::{Rivals, best_swap, marble_worth, nearness_to_win};
use crate::evaluation::situation::{MOST_CARDS, Situation};
use crate::rules::{Board, Place, Rank, Seat, Step};

/// A count of cards is told as none, one, or more.
const COUNT_INPUTS: usize = 3;

/// What the cards can do. The counts are of cards.
#[derive(Default)]
struct Uses {
    entering: usize,
    /// These move a marble inside the home.
    tidying: usize,
    /// These can only take a marble past its gate.
    overshooting: usize,
    /// These have no move at all.
    dead: usize,
    /// The worth of the best capture.
    capture_worth: f32,
    /// The open home holes after the best tidying move.
    open_after_tidying: u8,
}

impl Uses {
    fn of(situation: &Situation, seat: Seat, race: &Race) -> Self {
        let mut uses = Self::default();
        for &rank in &situation.hand(seat).known {
            uses.add_card(situation, seat, race, rank);
        }
        uses
    }

    fn add_card(&mut self, situation: &Situation, seat: Seat, race: &Race, rank: Rank) {
        let Situation { rules, position, .. } = situation;
        let mover = rules.mover(position, seat);
        let mut enters = false;
        let mut tidies = false;
        let mut overshoots = false;
        let mut has_harmless_move = seems_to_have_special_move(race, rank);
        for from in position.in_play(seat) {
            let Ok(step) = mover.forward(from, rank.count()) else { continue };
            enters |= step.enters_home();
            tidies |= from.is_home();
            if rules.passes_gate(seat, step) {
                overshoots = true;
            } else {
                has_harmless_move = true;
            }
            self.note_tidying(race, step);
            self.note_capture(&rules.board, seat, step);
        }
        self.entering += usize::from(enters);
        self.tidying += usize::from(tidies);
        self.overshooting += usize::from(overshoots && !has_harmless_move);
        self.dead += usize::from(!overshoots && !has_harmless_move);
    }

    fn note_tidying(&mut self, race: &Race, step: Step) {
        let first_at_home = Place::Home(race.open_holes + 1);
        if step.from == first_at_home {
            self.open_after_tidying = self.open_after_tidying.max(race.open_holes + step.count);
        }
    }

    fn note_capture(&mut self, board: &Board, seat: Seat, step: Step) {
        if let Some(victim) = step.captured
            && victim != seat
            && let Place::Track(hole) = step.to
        {
            self.capture_worth = self.capture_worth.max(marble_worth(board, victim, hole));
        }
    }
}

/// Guesses, without asking the rules, whether the card can come out, go back, swap or split.
fn seems_to_have_special_move(race: &Race, rank: Rank) -> bool {
    let comes_out = rank.is_starter() && race.benched > 0;
    let goes_back_or_swaps = (rank.goes_back() || rank.swaps()) && race.has_marble_on_track();
    let splits = rank.splits() && race.has_several_on_track();
    comes_out || goes_back_or_swaps || splits
}

/// How many marbles the cards could bring out.
fn starters(cards: &[Rank], race: &Race) -> usize {
    cards.iter().filter(|rank| rank.is_starter()).count().min(race.benched)
}

/// The player has at least one known card.
pub(super) fn add_features(
    features: &mut Features,
    situation: &Situation,
    seat: Seat,
    race: &Race,
    rivals: &Rivals,
) {
    let cards = &situation.hand(seat).known;
    features.one_of(MOST_CARDS, cards.len() - 1);
    features.tally(Rank::COUNT, cards.iter().map(|rank| (rank.index(), 1.0)));
    features.one_of(COUNT_INPUTS, starters(cards, race));

    let uses = Uses::of(situation, seat, race);
    add_use_features(features, cards, race, &uses);
    add_swap_features(features, situation, seat, race, rivals);

    // An entry counts for more the nearer it brings the win.
    let can_enter = uses.entering > 0;
    features.number(if can_enter { race.at_home() as f32 / 3.0 } else { 0.0 });
    features.flag(can_enter && uses.tidying > 0);
}

fn add_use_features(features: &mut Features, cards: &[Rank], race: &Race, uses: &Uses) {
    features.one_of(COUNT_INPUTS, uses.entering);
    features.one_of(COUNT_INPUTS, uses.tidying);
    features.one_of(COUNT_INPUTS, uses.overshooting);
    features.number(uses.dead as f32 / 4.0);
    let must_fold = uses.dead == cards.len();
    features.flag(must_fold);
    let must_overshoot = uses.overshooting > 0 && uses.dead + uses.overshooting == cards.len();
    features.flag(must_overshoot);
    features.number(uses.capture_worth);
    features.number(f32::from(uses.open_after_tidying) / 3.0);

    let enters_after_tidying = |&distance: &u8| {
        let fitting = distance + 1..=distance + uses.open_after_tidying;
        cards.iter().any(|rank| fitting.contains(&rank.count()))
    };
    features.flag(race.distances.iter().any(enters_after_tidying));
}

/// What a jack in the hand could do.
#[derive(Default)]
struct Swaps {
    /// The laps that the hindmost marble could skip.
    laps_saved: f32,
    /// Whether a marble could land within one card of its gate.
    lands_near_gate: bool,
    greatest_gain: f32,
    /// The greatest gain, when each is weighted by how near that rival is to winning.
    greatest_harm: f32,
}

impl Swaps {
    /// There are none without a jack and two marbles to swap.
    fn of(situation: &Situation, seat: Seat, race: &Race, rivals: &Rivals) -> Option<Self> {
        let cards = &situation.hand(seat).known;
        if !cards.iter().any(|rank| rank.swaps()) {
            return None;
        }
        let lap = situation.rules.board.track_len();
        let nearest = rivals.nearest_to_gate?;
        let hindmost = if starters(cards, race) > 0 { lap } else { *race.distances.last()? };
        let mut swaps = Self {
            laps_saved: f32::from(hindmost.saturating_sub(nearest)) / f32::from(lap),
            lands_near_gate: nearest < Rank::King.count(),
            ..Self::default()
        };
        for rival in situation.rivals(seat) {
            let gain = best_swap(situation, seat, rival);
            let harm = gain * nearness_to_win(situation, rival);
            swaps.greatest_gain = swaps.greatest_gain.max(gain);
            swaps.greatest_harm = swaps.greatest_harm.max(harm);
        }
        Some(swaps)
    }
}

fn add_swap_features(
    features: &mut Features,
    situation: &Situation,
    seat: Seat,
    race: &Race,
    rivals: &Rivals,
) {
    let swaps = Swaps::of(situation, seat, race, rivals).unwrap_or_default();
    features.number(swaps.laps_saved);
    features.flag(swaps.lands_near_gate);
    features.number(swaps.greatest_gain);
    features.number(swaps.greatest_harm);
}
