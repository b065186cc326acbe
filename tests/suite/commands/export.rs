//! `export`, and `import` of its JSON.

use serde_json::json;

use crate::support::{
    CASE_FILES, Desk, OPENING, assert_contains, case_file, project_text, run_on, simulate,
};

const DRAWING_WORDS: [&str; 8] =
    ["zoom", "figure", "hide", "trail", "panel", "legal", "label", "illegal"];

/// A canonical log's lines, without comments, drawing lines and blank ones.
fn substance(log: &str) -> Vec<&str> {
    let is_drawing = |line: &str| DRAWING_WORDS.contains(&line.split(' ').next().unwrap());
    let lines = log.lines().map(|line| line.split("  #").next().unwrap().trim());
    lines.filter(|line| !line.is_empty() && !line.starts_with('#') && !is_drawing(line)).collect()
}

#[test]
fn export_and_import_give_the_canonical_form() {
    let samples = ["game", "mesa", "house-rules", "course"];
    let samples = samples.map(|name| project_text(&format!("samples/{name}.tok")));
    for log in CASE_FILES.map(case_file).iter().chain(&samples) {
        let valid = run_on("select - --valid", log).ok().out;
        let imported = run_on("import -", run_on("export -", &valid).ok().out).ok().out;
        assert_eq!(substance(&imported), substance(&run_on("fmt -", &valid).ok().out));
    }
    let simulated = simulate("--games 3 --lang es --rule discard-one --holes 14");
    assert_eq!(run_on("import -", run_on("export -", &simulated).ok().out).ok().out, simulated);
}

#[test]
fn it_gives_what_the_replay_folder_has_and_writes_no_folder() {
    let desk = Desk::with(OPENING);
    let run = desk.run("export a.tok").ok();
    assert_eq!(desk.list(""), ["a.tok"]);
    desk.run("a.tok --turns 0").ok();
    assert_eq!(desk.read("a.replay/replay.json"), run.out);
    let game = run.only_json();
    assert_eq!(game["players"][1], json!({"colour": "blue", "name": "Luis"}));
    assert_eq!(game["dealer"], "red");
    assert_eq!(game["board"]["gate"], 16);
    assert_eq!(game["replay"][3]["hand"], json!(["4", "5", "7", "Q"]));
}

#[test]
fn csv_has_a_row_for_each_turn_and_no_formula() {
    let log = "game @sum\nplayers red \"=1+1\" blue\nred Kh out \"-2, or \\\"so\\\"\"\nblue fold 2 3 5 6 8";
    let text = run_on("export - --format csv", log).ok().out;
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let rows: Vec<std::collections::HashMap<String, String>> =
        reader.deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 2);
    let cells = ["title", "name", "note", "suit", "position"].map(|key| rows[0][key].as_str());
    assert_eq!(cells, ["'@sum", "'=1+1", "'-2, or \"so\"", "♥", "red:red18"]);
    assert_eq!(rows[1]["folded"], "2 3 5 6 8");
}

#[test]
fn a_broken_game_is_exported_as_far_as_it_goes_and_importing_says_so() {
    let exported = run_on("export -", OPENING.replace("R18-B8", "R18-B9")).exits(1).out;
    assert_contains(&run_on("import -", exported).fails(1, "error").out, "4. blue 4");
}

#[test]
fn the_least_that_another_program_writes_is_read() {
    let least = json!({"players": ["red", {"colour": "blue", "name": "Luis"}], "turns": [
        {"player": "red", "card": "K", "move": "out"},
        {"player": "Luis", "card": null, "move": "fold"},
        {"player": "red", "card": 4, "move": "R18-R14"},
    ]});
    for text in [format!("{least}"), format!("{least:#}"), format!("\u{feff}[{least}]")] {
        let log = run_on("import -", text).ok().out;
        assert_contains(&log, "players red blue \"Luis\"\n");
        assert_contains(&log, "1. red K out\n2. blue fold\n3. red 4 R18-R14\n");
    }
}

#[test]
fn an_unknown_key_is_an_error_wherever_it_is() {
    let players = r#""players":["red","blue"]"#;
    for (keys, path) in [
        (format!(r#"{players},"turns":[],"rule":["keep-hand"]"#), "rule"),
        (format!(r#"{players},"turns":[],"holes":14"#), "holes"),
        (format!(r#"{players},"turns":[],"board":{{"size":14}}"#), "board.size"),
        (
            format!(r#"{players},"turns":[{{"player":"red","card":"K","mvoe":"out"}}]"#),
            "turns[0].mvoe",
        ),
        (
            r#""players":["red",{"colour":"blue","nombre":"Luis"}],"turns":[]"#.into(),
            "players[1].nombre",
        ),
    ] {
        run_on("import -", format!("{{{keys}}}")).fails(2, &format!("the key `{path}` is unknown"));
    }
    run_on("import -", format!("{{{players}}}")).fails(2, "`turns` is missing");
}

#[test]
fn a_list_is_read_game_by_game() {
    let game = r#"{"players":["red","blue"],"turns":[{"player":"red","card":"K"}]}"#;
    let list = format!("[{game},{game},{}]", game.replace(r#""K""#, "[]"));
    let run = run_on("import -", list).fails(2, "in game 3, `turns[0].card` has a value");
    assert_eq!(run.out.matches("1. red K out").count(), 2);
}

#[test]
fn faulty_json_gets_its_place() {
    run_on("import -", "{\"players\": [\"red\",\n]}").fails(2, ":2:1");
    run_on("import -", r#"{"players":["red","blue"],"turns":[{"card":"K"}]}"#)
        .fails(2, "turns[0].player");
    let smuggled = json!({"players": ["red", "blue"], "turns": [
        {"player": "red", "card": "K", "move": "out\nblue fold"}]});
    run_on("import -", smuggled.to_string()).fails(1, "error");
}

#[test]
fn the_last_columns_say_where_a_move_goes_whom_it_captures_and_who_wins() {
    let log = "study\nplayers red Ana, blue\nplace red R1 R9\nplace blue R3 B5\n\
        red 7 R1xR3 R9-R14\nred 4 R14 back\nred J R3<>B5\nred K out\nresult Ana";
    let csv = run_on("export - --format csv", log).ok().out;
    let ends: Vec<&str> = csv
        .lines()
        .map(|row| row.rsplitn(6, ',').last().map_or(row, |start| &row[start.len() + 1..]))
        .collect();
    assert_eq!(
        ends,
        [
            "from,to,steps,victim,winner_name",
            "red1 red9,red3 red14,2 5,blue,Ana",
            "red14,red10,-4,,Ana",
            "red3,blue5,,,Ana",
            "bench,red18,,,Ana"
        ]
    );
}
