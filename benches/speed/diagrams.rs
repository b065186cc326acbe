//! The main job, the analysis and the rule book.

use std::cell::Cell;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::measure::{medians, on, output, peak_megabytes, seconds, timed, user_seconds};
use crate::support::program;

const TURNS: usize = 400;
/// GNU time counts in hundredths of a second, so the job is timed on a file of this many copies of
/// the game.
const COPIES: usize = 10;

/// Draws a position after each of 400 random moves, and prints the user seconds that the drawing
/// took.
const PYTHON_CHESS: &str = "
import chess, chess.svg, os, random
random.seed(1)
board, boards = chess.Board(), []
while len(boards) < 400:
    if board.is_game_over():
        board.reset()
    board.push(random.choice(list(board.legal_moves)))
    boards.append(board.copy(stack=1))
start = os.times().user
for board in boards:
    chess.svg.board(board, lastmove=board.peek())
print(os.times().user - start)
";

/// None if Python or its `chess` package is missing.
fn python_chess_seconds() -> Option<f64> {
    let python = std::env::var_os("PYTHON").unwrap_or_else(|| "python3".into());
    let output = Command::new(python).args(["-c", PYTHON_CHESS]).output().ok()?;
    String::from_utf8_lossy(&output.stdout).trim().parse().ok()
}

/// The first `TURNS` turns of a simulated game that has more.
fn long_game() -> String {
    let games = output(program("simulate --games 200"));
    let end = format!("\n{}. ", TURNS + 1);
    let (turns, _) = games.split("\ngame ").find_map(|game| game.split_once(&end)).unwrap();
    format!("game {turns}\n")
}

fn main_job(log: &Path, folder: &Path) -> Command {
    on(&format!("-q -o {}", folder.display()), log)
}

/// The names and bytes of the files that the main job writes.
fn written_files(log: &Path, folder: &Path) -> Vec<(OsString, Vec<u8>)> {
    seconds(&mut main_job(log, folder));
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap())).collect()
}

fn report_main_job(scratch: &Path, log: &Path) {
    let copies = scratch.join("copies.tok");
    fs::write(&copies, fs::read(log).unwrap().repeat(COPIES)).unwrap();

    // A run into a used folder would also have to check what is there.
    let folders = Cell::new(0);
    let new_folder = || {
        folders.set(folders.get() + 1);
        scratch.join(format!("out-{}", folders.get()))
    };
    let files = written_files(log, &new_folder());
    let merely_write = || {
        let folder = new_folder();
        fs::create_dir(&folder).unwrap();
        for (name, bytes) in &files {
            fs::write(folder.join(name), bytes).unwrap();
        }
    };
    let [user, theirs, wall, writing] = medians([
        &|| user_seconds(&main_job(&copies, &new_folder())) / COPIES as f64,
        &|| python_chess_seconds().unwrap_or(f64::NAN),
        &|| seconds(&mut main_job(log, &new_folder())),
        &|| timed(merely_write),
    ]);

    // The opening position has a diagram too.
    let rate = (TURNS + 1) as f64 / user;
    println!("main job, {TURNS} turns: {rate:.0} diagrams a second of user time");
    if theirs.is_nan() {
        println!("  no peer: PYTHON cannot import chess");
    } else {
        let their_rate = 400.0 / theirs;
        println!("  python-chess: {their_rate:.0}; ratio {:.1}", rate / their_rate);
    }
    println!("  wall time {wall:.3} s; merely writing {writing:.3} s; ratio {:.2}", wall / writing);
    println!("  peak memory {:.0} MB", peak_megabytes(&main_job(log, &new_folder())));
}

fn report_command(what: &str, args: &str, path: &Path) {
    let [time] = medians([&|| seconds(on(args, path).stderr(Stdio::null()))]);
    let megabytes = peak_megabytes(&on(args, path));
    println!("{what}: {time:.3} s, {megabytes:.0} MB");
}

pub(crate) fn report(scratch: &Path) {
    let log = scratch.join("long-game.tok");
    fs::write(&log, long_game()).unwrap();
    report_main_job(scratch, &log);
    report_command("analyze, with no rollouts", "analyze --rollouts 0", &log);
    report_command("the rule book as PDF", "rules -o", &scratch.join("rules.pdf"));
}
