use serde_json::Value;

use crate::support::{Desk, OPENING, assert_contains, items, project_text, run_on, text_in};

/// Red could win with the 3.
const BLUNDERS: &str = "players red blue
dealer blue
place red R14 H2 H3 H4
place blue G1 H2 H3 H4
hand red 3 9 10 Q Q
red 9
";

fn turns(args: &str, log: &str) -> Vec<Value> {
    let games = run_on(&format!("analyze - --json {args}"), log).json();
    games[0]["turns"].as_array().unwrap().clone()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn before_turn(log: &str, turn: u32) -> &str {
    let (earlier, _) = log.split_once(&format!("\n{turn}. ")).unwrap();
    earlier
}

#[test]
fn chances_add_up_and_end_with_the_winner() {
    let turns = turns("--rollouts 0", &project_text("samples/game.tok"));
    for turn in &turns {
        let total: f64 = turn["win"].as_object().unwrap().values().map(number).sum();
        assert!((total - 1.0).abs() < 1e-4);
        assert!(number(&turn["loss"]) >= 0.0);
    }
    assert_eq!(turns.len(), 224);
    assert_eq!(turns[223]["win"]["yellow"], 1.0);
}

#[test]
fn a_missed_win_is_a_blunder_and_is_drawn() {
    let turn = turns("", BLUNDERS).remove(0);
    assert_eq!(turn["best"], "3 R14-H1");
    assert_eq!(turn["grade"], "blunder");

    let desk = Desk::with(BLUNDERS);
    let run = desk.run("analyze a.tok -o out --lang es").ok();
    assert!(run.out.contains("Era mejor 3 R14-C1: meter la canica de R14 a C1."));
    let picture = text_in(&desk.read("out/blunder-001.svg"));
    assert_contains(&picture, "Error grave: deja pasar una jugada que gana de inmediato.");
    assert_contains(&picture, "Era mejor jugar el 3 para meter la canica de la pista a la casa.");
    assert!(text_in(&desk.read("out/chart.svg")).contains("Probabilidad de ganar"));
}

#[test]
fn a_move_is_judged_without_the_other_hands_or_the_turns_to_come() {
    const TURNS: u32 = 100;
    fn reds_verdicts(log: &str) -> Vec<[Value; 3]> {
        let early = turns("--rollouts 2", log).into_iter().take(TURNS as usize);
        let reds = early.filter(|turn| turn["player"] == "red");
        reds.map(|turn| ["best", "loss", "luck"].map(|key| turn[key].clone())).collect()
    }

    let game = project_text("samples/game.tok");
    let is_seen_by_red = |line: &&str| !line.starts_with("hand") || line.starts_with("hand red");
    let seen_by_red: Vec<&str> =
        before_turn(&game, TURNS + 1).lines().filter(is_seen_by_red).collect();
    assert_eq!(reds_verdicts(&game), reds_verdicts(&seen_by_red.join("\n")));
}

#[test]
fn a_hidden_hand_is_recovered_from_the_rest_of_the_deal() {
    let played = "red 2 B1\nblue fold\nred 3 R13\nred 5 B3\nred 6 B8\nred 8 B14\n";
    let game = |hand: &str| format!("players red blue\nplace red R13 B1\n{hand}{played}");
    let hidden = turns("", &game(""));
    assert_eq!(hidden, turns("", &game("hand red 2 3 5 6 8\n")));
    assert_eq!(hidden.len(), 6);
    assert!(number(&hidden[1]["luck"]) < 0.0);
}

#[test]
fn rollouts_depend_on_the_seed_and_not_on_the_threads() {
    let game = project_text("samples/game.tok");
    let early = before_turn(&game, 40);
    let refined = turns("--rollouts 8 --jobs 1", early);
    let mut margins = refined.iter().filter_map(|turn| turn["margin"].as_f64());
    assert!(margins.any(|margin| margin > 0.0));
    assert_eq!(refined, turns("--rollouts 8 --jobs 3", early));
    assert_ne!(refined, turns("--rollouts 8 --seed 2", early));
}

#[test]
fn a_graded_move_shows_the_two_chances_that_its_loss_is_the_difference_of() {
    let game = project_text("samples/game.tok");
    for args in ["", "--rollouts 0", "--rollouts 5"] {
        let mut graded = 0;
        for turn in turns(args, before_turn(&game, 100)) {
            if turn["grade"].is_null() {
                assert!(turn["best_win"].is_null() && turn["played_win"].is_null());
                continue;
            }
            graded += 1;
            let difference = number(&turn["best_win"]) - number(&turn["played_win"]);
            assert!((difference - number(&turn["loss"])).abs() < 1e-5, "{turn}");
        }
        assert!(graded > 3);
    }
}

/// Luis has 39% after turn 94, and 48% after his blunder on turn 95.
#[test]
fn a_deal_is_a_step_of_its_own_so_that_a_blunder_after_it_is_seen_to_lose() {
    let desk = Desk::with(before_turn(&project_text("samples/game.tok"), 111));
    let text = desk.run("analyze a.tok -o out").ok().out;
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_contains(&text, "94. Toño 3 Y4-Y7 12% 39% 26% 22% Round 4, deal 1");
    assert_contains(&text, "new cards 11% 49% 16% 24% 95. Luis 7 B16-H3 R12-R16 ?? 12% 48%");
    assert_contains(&text, "14.2 ± 2.6 points lost (46.1% to win, instead of 60.3%)");
    assert_contains(&text, "it ends the hand with fewer marbles home; the better plan is the ace,");
    assert_contains(&desk.read("out/index.html"), "Luis\u{a0}39%→49%");
    assert_contains(&text_in(&desk.read("out/blunder-095.svg")), "46.1% to win, instead of 60.3%");
    assert_contains(&text_in(&desk.read("out/chart.svg")), "new cards");

    let json: Value = serde_json::from_str(&desk.read("out/analysis.json")).unwrap();
    let deals = items(&json["deals"]);
    assert_eq!(deals.len(), 7);
    assert_eq!(deals[0]["turn"], 1);
    assert_eq!(deals[6]["turn"], 95);
    assert_eq!(deals[6]["before"], json["turns"][93]["win"]);
    assert!(number(&deals[6]["after"]["blue"]) > number(&json["turns"][94]["win"]["blue"]));
}

/// The lines of the report's first section, below its heading.
fn done_well(log: &str) -> Vec<String> {
    let text = run_on("analyze - --rollouts 0", log).ok().out;
    let mut lines = text.split("\n\n").nth(1).unwrap().lines();
    assert_eq!(lines.next(), Some("What each player did well"));
    lines.map(|line| line.trim().to_owned()).collect()
}

#[test]
fn the_report_begins_with_what_each_player_did_well() {
    let lines = done_well(&project_text("samples/game.tok"));
    assert_eq!(lines.len(), 16);
    assert_eq!(
        lines[..2],
        ["Ana (red)", "Turn 157: Ana stops Toño, who was one card from winning."]
    );
    assert_eq!(lines[3], "Chose the best move in 20 of 55 choices.");
    assert_eq!(lines[5], "Turn 87: Luis swaps with the jack and saves 70 steps.");
    assert_contains(&lines[6], "Turn 196: Luis finds the best move by playing the 5");
    assert_eq!(
        lines[15],
        "Chose the best move in 14 of 37 choices. The analysis finds no mistake."
    );
}

#[test]
fn a_move_with_a_grade_is_not_praised_and_nor_is_a_player_with_no_turn() {
    assert_eq!(done_well(BLUNDERS), ["Red", "Played 1 turn, which is a start."]);
    let wrong_swap = "study\nplace red R10 G5\nplace blue B14 H2 H3 H4\nhand red J\nred J R10<>B14";
    assert_eq!(done_well(wrong_swap), ["Red", "Played 1 turn, which is a start."]);
}

#[test]
fn a_study_has_no_deals() {
    let study = run_on("analyze - --json", "study\nred K out").ok().only_json();
    assert!(items(&study["deals"]).is_empty());
}

#[test]
fn a_broken_game_is_analysed_up_to_its_error() {
    let run = run_on("analyze -", format!("{OPENING}red 2")).fails(1, "not-in-hand");
    assert!(run.out.contains("6. Luis 5 B14-H3"));
    assert!(run.out.contains("luck of the cards: Luis +"));
}

#[test]
fn a_game_with_no_turns_and_a_study_with_a_huge_hand_are_analysed() {
    let no_turns = "players red blue";
    let huge_hand = "study\nhand red 2 2 2 2 2 2 K\nred K out\nred 2 ?\nblue fold";
    for log in [no_turns, huge_hand] {
        let run = run_on("analyze - -o out --rollouts 2", log).ok();
        assert!(run.out.contains("Players"));
    }
}

/// Both orders of the 5 and the ace end alike.
#[test]
fn another_order_of_the_same_plan_is_no_mistake() {
    let mesa = project_text("samples/mesa.tok");
    assert_eq!(turns("--rollouts 0", &mesa)[98]["grade"], Value::Null);
    let game = project_text("samples/game.tok");
    assert_eq!(turns("--rollouts 0", &game)[194]["grade"], Value::Null);
}

#[test]
fn by_default_every_accusation_has_been_rolled_out() {
    let game = project_text("samples/game.tok");
    let checked = turns("", before_turn(&game, 66));
    let graded: Vec<&Value> = checked.iter().filter(|turn| turn["grade"].is_string()).collect();
    assert!(graded.iter().all(|turn| turn["margin"].is_number()));
    assert_eq!(checked[63]["grade"], "mistake");
    assert_eq!(checked[63]["best"], "Q R6-H2");
    assert_eq!(
        checked[63]["reason"],
        "spends the king, which after the queen and another queen could bring a marble out"
    );
    let glanced = turns("--rollouts 0", before_turn(&game, 66));
    assert!(glanced.iter().all(|turn| turn["margin"].is_null()));
}

#[test]
fn a_log_with_no_hole_numbers_gets_its_hints_and_reasons_in_table_words() {
    let mesa = project_text("samples/mesa.tok");
    let names_track_hole = |text: &str| {
        let mut words = text.split(|c: char| !c.is_alphanumeric());
        words.any(|word| {
            let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
            letters != word && ["R", "Az", "V", "Am", "N", "M"].contains(&letters)
        })
    };
    let review = run_on("analyze - --rollouts 0", &mesa).ok().out;
    let verdicts: Vec<&str> = review.lines().filter(|line| line.contains("Era mejor")).collect();
    assert!(verdicts.len() > 5);
    assert!(!verdicts.iter().any(|verdict| names_track_hole(verdict)), "{verdicts:#?}");
    let hint = run_on("moves - --turn 98 --rank", &mesa).ok().out;
    assert!(hint.contains("avanzar 13 pasos con la última canica"));
    assert!(!names_track_hole(&hint), "{hint}");
}
