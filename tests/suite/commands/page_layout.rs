//! How a lesson is laid out: covers, rows of figures, references, answers and paper.

use super::lesson::pages;
use crate::support::{Desk, assert_contains, project_text};

const TWO_EXERCISES: &str = "study One
figure a \"First question\"
answer
figure b \"First answer\"
study Two
figure c \"Second question\"
answer
figure d \"Second answer\"
";

fn html(log: &str, options: &str) -> String {
    let desk = Desk::with(log);
    desk.run(&format!("lesson a.tok -o a.html {options}")).ok();
    desk.read("a.html")
}

fn pdf(log: &str, options: &str) -> Vec<u8> {
    let desk = Desk::with(log);
    desk.run(&format!("lesson a.tok -o a.pdf {options}")).ok();
    desk.bytes("a.pdf")
}

/// The figures' numbers and captions, as they are printed.
fn captions(html: &str) -> Vec<String> {
    let caption = |rest: &str| rest.split("</figcaption>").next().unwrap().replace("</b>", "");
    html.split("<b>Figure ").skip(1).map(caption).collect()
}

#[test]
fn figures_keep_their_numbers_with_the_key_and_without() {
    let questions = ["1. First question", "2. Second question"];
    let answers = ["3. First answer", "4. Second answer"];
    assert_eq!(captions(&html(TWO_EXERCISES, "--answers end")), [questions, answers].concat());
    assert_eq!(captions(&html(TWO_EXERCISES, "--answers none")), questions);
    assert_eq!(captions(&html(TWO_EXERCISES, "--answers only")), answers);
}

#[test]
fn six_exercises_fit_on_two_pages() {
    for course in ["course", "curso"] {
        let text = project_text(&format!("samples/{course}.tok"));
        let keyword = if course == "course" { "\nstudy " } else { "\nejemplo " };
        let (seventh, _) = text.match_indices(keyword).nth(6).unwrap();
        for paper in ["letter", "a4"] {
            let sheet = pdf(&text[..seventh], &format!("--answers none --paper {paper}"));
            assert_eq!(pages(&sheet).0, 2, "{course} on {paper}");
        }
    }
}

#[test]
fn a_reference_prints_its_figures_number_and_a_wrong_one_is_located() {
    let log =
        "study\n> See {figure Last b}, then {Figure first}.\nfigure first\nfigure last\npanel\n";
    assert_contains(&html(log, ""), "See figure 2b, then Figure 1.");

    let desk = Desk::with(log);
    desk.run("lesson a.tok -o a.html").ok();
    let old = desk.read("a.html");
    desk.write("a.tok", log.replace("{Figure first}", "{Figure frist}"));
    desk.run("lesson a.tok -o a.html").fails(2, "a.tok:2: `{Figure frist}` refers to no");
    assert_eq!(desk.read("a.html"), old);
}

#[test]
fn prose_has_cards_footnotes_and_lines_to_write_on() {
    let log = "study\n> A {K♠}, no {a} or {1}.[^n]\n>\n> ________\n>\n> [^n]: Small print.\n";
    let page = html(log, "");
    assert_eq!(page.matches("<svg").count(), 1);
    assert_contains(&page, "no {a} or {1}.<sup");
    assert_contains(&page, "Small print.");
    assert!(!page.contains("[^n]"));
    assert_eq!(pages(&pdf(log, "")).0, 1, "the line is no page break");
}

#[test]
fn turns_that_only_set_a_position_up_can_be_hidden() {
    let log = "study\nred K out\nred 4 back\nfigure a\nhide turns\nred 5 home\n";
    let page = html(log, "");
    assert!(!page.contains("brings a marble out") && !page.contains("special play"));
    assert_contains(&page, "into the home");
}

#[test]
fn paper_goes_by_name_or_by_size_and_a_bad_one_leaves_the_old_output() {
    for (paper, width) in [("a5", 419), ("148x210mm", 419), ("half-letter", 396), ("6x9in", 432)] {
        assert_eq!(pages(&pdf("study\n> Text.", &format!("--paper {paper}"))), (1, width));
    }
    let desk = Desk::with(TWO_EXERCISES);
    desk.run("lesson a.tok -o a.pdf").ok();
    let old = desk.bytes("a.pdf");
    desk.run("lesson a.tok -o a.pdf --paper 30x40mm")
        .fails(2, "--paper 30x40mm: this paper is too");
    desk.run("lesson a.tok -o a.pdf --paper nanxinfmm").fails(2, "this paper is too");
    desk.run("lesson a.tok -o a.pdf --paper big").fails(2, "there is no such paper");
    assert!(desk.bytes("a.pdf") == old);
}

#[test]
fn a_booklet_is_filled_up_to_whole_sheets() {
    let of_pages =
        |count: usize| format!("study\n{}", vec!["> Text.\n"; count].join(">\n> ---\n>\n"));
    for (count, sides) in [(1, 2), (4, 2), (5, 4)] {
        assert_eq!(pages(&pdf(&of_pages(count), "--paper a5 --booklet")), (sides, 841));
    }
}

#[test]
fn a_pdf_has_a_title_a_language_bookmarks_and_tags() {
    let bytes = pdf("ejemplo Mi curso\n> Texto.\nejemplo Otro\n> Texto.\n", "");
    let text = String::from_utf8_lossy(&bytes);
    for key in ["/Title(Mi curso)", "/Lang(es)", "/Outlines", "/Title(Otro)", "/StructTreeRoot"] {
        assert_contains(&text, key);
    }
}
