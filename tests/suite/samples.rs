//! Every file in `samples` does what the README says.

use crate::support::{Desk, items, marbles_in, marbles_of, project};

#[test]
fn each_whole_game_is_won_and_every_diagram_shows_its_turn() {
    for name in ["game", "six-players", "mesa", "house-rules"] {
        let desk = Desk::new();
        let run =
            desk.pipe(&[&project(&format!("samples/{name}.tok")), "--json", "-o", "out"], "").ok();
        let game = run.only_json();
        assert!(game["winner"].is_string(), "{name}");
        assert!(game["diagnostics"].as_array().unwrap().is_empty(), "{name}");
        assert!(!items(&game["replay"]).is_empty(), "{name}");
        assert_eq!(desk.read("out/replay.json"), run.out);
        let summary = desk.read("out/summary.txt");
        for turn in game["replay"].as_array().unwrap() {
            let svg = desk.read(&format!("out/turn-{:03}.svg", turn["turn"].as_u64().unwrap()));
            assert_eq!(marbles_in(&svg), marbles_of(&turn["position"]));
            assert!(svg.len() < 30_000, "{name}, turn {}: {} bytes", turn["turn"], svg.len());
            assert!(summary.contains(turn["summary"].as_str().unwrap()));
        }
    }
}

#[test]
fn each_broken_log_is_refused_in_these_words() {
    let desk = Desk::new();
    let entries: Vec<_> = std::fs::read_dir(project("samples/broken")).unwrap().collect();
    assert!(entries.len() >= 4);
    for entry in entries.into_iter().map(Result::unwrap) {
        let run = desk.pipe(&["check", "-"], std::fs::read(entry.path()).unwrap()).exits(1);
        insta::assert_snapshot!(entry.path().file_stem().unwrap().to_str().unwrap(), run.err);
    }
}

#[test]
fn the_course_is_ten_lessons_with_answers_in_each_language() {
    let desk = Desk::new();
    for name in ["course", "curso"] {
        let run = desk
            .pipe(&["lesson", &project(&format!("samples/{name}.tok")), "-o", "a.html"], "")
            .ok();
        assert_eq!(run.err.lines().count(), 1);
        assert_eq!(desk.read("a.html").matches("<details>").count(), 10);
    }
}
