//! Puts the entries together as games.

use super::entry::{Entry, Role};
use super::evidence::settle;
use super::fault::ImportFault;
use super::first_roster::first_roster;
use super::language::language_of;
use super::near_turns::look_near_turns;
use super::playing::Replay;
use super::roster::Roster;
use super::rows::put_in_order;
use super::senders::{Alias, Senders, WhoIsWho};
use super::sorting::entries;
use super::wording::{is_question, is_short_answer};
use crate::notation::{DateOrder, Keyword, Lang, folded, order_shown, read_date};
use crate::replay::check;
use crate::source::GameText;
use crate::source::notes::{Layout, Note, Notes, Origin, Position, is_date};

/// A line that is marked `# ?`.
pub(crate) struct Doubt {
    /// In a workbook that has several.
    pub sheet: Option<String>,
    /// Where the notes have it.
    pub position: Position,
    /// What its cell holds, if a spreadsheet has made a date of that.
    pub date: Option<String>,
}

pub(crate) struct Imported {
    pub log: String,
    pub lang: Lang,
    /// How many lines, messages or cells were no part of the game.
    pub chatter: usize,
    /// In the order of the log's marks.
    pub doubts: Vec<Doubt>,
    pub keeps_chatter: bool,
}

struct Game<'n> {
    roster: Roster,
    entries: Vec<Entry<'n>>,
    has_begin: bool,
    has_turn: bool,
}

impl<'n> Game<'n> {
    fn new(roster: &Roster) -> Self {
        Self { roster: roster.clone(), entries: Vec::new(), has_begin: false, has_turn: false }
    }

    /// A bare number or fold that follows somebody's question may be only its answer.
    fn push(&mut self, mut entry: Entry<'n>) {
        let asks = |above: &Entry<'_>| above.role == Role::Chatter && is_question(&above.text);
        let is_answer =
            || self.entries.last().is_some_and(asks) && is_short_answer(&entry.note.text);
        if entry.note.origin == Origin::Message && entry.role == Role::Turn && is_answer() {
            entry.role = Role::Likely;
        }
        self.has_begin |= entry.role == Role::Begin;
        self.has_turn |= entry.is_turn();
        self.entries.push(entry);
    }

    /// Takes out the lines that go above the first turn. A header's count wherever they stand there.
    fn take_top(&mut self) -> (Vec<Entry<'n>>, Vec<Entry<'n>>) {
        let begin = self.entries.iter().position(|entry| entry.role == Role::Begin);
        let opening = self.entries.drain(..begin.map_or(0, |begin| begin + 1)).collect();
        let first_turn = self.entries.iter().position(Entry::is_turn);
        let above = ..first_turn.unwrap_or(self.entries.len());
        (opening, self.entries.extract_if(above, |entry| entry.role == Role::Header).collect())
    }
}

/// Everybody who seems to play must be a player, as long as a player is unaccounted for.
fn check_senders(who: &WhoIsWho<'_>, entries: &[Entry<'_>]) -> Result<(), ImportFault> {
    let begins = |entry: &Entry<'_>, player: &str| {
        let length = player.chars().count();
        entry.is_turn() && folded(&entry.text).take(length).eq(folded(player))
    };
    let suggestions = who.suggestions(|player| entries.iter().any(|entry| begins(entry, player)));
    if suggestions.is_empty() {
        Ok(())
    } else {
        Err(ImportFault::UnknownSenders(suggestions, who.roster.labels()))
    }
}

fn check_aliases(aliases: &[Alias], games: &[Game<'_>]) -> Result<(), ImportFault> {
    let is_known =
        |alias: &&Alias| games.iter().any(|game| game.roster.named_by(&alias.player).is_some());
    match (aliases.iter().find(|alias| !is_known(alias)), games.first()) {
        (Some(alias), Some(Game { roster, .. })) => Err(ImportFault::NoSuchPlayer {
            player: alias.player.clone(),
            players: roster.labels(),
        }),
        _ => Ok(()),
    }
}

/// A game begins at a `game` line, or at a `players` line below a turn. `given` overrules those.
fn games<'n>(
    notes: &'n Notes,
    senders: &Senders,
    aliases: &[Alias],
    given: Option<&Roster>,
) -> Result<Vec<Game<'n>>, ImportFault> {
    let roster = given.cloned().map_or_else(|| first_roster(notes, senders, aliases), Ok)?;
    let mut who = WhoIsWho::new(roster, senders, aliases);
    let mut games = Vec::new();
    let mut game = Game::new(&who.roster);
    for note in &notes.notes {
        if let Some(listed) = Roster::of_note(note) {
            if game.has_turn {
                games.push(std::mem::replace(&mut game, Game::new(&who.roster)));
            }
            if given.is_none() && listed != who.roster {
                game.roster = listed.clone();
                who = WhoIsWho::new(listed, senders, aliases);
            }
            if !note.text.contains('\n') {
                continue;
            }
        }
        for entry in entries(note, &who) {
            if entry.role == Role::Begin && (game.has_begin || game.has_turn) {
                games.push(std::mem::replace(&mut game, Game::new(&who.roster)));
            }
            game.push(entry);
        }
    }
    games.push(game);
    check_aliases(aliases, &games)?;
    if let [only] = games.as_slice() {
        check_senders(&who, &only.entries)?;
    }
    if games.iter().any(|game| game.has_turn) { Ok(games) } else { Err(ImportFault::NoTurns) }
}

impl Imported {
    /// `lang` is the log's if the notes do not show theirs.
    pub(super) fn new(lang: Lang, keeps_chatter: bool) -> Self {
        Self { log: String::new(), lang, chatter: 0, doubts: Vec::new(), keeps_chatter }
    }

    /// Adds the games of one chat or sheet.
    pub(super) fn add(
        &mut self,
        notes: &Notes,
        senders: &Senders,
        aliases: &[Alias],
        given: Option<&Roster>,
    ) -> Result<(), ImportFault> {
        let games = games(notes, senders, aliases, given)?;
        let turns = games.iter().flat_map(|game| &game.entries).filter(|entry| entry.is_turn());
        let of_keyword = games.first().and_then(|game| game.roster.lang);
        let of_turns = || language_of(turns.map(|entry| entry.text.as_str()));
        self.lang = of_keyword.or_else(of_turns).unwrap_or(self.lang);
        let shown = notes.notes.iter().find_map(|note| order_shown(note.date.as_ref()?));
        for game in games {
            self.add_game(game, notes, shown.unwrap_or(self.lang.into()));
        }
        Ok(())
    }

    fn add_game(&mut self, mut game: Game<'_>, notes: &Notes, order: DateOrder) {
        let (opening, header) = game.take_top();
        if opening.is_empty() && !self.log.is_empty() {
            self.log += &format!("\n{}\n", Keyword::Game.text(self.lang));
        }
        let start = self.log.len();
        self.write(&opening, notes);
        let below_opening = self.log.len();
        self.log += &game.roster.line(self.lang);
        self.write(&header, notes);

        let top = check(&GameText::alone(&self.log[start..]));
        let replay = Replay::new(&top.header);
        if notes.layout == Layout::Chat {
            look_near_turns(&mut game.entries, &game.roster);
        }
        match notes.layout {
            Layout::Chat if top.is_valid() => settle(&replay, &mut game.entries),
            Layout::Sheet if top.is_valid() => put_in_order(&replay, &mut game.entries),
            _ => {}
        }
        let first_turn = game.entries.iter().find(|entry| entry.is_turn());
        let day = first_turn.and_then(|entry| read_date(entry.note.date.as_ref()?, order));
        if let Some(day) = day.filter(|_| top.header.date.is_none()) {
            self.log
                .insert_str(below_opening, &format!("{} {day}\n", Keyword::Date.text(self.lang)));
        }
        self.write(&game.entries, notes);
    }

    fn write(&mut self, entries: &[Entry<'_>], notes: &Notes) {
        for of_note in entries.chunk_by(|one, other| std::ptr::eq(one.note, other.note)) {
            self.chatter += usize::from(of_note.iter().any(|entry| entry.role == Role::Chatter));
        }
        for entry in entries {
            if matches!(entry.role, Role::Likely | Role::Possible | Role::Doubtful) {
                let Note { position, text, .. } = entry.note;
                let date = (notes.layout == Layout::Sheet && is_date(text)).then(|| text.clone());
                self.doubts.push(Doubt { sheet: notes.name.clone(), position: *position, date });
            }
            if entry.role != Role::Chatter || self.keeps_chatter {
                self.log += &entry.written();
            }
        }
    }
}
