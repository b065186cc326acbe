//! A folder's list of the files that we wrote. Its lock keeps two runs from mixing.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read, Seek, Write};
use std::path::{Component, Path};

use anyhow::Result;

use super::lock::Lock;
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{IoContext, name};
use crate::source::decode_text;
use crate::words::cli::{CliError, waiting_for_folder};

const FILE_NAME: &str = ".tok-replay";
const HEADING: &str = "# The files that tok-replay wrote here, with their checksums.";

/// The checksums of each file, by its name. An interrupted run can leave a name with two.
pub(super) type Entries = BTreeMap<String, Vec<u64>>;

pub(super) struct Ledger {
    lock: Lock,
    /// What the file lacks before an entry can follow: the heading if it is new, or the rest of a
    /// line that an interrupted run left unfinished.
    missing_text: String,
}

pub(super) fn entry(file: &str, checksum: u64) -> String {
    format!("{checksum:016x} {file}\n")
}

impl Ledger {
    /// Waits for any other run in this folder, and gives what earlier runs wrote.
    pub(super) fn open(root: &Path, console: &mut Console) -> Result<(Self, Entries)> {
        let lang = console.lang();
        let path = root.join(FILE_NAME);
        let not_ours = CliError::NotOurs(name(&path));
        if fs::symlink_metadata(&path).is_ok_and(|found| !found.is_file()) {
            return Err(console.failure(&not_ours));
        }
        let mut has_told = false;
        let tell_of_wait = || {
            if !has_told {
                console.tell_line(&waiting_for_folder(lang, &name(root)));
            }
            has_told = true;
        };
        let mut lock = Lock::on(path.clone(), tell_of_wait).writing(root, lang)?;
        let mut bytes = Vec::new();
        lock.file.read_to_end(&mut bytes).reading(&path, lang)?;
        let text = decode_text(&bytes);
        let Some(missing_text) = missing_text(&text) else {
            return Err(console.failure(&not_ours));
        };
        Ok((Self { lock, missing_text }, parse(&text)))
    }

    /// A file is entered before it is put in place, so that an interrupted run leaves none
    /// unlisted.
    pub(super) fn append(&mut self, entries: &str) -> io::Result<()> {
        let text = std::mem::take(&mut self.missing_text) + entries;
        self.lock.file.write_all(text.as_bytes())
    }

    /// Makes these the only entries, and lets the next run in. The file is written over, since
    /// Windows cannot replace one that is open. What a crash leaves of the old text does no harm.
    pub(super) fn replace(mut self, entries: &str) -> io::Result<()> {
        let text = format!("{HEADING}\n{entries}");
        self.lock.file.rewind()?;
        self.lock.file.write_all(text.as_bytes())?;
        self.lock.file.set_len(text.len() as u64)
    }
}

/// What must be added to this text before an entry can follow. None if the list is not ours.
fn missing_text(text: &str) -> Option<String> {
    match HEADING.strip_prefix(text) {
        Some(rest_of_heading) => Some(format!("{rest_of_heading}\n")),
        None if text.lines().next() != Some(HEADING) => None,
        None if text.ends_with('\n') => Some(String::new()),
        None => Some("\n".to_owned()),
    }
}

fn parse(text: &str) -> Entries {
    let mut entries = Entries::new();
    for (checksum, file) in text.lines().filter_map(|line| line.trim().split_once(' ')) {
        let Ok(checksum) = u64::from_str_radix(checksum, 16) else { continue };
        let stays_inside =
            Path::new(file).components().all(|part| matches!(part, Component::Normal(_)));
        if stays_inside {
            entries.entry(file.to_owned()).or_default().push(checksum);
        }
    }
    entries
}
