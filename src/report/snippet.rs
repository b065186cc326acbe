//! Diagnostics for a terminal: the line, a caret, the cause and the help.

use std::ops::Range;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use crate::notation::Lang;
use crate::replay::{Diagnostic, Hint, Outcome, Suspect};
use crate::source::printable;
use crate::words::{Voice, jobs};

/// This is so wide that the renderer never clips a line, since `Diagnostic` has done that already.
const COLUMNS: usize = 1000;

/// Every diagnostic of a game, with colour codes that the output stream may strip.
pub(crate) fn snippets(file: &str, outcome: &Outcome, lang: Lang) -> String {
    let voice = Voice::new(&outcome.header, lang);
    let mut text = String::new();
    for (index, diagnostic) in outcome.diagnostics.iter().enumerate() {
        let code = diagnostic.problem.code();
        let excerpt = Excerpt::of(diagnostic);
        let mut group = group(file, diagnostic, &excerpt, voice);
        let earlier = &outcome.diagnostics[..index];
        let is_first_of_its_code = earlier.iter().all(|other| other.problem.code() != code);
        if is_first_of_its_code {
            let note = Level::NOTE.with_name(jobs::note_label(lang));
            group = group.element(note.message(voice.see_explain(code)));
        }
        let rendered = Renderer::styled().term_width(COLUMNS).render(&[group]);
        // The renderer counts the column in the excerpt, which may have lost its beginning.
        let place = |column: usize| format!("{}:{}:{column}", safe(file), diagnostic.line);
        text += &rendered.replacen(&place(excerpt.column()), &place(diagnostic.column), 1);
        text += "\n\n";
    }
    if outcome.omitted > 0 {
        text += &format!("{}: {}\n\n", printable(file), voice.omitted(outcome.omitted));
    }
    text
}

fn safe(text: &str) -> String {
    printable(text).replace('\t', " ")
}

/// A diagnostic's line, made safe for a terminal.
struct Excerpt {
    text: String,
    /// The bytes of `text` that the caret points at.
    span: Range<usize>,
}

impl Excerpt {
    /// Making a text safe may change its length, so the span is measured anew.
    fn of(diagnostic: &Diagnostic) -> Self {
        let Diagnostic { excerpt, span, .. } = diagnostic;
        let before = safe(&excerpt[..span.start]);
        let inside = safe(&excerpt[span.clone()]);
        let after = safe(&excerpt[span.end..]);
        Self {
            text: format!("{before}{inside}{after}\n"),
            span: before.len()..before.len() + inside.len(),
        }
    }

    /// Where the span begins, in characters from 1.
    fn column(&self) -> usize {
        self.text[..self.span.start].chars().count() + 1
    }
}

/// The rule, the line with the facts under its caret, and the hints.
fn group<'a>(
    file: &str,
    diagnostic: &Diagnostic,
    excerpt: &'a Excerpt,
    voice: Voice<'_>,
) -> Group<'a> {
    let code = diagnostic.problem.code();
    let said = voice.problem(&diagnostic.problem);
    let level = if code.is_error() { Level::ERROR } else { Level::WARNING };
    let severity = jobs::severity(voice.lang, code);
    let title = level.with_name(severity).primary_title(safe(&said.rule)).id(code.name());

    let line = usize::try_from(diagnostic.line).unwrap_or(usize::MAX);
    let caret = AnnotationKind::Primary.span(excerpt.span.clone()).label(safe(&said.facts));
    let source = Snippet::source(&excerpt.text).path(safe(file)).line_start(line).annotation(caret);

    let help = Level::HELP.with_name(jobs::help_label(voice.lang));
    let hints = diagnostic.hints.iter().map(|hint| help.clone().message(safe(&voice.hint(hint))));
    let suspect = diagnostic.hints.iter().find_map(|hint| match hint {
        Hint::Suspect(suspect) if suspect.line != diagnostic.line => Some(suspect),
        _ => None,
    });
    let earlier = suspect.map(|suspect| suspect_snippet(file, suspect, voice));
    title.element(source).elements(earlier).elements(hints)
}

fn suspect_snippet<'a>(
    file: &str,
    suspect: &Suspect,
    voice: Voice<'_>,
) -> Snippet<'a, Annotation<'a>> {
    let text = safe(&suspect.text);
    let mark = AnnotationKind::Context.span(0..text.len()).label(voice.suspect_label(suspect));
    let line = usize::try_from(suspect.line).unwrap_or(usize::MAX);
    Snippet::source(text + "\n").path(safe(file)).line_start(line).annotation(mark)
}
