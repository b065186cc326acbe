use crate::support::{Desk, OPENING, assert_contains, run_on};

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
