//! Runs the program, and reads what it prints.

use std::io::Write;
use std::process::Stdio;

use serde_json::Value;

use crate::support::program;

/// The usual board's colours, clockwise.
pub(crate) const COLOURS: [&str; 6] = ["red", "blue", "green", "yellow", "orange", "purple"];

/// Standard output, given standard input.
pub(crate) fn run(args: &str, input: &str) -> String {
    let mut child = program(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // The input has a thread of its own, or both pipes could fill up and wait for each other.
    let output = std::thread::scope(|scope| {
        // A command that needs only the first games stops reading, and its status tells of any fault.
        scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
        child.wait_with_output().unwrap()
    });
    assert!(output.status.success(), "{args}");
    String::from_utf8(output.stdout).unwrap()
}

pub(crate) fn json_lines(args: &str, input: &str) -> Vec<Value> {
    run(args, input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub(crate) fn simulate(args: &str) -> String {
    run(&format!("simulate {args}"), "")
}

/// The statistics of the games that `simulate` plays with these arguments.
pub(crate) fn stats(args: &str) -> Value {
    json_lines("stats --json -", &simulate(args)).remove(0)
}

pub(crate) fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}
