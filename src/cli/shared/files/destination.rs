//! Where a command's text goes as it is made: to standard output, or to the file that `-o` names.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::outputs::Outputs;
use super::stream::Stream;
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{IoContext, name};
use crate::cli::shared::identity::FileId;
use crate::cli::shared::input::is_stdin;
use crate::words::cli::{holds_other_text, wrote_document};
use crate::words::trouble::Trouble;

/// If it is dropped before `finish`, no file is written.
pub(crate) enum Destination<'a> {
    Printed,
    New(&'a Path, Box<Stream<'a>>),
    /// Such text has no seal, so a file that is there already is somebody's own. It is let be if it
    /// is just what would be written, and else the run ends at the first difference.
    Existing(&'a Path, BufReader<File>),
}

impl<'a> Destination<'a> {
    pub(crate) fn open(
        output: Option<&'a Path>,
        inputs: &[PathBuf],
        console: &Console,
    ) -> Result<Self> {
        let Some(path) = output.filter(|path| !is_stdin(path)) else { return Ok(Self::Printed) };
        let lang = console.lang();
        let id = FileId::at(path);
        if id.is_some() && inputs.iter().any(|input| FileId::of_input(input) == id) {
            return Err(console.failure(&Trouble::InputIsOutput(&name(path))));
        }
        if fs::symlink_metadata(path).is_ok_and(|there| there.is_file() && there.len() > 0) {
            return Ok(Self::Existing(path, BufReader::new(File::open(path).reading(path, lang)?)));
        }
        Ok(Self::New(path, Box::new(Outputs::sparing([]).stream(path, lang)?)))
    }

    pub(crate) fn is_file(&self) -> bool {
        !matches!(self, Self::Printed)
    }

    pub(crate) fn write(&mut self, text: &[u8], console: &mut Console) -> Result<()> {
        match self {
            Self::Printed => console.print(text),
            Self::New(path, stream) => stream.write_all(text).writing(path, console.lang()),
            Self::Existing(path, file) => {
                let mut there = Vec::new();
                file.take(text.len() as u64)
                    .read_to_end(&mut there)
                    .reading(path, console.lang())?;
                if there == text { Ok(()) } else { Err(in_the_way(path, console)) }
            }
        }
    }

    /// For somebody's own text, of which a terminal gets only what is safe to show.
    pub(crate) fn write_log(&mut self, log: &[u8], console: &mut Console) -> Result<()> {
        if self.is_file() { self.write(log, console) } else { console.print_log(log) }
    }

    pub(crate) fn finish(self, console: &mut Console) -> Result<()> {
        let path = match self {
            Self::Printed => return Ok(()),
            Self::New(path, stream) => {
                Outputs::sparing([]).finish(*stream, console)?;
                path
            }
            Self::Existing(path, mut file) => {
                if !file.fill_buf().reading(path, console.lang())?.is_empty() {
                    return Err(in_the_way(path, console));
                }
                path
            }
        };
        console.tell_line(&wrote_document(console.lang(), &name(path)));
        Ok(())
    }
}

fn in_the_way(path: &Path, console: &Console) -> anyhow::Error {
    anyhow!(holds_other_text(console.lang(), &name(path)))
}
