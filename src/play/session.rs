//! A log's last game, and who is to do what in it.

use std::borrow::Cow;

use super::cast::Cast;
use crate::analysis::{Bot, Live};
use crate::replay::{Frame, Game, Outcome, check};
use crate::rules::{Seat, Table};
use crate::source::{GameText, Games, Patch, decode_line, lines, patched};

pub(crate) struct Session {
    pub file: Vec<u8>,
    pub game: Game,
    pub table: Table,
    pub(super) text: GameText,
    /// With its line. None at a real table, where people hold the cards.
    pub(super) cast: Option<(u64, Cast)>,
}

pub(crate) enum SessionError {
    Broken(Box<Outcome>),
    Study,
}

fn last_game(file: &[u8]) -> Result<GameText, SessionError> {
    let mut last = None;
    // Reading from memory cannot fail.
    for text in Games::new(file).into_iter().flatten().flatten() {
        if let Some(outcome) = last.replace(text).as_ref().map(check)
            && !outcome.is_valid()
        {
            return Err(SessionError::Broken(Box::new(outcome)));
        }
    }
    Ok(last.unwrap_or_default())
}

pub(super) fn at_the_end(text: &str) -> Vec<Patch> {
    let below_all = |text: &str| Patch::InsertAbove { line: u64::MAX, text: text.to_owned() };
    text.lines().map(below_all).collect()
}

impl Session {
    pub(crate) fn of(file: Vec<u8>) -> Result<Self, SessionError> {
        let text = last_game(&file)?;
        let game = Game::replay(&text);
        let Some(table) = game.outcome.table.filter(|_| game.outcome.is_valid()) else {
            return Err(SessionError::Broken(Box::new(game.outcome)));
        };
        if table.is_study() {
            return Err(SessionError::Study);
        }
        let mut session = Self { file, game, table, text, cast: None };
        // Nobody can play for a bot whose hand has been cut from the log.
        if !session.live().has_hidden_hand() {
            let cast = session.lines().find_map(|(line, text)| Some((line, Cast::parse(&text)?)));
            session.cast = cast;
        }
        Ok(session)
    }

    pub(super) fn with(&self, patches: Vec<Patch>) -> Result<Self, SessionError> {
        Self::of(patched(&self.file, patches))
    }

    /// The game alone, without any that its file has above it.
    pub(crate) fn log(&self) -> String {
        self.lines().map(|(_, text)| text + "\n").collect()
    }

    /// The turn that is on this line.
    pub(super) fn frame_on(&self, line: u64) -> Option<&Frame> {
        let frames = &self.game.frames;
        frames.get(frames.binary_search_by_key(&line, |frame| frame.turn.line).ok()?)
    }

    /// The page knows each player by this.
    pub(crate) fn player_index(&self, seat: Seat) -> usize {
        self.table.players().iter().filter(|&player| player < seat).count()
    }

    /// The game's lines, with their numbers in the file.
    pub(super) fn lines(&self) -> impl Iterator<Item = (u64, Cow<'_, str>)> {
        (self.text.first_line..).zip(lines(&self.text.bytes).map(decode_line))
    }

    pub(super) fn live(&self) -> Live {
        Live { table: self.table, turns: self.game.outcome.turns }
    }

    /// The seed of the shuffles, if it is the program that deals.
    pub(crate) fn seed(&self) -> Option<u64> {
        self.cast.as_ref().map(|(_, cast)| cast.seed)
    }

    pub(crate) fn is_recording(&self) -> bool {
        self.cast.is_none()
    }

    pub(crate) fn has_coach(&self) -> bool {
        self.cast.as_ref().is_some_and(|(_, cast)| cast.has_coach)
    }

    pub(crate) fn bot(&self, seat: Seat) -> Option<Bot> {
        let (_, cast) = self.cast.as_ref()?;
        let colour = self.table.rules().board.colour(seat);
        cast.bots.iter().find(|(of, _)| *of == colour).map(|&(_, bot)| bot)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.table.winner().is_some()
    }

    /// Whether the program must deal, or a bot move.
    pub(crate) fn awaits_program(&self) -> bool {
        let is_bots_turn = self.table.whose_turn().and_then(|seat| self.bot(seat)).is_some();
        !self.is_recording() && !self.is_over() && (is_bots_turn || self.table.needs_deal())
    }

    pub(crate) fn person_to_move(&self) -> Option<Seat> {
        self.table.whose_turn().filter(|_| !self.awaits_program())
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = Seat> {
        self.table.players().iter().filter(|&seat| self.bot(seat).is_none())
    }

    /// Whether several people hold their cards on the page.
    pub(crate) fn is_shared(&self) -> bool {
        !self.is_recording() && self.people().count() > 1
    }

    /// Whose cards the page may show: those of the person to move, or of the only person.
    pub(crate) fn holder(&self) -> Option<Seat> {
        let only_person = self.people().next().filter(|_| self.people().count() == 1);
        self.person_to_move().or(only_person)
    }

    /// The analysis shows every hand, so against bots it must wait for the end.
    pub(crate) fn may_be_analysed(&self) -> bool {
        self.is_recording() || self.is_over()
    }
}
