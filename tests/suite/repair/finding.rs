//! Which edits are proposed.

use serde_json::{Value, json};
use tok_replay::Game;

use super::scribe::TableLog;
use super::slips::{Slip, random, spoil};
use super::{guessed, repaired, table_game, with_line_24, wrong_card};
use crate::support::{assert_contains, items, project_text, run_on, simulate, string};

#[track_caller]
fn only_edit(report: &Value) -> &Value {
    assert_eq!(items(&report["edits"]).len(), 1, "{report}");
    &report["edits"][0]
}

#[test]
fn a_wrong_card_is_found_far_above_its_error() {
    let run = run_on("repair -", wrong_card()).ok();
    assert_contains(&run.out, ":24: the wrong card\n  - Marta Q\n  + Marta 2\n");
    assert_contains(&run.out, "With a 2 here, Luis does go home on line 59.");
    let spanish = run_on("repair - --lang es", wrong_card()).ok();
    assert_contains(&spanish.out, "Con un 2 aquí, Luis sí entra a su casa en la línea 59.");
}

#[test]
fn several_slips_are_told_in_line_order_with_the_edits_that_fit_as_well() {
    let log = project_text("samples/broken/five-slips.tok");
    insta::assert_snapshot!(run_on("repair -", &log).exits(1).out);
    let (report, _) = guessed(&log);
    let tied = json!([{"line": 71, "kind": "card", "old": "Ana 2", "new": "Ana Q"}]);
    assert_eq!(report["edits"][1]["alternatives"], tied);
}

#[test]
fn one_slip_of_any_kind_takes_one_edit_and_its_line_is_named() {
    let mut tried = 0;
    for (seed, slip) in (1..=24).zip(Slip::ALL.into_iter().cycle()) {
        let spoilt = spoil(&table_game(seed, ""), &[slip], &mut random(seed)).unwrap();
        let log = spoilt.log.text();
        if Game::parse(&log).is_valid() {
            continue;
        }
        let (report, mended) = guessed(&log);
        let edit = only_edit(&report);
        let mut named = items(&edit["alternatives"]).iter().chain([edit]);
        let is_true = |edit: &Value| spoilt.slips[0].contains(&edit["line"].as_u64().unwrap());
        assert!(named.any(is_true), "seed {seed}, {slip:?}: {report}");
        assert!(Game::parse(&mended).winner().is_some(), "seed {seed}, {slip:?}");
        tried += 1;
    }
    assert!(tried >= 20);
}

#[test]
fn every_alternative_for_a_line_makes_the_log_valid_too() {
    let mut tried = 0;
    for seed in 1..=8 {
        let log =
            spoil(&table_game(seed, ""), &[Slip::Card], &mut random(seed)).unwrap().log.text();
        let (report, _) = guessed(&log);
        let others = items(&report["edits"]).iter().flat_map(|edit| items(&edit["alternatives"]));
        for other in others.filter(|other| other["kind"] == "card" || other["kind"] == "marble") {
            let mut lines: Vec<&str> = log.lines().collect();
            let index = other["line"].as_u64().unwrap() as usize - 1;
            assert_eq!(lines[index], string(&other["old"]));
            lines[index] = string(&other["new"]);
            assert!(Game::parse(&lines.join("\n")).is_valid(), "seed {seed}: {other}");
            tried += 1;
        }
    }
    assert!(tried > 0);
}

#[test]
fn a_turn_that_nobody_remembers_is_filled_in() {
    let true_log = with_line_24("Marta 2");
    let (report, _) = repaired(&true_log.replacen("Marta 4 back", "Marta ?", 1));
    let edit = only_edit(&report);
    assert_eq!(edit["kind"], "unseen");
    assert_eq!(edit["new"], "Marta 4 back");
}

#[test]
fn a_miscount_that_stood_becomes_a_place() {
    let log = "players red blue\nhand red K 5 8 2 3\nred K out\nblue fold\nred 5 R18-B6\n\
               red 8 B6-B14\nred 2 B14-B16\n";
    let (report, mended) = repaired(log);
    assert_eq!(only_edit(&report)["kind"], "miscount");
    assert_contains(
        &mended,
        "red 5 ?  # repair: was red 5 R18-B6\nplace red B6  # repair: added\n",
    );
}

#[test]
fn a_setting_that_the_header_leaves_out_is_one_edit() {
    let settings = [
        ("--holes 16", "holes 16"),
        ("--rule discard-one", "rule discard-one"),
        ("--rule sit-out-round", "rule sit-out-round"),
    ];
    for (setting, line) in settings {
        let mut logs = (1..10).map(|seed| {
            let truth = table_game(seed, setting);
            TableLog { header: truth.header[..3].to_vec(), ..truth }.text()
        });
        let broken = logs.find(|log| !Game::parse(log).is_valid()).unwrap();
        let (report, _) = repaired(&broken);
        assert_eq!(only_edit(&report)["new"], line);
    }
}

#[test]
fn a_board_in_another_order_keeps_the_winner_and_is_repaired() {
    let truths =
        (1..10).map(|seed| table_game(seed, "--board red,green,blue,purple,yellow,orange"));
    for truth in truths {
        let broken = TableLog { header: truth.header[..3].to_vec(), ..truth.clone() }.text();
        let winner = Game::parse(&truth.text()).winner();
        assert_eq!(Game::parse(&guessed(&broken).1).winner(), winner, "{broken}");
    }
}

#[test]
fn the_wrong_dealer_is_one_edit() {
    let true_log = with_line_24("Marta 2");
    let (report, _) = repaired(&true_log.replace("dealer red", "dealer green"));
    let edit = only_edit(&report);
    assert_eq!(edit["kind"], "dealer");
    assert_eq!(edit["line"], 3);
}

#[test]
fn a_log_with_too_many_slips_is_not_made_into_a_game() {
    let mut log = table_game(3, "");
    log.lines.truncate(60);
    log.lines.reverse();
    let run = run_on("repair - -o -", log.text()).fails(1, "beyond repair");
    assert_eq!(run.out, log.text());
}

#[test]
fn chatter_becomes_a_comment_and_does_not_stop_the_search() {
    let log = wrong_card().replacen("Luis 7\n", "Luis 7\nwho has the snacks\n", 1);
    let (report, mended) = repaired(&log);
    assert_eq!(report["edits"][0]["kind"], "stray");
    assert_eq!(report["edits"][1]["new"], "Marta 2");
    assert_contains(&mended, "Luis 7\n# repair: removed who has the snacks\n");
}

#[test]
fn a_statement_that_is_at_fault_is_left_to_its_writer() {
    for line in ["place Ana somewhere", "variation maybe", "holes 16"] {
        let log = wrong_card().replacen("Luis 7\n", &format!("Luis 7\n{line}\n"), 1);
        let report = run_on("repair - --json", log).exits(1).only_json();
        assert_eq!(report["edits"], json!([]));
        assert_eq!(report["message"], "the error on line 8 must be mended by hand");
    }
}

#[test]
fn rough_notes_are_not_repaired_by_removing_them() {
    let log = format!("players red Ana, blue Luis\n{}", "7:10 - Ana: K out\n".repeat(9));
    assert_eq!(run_on("repair - -o - --guess", &log).exits(1).out, log);
}

#[test]
fn each_game_of_a_file_is_told_with_the_files_line_numbers_for_any_jobs() {
    let valid = simulate("--seed 1");
    let log = format!("{valid}{}", wrong_card());
    let run = run_on("repair - --json --jobs 1", &log).ok();
    let reports = run.json();
    assert_eq!(reports[0]["edits"], json!([]));
    assert_eq!(reports[1]["game"], 2);
    assert_eq!(only_edit(&reports[1])["line"], valid.lines().count() + 24);
    assert_eq!(run_on("repair - --json --jobs 3", &log).ok().out, run.out);
}
