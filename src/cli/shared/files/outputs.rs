//! The one rule for what may be replaced, and the one way to replace it.

use std::fs::{self, File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_64;

use super::draft::{Draft, Sweeper, folder_of};
use super::lock::Lock;
use super::seal::{Kind, OPENING_BYTES};
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{IoContext, failure, name};
use crate::cli::shared::identity::FileId;
use crate::notation::Lang;
use crate::words::cli::kept_edited;
use crate::words::trouble::Trouble;

/// What stands where a file is to go.
pub(super) enum Occupant {
    Nothing,
    /// It is whole and unedited, so nothing is lost with it.
    Ours(Found),
    /// We wrote it, but cannot show that it is unchanged.
    Edited(Found),
    Foreign,
    /// This run reads it.
    Input,
}

pub(super) struct Found {
    pub metadata: Metadata,
    pub bytes: Vec<u8>,
}

/// Writes one run's files.
pub(crate) struct Outputs {
    inputs: Vec<FileId>,
    pub(super) sweeper: Sweeper,
}

/// The file as it is to be written.
pub(super) fn sealed(path: &Path, bytes: Vec<u8>) -> Vec<u8> {
    match Kind::of(path) {
        Some(kind) => kind.sealed(bytes),
        None => bytes,
    }
}

impl Outputs {
    /// An input is never an output, under any of its names.
    pub(crate) fn sparing<const N: usize>(inputs: [Option<&Path>; N]) -> Self {
        let inputs = inputs.into_iter().flatten().filter_map(FileId::of_input).collect();
        Self { inputs, sweeper: Sweeper::default() }
    }

    pub(super) fn is_input(&self, path: &Path, metadata: &Metadata) -> bool {
        FileId::of(path, metadata).is_some_and(|id| self.inputs.contains(&id))
    }

    /// `listed` holds the checksums that a replay folder's list has for this path.
    pub(super) fn occupant(&self, path: &Path, listed: &[u64]) -> Occupant {
        let Ok(metadata) = fs::symlink_metadata(path) else { return Occupant::Nothing };
        if self.is_input(path, &metadata) {
            return Occupant::Input;
        }
        let kind = Kind::of(path);
        let may_be_ours = || !listed.is_empty() || metadata.len() == 0 || opens_as_ours(path, kind);
        if !metadata.is_file() || !may_be_ours() {
            return Occupant::Foreign;
        }
        let Ok(bytes) = fs::read(path) else { return Occupant::Foreign };
        if is_unedited(&bytes, kind, listed) {
            Occupant::Ours(Found { metadata, bytes })
        } else if !listed.is_empty() || kind.is_some_and(|kind| kind.began_as_ours(&bytes)) {
            Occupant::Edited(Found { metadata, bytes })
        } else {
            Occupant::Foreign
        }
    }

    /// Fails early if `write_document` would be refused.
    pub(crate) fn check_document(&self, path: &Path, lang: Lang) -> Result<()> {
        self.occupant(path, &[]).allows_writing(path, lang, Trouble::FileNotOurs)
    }

    /// Whether a file with just these bytes is there already.
    pub(super) fn holds(&self, path: &Path, bytes: &[u8]) -> bool {
        let is_as_long = |there: Metadata| {
            there.is_file() && there.len() == bytes.len() as u64 && !self.is_input(path, &there)
        };
        path.metadata().is_ok_and(is_as_long) && fs::read(path).is_ok_and(|there| there == bytes)
    }

    /// A log is there to be edited, and has no seal. So one that is there already is somebody's own,
    /// and is let be if it is just what would be written.
    pub(crate) fn write_log(
        &mut self,
        path: &Path,
        log: Vec<u8>,
        console: &mut Console,
    ) -> Result<()> {
        // Two runs that make one log at once must not both find its place free.
        let _lock = Lock::on_logs_in(folder_of(path));
        if self.holds(path, &log) {
            return Ok(());
        }
        self.write_document(path, log, console)
    }

    /// Writes one picture or document that the user named.
    pub(crate) fn write_document(
        &mut self,
        path: &Path,
        bytes: Vec<u8>,
        console: &mut Console,
    ) -> Result<()> {
        let lang = console.lang();
        let occupant = self.occupant(path, &[]);
        occupant.allows_writing(path, lang, Trouble::FileNotOurs)?;
        let folder = folder_of(path);
        fs::create_dir_all(folder).writing(folder, lang)?;
        self.sweeper.sweep(folder);
        occupant.replace(path, &sealed(path, bytes), console)
    }
}

impl Occupant {
    /// `in_the_way` words the refusal for somebody else's file.
    pub(super) fn allows_writing(
        &self,
        path: &Path,
        lang: Lang,
        in_the_way: impl FnOnce(String) -> Trouble<'static>,
    ) -> Result<()> {
        match self {
            Self::Foreign => Err(failure(&in_the_way(name(path)), lang)),
            Self::Input => Err(failure(&Trouble::InputIsOutput(&name(path)), lang)),
            Self::Nothing | Self::Ours(_) | Self::Edited(_) => Ok(()),
        }
    }

    /// Puts these bytes in its place, after `allows_writing` has passed it.
    pub(super) fn replace(&self, path: &Path, bytes: &[u8], console: &mut Console) -> Result<()> {
        let lang = console.lang();
        let old = match self {
            Self::Ours(found) | Self::Edited(found) => Some(&found.metadata),
            Self::Nothing | Self::Foreign | Self::Input => None,
        };
        let draft = draft_of(path, bytes, old).writing(path, lang)?;
        if let Self::Edited(found) = self {
            // The first release sealed nothing. Its file is unedited if it is what we would write.
            let unsealed = Kind::of(path).and_then(|kind| kind.unsealed(bytes));
            if found.bytes != unsealed.as_deref().unwrap_or(bytes) {
                set_aside(path, console)?;
            }
        }
        draft.put_in_place().writing(path, lang)
    }
}

/// A whole draft, which takes after the `old` file if there is one.
pub(super) fn draft_of<'a>(
    path: &'a Path,
    bytes: &[u8],
    old: Option<&Metadata>,
) -> io::Result<Draft<'a>> {
    let mut draft = if old.is_some() { Draft::private(path)? } else { Draft::new(path)? };
    draft.write(bytes)?;
    if let Some(old) = old {
        // In a shared folder, whoever runs last may have to become the owner of what we make.
        let _ = draft.take_owner(old);
        draft.take_after(old)?;
    }
    Ok(draft)
}

/// Somebody has edited a file of ours, so it is theirs now.
pub(super) fn set_aside(path: &Path, console: &mut Console) -> Result<()> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let mut names = (1u64..).map(|copy| path.with_extension(format!("edited-{copy}.{extension}")));
    let kept: PathBuf = names.find(|kept| fs::symlink_metadata(kept).is_err()).unwrap_or_default();
    fs::rename(path, &kept).writing(&kept, console.lang())?;
    console.warn(&kept_edited(console.lang(), &name(path), &name(&kept)));
    Ok(())
}

/// Whether the file is empty, or its seal or one of the `listed` checksums shows it to be as we
/// wrote it.
fn is_unedited(bytes: &[u8], kind: Option<Kind>, listed: &[u64]) -> bool {
    let is_vouched_for = |bytes: &[u8]| {
        listed.contains(&xxh3_64(bytes)) || kind.and_then(|kind| kind.unsealed(bytes)).is_some()
    };
    bytes.is_empty()
        || is_vouched_for(bytes)
        || with_unix_line_ends(bytes).is_some_and(|bytes| is_vouched_for(&bytes))
}

fn opens_as_ours(path: &Path, kind: Option<Kind>) -> bool {
    let Some(kind) = kind else { return false };
    let mut opening = Vec::new();
    let read = File::open(path).and_then(|file| file.take(OPENING_BYTES).read_to_end(&mut opening));
    read.is_ok() && kind.may_be_ours(&opening)
}

/// Git on Windows turns LF into CRLF, which is nobody's edit. None if that has not happened.
fn with_unix_line_ends(bytes: &[u8]) -> Option<Vec<u8>> {
    let text = std::str::from_utf8(bytes).ok().filter(|text| text.contains("\r\n"))?;
    Some(text.replace("\r\n", "\n").into_bytes())
}
