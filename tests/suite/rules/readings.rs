//! The house rules that change who gets cards and who may move, in every command that meets them.

use tok_replay::{Game, Lang};

use crate::support::{assert_contains, codes, items, run_on, simulate};

const RULES: [&str; 4] = ["sit-out-round", "keep-hand", "wait-at-gate", "swap-forward"];

/// Blue comes out and plays the deal's other four cards, while red has folded.
const RED_FOLDS: &str = "red fold; blue K out; blue 2; blue 3; blue 5; blue 6";

fn game(lines: &str) -> String {
    format!("players red blue\n{}", lines.replace("; ", "\n"))
}

fn help(lines: &str) -> String {
    let found = Game::parse(&game(lines)).diagnostics(Lang::En);
    found.into_iter().flat_map(|found| found.help).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_last_line_is_refused() {
    for (lines, code) in [
        ("rule keep-hand; rule discard-one", "header"),
        ("regla descarta-una; regla conserva-la-mano", "header"),
        (&format!("rule sit-out-round; {RED_FOLDS}; hand red A 2 3 4 5"), "deal-order"),
        (&format!("rule sit-out-round; {RED_FOLDS}; round 2"), "deal-order"),
        ("rule sit-out-round; red fold; blue fold; red K out", "out-of-turn"),
        ("rule keep-hand; place red H4; red pass; blue K out; blue 5", "out-of-turn"),
        ("rule keep-hand; place red H4; red pass; red pass", "out-of-turn"),
        ("rule keep-hand; place red H4; red pass 2 3 5 6 8; blue K out; red A out", "not-in-hand"),
        ("rule keep-hand; place red H4; red pass 2 3", "hand-size"),
        ("rule keep-hand; place red H4; red pass; blue K out; red pass; deal", "deal-order"),
        ("rule wait-at-gate; place red R15 H2; red 4 first+4", "home-jump"),
        ("rule wait-at-gate; place red R15 H2 B1; red 7 R15+4 B1+3", "home-jump"),
        ("rule swap-forward; place red G5; place blue B5; red J swap blue", "no-move"),
    ] {
        let log = game(lines);
        assert_eq!(codes(&log), [(log.lines().count() as u64, code)], "{lines}");
    }
}

#[test]
fn these_games_are_valid() {
    for lines in [
        "rule sit-out-round; red fold; blue fold; round 2; deal red; blue K out",
        &format!("rule sit-out-round; {RED_FOLDS}; deal; hand blue 2 3 5 6 8; blue 8"),
        "rule keep-hand; place red H4; red pass; blue fold; deal; red K out",
        "rule keep-hand; place red H4; red pass 2s 3 5 6 8; blue K out; red pass 2s 3 5 6 8",
        "rule wait-at-gate; rule optional-entry; place red R15 H2; red 4 R15-B1",
        "rule wait-at-gate; place red R13 H1; red 3 R13-R16",
    ] {
        assert_eq!(codes(&game(lines)), [], "{lines}");
    }
}

#[test]
fn a_hint_names_the_rule_that_would_allow_the_turn() {
    for (lines, rule) in [
        (format!("{RED_FOLDS}; blue 9").as_str(), "sit-out-round"),
        ("red fold; blue fold; blue K out", "sit-out-round"),
        ("place red H4; red pass; blue K out; red A out", "keep-hand"),
        ("place red R14 H2 H3 H4; hand red 5 5 6 6 6; red fold", "wait-at-gate"),
    ] {
        assert_contains(&help(lines), &format!("`rule {rule}`"));
    }
    assert!(!help("red fold; blue K out; red A out").contains("keep-hand"));
    let sitting_out = help(&format!("rule sit-out-round; {RED_FOLDS}; red A out"));
    assert_contains(&sitting_out, "sits out until the next round");
}

#[test]
fn a_summary_tells_a_pass_from_a_fold() {
    let log = game("rule keep-hand; place red H4; place blue H4; red pass; blue pass");
    let summaries: Vec<String> =
        Game::parse(&log).turns().iter().map(|turn| turn.summary(Lang::En)).collect();
    assert_contains(&summaries[0], "passes, keeping 5 cards");
    assert_contains(&summaries[1], "so the deal ends");
}

#[test]
fn bots_play_whole_games_that_check_and_can_be_analysed() {
    let all_four = RULES.join(" --rule ");
    for rule in RULES.into_iter().chain([all_four.as_str(), "sit-out-round --rule discard-one"]) {
        let log = simulate(&format!("--games 20 --bots greedy,random,greedy --rule {rule}"));
        let checked = run_on("check - --json", &log).ok().json();
        assert!(checked.iter().all(|game| game["winner"].is_string()), "{rule}");
        assert_eq!(run_on("fmt -", &log).ok().out, log, "{rule}");
    }
    let log = simulate(&format!("--bots best,greedy --holes 12 --rule {all_four}"));
    let review = run_on("analyze - --json --rollouts 2", log).ok().only_json();
    assert!(items(&review["turns"]).len() > 20);
}

#[test]
fn simulate_refuses_rules_that_clash() {
    run_on("simulate --rule keep-hand --rule discard-one", "")
        .fails(2, "cannot be played together");
}

#[test]
fn explain_shows_what_each_rule_changes() {
    for lang in ["en", "es"] {
        let list = run_on(&format!("explain --lang {lang}"), "").ok().out;
        let (_, listed) = list.rsplit_once(": ").unwrap();
        let names: Vec<&str> =
            listed.trim_end_matches(['.', '\n']).split(',').map(str::trim).collect();
        assert_eq!(names.len(), 9);
        for name in names {
            let text = run_on(&format!("explain {name} --lang {lang}"), "").ok().out;
            let valid = text.matches("is valid.").count() + text.matches("es válido.").count();
            assert_eq!(valid, 1, "{text}");
        }
    }
    assert_contains(&run_on("explain home-jump", "").ok().out, "wait-at-gate: ");
}

#[test]
fn repair_finds_the_rule_that_the_header_leaves_out() {
    // A log in full that obeys `swap-forward` nearly always obeys the plain rules too.
    for rule in ["sit-out-round", "keep-hand", "wait-at-gate"] {
        let logs = simulate(&format!("--games 12 --players 3 --holes 12 --rule {rule}"));
        let line = format!("rule {rule}\n");
        let without_rule = logs.replace(&line, "");
        let report = run_on("repair -", without_rule).out;
        assert_contains(&report, &format!("+ {line}"));
    }
}
