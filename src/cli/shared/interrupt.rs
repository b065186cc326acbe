//! Keeps Ctrl-C, a closed terminal and a plain `kill` from leaving a draft or a process behind.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use signal_hook::consts::SIGINT;

pub(super) struct Cleanup {
    pub draft: Option<PathBuf>,
    pub process_groups: Vec<u32>,
}

/// What to clear away if the program is interrupted. An interruption waits while the guard is held.
pub(super) fn cleanup() -> MutexGuard<'static, Cleanup> {
    static CLEANUP: Mutex<Cleanup> =
        Mutex::new(Cleanup { draft: None, process_groups: Vec::new() });
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        // It leaves all its signals alone if one was inherited as ignored, as under `nohup`.
        let _is_listening = ctrlc::try_set_handler(|| clean_up_and_die_of(SIGINT)).is_ok();
        #[cfg(unix)]
        listen_on_unix(_is_listening);
    });
    CLEANUP.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn listen_on_unix(hears_kill: bool) {
    use signal_hook::consts::{SIGTERM, SIGXFSZ};

    // Once this one is caught, a write beyond the limit on file sizes fails instead of killing us.
    let wanted = [SIGXFSZ].into_iter().chain((!hears_kill).then_some(SIGTERM));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) else { return };
    let _ = std::thread::Builder::new().spawn(move || {
        signals.forever().filter(|&signal| signal == SIGTERM).for_each(clean_up_and_die_of);
    });
}

fn clean_up_and_die_of(signal: i32) {
    let cleanup = cleanup();
    if let Some(path) = &cleanup.draft {
        let _ = std::fs::remove_file(path);
    }
    cleanup.process_groups.iter().copied().for_each(kill_group);
    // A shell ends its loop only if the program dies of the signal.
    let _ = signal_hook::low_level::emulate_default_handler(signal);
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
