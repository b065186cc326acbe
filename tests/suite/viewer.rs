//! The viewer. What needs a browser is in `web/tests`.

use crate::support::{
    Desk, assert_contains, marbles_in, marbles_of, project, project_text, run_on, simulate,
};

fn viewer_of(log: &str) -> String {
    let desk = Desk::with(log);
    desk.run("a.tok --turns 0 -q").ok();
    desk.read("a.replay/index.html")
}

#[test]
fn it_is_under_a_megabyte_for_500_turns_and_grows_in_step() {
    let long = simulate("--players 6 --bots random --seed 1");
    let size_for = |turns: u32| {
        let (beginning, _) = long.split_once(&format!("\n{}. ", turns + 1)).unwrap();
        viewer_of(beginning).len()
    };
    let small = size_for(500);
    let large = size_for(1000);
    assert!(small < 1_000_000, "{small}");
    let (beginning, _) = long.split_once("\n501. ").unwrap();
    let desk = Desk::with(beginning);
    desk.run("analyze a.tok --rollouts 0 --lang es -o out").ok();
    assert!(desk.bytes("out/index.html").len() < 1_000_000);
    assert!(large < 2 * small, "{small} and {large}");
}

#[test]
fn it_lists_prose_notes_and_warnings_and_forbids_requests() {
    let html = viewer_of("players red blue\n> *Early* days\nred K out \"Lucky\"\nblue ?");
    for wanted in [
        "<em>Early</em>",
        "<p class=\"note\">Lucky</p>",
        "Warning: a turn that was not written down",
        "Round 1, deal 1",
        "default-src 'none'",
    ] {
        assert!(html.contains(wanted), "{wanted}");
    }
}

#[test]
fn with_no_script_it_shows_the_result_the_last_position_and_the_main_moments() {
    let log = project_text("samples/game.tok");
    let html = viewer_of(&log);
    let (record, _) = html.split_once("<div id=\"app\"").unwrap();
    assert_contains(record, "Toño won!");
    assert_contains(record, "Toño</th><td>4</td><td>6</td><td>3</td>");
    let stills: Vec<&str> = record.split("<figure").skip(1).collect();
    let turns = ["224", "157", "201", "216"];
    assert_eq!(stills.len(), turns.len());
    let replay = run_on("export -", &log).ok().only_json();
    for (still, turn) in stills.into_iter().zip(turns) {
        assert_contains(still, &format!("href=\"#turn-{turn}\""));
        let svg =
            &still[still.find("<svg").unwrap()..still.find("</svg>").unwrap() + "</svg>".len()];
        let position = &replay["replay"][turn.parse::<usize>().unwrap() - 1]["position"];
        assert_eq!(marbles_in(svg), marbles_of(position));
    }
    assert!(html.len() < 500_000, "{}", html.len());
    let desk = Desk::with(log);
    desk.run("analyze a.tok --rollouts 0 --lang es -o out").ok();
    assert!(desk.bytes("out/index.html").len() < 500_000);
}

#[test]
fn a_player_with_no_choice_gets_no_score() {
    let desk = Desk::with("players red blue\nred K out\nblue fold");
    desk.run("analyze a.tok --rollouts 0 -o out").ok();
    assert_contains(&desk.read("out/index.html"), "had no choice to make");
}

#[test]
fn the_result_says_only_what_is_known() {
    let bare = viewer_of("players red Ana, blue\nresult Ana");
    assert_contains(&bare, "Ana won!");
    assert!(!bare.contains("<table>"));
    let behind = "players red blue\nplace red R5 H2 H3 H4\nplace blue B16 H2 H3 H4\nred Q";
    assert_contains(&viewer_of(behind), "from behind");
    assert!(!viewer_of("players red blue\nred K out").contains("data-part=\"result\">"));
}

#[test]
fn the_script_asks_only_for_words_that_exist_and_every_word_is_used() {
    let source = |folder: &str| -> String {
        let files = walkdir::WalkDir::new(project(folder)).into_iter().map(Result::unwrap);
        let files = files.filter(|file| file.file_type().is_file());
        files.filter_map(|file| std::fs::read_to_string(file.path()).ok()).collect()
    };
    let (script, rust) = (source("web/page") + &source("web/app"), source("src"));
    let words =
        ["page", "app", "workshop"].map(|file| project_text(&format!("src/words/{file}.rs")));
    let words = words.concat().replace("    Tool", "    ");
    let entries = words.lines().filter_map(|line| line.strip_prefix("    ")?.split_once(" \""));
    let names: Vec<&str> = entries
        .map(|(name, _)| name)
        .filter(|name| name.chars().all(char::is_alphabetic))
        .collect();
    for call in
        ["word(\"", "button(\"", "Button(\"", "askForPlayer(\"", "data-word=\"", "data-label=\""]
    {
        let asked = script.split(call).skip(1).map(|rest| rest.split('"').next().unwrap());
        for name in asked.filter(|name| name.starts_with(char::is_uppercase)) {
            assert!(names.contains(&name), "{name}");
        }
    }
    for name in names {
        let uses = [format!("\"{name}\""), format!(" {name}: "), format!("\n  {name}(")];
        assert!(
            uses.iter().any(|used| script.contains(used))
                || ["Label", "Remark"].iter().any(|kind| rust.contains(&format!("{kind}::{name}"))),
            "{name}"
        );
    }
}

#[test]
fn a_huge_game_keeps_every_turn_and_says_what_it_leaves_out() {
    let shuffle = "hand red 4 4 7 J K\nred 4 R9-R5\nred 4 R5-R9\n".repeat(2000);
    let html =
        viewer_of(&format!("study\nplace red R9 B1 G1 Y1\nplace blue B9 G9 Y9 O9\n{shuffle}"));
    assert_contains(&html, "href=\"#turn-4000\"");
    assert_contains(&html, "To keep this page small");
    assert!(html.len() < 10_000_000);
}
