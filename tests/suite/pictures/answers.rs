//! Which picture a drawing line belongs to.

use crate::support::{Desk, assert_contains, codes, text_in};

const EXERCISE: &str = "study
place red R14
figure home \"Which card?\"
label R14 \"Yours\"
answer
legal red 5 R14-H3
label red H3 \"Solution\"
";

#[test]
fn lines_below_the_answer_go_on_a_copy() {
    let desk = Desk::with(EXERCISE);
    desk.run("figures a.tok -o out").ok();
    desk.write("b.tok", EXERCISE.split("answer").next().unwrap());
    desk.run("figures b.tok -o alone").ok();
    assert_eq!(desk.read("out/home.svg"), desk.read("alone/home.svg"));
    let copy = text_in(&desk.read("out/home.answer.svg"));
    assert_contains(&copy, "Yours");
    assert_contains(&copy, "Solution");
}

#[test]
fn a_lesson_folds_the_copy_away_with_the_answer() {
    let desk = Desk::with(EXERCISE);
    desk.run("lesson a.tok -o a.html").ok();
    let page = desk.read("a.html");
    let (exercise, answer) = page.split_once("<details>").unwrap();
    assert_contains(exercise, "Yours");
    assert!(!exercise.contains("Solution"));
    assert_contains(answer, "Yours");
    assert_contains(answer, "Solution");
}

#[test]
fn a_turns_picture_is_copied_too() {
    let desk = Desk::with("study\nred K out\nanswer\nlabel B5 \"Solution\"");
    desk.run("a.tok").ok();
    assert!(!desk.read("a.replay/turn-001.svg").contains("Solution"));
    assert_contains(&desk.read("a.replay/turn-001.answer.svg"), "Solution");
}

#[test]
fn an_error_in_the_answer_spares_the_exercise() {
    let desk = Desk::with(format!("{EXERCISE}legal red 5 out"));
    desk.run("figures a.tok -o out").fails(1, "not-a-starter");
    assert_eq!(desk.list("out"), ["home.svg"]);
}

#[test]
fn a_move_that_a_correction_makes_untrue_is_left_out() {
    let log = |drawing: &str| format!("players red blue\nred K out\n{drawing}\nplace red G3");
    let picture = |drawing: &str| {
        tok_replay::Game::parse(&log(drawing)).svg(1, tok_replay::Lang::En).unwrap()
    };
    for outdated in ["legal red 5 R18-B5", "illegal red K out"] {
        assert_eq!(codes(&log(outdated)), [(3, "outdated-drawing"), (4, "corrected")]);
        assert!(picture(outdated) == picture(""));
    }
    assert_eq!(codes(&log("legal blue K out")), [(4, "corrected")]);
    assert!(picture("legal blue K out") != picture(""));
}
