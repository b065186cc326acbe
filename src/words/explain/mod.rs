//! The rule behind each code, where it comes from, and a wrong and a right example.

mod entry;
mod house;
mod moves;
mod notation;
mod turns;
mod warnings;

use crate::notation::Lang;
use crate::replay::Code;
pub(crate) use entry::Origin;
use entry::{Entry, Text};
pub(crate) use house::rule_text;

fn entry_of(code: Code) -> &'static Entry {
    match code {
        Code::Syntax => &notation::SYNTAX,
        Code::Header => &notation::HEADER,
        Code::Limit => &notation::LIMIT,
        Code::UnknownPlayer => &notation::UNKNOWN_PLAYER,
        Code::BadHole => &notation::BAD_HOLE,
        Code::BadPosition => &notation::BAD_POSITION,
        Code::NoCapture => &notation::NO_CAPTURE,
        Code::Ambiguous => &notation::AMBIGUOUS,
        Code::NoMove => &notation::NO_MOVE,
        Code::WrongResult => &notation::WRONG_RESULT,
        Code::DuplicateFigure => &notation::DUPLICATE_FIGURE,
        Code::NoSolution => &notation::NO_SOLUTION,
        Code::NotIllegal => &notation::NOT_ILLEGAL,
        Code::DealOrder => &turns::DEAL_ORDER,
        Code::WrongDealer => &turns::WRONG_DEALER,
        Code::HandSize => &turns::HAND_SIZE,
        Code::Deck => &turns::DECK,
        Code::OutOfTurn => &turns::OUT_OF_TURN,
        Code::NotInHand => &turns::NOT_IN_HAND,
        Code::MustMove => &turns::MUST_MOVE,
        Code::GameOver => &turns::GAME_OVER,
        Code::NotAStarter => &moves::NOT_A_STARTER,
        Code::BenchEmpty => &moves::BENCH_EMPTY,
        Code::NoMarble => &moves::NO_MARBLE,
        Code::WrongDistance => &moves::WRONG_DISTANCE,
        Code::NotBackward => &moves::NOT_BACKWARD,
        Code::OwnMarble => &moves::OWN_MARBLE,
        Code::MustEnterHome => &moves::MUST_ENTER_HOME,
        Code::HomeOvershoot => &moves::HOME_OVERSHOOT,
        Code::HomeJump => &moves::HOME_JUMP,
        Code::BadSplit => &moves::BAD_SPLIT,
        Code::BadSwap => &moves::BAD_SWAP,
        Code::StartGuarded => &moves::START_GUARDED,
        Code::Unchecked => &warnings::UNCHECKED,
        Code::Corrected => &warnings::CORRECTED,
        Code::Irregular => &warnings::IRREGULAR,
        Code::SittingOut => &warnings::SITTING_OUT,
        Code::TurnNumber => &warnings::TURN_NUMBER,
        Code::SkippedLine => &warnings::SKIPPED_LINE,
        Code::DoubtfulLine => &warnings::DOUBTFUL_LINE,
        Code::DoubtfulColour => &warnings::DOUBTFUL_COLOUR,
        Code::ReservedName => &warnings::RESERVED_NAME,
        Code::OutdatedDrawing => &warnings::OUTDATED_DRAWING,
    }
}

pub(crate) struct Explanation {
    pub gist: &'static str,
    pub rule: &'static str,
    pub origin: Origin,
    text: &'static Text,
}

impl Explanation {
    pub(crate) fn of(code: Code, lang: Lang) -> Self {
        let entry = entry_of(code);
        let text = lang.pick(&entry.english, &entry.spanish);
        Self { gist: text.gist, rule: text.rule, origin: entry.origin, text }
    }

    fn example(&self, ending: &str) -> String {
        format!("{}\n{ending}", self.text.beginning).trim_start().to_owned()
    }

    pub(crate) fn wrong(&self) -> String {
        self.example(self.text.wrong_ending)
    }

    pub(crate) fn right(&self) -> String {
        self.example(self.text.right_ending)
    }
}

pub(crate) struct Headings {
    pub errors: &'static str,
    pub warnings: &'static str,
    pub wrong: &'static str,
    pub right: &'static str,
    pub line: &'static str,
    pub house_rules: &'static str,
    pub with_rule: &'static str,
    pub without_rule: &'static str,
    pub valid: &'static str,
}

pub(crate) fn headings(lang: Lang) -> Headings {
    lang.pick(
        Headings {
            errors: "Errors",
            warnings: "Warnings",
            wrong: "Wrong",
            right: "Right",
            line: "line",
            house_rules: "House rules",
            with_rule: "With the rule",
            without_rule: "Without it",
            valid: "the log is valid.",
        },
        Headings {
            errors: "Errores",
            warnings: "Avisos",
            wrong: "Incorrecto",
            right: "Correcto",
            line: "línea",
            house_rules: "Variantes de las reglas",
            with_rule: "Con la variante",
            without_rule: "Sin ella",
            valid: "el registro es válido.",
        },
    )
}
