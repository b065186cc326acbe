//! Any bytes are imported or refused without a panic, as a chat, a sheet, a zip or JSON.

#![no_main]

use tok_replay::app::{Collected, Input, Job, import};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = import::Options {
        log_name: "log".to_owned(),
        players: bytes
            .len()
            .is_multiple_of(2)
            .then(|| "rojo Nora, azul Beto, verde Inés".to_owned()),
        same: Vec::new(),
        keeps_chatter: bytes.len().is_multiple_of(3),
    };
    let mut output = Collected::default();
    if import::run(&Input::of("notes", bytes), &options, &mut Job::new(&mut output)).is_ok() {
        assert!(str::from_utf8(&output.printed).is_ok());
    }
});
