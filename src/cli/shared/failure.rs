//! Errors in the user's language. What was being done is the context, and the system's answer is
//! the cause, so that the whole reads "cannot read a.tok: no such file or folder".

use std::io;
use std::path::Path;

use anyhow::{Context, Result, anyhow};

use crate::app;
use crate::notation::Lang;
use crate::words::cause::cause;
use crate::words::cli::CliError;
use crate::words::jobs::cannot_read;

/// A path as messages and JSON show it.
pub(crate) fn name(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

pub(crate) fn failure(error: &CliError<'_>, lang: Lang) -> anyhow::Error {
    anyhow!(error.message(lang))
}

pub(crate) trait IoContext<T>: Sized {
    /// Words the system's error, and gives it no context yet.
    fn in_words(self, lang: Lang) -> Result<T>;

    fn reading(self, path: &Path, lang: Lang) -> Result<T> {
        self.in_words(lang).with_context(|| cannot_read(lang, &name(path)))
    }

    fn writing(self, path: &Path, lang: Lang) -> Result<T> {
        self.in_words(lang).with_context(|| CliError::Write(&name(path)).message(lang))
    }
}

impl<T> IoContext<T> for io::Result<T> {
    fn in_words(self, lang: Lang) -> Result<T> {
        self.map_err(|error| anyhow!(cause(lang, &error)))
    }
}

/// For a job to pass on.
pub(crate) fn host_error(error: anyhow::Error) -> app::Error {
    app::Error::Host(format!("{error:#}"))
}
