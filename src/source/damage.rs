//! Notices accents that are probably not what their writer typed. The bytes alone cannot settle
//! it, so the reading stays as it is, and the user is asked to look.

use std::ops::Range;

use encoding_rs::WINDOWS_1252;

/// Spanish letters in Mac Roman, each after the sign that Windows-1252 has for its byte.
const MAC_ROMAN: [(char, char); 9] = [
    ('‡', 'á'),
    ('Ž', 'é'),
    ('’', 'í'),
    ('—', 'ó'),
    ('œ', 'ú'),
    ('–', 'ñ'),
    ('Ÿ', 'ü'),
    ('ƒ', 'É'),
    ('„', 'Ñ'),
];
/// The same for the code pages of DOS.
const DOS: [(char, char); 6] =
    [('‚', 'é'), ('¡', 'í'), ('¢', 'ó'), ('£', 'ú'), ('¤', 'ñ'), ('¥', 'Ñ')];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    MacRoman,
    Dos,
    /// Another program read UTF-8 as Windows-1252, and saved what it saw.
    SavedGarbled,
}

/// A word that looks wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Damage {
    pub cause: Cause,
    /// Its bytes in the decoded line.
    pub word: Range<usize>,
    /// What it probably was.
    pub mended: String,
}

/// `text` is what `decode_line` made of `bytes`.
pub(crate) fn find_damage(bytes: &[u8], text: &str) -> Option<Damage> {
    if bytes.is_ascii() {
        return None;
    }
    if std::str::from_utf8(bytes).is_ok() {
        return saved_garbled(text);
    }
    other_encoding(text, &MAC_ROMAN, Cause::MacRoman)
        .or_else(|| other_encoding(text, &DOS, Cause::Dos))
}

fn word_around(text: &str, at: usize) -> Range<usize> {
    let is_outside = |c: char| c.is_ascii() && !c.is_ascii_alphabetic();
    let start = text[..at].rfind(is_outside).map_or(0, |before| before + 1);
    let end = text[at..].find(is_outside).map_or(text.len(), |after| at + after);
    start..end
}

/// Every accented Latin letter garbles to `Ã` and one more sign.
fn saved_garbled(text: &str) -> Option<Damage> {
    text.match_indices('Ã').find_map(|(at, _)| {
        let word = word_around(text, at);
        let (bytes, _, _) = WINDOWS_1252.encode(&text[word.clone()]);
        let mended = String::from_utf8(bytes.into_owned()).ok()?;
        Some(Damage { cause: Cause::SavedGarbled, word, mended })
    })
}

fn other_encoding(text: &str, letters: &[(char, char)], cause: Cause) -> Option<Damage> {
    let letter_for =
        |sign: char| letters.iter().find(|&&(shown, _)| shown == sign).map(|&(_, letter)| letter);
    let (at, _) = text.char_indices().find(|&(at, sign)| {
        letter_for(sign).is_some()
            && stands_for_letter(&text[..at], sign, &text[at + sign.len_utf8()..])
    })?;
    let word = word_around(text, at);
    let mended = text[word.clone()].chars().map(|c| letter_for(c).unwrap_or(c)).collect();
    Some(Damage { cause, word, mended })
}

/// Whether a sign is out of place between these two stretches of a line.
fn stands_for_letter(before: &str, sign: char, after: &str) -> bool {
    let is_vowel = |c: char| "aeiou".contains(c);
    let ending = after.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
    let follows_letter = before.ends_with(|c: char| c.is_ascii_alphabetic());
    let goes_on = ending.starts_with(|c: char| c.is_ascii_lowercase());
    match sign {
        // It is an apostrophe in `Ana’s`, `don’t`, `players’`, `O’Hara` and `‘this’`.
        '’' => {
            let is_english = ["s", "t", "d", "m", "ll", "re", "ve"].contains(&ending);
            let ends_word = ending.is_empty() && !before.ends_with('s') && !before.contains('‘');
            follows_letter && !is_english && (goes_on || ends_word)
        }
        // It is a dash in `first–H3` and in `well—almost`.
        '–' => follows_letter && ending.starts_with(is_vowel),
        '—' => {
            let closes_aside = before.contains('—');
            let ends_word = ending.is_empty() && !closes_aside;
            follows_letter && (ends_word || (goes_on && !ending.starts_with(is_vowel)))
        }
        // It is French in `cœur`.
        'œ' => (follows_letter || goes_on) && !ending.starts_with('u'),
        // These open a sentence, a quotation or a sum of money.
        '¡' | '£' | '¥' | '„' | '‚' => follows_letter,
        _ => follows_letter || goes_on,
    }
}
