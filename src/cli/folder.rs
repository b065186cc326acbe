//! The replay folder. A ledger in it lists what we wrote, so that a rerun touches nothing else.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

use super::console::Console;
use super::input::name;
use super::output::{cannot_write, write_whole};
use crate::words::cli::{Trouble, kept_edited};

const LEDGER: &str = ".tok-replay";
const LEDGER_HEADING: &str = "# The files that tok-replay wrote here, with their checksums.\n";

pub(super) struct Folder {
    root: PathBuf,
    /// What earlier runs wrote. An interrupted one can leave a name with two checksums.
    earlier: BTreeMap<String, Vec<u64>>,
    written: BTreeMap<String, u64>,
    /// The ledger, open for appending: each file is entered before it is put in place.
    journal: Option<File>,
    real_folders: HashSet<PathBuf>,
}

fn entry(checksum: u64, file: &str) -> String {
    format!("{checksum:016x} {file}\n")
}

impl Folder {
    /// Creates nothing yet.
    pub(super) fn open(root: &Path) -> Result<Self, Trouble> {
        let ledger = root.join(LEDGER);
        let mut earlier: BTreeMap<String, Vec<u64>> = BTreeMap::new();
        if let Ok(found) = fs::symlink_metadata(&ledger) {
            let text = found.is_file().then(|| fs::read_to_string(&ledger).ok()).flatten();
            let is_ledger = |text: &String| {
                text.starts_with(LEDGER_HEADING) || LEDGER_HEADING.starts_with(text)
            };
            let text = text.filter(is_ledger).ok_or_else(|| Trouble::NotOurs(name(&ledger)))?;
            for (checksum, file) in text.lines().filter_map(|line| line.split_once(' ')) {
                let stays_inside =
                    Path::new(file).components().all(|part| matches!(part, Component::Normal(_)));
                if let (Ok(checksum), true) = (u64::from_str_radix(checksum, 16), stays_inside) {
                    earlier.entry(file.to_owned()).or_default().push(checksum);
                }
            }
        }
        Ok(Self {
            root: root.to_owned(),
            earlier,
            written: BTreeMap::new(),
            journal: None,
            real_folders: HashSet::new(),
        })
    }

    /// The first folder between the root and the file that is a link or a file.
    fn false_folder(&self, file: &str) -> Option<PathBuf> {
        let folders =
            Path::new(file).ancestors().skip(1).filter(|folder| !folder.as_os_str().is_empty());
        let mut folders = folders
            .map(|folder| self.root.join(folder))
            .filter(|folder| !self.real_folders.contains(folder));
        folders.find(|folder| fs::symlink_metadata(folder).is_ok_and(|found| !found.is_dir()))
    }

    /// An error if anything that we did not write stands where these files are to go.
    pub(super) fn check_free<'a>(
        &self,
        mut files: impl Iterator<Item = &'a str>,
    ) -> Result<(), Trouble> {
        if fs::symlink_metadata(&self.root).is_err() {
            return Ok(());
        }
        let in_the_way = files.find_map(|file| {
            let path = self.root.join(file);
            let is_foreign =
                |found: fs::Metadata| !found.is_file() || !self.earlier.contains_key(file);
            self.false_folder(file)
                .or_else(|| fs::symlink_metadata(&path).is_ok_and(is_foreign).then_some(path))
        });
        in_the_way.map_or(Ok(()), |path| Err(Trouble::NotOurs(name(&path))))
    }

    /// The checksum of a file that an earlier run wrote, and whether it is still as written.
    fn state(&self, file: &str) -> Option<(u64, bool)> {
        let (checksums, path) = (self.earlier.get(file)?, self.root.join(file));
        fs::symlink_metadata(&path).ok().filter(fs::Metadata::is_file)?;
        let checksum = xxh3_64(&fs::read(path).ok()?);
        Some((checksum, checksums.contains(&checksum)))
    }

    /// `check_free` has passed these files.
    pub(super) fn write<'a>(
        &mut self,
        files: impl IntoIterator<Item = (&'a str, Vec<u8>)>,
        console: &mut Console,
    ) -> Result<(), Trouble> {
        let (mut changed, mut entries) = (Vec::new(), String::new());
        for (file, bytes) in files {
            let (path, checksum) = (self.root.join(file), xxh3_64(&bytes));
            self.written.insert(file.to_owned(), checksum);
            match self.state(file) {
                Some((present, _)) if present == checksum => continue,
                Some((_, false)) => self.set_aside(&path, console)?,
                _ => {}
            }
            if let Some(folder) =
                path.parent().filter(|&folder| !self.real_folders.contains(folder))
            {
                fs::create_dir_all(folder).map_err(cannot_write(folder))?;
                self.real_folders.insert(folder.to_owned());
            }
            entries += &entry(checksum, file);
            changed.push((path, bytes));
        }
        if !changed.is_empty() {
            self.enter(&entries).map_err(cannot_write(&self.root))?;
        }
        changed.iter().try_for_each(|(path, bytes)| write_whole(path, bytes))
    }

    fn enter(&mut self, entries: &str) -> io::Result<()> {
        let journal = match &mut self.journal {
            Some(journal) => journal,
            None => {
                let mut journal =
                    File::options().append(true).create(true).open(self.root.join(LEDGER))?;
                let present = usize::try_from(journal.metadata()?.len()).unwrap_or(usize::MAX);
                journal.write_all(LEDGER_HEADING.get(present..).unwrap_or("\n").as_bytes())?;
                self.journal.insert(journal)
            }
        };
        journal.write_all(entries.as_bytes())
    }

    /// Somebody has edited a file of ours, so it is theirs now.
    fn set_aside(&self, path: &Path, console: &mut Console) -> Result<(), Trouble> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let mut names = (1..).map(|copy| path.with_extension(format!("edited-{copy}.{extension}")));
        let kept = names.find(|kept| fs::symlink_metadata(kept).is_err()).unwrap_or_default();
        fs::rename(path, &kept).map_err(cannot_write(&kept))?;
        console.warn(&kept_edited(console.lang(None), &name(path), &name(&kept)));
        Ok(())
    }

    /// Removes what earlier runs wrote and this one did not. Returns how many files this one has.
    pub(super) fn finish(mut self) -> Result<usize, Trouble> {
        self.journal = None;
        for file in self.earlier.keys().filter(|&file| !self.written.contains_key(file)) {
            let path = self.root.join(file);
            if self.false_folder(file).is_none() && matches!(self.state(file), Some((_, true))) {
                fs::remove_file(&path).map_err(cannot_write(&path))?;
                // This succeeds only for a folder that is now empty.
                let _ = path.parent().filter(|&folder| folder != self.root).map(fs::remove_dir);
            }
        }
        if !self.earlier.is_empty() {
            let entries: String =
                self.written.iter().map(|(file, &checksum)| entry(checksum, file)).collect();
            write_whole(
                &self.root.join(LEDGER),
                (LEDGER_HEADING.to_owned() + &entries).as_bytes(),
            )?;
        }
        Ok(self.written.len())
    }
}
