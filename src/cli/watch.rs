//! `--watch`: does a job again whenever its files are saved.
//!
//! It looks at the files by name a few times a second. Unlike the system's notices, that also works when an editor
//! replaces the file, and on network disks.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use anyhow::Result;

use super::args::say;
use super::console::Console;
use super::input;
use crate::words::cli::{Trouble, watching};
use crate::words::help::Help;

const PAUSE: Duration = Duration::from_millis(60);

#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
pub(super) struct Watch {
    #[arg(long, help = say(Help::Watch))]
    watch: bool,
}

/// None while there is no such file.
type Stamp = Option<(u64, Option<SystemTime>, Option<SystemTime>)>;

fn stamp(path: &Path) -> Stamp {
    path.metadata().ok().map(|file| (file.len(), file.modified().ok(), file.created().ok()))
}

impl Watch {
    /// Does the job once or, if asked to watch, until interrupted. `theme` may name a file too.
    pub(super) fn run(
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
            return Err(Trouble::NeedsFile("--watch").into());
        }
        log.metadata().map_err(|error| Trouble::Read(input::name(log), error))?;
        let stamps = || (stamp(log), theme.and_then(stamp));
        loop {
            let drawn = stamps();
            if let Err(error) = job(console).and_then(|()| console.flush()) {
                console.trouble(&error);
            }
            console.start_afresh();
            console.tell_line(&watching(console.lang(None), &input::name(log)));
            // A save is over when the file is there, and has stayed the same for a pause.
            let mut seen = drawn;
            loop {
                sleep(PAUSE);
                let before = std::mem::replace(&mut seen, stamps());
                if seen != drawn && seen == before && seen.0.is_some() {
                    break;
                }
            }
        }
    }
}
