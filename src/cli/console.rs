//! Standard output and standard error, the language to use on them, and the exit code so far.

use std::io::{self, BufWriter, Stdout, Write};

use anstream::adapter::strip_str;
use anstream::{AutoStream, ColorChoice};
use anyhow::Result;

use super::Status;
use super::progress::Progress;
use crate::notation::Lang;
use crate::replay::Outcome;
use crate::report::snippets;
use crate::source::printable;
use crate::words::cli::{Trouble, severity, too_many_diagnostics};

/// Nobody reads more than this about one file, and a million broken games would bury the terminal.
const MOST_DIAGNOSTIC_BYTES: usize = 128 << 10;

/// How the language of the output is chosen.
#[derive(Clone, Copy)]
pub(super) struct Languages {
    pub asked: Option<Lang>,
    locale: Lang,
}

impl Languages {
    pub(super) fn choose(self, of_log: Option<Lang>) -> Lang {
        self.asked.or(of_log).unwrap_or(self.locale)
    }
}

pub(super) struct Console {
    pub languages: Languages,
    pub progress: Progress,
    out: BufWriter<Stdout>,
    status: Status,
    /// The language of the last log seen, in which a later trouble is told.
    log_lang: Option<Lang>,
    /// The bytes of diagnostics told of the present file; none once the rest are withheld.
    told: Option<usize>,
}

pub(super) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(Trouble::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe)
}

/// Standard error has no buffer, so text without colour goes in one write, and not in one for each stretch of it.
fn write_to_stderr(text: &str) -> io::Result<()> {
    match AutoStream::choice(&io::stderr()) {
        ColorChoice::Never => io::stderr().write_all(strip_str(text).to_string().as_bytes()),
        _ => anstream::stderr().write_all(text.as_bytes()),
    }
}

impl Console {
    pub(super) fn new(asked: Option<Lang>, locale: Lang) -> Self {
        let out = BufWriter::with_capacity(64 << 10, io::stdout());
        Self {
            languages: Languages { asked, locale },
            progress: Progress::new(),
            out,
            status: Status::Valid,
            log_lang: None,
            told: Some(0),
        }
    }

    pub(super) fn lang(&self, of_log: Option<Lang>) -> Lang {
        self.languages.choose(of_log.or(self.log_lang))
    }

    pub(super) fn worsen(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Takes a game's validity into the exit code, and gives the language to speak of it in.
    pub(super) fn note(&mut self, outcome: &Outcome) -> Lang {
        self.worsen(if outcome.is_valid() { Status::Valid } else { Status::Invalid });
        self.log_lang = outcome.lang();
        if outcome.number == 1 {
            self.told = Some(0);
        }
        self.lang(None)
    }

    /// Tells a game's errors and warnings.
    pub(super) fn diagnose(&mut self, file: &str, outcome: &Outcome) {
        let lang = self.note(outcome);
        match self.told.filter(|_| !outcome.diagnostics.is_empty()) {
            Some(told) if told < MOST_DIAGNOSTIC_BYTES => {
                let text = snippets(file, outcome, lang);
                self.told = Some(told + text.len());
                self.tell(&text);
            }
            Some(_) => {
                self.told = None;
                self.tell_line(&too_many_diagnostics(lang, file, outcome.number));
            }
            None => {}
        }
    }

    pub(super) fn print(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        Ok(self.progress.aside(|| self.out.write_all(text.as_ref())).map_err(Trouble::Output)?)
    }

    /// For a command whose files are still wanted when its output goes to `head`.
    pub(super) fn print_if_read(&mut self, text: String) -> Result<()> {
        self.print(text).or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
    }

    /// For text with colour codes, which only a terminal gets.
    pub(super) fn print_styled(&mut self, text: &str) -> Result<()> {
        Ok(anstream::stdout().write_all(text.as_bytes()).map_err(Trouble::Output)?)
    }

    /// To standard error, after what has been printed so far. `text` may have colour codes of ours.
    pub(super) fn tell(&mut self, text: &str) {
        if !text.is_empty() {
            // A failed flush shows again at the end, and with standard error gone there is nobody to tell.
            self.progress.aside(|| {
                let _ = self.out.flush();
                let _ = write_to_stderr(text);
            });
        }
    }

    pub(super) fn tell_line(&mut self, text: &str) {
        self.tell(&format!("{}\n", printable(text)));
    }

    pub(super) fn warn(&mut self, text: &str) {
        self.tell_line(&format!("{}: {text}", severity(self.lang(None), false)));
    }

    pub(super) fn trouble(&mut self, error: &anyhow::Error) {
        if !is_closed_pipe(error) {
            let message = match error.downcast_ref::<Trouble>() {
                // A file that cannot be read has no language, and does not take that of the one before it.
                Some(trouble @ Trouble::Read(..)) => trouble.message(self.languages.choose(None)),
                Some(trouble) => trouble.message(self.lang(None)),
                None => error.to_string(),
            };
            self.tell_line(&format!("error: {message}"));
            self.worsen(Status::Trouble);
        }
    }

    pub(super) fn flush(&mut self) -> Result<()> {
        Ok(self.progress.aside(|| self.out.flush()).map_err(Trouble::Output)?)
    }

    /// For doing the same job again.
    pub(super) fn start_afresh(&mut self) {
        self.progress.clear();
        self.told = Some(0);
    }

    pub(super) fn finish(mut self, result: Result<()>) -> Status {
        self.progress.clear();
        if let Err(error) = result.and_then(|()| self.flush()) {
            self.trouble(&error);
        }
        self.status
    }
}
