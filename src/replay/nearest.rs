//! The word that was probably meant.

use super::{Header, Hint};
use crate::notation::{
    Expected, Fault, FaultKind, MoveWord, Seated, Span, Word, folded, is_separator,
    leading_keyword, parse_line, spellings, turn_opening,
};
use crate::rules::Colour;

const LONGEST_WORD: usize = 64;

/// The closest candidate, if it is within about one slip in three letters.
pub(crate) fn closest<T: AsRef<str>>(
    typed: &str,
    candidates: impl IntoIterator<Item = T>,
) -> Option<T> {
    let fold = |text: &str| folded(text).take(LONGEST_WORD).collect::<String>();
    let typed = fold(typed);
    let scored = candidates.into_iter().filter_map(|candidate| {
        let known = fold(candidate.as_ref());
        let distance = strsim::damerau_levenshtein(&typed, &known);
        let length = typed.chars().count().max(known.chars().count());
        (distance <= length / 3).then_some((distance, candidate))
    });
    scored.min_by_key(|&(distance, _)| distance).map(|(_, candidate)| candidate)
}

/// The game's own language comes first, and so wins a tie.
fn words(header: &Header, wanted: impl Fn(Word) -> bool) -> Vec<&'static str> {
    let mut found: Vec<_> = spellings().filter(|&(_, word, _)| wanted(word)).collect();
    found.sort_by_key(|&(_, _, lang)| Some(lang) != header.lang);
    found.into_iter().map(|(text, ..)| text).collect()
}

fn suggest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<Hint> {
    let is_other = |known: &&str| !folded(known).eq(folded(typed));
    closest(typed, candidates)
        .filter(is_other)
        .map(|word| Hint::DidYouMean(super::diagnostic::clip(word, 40)))
}

fn keyword(header: &Header, typed: &str) -> Option<Hint> {
    suggest(typed, words(header, |word| matches!(word, Word::Keyword(_))))
}

pub(super) fn player_or_keyword(header: &Header, typed: &str) -> Option<Hint> {
    let is_playing = |colour| header.find_player(&Seated::Colour(colour)).is_some();
    let colours = words(header, |word| matches!(word, Word::Colour(colour) if is_playing(colour)));
    let names = header.names.iter().flatten().map(String::as_str);
    suggest(typed, names.chain(colours)).or_else(|| keyword(header, typed))
}

pub(super) fn name_for_colour(header: &Header, colour: Colour) -> Option<Hint> {
    let forms = words(header, |word| word == Word::Colour(colour));
    let name = header.names.iter().flatten().find(|name| closest(name, &forms).is_some())?;
    Some(Hint::NameForColour(name.clone(), colour))
}

pub(super) fn hole(header: &Header, typed: &str) -> Option<Hint> {
    let letters = typed.trim_end_matches(|c: char| c.is_ascii_digit());
    let on_board =
        |word: Word| word.colour().is_some_and(|colour| header.rules.board.seat(colour).is_some());
    let known = closest(letters, words(header, on_board))?;
    Some(Hint::DidYouMean(format!("{known}{}", &typed[letters.len()..])))
}

fn first_word(line: &str) -> &str {
    line.split(is_separator).find(|word| !word.is_empty()).unwrap_or_default()
}

/// A line that begins with a misspelt keyword is read as a turn, and fails further on. This blames the keyword.
pub(super) fn misspelt_keyword(header: &Header, line: &str) -> Option<(Fault, Hint)> {
    let first = first_word(line);
    let is_known =
        Word::of(first).is_some() || header.find_player(&Seated::Name(first.into())).is_some();
    let may_be_player =
        header.players.is_empty() && matches!(turn_opening(line), Some((_, Some(_))));
    let hint = keyword(header, first).filter(|_| !is_known && !may_be_player)?;
    let start = line.trim_start_matches(is_separator);
    Some((
        Fault {
            kind: FaultKind::Expected(Expected::Statement),
            span: Span::between(start, &start[first.len()..]),
        },
        hint,
    ))
}

pub(super) fn for_unreadable(header: &Header, line: &str, fault: Fault) -> Option<Hint> {
    let FaultKind::Expected(expected) = fault.kind else { return None };
    if line.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphanumeric() && pair[1] == b'?')
        && !line.contains(['"', '“'])
    {
        return Some(Hint::LostSigns);
    }
    let found = &line[fault.span.range(line)];
    let fits = |word: Word| match expected {
        Expected::Colour | Expected::ColourBeforeName | Expected::Spot | Expected::Hole => {
            matches!(word, Word::Colour(_) | Word::Bench)
        }
        Expected::Card => matches!(word, Word::Rank(_)),
        Expected::CardOrFold => matches!(word, Word::Rank(_) | Word::Move(MoveWord::Fold)),
        Expected::Move | Expected::SplitPart | Expected::End => {
            matches!(word, Word::Move(_) | Word::Ordinal(_))
        }
        Expected::RuleName => matches!(word, Word::Rule(_)),
        _ => false,
    };
    // In `players red Ana bleu Luis` and `mark red bnch` the slip may be a word away from where reading stopped.
    let before =
        line[..fault.span.range(line).start].rsplit(is_separator).find(|word| !word.is_empty());
    let after = first_word(&line[fault.span.range(line).end..]);
    let neighbours = [before.unwrap_or_default(), after].into_iter();
    let neighbours = neighbours.filter(|_| {
        matches!(expected, Expected::Colour | Expected::ColourBeforeName | Expected::Spot)
    });
    let candidates = words(header, fits);
    let mut typed = std::iter::once(found).chain(neighbours);
    typed
        .find_map(|typed| suggest(typed, candidates.iter().copied()))
        .or_else(|| what_fits(header, line, expected))
}

/// With no word to mend, shows what the line could have said.
fn what_fits(header: &Header, line: &str, expected: Expected) -> Option<Hint> {
    if leading_keyword(line).is_some() {
        return matches!(expected, Expected::Colour | Expected::ColourBeforeName)
            .then_some(Hint::Colours);
    }
    let (player, card) = turn_opening(line)?;
    let mover = header.find_player(&player.value);
    match card {
        Some(card) => {
            let seats =
                if header.players.is_empty() { header.rules.board.seats() } else { header.players };
            Some(Hint::Forms(card.rank, seats.iter().find(|&seat| Some(seat) != mover)?))
        }
        None => (mover.is_none() && line.split_whitespace().count() > 3).then_some(Hint::Prose),
    }
}

/// Above the header, a line that reads as a turn is one, and no misspelt keyword.
pub(super) fn for_passed_over(header: &Header, line: &str) -> Option<Hint> {
    keyword(header, first_word(line)).filter(|_| parse_line(line).is_err())
}
