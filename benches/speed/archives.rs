//! Checking large archives.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::{made, medians, on, output, peak_megabytes, seconds, timed};
use crate::retyped;
use crate::support::program;

/// Four greedy bots take about 220 turns, so this is about three million.
const GAMES: usize = 13_500;

fn archive(scratch: &Path, games: usize) -> PathBuf {
    made(scratch.join(format!("{games}.tok")), program(&format!("simulate --games {games}")))
}

fn turns(path: &Path) -> f64 {
    let stats: serde_json::Value = serde_json::from_str(&output(on("stats --json", path))).unwrap();
    stats["turns"].as_f64().unwrap()
}

fn millions(per_second: f64) -> String {
    format!("{:.2}M/s", per_second / 1e6)
}

fn check_seconds(jobs: u8, path: &Path) -> f64 {
    seconds(&mut on(&format!("check --jobs {jobs}"), path))
}

/// The checker of chess games that `PGN_VALIDATE` names, with an archive of its own making.
struct Peer {
    binary: OsString,
    archive: PathBuf,
}

impl Peer {
    fn find(scratch: &Path) -> Option<Self> {
        let binary = std::env::var_os("PGN_VALIDATE")?;
        let mut make = Command::new(&binary);
        make.args(["--make", "38000"]);
        Some(Self { binary, archive: made(scratch.join("games.pgn"), make) })
    }

    fn check(&self) -> Command {
        let mut command = Command::new(&self.binary);
        command.arg(&self.archive);
        command
    }

    fn moves(&self) -> f64 {
        output(self.check()).split(' ').next().unwrap().parse().unwrap()
    }
}

pub(crate) fn check(scratch: &Path) {
    let canonical = archive(scratch, GAMES);
    report_canonical(scratch, &canonical);
    report_retyped(scratch, &canonical);
    report_table_log(scratch, &canonical);
    report_small_files(scratch, &canonical);
    report_simulate();
}

fn report_canonical(scratch: &Path, canonical: &Path) {
    let peer = Peer::find(scratch);
    let two_programs = || {
        std::thread::scope(|scope| {
            scope.spawn(|| check_seconds(1, canonical));
            scope.spawn(|| check_seconds(1, canonical));
        });
    };
    let [one, theirs, two, apart] = medians([
        &|| check_seconds(1, canonical),
        &|| peer.as_ref().map_or(0.0, |peer| seconds(&mut peer.check())),
        &|| check_seconds(2, canonical),
        &|| timed(two_programs) / 2.0,
    ]);
    let turns = turns(canonical);
    let rate = turns / one;
    println!("check, one thread, {turns} turns: {}", millions(rate));
    if let Some(peer) = peer {
        let moves = peer.moves();
        let their_rate = moves / theirs;
        let ratio = rate / their_rate;
        println!("  pgn-reader, {moves} moves: {}; ratio {ratio:.2}", millions(their_rate));
    } else {
        println!("  no peer: PGN_VALIDATE is not set");
    }
    println!("two threads: {}; ratio {:.2}", millions(turns / two), one / two);
    println!("  two separate programs, the most that this machine gives: ratio {:.2}", one / apart);
}

/// Prints a log's rate on one thread, and its ratio to the canonical archive's in the same rounds.
fn report_beside(what: &str, log: &Path, canonical: &Path) {
    let [time, canonical_time] =
        medians([&|| check_seconds(1, log), &|| check_seconds(1, canonical)]);
    let rate = turns(log) / time;
    let canonical_rate = turns(canonical) / canonical_time;
    println!("{what}: {}; ratio to canonical {:.2}", millions(rate), rate / canonical_rate);
}

fn report_retyped(scratch: &Path, canonical: &Path) {
    let text = fs::read_to_string(canonical).unwrap();
    let path = scratch.join("retyped.tok");
    let report = |what: &str, retyped: String| {
        assert!(retyped != text, "{what} changes nothing");
        fs::write(&path, retyped).unwrap();
        report_beside(what, &path, canonical);
    };
    report("a trailing space on each line", retyped::with_trailing_spaces(&text));
    report("CRLF", retyped::with_crlf(&text));
    report("names in place of colours", retyped::with_names(&text));
    report("no turn numbers", retyped::without_turn_numbers(&text));
}

fn report_table_log(scratch: &Path, canonical: &Path) {
    let path = scratch.join("table.tok");
    fs::write(&path, include_str!("../../samples/mesa.tok").repeat(GAMES)).unwrap();
    report_beside("a Spanish table log", &path, canonical);
}

fn report_small_files(scratch: &Path, canonical: &Path) {
    let folder = scratch.join("small");
    fs::create_dir(&folder).unwrap();
    let text = fs::read_to_string(canonical).unwrap();
    for (index, game) in text.split("\ngame ").skip(1).take(10_000).enumerate() {
        fs::write(folder.join(format!("{index:05}.tok")), format!("game {game}")).unwrap();
    }
    let [one, two] = medians([&|| check_seconds(1, &folder), &|| check_seconds(2, &folder)]);
    println!("10,000 small files: {one:.2} s on one thread; ratio on two {:.2}", one / two);
}

fn report_simulate() {
    let games = 2000;
    let time = |jobs: u8| seconds(&mut program(&format!("simulate --games {games} --jobs {jobs}")));
    let [one, two] = medians([&|| time(1), &|| time(2)]);
    let rate = f64::from(games) / one;
    println!("simulate: {rate:.0} games a second on one thread; ratio on two {:.2}", one / two);
}

pub(crate) fn memory(scratch: &Path) {
    let archives = [GAMES / 10, GAMES].map(|games| archive(scratch, games));
    for command in ["check", "stats", "fmt"] {
        let [small, large] = archives.each_ref().map(|path| peak_megabytes(&on(command, path)));
        println!(
            "peak memory of {command}: {small:.1} MB, and {large:.1} MB at ten times the input"
        );
    }
}

/// A game of two lone marbles that circle for ever, since the first home hole of each is taken.
fn long_game(scratch: &Path, turns: usize) -> PathBuf {
    let round = |first: &str, second: &str| {
        let deal =
            ["8", "9", "10", "Q", "6"].map(|card| format!("{first} {card}\n{second} {card}\n"));
        deal.concat().repeat(2)
    };
    let forty_turns = round("red", "blue") + &round("blue", "red");
    let header = "players red blue\nplace red R1 H1\nplace blue Y1 H1\n";
    let path = scratch.join(format!("long-{turns}.tok"));
    fs::write(&path, format!("{header}{}", forty_turns.repeat(turns / 40))).unwrap();
    path
}

pub(crate) fn growth(scratch: &Path) {
    let main_job = format!("-q --turns 0 -o {}", scratch.join("long").display());
    let archives = [GAMES / 10, GAMES].map(|games| archive(scratch, games));
    let games = [10_000, 100_000].map(|turns| long_game(scratch, turns));
    for (what, command, [small, large]) in [
        ("check, many games", "check --jobs 1", &archives),
        ("check, one game of up to 100,000 turns", "check", &games),
        ("its summary, JSON and viewer", &main_job, &games),
    ] {
        let time = |path: &Path| seconds(&mut on(command, path));
        let [short, long] = medians([&|| time(small), &|| time(large)]);
        let ratio = long / short;
        println!("{what}: {short:.3} s, and {long:.3} s at ten times the size: {ratio:.1} times");
    }
}
