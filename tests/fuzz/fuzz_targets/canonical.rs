//! A valid log's canonical form is stable, survives translation, and replays to the same positions.

#![no_main]

use tok_replay::{Lang, Position, canonical};

fn positions(text: &str) -> Vec<(usize, Position)> {
    let games = tok_replay::read(text.as_bytes()).unwrap().map(Result::unwrap);
    games.map(|game| (game.turns().len(), game.position())).collect()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(english) = canonical(text, Some(Lang::En)) {
        assert_eq!(canonical(&english, None).as_ref(), Some(&english));
        let spanish = canonical(&english, Some(Lang::Es)).unwrap();
        assert_eq!(canonical(&spanish, Some(Lang::En)).as_ref(), Some(&english));
        assert_eq!(positions(&spanish), positions(text));
    }
});
