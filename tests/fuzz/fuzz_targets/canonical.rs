//! A valid log's canonical form is stable, survives translation, and replays to the same positions.

#![no_main]

use tok_replay::{Game, Lang, Position, canonical};

/// No log this short can outgrow a size limit. A line grows only by its escapes and by words that
/// are spelled out, neither of which makes it eight times as long.
const ALWAYS_FITS: usize = 8 * 1024;

fn games(text: &str) -> impl Iterator<Item = Game> {
    tok_replay::read(text.as_bytes()).unwrap().map(Result::unwrap)
}

fn positions(text: &str) -> Vec<(usize, Position)> {
    games(text).map(|game| (game.turns().len(), game.position())).collect()
}

/// The canonical form of a valid log, which only a long one may lack.
fn formatted(text: &str, lang: Lang) -> Option<String> {
    let formatted = canonical(text, Some(lang));
    assert!(formatted.is_some() || text.len() > ALWAYS_FITS);
    formatted
}

fn check(text: &str) {
    if !games(text).all(|game| game.is_valid()) {
        assert_eq!(canonical(text, None), None);
        return;
    }
    let Some(english) = formatted(text, Lang::En) else {
        return;
    };
    assert_eq!(canonical(&english, None).as_ref(), Some(&english));
    assert_eq!(positions(&english), positions(text));

    // Spanish words are often longer, so a log that fits in English may not fit in Spanish.
    let Some(spanish) = formatted(&english, Lang::Es) else {
        return;
    };
    assert_eq!(canonical(&spanish, Some(Lang::En)).as_ref(), Some(&english));
    assert_eq!(positions(&spanish), positions(text));
}

libfuzzer_sys::fuzz_target!(|text: &str| check(text));
