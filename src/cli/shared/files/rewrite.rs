//! Replaces a user's own log. It may be their only copy, and they may be editing it meanwhile.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use xxhash_rust::xxh3::Xxh3;

use super::draft::{Draft, folder_of};
use super::lock::Lock;
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{IoContext, failure, name};
use crate::cli::shared::identity::Stamp;
use crate::notation::Lang;
use crate::words::cli::CliError;

/// A log's new text in the making. If it is dropped, the log stays as it is.
pub(crate) struct Rewrite<'a> {
    path: &'a Path,
    /// Where the log really is. A link stays a link, and its file is replaced.
    real_path: PathBuf,
    stamp: Option<Stamp>,
    draft: Draft,
    lang: Lang,
}

/// An error that says why a log is not written.
fn left_alone(path: &Path, why: &CliError<'_>, lang: Lang) -> anyhow::Error {
    failure(why, lang).context(CliError::Write(&name(path)).message(lang))
}

impl<'a> Rewrite<'a> {
    /// The log must be read only after this, so that no save in between goes unnoticed.
    pub(crate) fn begin(path: &'a Path, lang: Lang) -> Result<Self> {
        if !path.metadata().reading(path, lang)?.is_file() {
            return Err(left_alone(path, &CliError::NotAnOrdinaryFile, lang));
        }
        let real_path = fs::canonicalize(path).reading(path, lang)?;
        let draft = Draft::new(&real_path).writing(path, lang)?;
        Ok(Self { path, real_path, stamp: Stamp::of(path), draft, lang })
    }

    pub(crate) fn write(&mut self, text: &[u8]) -> Result<()> {
        self.draft.write_all(text).writing(self.path, self.lang)
    }

    /// `read_sum` is the checksum of the text that the new one was made from.
    pub(crate) fn finish(self, read_sum: u128, console: &mut Console) -> Result<()> {
        let path = self.path;
        let lang = console.lang();
        let old = self.real_path.metadata().writing(path, lang)?;
        if old.permissions().readonly() {
            return Err(io::Error::from(io::ErrorKind::PermissionDenied)).writing(path, lang);
        }
        if !self.draft.take_after(&old).writing(path, lang)? {
            return Err(left_alone(path, &CliError::OwnerWouldChange, lang));
        }
        self.draft.file().sync_all().writing(path, lang)?;

        let _lock = Lock::on_logs_in(folder_of(&self.real_path));
        // A disk's clock can be too coarse to show a save, so the text is compared too. The stamp
        // comes last, since an editor heeds no lock, and it leaves next to no time before the renaming.
        let mut sum = Xxh3::new();
        File::open(&self.real_path)
            .and_then(|mut file| io::copy(&mut file, &mut sum))
            .reading(path, lang)?;
        if sum.digest128() != read_sum || Stamp::of(path) != self.stamp {
            return Err(left_alone(path, &CliError::SavedMeanwhile, lang));
        }
        self.draft.put_in_place().writing(path, lang)?;
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::nlink(&old) > 1 {
            console.warn(&crate::words::cli::split_hard_link(lang, &name(path)));
        }
        Ok(())
    }
}
