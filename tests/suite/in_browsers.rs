//! Runs the tests of `web/tests`. One of them asks the app's engine what the native one is asked
//! here, and must get the same answers.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tok_replay::app::browser::Engine;

use crate::support::{Desk, items, project, project_text, string};

#[derive(Default)]
struct Exchanges {
    engine: Engine,
    /// Each request, with the build that is to be asked and the checksum of the answer.
    made: Vec<Value>,
}

impl Exchanges {
    fn ask(&mut self, build: &str, lang: &str, request: Value, file: &str) -> Value {
        let message = json!({"lang": lang, "request": request}).to_string();
        let reply = match build {
            "table" => self.engine.answer_quickly(&message),
            _ => self.engine.work(&message, file.as_bytes(), &()),
        };
        let reply = reply.unwrap();
        let checksum = Sha256::new().chain_update(&reply.json).chain_update(reply.bytes).finalize();
        let checksum = format!("{checksum:x}");
        self.made
            .push(json!({"build": build, "message": message, "file": file, "checksum": checksum}));
        serde_json::from_str(&reply.json).unwrap()
    }

    fn view_cases(&mut self) {
        for entry in fs::read_dir(project("tests/cases")).unwrap() {
            let cases = fs::read_to_string(entry.unwrap().path()).unwrap();
            let opened = self.ask("jobs", "en", json!({"open": {"people": []}}), &cases);
            for (game, lang) in items(&opened["games"]).iter().zip(["en", "es"].iter().cycle()) {
                let log = &game["log"];
                self.ask("jobs", lang, json!({"view": {"log": log, "depth": "plain"}}), "");
                self.ask("table", lang, json!({"keep": {"log": log}}), "");
            }
        }
    }

    fn play_against_bots(&mut self) {
        let player = |colour, bot| json!({"colour": colour, "name": "", "bot": bot});
        let mut request = json!({"begin": {
            "is_recording": false,
            "has_coach": false,
            "today": [2027, 1, 1],
            "players": [player("red", None), player("green", Some("best")), player("orange", Some("greedy"))],
            "colours": ["red", "blue", "green", "yellow", "orange", "purple"],
            "holes": 18,
            "gate": 16,
            "rules": [],
        }});
        let (mut log, mut revision) = (Value::Null, json!(""));
        loop {
            let message = json!({"request": request, "revision": revision});
            let turn = json!({"table": {"log": log, "seed": 7, "message": message}});
            let reply = self.ask("table", "es", turn, "");
            assert!(reply["game"].is_object(), "{reply}");
            let answer: Value = serde_json::from_str(string(&reply["answer"])).unwrap();
            (log, revision) = (reply["game"]["log"].clone(), answer["revision"].clone());
            request = match string(&answer["state"]["awaits"]) {
                "person" => json!({"change": {"turn": first_action(&answer["state"]["pad"])}}),
                "program" => json!({"change": "advance"}),
                _ => return assert_eq!(reply["game"]["summary"]["is_over"], true),
            };
        }
    }

    fn analyse_and_export(&mut self) {
        let game = project_text("samples/game.tok");
        let (beginning, _) = game.split_once("\n41. ").unwrap();
        for (log, depth) in [(game.as_str(), "quick"), (beginning, "full")] {
            let viewed = self.ask("jobs", "en", json!({"view": {"log": log, "depth": depth}}), "");
            assert!(viewed["document"]["parts"]["report"].is_string());
        }
        let picture = json!({"export": {"picture": {"log": game, "turn": 52}}});
        assert_eq!(self.ask("full", "es", picture, "")["kind"], "file");
    }
}

fn first_action(pad: &Value) -> Value {
    let is_playable = |card: &&Value| card["settles"].is_u64() || card["next"][0].is_object();
    let Some(card) = items(&pad["cards"]).iter().find(is_playable) else { return json!("fold") };
    let mut taps = std::iter::successors(Some(card), |fork| fork["next"].get(0));
    let option = taps.find_map(|fork| fork["settles"].as_u64());
    json!({"move": {"rank": card["rank"], "suit": card["suit"], "option": option}})
}

#[test]
#[ignore = "needs browsers, Node.js, `npm ci --prefix web` and `web/build`"]
fn in_a_browser() {
    let mut exchanges = Exchanges::default();
    exchanges.view_cases();
    exchanges.play_against_bots();
    exchanges.analyse_and_export();
    let desk = Desk::new();
    desk.write("exchanges.json", Value::from(exchanges.made).to_string());
    let mut node = Command::new("node");
    node.args(["--test", "--test-concurrency=2"])
        .current_dir(project("web/tests"))
        .env("TOK_REPLAY", env!("CARGO_BIN_EXE_tok-replay"))
        .env("TOK_EXCHANGES", desk.path("exchanges.json"));
    assert!(node.status().unwrap().success());
}
