//! `check`: validates, and writes nothing.

use std::path::PathBuf;

use anyhow::Result;

use super::args::say;
use super::console::Console;
use super::{Status, input};
use crate::replay::{Outcome, check};
use crate::report::check_json;
use crate::source::printable;
use crate::words::cli::{Tally, checked, files_checked};
use crate::words::help::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(required = true, value_name = "PATH", help = say(Help::Paths))]
    paths: Vec<PathBuf>,
    #[arg(long, help = say(Help::Strict))]
    strict: bool,
    #[arg(long, help = say(Help::Json))]
    json: bool,
}

fn count(tally: &mut Tally, outcome: &Outcome) {
    tally.games += 1;
    tally.invalid += u64::from(!outcome.is_valid());
    tally.warned += u64::from(outcome.has_warnings);
    tally.turns += u64::from(outcome.turns);
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let (mut files, mut in_all) = (0, Tally::default());
    for path in input::logs(&args.paths) {
        let path = match path {
            Ok(path) => path,
            Err(trouble) => {
                console.trouble(&trouble.into());
                continue;
            }
        };
        let (name, mut in_file) = (input::name(&path), Tally::default());
        for text in input::games(&path) {
            let text = match text {
                Ok(text) => text,
                Err(trouble) => {
                    console.trouble(&trouble.into());
                    continue;
                }
            };
            let outcome = check(&text);
            let lang = console.note(&outcome);
            if args.strict && outcome.has_warnings {
                console.worsen(Status::Invalid);
            }
            if args.json {
                console.print(&check_json(&name, &outcome, lang))?;
                continue;
            }
            console.diagnose(&name, &outcome);
            count(&mut in_file, &outcome);
            count(&mut in_all, &outcome);
            if text.is_last {
                files += 1;
                console.print(&format!("{}: {}\n", printable(&name), checked(lang, in_file)))?;
            }
        }
    }
    if files > 1 {
        let lang = console.lang(None);
        console.print(&format!("{}: {}\n", files_checked(lang, files), checked(lang, in_all)))?;
    }
    Ok(())
}
