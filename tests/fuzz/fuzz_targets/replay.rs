//! Any bytes are read, replayed, worded and drawn without a panic.

#![no_main]

use tok_replay::Lang;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in tok_replay::read(bytes).unwrap().map(Result::unwrap) {
        let diagnostics = game.diagnostics(Lang::Es);
        assert!(diagnostics.len() <= 100);
        assert!(diagnostics.is_sorted_by_key(|found| found.line));
        assert_eq!(game.is_valid(), diagnostics.iter().all(|found| !found.is_error));
        let turns = game.turns();
        assert!(turns.iter().all(|turn| !turn.summary(Lang::En).is_empty()));
        // Drawing is slow, so most inputs skip it.
        if bytes.len().is_multiple_of(8) {
            if let Some(player) = game.position().players().first() {
                game.legal_moves(player);
            }
            game.svg(turns.len(), Lang::En);
        }
    }
});
