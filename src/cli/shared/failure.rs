//! Errors in the user's language. What was being done is the context, and the system's answer is
//! the cause, so that the whole reads "cannot read a.tok: no such file or folder".

use std::io;
use std::path::Path;

use anyhow::{Context, Result, anyhow};

use crate::notation::Lang;
use crate::replay::{Header, Problem};
use crate::words::Voice;
use crate::words::cause::cause;
use crate::words::trouble::Trouble;

/// A path as messages and JSON show it.
pub(crate) fn name(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

pub(crate) fn failure(trouble: &Trouble<'_>, lang: Lang) -> anyhow::Error {
    anyhow!(trouble.message(lang))
}

pub(crate) trait IoContext<T>: Sized {
    /// Words the system's error, and gives it no context yet.
    fn in_words(self, lang: Lang) -> Result<T>;

    fn reading(self, path: &Path, lang: Lang) -> Result<T> {
        self.in_words(lang).with_context(|| Trouble::Read(&name(path)).message(lang))
    }

    fn writing(self, path: &Path, lang: Lang) -> Result<T> {
        self.in_words(lang).with_context(|| Trouble::Write(&name(path)).message(lang))
    }
}

impl<T> IoContext<T> for io::Result<T> {
    fn in_words(self, lang: Lang) -> Result<T> {
        self.map_err(|error| anyhow!(cause(lang, &error)))
    }
}

/// What is wrong with an option or a file gets the same words as it would in a log.
pub(crate) fn problem_failure(problem: &Problem, lang: Lang) -> anyhow::Error {
    anyhow!(Voice::new(&Header::default(), lang).problem(problem).in_one_line())
}
