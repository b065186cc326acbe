//! Writes a document piece by piece, for one that may be too large to hold.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::Result;
use memchr::memmem;
use xxhash_rust::xxh3::Xxh3;

use super::draft::{Draft, folder_of};
use super::outputs::{Found, Occupant, Outputs, set_aside};
use super::seal::Kind;
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::IoContext;
use crate::notation::Lang;
use crate::words::trouble::Trouble;

/// A file's seal and its closing mark lie within this many bytes of its end.
const TAIL_BYTES: usize = 128;
const BUFFER_BYTES: usize = 64 << 10;

/// If it is dropped before `Outputs::finish`, the old file stays.
pub(crate) struct Stream<'a> {
    path: &'a Path,
    draft: Draft<'a>,
    checksum: Xxh3,
    /// The latest bytes, among which the seal may have to go.
    held: Vec<u8>,
}

impl Write for Stream<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.checksum.update(bytes);
        self.held.extend_from_slice(bytes);
        if self.held.len() > BUFFER_BYTES {
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let ready = self.held.len().saturating_sub(TAIL_BYTES);
        self.draft.write(self.held.drain(..ready).as_slice())
    }
}

impl Stream<'_> {
    fn seal(&mut self) -> io::Result<()> {
        if let Some(kind) = Kind::of(self.path)
            && let Some(closing) = memmem::rfind(&self.held, kind.closing_mark())
        {
            self.held.splice(closing..closing, kind.seal(self.checksum.digest()));
        }
        self.draft.write(&self.held)
    }
}

impl Outputs {
    /// Begins a document that the user named.
    pub(crate) fn stream<'a>(&mut self, path: &'a Path, lang: Lang) -> Result<Stream<'a>> {
        let occupant = self.large_occupant(path);
        occupant.allows_writing(path, lang, Trouble::FileNotOurs)?;
        let folder = folder_of(path);
        fs::create_dir_all(folder).writing(folder, lang)?;
        self.sweeper.sweep(folder);
        let draft = match occupant {
            Occupant::Nothing => Draft::new(path),
            _ => Draft::private(path),
        };
        let draft = draft.writing(path, lang)?;
        Ok(Stream { path, draft, checksum: Xxh3::new(), held: Vec::new() })
    }

    /// It looks at the place again, since somebody may have saved a file there in the meantime.
    pub(crate) fn finish(&self, mut stream: Stream<'_>, console: &mut Console) -> Result<()> {
        let lang = console.lang();
        let path = stream.path;
        stream.seal().writing(path, lang)?;
        let occupant = self.large_occupant(path);
        occupant.allows_writing(path, lang, Trouble::FileNotOurs)?;
        if let Occupant::Ours(old) | Occupant::Edited(old) = &occupant {
            // In a shared folder, whoever runs last may have to become the owner of what we make.
            let _ = stream.draft.take_owner(&old.metadata);
            stream.draft.take_after(&old.metadata).writing(path, lang)?;
        }
        if let Occupant::Edited(_) = occupant {
            set_aside(path, console)?;
        }
        stream.draft.put_in_place().writing(path, lang)
    }

    /// It knows a file of ours that is just as we wrote it without holding it in memory.
    fn large_occupant(&self, path: &Path) -> Occupant {
        if let Ok(metadata) = fs::symlink_metadata(path)
            && metadata.is_file()
            && !self.is_input(path, &metadata)
            && has_good_seal(path, metadata.len()).unwrap_or(false)
        {
            return Occupant::Ours(Found { metadata, bytes: Vec::new() });
        }
        self.occupant(path, &[])
    }
}

/// None if the file cannot be read, or has no room for a seal.
fn has_good_seal(path: &Path, length: u64) -> Option<bool> {
    let kind = Kind::of(path)?;
    let mut file = File::open(path).ok()?;
    let mut checksum = Xxh3::new();
    let mut body = (&mut file).take(length.saturating_sub(TAIL_BYTES as u64));
    let mut buffer = vec![0; BUFFER_BYTES];
    while let read @ 1.. = body.read(&mut buffer).ok()? {
        checksum.update(&buffer[..read]);
    }
    let mut tail = Vec::new();
    file.read_to_end(&mut tail).ok()?;
    let closing = memmem::rfind(&tail, kind.closing_mark())?;
    let start = closing.checked_sub(kind.seal(0).len())?;
    checksum.update(&tail[..start]);
    checksum.update(&tail[closing..]);
    Some(tail[start..closing] == kind.seal(checksum.digest()))
}
