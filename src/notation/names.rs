//! Players' names of several words, or with a hyphen or an apostrophe, outside quotes.

use std::borrow::Cow;

use super::cards::card;
use super::lexicon::is_everyday_word;
use super::token::{Parsed, is_letter, is_word_char, miss, player, skip, spanned, word};
use super::{PlayerName, Seated, Word, folded};

pub(super) const APOSTROPHES: [char; 4] = ['\'', '’', '´', 'ʼ'];
pub(super) const HYPHENS: [char; 3] = ['-', '‐', '‑'];

/// How a player's name is read.
#[derive(Clone, Copy)]
pub(super) enum Names<'n> {
    /// As one word, or a text in quotes.
    OneWord,
    /// As one of these, or else as a word and any capitalised ones after it that mean nothing.
    Among(&'n [String]),
}

impl Names<'_> {
    #[inline(always)]
    pub(super) fn player(self, input: &str) -> Parsed<'_, PlayerName<'_>> {
        let Self::Among(names) = self else { return player(input) };
        let listed = spanned(|input| listed_name(names, input))(input);
        let unlisted = || spanned(unlisted_name)(input);
        listed.or_else(|_| unlisted()).or_else(|_| player(input))
    }
}

/// The longest of the names that the text begins with.
pub(crate) fn name_at_start<'a, 'n>(
    names: &'n [String],
    text: &'a str,
) -> Option<(&'a str, &'n str)> {
    let found = names.iter().filter_map(|name| Some((past_name(name, text)?, name.as_str())));
    found.min_by_key(|(rest, _)| rest.len())
}

fn listed_name<'a>(names: &[String], input: &'a str) -> Parsed<'a, Seated<'a>> {
    match name_at_start(names, input) {
        Some((rest, name)) => Ok((rest, Seated::Name(Cow::Owned(name.to_owned())))),
        None => miss(input),
    }
}

fn is_in_word(c: char) -> bool {
    is_word_char(c) && !APOSTROPHES.contains(&c)
}

/// A name is known by its words, whatever their case and accents, and whatever joins them.
pub(super) fn past_name<'a>(name: &str, text: &'a str) -> Option<&'a str> {
    let joins =
        |c: char| matches!(c, ' ' | '.') || APOSTROPHES.contains(&c) || HYPHENS.contains(&c);
    let mut rest = None;
    for wanted in name.split(|c| !is_in_word(c)).filter(|word| !word.is_empty()) {
        let start = rest.map_or(text, |rest: &str| rest.trim_start_matches(joins));
        let after = start.trim_start_matches(is_in_word);
        if !folded(&start[..start.len() - after.len()]).eq(folded(wanted)) {
            return None;
        }
        rest = Some(after);
    }
    rest
}

/// Whether the text begins with a word that can only be a name.
fn begins_with_strange_word(text: &str) -> bool {
    let Ok((_, first)) = word(text) else { return false };
    let may_be_hole = first.contains(|c: char| c.is_ascii_digit());
    let is_known = Word::of(first).is_some() || is_everyday_word(first);
    text.starts_with(is_letter) && !is_known && !may_be_hole && card(text).is_err()
}

pub(super) fn begins_with_strange_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && begins_with_strange_word(text)
}

pub(super) fn unlisted_name(input: &str) -> Parsed<'_, Seated<'_>> {
    let start = skip(input);
    let (mut rest, _) = word(start)?;
    loop {
        let joined = rest.strip_prefix(HYPHENS).or_else(|| rest.strip_prefix(APOSTROPHES));
        let spaced = rest.strip_prefix(' ').filter(|next| begins_with_strange_capital(next));
        let Some(next) = joined.filter(|next| begins_with_strange_word(next)).or(spaced) else {
            return Ok((rest, Seated::of(Cow::Borrowed(&start[..start.len() - rest.len()]))));
        };
        (rest, _) = word(next)?;
    }
}
