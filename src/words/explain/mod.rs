//! The rule behind each code, where it comes from, and a wrong and a right example.

mod english;
mod spanish;

use crate::notation::Lang;
use crate::replay::Code;

#[derive(Clone, Copy)]
pub(crate) enum Origin {
    Book,
    Ruling,
    Both,
    House,
    Notation,
}

impl Origin {
    fn of(code: Code) -> Self {
        use Code::*;
        match code {
            Syntax | Header | Limit | UnknownPlayer | BadPosition | NoCapture | Ambiguous
            | NoMove | WrongResult | DuplicateFigure | NotIllegal | Unchecked | Corrected
            | TurnNumber | SkippedLine | DoubtfulColour | Encoding | ReservedName
            | OutdatedDrawing => Self::Notation,
            BadHole | OwnMarble | MustEnterHome => Self::Ruling,
            DealOrder | WrongDealer | HandSize | Deck | NotInHand | GameOver | NotAStarter
            | BenchEmpty | NoMarble | WrongDistance | HomeOvershoot | HomeJump => Self::Book,
            OutOfTurn | MustMove | NotBackward | BadSplit | BadSwap | SittingOut => Self::Both,
            StartGuarded => Self::House,
        }
    }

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
                "Source: a house rule. It is not in the rule book, and holds only where a log names it.",
                "Fuente: una regla de la casa. No está en el reglamento y solo vale si el registro la nombra.",
            ),
            Self::Notation => lang
                .pick("Source: the .tok notation, not the rule book.", "Fuente: la notación .tok, no el reglamento."),
        }
    }
}

pub(crate) struct Explanation {
    pub gist: &'static str,
    pub rule: &'static str,
    pub origin: Origin,
    beginning: &'static str,
    wrong_ending: &'static str,
    right_ending: &'static str,
}

impl Explanation {
    pub(crate) fn of(code: Code, lang: Lang) -> Self {
        let [gist, rule, beginning, wrong_ending, right_ending] =
            lang.pick(english::text(code), spanish::text(code));
        Self { gist, rule, origin: Origin::of(code), beginning, wrong_ending, right_ending }
    }

    fn example(&self, ending: &str) -> String {
        format!("{}\n{ending}", self.beginning).trim_start().to_owned()
    }

    pub(crate) fn wrong(&self) -> String {
        self.example(self.wrong_ending)
    }

    pub(crate) fn right(&self) -> String {
        self.example(self.right_ending)
    }
}

pub(crate) struct Headings {
    pub errors: &'static str,
    pub warnings: &'static str,
    pub wrong: &'static str,
    pub right: &'static str,
    pub line: &'static str,
}

pub(crate) fn headings(lang: Lang) -> Headings {
    lang.pick(
        Headings {
            errors: "Errors",
            warnings: "Warnings",
            wrong: "Wrong",
            right: "Right",
            line: "line",
        },
        Headings {
            errors: "Errores",
            warnings: "Avisos",
            wrong: "Incorrecto",
            right: "Correcto",
            line: "línea",
        },
    )
}
