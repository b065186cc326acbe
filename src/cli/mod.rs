//! Arguments, files, threads and exit codes. It knows no rule.

mod commands;
mod overview;
mod shared;
mod usage;

use std::process::ExitCode;

/// Runs the `tok-replay` program on the process's arguments.
pub fn run() -> ExitCode {
    let (cli, mut console) = match usage::parse() {
        Ok(parsed) => parsed,
        Err(status) => return status.into(),
    };
    let result = cli.run(usage::command, &mut console);
    console.finish(result).into()
}
