//! Every word of the notation, in both languages.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::word_key::WordKey;
use crate::rules::{Colour, HouseRule, Ordinal, Rank, Suit};

/// A language of the notation, and of everything that is said about a log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Latin American Spanish.
    Es,
}

impl Lang {
    pub(crate) const ALL: [Self; 2] = [Self::En, Self::Es];

    pub(crate) fn pick<T>(self, english: T, spanish: T) -> T {
        match self {
            Self::En => english,
            Self::Es => spanish,
        }
    }

    pub(crate) fn tag(self) -> &'static str {
        self.pick("en", "es")
    }

    pub(crate) fn suit(self, letter: u8) -> Option<Suit> {
        let index = self.suit_letters().bytes().position(|known| known == letter)?;
        Some(Suit::ALL[index])
    }

    pub(crate) fn suit_letters(self) -> &'static str {
        self.pick("shdc", "pcdt")
    }
}

/// The word that begins a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Keyword {
    Format,
    Game,
    Study,
    Date,
    Players,
    Dealer,
    Board,
    Holes,
    Gate,
    Rule,
    Place,
    Round,
    Deal,
    Hand,
    Expect,
    Winner,
    Figure,
    Answer,
    Mark,
    Arrow,
    Label,
    Options,
    Legal,
    Illegal,
    Trail,
    Zoom,
}

impl Keyword {
    pub(crate) fn is_header(self) -> bool {
        matches!(
            self,
            Self::Date
                | Self::Players
                | Self::Dealer
                | Self::Board
                | Self::Holes
                | Self::Gate
                | Self::Rule
        )
    }
}

/// A word that begins a statement only on a line that is no turn, since a log may have it as a
/// player's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SoftKeyword {
    Panel,
    Hide,
    Size,
    Beside,
    Cover,
    Goal,

    Variation,
    End,

    Result,
}

/// The side of its spot that a label stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Side {
    Left,
    Right,
    Above,
    Below,
}

/// What a `hide` line can leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Hidden {
    Hands,
    Names,
    Reasons,
    Turns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MoveWord {
    Fold,
    Out,
    Back,
    To,
    Takes,
    Swap,
    /// Both the move and the place.
    Home,
    /// Spanish `entra`: into the home, or into play.
    Enters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Word {
    Keyword(Keyword),
    Soft(SoftKeyword),
    Side(Side),
    Hidden(Hidden),
    Move(MoveWord),
    Ordinal(Ordinal),
    Colour(Colour),
    Initial(Colour),
    HomeInitial,
    Bench,
    Start,
    And,
    Rank(Rank),
    Rule(HouseRule),
}

/// A word, its English forms and its Spanish forms. The first of each is the canonical one.
type Entry = (Word, &'static [&'static str], &'static [&'static str]);

const VOCABULARY: &[Entry] = &[
    (Word::Keyword(Keyword::Format), &["format"], &["formato"]),
    (Word::Keyword(Keyword::Game), &["game"], &["partida"]),
    (Word::Keyword(Keyword::Study), &["study"], &["ejemplo"]),
    (Word::Keyword(Keyword::Date), &["date"], &["fecha"]),
    (Word::Keyword(Keyword::Players), &["players"], &["jugadores"]),
    (Word::Keyword(Keyword::Dealer), &["dealer"], &["dealer", "repartidor"]),
    (Word::Keyword(Keyword::Board), &["board"], &["tablero"]),
    (Word::Keyword(Keyword::Holes), &["holes"], &["espacios"]),
    (Word::Keyword(Keyword::Gate), &["gate"], &["entrada"]),
    (Word::Keyword(Keyword::Rule), &["rule"], &["regla"]),
    (Word::Keyword(Keyword::Place), &["place"], &["coloca"]),
    (Word::Keyword(Keyword::Round), &["round"], &["ronda"]),
    (Word::Keyword(Keyword::Deal), &["deal"], &["reparto"]),
    (Word::Keyword(Keyword::Hand), &["hand"], &["mano"]),
    (Word::Keyword(Keyword::Expect), &["expect"], &["verifica"]),
    (Word::Keyword(Keyword::Winner), &["winner"], &["gana", "ganador"]),
    (Word::Keyword(Keyword::Figure), &["figure"], &["figura"]),
    (Word::Keyword(Keyword::Answer), &["answer"], &["respuesta"]),
    (Word::Keyword(Keyword::Mark), &["mark"], &["marca"]),
    (Word::Keyword(Keyword::Arrow), &["arrow"], &["flecha"]),
    (Word::Keyword(Keyword::Label), &["label"], &["etiqueta"]),
    (Word::Keyword(Keyword::Options), &["options"], &["opciones"]),
    (Word::Keyword(Keyword::Legal), &["legal"], &["legal"]),
    (Word::Keyword(Keyword::Illegal), &["illegal"], &["ilegal"]),
    (Word::Keyword(Keyword::Trail), &["trail"], &["rastro"]),
    (Word::Keyword(Keyword::Zoom), &["zoom"], &["zoom"]),
    (Word::Soft(SoftKeyword::Panel), &["panel"], &["cuadro"]),
    (Word::Soft(SoftKeyword::Hide), &["hide"], &["oculta"]),
    (Word::Soft(SoftKeyword::Size), &["size"], &["tamaño"]),
    (Word::Soft(SoftKeyword::Beside), &["beside"], &["junto"]),
    (Word::Soft(SoftKeyword::Cover), &["cover"], &["portada"]),
    (Word::Soft(SoftKeyword::Goal), &["goal"], &["reto"]),
    (Word::Soft(SoftKeyword::Variation), &["variation"], &["variante"]),
    (Word::Soft(SoftKeyword::End), &["end"], &["fin"]),
    (Word::Soft(SoftKeyword::Result), &["result"], &["resultado"]),
    (Word::Side(Side::Left), &["left"], &["izquierda"]),
    (Word::Side(Side::Right), &["right"], &["derecha"]),
    (Word::Side(Side::Above), &["above"], &["arriba"]),
    (Word::Side(Side::Below), &["below"], &["abajo"]),
    (Word::Hidden(Hidden::Hands), &["hands"], &["manos"]),
    (Word::Hidden(Hidden::Names), &["names"], &["nombres"]),
    (Word::Hidden(Hidden::Reasons), &["reasons", "reason"], &["motivos", "motivo"]),
    (Word::Hidden(Hidden::Turns), &["turns"], &["turnos"]),
    (Word::Move(MoveWord::Fold), &["fold", "discard", "pass"], &["descarta", "pasa"]),
    (Word::Move(MoveWord::Out), &["out"], &["sale", "saca"]),
    (Word::Move(MoveWord::Back), &["back"], &["atrás"]),
    // Spanish `a` is also the ace, and is filed there.
    (Word::Move(MoveWord::To), &["to"], &[]),
    (Word::Move(MoveWord::Takes), &["takes"], &["come"]),
    (Word::Move(MoveWord::Swap), &["swap"], &["cambia", "intercambia"]),
    (Word::Move(MoveWord::Home), &["home"], &["casa"]),
    (Word::Move(MoveWord::Enters), &[], &["entra"]),
    (Word::Ordinal(Ordinal::First), &["first"], &["primera"]),
    (Word::Ordinal(Ordinal::Second), &["second"], &["segunda"]),
    (Word::Ordinal(Ordinal::Third), &["third"], &["tercera"]),
    (Word::Ordinal(Ordinal::Fourth), &["fourth"], &["cuarta"]),
    (Word::Ordinal(Ordinal::Last), &["last"], &["última"]),
    (Word::Colour(Colour::Red), &["red"], &["rojo", "roja"]),
    (Word::Colour(Colour::Blue), &["blue"], &["azul"]),
    (Word::Colour(Colour::Green), &["green"], &["verde"]),
    (Word::Colour(Colour::Yellow), &["yellow"], &["amarillo", "amarilla"]),
    (Word::Colour(Colour::Orange), &["orange"], &["naranja"]),
    (Word::Colour(Colour::Purple), &["purple"], &["morado", "morada"]),
    (Word::Colour(Colour::White), &["white"], &["blanco", "blanca"]),
    (Word::Colour(Colour::Black), &["black"], &["negro", "negra"]),
    (Word::Initial(Colour::Red), &["R"], &["R"]),
    (Word::Initial(Colour::Blue), &["B"], &["Az"]),
    (Word::Initial(Colour::Green), &["G"], &["V"]),
    (Word::Initial(Colour::Yellow), &["Y"], &["Am"]),
    (Word::Initial(Colour::Orange), &["O"], &["N"]),
    (Word::Initial(Colour::Purple), &["P"], &["M"]),
    (Word::Initial(Colour::White), &["W"], &["Bco"]),
    (Word::Initial(Colour::Black), &["Bk"], &["Ngo"]),
    (Word::HomeInitial, &["H"], &["C"]),
    (Word::Bench, &["bench"], &["banca"]),
    (Word::Start, &["start"], &["arranque"]),
    // Spanish `y` is also yellow's initial, and is filed there.
    (Word::And, &["and"], &[]),
    (Word::Rank(Rank::Ace), &["A", "ace"], &["A", "as"]),
    (Word::Rank(Rank::Ten), &["T"], &["T"]),
    (Word::Rank(Rank::Jack), &["J", "jack"], &["J", "jota"]),
    (Word::Rank(Rank::Queen), &["Q", "queen"], &["Q", "reina"]),
    (Word::Rank(Rank::King), &["K", "king"], &["K", "rey"]),
    (Word::Rule(HouseRule::OptionalEntry), &["optional-entry"], &["entrada-opcional"]),
    (Word::Rule(HouseRule::CaptureOwn), &["capture-own"], &["come-propia"]),
    (Word::Rule(HouseRule::SevenSameMarble), &["seven-same-marble"], &["siete-misma-canica"]),
    (Word::Rule(HouseRule::GuardedStart), &["guarded-start"], &["arranque-protegido"]),
    (Word::Rule(HouseRule::DiscardOne), &["discard-one"], &["descarta-una"]),
    (Word::Rule(HouseRule::SitOutRound), &["sit-out-round"], &["espera-la-ronda"]),
    (Word::Rule(HouseRule::KeepHand), &["keep-hand"], &["conserva-la-mano"]),
    (Word::Rule(HouseRule::WaitAtGate), &["wait-at-gate"], &["espera-en-la-entrada"]),
    (Word::Rule(HouseRule::SwapForward), &["swap-forward"], &["cambio-adelante"]),
];

// These mean something only on a `goal` line, so they are not looked up anywhere else.
pub(super) const AT: [&str; 2] = ["at", "en"];
pub(super) const BEST: [&str; 2] = ["best", "mejor"];
pub(super) const IN: [&str; 2] = ["in", "en"];
pub(super) const CARDS: [&str; 8] =
    ["move", "moves", "card", "cards", "jugada", "jugadas", "carta", "cartas"];

/// Every way to write every word.
pub(crate) fn spellings() -> impl Iterator<Item = (&'static str, Word, Lang)> {
    VOCABULARY.iter().flat_map(|&(word, english, spanish)| {
        let english = english.iter().map(move |&text| (text, word, Lang::En));
        english.chain(spanish.iter().map(move |&text| (text, word, Lang::Es)))
    })
}

/// The text in lower case and without accents.
pub(crate) fn folded(text: &str) -> impl Iterator<Item = char> + '_ {
    text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase)
}

impl Word {
    /// Finds a word whatever its case and accents, but no house rule. A word that both languages
    /// share counts as English.
    pub(crate) fn look_up(text: &str) -> Option<(Self, Lang)> {
        static WORDS: LazyLock<FxHashMap<WordKey, (Word, Lang)>> = LazyLock::new(|| {
            let mut words = FxHashMap::default();
            for (text, word, lang) in spellings() {
                if let Some(key) = WordKey::of(text) {
                    words.entry(key).or_insert((word, lang));
                }
            }
            words
        });
        WORDS.get(&WordKey::of(text)?).copied()
    }

    pub(crate) fn of(text: &str) -> Option<Self> {
        Self::look_up(text).map(|(word, _)| word)
    }

    pub(crate) fn colour(self) -> Option<Colour> {
        match self {
            Self::Colour(colour) | Self::Initial(colour) => Some(colour),
            _ => None,
        }
    }

    /// The canonical form.
    pub(crate) fn text(self, lang: Lang) -> &'static str {
        static FORMS: LazyLock<FxHashMap<Word, [&str; 2]>> = LazyLock::new(|| {
            let first = |forms: &[&'static str]| forms.first().copied().unwrap_or_default();
            VOCABULARY
                .iter()
                .map(|&(word, english, spanish)| (word, [first(english), first(spanish)]))
                .collect()
        });
        FORMS.get(&self).map_or("", |&[english, spanish]| lang.pick(english, spanish))
    }
}

impl Keyword {
    pub(crate) fn text(self, lang: Lang) -> &'static str {
        Word::Keyword(self).text(lang)
    }
}

impl Colour {
    pub(crate) fn name(self, lang: Lang) -> &'static str {
        Word::Colour(self).text(lang)
    }

    pub(crate) fn initial(self, lang: Lang) -> &'static str {
        Word::Initial(self).text(lang)
    }
}

impl HouseRule {
    /// In either language, whatever its case and accents.
    pub(crate) fn named(text: &str) -> Option<Self> {
        let is_named =
            |rule: &Self| Lang::ALL.iter().any(|&lang| folded(text).eq(rule.name(lang).chars()));
        Self::ALL.into_iter().find(is_named)
    }

    pub(crate) fn name(self, lang: Lang) -> &'static str {
        Word::Rule(self).text(lang)
    }
}

impl Rank {
    const SYMBOLS: [&'static str; Self::COUNT] =
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

    pub(crate) fn symbol(self) -> &'static str {
        Self::SYMBOLS[self.index()]
    }
}

impl Suit {
    pub(crate) fn symbol(self) -> char {
        ['♠', '♥', '♦', '♣'][self as usize]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    /// It needs the inside, since nothing public lists the parser's words.
    #[test]
    fn the_grammar_and_the_parser_know_the_same_words() {
        let grammar =
            include_str!("../../grammar/tok.ebnf").replace("'\"'", "").replace("'\\\"'", "");
        let terminals = grammar.split('"').skip(1).step_by(2);
        // `x` is a sign to the parser, and needs no spaces.
        let words = terminals.filter(|text| text.starts_with(char::is_alphabetic) && *text != "x");
        let in_grammar: BTreeSet<String> = words.map(str::to_lowercase).collect();
        let spellings = super::spellings().map(|(text, ..)| text);
        let anyway = super::Lang::ALL.map(super::Lang::anyway);
        let of_goals = [&super::AT[..], &super::BEST, &super::IN, &super::CARDS].concat();
        let in_parser: BTreeSet<String> =
            spellings.chain(anyway).chain(of_goals).map(str::to_lowercase).collect();
        assert_eq!(in_grammar, in_parser);
    }
}
