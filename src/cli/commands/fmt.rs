//! `fmt`: the canonical form.

use std::io::{BufRead, BufReader, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::SpooledTempFile;

use crate::app::format::{self, Verdict};
use crate::cli::shared::console::{Console, Status};
use crate::cli::shared::delivery::Delivery;
use crate::cli::shared::failure::{IoContext, host_error, name};
use crate::cli::shared::files::Rewrite;
use crate::cli::shared::input::{input, is_stdin};
use crate::cli::shared::options::say;
use crate::cli::shared::search;
use crate::source::printable;
use crate::words::cli::{CliError, Help, not_canonical};

/// A log with an error must print nothing, so output waits for the log's end. It waits in memory up
/// to this size, and then on disk.
const SPOOL_BYTES: usize = 4 << 20;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(required = true, value_name = "FILE", help = say(Help::Paths))]
    paths: Vec<PathBuf>,
    #[arg(long, conflicts_with = "check", help = say(Help::Write))]
    write: bool,
    #[arg(long, help = say(Help::FmtCheck))]
    check: bool,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let mut has_printed = false;
    for path in search::logs(&args.paths, &|_| false, console.lang()) {
        let result = path.and_then(|path| match (args.write, args.check) {
            (true, _) => replace(&path, console),
            (_, true) => check(&path, console),
            _ => print(&path, &mut has_printed, console),
        });
        if let Err(error) = result {
            console.report(&error);
        }
    }
    Ok(())
}

fn reformat(
    path: &Path,
    console: &mut Console,
    mut write: impl FnMut(&str) -> Result<()>,
) -> Result<Verdict> {
    let write = |text: &str| write(text).map_err(host_error);
    Delivery::printing(console).run(1, |job| format::run(&input(path), write, job))
}

fn check(path: &Path, console: &mut Console) -> Result<()> {
    match reformat(path, console, |_| Ok(()))? {
        Verdict::HasErrors | Verdict::Canonical => Ok(()),
        Verdict::HasNoCanonicalForm(_) | Verdict::Differs(_) => {
            console.worsen(Status::Invalid);
            let finding = not_canonical(console.lang(), &name(path));
            console.print(format!("{}\n", printable(&finding)))
        }
    }
}

fn replace(path: &Path, console: &mut Console) -> Result<()> {
    if is_stdin(path) {
        return Err(console.failure(&CliError::NeedsFile("--write")));
    }
    let mut rewrite = Rewrite::begin(path, console.languages.without_log())?;
    match reformat(path, console, |text| rewrite.write(text.as_bytes()))? {
        Verdict::HasErrors | Verdict::Canonical => Ok(()),
        Verdict::HasNoCanonicalForm(error) => Err(console.job_failure(&error)),
        Verdict::Differs(read_sum) => rewrite.finish(read_sum, console),
    }
}

fn print(path: &Path, has_printed: &mut bool, console: &mut Console) -> Result<()> {
    let spool_folder = std::env::temp_dir();
    let lang = console.languages.without_log();
    let mut spool = SpooledTempFile::new(SPOOL_BYTES);
    let keep =
        |text: &str| spool.write_all(printable(text).as_bytes()).writing(&spool_folder, lang);
    match reformat(path, console, keep)? {
        Verdict::HasErrors => return Ok(()),
        Verdict::HasNoCanonicalForm(error) => return Err(console.job_failure(&error)),
        Verdict::Canonical | Verdict::Differs(_) => {}
    }
    if *has_printed {
        console.print("\n")?;
    }
    *has_printed = true;
    spool.rewind().reading(&spool_folder, lang)?;
    let mut lines = BufReader::new(spool).lines();
    lines.try_for_each(|line| console.print(line.reading(&spool_folder, lang)? + "\n"))
}
