//! A folder of outputs, such as the replay folder. A rerun replaces or removes what earlier runs wrote, and nothing else.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_64;

use super::draft::{folder_of, prepare};
use super::ledger::{Entries, Ledger, entry};
use super::outputs::{Occupant, Outputs, draft_of, set_aside};
use super::seal::sealed;
use crate::app::File;
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{IoContext, failure, name};
use crate::notation::Lang;
use crate::words::cli::CliError;

/// Its files are named from the root, with `/` between folders.
pub(crate) struct Folder {
    root: PathBuf,
    outputs: Outputs,
    ledger: Ledger,
    earlier: Entries,
    /// The names in `earlier` by their lower case, since macOS and Windows do not tell cases apart.
    earlier_spellings: HashMap<String, String>,
    written: BTreeMap<String, u64>,
}

impl Folder {
    pub(crate) fn open(root: &Path, outputs: Outputs, console: &mut Console) -> Result<Self> {
        prepare(root).writing(root, console.lang())?;
        let (ledger, earlier) = Ledger::open(root, console)?;
        let spellings = earlier.keys().map(|file| (file.to_ascii_lowercase(), file.clone()));
        Ok(Self {
            root: root.to_owned(),
            outputs,
            ledger,
            earlier_spellings: spellings.collect(),
            earlier,
            written: BTreeMap::new(),
        })
    }

    /// The first folder between the root and the file that is really a link or a file.
    fn false_folder(&self, file: &str) -> Option<PathBuf> {
        let mut folders = file.match_indices('/').map(|(end, _)| self.root.join(&file[..end]));
        folders.find(|folder| fs::symlink_metadata(folder).is_ok_and(|found| !found.is_dir()))
    }

    fn occupant(&self, file: &str) -> Occupant {
        let listed = self.earlier.get(file).map_or(&[][..], Vec::as_slice);
        self.outputs.occupant(&self.root.join(file), listed)
    }

    /// An error if anything that is not ours to replace stands where this file is to go.
    pub(crate) fn check_free(&self, file: &str, lang: Lang) -> Result<()> {
        if let Some(folder) = self.false_folder(file) {
            return Err(failure(&CliError::NotOurs(name(&folder)), lang));
        }
        let path = self.root.join(file);
        let Ok(found) = fs::symlink_metadata(&path) else { return Ok(()) };
        // A listed file is ours or is set aside, so it need not be read yet.
        let is_listed = self.earlier.contains_key(file);
        if is_listed && found.is_file() && !self.outputs.is_input(&path) {
            return Ok(());
        }
        self.occupant(file).allows_writing(&path, lang, CliError::NotOurs)
    }

    /// Clears away an earlier `Room.svg` before `room.svg` is written. Were it removed afterwards,
    /// a disk that does not tell cases apart would lose the new file.
    fn retire_other_spelling(&mut self, file: &str, console: &mut Console) -> Result<()> {
        let Some(other) = self.earlier_spellings.remove(&file.to_ascii_lowercase()) else {
            return Ok(());
        };
        if other == file || self.false_folder(&other).is_some() {
            return Ok(());
        }
        let path = self.root.join(&other);
        match self.occupant(&other) {
            Occupant::Ours(_) => fs::remove_file(&path).writing(&path, console.lang())?,
            Occupant::Edited(_) => set_aside(&path, console)?,
            Occupant::Nothing | Occupant::Foreign | Occupant::Input => {}
        }
        self.earlier.remove(&other);
        Ok(())
    }

    /// Whether a file with just these bytes is there already.
    fn holds(&self, path: &Path, bytes: &[u8]) -> bool {
        let is_as_long = |there: Metadata| there.is_file() && there.len() == bytes.len() as u64;
        fs::symlink_metadata(path).is_ok_and(is_as_long)
            && !self.outputs.is_input(path)
            && fs::read(path).is_ok_and(|there| there == bytes)
    }

    pub(crate) fn write(&mut self, files: Vec<File>, console: &mut Console) -> Result<()> {
        let lang = console.lang();
        let mut entries = String::new();
        let mut changes = Vec::new();
        for File { name, bytes } in files {
            let path = self.root.join(&name);
            self.retire_other_spelling(&name, console)?;
            let bytes = sealed(&path, bytes);
            let checksum = xxh3_64(&bytes);
            entries += &entry(&name, checksum);
            self.written.insert(name.clone(), checksum);
            if self.holds(&path, &bytes) {
                prepare(folder_of(&path)).writing(&path, lang)?;
            } else {
                self.check_free(&name, lang)?;
                changes.push((name, path, bytes));
            }
        }
        self.ledger.append(&entries).writing(&self.root, lang)?;
        for (name, path, bytes) in changes {
            let draft = draft_of(&path, &bytes, lang)?;
            self.occupant(&name).replace(&path, draft, CliError::NotOurs, console)?;
        }
        Ok(())
    }

    /// Removes a file that this run did not write again. False if it has to stay on the list.
    fn remove_stale(&mut self, file: &str, lang: Lang) -> Result<bool> {
        if self.false_folder(file).is_some() {
            return Ok(true);
        }
        let path = self.root.join(file);
        let folder = folder_of(&path);
        prepare(folder).writing(folder, lang)?;
        match self.occupant(file) {
            Occupant::Ours(_) => fs::remove_file(&path).writing(&path, lang)?,
            // A later run that needs its name must still know that it may set it aside.
            Occupant::Edited(_) | Occupant::Input => return Ok(false),
            Occupant::Nothing | Occupant::Foreign => {}
        }
        if folder != self.root {
            // This succeeds only for a folder that is now empty.
            let _ = fs::remove_dir(folder);
        }
        Ok(true)
    }

    /// Removes what earlier runs wrote and this one did not.
    pub(crate) fn finish(mut self, lang: Lang) -> Result<()> {
        if self.earlier.is_empty() {
            return Ok(());
        }
        let mut entries: String =
            self.written.iter().map(|(file, &checksum)| entry(file, checksum)).collect();
        self.earlier.retain(|file, _| !self.written.contains_key(file));
        for (file, checksums) in self.earlier.clone() {
            let is_gone = self.remove_stale(&file, lang)?;
            if !is_gone {
                for checksum in checksums {
                    entries += &entry(&file, checksum);
                }
            }
        }
        self.ledger.replace(&entries).writing(&self.root, lang)
    }
}
