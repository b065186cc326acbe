//! `fmt`: the canonical form.

use std::io::{BufRead, BufReader, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::SpooledTempFile;
use xxhash_rust::xxh3::Xxh3;

use crate::canonical::{Unformatted, format};
use crate::cli::shared::console::{Console, Status};
use crate::cli::shared::failure::{IoContext, name};
use crate::cli::shared::files::{Rewriter, Summed};
use crate::cli::shared::options::say;
use crate::cli::shared::{input, search};
use crate::notation::Lang;
use crate::source::printable;
use crate::words::Voice;
use crate::words::cli::not_canonical;
use crate::words::help::Help;
use crate::words::trouble::Trouble;

/// A log with an error must print nothing, so output waits for the log's end. It waits in memory up
/// to this size, and then on disk.
const SPOOL_BYTES: usize = 4 << 20;
const CHUNK_BYTES: usize = 64 << 10;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(required = true, value_name = "FILE", help = say(Help::Paths))]
    paths: Vec<PathBuf>,
    #[arg(long, conflicts_with = "check", help = say(Help::Write))]
    write: bool,
    #[arg(long, help = say(Help::FmtCheck))]
    check: bool,
}

enum Verdict {
    HasErrors,
    /// The error says which line the canonical form cannot hold.
    HasNoCanonicalForm(anyhow::Error),
    Canonical,
    Differs {
        read_sum: u128,
        /// The first line whose letters we may have read wrongly.
        misread_line: Option<u64>,
    },
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let mut rewriter = Rewriter::default();
    let mut has_printed = false;
    for path in search::logs(&args.paths, &|_| false, console.languages.without_log()) {
        let result = match path {
            Ok(path) if args.write => replace(&path, &mut rewriter, console),
            Ok(path) if args.check => check(&path, console),
            Ok(path) => print(&path, &mut has_printed, console),
            Err(error) => Err(error),
        };
        if let Err(error) = result {
            console.report(&error);
        }
    }
    Ok(())
}

/// Hands each game's canonical text to `write`, until a game has none.
fn reformat(
    path: &Path,
    console: &mut Console,
    mut write: impl FnMut(&str, Lang) -> Result<()>,
) -> Result<Verdict> {
    let file = name(path);
    let mut read_sum = Xxh3::new();
    let mut written_sum = Xxh3::new();
    let mut refusal = None;
    let mut misread_line = None;
    let reader = input::open(path).map(|reader| Summed { reader, sum: &mut read_sum });
    for text in input::games_in(reader, path, console.languages.without_log()) {
        let (outcome, canonical) = format(&text?, console.languages.asked);
        console.diagnose(&file, &outcome);
        let lang = console.lang();
        misread_line = misread_line.or(outcome.misread_line);
        match canonical {
            Ok(canonical) if refusal.is_none() => {
                written_sum.update(canonical.as_bytes());
                write(&canonical, lang)?;
            }
            Err(Unformatted::HasErrors) => refusal = Some(Verdict::HasErrors),
            Err(Unformatted::WouldBreak { line, problem }) if refusal.is_none() => {
                let why = Voice::new(&outcome.header, lang).problem(&problem).in_one_line();
                let error = console.failure(&Trouble::NoCanonicalForm(&why));
                let error = error.context(format!("{file}:{line}"));
                refusal = Some(Verdict::HasNoCanonicalForm(error));
            }
            Ok(_) | Err(Unformatted::WouldBreak { .. }) => {}
        }
    }
    let read_sum = read_sum.digest128();
    Ok(match refusal {
        Some(refusal) => refusal,
        None if read_sum == written_sum.digest128() => Verdict::Canonical,
        None => Verdict::Differs { read_sum, misread_line },
    })
}

fn check(path: &Path, console: &mut Console) -> Result<()> {
    match reformat(path, console, |_, _| Ok(()))? {
        Verdict::HasErrors | Verdict::Canonical => Ok(()),
        Verdict::HasNoCanonicalForm(_) | Verdict::Differs { .. } => {
            console.worsen(Status::Invalid);
            let finding = not_canonical(console.lang(), &name(path));
            console.print(format!("{}\n", printable(&finding)))
        }
    }
}

fn replace(path: &Path, rewriter: &mut Rewriter, console: &mut Console) -> Result<()> {
    if input::is_stdin(path) {
        return Err(console.failure(&Trouble::NeedsFile("--write")));
    }
    let mut rewrite = rewriter.begin(path, console.languages.without_log())?;
    match reformat(path, console, |text, lang| rewrite.write(text, lang))? {
        Verdict::HasErrors | Verdict::Canonical => Ok(()),
        Verdict::HasNoCanonicalForm(error) => Err(error),
        Verdict::Differs { misread_line: Some(line), .. } => {
            let error = console.failure(&Trouble::MayBeMisread);
            Err(error.context(format!("{}:{line}", name(path))))
        }
        Verdict::Differs { read_sum, .. } => rewrite.finish(read_sum, console),
    }
}

fn print(path: &Path, has_printed: &mut bool, console: &mut Console) -> Result<()> {
    let spool_folder = std::env::temp_dir();
    let mut spool = SpooledTempFile::new(SPOOL_BYTES);
    let keep =
        |text: &str, lang| spool.write_all(printable(text).as_bytes()).writing(&spool_folder, lang);
    match reformat(path, console, keep)? {
        Verdict::HasErrors => return Ok(()),
        Verdict::HasNoCanonicalForm(error) => return Err(error),
        Verdict::Canonical | Verdict::Differs { .. } => {}
    }
    if *has_printed {
        console.print("\n")?;
    }
    *has_printed = true;
    print_spool(spool, &spool_folder, console)
}

/// `spool_folder` names the spool in errors.
fn print_spool(
    mut spool: SpooledTempFile,
    spool_folder: &Path,
    console: &mut Console,
) -> Result<()> {
    let lang = console.lang();
    spool.rewind().reading(spool_folder, lang)?;
    let mut spool = BufReader::with_capacity(CHUNK_BYTES, spool);
    loop {
        let chunk = spool.fill_buf().reading(spool_folder, lang)?;
        let length = chunk.len();
        if length == 0 {
            return Ok(());
        }
        console.print(chunk)?;
        spool.consume(length);
    }
}
