//! A word of a turn, and what kind of word it is.

use crate::notation::lexicon::{Meaning, Term};
use crate::notation::{CardName, Fault, FaultKind, HoleName, Lang, Seated, Spanned};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Word(Term),
    Card(CardName),
    Number(u32),
    Hole(HoleName),
    Player(Seated<'a>),
    /// The `'s` after a name.
    Possessive,
}

pub(super) type Tokens<'a> = Vec<Spanned<Token<'a>>>;

impl Spanned<Token<'_>> {
    fn term(&self) -> Option<Term> {
        if let Token::Word(term) = self.value { Some(term) } else { None }
    }

    pub(super) fn meaning(&self) -> Option<Meaning> {
        self.term().map(|term| term.meaning)
    }

    pub(super) fn is_any(&self, meanings: &[Meaning]) -> bool {
        self.meaning().is_some_and(|meaning| meanings.contains(&meaning))
    }

    /// Whether it is one of these phrases of the lexicon.
    pub(super) fn is_written(&self, phrases: &[&str]) -> bool {
        self.term().is_some_and(|term| phrases.contains(&term.phrase))
    }

    pub(super) fn is_in(&self, lang: Lang) -> bool {
        self.term().is_some_and(|term| term.lang == Some(lang))
    }

    pub(super) fn is_punctuation(&self) -> bool {
        self.term() == Some(Meaning::And.into())
    }

    /// Whether it tells of a capture or of the home.
    pub(super) fn tells_outcome(&self) -> bool {
        use Meaning::{At, Enters, Home, Inside};
        self.tells_capture() || self.is_any(&[Enters, Home, Inside, At])
    }

    pub(super) fn is_player(&self) -> bool {
        matches!(self.value, Token::Player(_))
    }

    pub(super) fn is_ordinal(&self) -> bool {
        matches!(self.meaning(), Some(Meaning::Ordinal(_)))
    }

    /// Whether it tells which marble is meant.
    pub(super) fn is_marble(&self) -> bool {
        self.is_ordinal() || matches!(self.value, Token::Hole(_))
    }

    /// In figures or in words, but for "one", which need not be a number.
    pub(super) fn number(&self) -> Option<u32> {
        match (&self.value, self.meaning()) {
            (Token::Number(number), _) => Some(*number),
            (_, Some(Meaning::Number(number))) => Some(number.into()),
            _ => None,
        }
    }

    pub(super) fn may_be_card(&self) -> bool {
        let is_rank = matches!(self.meaning(), Some(Meaning::Rank(_)));
        is_rank || self.number().is_some() || matches!(self.value, Token::Card(_))
    }

    pub(super) fn tells_capture(&self) -> bool {
        self.is_any(&[Meaning::Takes, Meaning::Bench])
    }

    /// Whether it is an article, a pronoun, or a noun that every turn could have.
    pub(super) fn is_minor(&self) -> bool {
        use Meaning::{Article, Card, Definite, Filler, Him, Marble, Marbles, One, Other, Own};
        self.is_any(&[Filler, Definite, Article, Own, Him, Other, One, Marble, Marbles, Card])
    }

    pub(super) fn may_be_verb(&self) -> bool {
        use Meaning::{Enters, Moves, Takes, Way};
        self.is_light_verb() || matches!(self.meaning(), Some(Moves | Way(_) | Enters | Takes))
    }

    /// Spanish `a` leads to a place, but also to whoever or whatever a verb acts on.
    pub(super) fn may_mark_object(&self) -> bool {
        self.is(Meaning::To) && self.is_written(&["a", "al"])
    }

    /// Whether it is a form of `meter`, which takes a marble as its object where `entrar` takes a place.
    pub(super) fn puts_in(&self) -> bool {
        self.is_written(&["mete", "metió", "meto", "metí", "metiendo", "para meter"])
    }

    /// Whether it is a verb that every turn is a case of.
    pub(super) fn is_light_verb(&self) -> bool {
        self.is_any(&[Meaning::Plays, Meaning::Brings, Meaning::Sends, Meaning::Arrives])
    }

    pub(super) fn is(&self, meaning: Meaning) -> bool {
        self.meaning() == Some(meaning)
    }

    pub(super) fn stray(&self) -> Fault {
        Fault { kind: FaultKind::StrayWord, span: self.span }
    }
}
