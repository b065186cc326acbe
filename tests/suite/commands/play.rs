//! `play`, from the side of its server. Everything is on loopback. The page is in `web/tests`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::jobs::table::{TABLE, setup};
use crate::support::{Desk, OPENING, assert_contains, string};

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
        let command = desk.command(&args);
        Self::spawn(desk, command)
    }

    fn spawn(desk: Desk, mut command: Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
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

    fn ask(&mut self, request: Value) -> Value {
        let Self { host, token, revision, .. } = &*self;
        let body = json!({"request": request, "revision": revision}).to_string();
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

    fn fold(&mut self) -> Value {
        self.change(json!({"edits": [{"insert": {"player": 0, "action": "fold"}}]}))
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn a_turn_is_saved_and_the_analysis_waits_for_the_end() {
    let mut served = Served::start(Desk::new(), "a.tok --seed 5");
    served.ask(setup(&[]));
    assert_contains(&served.desk.read("a.tok"), "seed 5");
    assert_eq!(served.ask(json!("analysis"))["kind"], "nothing");
    assert_contains(&served.get("rules?lang=es"), "Reglas del juego");
    let mut served = Served::with(TABLE);
    served.fold();
    assert_eq!(served.desk.read("a.tok"), format!("{TABLE}1. red fold\n"));
}

#[test]
fn a_new_game_gets_a_dated_name_that_is_free() {
    let desk = Desk::new();
    desk.write("tok-2030-01-02.tok", "mine");
    let mut served = Served::start(desk, "");
    let clashing = setup(&["discard-one", "keep-hand"]);
    assert_contains(string(&served.ask(clashing)["remark"]["lines"][0]["text"]), "keep-hand");
    served.ask(setup(&[]));
    assert_eq!(served.desk.list(""), ["tok-2030-01-02-2.tok", "tok-2030-01-02.tok"]);
    assert_eq!(served.desk.read("tok-2030-01-02.tok"), "mine");
}

#[test]
fn an_outside_edit_is_never_overwritten() {
    let mut served = Served::with(TABLE);
    for (edit, key) in [("Ana K out\n", "is_stale"), ("Ana 5 out\n", "text")] {
        let edited = format!("{TABLE}{edit}");
        served.desk.write("a.tok", &edited);
        let answer = served.fold();
        assert!(answer[key] == true || answer[key].is_string(), "{key}");
        assert_eq!(served.desk.read("a.tok"), edited);
    }
}

#[cfg(unix)]
#[test]
fn a_turn_that_is_not_saved_does_not_count() {
    let mut served = Served::with(TABLE);
    served.desk.set_mode("a.tok", 0o444);
    let answer = served.fold();
    assert_contains(string(&answer["text"]), "does not count");
    assert!(answer["state"].is_null());
    assert_eq!(served.desk.list(""), ["a.tok"]);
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

#[cfg(target_os = "linux")]
#[test]
fn the_address_that_opens_the_browser_works_once_and_hides_the_token() {
    for (lang, refusal) in [("en", "works only once"), ("es", "funciona una sola vez")] {
        let desk = Desk::with(TABLE);
        desk.write("xdg-open", "#!/bin/sh\necho \"$@\" >opened\n");
        desk.set_mode("xdg-open", 0o755);
        desk.write("opened", "");
        let mut command = desk.command(&["play", "a.tok", "--lang", lang]);
        command.env("PATH", desk.path(""));
        let served = Served::spawn(desk, command);
        let Served { desk, host, token, .. } = &served;
        crate::support::eventually(|| desk.read("opened").ends_with('\n'));
        let opened = desk.read("opened");
        assert!(!opened.contains(token));
        let path = opened.trim_end().strip_prefix(&format!("http://{host}")).unwrap();
        let send = |method: &str, rest: &str, host: &str| {
            served.send(&format!("{method} {path}{rest} HTTP/1.1\r\nHost: {host}\r\n\r\n"))
        };

        // None of these uses it up.
        assert_contains(&send("GET", "", "tok.example"), "HTTP/1.1 403");
        assert_contains(&send("HEAD", "", host), "HTTP/1.1 403");
        assert_contains(&send("POST", "ask", host), "HTTP/1.1 403");
        assert_contains(&send("GET", "analysis", host), "HTTP/1.1 403");

        let first = send("GET", "", host);
        assert_contains(&first, "HTTP/1.1 303");
        assert_contains(&first, &format!("location: /{token}/\r\n"));
        let second = send("GET", "", host);
        assert_contains(&second, "HTTP/1.1 410");
        assert_contains(&second, refusal);
        assert!(!second.contains(token));
        assert_contains(&served.get(""), "HTTP/1.1 200");
    }
}

#[test]
fn head_has_no_body_and_two_lengths_are_refused() {
    let served = Served::with(TABLE);
    let Served { host, token, .. } = &served;
    let head = served.send(&format!("HEAD /{token}/ HTTP/1.1\r\nHost: {host}\r\n\r\n"));
    assert!(head.starts_with("HTTP/1.1 200") && head.ends_with("\r\n\r\n"), "{head:.999}");
    let lengths = "Content-Length: 2\r\nContent-Length: 3";
    let post = format!("POST /{token}/ask HTTP/1.1\r\nHost: {host}\r\n{lengths}\r\n\r\n{{}} ");
    assert!(served.send(&post).starts_with("HTTP/1.1 400"));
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
            let answer = served.change(json!({"note": {"text": note}}));
            answer["is_stale"] == false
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
