use serde_json::Value;

use crate::support::{Desk, OPENING, project_text, run_on, text_in};

/// Red could win with the 3.
const BLUNDERS: &str = "players red blue
dealer blue
place red R14 H2 H3 H4
place blue G1 H2 H3 H4
hand red 3 9 10 Q Q
red 9
";

fn turns(args: &str, log: &str) -> Vec<Value> {
    serde_json::from_value(
        run_on(&format!("analyze - --json {args}"), log).json().remove(0)["turns"].take(),
    )
    .unwrap()
}

#[test]
fn chances_add_up_and_end_with_the_winner() {
    let turns = turns("", &project_text("samples/game.tok"));
    for turn in &turns {
        let total: f64 =
            turn["win"].as_object().unwrap().values().map(|chance| chance.as_f64().unwrap()).sum();
        assert!((total - 1.0).abs() < 1e-4 && turn["loss"].as_f64().unwrap() >= 0.0);
    }
    assert_eq!((turns.len(), &turns[223]["win"]["yellow"]), (224, &1.0.into()));
}

#[test]
fn a_missed_win_is_a_blunder_and_is_drawn() {
    let turn = turns("", BLUNDERS).remove(0);
    assert_eq!(
        [&turn["best"], &turn["grade"], &turn["reason"]],
        ["3 R14-H1", "blunder", "misses a move that wins at once"]
    );
    let desk = Desk::with(BLUNDERS);
    assert!(desk.run("analyze a.tok -o out --lang es").ok().out.contains("Era mejor 3 R14-C1."));
    assert!(text_in(&desk.read("out/blunder-001.svg")).contains("Error grave"));
    assert!(text_in(&desk.read("out/chart.svg")).contains("Probabilidad de ganar"));
}

#[test]
fn a_move_is_judged_without_the_other_hands_or_the_turns_to_come() {
    let game = project_text("samples/game.tok");
    let only_reds: Vec<&str> = game
        .lines()
        .filter(|line| !line.starts_with("hand") || line.starts_with("hand red"))
        .collect();
    let verdicts = |log: &str| -> Vec<[Value; 3]> {
        let reds =
            turns("--rollouts 2", log).into_iter().take(100).filter(|turn| turn["player"] == "red");
        reds.map(|mut turn| ["best", "loss", "luck"].map(|key| turn[key].take())).collect()
    };
    assert_eq!(verdicts(&game), verdicts(only_reds.join("\n").split("\n101. ").next().unwrap()));
}

#[test]
fn a_hidden_hand_is_recovered_from_the_rest_of_the_deal() {
    let played = "red 2 B1\nblue fold\nred 3 R13\nred 5 B3\nred 6 B8\nred 8 B14\n";
    let game = |hand: &str| format!("players red blue\nplace red R13 B1\n{hand}{played}");
    let hidden = turns("", &game(""));
    assert_eq!(hidden, turns("", &game("hand red 2 3 5 6 8\n")));
    assert!(hidden.len() == 6 && hidden[1]["luck"].as_f64().unwrap() < 0.0);
}

#[test]
fn rollouts_depend_on_the_seed_and_not_on_the_threads() {
    let game = project_text("samples/game.tok");
    let early = game.split("\n40. ").next().unwrap();
    let refined = turns("--rollouts 8 --jobs 1", early);
    assert!(refined.iter().any(|turn| turn["margin"].as_f64().is_some_and(|margin| margin > 0.0)));
    assert_eq!(refined, turns("--rollouts 8 --jobs 3", early));
    assert_ne!(refined, turns("--rollouts 8 --seed 2", early));
}

#[test]
fn a_broken_game_is_analysed_up_to_its_error() {
    let run = run_on("analyze -", format!("{OPENING}red 2")).fails(1, "not-in-hand");
    assert!(run.out.contains("6. Luis 5 B14-H3") && run.out.contains("luck of the cards: Luis +"));
    for odd in ["players red blue", "study\nhand red 2 2 2 2 2 2 K\nred K out\nred 2 ?\nblue fold"]
    {
        assert!(
            Desk::new()
                .pipe(&["analyze", "-", "-o", "out", "--rollouts", "2"], odd)
                .ok()
                .out
                .contains("Players")
        );
    }
}

#[test]
fn going_back_is_not_going_past_the_home() {
    let turn = turns("", "study\nplace red R14 H3 H4\nhand red 4\nred 4 R14-R10").remove(0);
    assert_eq!(turn["reason"], "misses taking a marble home, to H2");
}
