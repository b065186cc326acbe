//! A game that is tapped, with its log in memory.

mod bots;
mod mending;
mod shared_screen;
mod standing;
mod wording;

use serde_json::{Value, json};
use tok_replay::Lang;
use tok_replay::app::table::{Host, Store};
use tok_replay::app::{Languages, Result};

use crate::support::{items, string};

pub(crate) const TABLE: &str = "players red Ana, blue Luis\ndealer blue\n";

struct InMemory(Option<Vec<u8>>);

impl Store for InMemory {
    fn name(&self) -> String {
        "a.tok".to_owned()
    }

    fn read(&mut self, _: Lang) -> Result<Option<Vec<u8>>> {
        Ok(self.0.clone())
    }

    fn create(&mut self, log: &[u8], _: &str, _: Lang) -> Result<()> {
        assert_eq!(self.0.replace(log.to_vec()), None);
        Ok(())
    }

    fn replace(&mut self, old: &[u8], new: &[u8], _: Lang) -> Result<()> {
        assert_eq!(self.0.replace(new.to_vec()).unwrap(), old);
        Ok(())
    }

    fn seed(&mut self) -> Result<u64> {
        Ok(5)
    }
}

pub(super) struct Table {
    host: Host<InMemory>,
    revision: Value,
    /// The latest that the page has been sent.
    state: Value,
}

/// The move that the first of each choice leads to.
fn first_move(card: &Value) -> Value {
    let mut forks = std::iter::successors(Some(card), |fork| fork["next"].get(0));
    let option = forks.find_map(|fork| fork["settles"].as_u64()).unwrap();
    json!({"move": {"rank": card["rank"], "suit": card["suit"], "option": option}})
}

/// The move of a card and then of the buttons with these badges, such as `7 a 3`.
fn tapped(pad: &Value, taps: &str) -> Value {
    let mut taps = taps.split(' ');
    let symbol = taps.next().unwrap();
    let card = items(&pad["cards"]).iter().find(|card| card["symbol"] == symbol).unwrap();
    let next = |fork, badge| {
        items(Value::get(fork, "next").unwrap()).iter().find(|tap| tap["badge"] == badge)
    };
    let fork = taps.fold(card, |fork, badge| next(fork, badge).unwrap());
    json!({"move": {"rank": card["rank"], "option": fork["settles"].as_u64().unwrap()}})
}

/// The sentences of a view's caption, or of a list of lines.
fn said(value: &Value) -> String {
    let lines =
        value.as_array().unwrap_or_else(|| value["frames"][0]["caption"].as_array().unwrap());
    lines.iter().map(|line| string(&line["text"])).collect::<Vec<_>>().join(" ")
}

impl Table {
    fn new(log: Option<Vec<u8>>) -> Self {
        let host = Host::new(InMemory(log), Languages::default(), 1);
        let mut table = Self { host, revision: json!(""), state: Value::Null };
        table.ask(json!("look"));
        table
    }

    pub(super) fn with(log: impl AsRef<[u8]>) -> Self {
        Self::new(Some(log.as_ref().to_vec()))
    }

    fn bytes(&self) -> Vec<u8> {
        self.host.store.0.clone().unwrap()
    }

    fn log(&self) -> String {
        String::from_utf8(self.bytes()).unwrap()
    }

    pub(super) fn ask(&mut self, request: Value) -> Value {
        let message = json!({"request": request, "revision": self.revision}).to_string();
        let answer = self.host.answer(message.as_bytes(), None).unwrap();
        let answer: Value = serde_json::from_str(&answer).unwrap();
        if answer["kind"] == "state" {
            self.revision = answer["revision"].clone();
            self.state = answer["state"].clone();
        }
        answer
    }

    fn change(&mut self, change: Value) -> Value {
        self.ask(json!({"change": change}))
    }

    fn edit(&mut self, edits: &[Value]) -> Value {
        self.change(json!({"edits": edits}))
    }

    /// The edits must raise no question.
    #[track_caller]
    fn save(&mut self, edits: &[Value]) {
        let answer = self.edit(edits);
        assert_eq!(
            answer["kind"], "state",
            "{}{}",
            answer["question"]["view"]["frames"][0]["caption"], answer["remark"]
        );
    }

    /// The id of the turn of this count.
    fn id(&self, turn: usize) -> Value {
        self.state["document"]["steps"][turn]["turn"]["line"].clone()
    }

    fn pad(&mut self, edits: &[Value], at: &Value, player: usize) -> Value {
        self.ask(json!({"pad": {"edits": edits, "at": at, "player": player}}))["pad"].take()
    }

    /// An edit that gives a player these taps at a turn, or at the end. `verb` is `insert` or `replace`.
    fn turn(&mut self, verb: &str, at: &Value, player: usize, taps: &str) -> Value {
        let action =
            if taps == "fold" { json!(taps) } else { tapped(&self.pad(&[], at, player), taps) };
        json!({verb: {"at": at, "player": player, "action": action}})
    }

    /// Records a turn of whoever is to move.
    fn record(&mut self, taps: &str) -> Value {
        let player = self.state["to_move"].as_u64().unwrap() as usize;
        let edit = self.turn("insert", &Value::Null, player, taps);
        self.edit(&[edit])
    }

    /// Against the bots: makes the first move that the page would offer, or lets the program make its own.
    fn go_on(&mut self) -> Value {
        if self.state["awaits"] == "program" {
            return self.change(json!("advance"));
        }
        let usable =
            items(&self.state["pad"]["cards"]).iter().find(|card| card["next"][0].is_object());
        self.change(json!({"turn": usable.map_or(json!("fold"), first_move)}))
    }
}

pub(crate) fn setup(rules: &[&str]) -> Value {
    json!({"begin": {
        "is_recording": false, "has_coach": true, "today": [2030, 1, 2],
        "players": [{"colour": "red", "name": "Ana", "bot": null}, {"colour": "blue", "name": "", "bot": "best"}],
        "colours": ["red", "blue"], "holes": 12, "gate": 10, "rules": rules,
    }})
}

/// The cards with suits that a text names.
fn suited_cards(text: &str) -> Vec<String> {
    let ends = text.match_indices(['♠', '♥', '♦', '♣']);
    ends.map(|(at, suit)| text[..at].chars().last().unwrap().to_string() + suit).collect()
}
