//! `fmt`: the canonical form.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::SpooledTempFile;
use xxhash_rust::xxh3::Xxh3;

use super::args::say;
use super::console::{Console, is_closed_pipe};
use super::output::{Draft, cannot_write};
use super::{Status, input};
use crate::canonical::format;
use crate::source::printable;
use crate::words::cli::{Trouble, not_canonical};
use crate::words::help::Help;

/// A log with an error must print nothing, so output waits for the log's end: in memory up to this, then on disk.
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

/// Sums up what is read through it, so that input and output can be compared with neither in memory.
struct Summed<'a, R>(R, &'a mut Xxh3);

impl<R: Read> Read for Summed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1.update(&buffer[..count]);
        Ok(count)
    }
}

#[derive(PartialEq, Eq)]
enum Verdict {
    HasErrors,
    Canonical,
    Differs,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let mut has_printed = false;
    for path in input::logs(&args.paths) {
        let result = path.map_err(Into::into).and_then(|path| match args {
            Args { write: true, .. } => replace(&path, console),
            Args { check: true, .. } => check(&path, console),
            _ => print(&path, &mut has_printed, console),
        });
        match result {
            Err(error) if is_closed_pipe(&error) => return Err(error),
            Err(error) => console.trouble(&error),
            Ok(()) => {}
        }
    }
    Ok(())
}

/// Hands each game's text to `write`, until one has an error.
fn reformat(
    path: &Path,
    console: &mut Console,
    mut write: impl FnMut(&str) -> Result<(), Trouble>,
) -> Result<Verdict> {
    let (name, lang) = (input::name(path), console.languages.asked);
    let (mut read, mut written) = (Xxh3::new(), Xxh3::new());
    let mut is_valid = true;
    for text in
        input::games_in(name.clone(), input::open(path).map(|reader| Summed(reader, &mut read)))
    {
        let (outcome, canonical) = format(&text?, lang);
        console.diagnose(&name, &outcome);
        is_valid &= outcome.is_valid();
        if is_valid {
            written.update(canonical.as_bytes());
            write(&canonical)?;
        }
    }
    Ok(match is_valid {
        false => Verdict::HasErrors,
        true if read.digest128() == written.digest128() => Verdict::Canonical,
        true => Verdict::Differs,
    })
}

fn check(path: &Path, console: &mut Console) -> Result<()> {
    if reformat(path, console, |_| Ok(()))? == Verdict::Differs {
        console.worsen(Status::Invalid);
        console.print(format!(
            "{}\n",
            printable(&not_canonical(console.lang(None), &input::name(path)))
        ))?;
    }
    Ok(())
}

fn replace(path: &Path, console: &mut Console) -> Result<()> {
    if input::is_stdin(path) {
        return Err(Trouble::NeedsFile("--write").into());
    }
    // A link stays a link, and the file that it leads to is replaced.
    let real = fs::canonicalize(path).map_err(|error| Trouble::Read(input::name(path), error))?;
    let mut draft = Draft::new(&real)?;
    if reformat(path, console, |text| draft.write(text.as_bytes()))? == Verdict::Differs {
        let permissions = fs::metadata(&real).map_err(cannot_write(path))?.permissions();
        if permissions.readonly() {
            return Err(cannot_write(path)(io::ErrorKind::PermissionDenied.into()).into());
        }
        draft.secure(permissions)?;
        draft.put_in_place()?;
    }
    Ok(())
}

fn print(path: &Path, has_printed: &mut bool, console: &mut Console) -> Result<()> {
    let spool_folder = std::env::temp_dir();
    let trouble = cannot_write(&spool_folder);
    let mut spool = SpooledTempFile::new(SPOOL_BYTES);
    if reformat(path, console, |text| {
        spool.write_all(printable(text).as_bytes()).map_err(&trouble)
    })? == Verdict::HasErrors
    {
        return Ok(());
    }
    console.print(if std::mem::replace(has_printed, true) { "\n" } else { "" })?;
    spool.rewind().map_err(&trouble)?;
    let mut spool = BufReader::with_capacity(64 << 10, spool);
    while let chunk @ [_, ..] = spool.fill_buf().map_err(&trouble)? {
        let length = chunk.len();
        console.print(chunk)?;
        spool.consume(length);
    }
    Ok(())
}
