//! Standard output and standard error, the language to use on them, and the exit code so far.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::process::ExitCode;

use anstream::adapter::strip_str;
use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, anyhow};

use super::failure::{IoContext, failure};
use super::progress::Progress;
use crate::app::{self, Languages, Outcome, diagnostics_text};
use crate::notation::Lang;
use crate::source::{decode_text, printable};
use crate::words::cli::{CliError, too_many_diagnostics};
use crate::words::jobs::warning_label;

/// Nobody reads more than this about one file, and a million broken games would bury the terminal.
const MOST_DIAGNOSTIC_BYTES: usize = 128 << 10;
const BUFFER_BYTES: usize = 64 << 10;

/// How a command ended. The worse of two is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Valid = 0,
    Invalid = 1,
    Failed = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// How much has been said of the present file's errors and warnings.
#[derive(Clone, Copy)]
enum Told {
    Bytes(usize),
    Enough,
}

pub(crate) struct Console {
    pub languages: Languages,
    pub progress: Progress,
    out: BufWriter<Stdout>,
    /// False once the pipe is closed, as `head` closes it.
    has_reader: bool,
    status: Status,
    /// The language of the last log seen, in which a later error is told.
    log_lang: Option<Lang>,
    told: Told,
}

fn wants_colour(stream: &(impl RawStream + IsTerminal)) -> bool {
    // The convention is that 0 forces nothing, but anstream takes any value for a yes.
    let is_unforced = std::env::var_os("CLICOLOR_FORCE").is_some_and(|value| value == "0");
    if is_unforced && !IsTerminal::is_terminal(stream) {
        return false;
    }
    AutoStream::choice(stream) != ColorChoice::Never
}

/// Standard error has no buffer, so plain text goes in one write, not in one for each stretch.
fn write_to_stderr(text: &str) -> io::Result<()> {
    if wants_colour(&io::stderr()) {
        anstream::stderr().write_all(text.as_bytes())
    } else {
        io::stderr().write_all(strip_str(text).to_string().as_bytes())
    }
}

impl Console {
    pub(crate) fn new(languages: Languages) -> Self {
        Self {
            languages,
            progress: Progress::new(),
            out: BufWriter::with_capacity(BUFFER_BYTES, io::stdout()),
            has_reader: true,
            status: Status::Valid,
            log_lang: None,
            told: Told::Bytes(0),
        }
    }

    /// The language to speak now.
    pub(crate) fn lang(&self) -> Lang {
        self.languages.choose(self.log_lang)
    }

    /// Without a reader, work that only prints can stop. Work that decides the exit code goes on.
    pub(crate) fn has_reader(&self) -> bool {
        self.has_reader
    }

    pub(crate) fn worsen(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub(crate) fn failure(&self, error: &CliError<'_>) -> anyhow::Error {
        failure(error, self.lang())
    }

    /// In the language of the last log seen. A file that cannot be read has none.
    pub(crate) fn job_failure(&self, error: &app::Error) -> anyhow::Error {
        let is_unread = matches!(error, app::Error::Unreadable(..));
        anyhow!(error.message(if is_unread { self.languages.without_log() } else { self.lang() }))
    }

    /// What follows is about the game of this number in its file.
    pub(crate) fn begin_game(&mut self, number: u64, lang: Option<Lang>) {
        if number == 1 {
            self.told = Told::Bytes(0);
        }
        self.log_lang = lang;
    }

    /// Tells a game's errors and warnings.
    pub(crate) fn diagnose(&mut self, file: &str, outcome: &Outcome, lang: Lang) {
        match self.told {
            Told::Bytes(told) if told < MOST_DIAGNOSTIC_BYTES => {
                let text = diagnostics_text(file, outcome, lang);
                self.told = Told::Bytes(told + text.len());
                self.tell(&text);
            }
            Told::Bytes(_) => {
                self.told = Told::Enough;
                self.tell_line(&too_many_diagnostics(lang, file, outcome.number));
            }
            Told::Enough => {}
        }
    }

    /// A closed pipe is no error: from then on the output goes nowhere.
    fn write_out(
        &mut self,
        write: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>,
    ) -> Result<()> {
        if !self.has_reader {
            return Ok(());
        }
        match self.progress.aside(|| write(&mut self.out)) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                self.has_reader = false;
                Ok(())
            }
            result => {
                let lang = self.lang();
                result.in_words(lang).with_context(|| CliError::Output.message(lang))
            }
        }
    }

    pub(crate) fn print(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        self.write_out(|out| out.write_all(text.as_ref()))
    }

    /// A pipe gets a log byte for byte, and a terminal only what is safe to show.
    pub(crate) fn print_log(&mut self, log: &[u8]) -> Result<()> {
        if io::stdout().is_terminal() {
            return self.print(printable(&decode_text(log)).as_bytes());
        }
        self.print(log)
    }

    /// For text with colour codes, which only a terminal gets.
    pub(crate) fn print_styled(&mut self, text: &str) -> Result<()> {
        if wants_colour(&io::stdout()) {
            self.write_out(|_| anstream::stdout().write_all(text.as_bytes()))
        } else {
            self.print(strip_str(text).to_string())
        }
    }

    pub(crate) fn flush(&mut self) -> Result<()> {
        self.write_out(Write::flush)
    }

    /// To standard error, after what has been printed so far. `text` may have our colour codes.
    pub(crate) fn tell(&mut self, text: &str) {
        // A failed flush shows again at the end, and without standard error nobody can be told.
        let _ = self.flush();
        let _ = self.progress.aside(|| write_to_stderr(text));
    }

    pub(crate) fn tell_line(&mut self, text: &str) {
        self.tell(&format!("{}\n", printable(text)));
    }

    pub(crate) fn warn(&mut self, text: &str) {
        self.tell_line(&format!("{}: {text}", warning_label(self.lang())));
    }

    /// Tells an error with all its context, and makes the exit code 2.
    pub(crate) fn report(&mut self, error: &anyhow::Error) {
        self.tell_line(&format!("error: {error:#}"));
        self.worsen(Status::Failed);
    }

    /// For doing the same job again.
    pub(crate) fn start_afresh(&mut self) {
        self.progress.clear();
        self.told = Told::Bytes(0);
    }

    pub(crate) fn finish(mut self, result: Result<()>) -> Status {
        self.progress.clear();
        if let Err(error) = result.and_then(|()| self.flush()) {
            self.report(&error);
        }
        self.status
    }
}
