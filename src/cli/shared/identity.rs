//! Whether two names lead to one file, and whether a file has changed.

use std::fs::{File, Metadata};
use std::path::Path;
use std::sync::LazyLock;
use std::time::SystemTime;

/// Equal for all the names of one file. Finding it opens nothing, which would disturb a pipe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileId {
    #[cfg(unix)]
    device_and_inode: (u64, u64),
    #[cfg(not(unix))]
    real_path: std::path::PathBuf,
}

#[cfg(unix)]
impl FileId {
    pub(crate) fn of(_: &Path, metadata: &Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;

        Some(Self { device_and_inode: (metadata.dev(), metadata.ino()) })
    }

    /// The ordinary file that the shell has put on a stream, as in `< a.tok`.
    fn of_stream(stream: impl std::os::fd::AsFd) -> Option<Self> {
        let file = File::from(stream.as_fd().try_clone_to_owned().ok()?);
        Self::of(Path::new("-"), &file.metadata().ok().filter(Metadata::is_file)?)
    }
}

#[cfg(not(unix))]
impl FileId {
    pub(crate) fn of(path: &Path, _: &Metadata) -> Option<Self> {
        Some(Self { real_path: path.canonicalize().ok()? })
    }

    fn of_stream<S>(_: S) -> Option<Self> {
        None
    }
}

impl FileId {
    pub(crate) fn at(path: &Path) -> Option<Self> {
        Self::of(path, &path.metadata().ok()?)
    }

    /// `-` is standard input.
    pub(crate) fn of_input(path: &Path) -> Option<Self> {
        if path.as_os_str() == "-" { Self::of_stream(std::io::stdin()) } else { Self::at(path) }
    }
}

/// Whether the shell sends this run's output to that file. Reading it might never end.
pub(crate) fn is_printed_to(input: &Path) -> bool {
    static FILES: LazyLock<Vec<FileId>> = LazyLock::new(|| {
        let streams = [FileId::of_stream(std::io::stdout()), FileId::of_stream(std::io::stderr())];
        streams.into_iter().flatten().collect()
    });
    !FILES.is_empty() && FileId::of_input(input).is_some_and(|id| FILES.contains(&id))
}

/// Whether an open file is still the one at its path, and has not been removed or replaced.
pub(crate) fn is_still_at(file: &File, path: &Path) -> bool {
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

/// Tells whether a path leads to the file that `output` names now.
pub(crate) fn same_file_as(output: Option<&Path>) -> impl Fn(&Path) -> bool + Sync + use<> {
    let id = output.and_then(FileId::at);
    move |path| id.is_some() && FileId::at(path) == id
}
