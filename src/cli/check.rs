//! `check`: validates, and writes nothing.

use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use super::args::say;
use super::batches::{Batch, Piece, batches};
use super::console::Console;
use super::pipeline::Jobs;
use crate::replay::{Outcome, check};
use crate::report::check_json;
use crate::source::printable;
use crate::words::cli::{Tally, Trouble, checked, files_checked};
use crate::words::help::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(required = true, value_name = "PATH", help = say(Help::Paths))]
    paths: Vec<PathBuf>,
    #[arg(long, help = say(Help::Strict))]
    strict: bool,
    #[arg(long, help = say(Help::Json))]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

fn count(tally: &mut Tally, outcome: &Outcome) {
    tally.games += 1;
    tally.invalid += u64::from(!outcome.is_valid());
    tally.warned += u64::from(outcome.has_warnings);
    tally.turns += u64::from(outcome.turns);
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let (progress, languages) = (console.progress.clone(), console.languages);
    let check_piece = |piece: Piece| {
        let (name, text) = piece?;
        let outcome = check(&text);
        let json = args.json.then(|| check_json(&name, &outcome, languages.choose(outcome.lang())));
        Ok::<_, Trouble>((name, text.is_last, outcome, json))
    };
    let (mut files, mut in_file, mut in_all) = (0, Tally::default(), Tally::default());
    let work = |batch: Batch| batch.pieces().map(check_piece).collect::<Vec<_>>();
    args.jobs.in_order(batches(&args.paths, &progress), work, |checked_games| {
        for game in checked_games {
            let Ok((name, is_last, outcome, json)) =
                game.map_err(|trouble| console.trouble(&trouble.into()))
            else {
                in_file = Tally::default();
                continue;
            };
            let lang = console.note(&outcome);
            if args.strict && outcome.has_warnings {
                console.worsen(Status::Invalid);
            }
            if let Some(json) = json {
                console.print(json)?;
                continue;
            }
            console.diagnose(&name, &outcome);
            count(&mut in_file, &outcome);
            count(&mut in_all, &outcome);
            if is_last {
                files += 1;
                console.print(format!(
                    "{}: {}\n",
                    printable(&name),
                    checked(lang, std::mem::take(&mut in_file))
                ))?;
            }
        }
        Ok(())
    })?;
    if files > 1 {
        let lang = console.lang(None);
        console.print(format!("{}: {}\n", files_checked(lang, files), checked(lang, in_all)))?;
    }
    Ok(())
}
