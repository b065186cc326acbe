//! How much a message sounds like a turn, going by its words alone.

use super::entry::Role;
use crate::notation::{CardName, Lang, TurnLine, WrittenAction, folded};
use crate::rules::{Intent, Rank};
use crate::source::notes::turn_in;

/// With one of these, a card alone is a turn: `tiro un 5`.
const PLAYING_VERBS: &str = "play plays played throws threw uses used drew draws tira tiro tire \
    juega jugo juego jugue usa uso use echa echo eche avienta avento avente saca saco saque";
/// These say nothing for a turn or against it: `el 5`.
const SMALL_WORDS: &str = "a an the i with un una el la con yo";
/// Before a number, these tell a time: `back in 4`.
const TIME_WORDS: &str = "in at en";
const LAUGHS: &str = "lol lmao xd";

pub(super) fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| folded(word).eq(known.chars()))
}

pub(super) fn words_of(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// `🔟` and `5️⃣` as digits.
pub(super) fn with_plain_digits(text: &str) -> String {
    text.replace('🔟', "10").replace("\u{fe0f}\u{20e3}", "").replace('\u{20e3}', "")
}

fn is_laugh(word: &str) -> bool {
    let word = word.trim_matches(|c: char| c.is_ascii_punctuation()).to_lowercase();
    let laughs_with = |sound: char| {
        word.matches(sound).count() > 1 && word.chars().all(|c| c == sound || "aeios".contains(c))
    };
    is_among(LAUGHS, &word) || (word.len() > 3 && (laughs_with('j') || laughs_with('h')))
}

/// None if there is no laughter in it.
pub(super) fn without_laughter(text: &str) -> Option<String> {
    text.split_whitespace().find(|word| is_laugh(word))?;
    Some(text.split_whitespace().filter(|word| !is_laugh(word)).collect::<Vec<_>>().join(" "))
}

pub(super) fn is_question(text: &str) -> bool {
    // In `K ?` and `5!?`, the sign is the notation's.
    let end = text.trim_end_matches(|c: char| !c.is_ascii());
    let end = end.trim_end();
    text.contains('¿') || (end.ends_with('?') && !end.ends_with(" ?") && !end.ends_with("!?"))
}

/// As in `*9`, which corrects the message before it.
pub(super) fn has_correction_star(text: &str) -> bool {
    let is_at_an_end = (text.starts_with('*') && !text.starts_with("* ")) || text.ends_with('*');
    is_at_an_end && text.matches('*').count() == 1
}

/// A card with no word beside it.
fn role_of_card(card: CardName, written: &str, before: &str, after: &str) -> Role {
    let is_word = written.starts_with(char::is_alphabetic);
    let has_suit_letter = card.letter.is_some() && !card.is_spanish_ace;
    let is_endearment = matches!(card.rank, Rank::Queen | Rank::King)
        && written.len() > 2
        && !(written.is_ascii() && after.is_ascii());
    if before.trim_end().ends_with([':', ';']) && !before.ends_with(' ') {
        // `:3` is a face.
        Role::Possible
    } else if has_suit_letter && is_word && matches!(card.rank, Rank::Ace | Rank::Ten) {
        // `ah` is also the ace of hearts.
        Role::Possible
    } else if has_suit_letter || is_endearment || matches!(written, "k" | "K" | "q" | "a" | "j") {
        Role::Likely
    } else {
        Role::Turn
    }
}

/// `Turn`, `Likely` or `Possible`, for a line that reads as a turn.
fn role_of(line: &str, turn: &TurnLine<'_>) -> Role {
    let (card, intent) = match &turn.action {
        WrittenAction::Move(card, written) => (*card, &written.value),
        WrittenAction::Fold(..) | WrittenAction::Unseen(Some(_), _) => return Role::Turn,
        // `?` and `Ana ?` only ask.
        WrittenAction::Unseen(None, _) => return Role::Chatter,
    };
    let span = card.span.range(line);
    let before = line.get(turn.player.span.range(line).end..span.start).unwrap_or_default();
    let after = line[span.end..].split(['"', '“', '#']).next().unwrap_or_default();
    let is_anyway =
        |word: &str| Lang::ALL.iter().any(|lang| turn.is_anyway && is_among(lang.anyway(), word));
    let ending = words_of(after).filter(|word| !is_anyway(word));
    let others: Vec<&str> = words_of(before).chain(ending).collect();
    if words_of(before).next_back().is_some_and(|word| is_among(TIME_WORDS, word)) {
        return Role::Possible;
    }
    if others.is_empty() && before.ends_with('+') {
        return if card.rank == Rank::Ace { Role::Possible } else { Role::Likely };
    }
    if *intent != Intent::Any {
        return Role::Turn;
    }
    if others.is_empty() {
        return role_of_card(card, &line[span], before, after);
    }
    let is_verb = |word: &&str| is_among(PLAYING_VERBS, word);
    match others.iter().all(|word| is_verb(word) || is_among(SMALL_WORDS, word)) {
        true if others.iter().any(is_verb) => Role::Turn,
        true => Role::Likely,
        false => Role::Possible,
    }
}

/// Whether a turn says what its marble does, as chatter seldom does by chance.
pub(super) fn tells_move(line: &str, names: &[String]) -> bool {
    let action = turn_in(line, names).map(|turn| turn.action);
    matches!(action, Some(WrittenAction::Move(_, written)) if written.value != Intent::Any)
}

/// Whether a message would do as the answer to any question: `5`, `no puedo`.
pub(super) fn is_short_answer(text: &str) -> bool {
    let mut words = words_of(text);
    words.next().is_some_and(|first| is_among("no", first)) || words.next().is_none()
}

/// What a line that begins with its player is in a chat. It is chatter if it reads as no turn.
pub(super) fn role_in_chat(line: &str, names: &[String]) -> Role {
    let Some(turn) = turn_in(line, names) else { return Role::Chatter };
    match role_of(line, &turn) {
        // Chatter ends in that word too, and the order of turns would not find it out.
        Role::Turn if turn.is_anyway => Role::Likely,
        role => role,
    }
}
