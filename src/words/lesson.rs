//! The words that a lesson adds to its author's.

use crate::notation::Lang;

/// `number` is such as `3`, or `3a` for a panel.
pub(crate) fn figure(lang: Lang, number: &str) -> String {
    tr!(lang, "Figure {number}.", "Figura {number}.")
}

pub(crate) fn exercise(lang: Lang, number: usize) -> String {
    tr!(lang, "Exercise {number}", "Ejercicio {number}")
}

pub(crate) fn answer(lang: Lang) -> &'static str {
    lang.pick("Answer", "Respuesta")
}

pub(crate) fn answers(lang: Lang) -> &'static str {
    lang.pick("Answers", "Respuestas")
}

pub(crate) fn see_answer(lang: Lang, number: usize) -> String {
    tr!(lang, "See answer {number}, at the back.", "Consulta la respuesta {number}, al final.")
}

pub(crate) fn answer_heading(lang: Lang, number: usize, title: Option<&str>) -> String {
    let answer = answer(lang);
    match title {
        Some(title) => format!("{answer} {number} · {title}"),
        None => format!("{answer} {number}"),
    }
}
