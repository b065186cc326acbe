//! What `repair` writes by default, when it neither asks nor guesses.

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use tok_replay::Game;

use crate::attempt::{Attempt, percent, simulated};
use crate::scribe::{Habit, TableLog, written_by};
use crate::slips::{Slip, is_true_game, random, spoil, stopped_early};

const LOGS: usize = 200;

type Spoiler = fn(&TableLog, &mut ChaCha8Rng) -> Option<TableLog>;

fn with_slips(count: usize, truth: &TableLog, random: &mut ChaCha8Rng) -> Option<TableLog> {
    let slips: Vec<Slip> = (0..count).map(|_| *Slip::ALL.choose(random).unwrap()).collect();
    Some(spoil(truth, &slips, random)?.log)
}

pub(crate) fn report() {
    let kinds: [(&str, Spoiler); 4] = [
        ("one slip", |truth, random| with_slips(1, truth, random)),
        ("a stray line", |truth, random| Some(spoil(truth, &[Slip::Stray], random)?.log)),
        ("the last 2 to 6 turns unwritten", |truth, random| Some(stopped_early(truth, random))),
        ("three slips", |truth, random| with_slips(3, truth, random)),
    ];
    for habit in [Habit::Brief, Habit::NamesMarbles] {
        for (first_seed, (title, spoiler)) in (80_000..).step_by(1000).zip(kinds) {
            let pairs = (first_seed..).filter_map(|seed| {
                let truth = written_by(habit, &simulated(seed, ""));
                Some((spoiler(&truth, &mut random(seed))?.text(), truth.text()))
            });
            let broken = pairs.filter(|(log, _)| !Game::parse(log).is_valid());
            let result = |(log, truth): (String, String)| {
                let attempt = Attempt::with_flags("", &log);
                (attempt.is_repaired(), is_true_game(&attempt.mended, &truth))
            };
            let results: Vec<(bool, bool)> = broken.take(LOGS).map(result).collect();
            let mended = percent(results.iter().map(|&(is_done, is_true)| is_done && is_true));
            let falsified = percent(results.iter().map(|&(is_done, is_true)| is_done && !is_true));
            let left = percent(results.iter().map(|&(is_done, _)| !is_done));
            println!(
                "{title}, {habit:?}: true game {mended:.1}%; false game {falsified:.1}%; left {left:.1}%"
            );
        }
    }
}
