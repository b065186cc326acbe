//! `repair`: the edits that make a log legal.

use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_128;

use crate::app::Output;
use crate::app::repair::{self, Asker, Mended, Question, Reply};
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::Delivery;
use crate::cli::shared::failure::name;
use crate::cli::shared::files::{Destination, Rewrite};
use crate::cli::shared::input::{input, is_stdin};
use crate::cli::shared::options::{Jobs, say};
use crate::words::cli::{
    CliError, Help, answer_prompt, not_an_answer, nothing_written, wrote_document,
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::File))]
    file: PathBuf,
    #[arg(long, conflicts_with = "output", help = say(Help::RepairWrite))]
    write: bool,
    #[arg(short, long, value_name = "OUT", help = say(Help::RepairOutput))]
    output: Option<PathBuf>,
    #[arg(long, help = say(Help::Ask))]
    ask: bool,
    #[arg(long, help = say(Help::Guess))]
    guess: bool,
    #[arg(long, help = say(Help::Json))]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let file = args.file.as_path();
    for (flag, is_given) in [("--write", args.write), ("--ask", args.ask)] {
        if is_given && is_stdin(file) {
            return Err(console.failure(&CliError::NeedsFile(flag)));
        }
    }
    let mut copy = Destination::text(args.output.as_deref(), &[file], console)?;
    // A user who has answered questions must not learn only then that the copy cannot be written.
    if let (Destination::Existing(path, _), true) = (&copy, args.ask) {
        return Err(console.failure(&CliError::HoldsOtherText(&name(path))));
    }
    let rewrite = args.write.then(|| Rewrite::begin(file, console.lang())).transpose()?;
    let reports_aside = args.output.is_some() && !copy.is_file();
    let options = repair::Options { guesses: args.guess, as_json: args.json, reports_aside };
    let mut ask = ask;
    let asker = args.ask.then_some(&mut ask as Asker<'_>);
    let Mended { old, new } = Delivery::printing(console)
        .run(args.jobs.count(), |job| repair::run(&input(file), &options, asker, job))?;
    match (rewrite, new) {
        (Some(mut rewrite), Some(new)) => {
            rewrite.write(&new)?;
            rewrite.finish(xxh3_128(&old), console)?;
            console.tell_line(&wrote_document(console.lang(), &name(file)));
        }
        (None, new) if args.output.is_some() => {
            copy.write_log(&new.unwrap_or(old), console)?;
            copy.finish(console)?;
        }
        (None, Some(_)) if !args.json => console.tell_line(nothing_written(console.lang())),
        _ => {}
    }
    Ok(())
}

fn ask(question: &Question, output: &mut dyn Output) -> Reply {
    const LONGEST_ANSWER: u64 = 256;
    output.tell(&question.text);
    loop {
        output.tell(&answer_prompt(question.lang, question.choices));
        let mut typed = Vec::new();
        let read = io::stdin().lock().take(LONGEST_ANSWER).read_until(b'\n', &mut typed);
        if !matches!(read, Ok(1..)) {
            output.tell("\n");
            return Reply::Stop;
        }
        let typed = String::from_utf8_lossy(&typed);
        match (typed.trim(), typed.trim().parse::<usize>()) {
            ("", _) => return Reply::DoNotKnow,
            ("q" | "Q", _) => return Reply::Stop,
            (_, Ok(number)) if (1..=question.choices).contains(&number) => {
                return Reply::Choice(number - 1);
            }
            _ => output.tell(&format!("{}\n", not_an_answer(question.lang))),
        }
    }
}
