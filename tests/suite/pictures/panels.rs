//! A figure of several panels.

use super::svg::{Rendered, figure, texts};
use crate::support::{Desk, assert_contains, codes, marbles_in, text_in};

const BEFORE_AND_AFTER: &str = "study; players red blue; figure a \"Before\"; zoom red; \
    red K out; panel \"After\"; zoom red; trail 1";

#[test]
fn each_panel_has_its_own_position_drawing_lines_and_caption() {
    let svg = figure(BEFORE_AND_AFTER, "--theme book");
    assert_eq!(texts(&svg, "panel"), ["a. Before", "K b. After"]);
    assert_eq!(marbles_in(&svg).iter().filter(|(_, at)| at == "red18").count(), 1);
    assert_contains(&svg, "<desc>Red: 4 on the bench. Blue: 4 on the bench.\nRed: R18");
}

#[test]
fn panels_stand_in_rows_and_never_touch() {
    let svg =
        figure("study; figure a; panel; zoom red; panel; zoom red blue; panel; zoom blue", "");
    let [a, b, c, d] = Rendered::new(&svg).areas("panel")[..] else { panic!() };
    assert!(a.right < b.left && c.right < d.left);
    assert!(a.bottom.max(b.bottom) < c.top.min(d.top));
}

#[test]
fn a_lesson_numbers_them_and_can_leave_their_turns_untold() {
    let desk = Desk::with(BEFORE_AND_AFTER.replace("; ", "\n"));
    desk.run("lesson a.tok -o a.html").ok();
    for wanted in ["<b>Figure 1a.</b> Before", "<b>Figure 1b.</b> After", "class=\"turn\""] {
        assert_contains(&desk.read("a.html"), wanted);
    }
    desk.write("a.tok", desk.read("a.tok") + "\nhide turns");
    desk.run("lesson a.tok -o a.html").ok();
    assert!(!desk.read("a.html").contains("class=\"turn\""));
}

#[test]
fn lines_below_an_answer_go_on_a_copy_of_the_last_panel() {
    let desk = Desk::with("study\nfigure a\nlabel R1 \"One\"\npanel\nanswer\nlabel R1 \"Two\"");
    desk.run("figures a.tok -o . --theme book").ok();
    assert!(!text_in(&desk.read("a.svg")).contains("Two"));
    assert_eq!(texts(&desk.read("a.answer.svg"), "panel"), ["One a.", "Two b."]);
}

#[test]
fn a_panel_needs_a_figure_with_room_for_it() {
    assert_eq!(codes("study\npanel"), [(2, "syntax")]);
    assert_eq!(codes("study\nfigure a\nanswer\npanel"), [(4, "syntax")]);
    assert_eq!(codes(&format!("study\nfigure a\n{}", "panel\n".repeat(6))), [(8, "limit")]);
}
