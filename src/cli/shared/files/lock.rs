//! Locks that keep two runs from writing the same thing at once.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use crate::cli::shared::identity::is_still_at;

const LOGS_LOCK: &str = ".tok-replay.lock";

/// It is held until it is dropped.
pub(super) struct Lock {
    path: PathBuf,
    /// Open for reading and writing.
    pub file: File,
}

impl Lock {
    /// Creates the file if there is none, and waits for whoever has it.
    pub(super) fn on(path: PathBuf, mut on_wait: impl FnMut()) -> io::Result<Self> {
        loop {
            let file =
                File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
            match file.try_lock() {
                Ok(()) => {}
                Err(TryLockError::WouldBlock) => {
                    on_wait();
                    file.lock()?;
                }
                // Some network disks have no locks, and one run at a time still works there.
                Err(TryLockError::Error(_)) => return Ok(Self { path, file }),
            }
            // The run before may have removed or replaced the file that is now locked.
            if is_still_at(&file, &path) {
                return Ok(Self { path, file });
            }
        }
    }

    /// A log cannot carry its own lock, since saving puts another file in its place. None if the
    /// folder is not there, or cannot be written.
    pub(super) fn on_logs_in(folder: &Path) -> Option<Self> {
        Self::on(folder.join(LOGS_LOCK), || {}).ok()
    }
}

impl Drop for Lock {
    /// A file that was only locked leaves no trace.
    fn drop(&mut self) {
        let is_empty = self.file.metadata().is_ok_and(|metadata| metadata.len() == 0);
        if is_empty && is_still_at(&self.file, &self.path) {
            let _ = fs::remove_file(&self.path);
        }
    }
}
