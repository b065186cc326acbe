//! Fits the network by self-play with TD(λ). The result depends on the seed, and not on the number of threads.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::bots::{Decision, choices, pick};
use super::features::features;
use super::network::{BIAS, Chances, Layer, Network, OUTPUT, certain, softmax};
use super::simulate::{Dealt, stream};
use super::{Holding, Situation};
use crate::rules::{Board, Breach, Colour, HouseRule, Rules, Seat, Seats, Table};

const GAMES_A_STEP: u64 = 8;
const LAMBDA: f32 = 0.45;
const EXPLORATION: f64 = 0.02;
const FIRST_RATE: f32 = 0.003;
/// An untrained network can take very long to finish a game.
const MOST_TURNS: usize = 1200;

/// Four games in five are on the usual board under the book's rules. Small tables are cheap, and come oftener.
fn random_table(random: &mut ChaCha8Rng) -> Table {
    let mut rules = Rules::default();
    if random.random_bool(0.2) {
        let (colours, holes) =
            (random.random_range(2..=6u32) as usize, random.random_range(Board::HOLES));
        let board = rules
            .board
            .with_colours(&Colour::ALL[..colours])
            .and_then(|board| board.with_holes(holes));
        rules.board = board
            .and_then(|board| board.with_gate(holes - random.random_range(1..=3)))
            .unwrap_or_default();
        rules.house = HouseRule::ALL.into_iter().filter(|_| random.random_bool(0.3)).collect();
    }
    let mut seats: Vec<Seat> = rules.board.seats().iter().collect();
    if random.random() {
        seats.shuffle(random);
    }
    seats.truncate(pick(&[2, 2, 2, 2, 2, 3, 4, 4, 5, 6], random).unwrap_or(2));
    Table::game(rules, seats.iter().copied().collect::<Seats>(), pick(&seats, random))
}

/// Every moment of a game with all hands open, and whether a random move led to it.
fn self_play(network: &Network, random: &mut ChaCha8Rng) -> Result<Vec<(Situation, bool)>, Breach> {
    let (mut dealt, mut moments) = (Dealt::new(random_table(random)), Vec::new());
    while moments.len() < MOST_TURNS {
        let is_new_deal = dealt.table.needs_deal();
        let Some(seat) = dealt.next_mover(random, &mut ())? else { break };
        moments.extend(is_new_deal.then(|| (dealt.situation(), false)));
        let view = dealt.table.view(seat);
        let choices = choices(&view, view.hand.ranks());
        let explores = choices.len() > 1 && random.random_bool(EXPLORATION);
        let choice =
            if explores { pick(&choices, random) } else { network.favourite(&view, choices) };
        // Discards are left to chance here, so that the network meets every kind of hand.
        dealt.play(seat, choice.map_or(Decision::Fold, Decision::Move))?;
        moments.push((dealt.situation(), explores));
    }
    Ok(moments)
}

/// The moment as one player, a spectator, or somebody in between would see it.
fn veiled(mut situation: Situation, random: &mut ChaCha8Rng) -> Situation {
    let seats: Vec<Seat> = situation.players.iter().collect();
    let (viewer, openness) =
        (pick(&seats, random), pick(&[0.0, 0.0, 0.5, 1.0], random).unwrap_or_default());
    for seat in seats {
        let hand = &mut situation.hands[seat.index()];
        if Some(seat) != viewer && !random.random_bool(openness) {
            *hand = Holding::hidden(hand.len());
        } else if random.random_bool(0.05) {
            *hand = Holding::of(hand.known.iter().copied().filter(|_| random.random()), hand.len());
        }
    }
    situation
}

/// Adds the gradient of the cross-entropy between the network's chances and `target`.
fn add_gradient(
    gradient: &mut Network,
    network: &Network,
    situation: &Situation,
    target: &Chances,
) {
    let passes: Vec<_> = (situation.players.iter())
        .map(|seat| {
            let features = features(situation, seat);
            (seat, network.hidden(&features), features)
        })
        .collect();
    let chances = softmax(passes.iter().map(|(seat, hidden, _)| (*seat, network.score(hidden))));
    for (seat, hidden, features) in &passes {
        let error = chances[seat.index()] - target[seat.index()];
        let inner: Layer = std::array::from_fn(|unit| {
            if hidden[unit] > 0.0 { error * network.0[OUTPUT][unit] } else { 0.0 }
        });
        let rows =
            features.active.iter().map(|&(input, value)| (usize::from(input), &inner, value));
        for (row, slopes, scale) in rows.chain([(BIAS, &inner, 1.0), (OUTPUT, hidden, error)]) {
            gradient.0[row].iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += slope * scale);
        }
    }
}

fn game_gradient(network: &Network, mut random: ChaCha8Rng) -> Result<Network, Breach> {
    let (moments, mut gradient) = (self_play(network, &mut random)?, Network::zero());
    // What the moment before should have expected; none if a random move came between.
    let mut target: Option<Chances> = None;
    for (situation, was_random) in moments.into_iter().rev() {
        let own = situation.position.winner().map_or_else(|| network.chances(&situation), certain);
        let mut passed_on = own;
        if let Some(target) = target {
            add_gradient(&mut gradient, network, &veiled(situation, &mut random), &target);
            passed_on = std::array::from_fn(|seat| own[seat] + LAMBDA * (target[seat] - own[seat]));
        }
        target = (!was_random).then_some(passed_on);
    }
    Ok(gradient)
}

/// `games_done` is told of each few games.
pub(crate) fn fit(seed: u64, games: u64, games_done: impl Fn(u64)) -> Result<Network, Breach> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let (mut network, mut momentum, mut energy) =
        (Network::zero(), Network::zero(), Network::zero());
    network
        .0
        .as_flattened_mut()
        .iter_mut()
        .for_each(|weight| *weight = (random.random::<f32>() - 0.5) * 0.2);
    let steps = games.div_ceil(GAMES_A_STEP);
    for step in 0..steps {
        let numbers = step * GAMES_A_STEP + 1..=(step + 1) * GAMES_A_STEP;
        let gradients: Vec<Network> = numbers
            .into_par_iter()
            .map(|number| game_gradient(&network, stream(seed, number)))
            .collect::<Result<_, _>>()?;
        // Adam, with a rate that warms up and then falls to nothing.
        let rate =
            FIRST_RATE * (1.0 - step as f32 / steps as f32) * ((step + 1) as f32 / 50.0).min(1.0);
        let state = momentum.0.as_flattened_mut().iter_mut().zip(energy.0.as_flattened_mut());
        for (index, (weight, (momentum, energy))) in
            network.0.as_flattened_mut().iter_mut().zip(state).enumerate()
        {
            let slope: f32 =
                gradients.iter().map(|gradient| gradient.0.as_flattened()[index]).sum();
            *momentum += 0.1 * (slope - *momentum);
            *energy += 0.01 * (slope * slope - *energy);
            *weight -= rate * *momentum / (energy.sqrt() + 0.01);
        }
        games_done(GAMES_A_STEP);
    }
    Ok(network)
}
