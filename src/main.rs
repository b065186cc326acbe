//! The `tok-replay` program.

fn main() -> std::process::ExitCode {
    tok_replay::run()
}
