use crate::support::{Desk, OPENING, assert_contains, project_text, run_on};

#[test]
fn a_text_board() {
    insta::assert_snapshot!(run_on("show - --turn 5", OPENING).ok().out);
}

#[test]
fn a_study_shows_where_it_ends() {
    let run = run_on("show -", "study\nred K out\nplace red B7").ok();
    assert_contains(&run.out, "Red: B7, 3 on the bench");
}

#[test]
fn its_picture_is_the_main_jobs_and_replaces_only_our_own() {
    let desk = Desk::with(OPENING);
    desk.run("a.tok").ok();
    desk.run("show a.tok --turn 2 -o one.svg").ok();
    desk.run("show a.tok -o one.svg").ok();
    assert_eq!(desk.read("one.svg"), desk.read("a.replay/turn-006.svg"));
    desk.write("mine.svg", "<svg/>");
    desk.run("show a.tok -o mine.svg").fails(2, "did not write it");
    assert_eq!(desk.read("mine.svg"), "<svg/>");
    desk.run("show a.tok -o one.gif").fails(2, "must end in .svg, .png or .pdf");
    desk.run("show a.tok --format png").fails(2, "name its file with -o");
    desk.run("show a.tok --turn 7").fails(2, "there is no turn 7");
}

#[test]
fn any_position_is_printed_as_a_study_with_the_same_marbles_and_moves() {
    let desk = Desk::new();
    for (sample, turn) in [("game", 52), ("mesa", 99), ("house-rules", 40), ("six-players", 0)] {
        desk.write("a.tok", project_text(&format!("samples/{sample}.tok")));
        desk.write("b.tok", desk.run(&format!("show a.tok --turn {turn} --study")).ok().out);
        let moves = |log: &str| {
            let command = format!("moves {log} --player red --cards A,4,7,J --json");
            desk.run(&command).ok().only_json()["moves"].clone()
        };
        assert_eq!(moves("b.tok"), moves(&format!("a.tok --turn {turn}")), "{sample}");
    }
}

#[test]
fn a_study_keeps_the_names_and_the_hands_that_are_left() {
    let study = run_on("show - --turn 4 --study", OPENING).ok().out;
    assert_contains(&study, "players red \"Ana\" blue \"Luis\" green\n");
    assert_contains(&study, "place blue B14\n");
    assert_contains(&study, "hand blue 5 7 Q\n");
}
