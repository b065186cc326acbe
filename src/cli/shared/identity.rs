//! Whether two names lead to one file, and whether a file has changed.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::LazyLock;
use std::time::SystemTime;

pub(crate) use same_file::Handle;

/// None for a pipe or a device, which opening would disturb.
pub(crate) fn file_at(path: &Path) -> Option<Handle> {
    path.metadata().ok().filter(|found| found.is_file() || found.is_dir())?;
    Handle::from_path(path).ok()
}

/// The ordinary file that the shell has put on a stream, as in `< a.tok`.
fn file_on(stream: io::Result<Handle>) -> Option<Handle> {
    stream.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|found| found.is_file()))
}

/// `-` is standard input.
pub(crate) fn input_file(path: &Path) -> Option<Handle> {
    if path.as_os_str() == "-" { file_on(Handle::stdin()) } else { file_at(path) }
}

/// Whether the shell sends this run's output to that file. Reading it might never end.
pub(crate) fn is_printed_to(input: &Path) -> bool {
    static FILES: LazyLock<Vec<Handle>> = LazyLock::new(|| {
        [Handle::stdout(), Handle::stderr()].into_iter().filter_map(file_on).collect()
    });
    !FILES.is_empty() && input_file(input).is_some_and(|file| FILES.contains(&file))
}

/// Tells whether a path leads to the file that `output` names now.
pub(crate) fn same_file_as(output: Option<&Path>) -> impl Fn(&Path) -> bool + Sync + use<> {
    let file = output.and_then(file_at);
    move |path| file.is_some() && input_file(path) == file
}

/// Whether an open file is still the one at its path, and has not been removed or replaced.
pub(crate) fn is_still_at(file: &File, path: &Path) -> bool {
    file.try_clone().and_then(Handle::from_file).is_ok_and(|opened| Some(opened) == file_at(path))
}

/// It changes whenever its file is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    created: Option<SystemTime>,
}

impl Stamp {
    /// None while there is no such file.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        let (modified, created) = (metadata.modified().ok(), metadata.created().ok());
        Some(Self { length: metadata.len(), modified, created })
    }
}
