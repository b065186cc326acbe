//! What holds on every board, under every house rule.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use proptest::prelude::any;
use proptest::sample::select;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use tok_replay::{Game, Lang, LegalMove, Position};

use super::forms::Form;
use super::tables::{Setup, is_home, setup, study, study_and_player};
use super::ways::{RANKS, Scene, Way};
use crate::support::{for_all, items, run_on, simulate, string};

/// The track holes at these steps from a marble, and every home hole.
fn holes_near(scene: &Scene, from: &str, steps: std::ops::RangeInclusive<isize>) -> Vec<String> {
    let gate = format!("{}{}", scene.player, scene.setup.gate);
    let from = if is_home(from) { &scene.along_track(&gate, 1).unwrap() } else { from };
    let on_track = steps.filter_map(|steps| scene.along_track(from, steps));
    on_track.chain((1..=4).map(|depth| format!("home{depth}"))).collect()
}

/// Every move that could be written in full with this card, whatever its count, less those too long
/// to be worth trying.
fn moves_in_full(scene: &Scene, card: &str) -> Vec<String> {
    let mut moves = vec!["out".to_owned()];
    for from in scene.own() {
        moves.extend(holes_near(scene, from, -5..=14).iter().map(|to| format!("{from}-{to}")));

        // No other card swaps, so a few partners are enough for those.
        let partners = if card == "J" { usize::MAX } else { 6 };
        let marbles = scene.setup.colours.iter().flat_map(|colour| scene.position.marbles(colour));
        moves.extend(marbles.take(partners).map(|other| format!("{from}<>{other}")));

        if card == "7" {
            for to in &holes_near(scene, from, 0..=7) {
                for second in scene.own().iter().chain([to]) {
                    let ends = holes_near(scene, second, 0..=7);
                    moves.extend(ends.iter().map(|end| format!("{from}-{to} {second}-{end}")));
                }
            }
        }
    }
    moves
}

/// Each listed move plays as it says, and the list has each accepted position once and no other.
fn assert_list_agrees(
    scene: &Scene,
    listed: &[LegalMove],
    card: &str,
    accepted: &HashSet<&Position>,
) {
    let listed: Vec<&LegalMove> = listed.iter().filter(|legal| legal.card == card).collect();
    for legal in &listed {
        assert_eq!(scene.after(card, &legal.text).as_ref(), Some(&legal.position), "{legal:?}");
    }
    let positions: HashSet<&Position> = listed.iter().map(|legal| &legal.position).collect();
    assert_eq!(positions.len(), listed.len(), "the {card} lists a position twice");
    assert_eq!(&positions, accepted, "with the {card}");
}

#[test]
fn every_listed_move_is_accepted_and_every_other_refused() {
    for_all(24, study(), |(setup, study)| {
        let player = setup.colours[0];
        let scene = Scene::new(setup, study, player);
        let listed = scene.game.legal_moves(player);
        for card in RANKS {
            let moves = moves_in_full(&scene, card);
            let accepted: Vec<Position> =
                moves.iter().filter_map(|written| scene.after(card, written)).collect();
            assert_list_agrees(&scene, &listed, card, &accepted.iter().collect());
        }
    });
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Accepted,
    Ambiguous,
    Refused,
}

/// A family of forms, and the verdict that the notation gives some of them.
type Class = (&'static str, Verdict);

/// A 7 or a jack has hundreds of forms in one position, so only this many of a class are played.
const TRIES_PER_CLASS: usize = 3;

/// The positions that a form could mean.
fn fitting<'a>(
    scene: &Scene,
    form: Form<'_>,
    ways: &'a [(Way, Position)],
) -> HashSet<&'a Position> {
    let ends_of = |fits: &dyn Fn(&Way) -> bool| -> HashSet<&'a Position> {
        ways.iter().filter(|(way, _)| fits(way)).map(|(_, after)| after).collect()
    };
    let fitting = ends_of(&|way| form.fits(scene, way));
    if fitting.is_empty() { ends_of(&|way| form.fits_as_split(scene, way)) } else { fitting }
}

fn verdict_on(game: &Game) -> Verdict {
    match game.diagnostics(Lang::En).first() {
        None => Verdict::Accepted,
        Some(error) if error.code == "ambiguous" => Verdict::Ambiguous,
        Some(error) if error.code == "syntax" => panic!("{}", error.message),
        Some(_) => Verdict::Refused,
    }
}

/// Plays short forms with a card, and gives the classes that were tried.
fn check_short_forms(scene: &Scene, card: &str, seed: u64) -> Vec<Class> {
    let ways = scene.accepted_ways(card);
    let listed = scene.game.legal_moves(scene.player);
    assert_list_agrees(scene, &listed, card, &ways.iter().map(|(_, after)| after).collect());

    let mut forms = Form::all(scene, card, &ways);
    forms.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let mut tries = BTreeMap::<Class, usize>::new();
    for form in forms {
        let fitting = fitting(scene, form, &ways);
        let expected = match fitting.len() {
            0 => Verdict::Refused,
            1 => Verdict::Accepted,
            _ => Verdict::Ambiguous,
        };
        let tried = tries.entry((form.family(), expected)).or_default();
        if *tried == TRIES_PER_CLASS {
            continue;
        }
        *tried += 1;
        let game = scene.play(card, &form.to_string());
        assert_eq!(verdict_on(&game), expected, "`{card} {form}` fits {fitting:?}");
        if expected == Verdict::Accepted {
            assert!(fitting.contains(&game.position()), "`{card} {form}` ends elsewhere");
        }
    }
    tries.into_keys().collect()
}

#[test]
fn a_short_form_is_read_when_exactly_one_listed_position_fits() {
    // The cards that have a second use get extra turns.
    let card = select([&RANKS[..], &["A", "4", "4", "4", "7", "7", "7", "J", "J"]].concat());
    let mut seen = BTreeMap::<&str, BTreeSet<Verdict>>::new();
    let values = (study_and_player(), card, any::<u64>());
    for_all(500, values, |((setup, study, player), card, seed)| {
        let scene = Scene::new(setup, study, player);
        for (family, verdict) in check_short_forms(&scene, card, seed) {
            seen.entry(family).or_default().insert(verdict);
        }
    });

    // A family that never had some verdict would have passed without being tested for it.
    let never_ambiguous = [
        "K out",
        "5 first+5",
        "4 first back",
        "7 first+2 last+5",
        "J first swap B3",
        "J first swap blue last",
    ];
    assert_eq!(seen.len(), 21, "{seen:#?}");
    for (family, verdicts) in seen {
        let mut expected = BTreeSet::from([Verdict::Accepted, Verdict::Refused]);
        if !never_ambiguous.contains(&family) {
            expected.insert(Verdict::Ambiguous);
        }
        assert_eq!(verdicts, expected, "for forms such as `{family}`");
    }
}

/// Only coming out and being captured change how many marbles a player has off the bench.
fn assert_marbles_are_kept(turns: &[Value]) {
    let mut in_play = HashMap::<&str, usize>::new();
    for turn in turns {
        for event in items(&turn["events"]) {
            match string(&event["kind"]) {
                "out" => *in_play.entry(string(&event["player"])).or_default() += 1,
                "capture" => *in_play.entry(string(&event["victim"])).or_default() -= 1,
                _ => {}
            }
        }
        let mut taken = HashSet::new();
        for (player, marbles) in turn["position"].as_object().unwrap() {
            let marbles = items(marbles);
            assert_eq!(marbles.len(), *in_play.entry(player).or_default());
            assert!(marbles.len() <= 4);
            for hole in marbles.iter().map(string) {
                let home_of = is_home(hole).then_some(player);
                assert!(taken.insert((hole, home_of)), "two marbles on {hole}");
            }
        }
    }
}

fn check_simulated_game(setup: &Setup, seed: u64, players: usize) {
    let players = players.min(setup.colours.len());
    let flags = setup.flags();
    let log = simulate(&format!("--seed {seed} --players {players} --bots random {flags}"));
    let game = Game::parse(&log);
    assert_eq!(game.diagnostics(Lang::En), []);
    let winner = log.lines().last().unwrap().strip_prefix("winner ").expect("nobody won");
    assert_eq!(game.winner(), Some(winner));

    let replay = run_on("- --json --turns 0", &log).ok().only_json();
    let turns = items(&replay["replay"]);
    assert_eq!(turns.len(), game.turns().len());
    assert_marbles_are_kept(turns);
}

#[test]
fn simulated_games_replay_to_the_same_end_and_keep_their_marbles() {
    for_all(24, (setup(), any::<u64>(), 2..=6usize), |(setup, seed, players)| {
        check_simulated_game(&setup, seed, players);
    });
}
