//! Cuts what follows a turn's player into words that mean something.

use std::borrow::Cow;

use super::token::{Token, Tokens};
use crate::notation::cards::{card, suit_symbol};
use crate::notation::lexicon::{LONGEST_PHRASE, Meaning, Term, key, term_of};
use crate::notation::moves::is_over;
use crate::notation::names::{
    APOSTROPHES, begins_with_strange_capital, name_at_start, unlisted_name,
};
use crate::notation::ornament::is_emoji;
use crate::notation::token::{Parsed, fail, hole, is_word_char, skip, without_ctrl_z};
use crate::notation::{
    FaultKind, HoleName, HoleRegion, Lang, Seated, Span, Spanned, Word, is_separator,
};
use crate::rules::Way;

/// No turn takes more, and clauses are compared with each other.
const MOST_TOKENS: usize = 100;
const DASHES: [char; 6] = ['-', '–', '—', '−', '‐', '‑'];
/// Each of these ends a clause, as `and` does.
const PAUSES: [char; 10] = [',', ';', '.', '!', '…', '(', ')', '[', ']', '/'];
const SILENT_MARKS: [char; 8] = [' ', '\t', ':', '¡', '¿', '*', '_', '='];

struct Reader<'a, 'n> {
    names: &'n [String],
    /// Whether a capital means anything in this line.
    has_small_letters: bool,
    /// Whether a capture or a swap has been told, so that a rival's name is due.
    awaits_rival: bool,
    /// Whether a space or the like comes before the present token.
    is_set_apart: bool,
    tokens: Tokens<'a>,
}

pub(super) fn tokens<'a>(input: &'a str, names: &[String]) -> Parsed<'a, Tokens<'a>> {
    let said = input.split(['#', '"', '“']).next().unwrap_or_default();
    let has_small_letters = said.contains(char::is_lowercase);
    let mut reader = Reader {
        names,
        has_small_letters,
        awaits_rival: false,
        is_set_apart: false,
        tokens: Vec::new(),
    };
    let mut rest = input;
    while !is_over(without_ctrl_z(rest)) {
        let start = rest.trim_start_matches(SILENT_MARKS);
        if reader.tokens.len() == MOST_TOKENS {
            return fail(FaultKind::StrayWord, Span::between(start, past_word(start)));
        }
        reader.is_set_apart = start.len() < rest.len();
        let (after, token) = reader.token(start)?;
        rest = after;
        if let Some(value) = token {
            let token = Spanned { value, span: Span::between(start, after) };
            reader.awaits_rival |=
                token.is_any(&[Meaning::Takes, Meaning::Sends, Meaning::Way(Way::Swap)]);
            reader.tokens.push(token);
        }
    }
    Ok((rest, reader.tokens))
}

/// The text after its first word, which may have an apostrophe inside.
fn past_word(text: &str) -> &str {
    text.trim_start_matches(|c| is_word_char(c) || APOSTROPHES.contains(&c))
}

/// The longest phrase of the lexicon that the text begins with.
pub(super) fn phrase(text: &str) -> Option<(&str, Term)> {
    let mut longest = None;
    let mut rest = text;
    for _ in 0..LONGEST_PHRASE {
        let start = rest.trim_start_matches(' ');
        rest = past_word(start);
        if rest.len() == start.len() {
            break;
        }
        if let Some(term) = term_of(&text[..text.len() - rest.len()]) {
            longest = Some((rest, term));
        }
    }
    longest
}

/// Its letters touch its number, since `y 2` and `o 9` are no holes.
fn joined_hole(text: &str) -> Option<(&str, HoleName)> {
    let (rest, name) = hole(text).ok()?;
    let is_joined = !text[..text.len() - rest.len()].contains(is_separator);
    (is_joined && name.region != HoleRegion::Unknown).then_some((rest, name))
}

impl<'a> Reader<'a, '_> {
    fn last(&self) -> Option<&Token<'a>> {
        self.tokens.last().map(|token| &token.value)
    }

    fn follows_marble(&self) -> bool {
        self.tokens.last().is_some_and(Spanned::is_marble)
    }

    /// A suit's symbol is the card's if it follows one, and otherwise only an emoji.
    fn suit(&self, text: &'a str) -> Option<(&'a str, Meaning)> {
        let (rest, suit) = suit_symbol(skip(text)).ok()?;
        let last = self.tokens.last()?;
        let follows_card = match last.value {
            Token::Card(card) => card.suit.is_none() && card.letter.is_none(),
            _ => last.may_be_card() || last.is(Meaning::Of),
        };
        follows_card.then_some((rest, Meaning::Suit(suit)))
    }

    /// None for a mark that says nothing.
    fn token(&self, text: &'a str) -> Parsed<'a, Option<Token<'a>>> {
        if let Some((rest, meaning)) = self.suit(text).or_else(|| self.sign(text)) {
            return Ok((rest, Some(Token::Word(meaning.into()))));
        }
        if let Some(rest) = text.strip_prefix(is_emoji) {
            return Ok((rest, None));
        }
        if let Some((rest, token)) = self.word(text) {
            return Ok((rest, Some(token)));
        }
        let after_word = past_word(text);
        let rest = if after_word.len() < text.len() {
            after_word
        } else {
            text.trim_start_matches(|c| !is_separator(c))
        };
        fail(FaultKind::UnknownWord, Span::between(text, rest))
    }

    fn sign(&self, text: &'a str) -> Option<(&'a str, Meaning)> {
        if let Some(rest) = text.strip_prefix("<>").or_else(|| text.strip_prefix('↔')) {
            return Some((rest, Meaning::Way(Way::Swap)));
        }
        if let Some(rest) = text.strip_prefix('+') {
            return Some((rest, Meaning::Way(Way::Forward)));
        }
        if let Some(rest) = text.strip_prefix(['x', 'X', '×'])
            && joined_hole(skip(rest)).is_some()
        {
            return Some((rest, Meaning::Takes));
        }
        if let Some(rest) = text.strip_prefix('→') {
            return Some((rest, Meaning::To));
        }
        if let Some(rest) = text.strip_prefix(DASHES) {
            return self.dash(rest);
        }
        let opinion = text.strip_prefix("!?").or_else(|| text.strip_prefix("?!"));
        Some((opinion.or_else(|| text.strip_prefix(PAUSES))?, Meaning::And))
    }

    /// `rest` is what follows the dash.
    fn dash(&self, rest: &'a str) -> Option<(&'a str, Meaning)> {
        if let Some(rest) = rest.strip_prefix('>') {
            return Some((rest, Meaning::To));
        }
        if self.follows_marble() && joined_hole(skip(rest)).is_some() {
            return Some((rest, Meaning::To));
        }
        let touches_hole = !self.is_set_apart && matches!(self.last(), Some(Token::Hole(_)));
        if touches_hole && rest.starts_with(|c: char| c.is_ascii_digit()) {
            return Some((rest, Meaning::To));
        }
        // In `Ana -4` it is a minus, but in `Ana-4` it may only join.
        if rest.starts_with('4') && !matches!(self.last(), Some(Token::Number(_))) {
            return self.is_set_apart.then_some((rest, Meaning::Way(Way::Back)));
        }
        // A dash at the end may lack its hole.
        (!is_over(rest)).then_some((rest, Meaning::And))
    }

    fn word(&self, text: &'a str) -> Option<(&'a str, Token<'a>)> {
        let rest = past_word(text);
        let written = &text[..text.len() - rest.len()];
        if written.starts_with(APOSTROPHES) && matches!(self.last(), Some(Token::Player(_))) {
            return matches!(key(written).as_str(), "" | "s").then_some((rest, Token::Possessive));
        }
        let as_word = self.game_word(text, written);
        let as_name = name_at_start(self.names, text).filter(|(after, name)| {
            // A player may be called Con or Dama.
            let is_due = self.awaits_rival && text.starts_with(name);
            as_word.as_ref().is_none_or(|(rest, _)| is_due || after.len() < rest.len())
        });
        let as_name = as_name
            .map(|(rest, name)| (rest, Token::Player(Seated::Name(Cow::Owned(name.to_owned())))));
        as_name.or(as_word).or_else(|| self.unlisted_player(text))
    }

    /// `written` is the text's first word.
    fn game_word(&self, text: &'a str, written: &str) -> Option<(&'a str, Token<'a>)> {
        let rest = &text[written.len()..];
        let as_card = card(text).ok().filter(|_| !written.contains(APOSTROPHES));
        if let Some((rest, name)) = as_card.filter(|(_, name)| name.suit.is_some()) {
            return Some((rest, Token::Card(name)));
        }
        if let Some((rest, mut term)) = phrase(text) {
            // `Paso` is "I pass", but `un paso` is a step.
            let follows_one = self
                .tokens
                .last()
                .is_some_and(|last| last.is(Meaning::Article) || last.number() == Some(1));
            if follows_one && term.phrase == "paso" {
                term.meaning = Meaning::Unit;
            }
            return Some((rest, Token::Word(term)));
        }
        if written.eq_ignore_ascii_case("a") && !self.is_ace(written, rest) {
            return Some((rest, Token::Word(self.article_or_preposition(rest))));
        }
        if written.starts_with(|c: char| c.is_ascii_digit())
            && let Ok(number) = key(written).parse()
        {
            return Some((rest, Token::Number(number)));
        }
        let as_card = as_card.map(|(rest, name)| (rest, Token::Card(name)));
        as_card.or_else(|| joined_hole(text).map(|(rest, name)| (rest, Token::Hole(name))))
    }

    /// `a` is also an article and a preposition, and is the ace where it can be neither.
    fn is_ace(&self, written: &str, rest: &'a str) -> bool {
        let next = skip(rest);
        let is_capital = written == "A" && self.has_small_letters;
        let governs_nothing = match phrase(next) {
            Some((_, term)) => matches!(
                term.meaning,
                Meaning::And
                    | Meaning::Of
                    | Meaning::Moves
                    | Meaning::Way(_)
                    | Meaning::Enters
                    | Meaning::Inside
                    | Meaning::Takes
            ),
            None => !next.starts_with(is_word_char),
        };
        is_capital || governs_nothing
    }

    /// `a` is English before an English word, and before a card if no Spanish leads to it.
    fn article_or_preposition(&self, rest: &str) -> Term {
        let next = skip(rest);
        let may_be_english = self.tokens.last().is_none_or(|last| {
            last.is_in(Lang::En) || (last.is(Meaning::And) && !last.is_in(Lang::Es))
        });
        let is_article = match phrase(next) {
            Some((_, term)) => term.lang == Some(Lang::En),
            None => may_be_english && card(next).is_ok(),
        };
        let (meaning, lang) =
            if is_article { (Meaning::Article, Lang::En) } else { (Meaning::To, Lang::Es) };
        Term { meaning, phrase: "a", lang: Some(lang) }
    }

    /// A colour, or what looks like a name where one is due.
    fn unlisted_player(&self, text: &'a str) -> Option<(&'a str, Token<'a>)> {
        let rest = text.trim_start_matches(is_word_char);
        if let Some(Word::Colour(colour)) = Word::of(&text[..text.len() - rest.len()]) {
            return Some((rest, Token::Player(Seated::Colour(colour))));
        }
        if !self.awaits_rival || !self.has_small_letters || !begins_with_strange_capital(text) {
            return None;
        }
        unlisted_name(text).ok().map(|(rest, name)| (rest, Token::Player(name)))
    }
}
