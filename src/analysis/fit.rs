//! Fits the network by self-play with TD(λ). The result depends on the seed, and not on the number
//! of threads.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::dealt::Dealt;
use super::parallel::map_on_threads;
use super::random::{pick, stream};
use crate::evaluation::choice::{Decision, choices};
use crate::evaluation::features::{FLAGGED_RULES, Features, features};
use crate::evaluation::network::{Chances, Network, add_scaled, softmax};
use crate::evaluation::situation::{Holding, Situation};
use crate::evaluation::weights::{BIAS, Layer, OUTPUT, Weights, ZEROS};
use crate::rules::{Board, Breach, Colour, Rules, Seat, Seats, Table};

const GAMES_A_STEP: u64 = 8;
const LAMBDA: f32 = 0.45;
/// This share of the moves that are not forced is made at random.
const EXPLORATION: f64 = 0.02;
/// An untrained network can take very long to finish a game.
const MOST_TURNS: usize = 1200;

/// The other games are on the usual board, under the book's rules.
const SHARE_OF_ODD_TABLES: f64 = 0.2;
/// At an odd table, each house rule is in force this often.
const SHARE_WITH_HOUSE_RULE: f64 = 0.3;
const COLOUR_COUNTS: RangeInclusive<u32> = 2..=6;
const STEPS_FROM_GATE_TO_START: RangeInclusive<u32> = 1..=3;
/// Small tables are cheap, and come oftener.
const PLAYER_COUNTS: [usize; 10] = [2, 2, 2, 2, 2, 3, 4, 4, 5, 6];

/// How likely another's hand is to be seen: never by a player, and always by a spectator.
const OPENNESS: [f64; 4] = [0.0, 0.0, 0.5, 1.0];
/// This share of the hands that are seen is seen only in part.
const SHARE_PARTLY_SEEN: f64 = 0.05;

/// The first weights lie in a range of this width around zero.
const FIRST_SPREAD: f32 = 0.2;
const FIRST_RATE: f32 = 0.003;
const WARM_UP_STEPS: f32 = 50.0;

fn random_board(random: &mut ChaCha8Rng) -> Board {
    let colours = random.random_range(COLOUR_COUNTS) as usize;
    let holes = random.random_range(Board::HOLES);
    let gate = holes - random.random_range(STEPS_FROM_GATE_TO_START);
    Board::default()
        .with_colours(&Colour::ALL[..colours])
        .and_then(|board| board.with_holes(holes))
        .and_then(|board| board.with_gate(gate))
        .unwrap_or_default()
}

fn random_table(random: &mut ChaCha8Rng) -> Table {
    let mut rules = Rules::default();
    if random.random_bool(SHARE_OF_ODD_TABLES) {
        rules.board = random_board(random);
        for rule in FLAGGED_RULES {
            if random.random_bool(SHARE_WITH_HOUSE_RULE) {
                rules.house = rules.house.with(rule);
            }
        }
    }
    let mut seats: Vec<Seat> = rules.board.seats().iter().collect();
    let sit_anywhere: bool = random.random();
    if sit_anywhere {
        seats.shuffle(random);
    }
    if let Some(count) = pick(&PLAYER_COUNTS, random) {
        seats.truncate(count);
    }
    let players: Seats = seats.iter().copied().collect();
    let dealer = pick(&seats, random);
    Table::game(rules, players, dealer)
}

/// A moment of a game, with all hands open.
struct Moment {
    situation: Situation,
    follows_random_move: bool,
}

fn self_play(network: &Network, random: &mut ChaCha8Rng) -> Result<Vec<Moment>, Breach> {
    let mut dealt = Dealt::new(random_table(random));
    let mut moments = Vec::new();
    while moments.len() < MOST_TURNS {
        let is_new_deal = dealt.table.needs_deal();
        let Some(seat) = dealt.next_mover(random, &mut ())? else { break };
        if is_new_deal {
            moments.push(Moment { situation: dealt.situation(), follows_random_move: false });
        }
        let view = dealt.table.view(seat);
        let choices = choices(&view, view.hand.ranks());
        let explores = choices.len() > 1 && random.random_bool(EXPLORATION);
        let choice =
            if explores { pick(&choices, random) } else { network.favourite(&view, choices) };
        // Discards are left to chance here, so that the network meets every kind of hand.
        dealt.play(seat, choice.map_or(Decision::Fold, Decision::Move))?;
        moments.push(Moment { situation: dealt.situation(), follows_random_move: explores });
    }
    Ok(moments)
}

/// The moment as one player, a spectator, or somebody in between would see it.
fn partly_hidden(mut situation: Situation, random: &mut ChaCha8Rng) -> Situation {
    let seats: Vec<Seat> = situation.players.iter().collect();
    let viewer = pick(&seats, random);
    let openness = pick(&OPENNESS, random).unwrap_or_default();
    for seat in seats {
        let hand = &mut situation.hands[seat.index()];
        let is_seen = Some(seat) == viewer || random.random_bool(openness);
        if !is_seen {
            *hand = Holding::hidden(hand.len());
        } else if random.random_bool(SHARE_PARTLY_SEEN) {
            let about_half = hand.known.iter().copied().filter(|_| random.random());
            *hand = Holding::of(about_half, hand.len());
        }
    }
    situation
}

/// What the network worked out for one player on the way to a score.
struct Pass {
    seat: Seat,
    features: Features,
    hidden: Layer,
}

impl Pass {
    fn of(network: &Network, situation: &Situation, seat: Seat) -> Self {
        let features = features(situation, seat);
        let hidden = network.hidden(&features);
        Self { seat, features, hidden }
    }

    /// `error` is the player's chance less its target.
    fn propagate_back(&self, gradient: &mut Weights, network: &Network, error: f32) {
        let slopes: Layer = std::array::from_fn(|unit| {
            let is_active = self.hidden[unit] > 0.0;
            if is_active { error * network.weights[OUTPUT][unit] } else { 0.0 }
        });
        for (input, value) in self.features.active() {
            add_scaled(&mut gradient[input], &slopes, value);
        }
        for (sum, slope) in gradient[BIAS].iter_mut().zip(slopes) {
            *sum += slope;
        }
        add_scaled(&mut gradient[OUTPUT], &self.hidden, error);
    }
}

/// Adds the gradient of the cross-entropy between the network's chances and `target`.
fn add_gradient(
    gradient: &mut Weights,
    network: &Network,
    situation: &Situation,
    target: &Chances,
) {
    let players = situation.players.iter();
    let passes: Vec<Pass> = players.map(|seat| Pass::of(network, situation, seat)).collect();
    let chances = softmax(passes.iter().map(|pass| (pass.seat, network.score(&pass.hidden))));
    for pass in &passes {
        let error = chances[pass.seat.index()] - target[pass.seat.index()];
        pass.propagate_back(gradient, network, error);
    }
}

fn game_gradient(network: &Network, mut random: ChaCha8Rng) -> Result<Weights, Breach> {
    let moments = self_play(network, &mut random)?;
    let mut gradient = ZEROS;
    // This is what the moment in hand should have expected. There is none if a random move came
    // next, since the network is not to blame for that.
    let mut target: Option<Chances> = None;
    for moment in moments.into_iter().rev() {
        let mut expected = network.chances(&moment.situation);
        if let Some(target) = target {
            let seen = partly_hidden(moment.situation, &mut random);
            add_gradient(&mut gradient, network, &seen, &target);
            for (chance, later) in expected.iter_mut().zip(target) {
                *chance += LAMBDA * (later - *chance);
            }
        }
        target = if moment.follows_random_move { None } else { Some(expected) };
    }
    Ok(gradient)
}

/// The Adam optimiser's running means for one weight.
#[derive(Clone, Copy, Default)]
struct Adam {
    mean_slope: f32,
    mean_square: f32,
}

impl Adam {
    /// Each mean moves this share of the way to the newest value.
    const SLOPE_UPTAKE: f32 = 0.1;
    const SQUARE_UPTAKE: f32 = 0.01;
    /// This keeps a weight whose slopes have all been tiny from taking a huge step.
    const DAMPING: f32 = 0.01;

    /// Takes in a slope, and says how much to lower the weight.
    fn descent(&mut self, slope: f32, rate: f32) -> f32 {
        self.mean_slope += Self::SLOPE_UPTAKE * (slope - self.mean_slope);
        self.mean_square += Self::SQUARE_UPTAKE * (slope * slope - self.mean_square);
        rate * self.mean_slope / (self.mean_square.sqrt() + Self::DAMPING)
    }
}

/// The rate warms up, and then falls to nothing.
fn learning_rate(step: u64, steps: u64) -> f32 {
    let share_left = 1.0 - step as f32 / steps as f32;
    let warmth = ((step + 1) as f32 / WARM_UP_STEPS).min(1.0);
    FIRST_RATE * share_left * warmth
}

fn random_network(seed: u64) -> Network {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut weights = ZEROS;
    for weight in weights.as_flattened_mut() {
        *weight = (random.random::<f32>() - 0.5) * FIRST_SPREAD;
    }
    Network { weights }
}

/// The text of `weights.in`. None if the rules refuse a move that they have listed.
pub fn fit(seed: u64, games: u64, threads: usize) -> Option<String> {
    let mut network = random_network(seed);
    let mut optimisers = vec![Adam::default(); network.weights.as_flattened().len()];
    let steps = games.div_ceil(GAMES_A_STEP);
    for step in 0..steps {
        let gradient_of = |index: usize| {
            let number = step * GAMES_A_STEP + 1 + index as u64;
            game_gradient(&network, stream(seed, number)).ok().map(Box::new)
        };
        let gradients = map_on_threads(GAMES_A_STEP as usize, threads, gradient_of)?;
        let rate = learning_rate(step, steps);
        for (index, weight) in network.weights.as_flattened_mut().iter_mut().enumerate() {
            let slope = gradients.iter().map(|gradient| gradient.as_flattened()[index]).sum();
            *weight -= optimisers[index].descent(slope, rate);
        }
    }
    let line =
        |row: &Layer| format!("[{}],\n", row.map(|weight| format!("{weight:.3}")).join(", "));
    Some(format!("[\n{}]\n", network.weights.iter().map(line).collect::<String>()))
}
