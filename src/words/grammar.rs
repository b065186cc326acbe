//! Small parts of sentences: lists, counts and the names of cards.

use crate::notation::Lang;
use crate::rules::Rank;

/// A study's hand may be of any size, so a sentence names no more cards than this.
pub(super) const MOST_LISTED_CARDS: usize = 13;

pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    let Some(first) = chars.next() else { return String::new() };
    first.to_uppercase().chain(chars).collect()
}

/// `conjunction` is given the last item, since in Spanish its sound decides the word.
fn joined<T: AsRef<str>>(
    items: impl IntoIterator<Item = T>,
    conjunction: impl Fn(&str) -> &'static str,
) -> String {
    let items: Vec<T> = items.into_iter().collect();
    let mut text = String::new();
    for (index, item) in items.iter().map(AsRef::as_ref).enumerate() {
        match index {
            0 => {}
            _ if index + 1 == items.len() => text.extend([" ", conjunction(item), " "]),
            _ => text.push_str(", "),
        }
        text.push_str(item);
    }
    text
}

/// Whether a Spanish word begins with this vowel's sound. An h is silent, and the i of "hielo" is
/// no vowel.
fn sounds_first(word: &str, vowel: [char; 2]) -> bool {
    let word = word.to_lowercase();
    word.trim_start_matches('h').starts_with(vowel) && !word.starts_with("hie")
}

/// Spanish changes "y" to "e" before the sound of an i.
fn spanish_and(next: &str) -> &'static str {
    if sounds_first(next, ['i', 'í']) { "e" } else { "y" }
}

/// Spanish changes "o" to "u" before the sound of an o, which also begins "ocho" and "once".
fn spanish_or(next: &str) -> &'static str {
    let is_ocho_or_once = next.starts_with('8') || next.split(' ').next() == Some("11");
    if sounds_first(next, ['o', 'ó']) || is_ocho_or_once { "u" } else { "o" }
}

pub(super) fn all_of<T: AsRef<str>>(lang: Lang, items: impl IntoIterator<Item = T>) -> String {
    joined(items, |last| lang.pick("and", spanish_and(last)))
}

pub(super) fn any_of<T: AsRef<str>>(lang: Lang, items: impl IntoIterator<Item = T>) -> String {
    joined(items, |last| lang.pick("or", spanish_or(last)))
}

#[derive(Clone, Copy)]
pub(super) enum Noun {
    Card,
    Choice,
    Edit,
    File,
    Game,
    Line,
    Marble,
    Step,
    Study,
    Turn,
}

impl Noun {
    /// The singular and the plural.
    fn forms(self, lang: Lang) -> [&'static str; 2] {
        match self {
            Self::Card => lang.pick(["card", "cards"], ["carta", "cartas"]),
            Self::Choice => lang.pick(["choice", "choices"], ["decisión", "decisiones"]),
            Self::Edit => lang.pick(["edit", "edits"], ["cambio", "cambios"]),
            Self::File => lang.pick(["file", "files"], ["archivo", "archivos"]),
            Self::Game => lang.pick(["game", "games"], ["partida", "partidas"]),
            Self::Line => lang.pick(["line", "lines"], ["línea", "líneas"]),
            Self::Marble => lang.pick(["marble", "marbles"], ["canica", "canicas"]),
            Self::Step => lang.pick(["step", "steps"], ["paso", "pasos"]),
            Self::Study => lang.pick(["study", "studies"], ["ejemplo", "ejemplos"]),
            Self::Turn => lang.pick(["turn", "turns"], ["turno", "turnos"]),
        }
    }
}

/// `1 step`, `3 steps`.
pub(super) fn count(lang: Lang, number: impl TryInto<u64>, noun: Noun) -> String {
    let [singular, plural] = noun.forms(lang);
    match number.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {singular}"),
        number => format!("{number} {plural}"),
    }
}

pub(super) fn rank_name(lang: Lang, rank: Rank) -> &'static str {
    match rank {
        Rank::Ace => lang.pick("ace", "as"),
        Rank::Jack => lang.pick("jack", "jota"),
        Rank::Queen => lang.pick("queen", "reina"),
        Rank::King => lang.pick("king", "rey"),
        _ => rank.symbol(),
    }
}

fn is_feminine(rank: Rank) -> bool {
    matches!(rank, Rank::Jack | Rank::Queen)
}

/// `an 8`, `una jota`.
pub(super) fn a_card(lang: Lang, rank: Rank) -> String {
    let english = if matches!(rank, Rank::Ace | Rank::Eight) { "an" } else { "a" };
    let spanish = if is_feminine(rank) { "una" } else { "un" };
    format!("{} {}", lang.pick(english, spanish), rank_name(lang, rank))
}

/// `the 8`, `la jota`.
pub(super) fn the_card(lang: Lang, rank: Rank) -> String {
    let spanish = if is_feminine(rank) { "la" } else { "el" };
    format!("{} {}", lang.pick("the", spanish), rank_name(lang, rank))
}

/// `another 8`, `otra jota`.
pub(super) fn another_card(lang: Lang, rank: Rank) -> String {
    let spanish = if is_feminine(rank) { "otra" } else { "otro" };
    format!("{} {}", lang.pick("another", spanish), rank_name(lang, rank))
}
