//! Checking large archives.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use crate::measure::{made, medians, on, output, resource, seconds};
use crate::support::{program, verdict};

/// Four greedy bots take about 220 turns, so this is about three million.
const GAMES: usize = 13_500;

fn archive(scratch: &Path, games: usize) -> PathBuf {
    made(scratch.join(format!("{games}.tok")), program(&format!("simulate --games {games}")))
}

fn turns(path: &Path) -> f64 {
    serde_json::from_str::<serde_json::Value>(&output(on("stats --json", path))).unwrap()["turns"]
        .as_f64()
        .unwrap()
}

fn millions(count: f64, seconds: f64) -> String {
    format!("{:.2}M/s", count / seconds / 1e6)
}

pub(crate) fn check(scratch: &Path) {
    let (canonical, table, folder) =
        (archive(scratch, GAMES), scratch.join("table.tok"), scratch.join("small"));
    fs::write(&table, include_str!("../../samples/mesa.tok").repeat(GAMES)).unwrap();
    fs::create_dir(&folder).unwrap();
    for (index, game) in
        fs::read_to_string(&canonical).unwrap().split("\ngame ").skip(1).take(10_000).enumerate()
    {
        fs::write(folder.join(format!("{index:05}.tok")), format!("game {game}")).unwrap();
    }
    let peer = std::env::var_os("PGN_VALIDATE").map(|binary| {
        let command = move |args: &[&str]| {
            let mut command = Command::new(&binary);
            command.args(args);
            command
        };
        let games = made(scratch.join("games.pgn"), command(&["--make", "38000"]));
        move || command(&[games.to_str().unwrap()])
    });
    let time = |jobs: u8, path: &Path| seconds(&mut on(&format!("check --jobs {jobs}"), path));
    let two_programs = || {
        let start = Instant::now();
        std::thread::scope(|scope| (0..2).for_each(|_| drop(scope.spawn(|| time(1, &canonical)))));
        start.elapsed().as_secs_f64() / 2.0
    };
    let [one, theirs, two, apart, short, small_one, small_two] = medians([
        &|| time(1, &canonical),
        &|| peer.as_ref().map_or(0.0, |peer| seconds(&mut peer())),
        &|| time(2, &canonical),
        &two_programs,
        &|| time(1, &table),
        &|| time(1, &folder),
        &|| time(2, &folder),
    ]);
    let (count, short_count) = (turns(&canonical), turns(&table));
    println!("check, one thread, {count} turns: {}", millions(count, one));
    match peer {
        Some(peer) => {
            let moves: f64 = output(peer()).split(' ').next().unwrap().parse().unwrap();
            let ratio = (count / one) / (moves / theirs);
            println!(
                "  pgn-reader, {moves} moves: {}; ratio {ratio:.2} (over 1: {}; 1.3: {})",
                millions(moves, theirs),
                verdict(ratio > 1.0),
                verdict(ratio >= 1.3)
            );
        }
        None => println!("  no peer: PGN_VALIDATE is not set"),
    }
    println!(
        "two threads: {}; ratio {:.2} (1.7: {})",
        millions(count, two),
        one / two,
        verdict(one / two >= 1.7)
    );
    println!("  two separate programs, the most that this machine gives: ratio {:.2}", one / apart);
    let share = (short_count / short) / (count / one);
    println!(
        "a Spanish table log: {}; share of canonical {share:.2} (0.25: {})",
        millions(short_count, short),
        verdict(share >= 0.25)
    );
    println!(
        "10,000 small files: {small_one:.2} s on one thread; ratio on two {:.2}",
        small_one / small_two
    );
    let simulate =
        |jobs: u8| seconds(&mut program(&format!("simulate --games 2000 --jobs {jobs}")));
    let [one, two] = medians([&|| simulate(1), &|| simulate(2)]);
    println!(
        "simulate: {:.0} games a second on one thread; ratio on two {:.2}",
        2000.0 / one,
        one / two
    );
}

pub(crate) fn memory(scratch: &Path) {
    let archives = [GAMES / 10, GAMES].map(|games| archive(scratch, games));
    for command in ["check", "stats", "fmt"] {
        let [small, large] =
            archives.each_ref().map(|path| resource("%M", &on(command, path)) / 1024.0);
        println!(
            "peak memory of {command}: {small:.1} MB, and {large:.1} MB at ten times the input ({})",
            verdict(large < 32.0 && large < small * 1.25)
        );
    }
}

pub(crate) fn growth(scratch: &Path) {
    let long_game = |turns: usize| {
        let path = scratch.join(format!("long-{turns}.tok"));
        // Two lone marbles that circle for ever, since the first home hole of each is taken.
        let deal = |first: &str, second: &str| {
            ["8", "9", "10", "Q", "6"]
                .map(|card| format!("{first} {card}\n{second} {card}\n"))
                .concat()
        };
        let rounds = deal("red", "blue").repeat(2) + &deal("blue", "red").repeat(2);
        fs::write(
            &path,
            format!(
                "players red blue\nplace red R1 H1\nplace blue Y1 H1\n{}",
                rounds.repeat(turns / 40)
            ),
        )
        .unwrap();
        path
    };
    let main_job = format!("-q --turns 0 -o {}", scratch.join("long").display());
    let (archives, games) = (
        [GAMES / 10, GAMES].map(|games| archive(scratch, games)),
        [10_000, 100_000].map(long_game),
    );
    for (what, command, paths) in [
        ("check, many games", "check --jobs 1", &archives),
        ("check, one game of up to 100,000 turns", "check", &games),
        ("its summary, JSON and viewer", &main_job, &games),
    ] {
        let [small, large] = medians([&|| seconds(&mut on(command, &paths[0])), &|| {
            seconds(&mut on(command, &paths[1]))
        }]);
        println!(
            "{what}: {small:.3} s, and {large:.3} s at ten times the size: {:.1} times",
            large / small
        );
    }
}
