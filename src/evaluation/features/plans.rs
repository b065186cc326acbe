//! The features of what the known cards can do when several go to one marble. They only add up
//! steps, and take no notice of what stands in the way.

use arrayvec::ArrayVec;

use super::card_sets::{CardSets, Sevens, Sums};
use super::inputs::Features;
use super::race::Race;
use crate::evaluation::situation::Situation;
use crate::rules::{MARBLES, Rank, Seat};

/// The cards needed to enter the home are told as no way, one, two, three, or more.
const ENTRY_INPUTS: usize = 5;
/// Those needed to reach its deepest open hole are told as no way, one, two, or more.
const DEEPEST_ENTRY_INPUTS: usize = 4;
const STEPS_BACK: i32 = 4;
/// Steps that no marble has room for are counted up to this many.
const MOST_SPARE_STEPS: i32 = 20;
/// Where the whole hand would leave the leading marble is told in bands of steps to its gate. The
/// first band also holds all that is farther past the gate.
const BANDS: usize = 5;
const BAND_STEPS: i32 = 6;
const FIRST_BAND: i32 = -12;

/// Finds the subsets of a hand that take a marble home.
struct Planner {
    sums: Sums,
    with_a_four: CardSets,
    lap: i32,
    open_holes: i32,
}

impl Planner {
    fn new(cards: &[Rank], race: &Race, lap: i32) -> Self {
        let sevens = if race.has_several_on_track() { Sevens::MaySplit } else { Sevens::Whole };
        Self {
            sums: Sums::of(cards, sevens),
            with_a_four: CardSets::with_a_four(cards),
            lap,
            open_holes: i32::from(race.open_holes),
        }
    }

    fn is_just_past_gate(&self, distance: u8) -> bool {
        self.lap - i32::from(distance) <= STEPS_BACK
    }

    /// The ways for a marble at this distance to reach an open hole that is at least so deep.
    fn ways_to_depth(&self, distance: u8, depth: i32) -> CardSets {
        let ways_from = |to_gate| self.sums.reaching(to_gate + depth..=to_gate + self.open_holes);
        if self.is_just_past_gate(distance) {
            // A 4 puts such a marble a few steps short of its gate.
            ways_from(i32::from(distance) - self.lap).intersection(self.with_a_four)
        } else {
            ways_from(i32::from(distance))
        }
    }

    fn ways_home(&self, distance: u8) -> CardSets {
        let first_hole = 1;
        self.ways_to_depth(distance, first_hole)
    }

    fn ways_to_deepest_hole(&self, distance: u8) -> CardSets {
        self.ways_to_depth(distance, self.open_holes.max(1))
    }
}

fn union(sets: impl Iterator<Item = CardSets>) -> CardSets {
    sets.fold(CardSets::NONE, CardSets::union)
}

/// Whether the hand has cards enough for two of the marbles, given each one's ways home.
fn two_can_enter(entries: &[CardSets]) -> bool {
    entries.iter().enumerate().any(|(index, ways)| {
        let earlier = &entries[..index];
        earlier.iter().any(|&others| ways.can_be_played_with(others))
    })
}

/// What the features of the whole hand need to know of the ways home.
struct Prospects {
    can_come_out: bool,
    can_enter: bool,
}

pub(super) fn add_features(
    features: &mut Features,
    situation: &Situation,
    seat: Seat,
    race: &Race,
) {
    let prospects = add_entry_features(features, situation, seat, race);
    let lap = i32::from(situation.rules.board.track_len());
    add_room_features(features, &situation.hand(seat).known, race, lap, &prospects);
}

fn add_entry_features(
    features: &mut Features,
    situation: &Situation,
    seat: Seat,
    race: &Race,
) -> Prospects {
    let board = &situation.rules.board;
    let cards = &situation.hand(seat).known;
    let planner = Planner::new(cards, race, i32::from(board.track_len()));
    let distances = || race.distances.iter().copied();

    let mut entries: ArrayVec<CardSets, MARBLES> =
        distances().map(|distance| planner.ways_home(distance)).collect();
    let to_deepest_hole = union(distances().map(|distance| planner.ways_to_deepest_hole(distance)));
    features.one_of(ENTRY_INPUTS, union(entries.iter().copied()).fewest_cards());
    features.one_of(DEEPEST_ENTRY_INPUTS, to_deepest_hole.fewest_cards());
    let marbles_with_a_way = entries.iter().filter(|ways| !ways.is_empty()).count();
    features.number(marbles_with_a_way as f32 / 2.0);

    let starter = cards.iter().rposition(|rank| rank.is_starter()).filter(|_| race.benched > 0);
    let mut from_bench = CardSets::NONE;
    if let Some(starter) = starter {
        let from_start = planner.ways_home(board.steps_to_gate(seat, board.start(seat)));
        from_bench = from_start.also_spending(starter);
        entries.push(from_bench);
    }
    features.flag(!from_bench.is_empty());

    let has_four = !planner.with_a_four.is_empty();
    let hindmost = race.distances.last();
    features.flag(has_four && starter.is_some());
    features
        .flag(has_four && hindmost.is_some_and(|&distance| planner.is_just_past_gate(distance)));
    features.flag(race.open_holes > 1 && two_can_enter(&entries));
    Prospects { can_come_out: starter.is_some(), can_enter: !union(entries.into_iter()).is_empty() }
}

/// Sets the hand's steps against the room before the gate, since cards that no marble has room for
/// will push one past its home.
fn add_room_features(
    features: &mut Features,
    cards: &[Rank],
    race: &Race,
    lap: i32,
    prospects: &Prospects,
) {
    let steps: i32 = cards.iter().map(|rank| i32::from(rank.count())).sum();
    let mut room: i32 = race.distances.iter().copied().map(i32::from).sum();
    if prospects.can_come_out {
        room += lap;
    }
    features.number(steps.min(room) as f32 / 40.0);
    let spare_steps = if race.has_marble_on_track() { steps - room } else { 0 };
    features.number(spare_steps.clamp(0, MOST_SPARE_STEPS) as f32 / MOST_SPARE_STEPS as f32);

    let leader = race.distances.first().map_or(lap, |&distance| i32::from(distance));
    let leader_is_near = leader < i32::from(Rank::King.count());
    let leader_can_wait = race.has_several_on_track() && steps <= room - leader;
    features.flag(leader_is_near && leader_can_wait);

    let left_to_go = (leader - steps).max(FIRST_BAND);
    let band = ((left_to_go - FIRST_BAND) / BAND_STEPS) as usize;
    if race.has_marble_on_track() && band < BANDS {
        features.one_of(BANDS, band);
    } else {
        features.none_of(BANDS);
    }

    let seems_bound_to_overshoot = spare_steps > 0 && !prospects.can_enter;
    features.flag(seems_bound_to_overshoot);
}
