//! A progress bar that shows only on a terminal, and only once the work has proved long.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::app;

const PATIENCE: Duration = Duration::from_millis(400);

#[derive(Clone)]
pub(crate) struct Progress {
    bar: ProgressBar,
    /// None where the bar must never show.
    shows_from: Option<Instant>,
}

impl app::Progress for Progress {
    fn expect(&self, units: u64) {
        self.bar.inc_length(units);
    }

    fn advance(&self, units: u64) {
        let Some(shows_from) = self.shows_from else { return };
        if self.bar.is_hidden() && self.bar.length() > Some(0) && Instant::now() >= shows_from {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(units);
    }
}

impl Progress {
    pub(crate) fn new() -> Self {
        let bar = ProgressBar::with_draw_target(Some(0), ProgressDrawTarget::hidden());
        let style = ProgressStyle::with_template("{bar:40} {percent:>3}% {elapsed_precise}");
        bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        let shows_from = std::io::stderr().is_terminal().then(|| Instant::now() + PATIENCE);
        Self { bar, shows_from }
    }

    /// Takes the bar off the screen while something else is written.
    pub(crate) fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        if self.shows_from.is_some() && !self.bar.is_hidden() {
            self.bar.suspend(write)
        } else {
            write()
        }
    }

    pub(crate) fn can_show(&self) -> bool {
        self.shows_from.is_some()
    }

    /// Takes the bar off the screen, and begins afresh.
    pub(crate) fn clear(&mut self) {
        self.bar.finish_and_clear();
        *self = Self::new();
    }
}
