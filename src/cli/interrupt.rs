//! Keeps Ctrl-C from leaving a half-written file behind.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);

/// The file to remove if the program is interrupted. While the guard is held, it is not.
pub(super) fn draft() -> MutexGuard<'static, Option<PathBuf>> {
    #[cfg(unix)]
    {
        static LISTENING: std::sync::Once = std::sync::Once::new();
        LISTENING.call_once(listen);
    }
    DRAFT.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn listen() {
    use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};

    // Once SIGXFSZ is caught, a write beyond the limit on file sizes fails like any other, instead of killing us.
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGXFSZ]) else {
        return;
    };
    let _ = std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            let draft = draft();
            let _ = draft.as_ref().map(std::fs::remove_file);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}
