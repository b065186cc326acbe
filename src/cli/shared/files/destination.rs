//! Where a job's printing goes as it is made: to standard output, or to the file that `-o` names.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

use anyhow::Result;

use super::draft::{Draft, folder_of};
use super::lock::Lock;
use super::outputs::Outputs;
use super::seal::seal_written;
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{IoContext, name};
use crate::cli::shared::identity::same_file_as;
use crate::cli::shared::input::is_stdin;
use crate::words::cli::{CliError, wrote_document};

/// If it is dropped before `finish`, no file is written.
pub(crate) enum Destination<'a> {
    Printed,
    New(&'a Path, BufWriter<Draft>),
    /// A log or a sheet has no seal, so one that is there already is somebody's own. It is let be if
    /// it is just what would be written, and else the run ends at the first difference.
    Existing(&'a Path, BufReader<File>),
}

impl<'a> Destination<'a> {
    /// For a picture or a document, which may replace one of ours.
    pub(crate) fn document(
        path: &'a Path,
        inputs: &[impl AsRef<Path>],
        console: &Console,
    ) -> Result<Self> {
        check_unread(path, inputs, console)?;
        Outputs::default().check_document(path, console.lang())?;
        Ok(Self::New(path, BufWriter::new(Draft::new(path).writing(path, console.lang())?)))
    }

    /// For plain text. With no path, or with `-`, it is printed.
    pub(crate) fn text(
        path: Option<&'a Path>,
        inputs: &[impl AsRef<Path>],
        console: &Console,
    ) -> Result<Self> {
        let Some(path) = path.filter(|path| !is_stdin(path)) else { return Ok(Self::Printed) };
        if fs::symlink_metadata(path).is_ok_and(|there| there.is_file() && there.len() > 0) {
            check_unread(path, inputs, console)?;
            return Ok(Self::Existing(
                path,
                BufReader::new(File::open(path).reading(path, console.lang())?),
            ));
        }
        Self::document(path, inputs, console)
    }

    pub(crate) fn is_file(&self) -> bool {
        !matches!(self, Self::Printed)
    }

    pub(crate) fn write(&mut self, text: &[u8], console: &mut Console) -> Result<()> {
        match self {
            Self::Printed => console.print(text),
            Self::New(path, draft) => draft.write_all(text).writing(path, console.lang()),
            Self::Existing(path, file) => {
                let mut there = Vec::new();
                file.take(text.len() as u64)
                    .read_to_end(&mut there)
                    .reading(path, console.lang())?;
                if there == text { Ok(()) } else { Err(holds_other_text(path, console)) }
            }
        }
    }

    /// For somebody's own text, of which a terminal gets only what is safe to show.
    pub(crate) fn write_log(&mut self, log: &[u8], console: &mut Console) -> Result<()> {
        if self.is_file() { self.write(log, console) } else { console.print_log(log) }
    }

    /// Puts the file in its place, and says so.
    pub(crate) fn finish(self, console: &mut Console) -> Result<()> {
        if let Some(path) = self.put_in_place(console)? {
            console.tell_line(&wrote_document(console.lang(), &name(path)));
        }
        Ok(())
    }

    pub(crate) fn put_in_place(self, console: &mut Console) -> Result<Option<&'a Path>> {
        let lang = console.lang();
        let path = match self {
            Self::Printed => return Ok(None),
            Self::New(path, draft) => {
                let draft =
                    draft.into_inner().map_err(|error| error.into_error()).writing(path, lang)?;
                seal_written(path, draft.file()).writing(path, lang)?;
                // Somebody may have saved a file there meanwhile, or be about to.
                let _lock = Lock::on_logs_in(folder_of(path));
                Outputs::default().occupant(path, &[]).replace(
                    path,
                    draft,
                    CliError::FileNotOurs,
                    console,
                )?;
                path
            }
            Self::Existing(path, mut file) => {
                if !file.fill_buf().reading(path, lang)?.is_empty() {
                    return Err(holds_other_text(path, console));
                }
                path
            }
        };
        Ok(Some(path))
    }
}

fn holds_other_text(path: &Path, console: &Console) -> anyhow::Error {
    console.failure(&CliError::HoldsOtherText(&name(path)))
}

fn check_unread(path: &Path, inputs: &[impl AsRef<Path>], console: &Console) -> Result<()> {
    let is_output = same_file_as(Some(path));
    if inputs.iter().any(|input| is_output(input.as_ref())) {
        return Err(console.failure(&CliError::InputIsOutput(&name(path))));
    }
    Ok(())
}
