//! `repair`: the edits that make a log legal.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_128;

use crate::cli::shared::console::{Console, Status};
use crate::cli::shared::failure::{IoContext, name};
use crate::cli::shared::files::{Outputs, Rewrite, Rewriter};
use crate::cli::shared::input;
use crate::cli::shared::interview::Interview;
use crate::cli::shared::jobs::Jobs;
use crate::cli::shared::options::say;
use crate::repair::{Repair, repair};
use crate::report::{patches, repair_json, repair_text};
use crate::source::{GameText, Patch, patched};
use crate::words::cli::wrote_document;
use crate::words::help::Help;
use crate::words::repair::{game_of_file, nothing_written};
use crate::words::trouble::Trouble;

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

impl Args {
    fn prints_log(&self) -> bool {
        self.output.as_deref().is_some_and(input::is_stdin)
    }
}

/// What the games of a file come to.
#[derive(Default)]
struct Findings {
    patches: Vec<Patch>,
    /// The first line whose letters we may have read wrongly.
    misread_line: Option<u64>,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let lang = console.languages.without_log();
    let file = args.file.as_path();
    for (flag, is_given) in [("--write", args.write), ("--ask", args.ask)] {
        if is_given && input::is_stdin(file) {
            return Err(console.failure(&Trouble::NeedsFile(flag)));
        }
    }
    let mut outputs = Outputs::sparing([Some(file)]);
    // A user who has answered questions must not learn only then that the copy cannot be written.
    if let Some(copy) = args.output.as_deref().filter(|_| args.ask && !args.prints_log()) {
        outputs.check_document(copy, lang)?;
    }
    let mut rewriter = Rewriter::default();
    let rewrite = args.write.then(|| rewriter.begin(file, lang)).transpose()?;
    let mut log = Vec::new();
    input::open(file).and_then(|mut reader| reader.read_to_end(&mut log)).reading(file, lang)?;

    let findings = repair_games(args, &log, console)?;
    match (rewrite, &args.output) {
        (Some(rewrite), _) => replace(file, rewrite, &log, findings, console),
        (None, Some(_)) if args.prints_log() => console.print_log(&patched(&log, findings.patches)),
        (None, Some(copy)) => {
            outputs.write_log(copy, patched(&log, findings.patches), console)?;
            console.tell_line(&wrote_document(console.lang(), &name(copy)));
            Ok(())
        }
        (None, None) => {
            if !findings.patches.is_empty() && !args.json {
                console.tell_line(nothing_written(console.lang()));
            }
            Ok(())
        }
    }
}

fn repair_games(args: &Args, log: &[u8], console: &mut Console) -> Result<Findings> {
    let games = input::games_in(Ok(log), &args.file, console.languages.without_log());
    let progress = console.progress.clone();
    progress.expect(log.len() as u64);
    let mend = |text: Result<GameText>| text.map(|text| (repair(&text, &[]), text));
    let mut interview = args.ask.then(Interview::default);
    let mut findings = Findings::default();
    args.jobs.in_order(games, mend, |mended| {
        let (mut repair, text) = mended?;
        progress.advance(text.bytes.len() as u64);
        console.attend_to(&repair.outcome);
        if let Some(interview) = &mut interview {
            repair = interview.about(&text, repair, console);
        }
        if args.guess {
            repair.guess();
        }
        findings.patches.extend(patches(&repair));
        findings.misread_line = findings.misread_line.or(repair.outcome.misread_line);
        tell(args, &text, &repair, console)
    })?;
    Ok(findings)
}

fn tell(args: &Args, text: &GameText, repair: &Repair, console: &mut Console) -> Result<()> {
    let lang = console.lang();
    let file = name(&args.file);
    if !repair.is_done() {
        console.worsen(Status::Invalid);
        if repair.proposals.is_empty() && repair.open.is_empty() && !args.json {
            console.diagnose(&file, &repair.outcome);
        }
    }
    let report = if args.json {
        repair_json(repair, lang)
    } else if text.is_alone() {
        repair_text(&file, &file, repair, lang)
    } else {
        repair_text(&file, &game_of_file(lang, &file, text.number), repair, lang)
    };
    if args.prints_log() {
        console.tell(&report);
        return Ok(());
    }
    console.print(report)
}

fn replace(
    file: &Path,
    mut rewrite: Rewrite<'_>,
    log: &[u8],
    findings: Findings,
    console: &mut Console,
) -> Result<()> {
    if findings.patches.is_empty() {
        return Ok(());
    }
    if let Some(line) = findings.misread_line {
        let error = console.failure(&Trouble::MayBeMisread);
        return Err(error.context(format!("{}:{line}", name(file))));
    }
    rewrite.write(patched(log, findings.patches), console.lang())?;
    rewrite.finish(xxh3_128(log), console)?;
    console.tell_line(&wrote_document(console.lang(), &name(file)));
    Ok(())
}
