//! What the benchmarks need: the program, and the parts that are asked for.

use std::process::Command;

/// `TOK_REPLAY` names another build than this one.
pub(crate) fn program(args: &str) -> Command {
    let this_build = env!("CARGO_BIN_EXE_tok-replay");
    let binary = std::env::var_os("TOK_REPLAY").unwrap_or_else(|| this_build.into());
    let mut command = Command::new(binary);
    command.args(args.split_whitespace()).env("LC_ALL", "C");
    command
}

/// Whether `cargo bench -- PART` asks for this part; with no PART, all are wanted.
pub(crate) fn is_wanted(part: &str) -> bool {
    let asked: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    asked.is_empty() || asked.iter().any(|arg| arg == part)
}
