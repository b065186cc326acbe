//! Tells what each note is by its words: turns, another statement, or chatter.

use super::entry::{Entry, Role};
use super::near_turns::read_loosely;
use super::roster::Roster;
use super::senders::WhoIsWho;
use super::wording::{
    has_correction_star, is_question, role_in_chat, tells_move, with_plain_digits, without_laughter,
};
use crate::notation::{Statement, parse_line_among, quote, turn_number_and_bullets};
use crate::replay::HeaderLine;
use crate::source::notes::{Note, Origin, cut_into_turns, is_date, nameless, turn_in};

struct Sorter<'a, 'n> {
    note: &'n Note,
    roster: &'a Roster,
    /// How the turns of the note's sender or column begin, if that is a player's.
    player: Option<&'a str>,
}

/// The entries of one note.
pub(super) fn entries<'n>(note: &'n Note, who: &WhoIsWho<'_>) -> Vec<Entry<'n>> {
    let speaker = note.speaker.as_deref();
    let player = speaker.and_then(|label| who.player(label));
    let sorter = Sorter { note, roster: &who.roster, player };
    let text = who.without_mentions(&with_plain_digits(&note.text));
    match note.origin {
        Origin::Line => sorter.line(&note.text),
        Origin::Message => sorter.message(text.trim()),
        Origin::Cell | Origin::OddCell if player.is_some() => sorter.cell(&text),
        Origin::Cell | Origin::OddCell if speaker.is_some_and(|label| who.seems_to_play(label)) => {
            vec![sorter.strangers_turn(&text)]
        }
        Origin::Title => {
            let role = sorter.role_of_statement(&note.text).unwrap_or(Role::Chatter);
            vec![sorter.entry(role, &note.text)]
        }
        // A counter or a time is not even chatter.
        _ if !text.contains(char::is_alphabetic) => Vec::new(),
        _ => vec![sorter.entry(Role::Chatter, &note.text)],
    }
}

/// A message without its bullet, or its turn's number. A number with no mark after it is the card.
fn without_bullets(text: &str) -> &str {
    let (rest, number) = turn_number_and_bullets(text);
    let has_mark =
        number.is_some_and(|number| text[number.span.range(text).end..].starts_with(['.', ')']));
    if has_mark && turn_in(&nameless(rest), &[]).is_some() {
        rest
    } else {
        text.trim_start_matches(['•', '·', ' '])
    }
}

impl<'n> Sorter<'_, 'n> {
    fn entry(&self, role: Role, text: &str) -> Entry<'n> {
        let player = self.player.map(str::to_owned);
        Entry {
            role,
            note: self.note,
            player,
            words: text.to_owned(),
            text: text.to_owned(),
            said: None,
        }
    }

    fn is_turn(&self, line: &str) -> bool {
        turn_in(line, self.roster.names()).is_some()
    }

    /// The text as lines that begin with their players, if one of them at least is a turn.
    fn pieces(&self, text: &str) -> Option<Vec<String>> {
        let own = self.player.map(|player| format!("{player} {}", without_bullets(text)));
        let is_named = self.roster.is_at_start(text) || self.note.origin == Origin::Line;
        let texts = [is_named.then_some(text), own.as_deref()];
        let mut readings =
            texts.into_iter().flatten().map(|text| cut_into_turns(text, self.roster.names()));
        let pieces = readings.find(|pieces| pieces.iter().any(|piece| self.is_turn(piece)))?;
        // Numbers count turns only where each turn has a line.
        let keeps_numbers = self.note.origin == Origin::Line && pieces.len() == 1;
        let line = |piece| if keeps_numbers { piece } else { turn_number_and_bullets(piece).0 };
        Some(pieces.into_iter().map(line).map(str::to_owned).collect())
    }

    /// The whole text as one turn.
    fn single_turn(&self, text: &str) -> Option<String> {
        let [turn] = <[String; 1]>::try_from(self.pieces(&text.replace('\n', " "))?).ok()?;
        Some(turn)
    }

    /// For notes that are meant to hold nothing but turns.
    fn turns_or_doubts(&self, text: &str) -> Option<Vec<Entry<'n>>> {
        let entry = |piece: String| {
            self.entry(if self.is_turn(&piece) { Role::Turn } else { Role::Doubtful }, &piece)
        };
        let pieces = self.pieces(text).or_else(|| self.pieces(&without_laughter(text)?))?;
        Some(pieces.into_iter().map(entry).collect())
    }

    fn line(&self, text: &str) -> Vec<Entry<'n>> {
        if let Some(role) = self.role_of_statement(text) {
            return vec![self.entry(role, text)];
        }
        self.turns_or_doubts(&with_plain_digits(text)).unwrap_or_else(|| {
            let mut entry = self.entry(Role::Chatter, text);
            let is_somebodys = self.roster.is_at_start(text) && !text.contains(char::is_numeric);
            let lacks_only_player = self.is_turn(&nameless(text));
            let is_typo = is_somebodys && text.split_whitespace().count() == 2;
            if read_loosely(&mut entry, self.roster) || lacks_only_player || is_typo {
                entry.role = Role::Doubtful;
            }
            vec![entry]
        })
    }

    /// All that stands in a player's column is a statement, or else doubtful.
    fn cell(&self, text: &str) -> Vec<Entry<'n>> {
        let whole = text.replace('\n', " ");
        if let Some(role) = self.role_of_statement(&whole) {
            return vec![self.entry(role, &whole)];
        }
        let is_plain = self.note.origin == Origin::Cell && !is_date(text);
        if is_plain && let Some(entries) = self.turns_or_doubts(&whole) {
            return entries;
        }
        let player = self.player.unwrap_or_default();
        let lines: Option<Vec<String>> = text.lines().map(|line| self.single_turn(line)).collect();
        if let Some(turns) = lines.filter(|_| !is_date(text)) {
            return turns.iter().map(|turn| self.entry(Role::Doubtful, turn)).collect();
        }
        let mut entry = self.entry(Role::Doubtful, &whole);
        if is_date(text) || !read_loosely(&mut entry, self.roster) {
            entry.text = format!("{player} {whole}");
        }
        vec![entry]
    }

    /// It keeps the label, since the user must see who that was.
    fn strangers_turn(&self, text: &str) -> Entry<'n> {
        let label = quote(self.note.speaker.as_deref().unwrap_or_default());
        self.entry(Role::Doubtful, &format!("{label} {text}"))
    }

    /// A message of several lines is one turn if it reads as one. Otherwise its lines are turns only
    /// where they are all that it says, or name their players.
    fn message(&self, text: &str) -> Vec<Entry<'n>> {
        let is_named = |line: &str| self.roster.is_at_start(line);
        let is_list = text.lines().all(is_named);
        if !text.contains('\n') || (!is_list && self.single_turn(text).is_some()) {
            return self.message_line(&text.replace('\n', " "));
        }
        let lines: Vec<(&str, Vec<Entry<'n>>)> =
            text.lines().map(|line| (line, self.message_line(line))).collect();
        let has_talk =
            lines.iter().flat_map(|(_, found)| found).any(|entry| entry.role == Role::Chatter);
        let weakened = |line: &str, entry: Entry<'n>| {
            let is_bare = !line.contains(' ');
            match entry.role {
                Role::Turn | Role::Likely if has_talk && is_bare => self.entry(Role::Chatter, line),
                Role::Turn if has_talk || !is_named(line) => Entry { role: Role::Likely, ..entry },
                _ => entry,
            }
        };
        let each =
            |(line, found): (_, Vec<_>)| found.into_iter().map(move |entry| weakened(line, entry));
        lines.into_iter().flat_map(each).collect()
    }

    fn message_line(&self, text: &str) -> Vec<Entry<'n>> {
        let chatter = || vec![self.entry(Role::Chatter, text)];
        if text.is_empty() || Roster::of_line(text).is_some() {
            return Vec::new();
        }
        if is_question(text) || has_correction_star(text) {
            return chatter();
        }
        if let Some(role) = self.role_of_statement(text) {
            return vec![self.entry(role, text)];
        }
        let role_of = |line: &str| role_in_chat(line, self.roster.names());
        let calm = without_laughter(text);
        let Some(pieces) = self.pieces(calm.as_deref().unwrap_or(text)) else {
            let is_strangers = self.player.is_none() && role_of(&nameless(text)) == Role::Turn;
            return if is_strangers { vec![self.strangers_turn(text)] } else { chatter() };
        };
        let roles: Vec<Role> = pieces.iter().map(|piece| role_of(piece)).collect();
        if !roles.iter().any(|role| matches!(role, Role::Turn | Role::Likely)) {
            return chatter();
        }
        let has_moves = pieces.iter().all(|piece| tells_move(piece, self.roster.names()));
        let is_plain = (calm.is_none() || has_moves)
            && !self.note.text.starts_with('@')
            && roles.iter().all(|&role| role == Role::Turn);
        let said = calm.filter(|_| pieces.len() == 1).map(|_| text.to_owned());
        let entry = |(piece, role): (&String, Role)| match role {
            Role::Turn if is_plain => self.entry(Role::Turn, piece),
            Role::Turn | Role::Likely => {
                Entry { said: said.clone(), ..self.entry(Role::Likely, piece) }
            }
            _ => self.entry(Role::Chatter, piece),
        };
        pieces.iter().zip(roles).map(entry).collect()
    }

    /// None for a turn and for chatter. In a message or a cell many a sentence begins with a
    /// keyword, so there only the statements of a game's header and play count.
    fn role_of_statement(&self, text: &str) -> Option<Role> {
        let line = parse_line_among(text, self.roster.names()).ok()?;
        let is_talk = !matches!(self.note.origin, Origin::Line | Origin::Title);
        let Some(statement) = line.statement else { return (!is_talk).then_some(Role::Other) };
        match &statement {
            Statement::Turn(_) | Statement::Players(_) => None,
            Statement::Dealer(player)
            | Statement::Deal(Some(player))
            | Statement::DealAnyway(Some(player))
            | Statement::Winner(player)
            | Statement::Result(player)
            | Statement::Place(player, _)
            | Statement::Expect(player, _)
                if is_talk && !self.roster.has(&player.value) =>
            {
                None
            }
            // `deal!` is also a way to agree, and a deal need not be written.
            Statement::Date(_) | Statement::Deal(None) if self.note.origin == Origin::Message => {
                None
            }
            _ if HeaderLine::of(&statement).is_some() => Some(Role::Header),
            Statement::Round(_)
            | Statement::Deal(_)
            | Statement::DealAnyway(_)
            | Statement::Hand(..)
            | Statement::Place(..)
            | Statement::Expect(..)
            | Statement::Winner(_)
            | Statement::Result(_) => Some(Role::Other),
            _ if is_talk => None,
            Statement::Begin(..) => Some(Role::Begin),
            _ => Some(Role::Other),
        }
    }
}
