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

/// `results.jsonl` is what that release made of its logs.
#[track_caller]
fn assert_logs_mean_what_they_meant(release: &str, exit_code: i32) {
    let games = copy_of(release).run("check --json logs").exits(exit_code).json();
    let results = project_text(&format!("tests/released/{release}/results.jsonl"));
    assert_eq!(games.len(), results.lines().count());
    for (game, result) in games.into_iter().zip(results.lines()) {
        assert_eq!(meaning(game), serde_json::from_str::<Value>(result).unwrap());
    }
}

#[test]
fn the_first_releases_logs_mean_what_they_meant() {
    assert_logs_mean_what_they_meant("29b4144", 1);
}

#[test]
fn what_play_repair_and_import_wrote_in_format_1_means_what_it_meant() {
    assert_logs_mean_what_they_meant("3528a83", 0);
}
