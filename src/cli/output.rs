//! Writes a file whole or not at all, and never over somebody else's.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::input::name;
use super::interrupt;
use crate::diagram::MAKER;
use crate::words::cli::Trouble;

/// What every picture and document of ours says of itself.
const SIGNATURES: [&str; 2] = ["data-generator=\"tok-replay\"", MAKER];

/// A file in the making. It lies beside its place until it is whole, and is removed if it never is.
pub(super) struct Draft<'a> {
    path: &'a Path,
    file: NamedTempFile,
}

impl<'a> Draft<'a> {
    pub(super) fn new(path: &'a Path) -> Result<Self, Trouble> {
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let create = |path: &Path| fs::OpenOptions::new().write(true).create_new(true).open(path);
        let mut draft = interrupt::draft();
        let file = tempfile::Builder::new()
            .prefix(".tok-replay-")
            .make_in(folder, create)
            .map_err(cannot_write(path))?;
        // One file is written at a time, so any earlier draft is gone.
        *draft = Some(file.path().to_owned());
        Ok(Self { path, file })
    }

    pub(super) fn write(&mut self, bytes: &[u8]) -> Result<(), Trouble> {
        self.file.as_file_mut().write_all(bytes).map_err(cannot_write(self.path))
    }

    /// For replacing a user's only copy: keeps its permissions, and waits for the disk.
    pub(super) fn secure(&self, permissions: fs::Permissions) -> Result<(), Trouble> {
        let file = self.file.as_file();
        file.set_permissions(permissions)
            .and_then(|()| file.sync_all())
            .map_err(cannot_write(self.path))
    }

    pub(super) fn put_in_place(self) -> Result<(), Trouble> {
        let _uninterrupted = interrupt::draft();
        self.file
            .persist(self.path)
            .map(drop)
            .map_err(|failure| cannot_write(self.path)(failure.error))
    }
}

pub(super) fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Trouble + '_ {
    move |error| Trouble::Write(name(path), error)
}

pub(super) fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Trouble> {
    let mut draft = Draft::new(path)?;
    draft.write(bytes)?;
    draft.put_in_place()
}

fn is_signed(bytes: &[u8]) -> bool {
    SIGNATURES.iter().any(|signature| memchr::memmem::find(bytes, signature.as_bytes()).is_some())
}

/// An error unless the place is free, or holds an empty file or one of ours.
pub(super) fn check_replaceable(path: &Path) -> Result<(), Trouble> {
    let Ok(found) = fs::symlink_metadata(path) else { return Ok(()) };
    let is_ours =
        found.is_file() && fs::read(path).is_ok_and(|bytes| bytes.is_empty() || is_signed(&bytes));
    if is_ours { Ok(()) } else { Err(Trouble::FileNotOurs(name(path))) }
}

/// Writes one picture or document that the user named.
pub(super) fn write_document(path: &Path, bytes: &[u8]) -> Result<(), Trouble> {
    check_replaceable(path)?;
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(cannot_write(folder))?;
    }
    write_whole(path, bytes)
}

/// The index in `known` of the path's extension.
pub(super) fn extension(path: &Path, known: &[&'static str]) -> Result<usize, Trouble> {
    let found = path
        .extension()
        .and_then(|given| known.iter().position(|known| given.eq_ignore_ascii_case(known)));
    found.ok_or_else(|| Trouble::BadExtension(name(path), known.to_vec()))
}
