//! The one rule for what may be replaced, and the one way to replace it.

use std::fs::{self, File, Metadata};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_64;

use super::draft::Draft;
use super::seal::{Kind, OPENING_BYTES, sealed};
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{IoContext, failure, name};
use crate::cli::shared::identity::{Handle, file_at, input_file};
use crate::notation::Lang;
use crate::words::cli::{CliError, kept_edited};

/// What stands where a file is to go.
pub(super) enum Occupant {
    Nothing,
    /// It is whole and unedited, so nothing is lost with it.
    Ours(Metadata),
    /// We wrote it, but cannot show that it is unchanged.
    Edited(Metadata),
    Foreign,
    /// This run reads it.
    Input,
}

/// Writes one run's files.
#[derive(Default)]
pub(crate) struct Outputs {
    inputs: Vec<Handle>,
}

impl Outputs {
    /// An input is never an output, under any of its names.
    pub(crate) fn sparing(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        Self { inputs: inputs.into_iter().filter_map(|path| input_file(path.as_ref())).collect() }
    }

    pub(super) fn is_input(&self, path: &Path) -> bool {
        !self.inputs.is_empty() && file_at(path).is_some_and(|file| self.inputs.contains(&file))
    }

    /// `listed` holds the checksums that a folder's list has for this path.
    pub(super) fn occupant(&self, path: &Path, listed: &[u64]) -> Occupant {
        let Ok(metadata) = fs::symlink_metadata(path) else { return Occupant::Nothing };
        if self.is_input(path) {
            return Occupant::Input;
        }
        let kind = Kind::of(path);
        let may_be_ours = || !listed.is_empty() || metadata.len() == 0 || opens_as_ours(path, kind);
        if !metadata.is_file() || !may_be_ours() {
            return Occupant::Foreign;
        }
        let Ok(bytes) = fs::read(path) else { return Occupant::Foreign };
        if is_unedited(&bytes, kind, listed) {
            Occupant::Ours(metadata)
        } else if !listed.is_empty() || kind.is_some_and(|kind| kind.began_as_ours(&bytes)) {
            Occupant::Edited(metadata)
        } else {
            Occupant::Foreign
        }
    }

    /// Fails early if a document could not go there.
    pub(crate) fn check_document(&self, path: &Path, lang: Lang) -> Result<()> {
        self.occupant(path, &[]).allows_writing(path, lang, CliError::FileNotOurs)
    }

    /// Writes one picture or document that the user named.
    pub(crate) fn write_document(
        &self,
        path: &Path,
        bytes: Vec<u8>,
        console: &mut Console,
    ) -> Result<()> {
        let draft = draft_of(path, &sealed(path, bytes), console.lang())?;
        self.occupant(path, &[]).replace(path, draft, CliError::FileNotOurs, console)
    }
}

impl Occupant {
    /// `in_the_way` words the refusal for somebody else's file.
    pub(super) fn allows_writing(
        &self,
        path: &Path,
        lang: Lang,
        in_the_way: fn(String) -> CliError<'static>,
    ) -> Result<()> {
        match self {
            Self::Foreign => Err(failure(&in_the_way(name(path)), lang)),
            Self::Input => Err(failure(&CliError::InputIsOutput(&name(path)), lang)),
            Self::Nothing | Self::Ours(_) | Self::Edited(_) => Ok(()),
        }
    }

    /// Puts the draft in its place, if that is allowed.
    pub(super) fn replace(
        &self,
        path: &Path,
        draft: Draft,
        in_the_way: fn(String) -> CliError<'static>,
        console: &mut Console,
    ) -> Result<()> {
        let lang = console.lang();
        self.allows_writing(path, lang, in_the_way)?;
        if let Self::Ours(old) | Self::Edited(old) = self {
            // In a shared folder, whoever runs last may have to become the owner of what we make.
            draft.take_after(old).writing(path, lang)?;
        }
        if let Self::Edited(_) = self {
            set_aside(path, console)?;
        }
        draft.put_in_place().writing(path, lang)
    }
}

pub(super) fn draft_of(path: &Path, bytes: &[u8], lang: Lang) -> Result<Draft> {
    let draft = Draft::new(path).writing(path, lang)?;
    draft.file().write_all(bytes).writing(path, lang)?;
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
        listed.contains(&xxh3_64(bytes)) || kind.is_some_and(|kind| kind.is_sealed(bytes))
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
