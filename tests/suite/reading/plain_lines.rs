//! A game means the same whether its lines take the quick reader or the general parser. Indenting a
//! line sends it to the latter. The quick reader's unit tests show which lines it does take.

use std::sync::LazyLock;

use proptest::prelude::*;
use tok_replay::{Game, Lang, canonical};

use crate::support::{project_text, seeded, simulate};

const LINES_A_GAME: usize = 120;

fn beginning(log: &str) -> String {
    log.lines().take(LINES_A_GAME).map(|line| format!("{line}\n")).collect()
}

fn simulated(table: &str) -> String {
    beginning(&simulate(&format!("--bots random {table}")))
}

/// The same log as a person might type it.
fn typed(log: &str) -> String {
    let mut typed = String::new();
    for line in log.lines() {
        let line = if line.starts_with("players") {
            "players red Ana, blue José, green \"Ana María\", yellow Bartholomew".to_owned()
        } else {
            let unnumbered = line.split_once(". ").map_or(line, |(_, turn)| turn);
            let unnumbered = unnumbered.replace("red", "Ana").replace("blue", "José");
            unnumbered.replace("green", "\"Ana María\"").replace("yellow", "Bartholomew")
        };
        typed += &format!("{line} \r\n");
    }
    typed
}

static GAMES: LazyLock<[String; 5]> = LazyLock::new(|| {
    [
        simulated("--players 6"),
        simulated("--lang es --board white,black,blue,yellow --rule discard-one"),
        simulated(
            "--board red,black --holes 24 --rule capture-own --rule seven-same-marble \
             --rule optional-entry",
        ),
        typed(&simulated("--players 4")),
        beginning(&project_text("samples/mesa.tok")),
    ]
});

const SLIPS: [&str; 30] = [
    "", " ", "0", "1", "9", "10", "x", "-", "<>", "♠", "♡", "♧", "♨", "s", "H", "C", "B", "Bk",
    "A", "K", "é", "@", ".", "#", "\"", "\n", "\r\n", " fold", " out", "\ngame",
];

/// All that can be seen of a log, but its columns.
fn meaning(log: &str) -> impl PartialEq + std::fmt::Debug + use<> {
    let game = Game::parse(log);
    let diagnostics = game.diagnostics(Lang::En).into_iter();
    let diagnostics: Vec<_> = diagnostics.map(|found| (found.line, found.code)).collect();
    let turns: Vec<_> = game.turns().iter().map(|turn| (turn.line(), turn.text())).collect();
    (diagnostics, turns, game.position(), canonical(log, None))
}

fn indented(log: &str) -> String {
    log.lines().map(|line| format!(" {}\n", line.replace('\r', "\r "))).collect()
}

#[test]
fn with_no_slip_both_play_every_turn() {
    for log in GAMES.iter() {
        let game = Game::parse(log);
        assert!(game.is_valid(), "{log}");
        assert!(game.turns().len() > LINES_A_GAME / 2, "{log}");
        assert_eq!(meaning(log), meaning(&indented(log)));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn with_any_slip_both_give_the_same(
        game in 0..GAMES.len(),
        at: prop::sample::Index,
        cut in 0..3usize,
        slip in prop::sample::select(&SLIPS),
    ) {
        let mut chars: Vec<char> = GAMES[game].chars().collect();
        let at = at.index(chars.len() - cut);
        chars.splice(at..at + cut, slip.chars());
        let log = String::from_iter(chars);
        prop_assert_eq!(meaning(&log), meaning(&indented(&log)));
    }
}

#[test]
fn a_name_that_hides_a_line_break_is_checked_on_every_line() {
    let name = "“x\u{2028}“a”";
    let log = format!("players red {name} blue\nhand {name} K 2 3 5 6\n{name} K out\n");
    let diagnostics = Game::parse(&log).diagnostics(Lang::En);
    assert_eq!((diagnostics[0].line, diagnostics[0].code), (3, "syntax"));
}
