//! `explain`: the rule behind a code.

use anyhow::Result;

use super::args::say;
use super::console::Console;
use crate::replay::{Code, closest};
use crate::report::{code_list, explanation};
use crate::words::cli::Trouble;
use crate::words::help::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "CODE", help = say(Help::Code))]
    code: Option<String>,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let lang = console.lang(None);
    let Some(typed) = &args.code else { return console.print(code_list(lang)) };
    // As pasted from a diagnostic: `error[home-jump]:`.
    let name = typed.rsplit('[').next().unwrap_or_default().trim_end_matches([']', ':']);
    match Code::ALL.iter().find(|code| code.name().eq_ignore_ascii_case(name)) {
        Some(&code) => console.print(explanation(code, lang)),
        None => Err(Trouble::NoSuchCode(
            typed.clone(),
            closest(name, Code::ALL.iter().map(|code| code.name())),
        )
        .into()),
    }
}
