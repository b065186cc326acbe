//! A file in the making. It lies beside its place until it is whole, and is removed if it never is.

use std::collections::HashSet;
use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::cli::shared::identity::is_still_at;
use crate::cli::shared::interrupt::litter;

const PREFIX: &str = ".tok-replay-";
const RANDOM_LETTERS: usize = 12;
const SUFFIX: &str = ".draft";
#[cfg(unix)]
const OWNER_ONLY: u32 = 0o600;

/// It is locked for as long as its program lives, which tells it from one that a kill left behind.
pub(super) struct Draft<'a> {
    place: &'a Path,
    file: NamedTempFile,
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl<'a> Draft<'a> {
    /// For a place where nothing stands. It gets the usual permissions.
    pub(super) fn new(place: &'a Path) -> io::Result<Self> {
        Self::create(place, &mut File::options())
    }

    /// For replacing a file that may be private. Only the owner can read it until `take_after`.
    pub(super) fn private(place: &'a Path) -> io::Result<Self> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, OWNER_ONLY);
        Self::create(place, &mut options)
    }

    fn create(place: &'a Path, options: &mut OpenOptions) -> io::Result<Self> {
        options.write(true).create_new(true);
        let mut builder = tempfile::Builder::new();
        builder.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).suffix(SUFFIX);
        let mut litter = litter();
        loop {
            let file = builder.make_in(folder_of(place), |path| options.open(path))?;
            // Another run may have swept it away in the moment before it was locked.
            let is_lost = file.as_file().lock().is_ok() && !file.path().exists();
            if !is_lost {
                // One file is written at a time, so any earlier draft is gone.
                litter.draft = Some(file.path().to_owned());
                return Ok(Self { place, file });
            }
        }
    }

    pub(super) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.as_file_mut().write_all(bytes)
    }

    /// Gives it the owner and group of the file that it replaces, which not every user may do.
    pub(super) fn take_owner(&self, old: &Metadata) -> io::Result<()> {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};

            let file = self.file.as_file();
            let own = file.metadata()?;
            if own.gid() != old.gid() {
                fchown(file, None, Some(old.gid()))?;
            }
            if own.uid() != old.uid() {
                fchown(file, Some(old.uid()), None)?;
            }
        }
        #[cfg(not(unix))]
        let _ = old;
        Ok(())
    }

    /// Gives it the permissions of the file that it replaces, and its access list and tags.
    pub(super) fn take_after(&self, old: &Metadata) -> io::Result<()> {
        // Many disks keep no such attributes, and some of them are the system's to set.
        #[cfg(unix)]
        if let Ok(attributes) = xattr::list(self.place) {
            for attribute in attributes {
                if let Ok(Some(value)) = xattr::get(self.place, &attribute) {
                    let _ = xattr::set(self.file.path(), &attribute, &value);
                }
            }
        }
        // A memory stick has one mode for all its files, and may refuse to be told it.
        if self.file.as_file().metadata()?.permissions() == old.permissions() {
            return Ok(());
        }
        self.file.as_file().set_permissions(old.permissions())
    }

    pub(super) fn wait_for_disk(&self) -> io::Result<()> {
        self.file.as_file().sync_all()
    }

    pub(super) fn put_in_place(self) -> io::Result<()> {
        let _uninterrupted = litter();
        self.file.persist(self.place).map(drop).map_err(|failure| failure.error)
    }
}

/// Removes the drafts that killed runs have left, and looks in each folder only once.
#[derive(Default)]
pub(super) struct Sweeper {
    swept: HashSet<PathBuf>,
}

impl Sweeper {
    pub(super) fn sweep(&mut self, folder: &Path) {
        if self.swept.contains(folder) {
            return;
        }
        self.swept.insert(folder.to_owned());
        let Ok(entries) = fs::read_dir(folder) else { return };
        for entry in entries.flatten() {
            let is_draft = entry.file_name().to_str().is_some_and(is_draft_name);
            if is_draft && entry.file_type().is_ok_and(|kind| kind.is_file()) {
                // A draft that cannot be removed is in nobody's way.
                let _ = remove_if_abandoned(&entry.path());
            }
        }
    }
}

fn is_draft_name(name: &str) -> bool {
    let letters = name.strip_prefix(PREFIX).and_then(|rest| rest.strip_suffix(SUFFIX));
    letters.is_some_and(|letters| {
        letters.len() == RANDOM_LETTERS && letters.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

fn remove_if_abandoned(path: &Path) -> io::Result<()> {
    let file = File::open(path)?;
    if file.try_lock().is_ok() && is_still_at(&file, path) {
        fs::remove_file(path)?;
    }
    Ok(())
}
