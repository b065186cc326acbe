//! Times whole commands.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::support::program;

const ROUNDS: usize = 7;

pub(crate) fn seconds(command: &mut Command) -> f64 {
    let start = Instant::now();
    assert!(command.stdout(Stdio::null()).status().unwrap().success(), "{command:?}");
    start.elapsed().as_secs_f64()
}

/// Each one's median. They take turns, so that a busy moment on the machine harms all alike.
pub(crate) fn medians<const N: usize>(rivals: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let rounds: Vec<[f64; N]> = (0..ROUNDS).map(|_| rivals.map(|rival| rival())).collect();
    std::array::from_fn(|rival| {
        let mut results: Vec<f64> = rounds.iter().map(|round| round[rival]).collect();
        results.sort_by(f64::total_cmp);
        results[ROUNDS / 2]
    })
}

/// A figure that GNU time gives for a command: `%M` is peak kilobytes and `%U` user seconds.
pub(crate) fn resource(format: &str, command: &Command) -> f64 {
    let mut timed = Command::new("time");
    timed.args(["-f", format]).arg(command.get_program()).args(command.get_args());
    let output = timed.stdout(Stdio::null()).output().expect("GNU time must be on PATH");
    assert!(output.status.success(), "{command:?}");
    String::from_utf8_lossy(&output.stderr).lines().last().unwrap().parse().unwrap()
}

pub(crate) fn on(args: &str, path: &Path) -> Command {
    let mut command = program(args);
    command.arg(path);
    command
}

/// Keeps a command's output as a file, unless that is there already.
pub(crate) fn made(path: PathBuf, mut command: Command) -> PathBuf {
    if !path.exists() {
        assert!(command.stdout(File::create(&path).unwrap()).status().unwrap().success());
    }
    path
}

pub(crate) fn output(mut command: Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}
