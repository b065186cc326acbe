use crate::support::{Desk, assert_contains};

const LESSON: &str = "> # A *short* course
study First
> Some **bold** words:
> - one
figure a \"Before\"
answer
red K out
figure b \"After\"
";

/// The number of pages, and the first one's width in points.
pub(super) fn pages(pdf: &[u8]) -> (usize, u32) {
    let text = String::from_utf8_lossy(pdf);
    let width = text.split("/MediaBox").nth(1).unwrap().split_whitespace().nth(2).unwrap();
    (text.matches("/MediaBox").count(), width.parse::<f32>().unwrap() as u32)
}

#[test]
fn a_page_has_the_prose_numbered_figures_and_a_folded_answer() {
    let desk = Desk::with(LESSON);
    desk.run("lesson a.tok -o a.html").ok();
    let page = desk.read("a.html");
    let mut rest = page.as_str();
    for wanted in [
        "<title>A short course</title>",
        "<h1>A <em>short</em> course</h1>",
        "<h2>First</h2>",
        "<strong>bold</strong>",
        "<li>one</li>",
        "<b>Figure 1.</b> Before",
        "<details>",
        "brings a marble out",
        "<b>Figure 2.</b> After",
        "</details>",
    ] {
        let Some((_, after)) = rest.split_once(wanted) else {
            panic!("no {wanted}, or out of order");
        };
        rest = after;
    }
}

#[test]
fn a_pdf_has_its_answers_on_a_page_at_the_back_and_the_paper_asked_for() {
    let desk = Desk::with(LESSON);
    desk.run("lesson a.tok -o a.pdf").ok();
    assert_eq!(pages(&desk.bytes("a.pdf")), (2, 612));
    desk.run("lesson a.tok -o a.pdf --paper a4").ok();
    assert_eq!(pages(&desk.bytes("a.pdf")), (2, 595));
}

#[test]
fn a_broken_lesson_leaves_the_old_output() {
    let desk = Desk::with(LESSON);
    desk.run("lesson a.tok -o a.html").ok();
    let old = desk.read("a.html");
    desk.write("a.tok", format!("{LESSON}legal red 5 out"));
    desk.run("lesson a.tok -o a.html").fails(1, "error[not-a-starter]");
    assert_eq!(desk.read("a.html"), old);
}

#[test]
fn users_text_stays_text() {
    let hostile = "</text><script>&]]>\u{1b}\u{0}";
    let desk = Desk::with(format!(
        "study {hostile}\n\
         players red \"{hostile}\" blue\n\
         > <script>x</script>\n\
         >\n\
         > [a](javascript:x) ![b](http://example.com/b.png) <img src=x> &#27;\n\
         figure a \"{hostile}\"\n\
         label R1 \"{hostile}\""
    ));
    desk.run("lesson a.tok -o a.html").ok();
    desk.run("lesson a.tok -o a.pdf").ok();
    let html = desk.read("a.html");
    for live in ["<script", "<img", "<a ", "\u{1b}", "\u{0}"] {
        assert!(!html.contains(live), "{live:?}");
    }
    assert_contains(&html, "&lt;script&gt;x&lt;/script&gt;");
    assert_contains(&html, "&lt;/text&gt;&lt;script&gt;");
}

#[test]
fn odd_prose_is_still_typeset() {
    let nested: String = (0..40).map(|depth| format!("> {}- x\n", "  ".repeat(depth))).collect();
    let long_word = "W".repeat(5000);
    let wide_table = format!("> |{}\n> |{}\n", "a|".repeat(60), "-|".repeat(60));
    let desk = Desk::with(format!("study\n> {long_word}\n>\n{nested}>\n{wide_table}>\n> #\n> ---"));
    desk.run("lesson a.tok -o a.pdf").ok();
    assert_eq!(pages(&desk.bytes("a.pdf")).0, 2);
}
