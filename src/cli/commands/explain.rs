//! `explain`: the rule behind a code, or a house rule.

use anyhow::Result;

use crate::app::explain;
use crate::cli::shared::console::Console;
use crate::cli::shared::options::say;
use crate::words::cli::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "CODE", help = say(Help::Code))]
    code: Option<String>,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let text = explain::text(args.code.as_deref(), console.lang());
    console.print(text.map_err(|error| console.job_failure(&error))?)
}
