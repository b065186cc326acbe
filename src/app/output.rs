//! Where a job's results go, as it makes them.

use crate::api::Diagnostic;
use crate::notation::Lang;
use crate::replay::Outcome;
use crate::report::snippets;
use crate::words::error::{Error, Result};

#[derive(Clone, Debug)]
pub struct File {
    /// It has `/` between folders.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// An error from any method ends the job.
pub trait Output {
    /// The job's result, or the next part of it.
    fn print(&mut self, text: &[u8]) -> Result<()>;

    /// The same for somebody's own text, which may be in any encoding and hold any character.
    fn print_log(&mut self, log: &[u8]) -> Result<()> {
        self.print(log)
    }

    /// These files are about to be made. It can refuse them before that work is done.
    fn expect_files(&mut self, _names: &[&str]) -> Result<()> {
        Ok(())
    }

    fn write(&mut self, files: Vec<File>) -> Result<()>;

    /// What follows is about the game of this number in its file, and in this language.
    fn begin_game(&mut self, _number: u64, _lang: Lang) {}

    /// A game's errors and warnings.
    fn diagnose(&mut self, file: &str, outcome: &Outcome, lang: Lang);

    /// A log has an error, or leaves something in doubt.
    fn mark_invalid(&mut self);

    fn warn(&mut self, text: &str);

    /// Text for a person, beside the result.
    fn tell(&mut self, text: &str);

    /// One input has failed, and the job goes on with the next.
    fn skip(&mut self, error: Error);

    /// Without a reader, work that only prints can stop.
    fn has_reader(&self) -> bool {
        true
    }
}

/// A game's errors and warnings, each with its line and a caret. It has a terminal's colour codes.
pub fn diagnostics_text(file: &str, outcome: &Outcome, lang: Lang) -> String {
    snippets(file, outcome, lang)
}

/// Keeps it all in memory.
#[derive(Debug, Default)]
pub struct Collected {
    pub printed: Vec<u8>,
    pub files: Vec<File>,
    pub diagnostics: Vec<Diagnostic>,
    pub is_invalid: bool,
    pub warnings: Vec<String>,
    pub told: String,
    pub skipped: Vec<Error>,
}

impl Output for Collected {
    fn print(&mut self, text: &[u8]) -> Result<()> {
        self.printed.extend(text);
        Ok(())
    }

    fn write(&mut self, files: Vec<File>) -> Result<()> {
        self.files.extend(files);
        Ok(())
    }

    fn diagnose(&mut self, _: &str, outcome: &Outcome, lang: Lang) {
        self.diagnostics.extend(Diagnostic::all(outcome, lang));
    }

    fn mark_invalid(&mut self) {
        self.is_invalid = true;
    }

    fn warn(&mut self, text: &str) {
        self.warnings.push(text.to_owned());
    }

    fn tell(&mut self, text: &str) {
        self.told += text;
    }

    fn skip(&mut self, error: Error) {
        self.skipped.push(error);
    }
}
