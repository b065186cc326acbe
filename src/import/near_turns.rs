//! Looks again at the chatter near a chat's turns, for what may have been meant as part of the game.

use super::entry::{Entry, Role};
use super::privacy::{excerpt, without_phone_numbers};
use super::roster::Roster;
use super::wording::{has_correction_star, is_among, words_of};
use crate::notation::{WrittenAction, is_everyday_word, names_card_or_move};
use crate::source::notes::{Origin, nameless, turn_in};

/// A message that is further than this from every turn is no part of the game.
const MOST_MESSAGES_AWAY: usize = 20;
/// On each side of the word that tells of a turn.
const MOST_WORDS_TRIED: usize = 6;
/// At an end of a reading, these belong to the rest of the sentence.
const LOOSE_ENDS: &str = "que la el y and the";
const CORRECTING_WORDS: &str =
    "perdon digo era corrijo correccion equivoque error sorry meant oops correction";

/// Whether a word names a card or a move. A time, a price and a link name none.
fn tells(word: &str) -> bool {
    let mut numbers = word.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    let is_small = |run: &str| run.parse::<u8>().is_ok_and(|count| (1..=13).contains(&count));
    let is_time = word.split_once(':').is_some_and(|(_, rest)| {
        rest.len() > 1 && rest.bytes().take(2).all(|byte| byte.is_ascii_digit())
    });
    let is_card_emoji = |c| ('\u{1f0a0}'..='\u{1f0ff}').contains(&c);
    if is_time || word.contains(['$', '%']) || word.contains("//") {
        return false;
    }
    match numbers.clone().next() {
        Some(_) => numbers.all(is_small) || names_card_or_move(word) && word.len() < 12,
        None => names_card_or_move(word) || word.contains(is_card_emoji) || word == "A",
    }
}

/// The index of the first word that tells of a turn, alone or, as in `no tengo`, with the next.
fn telling_word(words: &[&str]) -> Option<usize> {
    let is_fold =
        |phrase: &str| is_everyday_word(phrase) && turn_in(&nameless(phrase), &[]).is_some();
    (0..words.len()).find(|&index| {
        tells(words[index]) || is_fold(&words[index..words.len().min(index + 2)].join(" "))
    })
}

/// The longest run of words that reads as a turn, by the player that it names or else by `player`.
fn best_reading(words: &[&str], player: Option<&str>, roster: &Roster) -> Option<String> {
    let has_loose_end = |run: &[&str]| match run {
        [first, .., last] => is_among(LOOSE_ENDS, first) || is_among(LOOSE_ENDS, last),
        _ => false,
    };
    let runs = (1..=words.len()).rev().flat_map(|length| words.windows(length));
    let line_of = |run: &[&str]| {
        let text = run.join(" ");
        let text = text.trim_matches(|c: char| "¿?*,#\"“”".contains(c));
        let named = roster.is_at_start(text).then(|| text.to_owned());
        let own = player.map(|player| format!("{player} {text}"));
        named.into_iter().chain(own).find(|line| turn_in(line, roster.names()).is_some())
    };
    runs.filter(|run| !has_loose_end(run)).find_map(line_of)
}

/// Gives an entry that could not be read its best reading, and only a few of its words. False if it
/// has nothing of a turn in it, or nobody to play it.
pub(super) fn read_loosely(entry: &mut Entry<'_>, roster: &Roster) -> bool {
    let said = without_phone_numbers(&entry.text);
    let words: Vec<&str> = said.split_whitespace().collect();
    let is_turn = || turn_in(&nameless(&said), roster.names()).is_some();
    let has_word = words_of(&said).next().is_some();
    let Some(index) = telling_word(&words).or_else(|| (has_word && is_turn()).then_some(0)) else {
        return false;
    };
    let named = words.iter().position(|word| roster.is_at_start(word));
    let named = named.and_then(|at| words_of(words[at]).next());
    let Some(player) = entry.player.as_deref().or(named) else { return false };

    let last = words.len().min(index + MOST_WORDS_TRIED + 1);
    let tried = &words[index.saturating_sub(MOST_WORDS_TRIED)..last];
    let shown = excerpt(&words, index);
    let as_said =
        if roster.is_at_start(&shown) { shown.clone() } else { format!("{player} {shown}") };
    let reading = best_reading(tried, entry.player.as_deref(), roster);
    let reading = reading.filter(|reading| *reading != as_said);
    entry.said = reading.is_some().then_some(shown);
    entry.text = reading.unwrap_or(as_said);
    true
}

fn is_correction(text: &str) -> bool {
    let begins_with_no = text.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("no,"));
    has_correction_star(text)
        || begins_with_no
        || words_of(text).any(|word| is_among(CORRECTING_WORDS, word))
}

/// Who folds in this line, if it is a fold.
fn folder(line: &str, roster: &Roster) -> Option<usize> {
    let turn = turn_in(line, roster.names())?;
    let player = roster.named_by(&line[turn.player.span.range(line)]);
    player.filter(|_| matches!(turn.action, WrittenAction::Fold(..)))
}

/// A turn may be sent in two messages, as `4` and then `back`. Both are then one doubtful line.
fn completes(turn: &mut Entry<'_>, next: &Entry<'_>, roster: &Roster) -> bool {
    let joined = format!("{} {}", turn.text, next.text);
    let fits = turn.note.speaker == next.note.speaker
        && folder(&turn.text, roster).is_none()
        && !next.text.starts_with(['#', '"', '“'])
        && words_of(&next.text).next().is_some()
        && next.text.contains(|c: char| c.is_alphabetic() || c == '-')
        && turn_in(&joined, roster.names()).is_some();
    if fits {
        turn.role = Role::Doubtful;
        turn.said = Some(format!("{} / {}", turn.note.text, next.text));
        turn.text = joined;
    }
    fits
}

/// Makes `Possible` or `Doubtful` of the chatter that needs it.
pub(super) fn look_near_turns(entries: &mut [Entry<'_>], roster: &Roster) {
    let turns: Vec<usize> = (0..entries.len()).filter(|&index| entries[index].is_turn()).collect();
    for index in 0..entries.len() {
        let (above, below) = turns.split_at(turns.partition_point(|&turn| turn < index));
        let near = |turn: Option<&usize>| {
            turn.copied().filter(|turn| turn.abs_diff(index) <= MOST_MESSAGES_AWAY)
        };
        let previous = near(above.last());
        let (earlier, [entry, later @ ..]) = entries.split_at_mut(index) else { continue };
        let is_message = entry.role == Role::Chatter && entry.note.origin != Origin::Remark;
        if !is_message || previous.or(near(below.first())).is_none() {
            continue;
        }
        if previous.is_some_and(|turn| completes(&mut earlier[turn], entry, roster)) {
            continue;
        }
        let corrects = previous.is_some() && is_correction(&entry.text);
        let mut read = entry.clone();
        if !read_loosely(&mut read, roster) {
            continue;
        }
        // A fold may be told twice, and the game is the same whichever of the two counts.
        let next = below.iter().find(|&&turn| turn > index).map(|turn| &later[turn - index - 1]);
        let next_folder = next.and_then(|turn| folder(&turn.text, roster));
        if next_folder.is_none() || next_folder != folder(&read.text, roster) {
            *entry = Entry { role: if corrects { Role::Doubtful } else { Role::Possible }, ..read };
        }
    }
}
