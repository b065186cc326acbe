//! The phrases in `tests/phrases/meant.txt`: each is read as it was meant, or refused.

use tok_replay::{Game, Lang};

use crate::support::project_text;

/// Where every marble is after the turn. None if the turn is refused.
fn outcome(position: &str, turn: &str) -> Option<String> {
    let game = Game::parse(&format!("study\nplayers red Ana, blue Luis\n{position}\n{turn}"));
    let after = game.position();
    let is_clean = game.diagnostics(Lang::En).is_empty();
    is_clean.then(|| format!("{:?} {:?}", after.marbles("red"), after.marbles("blue")))
}

#[test]
fn no_phrase_becomes_another_move() {
    let mut position = String::new();
    let mut meant = None;
    let mut faults = Vec::new();
    for line in project_text("tests/phrases/meant.txt").lines() {
        match line.split_at_checked(2) {
            None | Some(("# ", _)) => {}
            Some(("@ ", places)) => position = places.replace(';', "\n"),
            Some(("= ", turn)) => {
                meant = Some(outcome(&position, &format!("Ana {turn}")).expect(line))
            }
            Some((sign @ ("+ " | "? "), phrase)) => {
                let read = outcome(&position, phrase);
                if read != meant && (read.is_some() || sign == "+ ") {
                    faults.push(format!("{phrase}: {read:?}, not {meant:?}"));
                }
            }
            Some(_) => panic!("malformed line `{line}`"),
        }
    }
    assert!(meant.is_some() && faults.is_empty(), "{faults:#?}");
}
