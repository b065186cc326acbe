//! The name of each slip, and an edit in one line.

use crate::repair::{Amendment, Certainty, Change, Doubt, Proposal};
use crate::replay::{Slip, clip_line};
use crate::words::Voice;
use crate::words::grammar::all_of;

impl Voice<'_> {
    pub(crate) fn slip(self, slip: Slip) -> &'static str {
        let lang = self.lang;
        match slip {
            Slip::ForgottenTurn => lang.pick("a forgotten turn", "faltó anotar un turno"),
            Slip::ForgottenFold => lang.pick("a forgotten fold", "faltó anotar un descarte"),
            Slip::Card(_) => lang.pick("the wrong card", "carta equivocada"),
            Slip::Marble => lang.pick("the wrong marble or move", "canica o jugada equivocada"),
            Slip::Player(_) => lang.pick("the wrong player", "jugador equivocado"),
            Slip::Order => lang.pick("two lines swapped", "dos líneas anotadas al revés"),
            Slip::Twice => lang.pick("a line written twice", "línea anotada dos veces"),
            Slip::Stray => {
                lang.pick("a line that was never a turn", "una línea que no era un turno")
            }
            Slip::StopsEarly => {
                lang.pick("the last turns were not written", "no se anotaron los últimos turnos")
            }
            Slip::Unreadable => {
                lang.pick("a turn that cannot be read", "un turno que no se entiende")
            }
            Slip::Marked => {
                lang.pick("a marked line that is a turn", "una línea marcada que sí es un turno")
            }
            Slip::Miscount(_) => lang.pick("a miscount that stood", "se contó mal y así se quedó"),
            Slip::Spelling => lang.pick("a misspelt word", "palabra mal escrita"),
            Slip::Unseen => {
                lang.pick("a move that nobody wrote down", "una jugada que nadie anotó")
            }
            Slip::Open => {
                lang.pick("a line that does not say which move", "no dice cuál fue la jugada")
            }
            Slip::Board => lang.pick("another board", "el tablero era otro"),
            Slip::Dealer => lang.pick("another dealer", "repartió otra persona"),
            Slip::Rule(_) => lang.pick("a house rule", "una variante de las reglas"),
        }
    }

    pub(crate) fn amendment(self, amendment: &Amendment) -> String {
        let lang = self.lang;
        if let (Slip::Order, [first, second]) = (amendment.slip, amendment.changes.as_slice()) {
            let first = first.line;
            let second = second.line;
            return tr!(
                lang,
                "lines {first} and {second}: the other way round",
                "líneas {first} y {second}: en el otro orden"
            );
        }
        let is_added_here =
            |change: &Change| change.old.is_none() && change.line == amendment.line();
        if amendment.changes.iter().all(is_added_here) {
            return self.additions(amendment.line(), &amendment.changes);
        }
        all_of(lang, amendment.changes.iter().map(|change| self.change(change)))
    }

    fn additions(self, line: u64, changes: &[Change]) -> String {
        let lang = self.lang;
        let texts = changes.iter().filter_map(|change| change.new.as_deref());
        let new = all_of(lang, texts.map(|text| format!("`{}`", clip_line(text))));
        tr!(lang, "above line {line}: {new}", "antes de la línea {line}: {new}")
    }

    fn change(self, change: &Change) -> String {
        let lang = self.lang;
        let line = change.line;
        let new = change.new.as_deref().map(clip_line);
        match (change.old.as_deref().map(clip_line), new) {
            (Some(old), Some(new)) => {
                tr!(
                    lang,
                    "line {line}: `{new}` for `{old}`",
                    "línea {line}: `{new}` en vez de `{old}`"
                )
            }
            (Some(old), None) => {
                tr!(lang, "line {line}: without `{old}`", "línea {line}: sin `{old}`")
            }
            (None, _) => self.additions(line, std::slice::from_ref(change)),
        }
    }

    /// None if the edit is made, and was neither asked about nor guessed.
    pub(crate) fn certainty(self, certainty: Certainty) -> Option<&'static str> {
        match certainty {
            Certainty::Sure | Certainty::Answered => None,
            Certainty::Guessed => Some(self.lang.pick("a guess", "suposición")),
            Certainty::InDoubt(_) => {
                Some(self.lang.pick("not sure, so not made", "en duda; no se aplica"))
            }
        }
    }

    /// None if the list of alternatives says it.
    pub(crate) fn doubt(self, proposal: &Proposal) -> Option<&'static str> {
        let lang = self.lang;
        Some(match proposal.doubt()? {
            Doubt::Rivals if !proposal.alternatives.is_empty() => return None,
            Doubt::Rivals | Doubt::Unconfirmed => lang.pick(
                "The rest of the log does not show that this is right.",
                "El resto del registro no confirma que así haya sido.",
            ),
            Doubt::Dependent => lang.pick(
                "It depends on another edit that is not sure.",
                "Depende de otro cambio que está en duda.",
            ),
            Doubt::Winner => lang.pick(
                "The game would then have another winner than the log gives it.",
                "La partida tendría otro ganador que el que dice el registro.",
            ),
        })
    }

    /// It stands above the list of an edit's alternatives.
    pub(crate) fn fit_as_well(self, proposal: &Proposal) -> &'static str {
        let is_one = proposal.alternatives.len() == 1;
        let (english, spanish) = match proposal.certainty {
            Certainty::Sure if is_one => (
                "This fits too, but is unlikely or gives the same game:",
                "Esto también cuadra, pero es poco probable o da la misma partida:",
            ),
            Certainty::Sure => (
                "These fit too, but are unlikely or give the same game:",
                "Estos también cuadran, pero son poco probables o dan la misma partida:",
            ),
            _ if is_one => ("This would fit as well:", "Esto cuadraría igual:"),
            _ => ("Any of these would fit as well:", "Cualquiera de estos cuadraría igual:"),
        };
        self.lang.pick(english, spanish)
    }

    /// One way to read an open line.
    pub(crate) fn reading(self, amendment: &Amendment) -> String {
        match amendment.changes.iter().find_map(|change| change.new.as_deref()) {
            Some(turn) => clip_line(turn),
            None => tr!(self.lang, "it was no turn", "no fue un turno"),
        }
    }

    pub(crate) fn and_more(self, more: usize) -> String {
        tr!(self.lang, "and {more} more", "y {more} más")
    }

    pub(crate) fn still_open(self, text: &str) -> String {
        let text = clip_line(text);
        tr!(
            self.lang,
            "`{text}` can still mean any of these",
            "`{text}` aún puede ser cualquiera de estas"
        )
    }
}
