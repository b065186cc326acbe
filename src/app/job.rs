//! What every job is given besides its input and its options.

use super::output::Output;
use crate::notation::Lang;
use crate::replay::Outcome;
use crate::words::error::{Error, Result};

/// How the language of the output is chosen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Languages {
    /// It comes before a log's own.
    pub asked: Option<Lang>,
    /// The reader's, for what has no log.
    pub usual: Lang,
}

impl Languages {
    pub fn choose(self, of_log: Option<Lang>) -> Lang {
        self.asked.or(of_log).unwrap_or(self.usual)
    }

    pub fn without_log(self) -> Lang {
        self.choose(None)
    }
}

/// It hears how far a job has got, from any thread, and can stop it.
pub trait Progress: Sync {
    /// So many more units of work are to come.
    fn expect(&self, _units: u64) {}

    fn advance(&self, _units: u64) {}

    /// Once this is true, the job ends with `Error::Stopped` after the piece of work in hand.
    fn is_stopped(&self) -> bool {
        false
    }
}

/// Nobody watches.
impl Progress for () {}

impl dyn Progress + '_ {
    /// Advances, unless the job is to stop.
    pub(super) fn step(&self, units: u64) -> Result<()> {
        self.advance(units);
        if self.is_stopped() { Err(Error::Stopped) } else { Ok(()) }
    }
}

pub struct Job<'a> {
    pub languages: Languages,
    /// The most that it may use. The result is the same for any number.
    pub threads: usize,
    pub progress: &'a dyn Progress,
    pub output: &'a mut dyn Output,
}

impl<'a> Job<'a> {
    /// On one thread, unwatched, and in each log's own language.
    pub fn new(output: &'a mut dyn Output) -> Self {
        Self { languages: Languages::default(), threads: 1, progress: &(), output }
    }

    /// Tells how a game's replay ended, and gives the language to speak of it in.
    pub(super) fn note(&mut self, outcome: &Outcome) -> Lang {
        if !outcome.is_valid() {
            self.output.mark_invalid();
        }
        self.turn_to(outcome)
    }

    /// The same, for a job that decides for itself whether the game counts as invalid.
    pub(super) fn turn_to(&mut self, outcome: &Outcome) -> Lang {
        let lang = self.languages.choose(outcome.lang());
        self.output.begin_game(outcome.number, lang);
        lang
    }

    /// `note`, with the game's errors and warnings.
    pub(super) fn diagnose(&mut self, file: &str, outcome: &Outcome) -> Lang {
        let lang = self.note(outcome);
        if !outcome.diagnostics.is_empty() {
            self.output.diagnose(file, outcome, lang);
        }
        lang
    }

    pub(super) fn print(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        self.output.print(text.as_ref())
    }
}
