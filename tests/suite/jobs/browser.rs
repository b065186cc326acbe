//! The jobs of the app, run natively.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::{Value, json};
use tok_replay::app::browser::Engine;

use crate::support::{assert_contains, items, project, project_text, run_on, simulate, string};

fn message(request: &Value) -> String {
    json!({"lang": "en", "request": request}).to_string()
}

fn quickly(request: Value) -> Value {
    serde_json::from_str(&Engine::default().answer_quickly(&message(&request)).unwrap().json)
        .unwrap()
}

fn work(engine: &mut Engine, request: Value, bytes: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&engine.work(&message(&request), bytes.as_ref(), &()).unwrap().json)
        .unwrap()
}

fn open(engine: &mut Engine, bytes: impl AsRef<[u8]>, people: Value) -> Value {
    work(engine, json!({"open": {"people": people}}), bytes)
}

fn file(path: &str) -> Vec<u8> {
    std::fs::read(project(path)).unwrap()
}

/// The game in the canonical form, with no comment and no title.
fn plain(log: &str) -> Vec<String> {
    let canonical = run_on("fmt - --lang en", log).ok().out;
    let lines = canonical.lines().map(|line| line.split('#').next().unwrap().trim().to_owned());
    lines.filter(|line| !line.is_empty() && !line.starts_with("game")).collect()
}

/// The question, and its choices.
fn asked(answer: &Value) -> Vec<&str> {
    let doubt = &answer["doubt"];
    let choices = items(&doubt["choices"]).iter().map(|choice| string(&choice["text"]));
    [string(&doubt["view"]["frames"][0]["caption"][0]["text"])].into_iter().chain(choices).collect()
}

#[test]
fn a_table_log_of_250_turns_fits_a_link_of_2000_characters_and_comes_back_the_same() {
    let address = "https://example.org/some/long/path/to/tok/#g1=";
    for args in [
        "--players 4 --seed 3",
        "--players 6 --seed 4 --lang es",
        "--players 3 --seed 8 --bots random",
    ] {
        let game = simulate(args);
        let (opening, _) = game.split_once("\n251. ").unwrap();
        let is_recorded = |line: &&str| {
            !["hand", "mano", "round", "ronda", "deal", "reparto"]
                .contains(&line.split(' ').next().unwrap())
        };
        let log: String =
            opening.lines().filter(is_recorded).flat_map(|line| [line, "\n"]).collect();
        let log = log.replace(['♠', '♥', '♦', '♣'], "") + "> ¡Qué partida!\n";
        let fragment = quickly(json!({"pack": {"log": log}}))["text"].take();
        assert!(address.len() + string(&fragment).len() <= 2000, "{}", string(&fragment).len());
        assert_eq!(
            plain(string(&quickly(json!({"unpack": {"fragment": fragment}}))["game"]["log"])),
            plain(&log)
        );
    }
}

#[test]
fn every_sample_comes_back_from_its_link() {
    for name in ["game", "mesa", "house-rules", "six-players", "special-play"] {
        let log = project_text(&format!("samples/{name}.tok"));
        let fragment = quickly(json!({"pack": {"log": log}}))["text"].take();
        let back = quickly(json!({"unpack": {"fragment": fragment}}))["game"]["log"].take();
        assert_eq!(plain(string(&back)), plain(&log), "{name}");
    }
}

#[test]
fn a_link_that_is_cut_short_or_too_large_is_refused() {
    let fragment =
        quickly(json!({"pack": {"log": project_text("samples/mesa.tok")}}))["text"].take();
    let swollen = format!("players red blue\n{}", "# padding\n".repeat(1 << 20));
    let swollen =
        URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(swollen.as_bytes(), 9));
    for (fragment, why) in [
        (&string(&fragment)[..400], "cut short"),
        ("<script>", "cut short"),
        (&swollen, "more than a game"),
        (&"A".repeat(40_000), "more than a game"),
    ] {
        assert_contains(string(&quickly(json!({"unpack": {"fragment": fragment}}))["text"]), why);
    }
}

#[test]
fn kept_logs_make_one_backup_from_which_each_comes_back_whole() {
    let logs = [
        "# Mine\nplayers red Ana, blue\nAna K out \"Lucky\"",
        "Hello all!\n> Prose\npartida El domingo  # bien\njugadores rojo azul\nresultado azul\n\n",
        "format 1\nstudy\nplace red R1\nfigure one",
        "study\nfigure one",
        "players red blue\nred Q out",
    ];
    let kept = logs.map(|log| quickly(json!({"keep": {"log": log}}))["game"].take());
    let statuses = kept.each_ref().map(|game| string(&game["summary"]["said"]["es"]["status"]));
    assert_eq!(
        statuses,
        [
            "Turno 2 · juega el azul",
            "Ganó el azul",
            "0 turnos",
            "0 turnos",
            "Algo no cuadra al principio"
        ]
    );
    let backup = kept.each_ref().map(|game| string(&game["log"])).join("\n");
    assert_eq!(items(&open(&mut Engine::default(), backup, json!([]))["games"]), kept);
    let renamed =
        quickly(json!({"keep": {"log": kept[1]["log"], "title": "# 1\nstudy"}}))["game"].take();
    assert!(
        string(&renamed["log"]).starts_with("partida \"# 1 study\"  # bien\n# Hello all!\n"),
        "{renamed}"
    );
}

#[test]
fn a_chat_asks_who_is_who_and_then_gives_the_true_game() {
    let truth = plain(&project_text("tests/notes/true.tok"));
    for notes in ["chat.zip", "phone-sender.txt", "form.csv"] {
        let (mut engine, bytes) = (Engine::default(), file(&format!("tests/notes/{notes}")));
        let mut people = open(&mut engine, &bytes, json!([]))["people"].take();
        assert_eq!(items(&people).len(), 3, "{notes}");
        for person in people.as_array_mut().unwrap() {
            let (name, colour) = match string(&person["name"]) {
                name if name.contains("Nora") => ("Nora", "red"),
                name if name.contains("Beto") => ("Beto", "blue"),
                _ => ("Inés", "green"),
            };
            (person["name"], person["colour"]) = (json!(name), json!(colour));
        }
        let mut opened = plain(string(&open(&mut engine, &bytes, people)["game"]["log"]));
        if notes != "form.csv" {
            assert_eq!(opened.remove(0), "date 2027-03-14");
        }
        assert_eq!(opened, truth, "{notes}");
    }
}

#[test]
fn each_doubtful_line_gets_a_yes_or_a_no_and_an_answer_can_be_taken_back() {
    let log = "players red Ana, blue Luis\nAna K out\n# ? Luis A out # a, haha\n";
    let mut engine = Engine::default();
    let question =
        ["Somebody wrote “a, haha”. Was that the turn “Luis A out”?", "Yes, it was a turn", "No"];
    assert_eq!(asked(&open(&mut engine, log, json!([]))), question);
    assert_eq!(
        work(&mut engine, json!({"reply": {"choice": 0}}), "")["game"]["summary"]["turns"],
        2
    );
    assert_eq!(asked(&work(&mut engine, json!("back"), "")), question);
    let without = work(&mut engine, json!({"reply": {"choice": 1}}), "");
    assert_eq!(without["game"]["log"], "game\nplayers red Ana, blue Luis\nAna K out\n");

    work(&mut engine, json!("back"), "");
    let unknown = work(&mut engine, json!({"reply": {"choice": null}}), "")["game"].take();
    let view = work(&mut engine, json!({"view": {"log": unknown["log"], "depth": "plain"}}), "");
    assert_contains(
        string(&view["document"]["parts"]["list"]),
        "“Luis A out” may have been a turn",
    );
}

#[test]
fn a_name_that_cannot_be_used_is_said_to_be_the_cause() {
    let people = json!([{"label": "Nora", "name": "rojo", "colour": "blue"}, {"label": "Beto", "name": "Beto", "colour": "red"}]);
    let refused = open(&mut Engine::default(), file("tests/notes/phone-sender.txt"), people);
    assert_contains(string(&refused["text"]), "One of those names");
}

#[test]
fn a_sure_edit_is_told_and_one_in_doubt_is_asked_about_by_its_turn() {
    let mut engine = Engine::default();
    let mended = open(&mut engine, file("samples/broken/wrong-card.tok"), json!([]));
    assert_eq!(mended["changes"], json!(["Turn 21 was “Marta 2”, not “Marta Q”"]));
    assert_eq!(mended["game"]["summary"]["is_over"], true);

    let open_line = "players red Ana, blue Luis\nplace red B2 G5\nAna 3\n";
    let doubt = open(&mut engine, open_line, json!([]));
    assert_eq!(asked(&doubt)[0], "“Ana 3” can be several moves. Which was it?");
    let views =
        items(&doubt["doubt"]["choices"]).iter().map(|choice| &choice["view"]).collect::<Vec<_>>();
    assert!(views.len() == 2 && views[0] != views[1]);
    assert_eq!(
        work(&mut engine, json!({"reply": {"choice": null}}), "")["game"]["summary"]["is_playable"],
        false
    );
    work(&mut engine, json!("back"), "");
    assert_eq!(
        work(&mut engine, json!({"reply": {"choice": 1}}), "")["game"]["summary"]["is_playable"],
        true
    );
}

#[test]
fn nothing_that_is_said_names_a_line_an_option_or_a_command() {
    let folders = ["samples/broken", "tests/logs", "tests/notes/doubtful"];
    let paths = folders.into_iter().flat_map(|folder| std::fs::read_dir(project(folder)).unwrap());
    let files = paths.map(|entry| std::fs::read(entry.unwrap().path()).unwrap());
    for bytes in files.chain([
        b"\x89PNG\r\n\x1a\n\0\0".to_vec(),
        b"Dear diary".to_vec(),
        b"{".to_vec(),
        Vec::new(),
    ]) {
        let mut engine = Engine::default();
        let mut answer = open(&mut engine, bytes, json!([]));
        let mut said = Vec::new();
        while answer["kind"] == "doubt" {
            said.extend(asked(&answer).into_iter().map(str::to_owned));
            answer = work(&mut engine, json!({"reply": {"choice": 0}}), "");
        }
        said.extend([answer["changes"].to_string(), answer["text"].to_string()]);
        for sentence in said {
            assert!(
                !["line ", "--", "`", "tok-replay"].iter().any(|word| sentence.contains(word)),
                "{sentence}"
            );
        }
    }
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let long = format!("players red blue\n{}", "# padding\n".repeat(30_000));
    let many = "game\nplayers red blue\n".repeat(2001);
    for (text, why) in [(long, "too long"), (many, "2,000")] {
        assert_contains(string(&open(&mut Engine::default(), text, json!([]))["text"]), why);
    }
}

#[test]
fn each_export_is_a_file_of_its_kind() {
    let log = project_text("samples/mesa.tok");
    for (export, signature) in [
        (json!({"picture": {"log": log, "turn": 20}}), "\u{fffd}PNG"),
        (json!({"clip": {"log": log, "turn": 2}}), "GIF8"),
        (json!("rules"), "%PDF"),
        (json!("course"), "%PDF"),
    ] {
        let reply = Engine::default().work(&message(&json!({"export": export})), &[], &()).unwrap();
        assert_eq!(String::from_utf8_lossy(&reply.bytes[..4]), signature);
    }
}
