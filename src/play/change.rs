//! What the page can ask to have written. No change is made unless the checker accepts the new log.

use serde::Deserialize;

use super::cast::Cast;
use super::edit::{Edit, TappedAction};
use super::error::ChangeError;
use super::session::{Session, at_the_end};
use crate::canonical::Writer;
use crate::replay::{Record, Sink};
use crate::source::Patch;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Change {
    /// The turn of the person who holds cards on the page.
    Turn(TappedAction),
    /// Only a real table has these.
    Edits(Vec<Edit>),
    /// The program's deal, or a bot's turn.
    Advance,
    /// `line` is that of the turn. An empty text takes its note away.
    Note {
        line: Option<u64>,
        text: String,
    },
    Names(Vec<String>),
    /// An index into the players.
    Starter(usize),
    Coach(bool),
}

impl Change {
    /// Whether it leaves the log different above its end, so that only the old bytes can undo it.
    pub(crate) fn alters_old_lines(&self) -> bool {
        match self {
            Self::Edits(edits) => !edits.iter().all(|edit| edit.only_adds()),
            Self::Note { .. } | Self::Names(_) => true,
            Self::Turn(_) | Self::Advance | Self::Starter(_) | Self::Coach(_) => false,
        }
    }
}

impl Session {
    pub(crate) fn changed(&self, change: &Change) -> Result<Self, ChangeError> {
        match *change {
            Change::Turn(action) => self.with_turn(action)?.with_deal(),
            Change::Edits(ref edits) if self.is_recording() => self.edited(edits),
            Change::Edits(_) => Err(ChangeError::NotNow),
            Change::Advance if self.awaits_program() => self.with_bots_turn()?.with_deal(),
            Change::Advance => Err(ChangeError::NotNow),
            Change::Note { line, ref text } => self.with_note(line, text),
            Change::Names(ref names) => self.with_names(names),
            Change::Starter(player) => self.with_starter(player),
            Change::Coach(has_coach) => {
                let (line, cast) = self.cast.clone().ok_or(ChangeError::NotNow)?;
                let text = Cast { has_coach, ..cast }.line();
                self.with(vec![Patch::Replace { line, text }]).map_err(ChangeError::Session)
            }
        }
    }

    fn with_lines(&self, lines: &str) -> Result<Self, ChangeError> {
        self.with(at_the_end(lines)).map_err(ChangeError::Session)
    }

    fn with_turn(&self, action: TappedAction) -> Result<Self, ChangeError> {
        let is_seen = !matches!(action, TappedAction::Unseen { .. });
        let seat = self.person_to_move().filter(|_| is_seen && !self.is_recording());
        let player = self.player_index(seat.ok_or(ChangeError::NotNow)?);
        self.edited(&[Edit::Insert { at: None, player, action }])
    }

    /// The program deals as soon as a deal is due.
    fn with_deal(self) -> Result<Self, ChangeError> {
        let Some(seed) = self.seed().filter(|_| self.table.needs_deal()) else { return Ok(self) };
        let lines = self.live().deal_if_due(self.game.header(), seed);
        self.with_lines(&lines.map_err(|_| ChangeError::NotNow)?)
    }

    fn with_bots_turn(&self) -> Result<Self, ChangeError> {
        let mover = self.table.whose_turn().filter(|_| !self.table.needs_deal());
        let bot = mover.and_then(|seat| Some((seat, self.bot(seat)?, self.seed()?)));
        let Some((seat, bot, seed)) = bot else { return self.with_lines("") };
        let decision = bot.decision(&self.table.view(seat), seed, self.game.outcome.turns);
        let lines = self.live().decide(self.game.header(), seat, decision);
        self.with_lines(&lines.map_err(|_| ChangeError::NotNow)?)
    }

    fn with_starter(&self, player: usize) -> Result<Self, ChangeError> {
        let players = self.table.players();
        let starter = players.iter().nth(player).filter(|_| self.table.dealer().is_none());
        let dealer = players.before(starter.ok_or(ChangeError::NotNow)?);
        let mut writer = Writer::continuing(self.game.header());
        writer.record(Record::Dealer(dealer), &self.table);
        self.with_lines(&writer.into_lines())
    }
}
