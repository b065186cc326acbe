//! `explain`: the rule behind a code, or a house rule.

use anyhow::Result;

use crate::cli::shared::console::Console;
use crate::cli::shared::options::say;
use crate::replay::{Code, closest};
use crate::report::{code_list, explanation, rule_explanation};
use crate::rules::HouseRule;
use crate::words::help::Help;
use crate::words::trouble::Trouble;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "CODE", help = say(Help::Code))]
    code: Option<String>,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let lang = console.lang();
    let Some(typed) = &args.code else { return console.print(code_list(lang)) };
    // It may have been pasted from a diagnostic, as `error[home-jump]:`.
    let name = typed.rsplit('[').next().unwrap_or_default().trim_end_matches([']', ':']);
    if let Some(&code) = Code::ALL.iter().find(|code| code.name().eq_ignore_ascii_case(name)) {
        return console.print(explanation(code, lang));
    }
    if let Some(rule) = HouseRule::named(name) {
        return console.print(rule_explanation(rule, lang));
    }
    let codes = Code::ALL.iter().map(|code| code.name());
    let nearest = closest(name, codes.chain(HouseRule::ALL.map(|rule| rule.name(lang))));
    Err(console.failure(&Trouble::NoSuchCode { typed, nearest }))
}
