//! How a repair ended.

use crate::notation::Lang;
use crate::repair::{Repair, Verdict};
use crate::words::Voice;
use crate::words::grammar::{Noun, count};

impl Voice<'_> {
    pub(crate) fn repair_verdict(self, repair: &Repair) -> String {
        let lang = self.lang;
        let made = repair.made().count();
        let edits = count(lang, made, Noun::Edit);
        let rest = match repair.verdict {
            Verdict::Sound => {
                return tr!(
                    lang,
                    "valid, with nothing to repair",
                    "es válido; no hay nada que corregir"
                );
            }
            Verdict::Repaired | Verdict::Open { .. } if repair.in_doubt().next().is_some() => {
                self.edits_in_doubt(repair)
            }
            Verdict::Repaired => {
                return tr!(lang, "valid with {edits}", "queda válido con {edits}");
            }
            Verdict::Beyond { most_edits } => {
                return tr!(
                    lang,
                    "beyond repair: no {most_edits} edits or fewer were found that make it legal, and \
                     more would invent a game",
                    "no tiene arreglo: no se encontró cómo dejarlo válido con {most_edits} cambios o \
                     menos, y con más sería inventar la partida"
                );
            }
            Verdict::Open { lost_at } => self.lines_open(repair.open.len(), lost_at),
            Verdict::Stuck { line } => tr!(
                lang,
                "the error on line {line} must be mended by hand",
                "el error de la línea {line} hay que corregirlo a mano"
            ),
        };
        if made == 0 {
            return rest;
        }
        tr!(lang, "with {edits}, {rest}", "con {edits}, {rest}")
    }

    fn edits_in_doubt(self, repair: &Repair) -> String {
        let lang = self.lang;
        let in_doubt = match repair.in_doubt().count() {
            1 if repair.made().next().is_some() => {
                tr!(lang, "1 more is still in doubt", "queda otro en duda")
            }
            edits if repair.made().next().is_some() => {
                tr!(lang, "{edits} more are still in doubt", "quedan otros {edits} en duda")
            }
            1 => tr!(lang, "1 edit is still in doubt", "queda 1 cambio en duda"),
            edits => {
                tr!(lang, "{edits} edits are still in doubt", "quedan {edits} cambios en duda")
            }
        };
        let guess = if repair.changes_winner() {
            ""
        } else {
            lang.pick(
                ", and --guess takes the likeliest",
                ", y con --guess se toma lo más probable",
            )
        };
        tr!(
            lang,
            "{in_doubt}; with --ask, you say what happened{guess}",
            "{in_doubt}; con --ask, tú dices qué pasó{guess}"
        )
    }

    fn lines_open(self, lines: usize, lost_at: Option<u64>) -> String {
        let lang = self.lang;
        let open = match lines {
            1 => tr!(lang, "1 line is still open", "queda 1 línea en duda"),
            _ => tr!(lang, "{lines} lines are still open", "quedan {lines} líneas en duda"),
        };
        let unexamined = lost_at.map(|line| {
            tr!(
                lang,
                ", which is too many to follow the game beyond line {line}",
                ", demasiadas para seguir la partida más allá de la línea {line}"
            )
        });
        let unexamined = unexamined.unwrap_or_default();
        tr!(
            lang,
            "{open}{unexamined}; with --ask, you say what was played",
            "{open}{unexamined}; con --ask, tú dices qué se jugó"
        )
    }
}

pub(crate) fn game_of_file(lang: Lang, file: &str, game: u64) -> String {
    tr!(lang, "{file}, game {game}", "{file}, partida {game}")
}
