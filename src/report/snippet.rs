//! Diagnostics for a terminal: the line, a caret, the cause and the help.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::notation::Lang;
use crate::replay::{Diagnostic, Outcome};
use crate::source::printable;
use crate::words::{Voice, cli};

/// Wide enough that the renderer never clips a line, which `Diagnostic` has done already.
const COLUMNS: usize = 1000;

/// Every diagnostic of a game, with colour codes that the output stream may strip.
pub(crate) fn snippets(file: &str, outcome: &Outcome, lang: Lang) -> String {
    let voice = Voice::new(&outcome.header, lang);
    let mut text = String::new();
    for (index, diagnostic) in outcome.diagnostics.iter().enumerate() {
        let code = diagnostic.problem.code();
        let is_new =
            outcome.diagnostics[..index].iter().all(|earlier| earlier.problem.code() != code);
        text.extend([&snippet(file, diagnostic, voice, is_new), "\n\n"]);
    }
    if outcome.omitted > 0 {
        text += &format!("{}: {}\n\n", printable(file), voice.omitted(outcome.omitted));
    }
    text
}

fn snippet(
    file: &str,
    diagnostic: &Diagnostic,
    voice: Voice<'_>,
    points_to_explain: bool,
) -> String {
    let (lang, code) = (voice.lang, diagnostic.problem.code());
    let safe = |text: &str| printable(text).replace('\t', " ");
    let said = voice.problem(&diagnostic.problem);
    let level = if code.is_error() { Level::ERROR } else { Level::WARNING }
        .with_name(cli::severity(lang, code.is_error()));
    let Diagnostic { excerpt, span, .. } = diagnostic;
    let (before, inside) = (safe(&excerpt[..span.start]), safe(&excerpt[span.clone()]));
    let caret = AnnotationKind::Primary
        .span(before.len()..before.len() + inside.len())
        .label(safe(&said.facts));
    let place = |column: usize| format!("{}:{}:{column}", safe(file), diagnostic.line);
    let (clipped_place, true_place) = (place(before.chars().count() + 1), place(diagnostic.column));
    let source = [before, inside, safe(&excerpt[span.end..]), "\n".to_owned()].concat();
    let line = usize::try_from(diagnostic.line).unwrap_or(usize::MAX);
    let help = |hint| Level::HELP.with_name(cli::help_label(lang)).message(safe(&voice.hint(hint)));
    let explain = points_to_explain
        .then(|| Level::NOTE.with_name(cli::note_label(lang)).message(voice.see_explain(code)));
    let group = level
        .primary_title(safe(&said.rule))
        .id(code.name())
        .element(Snippet::source(source).path(safe(file)).line_start(line).annotation(caret))
        .elements(diagnostic.hints.iter().map(help))
        .elements(explain);
    // The renderer counts the column in the excerpt, which may have lost its beginning.
    Renderer::styled().term_width(COLUMNS).render(&[group]).replacen(&clipped_place, &true_place, 1)
}
