//! Puts the entries together as games.

use super::entry::{Entry, Role};
use super::language::language_of;
use super::roster::Roster;
use super::rows::put_in_order;
use super::sorting::{Sorter, is_nameless_turn, is_question};
use crate::notation::{Keyword, Lang};
use crate::replay::check;
use crate::rules::MAX_SEATS;
use crate::source::GameText;
use crate::source::notes::{self, Layout, Note, cut_into_turns, turn_in};

/// With more senders than this, the rest are told apart from nobody.
const MOST_SPEAKERS: usize = 8 * MAX_SEATS;

pub(crate) struct Imported {
    pub log: String,
    pub lang: Lang,
    /// How many lines became comments.
    pub chatter: usize,
    /// The lines of the notes that became comments, but may have been meant as turns.
    pub doubtful_lines: Vec<u64>,
}

pub(crate) enum Obstacle {
    NoTurns,
    /// With the names of whoever seems to play.
    NoColours(Vec<String>),
}

struct Game {
    roster: Roster,
    entries: Vec<Entry>,
}

impl Game {
    fn has(&self, role: Role) -> bool {
        self.entries.iter().any(|entry| entry.role == role)
    }

    /// A header's lines count wherever they stand above the first turn.
    fn written(mut self, layout: Layout, lang: Lang, is_first: bool) -> String {
        let begin = self.entries.iter().position(|entry| entry.role == Role::Begin);
        let mut top: String = match begin {
            Some(begin) => self.entries.drain(..=begin).map(|entry| entry.written()).collect(),
            None if is_first => String::new(),
            None => format!("\n{}\n", Keyword::Game.text(lang)),
        };
        top += &self.roster.line(lang);
        let first_turn = self.entries.iter().position(|entry| entry.role == Role::Turn);
        let above = ..first_turn.unwrap_or(self.entries.len());
        let header = self.entries.extract_if(above, |entry| entry.role == Role::Header);
        top.extend(header.map(|entry| entry.written()));
        if layout == Layout::Sheet {
            put_in_order(&check(&GameText::alone(&top)).header, &mut self.entries);
        }
        top.extend(self.entries.iter().map(Entry::written));
        top
    }
}

fn distinct<'t>(labels: impl Iterator<Item = &'t str>) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    for label in labels {
        if found.len() < MOST_SPEAKERS && !found.iter().any(|known| known == label) {
            found.push(label.to_owned());
        }
    }
    found
}

/// The senders or columns that have a turn of their own.
fn speakers(notes: &[Note]) -> Vec<String> {
    let with_turn = notes.iter().filter(|note| is_nameless_turn(&note.text));
    distinct(with_turn.filter_map(|note| note.speaker.as_deref()))
}

/// The players that turns begin with, as they are written.
fn players_named(notes: &[Note]) -> Vec<String> {
    let named = notes.iter().filter(|note| note.speaker.is_none() || !is_nameless_turn(&note.text));
    let pieces = named.flat_map(|note| cut_into_turns(&note.text, &[]));
    distinct(pieces.filter_map(|piece| {
        let turn = turn_in(piece, &[]).filter(|turn| !is_question(turn))?;
        Some(&piece[turn.player.span.range(piece)])
    }))
}

/// Colours are never made up: a `players` line gives them, or else every player is named by one.
fn first_roster(notes: &[Note], speakers: &[String]) -> Result<Roster, Obstacle> {
    if let Some(roster) = notes.iter().find_map(|note| Roster::of_line(&note.text)) {
        return Ok(roster);
    }
    let named = players_named(notes);
    let labels = distinct(speakers.iter().chain(&named).map(String::as_str));
    match Roster::of_labels(&labels).or_else(|| Roster::of_labels(speakers)) {
        Some(roster) => Ok(roster),
        None if labels.is_empty() => Err(Obstacle::NoTurns),
        None => Err(Obstacle::NoColours(labels)),
    }
}

/// A game begins at a `game` line, or at a `players` line below a turn. `given` overrules those.
fn games(layout: Layout, notes: &[Note], given: Option<&Roster>) -> Result<Vec<Game>, Obstacle> {
    let speakers = speakers(notes);
    let roster = given.cloned().map_or_else(|| first_roster(notes, &speakers), Ok)?;
    let mut games = Vec::new();
    let mut game = Game { roster, entries: Vec::new() };
    for note in notes {
        let listed = Roster::of_line(&note.text);
        let entries = Sorter { layout, roster: &game.roster, speakers: &speakers }.entries(note);
        let begins = entries.iter().any(|entry| entry.role == Role::Begin);
        if (begins && game.has(Role::Begin))
            || ((begins || listed.is_some()) && game.has(Role::Turn))
        {
            let next = Game { roster: game.roster.clone(), entries: Vec::new() };
            games.push(std::mem::replace(&mut game, next));
        }
        match listed {
            Some(roster) if given.is_none() => game.roster = roster,
            _ => game.entries.extend(entries),
        }
    }
    games.push(game);
    Ok(games)
}

/// `lang` is the log's if the notes do not show theirs.
pub(crate) fn import(text: &str, given: Option<&Roster>, lang: Lang) -> Result<Imported, Obstacle> {
    let (layout, notes) = notes::read(text);
    let games = games(layout, &notes, given)?;
    let of_role =
        |role| games.iter().flat_map(|game| &game.entries).filter(move |entry| entry.role == role);
    of_role(Role::Turn).next().ok_or(Obstacle::NoTurns)?;
    let of_keyword = games.first().and_then(|game| game.roster.lang);
    let of_turns = || language_of(of_role(Role::Turn).map(|entry| entry.text.as_str()));
    let lang = of_keyword.or_else(of_turns).unwrap_or(lang);

    let mut doubtful_lines: Vec<u64> = of_role(Role::Doubtful).map(|entry| entry.line).collect();
    let chatter = of_role(Role::Chatter).count() + doubtful_lines.len();
    doubtful_lines.dedup();
    let written = |(index, game): (usize, Game)| game.written(layout, lang, index == 0);
    let log = games.into_iter().enumerate().map(written).collect();
    Ok(Imported { log, lang, chatter, doubtful_lines })
}
