//! What the network is told of one player's prospects. These are hints to it, and decide nothing about legality.
//!
//! The weights depend on the order and meaning of the features: after a change, fit them again.

use arrayvec::ArrayVec;

use super::bots::progress;
use super::prospects::hand_features;
use super::situation::{MOST_CARDS, Situation};
use crate::rules::{
    HOME_HOLES, HouseRule, MARBLES, MAX_SEATS, Place, Position, Rank, Rules, Seat, Step,
};

pub(crate) const INPUTS: usize = 146;

/// The distances to the gate between which a marble's worth is interpolated, beyond those that one card can cover.
const FAR_KNOTS: [f32; 8] = [14.0, 20.0, 28.0, 40.0, 56.0, 78.0, 108.0, 144.0];
const NEAR: usize = 14;
const USUAL_TRACK: f32 = 108.0;

/// The inputs that are not zero. Each method takes the next few indices.
#[derive(Clone, Default)]
pub(crate) struct Features {
    pub active: ArrayVec<(u8, f32), 96>,
    next: usize,
}

impl Features {
    fn set(&mut self, offset: usize, value: f32) {
        if value != 0.0 {
            self.active.push(((self.next + offset) as u8, value));
        }
    }

    pub(super) fn number(&mut self, value: f32) {
        self.set(0, value);
        self.next += 1;
    }

    pub(super) fn flag(&mut self, is_set: bool) {
        self.number(f32::from(u8::from(is_set)));
    }

    pub(super) fn one_of(&mut self, count: usize, which: usize) {
        self.set(which.min(count - 1), 1.0);
        self.next += count;
    }

    /// Several values, which add up where they share an index.
    pub(super) fn tally(&mut self, count: usize, values: impl IntoIterator<Item = (usize, f32)>) {
        values.into_iter().for_each(|(index, value)| self.set(index, value));
        self.next += count;
    }
}

/// A marble that another player's could capture with one card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Threat {
    pub hole: u8,
    pub by: Seat,
    /// Negative for going back, and 0 for coming out.
    pub steps: i8,
}

pub(crate) fn threats(
    rules: &Rules,
    position: &Position,
    seat: Seat,
    by: Seat,
    found: &mut impl FnMut(Threat),
) {
    let (board, mover) = (&rules.board, rules.mover(position, by));
    for hole in position.on_track(seat) {
        let lands = |step: Result<Step, _>| step.is_ok_and(|step| step.to == Place::Track(hole));
        if hole == board.start(by) && lands(mover.out()) {
            found(Threat { hole, by, steps: 0 });
        }
        for from in position.on_track(by) {
            let (ahead, back) = (board.distance(from, hole), Rank::Four.count());
            if ahead <= Rank::King.count() && lands(mover.forward(Place::Track(from), ahead)) {
                found(Threat { hole, by, steps: ahead as i8 });
            } else if ahead == board.track_len() - back
                && lands(mover.back(Place::Track(from), back))
            {
                found(Threat { hole, by, steps: -(back as i8) });
            }
        }
    }
}

/// The most that a swap by `seat` with `rival` gains the one and costs the other, in laps.
pub(super) fn best_swap(situation: &Situation, seat: Seat, rival: Seat) -> f32 {
    let board = &situation.rules.board;
    // How much better a hole is for `seat` than for `rival`.
    let edge = |hole: u8| {
        i32::from(board.steps_to_gate(rival, hole)) - i32::from(board.steps_to_gate(seat, hole))
    };
    let ends = situation
        .position
        .on_track(rival)
        .map(edge)
        .max()
        .zip(situation.position.on_track(seat).map(edge).min());
    ends.map_or(0.0, |(to, from)| (to - from).max(0) as f32 / f32::from(board.track_len()))
}

/// A player's marbles, as the features need them.
pub(super) struct Race {
    /// Steps to the gate, fewest first.
    pub distances: ArrayVec<u8, MARBLES>,
    pub benched: usize,
    /// The home holes that are empty before the first marble there.
    pub open_holes: u8,
    pub home_pattern: usize,
}

impl Race {
    pub(super) fn of(situation: &Situation, seat: Seat) -> Self {
        let mut race = Self {
            distances: ArrayVec::new(),
            benched: 0,
            open_holes: HOME_HOLES,
            home_pattern: 0,
        };
        for place in situation.position.marbles(seat) {
            match place {
                Place::Track(hole) => {
                    race.distances.push(situation.rules.board.steps_to_gate(seat, hole))
                }
                Place::Home(depth) => {
                    race.open_holes = race.open_holes.min(depth - 1);
                    race.home_pattern |= 1 << (depth - 1);
                }
                Place::Bench => race.benched += 1,
            }
        }
        race.distances.sort_unstable();
        race
    }
}

fn distance_shares(distance: u8) -> [(usize, f32); 2] {
    if usize::from(distance) < NEAR {
        return [(usize::from(distance), 1.0), (0, 0.0)];
    }
    let distance = f32::from(distance);
    let knot =
        FAR_KNOTS[1..].iter().position(|&knot| distance <= knot).unwrap_or(FAR_KNOTS.len() - 2);
    let share = (distance - FAR_KNOTS[knot]) / (FAR_KNOTS[knot + 1] - FAR_KNOTS[knot]);
    [(NEAR + knot, 1.0 - share), (NEAR + knot + 1, share)]
}

fn race_features(features: &mut Features, situation: &Situation, seat: Seat, race: &Race) {
    let board = &situation.rules.board;
    let length = board.track_len();
    features.one_of(1 << HOME_HOLES, race.home_pattern);
    features.one_of(MARBLES + 1, race.benched);
    features.tally(
        NEAR + FAR_KNOTS.len(),
        race.distances.iter().flat_map(|&distance| distance_shares(distance)),
    );
    let just_past = race
        .distances
        .iter()
        .map(|&distance| usize::from(length - distance))
        .filter(|&past| past <= 8);
    features.tally(5, just_past.map(|past| ((past - 1).min(4), 1.0)));
    for nth in 0..3 {
        features.number(
            race.distances
                .get(nth)
                .map_or(0.0, |&distance| 1.0 - f32::from(distance) / f32::from(length)),
        );
    }
    features.number(
        progress(board, &situation.position, seat) as f32 / (4.0 * (f32::from(length) + 28.0)),
    );
    let open = |&distance: &u8| {
        f32::from(race.open_holes.min(Rank::King.count().saturating_sub(distance)))
    };
    features.number(race.distances.iter().map(open).sum::<f32>() / 4.0);
}

/// Returns the fewest steps to one's gate that a swap could bring.
fn rival_features(
    features: &mut Features,
    situation: &Situation,
    seat: Seat,
    race: &Race,
) -> Option<u8> {
    let (rules, position) = (&situation.rules, &situation.position);
    let (board, length) = (&rules.board, f32::from(rules.board.track_len()));
    let (mut soon, mut later, mut exposed) = (0.0, 0.0, 0.0);
    let (mut tempting, mut rival_cards, mut swappers) = (0.0, 0.0, 0.0);
    let (mut nearest_rival, mut swap_danger, mut leader) = (None, 0.0, 0.0f32);
    for rival in situation.players.iter().filter(|&rival| rival != seat) {
        let cards = situation.hand(rival).len() as f32 / MOST_CARDS as f32;
        threats(rules, position, seat, rival, &mut |threat| {
            // A split 7 also covers the short distances, and two ranks come out.
            let odds = if (0..7).contains(&threat.steps) { 1.6 } else { 1.0 };
            let worth = 1.3 - f32::from(board.steps_to_gate(seat, threat.hole)) / length;
            (soon, later, exposed) =
                (soon + odds * worth * cards, later + odds * worth, exposed + cards);
        });
        let holes = || position.on_track(rival);
        nearest_rival =
            holes().map(|hole| board.steps_to_gate(seat, hole)).chain(nearest_rival).min();
        if holes().next().is_some() {
            let closeness = |hole: u8| 1.0 - f32::from(board.steps_to_gate(rival, hole)) / length;
            let loss = |hole: u8| 1.0 - f32::from(board.steps_to_gate(seat, hole)) / length;
            tempting += position
                .on_track(seat)
                .map(|hole| closeness(hole) * closeness(hole) * loss(hole))
                .sum::<f32>()
                * (0.3 + cards);
            swappers += cards;
        }
        swap_danger += best_swap(situation, rival, seat) * (0.3 + cards);
        leader = leader.max(position.count_at_home(rival) as f32 / 3.0);
        rival_cards += cards;
    }
    for value in [
        soon / 2.0,
        later / 3.0,
        exposed / 2.0,
        tempting / 2.0,
        rival_cards / 3.0,
        swappers / 3.0,
        swap_danger / 2.0,
        leader,
    ] {
        features.number(value);
    }
    features.number(
        nearest_rival
            .filter(|_| !race.distances.is_empty())
            .map_or(0.0, |distance| 1.0 - f32::from(distance) / length),
    );
    nearest_rival
}

pub(crate) fn features(situation: &Situation, seat: Seat) -> Features {
    let (mut features, race, hand) =
        (Features::default(), Race::of(situation, seat), situation.hand(seat));
    let (rules, players) = (&situation.rules, situation.players);
    race_features(&mut features, situation, seat, &race);
    let nearest_rival = rival_features(&mut features, situation, seat, &race);

    features.one_of(MAX_SEATS - 1, players.len() - 2);
    features.number(f32::from(rules.board.track_len()) / USUAL_TRACK - 1.0);
    HouseRule::ALL.into_iter().for_each(|rule| features.flag(rules.house.has(rule)));
    let mut before_me = players.starting_at(situation.next).take_while(|&other| other != seat);
    features.flag(hand.len() > 0 && before_me.all(|other| situation.hand(other).len() == 0));
    features.one_of(MOST_CARDS + 1, usize::from(hand.unknown));
    features.number(if race.distances.is_empty() { f32::from(hand.unknown) / 5.0 } else { 0.0 });
    if !hand.known.is_empty() {
        hand_features(&mut features, situation, seat, &race, nearest_rival);
    }
    debug_assert!(features.next == INPUTS || hand.known.is_empty(), "{}", features.next);
    features
}
