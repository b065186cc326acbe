//! Arguments, files, threads and exit codes. It knows no rule.

mod analyze;
mod args;
mod batches;
mod check;
mod console;
mod explain;
mod figures;
mod fit;
mod fmt;
mod folder;
mod input;
mod interrupt;
mod lesson;
mod look;
mod manual;
mod moves;
mod output;
mod pipeline;
mod progress;
mod publisher;
mod replay;
mod rules;
mod show;
mod simulate;
mod stats;
mod usage;
mod watch;

use std::process::ExitCode;

use anyhow::Result;

use self::args::{Cli, Command};
use self::console::Console;
use crate::words::cli::Trouble;

/// How a command ended. The worse of two is the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    #[default]
    Valid = 0,
    Invalid = 1,
    Trouble = 2,
}

/// Runs the `tok-replay` program on the process's arguments.
pub fn run() -> ExitCode {
    let (cli, mut console) = match usage::parse() {
        Ok(parsed) => parsed,
        Err(status) => return ExitCode::from(status as u8),
    };
    let result = dispatch(cli, &mut console);
    ExitCode::from(console.finish(result) as u8)
}

fn dispatch(cli: Cli, console: &mut Console) -> Result<()> {
    match cli.command {
        None => replay::run(&cli.main, console),
        Some(_) if cli.main != replay::Args::default() => Err(Trouble::FlagsBeforeCommand.into()),
        Some(Command::Check(args)) => check::run(&args, console),
        Some(Command::Show(args)) => show::run(&args, console),
        Some(Command::Moves(args)) => moves::run(&args, console),
        Some(Command::Fmt(args)) => fmt::run(&args, console),
        Some(Command::Figures(args)) => figures::run(&args, console),
        Some(Command::Lesson(args)) => lesson::run(&args, console),
        Some(Command::Rules(args)) => rules::run(&args, console),
        Some(Command::Explain(args)) => explain::run(&args, console),
        Some(Command::Completions(args)) => manual::completions(&args, console),
        Some(Command::Man) => manual::man(console),
        Some(Command::Fit(args)) => fit::run(&args, console),
        Some(Command::Analyze(args)) => analyze::run(&args, console),
        Some(Command::Stats(args)) => stats::run(&args, console),
        Some(Command::Simulate(args)) => simulate::run(&args, console),
    }
}
