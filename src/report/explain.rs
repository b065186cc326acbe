//! The explanation of a code. What its wrong example gets comes from the engine, each time.

use crate::notation::Lang;
use crate::replay::{Code, check};
use crate::source::Games;
use crate::words::cli::severity;
use crate::words::explain::{Explanation, headings};
use crate::words::{Voice, capitalised};

const COLUMNS: usize = 80;

pub(crate) fn code_list(lang: Lang) -> String {
    let list = |is_error: bool| -> String {
        let codes = Code::ALL.iter().filter(|code| code.is_error() == is_error);
        codes
            .map(|&code| format!("  {:<17} {}\n", code.name(), Explanation::of(code, lang).gist))
            .collect()
    };
    let headings = headings(lang);
    format!("{}:\n{}\n{}:\n{}", headings.errors, list(true), headings.warnings, list(false))
}

fn verdict(log: &str, lang: Lang) -> Option<String> {
    let outcome = check(&Games::new(log.as_bytes()).ok()?.next()?.ok()?);
    let diagnostic = outcome.diagnostics.first()?;
    let said = Voice::new(&outcome.header, lang).problem(&diagnostic.problem);
    Some(format!("{} {}: {}.", headings(lang).line, diagnostic.line, said.in_one_line()))
}

pub(crate) fn explanation(code: Code, lang: Lang) -> String {
    let (explanation, headings) = (Explanation::of(code, lang), headings(lang));
    let (wrong, right) = (explanation.wrong(), explanation.right());
    let paragraphs = [
        format!("{}[{}]: {}", severity(lang, code.is_error()), code.name(), explanation.gist),
        textwrap::fill(explanation.rule, COLUMNS),
        textwrap::fill(explanation.origin.text(lang), COLUMNS),
        format!("{}:", headings.wrong),
        textwrap::indent(&wrong, "    "),
        textwrap::fill(&capitalised(&verdict(&wrong, lang).unwrap_or_default()), COLUMNS),
        format!("{}:", headings.right),
        textwrap::indent(&right, "    "),
    ];
    paragraphs.join("\n\n") + "\n"
}
