//! The form in which each explanation is written down.

use crate::notation::Lang;

pub(super) struct Entry {
    pub origin: Origin,
    pub english: Text,
    pub spanish: Text,
}

pub(super) struct Text {
    pub gist: &'static str,
    pub rule: &'static str,
    /// The lines that the wrong example and the right one share.
    pub beginning: &'static str,
    pub wrong_ending: &'static str,
    pub right_ending: &'static str,
}

/// Where a rule comes from.
#[derive(Clone, Copy)]
pub(crate) enum Origin {
    Book,
    Ruling,
    Both,
    House,
    Notation,
}

impl Origin {
    pub(crate) fn text(self, lang: Lang) -> &'static str {
        match self {
            Self::Book => lang.pick("Source: the rule book.", "Fuente: el reglamento."),
            Self::Ruling => lang.pick(
                "Source: our ruling, on a point where the rule book is silent.",
                "Fuente: criterio nuestro, en un punto que el reglamento no aclara.",
            ),
            Self::Both => lang.pick(
                "Source: the rule book, and our ruling where it is marked so.",
                "Fuente: el reglamento, y criterio nuestro donde así se indica.",
            ),
            Self::House => lang.pick(
                "Source: a house rule. It is not in the rule book, and holds only where a log \
                 names it.",
                "Fuente: una variante de las reglas. No está en el reglamento y solo vale si el registro \
                 la nombra.",
            ),
            Self::Notation => lang.pick(
                "Source: the .tok notation, not the rule book.",
                "Fuente: la notación .tok, no el reglamento.",
            ),
        }
    }
}
