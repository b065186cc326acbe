//! The explanation of a code. The message for its wrong example comes from the engine each time,
//! so that it is never out of date.

use crate::notation::Lang;
use crate::replay::{Code, check};
use crate::source::Games;
use crate::words::cli::severity;
use crate::words::explain::{Explanation, headings};
use crate::words::{Voice, capitalised};

const COLUMNS: usize = 80;
const CODE_NAME_WIDTH: usize = 17;
const EXAMPLE_INDENT: &str = "    ";

pub(crate) fn code_list(lang: Lang) -> String {
    let headings = headings(lang);
    let mut errors = format!("{}:\n", headings.errors);
    let mut warnings = format!("{}:\n", headings.warnings);
    for &code in Code::ALL.iter() {
        let list = if code.is_error() { &mut errors } else { &mut warnings };
        let gist = Explanation::of(code, lang).gist;
        list.push_str(&format!("  {:<CODE_NAME_WIDTH$} {gist}\n", code.name()));
    }
    format!("{errors}\n{warnings}")
}

/// What the engine says about the first problem in a log.
fn verdict(log: &str, lang: Lang) -> Option<String> {
    let mut games = Games::new(log.as_bytes()).ok()?;
    let game = games.next()?.ok()?;
    let outcome = check(&game);
    let diagnostic = outcome.diagnostics.first()?;
    let said = Voice::new(&outcome.header, lang).problem(&diagnostic.problem);
    Some(format!("{} {}: {}.", headings(lang).line, diagnostic.line, said.in_one_line()))
}

pub(crate) fn explanation(code: Code, lang: Lang) -> String {
    let explanation = Explanation::of(code, lang);
    let headings = headings(lang);
    let wrong = explanation.wrong();
    let verdict = verdict(&wrong, lang).unwrap_or_default();
    let paragraphs = [
        format!("{}[{}]: {}", severity(lang, code), code.name(), explanation.gist),
        textwrap::fill(explanation.rule, COLUMNS),
        textwrap::fill(explanation.origin.text(lang), COLUMNS),
        format!("{}:", headings.wrong),
        textwrap::indent(&wrong, EXAMPLE_INDENT),
        textwrap::fill(&capitalised(&verdict), COLUMNS),
        format!("{}:", headings.right),
        textwrap::indent(&explanation.right(), EXAMPLE_INDENT),
    ];
    paragraphs.join("\n\n") + "\n"
}
