//! Runs `repair` on one log, and compares what comes out with the true game.

use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::time::Instant;

use serde_json::Value;
use tok_replay::{Game, Position, Turn};

use crate::support::program;

const REPAIR: &str = "repair - --json --jobs 1 -o -";

/// A game of 2 to 6 players, by its seed, in the canonical form.
pub(crate) fn simulated(seed: u64, more_args: &str) -> String {
    let players = 2 + seed % 5;
    let mut command = program(&format!("simulate --players {players} --seed {seed} {more_args}"));
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

pub(crate) fn fed(mut command: Command, input: &str) -> Output {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()).unwrap());
        child.wait_with_output().unwrap()
    })
}

pub(crate) struct Attempt {
    pub report: Value,
    pub mended: String,
    pub seconds: f64,
    pub megabytes: f64,
}

fn positions(log: &str) -> Vec<Position> {
    Game::parse(log).turns().iter().map(Turn::position).collect()
}

impl Attempt {
    /// It takes the likeliest edit where there is doubt.
    pub(crate) fn on(log: &str) -> Self {
        Self::with_flags("--guess", log)
    }

    pub(crate) fn with_flags(flags: &str, log: &str) -> Self {
        let repair = program(&format!("{REPAIR} {flags}"));
        let mut timed = Command::new("time");
        timed.args(["-q", "-f", "%M"]).arg(repair.get_program()).args(repair.get_args());
        let start = Instant::now();
        let output = fed(timed, log);
        let seconds = start.elapsed().as_secs_f64();
        let told = String::from_utf8(output.stderr).unwrap();
        let (report, kilobytes) = told.split_once('\n').unwrap();
        Self {
            report: serde_json::from_str(report).unwrap_or_else(|_| panic!("{told}\n{log}")),
            mended: String::from_utf8(output.stdout).unwrap(),
            seconds,
            megabytes: kilobytes.trim().parse::<f64>().unwrap() / 1024.0,
        }
    }

    pub(crate) fn is_repaired(&self) -> bool {
        self.report["repaired"] == true
    }

    pub(crate) fn edits(&self) -> &[Value] {
        self.report["edits"].as_array().unwrap()
    }

    /// The lines of every edit and every alternative, each once.
    pub(crate) fn lines_named(&self) -> Vec<u64> {
        let alternatives =
            self.edits().iter().flat_map(|edit| edit["alternatives"].as_array().unwrap());
        let all = self.edits().iter().chain(alternatives);
        let mut lines: Vec<u64> = all.map(|edit| edit["line"].as_u64().unwrap()).collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    /// The share of the true game's turns that have their position. A turn below an error has none.
    pub(crate) fn true_share(&self, truth: &str) -> f64 {
        let true_positions = positions(truth);
        let found = positions(&self.mended);
        let same = true_positions.iter().zip(&found).filter(|(one, other)| one == other).count();
        same as f64 / true_positions.len() as f64
    }
}

pub(crate) fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.into_iter().collect();
    values.iter().sum::<f64>() / values.len() as f64
}

pub(crate) fn percent(facts: impl IntoIterator<Item = bool>) -> f64 {
    100.0 * mean(facts.into_iter().map(f64::from))
}

/// The spread of the times, and the most memory.
pub(crate) fn resources<'a>(attempts: impl Iterator<Item = &'a Attempt> + Clone) -> String {
    let mut seconds: Vec<f64> = attempts.clone().map(|attempt| attempt.seconds).collect();
    seconds.sort_by(f64::total_cmp);
    let median = seconds[seconds.len() / 2];
    let slow = seconds[seconds.len() * 95 / 100];
    let longest = seconds[seconds.len() - 1];
    let megabytes = attempts.map(|attempt| attempt.megabytes).fold(0.0, f64::max);
    format!(
        "median {median:.2} s, 95% within {slow:.2} s, longest {longest:.2} s, {megabytes:.0} MB"
    )
}
