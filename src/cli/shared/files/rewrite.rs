//! Replaces a user's own log. It may be their only copy, and they may be editing it meanwhile.

use std::fs::{self, File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;
use xxhash_rust::xxh3::Xxh3;

use super::draft::{Draft, Sweeper, folder_of};
use super::lock::Lock;
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{IoContext, failure, name};
use crate::cli::shared::identity::Stamp;
use crate::notation::Lang;
use crate::words::cli::split_hard_link;
use crate::words::trouble::Trouble;

/// Sums up what is read through it, so that files can be compared with neither in memory.
pub(crate) struct Summed<'a, R> {
    pub reader: R,
    pub sum: &'a mut Xxh3,
}

impl<R: Read> Read for Summed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.sum.update(&buffer[..count]);
        Ok(count)
    }
}

/// Rewrites one log after another.
#[derive(Default)]
pub(crate) struct Rewriter {
    sweeper: Sweeper,
    /// Where the present log really is. A link stays a link, and its file is replaced.
    real_path: PathBuf,
}

/// A log's new text in the making. If it is dropped, the log stays as it is.
pub(crate) struct Rewrite<'a> {
    path: &'a Path,
    real_path: &'a Path,
    stamp: Option<Stamp>,
    draft: Draft<'a>,
}

/// An error that says why a log is not written.
fn left_alone(path: &Path, why: &Trouble<'_>, lang: Lang) -> anyhow::Error {
    failure(why, lang).context(Trouble::Write(&name(path)).message(lang))
}

impl Rewriter {
    /// The log must be read only after this, so that no save in between goes unnoticed.
    pub(crate) fn begin<'a>(&'a mut self, path: &'a Path, lang: Lang) -> Result<Rewrite<'a>> {
        if !path.metadata().reading(path, lang)?.is_file() {
            return Err(left_alone(path, &Trouble::NotAnOrdinaryFile, lang));
        }
        self.real_path = fs::canonicalize(path).reading(path, lang)?;
        let real_path = &self.real_path;
        self.sweeper.sweep(folder_of(real_path));
        let draft = Draft::private(real_path).writing(path, lang)?;
        Ok(Rewrite { path, real_path, stamp: Stamp::of(path), draft })
    }
}

impl Rewrite<'_> {
    pub(crate) fn write(&mut self, text: impl AsRef<[u8]>, lang: Lang) -> Result<()> {
        self.draft.write(text.as_ref()).writing(self.path, lang)
    }

    /// `read_sum` is the checksum of the text that the new one was made from.
    pub(crate) fn finish(self, read_sum: u128, console: &mut Console) -> Result<()> {
        let path = self.path;
        let lang = console.lang();
        let old = self.real_path.metadata().writing(path, lang)?;
        if old.permissions().readonly() {
            return Err(io::Error::from(io::ErrorKind::PermissionDenied)).writing(path, lang);
        }
        if self.draft.take_owner(&old).is_err() {
            return Err(left_alone(path, &Trouble::OwnerWouldChange, lang));
        }
        self.draft.take_after(&old).writing(path, lang)?;
        self.draft.wait_for_disk().writing(path, lang)?;

        let _lock = Lock::on_logs_in(folder_of(self.real_path));
        // A disk's clock can be too coarse to show a save, so the text is compared too. The stamp
        // comes last, since it is quick enough to leave next to no time before the renaming.
        let present_sum = sum_of(self.real_path).reading(path, lang)?;
        if present_sum != read_sum || Stamp::of(path) != self.stamp {
            return Err(left_alone(path, &Trouble::SavedMeanwhile, lang));
        }
        self.draft.put_in_place().writing(path, lang)?;
        if has_other_names(&old) {
            console.warn(&split_hard_link(lang, &name(path)));
        }
        Ok(())
    }
}

fn sum_of(path: &Path) -> io::Result<u128> {
    let mut sum = Xxh3::new();
    let mut file = Summed { reader: File::open(path)?, sum: &mut sum };
    io::copy(&mut file, &mut io::sink())?;
    Ok(sum.digest128())
}

#[cfg(unix)]
fn has_other_names(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_other_names(_: &Metadata) -> bool {
    false
}
