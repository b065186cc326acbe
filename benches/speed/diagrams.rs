//! The main job, the analysis and the rule book.

use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::measure::{medians, on, output, resource, seconds};
use crate::support::{program, verdict};

const TURNS: usize = 400;
/// GNU time counts in hundredths of a second, so the job is timed on a file of this many copies of the game.
const COPIES: usize = 10;

/// Draws a position after each of 400 random moves, and prints the user seconds that the drawing took.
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

fn python_chess_seconds() -> f64 {
    let mut python = Command::new(std::env::var_os("PYTHON").unwrap_or_else(|| "python3".into()));
    python
        .args(["-c", PYTHON_CHESS])
        .output()
        .ok()
        .and_then(|output| String::from_utf8_lossy(&output.stdout).trim().parse().ok())
        .unwrap_or(f64::NAN)
}

pub(crate) fn report(scratch: &Path) {
    let games = output(program("simulate --games 200"));
    let end = format!("\n{}. ", TURNS + 1);
    let game = games
        .split("\ngame ")
        .find_map(|game| game.split_once(&end))
        .map(|(turns, _)| format!("game {turns}\n"))
        .unwrap();
    let (log, copies) = (scratch.join("400.tok"), scratch.join("400s.tok"));
    fs::write(&log, &game).unwrap();
    fs::write(&copies, game.repeat(COPIES)).unwrap();

    let folders = Cell::new(0);
    let new_folder = || scratch.join(format!("out-{}", folders.replace(folders.get() + 1)));
    let main_job = |log: &Path, folder: &Path| on(&format!("-q -o {}", folder.display()), log);
    let model = new_folder();
    seconds(&mut main_job(&log, &model));
    let files: Vec<_> = fs::read_dir(&model)
        .unwrap()
        .map(Result::unwrap)
        .map(|file| (file.file_name(), fs::read(file.path()).unwrap()))
        .collect();
    let merely_write = || {
        let (folder, start) = (new_folder(), Instant::now());
        fs::create_dir(&folder).unwrap();
        files.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
        start.elapsed().as_secs_f64()
    };
    let [user, theirs, wall, writing] = medians([
        &|| resource("%U", &main_job(&copies, &new_folder())) / COPIES as f64,
        &python_chess_seconds,
        &|| seconds(&mut main_job(&log, &new_folder())),
        &merely_write,
    ]);
    let (rate, their_rate) = ((TURNS + 1) as f64 / user, 400.0 / theirs);
    println!("main job, {TURNS} turns: {rate:.0} diagrams a second of user time");
    match their_rate.is_nan() {
        true => println!("  no peer: PYTHON cannot import chess"),
        false => println!(
            "  python-chess: {their_rate:.0}; ratio {:.1} (10: {})",
            rate / their_rate,
            verdict(rate >= 10.0 * their_rate)
        ),
    }
    println!(
        "  wall time {wall:.3} s; merely writing {writing:.3} s; ratio {:.2} (2: {})",
        wall / writing,
        verdict(wall <= 2.0 * writing)
    );
    println!("  peak memory {:.0} MB", resource("%M", &main_job(&log, &new_folder())) / 1024.0);

    let book = scratch.join("rules.pdf");
    for (what, args, path, most_seconds, most_megabytes) in [
        ("analyze", "analyze", &log, 0.2, 50.0),
        ("the rule book as PDF", "rules -o", &book, 2.0, 150.0),
    ] {
        let ([time], megabytes) = (
            medians([&|| seconds(on(args, path).stderr(std::process::Stdio::null()))]),
            resource("%M", &on(args, path)) / 1024.0,
        );
        println!(
            "{what}: {time:.3} s, {megabytes:.0} MB ({})",
            verdict(time <= most_seconds && megabytes <= most_megabytes)
        );
    }
}
