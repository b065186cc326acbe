//! Any link is opened or refused without a panic, and a valid game comes back from its own link.

#![no_main]

use serde_json::{Value, json};
use tok_replay::app::browser::Engine;
use tok_replay::{Game, Position};

fn ask(request: Value) -> Value {
    let message = json!({"lang": "es", "request": request}).to_string();
    serde_json::from_str(&Engine::default().answer_quickly(&message).unwrap().json).unwrap()
}

fn end(log: &str) -> Option<(usize, Position)> {
    let games: Vec<Game> = tok_replay::read(log.as_bytes()).unwrap().map(Result::unwrap).collect();
    let [game] = &games[..] else { return None };
    game.is_valid().then(|| (game.turns().len(), game.position()))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    ask(json!({"unpack": {"fragment": text}}));
    let Some(fragment) = ask(json!({"pack": {"log": text}}))["text"].as_str().map(str::to_owned)
    else {
        return;
    };
    let opened = ask(json!({"unpack": {"fragment": fragment}}));
    if let (Some(before), Some(log)) = (end(text), opened["game"]["log"].as_str()) {
        assert_eq!(end(log), Some(before));
    }
});
