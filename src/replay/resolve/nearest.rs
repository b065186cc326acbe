//! The word that was probably meant.

use std::ops::Range;

use crate::notation::{
    Expected, Fault, FaultKind, MoveWord, Seated, Span, Word, everyday_phrases, folded,
    is_separator, leading_keyword, parse_line, parse_line_among, spellings, turn_opening,
};
use crate::replay::diagnostic::{LocatedProblem, clip_word};
use crate::replay::{Header, Hint, Problem};
use crate::rules::Colour;

const LONGEST_WORD: usize = 64;
const SHORTEST_MISSPELLING: usize = 4;
const FULL_STOPS: [char; 3] = ['.', '!', '?'];
/// In words.
const SHORTEST_SENTENCE: usize = 4;

/// How many slips of the hand lie between two words, if it is at most about one in three letters.
pub(crate) fn slips_between(typed: &str, known: &str) -> Option<usize> {
    let fold = |text: &str| folded(text).take(LONGEST_WORD).collect::<String>();
    let typed = fold(typed);
    let known = fold(known);
    let slips = strsim::damerau_levenshtein(&typed, &known);
    let length = typed.chars().count().max(known.chars().count());
    (slips <= length / 3).then_some(slips)
}

/// The closest candidate, if any is close.
pub(crate) fn closest<T: AsRef<str>>(
    typed: &str,
    candidates: impl IntoIterator<Item = T>,
) -> Option<T> {
    let score = |candidate: T| Some((slips_between(typed, candidate.as_ref())?, candidate));
    let scored = candidates.into_iter().filter_map(score);
    scored.min_by_key(|&(slips, _)| slips).map(|(_, candidate)| candidate)
}

/// The game's own language comes first, and so wins a tie.
fn words(header: &Header, wanted: impl Fn(Word) -> bool) -> Vec<&'static str> {
    let mut found: Vec<_> = spellings().filter(|&(_, word, _)| wanted(word)).collect();
    found.sort_by_key(|&(_, _, lang)| Some(lang) != header.lang);
    found.into_iter().map(|(text, ..)| text).collect()
}

fn suggest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<Hint> {
    let is_other = |known: &&str| !folded(known).eq(folded(typed));
    let word = closest(typed, candidates).filter(is_other)?;
    Some(Hint::DidYouMean(clip_word(word)))
}

fn is_read_with(header: &Header, line: &str, typed: Range<usize>, word: &str) -> bool {
    let mended = format!("{}{word}{}", &line[..typed.start], &line[typed.end..]);
    parse_line_among(&mended, &header.listed_names()).is_ok()
}

/// The nearest candidate with which the whole line would be read.
fn mend(header: &Header, line: &str, typed: Range<usize>, candidates: &[&str]) -> Option<Hint> {
    let word = &line[typed.clone()];
    let near = candidates.iter().copied().filter(|known| slips_between(word, known).is_some());
    suggest(word, near.filter(|known| is_read_with(header, line, typed.clone(), known)))
}

/// A word that is near an unknown name is worth saying only if the line would be read with it.
pub(crate) fn drop_unreadable_suggestion(
    header: &Header,
    failure: &mut LocatedProblem,
    line: &str,
) {
    if !matches!(failure.problem, Problem::UnknownName(_)) || failure.line.is_some() {
        return;
    }
    let typed = failure.span.range(line);
    let is_name = |word: &str| header.names.iter().flatten().any(|name| clip_word(name) == word);
    failure.hints.retain(|hint| match hint {
        Hint::DidYouMean(word) => is_name(word) || is_read_with(header, line, typed.clone(), word),
        _ => true,
    });
}

fn keywords(header: &Header) -> Vec<&'static str> {
    words(header, |word| matches!(word, Word::Keyword(_) | Word::Soft(_)))
}

fn keyword(header: &Header, line: &str) -> Option<Hint> {
    mend(header, line, first_word(line, 0), &keywords(header))
}

pub(super) fn player_or_keyword(header: &Header, typed: &str) -> Option<Hint> {
    let is_playing = |colour| header.find_player(&Seated::Colour(colour)).is_some();
    let colours = words(header, |word| matches!(word, Word::Colour(colour) if is_playing(colour)));
    let names = header.names.iter().flatten().map(String::as_str);
    suggest(typed, names.chain(colours)).or_else(|| suggest(typed, keywords(header)))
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

/// The first word from this offset on.
fn first_word(line: &str, from: usize) -> Range<usize> {
    let start = line[from..].trim_start_matches(is_separator);
    let end = start.trim_start_matches(|c| !is_separator(c));
    line.len() - start.len()..line.len() - end.len()
}

/// A line that begins with a misspelt keyword is read as a turn, and fails further on. This blames
/// the keyword.
pub(crate) fn misspelt_keyword(header: &Header, line: &str) -> Option<(Fault, Hint)> {
    let first = &line[first_word(line, 0)];
    let is_player = header.find_player(&Seated::Name(first.into())).is_some();
    let has_card = matches!(turn_opening(line), Some((_, Some(_))));
    let may_be_player = header.players.is_empty() && has_card;
    if Word::of(first).is_some() || is_player || may_be_player {
        return None;
    }
    let hint = keyword(header, line)?;
    let start = line.trim_start_matches(is_separator);
    let span = Span::between(start, &start[first.len()..]);
    Some((Fault { kind: FaultKind::Expected(Expected::Statement), span }, hint))
}

pub(crate) fn for_unreadable(header: &Header, line: &str, fault: Fault) -> Option<Hint> {
    let expected = match fault.kind {
        FaultKind::Expected(expected) => expected,
        FaultKind::UnknownWord => Expected::Move,
        FaultKind::NoCard => return what_fits(header, line, Expected::CardOrFold),
        _ => return None,
    };
    if has_lost_signs(line) {
        return Some(Hint::LostSigns);
    }
    let mut candidates = words(header, |word| can_stand_for(expected, word));
    if leading_keyword(line).is_none() {
        candidates.extend(words(header, |word| matches!(word, Word::Rank(_))));
        candidates.extend(header.names.iter().flatten().map(String::as_str));
        candidates.extend(everyday_words_near(header, &line[fault.span.range(line)]));
    }
    for typed in suspects(line, fault.span, expected) {
        if let Some(hint) = mend(header, line, typed, &candidates) {
            return Some(hint);
        }
    }
    what_fits(header, line, expected)
}

/// There are so many that a word two slips away, or a short one such as `no`, is near some by chance.
fn everyday_words_near(header: &Header, typed: &str) -> Vec<&'static str> {
    let lang = header.lang.unwrap_or_default();
    let typed = typed.trim_end_matches(FULL_STOPS);
    let is_near =
        |word: &str| typed.len() >= SHORTEST_MISSPELLING && slips_between(typed, word) == Some(1);
    let near = everyday_phrases().filter(|&(phrase, of)| of == lang && is_near(phrase));
    near.map(|(word, _)| word).collect()
}

/// Saving in a narrow encoding turns `K♠` into `K?`.
fn has_lost_signs(line: &str) -> bool {
    let is_lost_sign = |pair: &[u8]| pair[0].is_ascii_alphanumeric() && pair[1] == b'?';
    let has_note = line.contains(['"', '“']);
    !has_note && line.as_bytes().windows(2).any(is_lost_sign)
}

fn can_stand_for(expected: Expected, word: Word) -> bool {
    match expected {
        Expected::Colour | Expected::ColourBeforeName | Expected::Spot | Expected::Hole => {
            matches!(word, Word::Colour(_) | Word::Bench)
        }
        Expected::Card => matches!(word, Word::Rank(_)),
        Expected::CardOrFold => matches!(word, Word::Rank(_) | Word::Move(MoveWord::Fold)),
        Expected::Move | Expected::SplitPart | Expected::End => {
            matches!(word, Word::Move(_) | Word::Ordinal(_))
        }
        Expected::CardOrMarble => matches!(word, Word::Rank(_) | Word::Ordinal(_)),
        Expected::Side => matches!(word, Word::Side(_)),
        Expected::Hidden => matches!(word, Word::Hidden(_)),
        Expected::RuleName => matches!(word, Word::Rule(_)),
        _ => false,
    }
}

/// The words that may be misspelt. In `players red Ana bleu Luis` and in `mark red bnch`, the slip
/// is a word away from where reading stopped.
fn suspects(line: &str, stopped_at: Span, expected: Expected) -> Vec<Range<usize>> {
    let range = stopped_at.range(line);
    let without_full_stop = line[range.clone()].trim_end_matches(FULL_STOPS);
    let word = range.start..range.start + without_full_stop.len();
    let mut suspects = Vec::from([word]);
    if matches!(expected, Expected::Colour | Expected::ColourBeforeName | Expected::Spot) {
        suspects.push(last_word(&line[..range.start]));
        suspects.push(first_word(line, range.end));
    }
    suspects
}

fn last_word(text: &str) -> Range<usize> {
    let end = text.trim_end_matches(is_separator);
    end.trim_end_matches(|c| !is_separator(c)).len()..end.len()
}

/// With no word to mend, shows what the line could have said.
fn what_fits(header: &Header, line: &str, expected: Expected) -> Option<Hint> {
    if leading_keyword(line).is_some() {
        let wants_colour = matches!(expected, Expected::Colour | Expected::ColourBeforeName);
        return wants_colour.then_some(Hint::Colours);
    }
    if matches!(expected, Expected::Hidden | Expected::QuotedText | Expected::Size) {
        return None;
    }
    let (player, card) = turn_opening(line)?;
    let mover = header.find_player(&player.value);
    let Some(card) = card else {
        let is_sentence = mover.is_none() && line.split_whitespace().count() >= SHORTEST_SENTENCE;
        return is_sentence.then_some(Hint::Prose);
    };
    let seats = if header.players.is_empty() { header.rules.board.seats() } else { header.players };
    let rival = seats.iter().find(|&seat| Some(seat) != mover)?;
    Some(Hint::Forms(card.rank, rival))
}

/// Above the header, a line that reads as a turn is one, and no misspelt keyword.
pub(crate) fn for_passed_over(header: &Header, line: &str) -> Option<Hint> {
    keyword(header, line).filter(|_| parse_line(line).is_err())
}
