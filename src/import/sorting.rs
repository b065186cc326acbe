//! Tells what each note is: turns, another statement, or chatter.

use super::entry::{Entry, Role};
use super::roster::Roster;
use crate::notation::{
    Statement, TurnLine, Word, WrittenAction, name_at_start, names_card_or_move, parse_line_among,
    quote, turn_number_and_bullets,
};
use crate::replay::HeaderLine;
use crate::source::notes::{Layout, Note, cut_into_turns, turn_in};

pub(super) struct Sorter<'a> {
    pub layout: Layout,
    pub roster: &'a Roster,
    /// The senders or columns that have turns.
    pub speakers: &'a [String],
}

/// In a chat, `?` and `Ana?` are questions.
pub(super) fn is_question(turn: &TurnLine<'_>) -> bool {
    matches!(turn.action, WrittenAction::Unseen(None, _))
}

/// The text as a turn of a player who is not named in it.
pub(super) fn is_nameless_turn(text: &str) -> bool {
    turn_in(&format!("\"\" {text}"), &[]).is_some_and(|turn| !is_question(&turn))
}

impl Sorter<'_> {
    pub(super) fn entries(&self, note: &Note) -> Vec<Entry> {
        let entry = |role, text: String| Entry { role, line: note.line, column: note.column, text };
        if let Some(role) = self.role_of_statement(&note.text) {
            let is_blank_message = note.text.is_empty() && self.layout != Layout::Lines;
            return Vec::from_iter((!is_blank_message).then(|| entry(role, note.text.clone())));
        }
        // A sender who is no player keeps the label, which the check of the log then points at.
        let player = self.player_of(note).or_else(|| note.speaker.as_deref().map(quote));
        let own = player.map(|player| format!("{player} {}", without_bullets(&note.text)));
        let named = self.begins_with_player(&note.text) || own.is_none();
        let texts = [named.then_some(note.text.as_str()), own.as_deref()];
        let readings =
            texts.into_iter().flatten().map(|text| cut_into_turns(text, self.roster.names()));
        let turns_among = |pieces: &Vec<&str>| pieces.iter().any(|piece| self.is_turn(piece));
        let found = readings.into_iter().find(turns_among).filter(|_| !self.is_aside(note));
        let Some(pieces) = found else {
            let role = if self.may_be_turn(note) { Role::Doubtful } else { Role::Chatter };
            let said =
                note.speaker.as_ref().map_or(String::new(), |speaker| format!("{speaker}: "));
            return vec![entry(role, said + &note.text)];
        };
        // Numbers count turns only where each turn has a line.
        let keeps_numbers = self.layout == Layout::Lines && pieces.len() == 1;
        let entry_of = |piece: &str| {
            let role = if self.is_turn(piece) { Role::Turn } else { Role::Doubtful };
            let text = if keeps_numbers { piece } else { turn_number_and_bullets(piece).0 };
            entry(role, text.to_owned())
        };
        pieces.into_iter().map(entry_of).collect()
    }

    fn player_of(&self, note: &Note) -> Option<String> {
        self.roster.player_for(note.speaker.as_deref()?, self.speakers)
    }

    /// A question in a chat tells of no turn, and `*9` corrects the message before it.
    fn is_aside(&self, note: &Note) -> bool {
        let text = note.text.as_str();
        let is_correction =
            text.starts_with('*') && text.matches('*').count() == 1 && !text.starts_with("* ");
        let is_question = text.contains('¿')
            || (text.ends_with('?') && !text.ends_with(" ?") && !text.ends_with("!?"));
        self.layout == Layout::Chat && (is_correction || is_question)
    }

    fn is_turn(&self, text: &str) -> bool {
        let turn = turn_in(text, self.roster.names());
        turn.is_some_and(|turn| self.layout != Layout::Chat || !is_question(&turn))
    }

    fn begins_with_player(&self, text: &str) -> bool {
        let (start, _) = turn_number_and_bullets(text);
        let first_word = start.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        matches!(Word::of(first_word), Some(Word::Colour(_)))
            || name_at_start(self.roster.names(), start).is_some()
    }

    fn may_be_turn(&self, note: &Note) -> bool {
        let has_player = self.player_of(note).is_some();
        let names_player = note.text.split(' ').any(|word| self.begins_with_player(word));
        match self.layout {
            Layout::Sheet => has_player || names_card_or_move(&note.text),
            Layout::Chat | Layout::Lines => {
                let has_someone = has_player || names_player || self.begins_with_player(&note.text);
                has_someone && names_card_or_move(&note.text)
            }
        }
    }

    /// None for a turn and for chatter. In a chat many a sentence begins with a keyword, so there
    /// only the statements of a game's header and play count.
    fn role_of_statement(&self, text: &str) -> Option<Role> {
        let line = parse_line_among(text, self.roster.names()).ok()?;
        let is_chat = self.layout == Layout::Chat;
        let Some(statement) = line.statement else { return Some(Role::Other) };
        match &statement {
            Statement::Turn(_) => None,
            Statement::Dealer(player)
            | Statement::Deal(Some(player))
            | Statement::Winner(player)
            | Statement::Place(player, _)
            | Statement::Expect(player, _)
                if is_chat && !self.roster.has(&player.value) =>
            {
                None
            }
            Statement::Players(_) => None,
            Statement::Date(_) if is_chat => None,
            _ if HeaderLine::of(&statement).is_some() => Some(Role::Header),
            Statement::Round(_)
            | Statement::Deal(_)
            | Statement::Hand(..)
            | Statement::Place(..)
            | Statement::Expect(..)
            | Statement::Winner(_) => Some(Role::Other),
            _ if is_chat => None,
            Statement::Begin(..) => Some(Role::Begin),
            _ => Some(Role::Other),
        }
    }
}

/// A message without its bullet, or its turn's number. A number with no mark after it is the card.
fn without_bullets(text: &str) -> &str {
    let (rest, number) = turn_number_and_bullets(text);
    let has_mark =
        number.is_some_and(|number| text[number.span.range(text).end..].starts_with(['.', ')']));
    if has_mark && is_nameless_turn(rest) {
        rest
    } else {
        text.trim_start_matches(['•', '·', ' '])
    }
}
