//! What earlier releases read and wrote. Nothing in `tests/released` may ever be changed.

use serde_json::{Value, json};

use crate::support::{Desk, project, project_text};

fn copy_of(folder: &str) -> Desk {
    let root = project(&format!("tests/released/{folder}"));
    let desk = Desk::new();
    for entry in walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap) {
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(&root).unwrap().to_str().unwrap();
            desk.write(name, std::fs::read(entry.path()).unwrap());
        }
    }
    desk
}

/// A game's JSON, with the line and code of each error in place of its diagnostics.
fn meaning(mut game: Value) -> Value {
    let diagnostics = game.as_object_mut().unwrap().remove("diagnostics").unwrap();
    let errors = diagnostics.as_array().unwrap().iter().filter(|one| one["severity"] == "error");
    game["errors"] = errors.map(|error| json!([error["line"], error["code"]])).collect();
    game["file"] = game["file"].as_str().unwrap().replace('\\', "/").into();
    game
}

#[test]
fn the_first_releases_logs_mean_what_they_meant() {
    let games = copy_of("29b4144").run("check --json logs").exits(1).json();
    let results = project_text("tests/released/29b4144/results.jsonl");
    assert_eq!(games.len(), results.lines().count());
    for (game, result) in games.into_iter().zip(results.lines()) {
        assert_eq!(meaning(game), serde_json::from_str::<Value>(result).unwrap());
    }
}

#[test]
fn the_first_releases_folder_is_rewritten_by_its_list() {
    let desk = copy_of("29b4144/written");
    desk.write("a.tok", "study Another\nplayers red blue");
    assert_eq!(desk.run("a.tok -o folder -q").ok().err, "");
    assert_eq!(desk.list("folder"), ["index.html", "replay.json", "summary.txt", "turn-000.svg"]);
}

#[test]
fn the_first_releases_documents_are_rewritten_and_kept_since_they_have_no_seal() {
    let desk = copy_of("29b4144/written");
    desk.write("a.tok", "study Another\nfigure two");
    for (command, extension) in
        [("show", "svg"), ("show", "png"), ("lesson", "html"), ("lesson", "pdf")]
    {
        let file = format!("one.{extension}");
        let old = desk.bytes(&file);
        desk.run(&format!("{command} a.tok -o {file}")).ok();
        assert_ne!(desk.bytes(&file), old);
        assert_eq!(desk.bytes(&format!("one.edited-1.{extension}")), old);
    }
}
