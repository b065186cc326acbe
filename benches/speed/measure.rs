//! Times whole commands.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::support::program;

const ROUNDS: usize = 7;

/// The wall time that some work takes, in seconds.
pub(crate) fn timed(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// The wall time of a command, which must succeed.
pub(crate) fn seconds(command: &mut Command) -> f64 {
    timed(|| {
        let status = command.stdout(Stdio::null()).status().unwrap();
        assert!(status.success(), "{command:?}");
    })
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

/// The figure that GNU time prints for a command, given one of its formats.
fn resource(format: &str, command: &Command) -> f64 {
    let mut time = Command::new("time");
    time.args(["-f", format]).arg(command.get_program()).args(command.get_args());
    let output = time.stdout(Stdio::null()).output().expect("GNU time must be on PATH");
    assert!(output.status.success(), "{command:?}");
    String::from_utf8_lossy(&output.stderr).lines().last().unwrap().parse().unwrap()
}

pub(crate) fn peak_megabytes(command: &Command) -> f64 {
    resource("%M", command) / 1024.0
}

pub(crate) fn user_seconds(command: &Command) -> f64 {
    resource("%U", command)
}

/// The program, with a path as its last argument.
pub(crate) fn on(args: &str, path: &Path) -> Command {
    let mut command = program(args);
    command.arg(path);
    command
}

/// Keeps a command's output as a file, unless that is there already.
pub(crate) fn made(path: PathBuf, mut command: Command) -> PathBuf {
    if !path.exists() {
        let status = command.stdout(File::create(&path).unwrap()).status().unwrap();
        assert!(status.success(), "{command:?}");
    }
    path
}

pub(crate) fn output(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}");
    String::from_utf8(output.stdout).unwrap()
}
