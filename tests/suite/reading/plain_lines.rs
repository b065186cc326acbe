//! The quick parser of canonical lines agrees with the general one, which a space at each line's end brings in.

use std::sync::LazyLock;

use proptest::prelude::*;
use tok_replay::{Game, Lang, canonical};

use crate::support::{seeded, simulate};

static GAMES: LazyLock<[String; 3]> = LazyLock::new(|| {
    [
        "--players 6",
        "--lang es --board white,black,blue,yellow --rule discard-one",
        "--board red,black --holes 24 --rule capture-own --rule seven-same-marble --rule optional-entry",
    ]
    .map(|table| {
        simulate(&format!("--bots random {table}")).lines().take(120).map(|line| format!("{line}\n")).collect()
    })
});

const SLIPS: [&str; 30] = [
    "", " ", "0", "1", "9", "10", "x", "-", "<>", "♠", "♡", "♧", "♨", "s", "H", "C", "B", "Bk",
    "A", "K", "é", "@", ".", "#", "\"", "\n", "\r\n", " fold", " out", "\ngame",
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn with_any_slip_both_give_the_same(game in 0..3usize, at: prop::sample::Index, cut in 0..3usize, slip in prop::sample::select(&SLIPS)) {
        let mut chars: Vec<char> = GAMES[game].chars().collect();
        let at = at.index(chars.len() - cut);
        chars.splice(at..at + cut, slip.chars());
        let quick: String = chars.into_iter().collect();
        let general: String = quick.lines().map(|line| format!("{line} \n")).collect();
        let result = |log: &str| {
            let game = Game::parse(log);
            let diagnostics: Vec<_> = game.diagnostics(Lang::En).iter().map(|found| (found.line, found.code)).collect();
            let turns: Vec<_> = game.turns().iter().map(|turn| (turn.line(), turn.text())).collect();
            (diagnostics, turns, game.position(), canonical(log, None))
        };
        prop_assert_eq!(result(&quick), result(&general));
    }
}
