//! A game that is tapped, with its log in memory.

use serde_json::{Value, json};
use tok_replay::app::table::{Host, Store};
use tok_replay::app::{Languages, Result};
use tok_replay::{Game, Lang};

use crate::support::{assert_contains, items, run_on};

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
}

impl Table {
    fn new(log: Option<Vec<u8>>) -> Self {
        let host = Host { store: InMemory(log), languages: Languages::default(), threads: 1 };
        let mut table = Self { host, revision: json!("") };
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

    fn page(&mut self, name: &str) -> Option<String> {
        self.host.page(name, None).unwrap()
    }

    pub(super) fn ask(&mut self, request: Value) -> Value {
        let message = json!({"request": request, "revision": self.revision}).to_string();
        let answer = self.host.answer(message.as_bytes(), None).unwrap();
        let answer: Value = serde_json::from_str(&answer).unwrap();
        if answer["revision"].is_string() {
            self.revision = answer["revision"].clone();
        }
        answer
    }

    fn change(&mut self, change: Value) -> Value {
        self.ask(json!({"change": change}))
    }

    /// Makes the first move that the page would offer, or lets the program make its own.
    fn go_on(&mut self, state: &Value) -> Value {
        let usable = items(&state["cards"]).iter().find(|card| card["next"][0].is_object());
        let change = match usable {
            _ if state["awaits"] == "program" => json!("advance"),
            None => json!("fold"),
            Some(card) => {
                let mut forks = std::iter::successors(Some(card), |fork| fork["next"].get(0));
                let option = forks.find_map(|fork| fork["settles"].as_u64());
                json!({"move": {"rank": card["rank"], "option": option}})
            }
        };
        self.change(change)["state"].take()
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

#[test]
fn whole_games_are_valid_under_each_way_of_folding_and_no_bots_card_is_sent() {
    for rules in [&[][..], &["discard-one"], &["keep-hand", "sit-out-round"]] {
        let mut table = Table::new(None);
        let mut state = table.ask(setup(rules))["state"].take();
        assert_eq!(table.page("analysis"), None);
        while state["awaits"] != "nothing" {
            assert_eq!(suited_cards(&state["turns"].to_string()), [""; 0]);
            assert!(!state["data"].to_string().contains("&#xfe0e;"), "a hand is face up");
            assert!(state["holder"] == "red");
            state = table.go_on(&state);
        }
        let log = table.log();
        assert_eq!(Game::parse(&log).diagnostics(Lang::En), []);
        assert_eq!(run_on("fmt -", &log).ok().out.lines().count(), log.lines().count());
        assert!(!table.page("").unwrap().contains("seed"));
        assert_contains(&table.page("analysis").unwrap(), "id=\"chart\"");
    }
}

#[test]
fn a_game_goes_on_with_the_same_cards_after_an_undo_or_from_its_log() {
    let mut table = Table::new(None);
    let play = |table: &mut Table| {
        table.revision = json!("");
        let state = table.ask(json!("look"))["state"].take();
        (0..20).fold(state, |state, _| table.go_on(&state));
        table.log()
    };
    table.ask(setup(&[]));
    let opening = table.log();
    let later = play(&mut table);
    assert_eq!(play(&mut Table::with(&opening)), later);
    while table.change(json!("undo"))["state"]["can_undo"] == true {}
    assert!(later.starts_with(&table.log()));
    assert!(play(&mut table).starts_with(&later));
}

#[test]
fn an_existing_log_keeps_its_bytes_and_undo_keeps_its_words() {
    let log = b"# Se\xf1or\r\njugadores rojo Ana, azul\r\nAna K sale # bien\r\n# fin";
    let mut table = Table::with(log);
    table.change(json!("fold"));
    assert_eq!(table.bytes(), [log, &b"\r\n2. azul descarta\r\n"[..]].concat());
    table.change(json!("undo"));
    table.change(json!("undo"));
    let undone = b"# Se\xf1or\r\njugadores rojo Ana, azul\r\n# Ana K sale # bien\r\n# fin\r\n";
    assert_eq!(table.bytes(), undone);
}

#[test]
fn a_note_stays_text() {
    let mut table = Table::with(TABLE);
    table.change(json!("fold"));
    table.change(json!({"note": "a \"b\" # c\nblue K out"}));
    let game = run_on("export -", table.log()).ok().only_json();
    assert_eq!(game["turns"], 1);
    assert_eq!(game["replay"][0]["note"], "a \"b\" # c blue K out");
}

#[test]
fn what_the_page_would_never_send_changes_nothing() {
    let mut table = Table::with(TABLE);
    for change in [
        json!({"move": {"rank": 99, "option": 0}}),
        json!({"move": {"rank": 0, "option": 99}}),
        json!({"shift": {"from": 0, "to": 9999}}),
        json!({"starter": 1}),
        json!({"coach": true}),
        json!("advance"),
    ] {
        assert!(table.change(change)["remark"].is_object());
    }
    for rank in 0..14 {
        for taps in
            [vec![], vec![0], vec![112, 0], vec![108, 111, 3], vec![5, 9, 9, 108], vec![9999]]
        {
            assert!(table.ask(json!({"why": {"rank": rank, "taps": taps}}))["error"].is_null());
        }
    }
    assert_eq!(table.log(), TABLE);
}

#[test]
fn a_game_that_ends_in_a_result_is_over() {
    let mut table = Table::with(format!("{TABLE}Ana K out\nresult Luis\n"));
    assert!(table.page("analysis").is_some());
    assert!(table.change(json!("fold"))["state"].is_null());
}
