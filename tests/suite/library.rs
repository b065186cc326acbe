//! Playing through the library.

use tok_replay::{Colour, Error, Event, Game, Lang, Match};

use crate::support::{OPENING, run_on};

#[test]
fn a_match_writes_the_log_of_what_was_played_under_any_rule() {
    for rule in ["capture-own", "discard-one", "keep-hand", "sit-out-round"] {
        let table = Game::parse(&format!("players red Ana, blue, green\nrule {rule}"));
        let mut game = Match::resume(&table, 3).unwrap();
        let mut played = Vec::new();
        while let Some(player) = game.to_move() {
            let chosen = game.hint().unwrap();
            assert!(game.moves().iter().any(|open| open.to_string() == chosen.to_string()));
            played.push((player, Some(game.hand(player)), chosen.events()));
            game.play(chosen).unwrap();
        }
        let log = Game::parse(game.log());
        assert_eq!(log.diagnostics(Lang::En), []);
        assert_eq!(log.name(Colour::Red), Some("Ana"));
        let turns = log.turns();
        let read = turns.iter().map(|turn| (turn.colour(), turn.hand(), turn.events()));
        assert_eq!(read.collect::<Vec<_>>(), played);
        let winner = game.winner().unwrap();
        assert_eq!(played.last().unwrap().2.last(), Some(&Event::Win { winner }));
        assert_eq!(run_on("fmt -", game.log()).ok().out, game.log());
    }
}

#[test]
fn undoing_and_resuming_keep_the_cards_to_come() {
    let mut game = Match::new(&[Colour::Red, Colour::Green], 5).unwrap();
    let play_on = |game: &mut Match| (0..40).for_each(|_| game.play(game.moves()[0]).unwrap());
    let opening = game.log().to_owned();
    play_on(&mut game);
    let later = game.log().to_owned();
    while game.undo() {}
    assert_eq!(game.log(), opening);
    let mut resumed = Match::resume(&Game::parse(&opening), 5).unwrap();
    play_on(&mut resumed);
    assert_eq!(resumed.log(), later);
}

#[test]
fn what_cannot_be_played_is_refused() {
    assert_eq!(Match::new(&[Colour::Red], 1).err(), Some(Error::Players));
    assert_eq!(Match::new(&[Colour::Red, Colour::Red], 1).err(), Some(Error::Players));
    let resume = |log| Match::resume(&Game::parse(log), 1);
    assert_eq!(resume("study").err(), Some(Error::NotAGame));
    assert_eq!(resume("players red blue\nred K out").err(), Some(Error::HiddenHands));
    let mut game = resume(OPENING).unwrap();
    let chosen = game.moves()[0];
    game.play(chosen).unwrap();
    let log = game.log().to_owned();
    assert_eq!(game.play(chosen), Err(Error::IllegalMove));
    assert_eq!(game.log(), log);
}
