//! A file in the making. It lies beside its place until it is whole, and is removed if it never is.

use std::collections::BTreeSet;
use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tempfile::NamedTempFile;

use crate::cli::shared::interrupt::cleanup;

const PREFIX: &str = ".tok-replay-";
const RANDOM_LETTERS: usize = 12;
const SUFFIX: &str = ".draft";

/// It is locked for as long as its program lives, which tells it from one that a kill left behind.
pub(crate) struct Draft {
    place: PathBuf,
    file: NamedTempFile,
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl Draft {
    /// If it is to replace a file, which may be private, only its owner can read it until `take_after`.
    pub(super) fn new(place: &Path) -> io::Result<Self> {
        prepare(folder_of(place))?;
        let mut builder = tempfile::Builder::new();
        builder.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).suffix(SUFFIX);
        let mut options = File::options();
        options.read(true).write(true).create_new(true);
        #[cfg(unix)]
        if place.exists() {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let mut cleanup = cleanup();
        loop {
            let file = builder.make_in(folder_of(place), |path| options.open(path))?;
            // Another run may have removed it in the moment before it was locked.
            if file.as_file().lock().is_err() || file.path().exists() {
                // One file is written at a time, so any earlier draft is gone.
                cleanup.draft = Some(file.path().to_owned());
                return Ok(Self { place: place.to_owned(), file });
            }
        }
    }

    pub(super) fn file(&self) -> &File {
        self.file.as_file()
    }

    /// Gives it the owner, group, mode, access list and tags of the file that it replaces. False if
    /// it cannot have that owner or group, as not every user may give a file away.
    pub(super) fn take_after(&self, old: &Metadata) -> io::Result<bool> {
        let own = self.file().metadata()?;
        #[cfg(not(unix))]
        let has_owner = true;
        #[cfg(unix)]
        let has_owner = {
            use std::os::unix::fs::{MetadataExt, fchown};

            // Many disks keep no such attributes, and some of them are the system's to set.
            for attribute in xattr::list(&self.place).into_iter().flatten() {
                if let Ok(Some(value)) = xattr::get(&self.place, &attribute) {
                    let _ = xattr::set(self.file.path(), &attribute, &value);
                }
            }
            (own.gid() == old.gid() || fchown(self.file(), None, Some(old.gid())).is_ok())
                && (own.uid() == old.uid() || fchown(self.file(), Some(old.uid()), None).is_ok())
        };
        // A memory stick has one mode for all its files, and may refuse to be told it.
        if own.permissions() != old.permissions() {
            self.file().set_permissions(old.permissions())?;
        }
        Ok(has_owner)
    }

    pub(super) fn put_in_place(self) -> io::Result<()> {
        let _uninterrupted = cleanup();
        self.file.persist(&self.place).map(drop).map_err(|failure| failure.error)
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Makes the folder. The first time, it also removes the drafts that killed runs have left there.
pub(super) fn prepare(folder: &Path) -> io::Result<()> {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !folder.is_dir() {
        return fs::create_dir_all(folder);
    }
    let is_first_time = SWEPT.lock().is_ok_and(|mut swept| swept.insert(folder.to_owned()));
    let entries = is_first_time.then(|| fs::read_dir(folder).ok()).flatten();
    for entry in entries.into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_str().is_some_and(is_draft_name);
        if is_draft
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            // A draft that cannot be removed is in nobody's way.
            let _ = fs::remove_file(entry.path());
        }
    }
    Ok(())
}

fn is_draft_name(name: &str) -> bool {
    let letters = name.strip_prefix(PREFIX).and_then(|rest| rest.strip_suffix(SUFFIX));
    letters.is_some_and(|letters| {
        letters.len() == RANDOM_LETTERS && letters.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}
