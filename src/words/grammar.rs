//! Small parts of sentences: lists, counts and the names of cards.

use crate::notation::Lang;
use crate::rules::Rank;

pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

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

/// Whether a Spanish word begins with this vowel's sound. An h is silent, and the i of "hielo" is no vowel.
fn sounds_first(word: &str, vowel: [char; 2]) -> bool {
    let word = word.to_lowercase();
    word.trim_start_matches('h').starts_with(vowel) && !word.starts_with("hie")
}

pub(super) fn all_of<T: AsRef<str>>(lang: Lang, items: impl IntoIterator<Item = T>) -> String {
    joined(items, |last| lang.pick("and", if sounds_first(last, ['i', 'í']) { "e" } else { "y" }))
}

pub(super) fn any_of<T: AsRef<str>>(lang: Lang, items: impl IntoIterator<Item = T>) -> String {
    let is_ocho_or_once =
        |word: &str| word.starts_with('8') || word.split(' ').next() == Some("11");
    joined(items, |last| {
        lang.pick(
            "or",
            if sounds_first(last, ['o', 'ó']) || is_ocho_or_once(last) { "u" } else { "o" },
        )
    })
}

#[derive(Clone, Copy)]
pub(super) enum Noun {
    Card,
    File,
    Game,
    Line,
    Marble,
    Step,
    Turn,
}

/// `1 step`, `3 steps`.
pub(super) fn count(lang: Lang, number: impl TryInto<u64>, noun: Noun) -> String {
    let (english, singular, plural) = match noun {
        Noun::Card => ("card", "carta", "cartas"),
        Noun::File => ("file", "archivo", "archivos"),
        Noun::Game => ("game", "partida", "partidas"),
        Noun::Line => ("line", "línea", "líneas"),
        Noun::Marble => ("marble", "canica", "canicas"),
        Noun::Step => ("step", "paso", "pasos"),
        Noun::Turn => ("turn", "turno", "turnos"),
    };
    match number.try_into().unwrap_or(u64::MAX) {
        1 => tr!(lang, "1 {english}", "1 {singular}"),
        number => tr!(lang, "{number} {english}s", "{number} {plural}"),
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
    format!(
        "{} {}",
        lang.pick(english, if is_feminine(rank) { "una" } else { "un" }),
        rank_name(lang, rank)
    )
}

/// `the 8`, `la jota`.
pub(super) fn the_card(lang: Lang, rank: Rank) -> String {
    format!(
        "{} {}",
        lang.pick("the", if is_feminine(rank) { "la" } else { "el" }),
        rank_name(lang, rank)
    )
}
