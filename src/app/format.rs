//! The canonical form.

use std::io::{self, Read};

use xxhash_rust::xxh3::Xxh3;

use super::input::{Input, games_in};
use super::job::Job;
use crate::canonical::{FormatError, format};
use crate::words::Voice;
use crate::words::error::{Error, Result};

#[derive(Debug)]
pub enum Verdict {
    HasErrors,
    /// The error says which line the canonical form cannot hold.
    HasNoCanonicalForm(Error),
    Canonical,
    /// With the XXH3 checksum of what was read.
    Differs(u128),
}

/// Sums up what is read through it, so that texts can be compared with neither in memory.
struct Summed<'a, R> {
    reader: R,
    sum: &'a mut Xxh3,
}

impl<R: Read> Read for Summed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.sum.update(&buffer[..count]);
        Ok(count)
    }
}

/// Hands each game's canonical text to `write`, until a game has none. Only the verdict says whether
/// that was the whole log, so it is not printed. It is in the language that was asked for, if any.
pub fn run(
    log: &Input,
    mut write: impl FnMut(&str) -> Result<()>,
    job: &mut Job<'_>,
) -> Result<Verdict> {
    let mut read_sum = Xxh3::new();
    let mut written_sum = Xxh3::new();
    let mut refusal = None;
    let reader = (log.open)().map(|reader| Summed { reader, sum: &mut read_sum });
    for text in games_in(reader, log.name.clone()) {
        let (outcome, canonical) = format(&text?, job.languages.asked);
        let lang = job.diagnose(&log.name, &outcome);
        match canonical {
            Ok(canonical) if refusal.is_none() => {
                written_sum.update(canonical.as_bytes());
                write(&canonical)?;
            }
            Err(FormatError::HasErrors) => refusal = Some(Verdict::HasErrors),
            Err(FormatError::WouldBreak { line, problem }) if refusal.is_none() => {
                let why = Voice::new(&outcome.header, lang).problem(&problem).in_one_line();
                let error = Error::NoCanonicalForm(why).at(format!("{}:{line}", log.name));
                refusal = Some(Verdict::HasNoCanonicalForm(error));
            }
            Ok(_) | Err(FormatError::WouldBreak { .. }) => {}
        }
        job.progress.step(0)?;
    }
    let read_sum = read_sum.digest128();
    let is_same = read_sum == written_sum.digest128();
    Ok(refusal.unwrap_or(if is_same { Verdict::Canonical } else { Verdict::Differs(read_sum) }))
}
