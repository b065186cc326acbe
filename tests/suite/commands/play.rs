//! `play`, from the side of its server. Everything is on loopback. The page is in `tests/browser`.

mod coach;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};
use tok_replay::{Game, Lang};

use crate::support::{Desk, OPENING, assert_contains, items, run_on, string};

const TABLE: &str = "players red Ana, blue Luis\ndealer blue\n";

struct Served {
    desk: Desk,
    child: Child,
    host: String,
    token: String,
    revision: Value,
}

impl Served {
    fn start(desk: Desk, args: &str) -> Self {
        let args: Vec<&str> =
            ["play", "--no-open"].into_iter().chain(args.split_whitespace()).collect();
        let mut child =
            desk.command(&args).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let parts: Vec<&str> = url.split('/').collect();
        let (host, token) = (parts[2].to_owned(), parts[3].to_owned());
        let mut served = Self { desk, child, host, token, revision: json!("") };
        served.ask(json!("look"));
        served
    }

    fn with(log: impl AsRef<[u8]>) -> Self {
        Self::start(Desk::with(log), "a.tok")
    }

    fn send(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        // A request that is too large is refused before all of it has been sent.
        let _ = stream.write_all(request.as_bytes());
        let mut response = Vec::new();
        let _ = stream.read_to_end(&mut response);
        String::from_utf8(response).unwrap()
    }

    fn get(&self, path: &str) -> String {
        self.send(&format!("GET /{}/{path} HTTP/1.1\r\nHost: {}\r\n\r\n", self.token, self.host))
    }

    fn ask(&mut self, wish: Value) -> Value {
        let Self { host, token, revision, .. } = &*self;
        let body = json!({"wish": wish, "revision": revision}).to_string();
        let length = body.len();
        let response = self.send(&format!(
            "POST /{token}/ask HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n\r\n{body}"
        ));
        let answer: Value =
            serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap();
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

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn setup(rules: &[&str]) -> Value {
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
        let mut served = Served::start(Desk::new(), "a.tok --seed 5");
        let mut state = served.ask(setup(rules))["state"].take();
        assert!(served.get("analysis").starts_with("HTTP/1.1 404"));
        while state["awaits"] != "nothing" {
            assert_eq!(suited_cards(&state["turns"].to_string()), [""; 0]);
            assert!(!state["data"].to_string().contains("&#xfe0e;"), "a hand is face up");
            assert!(state["holder"] == "red");
            state = served.go_on(&state);
        }
        let log = served.desk.read("a.tok");
        assert_eq!(Game::parse(&log).diagnostics(Lang::En), []);
        assert_eq!(run_on("fmt -", &log).ok().out.lines().count(), log.lines().count());
        assert!(!served.get("").contains("seed"));
        assert_contains(&served.get("analysis"), "id=\"chart\"");
    }
}

#[test]
fn a_new_game_gets_a_dated_name_that_is_free() {
    let desk = Desk::new();
    desk.write("tok-2030-01-02.tok", "mine");
    let mut served = Served::start(desk, "");
    let clashing = setup(&["discard-one", "keep-hand"]);
    assert_contains(string(&served.ask(clashing)["trouble"]), "keep-hand");
    served.ask(setup(&[]));
    assert_eq!(served.desk.list(""), ["tok-2030-01-02-2.tok", "tok-2030-01-02.tok"]);
    assert_eq!(served.desk.read("tok-2030-01-02.tok"), "mine");
}

#[test]
fn a_game_goes_on_with_the_same_cards_after_an_undo_or_a_kill() {
    let mut served = Served::start(Desk::new(), "a.tok");
    let play = |served: &mut Served| {
        served.revision = json!("");
        let state = served.ask(json!("look"))["state"].take();
        (0..20).fold(state, |state, _| served.go_on(&state));
        served.desk.read("a.tok")
    };
    served.ask(setup(&[]));
    let opening = served.desk.read("a.tok");
    let later = play(&mut served);
    assert_eq!(play(&mut Served::with(&opening)), later);
    while served.change(json!("undo"))["state"]["can_undo"] == true {}
    assert!(later.starts_with(&served.desk.read("a.tok")));
    assert!(play(&mut served).starts_with(&later));
}

#[test]
fn an_existing_log_keeps_its_bytes_and_undo_keeps_its_words() {
    let log = b"# Se\xf1or\r\njugadores rojo Ana, azul\r\nAna K sale # bien\r\n# fin";
    let mut served = Served::with(log);
    served.change(json!("fold"));
    assert_eq!(served.desk.bytes("a.tok"), [log, &b"\r\n2. azul descarta\r\n"[..]].concat());
    served.change(json!("undo"));
    served.change(json!("undo"));
    let undone = b"# Se\xf1or\r\njugadores rojo Ana, azul\r\n# Ana K sale # bien\r\n# fin\r\n";
    assert_eq!(served.desk.bytes("a.tok"), undone);
}

#[test]
fn a_note_stays_text() {
    let mut served = Served::with(TABLE);
    served.change(json!("fold"));
    served.change(json!({"note": "a \"b\" # c\nblue K out"}));
    let game = run_on("export -", served.desk.read("a.tok")).ok().only_json();
    assert_eq!(game["turns"], 1);
    assert_eq!(game["replay"][0]["note"], "a \"b\" # c blue K out");
}

#[test]
fn an_outside_edit_is_never_overwritten() {
    let mut served = Served::with(TABLE);
    for (edit, key) in [("Ana K out\n", "is_stale"), ("Ana 5 out\n", "trouble")] {
        let edited = format!("{TABLE}{edit}");
        served.desk.write("a.tok", &edited);
        let answer = served.change(json!("fold"));
        assert!(answer[key] == true || answer[key].is_string(), "{key}");
        assert_eq!(served.desk.read("a.tok"), edited);
    }
}

#[cfg(unix)]
#[test]
fn a_turn_that_is_not_saved_does_not_count() {
    let mut served = Served::with(TABLE);
    served.desk.set_mode("a.tok", 0o444);
    let answer = served.change(json!("fold"));
    assert_contains(string(&answer["trouble"]), "does not count");
    assert!(answer["state"].is_null());
    assert_eq!(served.desk.list(""), ["a.tok"]);
    assert_eq!(served.desk.read("a.tok"), TABLE);
}

#[test]
fn what_the_page_would_never_send_changes_nothing() {
    let mut served = Served::with(TABLE);
    for change in [
        json!({"move": {"rank": 99, "option": 0}}),
        json!({"move": {"rank": 0, "option": 99}}),
        json!({"shift": {"from": 0, "to": 9999}}),
        json!({"starter": 1}),
        json!({"coach": true}),
        json!("advance"),
    ] {
        assert!(served.change(change)["remark"].is_object());
    }
    for rank in 0..14 {
        for taps in
            [vec![], vec![0], vec![112, 0], vec![108, 111, 3], vec![5, 9, 9, 108], vec![9999]]
        {
            assert!(served.ask(json!({"why": {"rank": rank, "taps": taps}}))["trouble"].is_null());
        }
    }
    assert_eq!(served.desk.read("a.tok"), TABLE);
}

#[test]
fn only_its_owner_gets_in() {
    let served = Served::with(TABLE);
    let Served { host, token, .. } = &served;
    assert!(host.starts_with("127.0.0.1:"));
    assert_eq!(token.len(), 32);
    assert_ne!(&Served::with(TABLE).token, token);
    let by_name = host.replace("127.0.0.1", "localhost");
    let long = "x".repeat(34_000);
    for (target, headers, status) in [
        (format!("/{token}/"), format!("Host: {host}\r\nOrigin: http://{host}"), "200"),
        (format!("/{token}/"), format!("Host: {by_name}"), "200"),
        ("/".to_owned(), format!("Host: {host}"), "403"),
        (format!("/{}/", &token[..31]), format!("Host: {host}"), "403"),
        (format!("/{token}/"), "Host: tok.example".to_owned(), "403"),
        (format!("/{token}/"), "Accept: */*".to_owned(), "403"),
        (format!("/{token}/"), format!("Host: {host}\r\nOrigin: http://tok.example"), "403"),
        (format!("/{token}/"), format!("Host: {host}\r\nOrigin: null"), "403"),
        (format!("/{token}/a.tok"), format!("Host: {host}"), "404"),
        (format!("/{token}/../a.tok"), format!("Host: {host}"), "404"),
        (format!("/{token}/"), format!("Host: {host}\r\nContent-Length: 99999"), "413"),
        (format!("/{token}/"), format!("Host: {host}\r\nCookie: {long}"), "431"),
        (format!("/{token}/"), format!("Host: {host}\r\nContent-Length: 9"), "408"),
    ] {
        let response = served.send(&format!("GET {target} HTTP/1.1\r\n{headers}\r\n\r\n"));
        assert!(
            response.starts_with(&format!("HTTP/1.1 {status}")),
            "{target} {headers:.99}: {response:.99}"
        );
    }
}

#[test]
fn listen_prints_a_qr_code_below_the_address_and_says_who_can_connect() {
    let desk = Desk::new();
    let mut command = desk.command(&["play", "--no-open", "--listen", "127.0.0.1"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let printed = BufReader::new(child.stdout.take().unwrap()).lines().take(9);
    let lines: Vec<String> = printed.map(Result::unwrap).collect();
    let warning = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(lines[0].starts_with("http://127.0.0.1:"));
    assert_contains(&lines[3], "█▀▀▀▀▀█");
    assert_contains(&warning, "Only programs on this computer");
}

#[test]
fn what_cannot_be_played_is_refused() {
    let refused = Desk::with(OPENING.replace("R18-B8", "R18-B9")).run("play a.tok --no-open");
    assert_eq!(refused.fails(1, "a.tok:14:10").out, "");
    Desk::with("study").run("play a.tok --no-open").fails(2, "a study");
    Desk::new().run("play . --no-open").exits(2);
    let served = Served::with(TABLE);
    Desk::new()
        .run(&format!("play --no-open --listen {}", served.host))
        .fails(2, "another program");
}

#[test]
fn two_servers_on_one_file_keep_every_save_that_they_acknowledge() {
    let first = Served::with(TABLE);
    let log = first.desk.path("a.tok");
    let second = Served::start(Desk::new(), log.to_str().unwrap());
    let save_notes = |mut served: Served, name: &str| {
        let notes = (0..100).map(|number| format!("{name} {number}."));
        let is_saved = |note: &String| {
            served.ask(json!("look"));
            let answer = served.change(json!({"note": note}));
            answer["trouble"].is_null() && answer["is_stale"] == false
        };
        (notes.filter(is_saved).collect::<Vec<_>>(), served)
    };
    let results = std::thread::scope(|scope| {
        let other = scope.spawn(|| save_notes(second, "second"));
        [save_notes(first, "first"), other.join().unwrap()]
    });
    let saved = std::fs::read_to_string(&log).unwrap();
    let acknowledged: Vec<_> = results.iter().flat_map(|(notes, _)| notes).collect();
    assert!(acknowledged.len() > 20);
    acknowledged.iter().for_each(|note| assert_contains(&saved, note));
}

#[test]
fn a_game_that_ends_in_a_result_is_over() {
    let mut served = Served::with(format!("{TABLE}Ana K out\nresult Luis\n"));
    assert_contains(&served.get(""), "200 OK");
    assert!(served.change(json!("fold"))["state"].is_null());
}
