//! The features of a player's own marbles.

use arrayvec::ArrayVec;

use super::inputs::Features;
use crate::evaluation::progress::progress;
use crate::evaluation::situation::Situation;
use crate::rules::{HOME_HOLES, MARBLES, Place, Rank, Seat};

/// Each distance to the gate below this has an input of its own, since one card can cover it.
const NEAR: usize = 14;
/// A marble that is farther is shared between the two of these distances that lie around it.
const FAR_KNOTS: [f32; 8] = [14.0, 20.0, 28.0, 40.0, 56.0, 78.0, 108.0, 144.0];
/// Two 4s can still bring back a marble that is this many steps past its gate.
const JUST_PAST: usize = 8;
/// There is an input for each of 1 to 4 steps past the gate, and one for the rest.
const JUST_PAST_INPUTS: usize = 5;
/// This many of the leading marbles have an input for how near they are.
const LEADERS: usize = 3;
/// Each hole of the home is filled or empty.
const HOME_PATTERNS: usize = 2usize.pow(HOME_HOLES as u32);

/// A player's marbles, as the features need them.
pub(super) struct Race {
    /// The steps to the gate of each marble on the track, fewest first.
    pub distances: ArrayVec<u8, MARBLES>,
    pub benched: usize,
    /// The home holes that are empty before the first marble there.
    pub open_holes: u8,
    /// This numbers the ways to fill the home: H1 counts 1, H2 counts 2, H3 4 and H4 8.
    home_pattern: usize,
}

impl Race {
    pub(super) fn of(situation: &Situation, seat: Seat) -> Self {
        let board = &situation.rules.board;
        let mut race = Self {
            distances: ArrayVec::new(),
            benched: 0,
            open_holes: HOME_HOLES,
            home_pattern: 0,
        };
        for place in situation.position.marbles(seat) {
            match place {
                Place::Track(hole) => race.distances.push(board.steps_to_gate(seat, hole)),
                Place::Home(depth) => {
                    let holes_before = depth - 1;
                    race.open_holes = race.open_holes.min(holes_before);
                    race.home_pattern += 2usize.pow(u32::from(holes_before));
                }
                Place::Bench => race.benched += 1,
            }
        }
        race.distances.sort_unstable();
        race
    }

    pub(super) fn has_marble_on_track(&self) -> bool {
        !self.distances.is_empty()
    }

    pub(super) fn has_several_on_track(&self) -> bool {
        self.distances.len() > 1
    }

    pub(super) fn at_home(&self) -> usize {
        MARBLES - self.benched - self.distances.len()
    }
}

/// Goes from 1 at the gate to nearly 0 a lap away.
pub(super) fn nearness(distance: u8, lap: u8) -> f32 {
    1.0 - f32::from(distance) / f32::from(lap)
}

/// The inputs that a marble at this distance sets, each with its share.
fn distance_shares(distance: u8) -> [(usize, f32); 2] {
    const UNUSED: (usize, f32) = (0, 0.0);
    if usize::from(distance) < NEAR {
        return [(usize::from(distance), 1.0), UNUSED];
    }
    let distance = f32::from(distance);
    let span = FAR_KNOTS[1..].iter().position(|&end| distance <= end);
    let knot = span.unwrap_or(FAR_KNOTS.len() - 2);
    let share = (distance - FAR_KNOTS[knot]) / (FAR_KNOTS[knot + 1] - FAR_KNOTS[knot]);
    [(NEAR + knot, 1.0 - share), (NEAR + knot + 1, share)]
}

pub(super) fn add_features(
    features: &mut Features,
    situation: &Situation,
    seat: Seat,
    race: &Race,
) {
    let board = &situation.rules.board;
    let lap = board.track_len();
    let distances = || race.distances.iter().copied();
    features.one_of(HOME_PATTERNS, race.home_pattern);
    features.one_of(MARBLES + 1, race.benched);
    features.tally(NEAR + FAR_KNOTS.len(), distances().flat_map(distance_shares));

    let steps_past = distances().map(|distance| usize::from(lap - distance));
    let just_past = steps_past.filter(|&steps| steps <= JUST_PAST);
    let inputs = just_past.map(|steps| (steps.min(JUST_PAST_INPUTS) - 1, 1.0));
    features.tally(JUST_PAST_INPUTS, inputs);

    for nth in 0..LEADERS {
        let distance = race.distances.get(nth).copied().unwrap_or(lap);
        features.number(nearness(distance, lap));
    }

    let full_progress = MARBLES as f32 * (f32::from(lap) + 28.0);
    features.number(progress(board, &situation.position, seat) as f32 / full_progress);

    let ranks_that_enter =
        |distance| race.open_holes.min(Rank::King.count().saturating_sub(distance));
    let entries: f32 = distances().map(ranks_that_enter).map(f32::from).sum();
    features.number(entries / 4.0);
}
