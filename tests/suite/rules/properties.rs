//! What holds on every board, under every house rule.

use std::collections::HashSet;

use proptest::prelude::*;
use tok_replay::{Game, Position};

use super::tables::{Setup, setup, study};
use crate::support::{run_on, seeded, simulate};

const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/// Every move that could be written in full with this card, less those too long to be worth trying.
fn candidates(setup: &Setup, position: &Position, card: &str) -> Vec<String> {
    let track = setup.track();
    let homes = (1..=4).map(|depth| format!("home{depth}"));
    let near = |from: &str, back: usize, ahead: usize| -> Vec<String> {
        let index = track.iter().position(|hole| hole == from).unwrap_or(setup.gate);
        (0..=back + ahead)
            .map(|step| track[(index + track.len() + step - back) % track.len()].clone())
            .chain(homes.clone())
            .collect()
    };
    let own = position.marbles(setup.colours[0]);
    let mut moves = vec!["out".to_owned()];
    for from in own {
        moves.extend(near(from, 5, 14).iter().map(|to| format!("{from}-{to}")));
        let others = setup
            .colours
            .iter()
            .flat_map(|colour| position.marbles(colour))
            .take(if card == "J" { 24 } else { 6 });
        moves.extend(others.map(|other| format!("{from}<>{other}")));
        for to in near(from, 0, 7).iter().filter(|_| card == "7") {
            for second in own.iter().chain([to]) {
                moves.extend(
                    near(second, 0, 7).iter().map(|end| format!("{from}-{to} {second}-{end}")),
                );
            }
        }
    }
    moves
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_listed_move_is_accepted_and_every_other_refused((setup, study) in study()) {
        let (game, player) = (Game::parse(&study), setup.colours[0]);
        prop_assert!(game.is_valid());
        let listed = game.legal_moves(player);
        let play = |card: &str, written: &str| Some(Game::parse(&format!("{study}{player} {card} {written}"))).filter(Game::is_valid);
        for legal in &listed {
            prop_assert_eq!(play(legal.card, &legal.text).map(|game| game.position()), Some(legal.position.clone()));
        }
        for card in RANKS {
            let candidates = candidates(&setup, &game.position(), card);
            let accepted: HashSet<Position> = candidates.iter().filter_map(|written| play(card, written)).map(|game| game.position()).collect();
            let positions: Vec<Position> = listed.iter().filter(|legal| legal.card == card).map(|legal| legal.position.clone()).collect();
            prop_assert_eq!(positions.len(), accepted.len(), "with the {}", card);
            prop_assert_eq!(HashSet::from_iter(positions), accepted, "with the {}", card);
        }
    }

    #[test]
    fn simulated_games_replay_to_the_same_end_and_keep_their_marbles(setup in setup(), seed: u64, players in 2..=6usize) {
        let players = players.min(setup.colours.len());
        let log = simulate(&format!("--seed {seed} --players {players} --bots random {}", setup.flags()));
        let game = Game::parse(&log);
        prop_assert_eq!(game.diagnostics(tok_replay::Lang::En), []);
        prop_assert_eq!(game.winner(), log.lines().last().unwrap().strip_prefix("winner "));

        // Only coming out and being captured change how many marbles a player has off the bench.
        let replay = run_on("- --json --turns 0", &log).ok().json().remove(0);
        let mut in_play = std::collections::HashMap::<&str, usize>::new();
        for turn in replay["replay"].as_array().unwrap() {
            for event in turn["events"].as_array().unwrap() {
                match event["kind"].as_str().unwrap() {
                    "out" => *in_play.entry(event["player"].as_str().unwrap()).or_default() += 1,
                    "capture" => *in_play.entry(event["victim"].as_str().unwrap()).or_default() -= 1,
                    _ => {}
                }
            }
            let mut holes = HashSet::new();
            for (player, marbles) in turn["position"].as_object().unwrap() {
                let marbles = marbles.as_array().unwrap();
                prop_assert_eq!(marbles.len(), in_play.get(player.as_str()).copied().unwrap_or(0));
                prop_assert!(marbles.len() <= 4);
                for hole in marbles.iter().map(|hole| hole.as_str().unwrap()) {
                    prop_assert!(holes.insert((hole, hole.starts_with("home").then_some(player))));
                }
            }
        }
    }
}
