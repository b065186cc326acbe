//! Finds the players in notes that come with no list of them. Colours are never made up.

use super::fault::{ImportFault, Suggestion};
use super::roster::{Roster, colour_in};
use super::senders::{Alias, Senders, is_opening, pasteable};
use super::wording::words_of;
use crate::notation::name_at_start;
use crate::rules::{FEWEST_PLAYERS, MAX_SEATS};
use crate::source::notes::{Layout, Notes, Origin, cut_into_turns, nameless, turn_in};

/// For a sender whose label has no name in it.
const STAND_INS: [&str; MAX_SEATS] = ["Ana", "Luis", "Marta", "Pepe", "Rosa", "Toño"];

/// The players that turns begin with, as they are written.
fn players_named(notes: &Notes) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    let may_name =
        notes.notes.iter().filter(|note| matches!(note.origin, Origin::Line | Origin::Message));
    for line in may_name.flat_map(|note| note.text.lines()) {
        if found.len() > MAX_SEATS {
            break;
        }
        if notes.layout == Layout::Chat && turn_in(&nameless(line), &[]).is_some() {
            continue;
        }
        for piece in cut_into_turns(line, &[]) {
            let Some(turn) = turn_in(piece, &[]) else { continue };
            let name = &piece[turn.player.span.range(piece)];
            let counts = notes.layout == Layout::Lines || is_opening(piece);
            if counts && !found.iter().any(|known| known == name) {
                found.push(name.to_owned());
            }
        }
    }
    found
}

/// A name that `--players` takes, and that the label will then be known by.
fn name_in(label: &str) -> Option<String> {
    let outside_brackets = label.split('(').next().unwrap_or_default();
    let words: Vec<&str> =
        words_of(outside_brackets).filter(|word| word.chars().all(char::is_alphabetic)).collect();
    let is_taken = |name: &String| {
        let roster = Roster::of_list(&format!("red {name}, blue"));
        roster.is_some_and(|roster| roster.len() == 2 && roster.named_within(label) == Some(0))
    };
    std::iter::once(words.join(" ")).chain(words.iter().map(|&word| word.to_owned())).find(is_taken)
}

/// The first `senders` of the labels are those of senders or columns.
fn suggestions(labels: &[String], senders: usize, aliases: &[Alias]) -> Vec<Suggestion> {
    let names: Vec<Option<String>> = labels.iter().map(|label| name_in(label)).collect();
    let is_free = |name: &&&str| names.iter().flatten().all(|taken| taken != **name);
    let mut stand_ins = STAND_INS.iter().filter(is_free).map(|&name| name.to_owned());
    let mut found: Vec<Suggestion> = Vec::new();
    for (index, (label, name)) in labels.iter().zip(&names).enumerate().take(MAX_SEATS) {
        let is_new = |name: &String| found.iter().all(|earlier| earlier.player != *name);
        let stated = aliases.iter().find(|alias| alias.is_for(label));
        let name = stated.map(|alias| pasteable(&alias.player)).or(name.clone().filter(is_new));
        let needs_same = name.is_none();
        if let Some(player) = name.or_else(|| stand_ins.next()).filter(is_new) {
            found.push(Suggestion {
                label: pasteable(label),
                is_sender: index < senders,
                player,
                colour: colour_in(label),
                needs_same,
            });
        }
    }
    let missing = stand_ins.take(FEWEST_PLAYERS.saturating_sub(found.len()));
    found.extend(missing.map(|player| Suggestion {
        label: String::new(),
        is_sender: false,
        player,
        colour: None,
        needs_same: false,
    }));
    found
}

/// A `players` line gives the colours, or else every player is named by one.
pub(super) fn first_roster(
    notes: &Notes,
    senders: &Senders,
    aliases: &[Alias],
) -> Result<Roster, ImportFault> {
    if let Some(roster) = notes.notes.iter().find_map(Roster::of_note) {
        return Ok(roster);
    }
    let named = players_named(notes);
    // A column may have a colour, and no turn yet.
    let has_column = |label: &str| {
        notes.layout == Layout::Sheet && label.len() > 2 && colour_in(label).is_some()
    };
    let own = senders.0.iter().filter(|sender| sender.plays || has_column(&sender.label));
    let own: Vec<String> = own.map(|sender| sender.label.to_string()).collect();
    let is_new = |name: &String| {
        let is_it = |word| name_at_start(std::slice::from_ref(name), word).is_some();
        !own.iter().any(|label| is_it(label) || words_of(label).any(is_it))
    };
    let all: Vec<String> = own.iter().cloned().chain(named.into_iter().filter(is_new)).collect();
    match Roster::of_labels(&all).or_else(|| Roster::of_labels(&own)) {
        Some(roster) => Ok(roster),
        None if all.is_empty() => Err(ImportFault::NoTurns),
        None => Err(ImportFault::NoColours(suggestions(&all, own.len(), aliases))),
    }
}
