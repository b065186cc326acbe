//! The help under an error that an edit would cure.

use crate::replay::{Slip, Suspect};
use crate::words::Voice;
use crate::words::grammar::{all_of, any_of};

const MOST_LISTED: usize = 8;

impl Voice<'_> {
    pub(crate) fn suspect(self, suspect: &Suspect) -> String {
        let lang = self.lang;
        let Suspect { line, text, last_line, .. } = suspect;
        let fits = match suspect.next_error {
            None => tr!(lang, "the whole log fits", "cuadra todo el registro"),
            Some(next) => {
                tr!(
                    lang,
                    "the log fits down to line {next}",
                    "el registro cuadra hasta la línea {next}"
                )
            }
        };
        let new = all_of(lang, suspect.new.iter().map(|text| format!("`{text}`")));
        match suspect.slip {
            Slip::Order => tr!(
                lang,
                "lines {line} and {last_line} seem to be swapped: the other way round, {fits}",
                "las líneas {line} y {last_line} parecen estar al revés: en el otro orden, {fits}"
            ),
            Slip::Twice => tr!(
                lang,
                "line {line} seems to be written twice: without it, {fits}",
                "la línea {line} parece estar anotada dos veces: sin ella, {fits}"
            ),
            Slip::Miscount(_) if suspect.is_added => tr!(
                lang,
                "a miscount may have stood above line {line}: with {new} there, {fits}",
                "quizá se contó mal antes de la línea {line}: con {new} ahí, {fits}"
            ),
            _ if suspect.is_added => tr!(
                lang,
                "a line may be missing above line {line}: with {new} there, {fits}",
                "quizá falta una línea antes de la {line}: con {new} ahí, {fits}"
            ),
            _ if !suspect.new.is_empty() => tr!(
                lang,
                "the slip may be on line {line}: with {new} for `{text}`, {fits}",
                "quizá el error está en la línea {line}: con {new} en vez de `{text}`, {fits}"
            ),
            _ => tr!(
                lang,
                "the slip may be on line {line}: without `{text}`, {fits}",
                "quizá el error está en la línea {line}: sin `{text}`, {fits}"
            ),
        }
    }

    /// It stands under the suspect's own line.
    pub(crate) fn suspect_label(self, suspect: &Suspect) -> &'static str {
        match suspect.slip {
            Slip::Order => {
                self.lang.pick("swapped with the next line?", "¿va después de la siguiente?")
            }
            _ if suspect.is_added => self
                .lang
                .pick("a line may be missing above this", "quizá falta una línea antes de esta"),
            _ => self.lang.pick("the slip may be here", "quizá el error está aquí"),
        }
    }

    pub(crate) fn other_suspects(self, lines: &[u64]) -> String {
        let lang = self.lang;
        let number = lines.len();
        if number > MOST_LISTED {
            return tr!(
                lang,
                "an edit on one of {number} other lines would do as well",
                "también serviría un cambio en alguna de otras {number} líneas"
            );
        }
        let lines = any_of(lang, lines.iter().map(u64::to_string));
        tr!(
            lang,
            "an edit on line {lines} would do as well",
            "también serviría un cambio en la línea {lines}"
        )
    }

    pub(crate) fn see_repair(self) -> String {
        tr!(
            self.lang,
            "`tok-replay repair` on this file proposes the edits that fit the whole log",
            "`tok-replay repair` con este archivo propone los cambios que cuadran con todo el registro"
        )
    }
}
