//! Cuts a line into the turns that it holds.

use crate::notation::{
    Seated, Statement, TurnLine, Word, is_linking_word, is_separator, name_at_start,
    parse_line_among, turn_number_and_bullets,
};

/// A turn names few players, so it reaches over no more places where another could begin.
const MOST_NAMES_IN_A_TURN: usize = 8;

/// A place where a turn could begin.
#[derive(Clone, Copy)]
struct Cut {
    at: usize,
    sign: Sign,
}

/// What says that a turn begins, and how much that counts for a cut there.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    /// Only a name, which may be a victim's. The cut is made only if the line needs it.
    Name = -1,
    Pause = 1,
    Number = 2,
}

pub(crate) fn turn_in<'t>(text: &'t str, names: &[String]) -> Option<TurnLine<'t>> {
    match parse_line_among(text, names).ok()?.statement? {
        Statement::Turn(turn) => Some(turn),
        _ => None,
    }
}

/// A message or a cell as the line of a player who is not named in it.
pub(crate) fn nameless(text: &str) -> String {
    format!("\"\" {}", text.replace('\n', " "))
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default()
}

fn last_word(text: &str) -> &str {
    text.trim_end().rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default()
}

fn is_and(word: &str) -> bool {
    ["y", "e", "and", "luego", "then"].iter().any(|and| word.eq_ignore_ascii_case(and))
}

/// With no names to go by, any word with a capital may be one.
fn begins_with_player(text: &str, names: &[String]) -> bool {
    let word = first_word(text);
    let may_be_name = word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphabetic);
    match Word::of(word) {
        Some(Word::Colour(_)) => true,
        meaning if names.is_empty() => may_be_name && meaning.is_none(),
        _ => name_at_start(names, text).is_some(),
    }
}

/// The text before a turn's number, such as `12.`, if it ends in one.
fn before_number(text: &str) -> Option<&str> {
    let digits_end = text.trim_end().trim_end_matches('-').strip_suffix(['.', ')'])?;
    let before = digits_end.trim_end_matches(|c: char| c.is_ascii_digit());
    (before.len() < digits_end.len() && before.ends_with(is_separator)).then_some(before)
}

fn cuts(line: &str, names: &[String]) -> Vec<Cut> {
    let (from_player, number) = turn_number_and_bullets(line);
    let mut cuts = vec![Cut { at: 0, sign: Sign::Name }];
    let mut is_quoted = false;
    for (at, c) in line.char_indices().skip_while(|&(at, _)| at <= line.len() - from_player.len()) {
        let (before, rest) = line.split_at(at);
        is_quoted ^= matches!(c, '"' | '“' | '”');
        if c == '#' && !is_quoted {
            break;
        }
        if is_quoted || before.ends_with(char::is_alphanumeric) || !begins_with_player(rest, names)
        {
            continue;
        }
        if let Some(before) = before_number(before).filter(|_| number.is_some()) {
            cuts.push(Cut { at: before.len(), sign: Sign::Number });
        }
        let word = last_word(before);
        // In `rojo 5 azul 8`, the notation would take `azul 8` for a hole.
        let is_colour = matches!(Seated::of(first_word(rest).into()), Seated::Colour(_));
        if word.is_empty() || is_and(word) {
            cuts.push(Cut { at, sign: Sign::Pause });
        } else if !is_linking_word(word) {
            cuts.push(Cut { at, sign: if is_colour { Sign::Pause } else { Sign::Name } });
        }
    }
    cuts.push(Cut { at: line.len(), sign: Sign::Name });
    cuts
}

/// A piece without the sign or the "and" that joined it to the next.
fn without_joint(piece: &str) -> &str {
    let mut rest = piece;
    loop {
        rest = rest.trim_end_matches(|c| is_separator(c) || "/|-–—•·".contains(c));
        match rest.rsplit_once(' ') {
            Some((before, word)) if is_and(word) => rest = before,
            _ => return rest,
        }
    }
}

fn piece(line: &str, from: Cut, to: Cut) -> &str {
    let text = line.get(from.at..to.at).unwrap_or_default();
    if to.at == line.len() { text.trim_end_matches(is_separator) } else { without_joint(text) }
}

/// The way to make turns of all the line whose cuts count for most.
fn whole_turns<'t>(line: &'t str, cuts: &[Cut], names: &[String]) -> Option<Vec<&'t str>> {
    // For each cut, the best score of the text before it, and the cut where its last turn begins.
    let mut best: Vec<Option<(i64, usize)>> = vec![None; cuts.len()];
    best[0] = Some((0, 0));
    for end in 1..cuts.len() {
        let gain = cuts[end].sign as i64;
        let way_from = |start: usize| {
            let (score, _) = best[start]?;
            turn_in(piece(line, cuts[start], cuts[end]), names)?;
            Some((score + gain, start))
        };
        best[end] = (end.saturating_sub(MOST_NAMES_IN_A_TURN)..end).filter_map(way_from).max();
    }
    let mut turns = Vec::new();
    let mut end = cuts.len() - 1;
    while end > 0 {
        let (_, start) = best[end]?;
        turns.push(piece(line, cuts[start], cuts[end]));
        end = start;
    }
    turns.reverse();
    Some(turns)
}

/// A line's turns, or else its pieces, of which some may be turns.
pub(crate) fn cut_into_turns<'t>(line: &'t str, names: &[String]) -> Vec<&'t str> {
    let mut cuts = cuts(line, names);
    if let Some(turns) = whole_turns(line, &cuts, names) {
        return turns;
    }
    // In a sentence, a name and a word that follows it are no turn.
    let (from_player, _) = turn_number_and_bullets(line);
    if !begins_with_player(from_player, names) {
        return vec![line];
    }
    cuts.retain(|cut| cut.sign != Sign::Name || cut.at == 0 || cut.at == line.len());
    let pieces: Vec<&str> = cuts.windows(2).map(|two| piece(line, two[0], two[1])).collect();
    if pieces.iter().any(|piece| turn_in(piece, names).is_some()) { pieces } else { vec![line] }
}
