//! A token among the words round it, which show what it belongs to.

use super::token::Token;
use crate::notation::Spanned;
use crate::notation::lexicon::Meaning;

#[derive(Clone, Copy)]
pub(super) struct Context<'t, 'a> {
    tokens: &'t [Spanned<Token<'a>>],
    index: usize,
}

impl<'t, 'a> Context<'t, 'a> {
    pub(super) fn new(tokens: &'t [Spanned<Token<'a>>], index: usize) -> Self {
        Self { tokens, index }
    }

    pub(super) fn token(self) -> &'t Spanned<Token<'a>> {
        &self.tokens[self.index]
    }

    /// All of the turn before it.
    pub(super) fn earlier(self) -> &'t [Spanned<Token<'a>>] {
        &self.tokens[..self.index]
    }

    pub(super) fn later(self) -> &'t [Spanned<Token<'a>>] {
        &self.tokens[self.index + 1..]
    }

    /// The clauses before its own, with the pause that ends them.
    pub(super) fn earlier_clauses(self) -> &'t [Spanned<Token<'a>>] {
        &self.tokens[..self.index - self.before().count()]
    }

    /// The pause that its clause follows.
    pub(super) fn pause(self) -> Option<Self> {
        Some(Self { index: self.earlier_clauses().len().checked_sub(1)?, ..self })
    }

    pub(super) fn turn_has(self, test: impl Fn(&Spanned<Token<'a>>) -> bool) -> bool {
        self.tokens.iter().any(test)
    }

    /// Its clause, from the token before it back to the last pause.
    pub(super) fn before(self) -> impl Iterator<Item = &'t Spanned<Token<'a>>> {
        self.earlier().iter().rev().take_while(|token| !token.is(Meaning::And))
    }

    /// Its clause, from the token after it on to the next pause.
    pub(super) fn after(self) -> impl Iterator<Item = &'t Spanned<Token<'a>>> {
        self.later().iter().take_while(|token| !token.is(Meaning::And))
    }

    pub(super) fn clause_has(self, test: impl Fn(&Spanned<Token<'a>>) -> bool) -> bool {
        self.before().chain(self.after()).any(test)
    }

    pub(super) fn previous_is(self, test: impl Fn(&Spanned<Token<'a>>) -> bool) -> bool {
        self.earlier().last().is_some_and(test)
    }

    pub(super) fn next_is(self, test: impl Fn(&Spanned<Token<'a>>) -> bool) -> bool {
        self.later().first().is_some_and(test)
    }

    /// Whether the token just before it has one of these meanings.
    pub(super) fn follows(self, meanings: &[Meaning]) -> bool {
        self.previous_is(|token| token.is_any(meanings))
    }

    pub(super) fn precedes(self, meanings: &[Meaning]) -> bool {
        self.next_is(|token| token.is_any(meanings))
    }

    /// The word that it hangs on: the nearest before it that is no article or the like.
    pub(super) fn head(self) -> Option<Self> {
        let index = self.earlier().iter().rposition(|token| !token.is_minor())?;
        Some(Self { index, ..self })
    }

    pub(super) fn head_is(self, test: impl Fn(&Spanned<Token<'a>>) -> bool) -> bool {
        self.head().is_some_and(|head| test(head.token()))
    }

    pub(super) fn hangs_on(self, meanings: &[Meaning]) -> bool {
        self.head_is(|head| head.is_any(meanings))
    }

    /// The nearest word after it in its clause that is no article or the like.
    pub(super) fn object(self) -> Option<&'t Spanned<Token<'a>>> {
        self.after().find(|token| !token.is_minor())
    }

    /// The nearest word before it in its clause that could be a verb.
    pub(super) fn verb(self) -> Option<&'t Spanned<Token<'a>>> {
        self.before().find(|token| token.may_be_verb())
    }
}
