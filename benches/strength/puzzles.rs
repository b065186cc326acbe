//! Whether puzzles keep their solution under longer rollouts with another seed.

use crate::runs::{json_lines, number, run, simulate};

const TRIALS: u32 = 1000;

pub(crate) fn report() {
    let (mut kept, mut all) = (0, 0);
    for (players, seed) in [(2, 271), (4, 272), (6, 273)] {
        let games = simulate(&format!("--games 200 --players {players} --seed {seed}"));
        let puzzles = run("puzzles - --count 20", &games);
        for puzzle in puzzles.split("\nstudy ").skip(1) {
            let source = puzzle.lines().find(|line| line.starts_with('#')).unwrap();
            let numbers: Vec<usize> =
                source.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
            let [game, turn] = numbers[..] else { panic!("{source}") };
            let player = puzzle.rsplit("goal ").next().unwrap().split(' ').next().unwrap();
            let ranked = |options: String, log: &str| {
                json_lines(&format!("moves - --rank --json {options}"), log).remove(0)["moves"]
                    .take()
            };
            let solution = &ranked(format!("--player {player}"), &format!("study {puzzle}"))[0];
            let moves =
                ranked(format!("--game {game} --turn {} --rollouts {TRIALS}", turn - 1), &games);
            let is_first = ["card", "position"].iter().all(|key| moves[0][key] == solution[key]);
            kept += u32::from(is_first && number(&moves[0]["win"]) > number(&moves[1]["win"]));
            all += 1;
        }
    }
    println!("puzzles whose solution beats every other move in {TRIALS} rollouts: {kept} of {all}");
}
