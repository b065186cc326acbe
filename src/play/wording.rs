//! Changes to a log's words, which leave the game as it is: notes and names.

use super::error::ChangeError;
use super::session::{Session, at_the_end};
use crate::canonical::{Writer, format, players_line};
use crate::notation::{Statement, parse_line_among, quote};
use crate::replay::{Frame, Header, Record, Sink};
use crate::source::{Patch, printable};

/// What somebody typed, on one line. None if that is nothing.
pub(crate) fn one_line(text: &str) -> Option<String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    Some(printable(&words.join(" ")).into_owned()).filter(|line| !line.is_empty())
}

/// A line's statement, and its comment from the `#` on.
fn split_comment<'t>(text: &'t str, header: &Header) -> (&'t str, &'t str) {
    let comment = parse_line_among(text, &header.listed_names()).ok().and_then(|line| line.comment);
    let start = comment.and_then(|comment| text.rfind(&format!("#{comment}")));
    let statement = text[..start.unwrap_or(text.len())].trim_end();
    (statement, &text[statement.len()..])
}

impl Session {
    fn has_same_turns(&self, other: &Self) -> bool {
        let turn = |frame: &Frame| (frame.turn.seat, frame.turn.play);
        self.game.frames.iter().map(turn).eq(other.game.frames.iter().map(turn))
    }

    /// `line` is that of the turn. With no turn, the note is a line of prose.
    pub(super) fn with_note(&self, line: Option<u64>, text: &str) -> Result<Self, ChangeError> {
        let note = one_line(text);
        let Some(line) = line else {
            let prose = format!("> {}", note.ok_or(ChangeError::NotNow)?);
            return self.with(at_the_end(&prose)).map_err(ChangeError::Session);
        };
        let found = self.frame_on(line).zip(self.lines().find(|(number, _)| *number == line));
        let (frame, (_, old)) = found.ok_or(ChangeError::NotNow)?;
        let (statement, comment) = split_comment(&old, self.game.header());
        let unnoted = frame.note.as_deref().and_then(|note| statement.strip_suffix(&quote(note)));
        let as_written = unnoted.unwrap_or(statement).trim_end().to_owned();
        let mut writer = Writer::continuing(self.game.header());
        writer.record(
            Record::Turn { turn: frame.turn, shown: &frame.shown, note: None },
            &frame.after,
        );
        let canonical = writer.into_lines().trim_end().to_owned();

        // The line keeps its own words, unless it then reads as something else.
        let quoted = note.as_deref().map(|note| format!(" {}", quote(note))).unwrap_or_default();
        let noted = [as_written, canonical].into_iter().find_map(|turn| {
            let text = format!("{turn}{quoted}{comment}");
            let noted = self.with(vec![Patch::Replace { line, text }]).ok()?;
            (noted.frame_on(line)?.note == note && noted.has_same_turns(self)).then_some(noted)
        });
        noted.ok_or(ChangeError::NotNow)
    }

    fn with_players_line(&self, header: &Header) -> Result<Self, ChangeError> {
        let names = self.game.header().listed_names();
        let is_players = |text: &str| {
            let statement = parse_line_among(text, &names).ok().and_then(|line| line.statement);
            matches!(statement, Some(Statement::Players(_)))
        };
        let (line, old) =
            self.lines().find(|(_, text)| is_players(text)).ok_or(ChangeError::NotNow)?;
        let (_, comment) = split_comment(&old, self.game.header());
        let text = players_line(header) + comment;
        self.with(vec![Patch::Replace { line, text }]).map_err(ChangeError::Session)
    }

    /// Where lines call the players by their old names, the game is first put in the canonical
    /// form, which has only colours.
    pub(super) fn with_names(&self, names: &[String]) -> Result<Self, ChangeError> {
        let mut header = self.game.header().clone();
        for (seat, name) in header.players.iter().zip(names) {
            header.names[seat.index()] = one_line(name);
        }
        let renamed = self.with_players_line(&header).ok();
        if let Some(renamed) = renamed.filter(|renamed| renamed.has_same_turns(self)) {
            return Ok(renamed);
        }
        let canonical = format(&self.text, None).1.map_err(|_| ChangeError::NotNow)?;
        let mut patches: Vec<Patch> =
            self.lines().map(|(line, _)| Patch::Remove { line }).collect();
        patches.extend(at_the_end(canonical.trim_start()));
        self.with(patches).map_err(ChangeError::Session)?.with_players_line(&header)
    }
}
