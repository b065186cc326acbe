//! The explanation of a code or a house rule. The verdict on its example comes from the engine
//! each time, so that it is never out of date.

use crate::notation::{Keyword, Lang};
use crate::replay::{Code, check};
use crate::rules::HouseRule;
use crate::source::Games;
use crate::words::explain::{Explanation, Origin, headings, rule_text};
use crate::words::jobs::severity;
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
    let names = HouseRule::ALL.map(|rule| rule.name(lang));
    let rules = format!("{}: {}.", headings.house_rules, names.join(", "));
    format!("{errors}\n{warnings}\n{}\n", textwrap::fill(&rules, whole_words()))
}

/// A rule's name is not broken at its hyphens.
fn whole_words() -> textwrap::Options<'static> {
    textwrap::Options::new(COLUMNS).word_splitter(textwrap::WordSplitter::NoHyphenation)
}

fn rule_list(rules: &[HouseRule], lang: Lang) -> String {
    let layout = whole_words().initial_indent("  ").subsequent_indent(EXAMPLE_INDENT);
    let mut lines = vec![format!("{}:", headings(lang).house_rules)];
    for &rule in rules {
        let entry = format!("{}: {}", rule.name(lang), rule_text(rule, lang).effect);
        lines.push(textwrap::fill(&entry, &layout));
    }
    lines.join("\n")
}

/// What the engine says about a log's first error, or else its first warning.
fn verdict(log: &str, lang: Lang) -> Option<String> {
    let mut games = Games::new(log.as_bytes()).ok()?;
    let game = games.next()?.ok()?;
    let outcome = check(&game);
    let diagnostic =
        outcome.diagnostics.iter().min_by_key(|found| !found.problem.code().is_error())?;
    let said = Voice::new(&outcome.header, lang).problem(&diagnostic.problem);
    Some(format!("{} {}: {}.", headings(lang).line, diagnostic.line, said.in_one_line()))
}

pub(crate) fn explanation(code: Code, lang: Lang) -> String {
    let explanation = Explanation::of(code, lang);
    let headings = headings(lang);
    let wrong = explanation.wrong();
    let verdict = verdict(&wrong, lang).unwrap_or_default();
    let mut paragraphs = vec![
        format!("{}[{}]: {}", severity(lang, code), code.name(), explanation.gist),
        textwrap::fill(explanation.rule, COLUMNS),
        textwrap::fill(explanation.origin.text(lang), COLUMNS),
        format!("{}:", headings.wrong),
        textwrap::indent(&wrong, EXAMPLE_INDENT),
        textwrap::fill(&capitalised(&verdict), COLUMNS),
        format!("{}:", headings.right),
        textwrap::indent(&explanation.right(), EXAMPLE_INDENT),
    ];
    let mut rules = HouseRule::ALL.to_vec();
    rules.retain(|&rule| rule_text(rule, lang).codes.contains(&code));
    if !rules.is_empty() {
        paragraphs.push(rule_list(&rules, lang));
    }
    paragraphs.join("\n\n") + "\n"
}

pub(crate) fn rule_explanation(rule: HouseRule, lang: Lang) -> String {
    let text = rule_text(rule, lang);
    let headings = headings(lang);
    let rule_line = format!("{} {}", Keyword::Rule.text(lang), rule.name(lang));
    let with_second_line = |line: &str| text.example.replacen('\n', &format!("\n{line}\n"), 1);
    let judged = |heading: &str, log: &str| {
        let verdict = verdict(log, lang).unwrap_or_else(|| headings.valid.to_owned());
        textwrap::fill(&format!("{heading}, {verdict}"), COLUMNS)
    };
    let example = with_second_line(&rule_line);
    let paragraphs = [
        textwrap::fill(&format!("{rule_line}: {}.", text.effect), COLUMNS),
        textwrap::fill(Origin::House.text(lang), COLUMNS),
        textwrap::indent(&example, EXAMPLE_INDENT),
        judged(headings.with_rule, &example),
        // A blank line in the rule's place keeps the lines' numbers.
        judged(headings.without_rule, &with_second_line("")),
    ];
    paragraphs.join("\n\n") + "\n"
}
