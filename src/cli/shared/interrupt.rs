//! Keeps Ctrl-C, a closed terminal and a plain `kill` from leaving a draft or a process behind.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub(super) struct Litter {
    pub draft: Option<PathBuf>,
    pub process_groups: Vec<u32>,
}

static LITTER: Mutex<Litter> = Mutex::new(Litter { draft: None, process_groups: Vec::new() });

/// What to clear away if the program is interrupted. An interruption waits while the guard is held.
pub(super) fn litter() -> MutexGuard<'static, Litter> {
    #[cfg(unix)]
    {
        static LISTENING: std::sync::Once = std::sync::Once::new();
        LISTENING.call_once(signals::listen);
    }
    LITTER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Only Unix has groups of processes.
pub(super) fn kill_group(leader: u32) {
    #[cfg(unix)]
    if let Some(leader) = i32::try_from(leader).ok().and_then(rustix::process::Pid::from_raw) {
        // The group may be empty by now.
        let _ = rustix::process::kill_process_group(leader, rustix::process::Signal::KILL);
    }
    #[cfg(not(unix))]
    let _ = leader;
}

#[cfg(unix)]
mod signals {
    use std::ffi::c_int;
    use std::sync::PoisonError;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    /// The signals that would end the program. One that was inherited as ignored, as under `nohup`,
    /// must stay so. Only Linux tells which those are without `unsafe`, so elsewhere all are left
    /// alone, and the next run removes the draft.
    fn fatal_signals() -> Option<Vec<c_int>> {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let digits = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
        let ignored = u128::from_str_radix(digits.trim(), 16).ok()?;
        // The kernel gives signal 1 the lowest bit.
        let is_ignored = |signal: c_int| ignored & (1 << (signal - 1)) != 0;
        let signals = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
        Some(signals.into_iter().filter(|&signal| !is_ignored(signal)).collect())
    }

    pub(super) fn listen() {
        let mut caught = fatal_signals().unwrap_or_default();
        // Once this is caught, a write beyond the limit on file sizes fails instead of killing us.
        caught.push(SIGXFSZ);
        let Ok(signals) = Signals::new(caught) else { return };
        let _ = std::thread::Builder::new().spawn(move || clean_up_on_signal(signals));
    }

    /// Waits for a fatal signal, clears the litter away, and lets the signal end the program.
    fn clean_up_on_signal(mut signals: Signals) {
        let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) else { return };
        let litter = super::LITTER.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(path) = &litter.draft {
            let _ = std::fs::remove_file(path);
        }
        for &group in &litter.process_groups {
            super::kill_group(group);
        }
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}
