//! `--watch`: does a job again whenever its files are saved.
//!
//! It looks at the files by name a few times a second. Unlike the system's notices, that also works
//! when an editor replaces the file, and on network disks.

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;

use super::console::Console;
use super::failure::{IoContext, name};
use super::identity::Stamp;
use super::input;
use super::options::say;
use crate::words::cli::{CliError, Help, watching};

const PAUSE: Duration = Duration::from_millis(60);

#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
pub(crate) struct Watch {
    #[arg(long, help = say(Help::Watch))]
    watch: bool,
}

/// A stamp is none while its file does not exist.
#[derive(Clone, PartialEq)]
struct Stamps {
    log: Option<Stamp>,
    theme: Option<Stamp>,
}

impl Watch {
    /// Does the job once or, if asked to watch, until interrupted.
    pub(crate) fn run(
        self,
        log: &Path,
        theme: Option<&Path>,
        console: &mut Console,
        job: impl Fn(&mut Console) -> Result<()>,
    ) -> Result<()> {
        if !self.watch {
            return job(console);
        }
        if input::is_stdin(log) {
            return Err(console.failure(&CliError::NeedsFile("--watch")));
        }
        log.metadata().reading(log, console.lang())?;
        let stamps = || Stamps { log: Stamp::of(log), theme: theme.and_then(Stamp::of) };
        loop {
            let drawn = stamps();
            if let Err(error) = job(console).and_then(|()| console.flush()) {
                console.report(&error);
            }
            console.start_afresh();
            console.tell_line(&watching(console.lang(), &name(log)));
            wait_for_save(&drawn, stamps);
        }
    }
}

/// A save is over when the log is there, and nothing has changed for a pause.
fn wait_for_save(drawn: &Stamps, stamps: impl Fn() -> Stamps) {
    let mut before = drawn.clone();
    loop {
        sleep(PAUSE);
        let now = stamps();
        if now != *drawn && now == before && now.log.is_some() {
            return;
        }
        before = now;
    }
}
