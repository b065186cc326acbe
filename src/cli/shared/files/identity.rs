//! Whether two names lead to one file, and whether a file has changed.

use std::fs::{File, Metadata};
use std::path::Path;
use std::time::SystemTime;

/// Equal for all the names of one file. Finding it opens nothing, which would disturb a pipe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FileId {
    #[cfg(unix)]
    device_and_inode: (u64, u64),
    #[cfg(not(unix))]
    real_path: std::path::PathBuf,
}

#[cfg(unix)]
impl FileId {
    pub(super) fn of(_: &Path, metadata: &Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;

        Some(Self { device_and_inode: (metadata.dev(), metadata.ino()) })
    }

    /// The file that the shell has put on standard input, as in `< a.tok`.
    pub(super) fn of_stdin() -> Option<Self> {
        use std::os::fd::AsFd;

        let stdin = File::from(std::io::stdin().as_fd().try_clone_to_owned().ok()?);
        Self::of(Path::new("-"), &stdin.metadata().ok()?)
    }
}

#[cfg(not(unix))]
impl FileId {
    pub(super) fn of(path: &Path, _: &Metadata) -> Option<Self> {
        Some(Self { real_path: path.canonicalize().ok()? })
    }

    pub(super) fn of_stdin() -> Option<Self> {
        None
    }
}

impl FileId {
    pub(super) fn at(path: &Path) -> Option<Self> {
        Self::of(path, &path.metadata().ok()?)
    }
}

/// Whether an open file is still the one at its path, and has not been removed or replaced.
pub(super) fn is_still_at(file: &File, path: &Path) -> bool {
    let opened = file.metadata().ok().and_then(|metadata| FileId::of(path, &metadata));
    opened.is_some() && opened == FileId::at(path)
}

/// It changes whenever its file is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    id: Option<FileId>,
    length: u64,
    modified: Option<SystemTime>,
    created: Option<SystemTime>,
}

impl Stamp {
    /// None while there is no such file.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self {
            id: FileId::of(path, &metadata),
            length: metadata.len(),
            modified: metadata.modified().ok(),
            created: metadata.created().ok(),
        })
    }
}
