//! Writes a file whole or not at all, and never over somebody else's.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::input::name;
use crate::words::cli::Trouble;

/// What every picture and document of ours says of itself.
const SIGNATURES: [&[u8]; 1] = [b"data-generator=\"tok-replay\""];

/// Writes beside the file and renames, so that a reader finds the old content or the new.
pub(super) fn write_whole(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> Result<(), Trouble> {
    let attempt = || -> io::Result<()> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let create = |path: &Path| fs::OpenOptions::new().write(true).create_new(true).open(path);
        let mut file = tempfile::Builder::new().prefix(".tok-replay-").make_in(folder, create)?;
        file.as_file_mut().write_all(bytes)?;
        if let Some(permissions) = permissions {
            file.as_file().set_permissions(permissions)?;
            file.as_file().sync_all()?;
        }
        file.persist(path).map(drop).map_err(|failure| failure.error)
    };
    attempt().map_err(|error| Trouble::Write(name(path), error))
}

pub(super) fn is_signed(bytes: &[u8]) -> bool {
    SIGNATURES.iter().any(|signature| memchr::memmem::find(bytes, signature).is_some())
}

/// An error unless the place is free, or holds an empty file or one of ours.
pub(super) fn check_replaceable(path: &Path) -> Result<(), Trouble> {
    let Ok(found) = fs::symlink_metadata(path) else { return Ok(()) };
    let is_ours = found.is_file() && fs::read(path).is_ok_and(|bytes| bytes.is_empty() || is_signed(&bytes));
    if is_ours { Ok(()) } else { Err(Trouble::FileNotOurs(name(path))) }
}

/// Writes one picture or document that the user named.
pub(super) fn write_document(path: &Path, bytes: &[u8]) -> Result<(), Trouble> {
    check_replaceable(path)?;
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(|error| Trouble::Write(name(folder), error))?;
    }
    write_whole(path, bytes, None)
}

/// The index in `known` of the path's extension.
pub(super) fn extension(path: &Path, known: &'static [&'static str]) -> Result<usize, Trouble> {
    let found = path.extension().and_then(|given| known.iter().position(|known| given.eq_ignore_ascii_case(known)));
    found.ok_or_else(|| Trouble::BadExtension(name(path), known))
}
