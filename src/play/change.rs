//! What the page can ask to have written. No change is made unless the checker accepts the new log.

use serde::Deserialize;

use super::cast::Cast;
use super::holes::{Hole, holes};
use super::session::{Session, SessionError};
use super::taps::options;
use crate::analysis::{Decision, Live};
use crate::canonical::Writer;
use crate::notation::{Keyword, quote};
use crate::replay::{Record, Sink};
use crate::rules::{Breach, Place, Rank, Seat};
use crate::source::{Patch, patched, printable};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Change {
    /// `rank` is an index into all the ranks, and `option` one that a branch settles.
    Move {
        rank: usize,
        option: usize,
    },
    Fold,
    /// The program's deal, or a bot's turn.
    Advance,
    Undo,
    Note(String),
    /// A marble is put right. Both are indices into the holes.
    Shift {
        from: usize,
        to: usize,
    },
    /// An index into the players.
    Starter(usize),
    Coach(bool),
}

pub(crate) enum ChangeError {
    /// The page offers no such thing in this position.
    NotNow,
    Breach(Breach),
    Session(SessionError),
}

impl From<Breach> for ChangeError {
    fn from(breach: Breach) -> Self {
        Self::Breach(breach)
    }
}

fn at_the_end(text: &str) -> Vec<Patch> {
    let below_all = |text: &str| Patch::InsertAbove { line: u64::MAX, text: text.to_owned() };
    text.lines().map(below_all).collect()
}

impl Session {
    fn with(&self, patches: Vec<Patch>) -> Result<Self, ChangeError> {
        Self::of(patched(&self.file, patches)).map_err(ChangeError::Session)
    }

    pub(crate) fn changed(&self, change: &Change) -> Result<Self, ChangeError> {
        match *change {
            Change::Move { rank, option } => self.with_move(rank, option),
            Change::Fold => {
                let seat = self.person_to_move().ok_or(ChangeError::NotNow)?;
                self.with_decision(seat, Decision::Fold)
            }
            Change::Advance => self.advanced(),
            Change::Undo => self.with(self.undoing()),
            Change::Note(ref text) => self.with_note(text),
            Change::Shift { from, to } => self.with_shift(from, to),
            Change::Starter(player) => self.with_starter(player),
            Change::Coach(has_coach) => {
                let (line, cast) = self.cast.clone().ok_or(ChangeError::NotNow)?;
                self.with(vec![Patch::Replace { line, text: Cast { has_coach, ..cast }.line() }])
            }
        }
    }

    /// `play` makes the turn. A deal that then falls due is written with it.
    fn with_turn(
        &self,
        play: impl FnOnce(&mut Live) -> Result<String, Breach>,
    ) -> Result<Self, ChangeError> {
        let mut live = self.live();
        let mut lines = play(&mut live)?;
        if let Some(seed) = self.seed() {
            lines += &live.deal_if_due(self.game.header(), seed)?;
        }
        self.with(at_the_end(&lines))
    }

    fn with_decision(&self, seat: Seat, decision: Decision) -> Result<Self, ChangeError> {
        self.with_turn(|live| live.decide(self.game.header(), seat, decision))
    }

    fn with_move(&self, rank: usize, option: usize) -> Result<Self, ChangeError> {
        let (seat, &rank) =
            self.person_to_move().zip(Rank::ALL.get(rank)).ok_or(ChangeError::NotNow)?;
        let decision = options(&self.table, seat, rank).get(option).copied();
        self.with_decision(seat, decision.ok_or(ChangeError::NotNow)?)
    }

    fn advanced(&self) -> Result<Self, ChangeError> {
        let seed = self.seed().filter(|_| self.awaits_program()).ok_or(ChangeError::NotNow)?;
        let mover = self.table.whose_turn().filter(|_| !self.table.needs_deal());
        match mover.and_then(|seat| Some((seat, self.bot(seat)?))) {
            Some((seat, bot)) => {
                let decision = bot.decision(&self.table.view(seat), seed, self.game.outcome.turns);
                self.with_decision(seat, decision)
            }
            None => self.with_turn(|_| Ok(String::new())),
        }
    }

    /// A note goes on the last turn. Where that has no room for one, it is a line of prose.
    fn with_note(&self, text: &str) -> Result<Self, ChangeError> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let note = printable(&words.join(" ")).into_owned();
        if note.is_empty() {
            return Err(ChangeError::NotNow);
        }
        let on_turn = || {
            let frame = self.game.frames.last().filter(|frame| frame.note.is_none())?;
            let (line, turn) = self.lines().find(|(line, _)| *line == frame.turn.line)?;
            let text = format!("{} {}", turn.trim_end(), quote(&note));
            let noted = self.with(vec![Patch::Replace { line, text }]).ok()?;
            noted.game.frames.last()?.note.is_some().then_some(noted)
        };
        on_turn().map_or_else(|| self.with(at_the_end(&format!("> {note}"))), Ok)
    }

    fn with_starter(&self, player: usize) -> Result<Self, ChangeError> {
        let players = self.table.players();
        let starter = players.iter().nth(player).filter(|_| self.table.dealer().is_none());
        let dealer = players.before(starter.ok_or(ChangeError::NotNow)?);
        let mut writer = Writer::continuing(self.game.header());
        writer.record(Record::Dealer(dealer), &self.table);
        self.with(at_the_end(&writer.into_lines()))
    }

    /// A player's marbles once one has gone from `from` to `to`. On the track, it changes places with
    /// any marble that is there.
    fn shifted(&self, seat: Seat, from: Hole, to: Hole) -> Vec<Place> {
        let mut places = self.table.position().marbles(seat);
        let index_on = |hole: Hole| places.iter().position(|&place| Hole::new(seat, place) == hole);
        let leaving = index_on(from);
        let displaced = index_on(to).filter(|_| from.place.is_track() && to.place.is_track());
        for (index, end) in [(leaving, to), (displaced, from)] {
            if let Some(index) = index {
                places[index] = end.place;
            }
        }
        places.sort();
        places.into_iter().filter(|&place| place != Place::Bench).collect()
    }

    /// Corrections in a row are one, since a log may place a player's marbles only once at a time.
    fn with_shift(&self, from: usize, to: usize) -> Result<Self, ChangeError> {
        let holes = holes(&self.table);
        let (&from, &to) = holes.get(from).zip(holes.get(to)).ok_or(ChangeError::NotNow)?;
        if !self.is_recording() || !from.occupant(&self.table).is_some_and(|seat| to.admits(seat)) {
            return Err(ChangeError::NotNow);
        }
        let uncorrected = self.with(self.without_closing(Keyword::Place))?;
        let mut writer = Writer::continuing(self.game.header());
        for seat in self.table.players().iter() {
            let places = self.shifted(seat, from, to);
            if !uncorrected.table.position().in_play(seat).eq(places.iter().copied()) {
                writer.record(Record::Place(seat, &places), &self.table);
            }
        }
        uncorrected.with(at_the_end(&writer.into_lines()))
    }
}
