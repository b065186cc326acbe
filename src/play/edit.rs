//! Edits of a game's script. The page sends a list of them, which is saved only once every turn
//! fits; the answer to a question about one that does not is a further edit.

use serde::Deserialize;

use super::error::ChangeError;
use super::holes::holes;
use super::marbles::{MarbleId, Marbles};
use super::rewrite::{Rewrite, after};
use super::script::{Action, Content, Entry, ScriptTurn};
use super::session::Session;
use super::taps::options;
use crate::evaluation::Decision;
use crate::replay::{Header, OwnedOp};
use crate::rules::{Card, Rank, Seat, Seats, Suit, Table};
use crate::source::Patch;

/// No log has this many lines, and JavaScript can still count so far.
const FIRST_NEW_ID: u64 = 1 << 40;

/// Each rank is an index into all the ranks.
#[derive(Deserialize, Clone, Copy)]
#[serde(rename_all = "lowercase")]
pub(crate) enum TappedAction {
    /// `option` is one that a branch settles.
    Move {
        rank: usize,
        suit: Option<char>,
        option: usize,
    },
    Fold,
    Unseen {
        rank: Option<usize>,
    },
}

/// `at` is the id of an entry, and none is the end. A player is an index into the players.
#[derive(Deserialize, Clone, Copy)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Edit {
    Insert {
        at: Option<u64>,
        player: usize,
        action: TappedAction,
    },
    Replace {
        at: u64,
        player: usize,
        action: TappedAction,
    },
    Player {
        at: u64,
        player: usize,
    },
    Remove {
        at: u64,
    },
    /// It counts, though it breaks a rule of the table.
    Stand {
        at: u64,
    },
    /// A marble is put right after that entry. Both are indices into the holes.
    Shift {
        at: Option<u64>,
        from: usize,
        to: usize,
    },
    Deal {
        player: usize,
    },
    Result {
        player: usize,
    },
}

/// A place in the game as some edits leave it: before an entry, after it, or at the end.
#[derive(Deserialize, Default)]
#[serde(default)]
pub(crate) struct Slot {
    edits: Vec<Edit>,
    at: Option<u64>,
    is_after: bool,
    /// Without one, it is whoever has the turn.
    player: Option<usize>,
}

impl Edit {
    /// Whether taking lines off the log's end takes it back.
    pub(super) fn only_adds(self) -> bool {
        match self {
            Self::Insert { at, .. } | Self::Shift { at, .. } => at.is_none(),
            Self::Stand { at } => at >= FIRST_NEW_ID,
            Self::Deal { .. } | Self::Result { .. } => true,
            Self::Replace { .. } | Self::Player { .. } | Self::Remove { .. } => false,
        }
    }
}

fn needed<T>(found: Option<T>) -> Result<T, ChangeError> {
    found.ok_or(ChangeError::NotNow)
}

fn rank_at(index: usize) -> Result<Rank, ChangeError> {
    needed(Rank::ALL.get(index).copied())
}

/// The table with any deal made that is due, as the next turn finds it.
fn dealt(table: Table) -> Table {
    after(table, &OwnedOp::Deal(None)).map_or(table, |(dealt, _)| dealt)
}

struct Editor<'a> {
    header: &'a Header,
    entries: Vec<Entry>,
    /// For an entry that the edit in hand adds.
    new_id: u64,
}

impl<'a> Editor<'a> {
    fn with(session: &'a Session, edits: &[Edit]) -> Result<Self, ChangeError> {
        let header = session.game.header();
        let mut editor = Self { header, entries: session.script(), new_id: FIRST_NEW_ID };
        for &edit in edits {
            editor.edit(edit)?;
            editor.new_id += 1;
        }
        Ok(editor)
    }

    fn seat(&self, player: usize) -> Result<Seat, ChangeError> {
        needed(self.header.players.iter().nth(player))
    }

    fn index(&self, at: Option<u64>) -> Result<usize, ChangeError> {
        let Some(id) = at else { return Ok(self.entries.len()) };
        needed(self.entries.iter().position(|entry| entry.id == id))
    }

    fn is_correction(&self, index: usize) -> bool {
        matches!(self.entries.get(index), Some(Entry { content: Content::Correction(..), .. }))
    }

    /// A turn's correction goes with it.
    fn index_after(&self, at: Option<u64>) -> Result<usize, ChangeError> {
        let next = self.entries.len().min(self.index(at)? + 1);
        Ok(next + usize::from(self.is_correction(next)))
    }

    fn above(&self, index: usize) -> Result<Rewrite<'a>, ChangeError> {
        Ok(Rewrite::of(self.header, &self.entries[..index])?)
    }

    fn insert(&mut self, index: usize, content: Content) {
        let entry = Entry { id: self.new_id, lines: Vec::new(), content, found: None };
        self.entries.insert(index, entry);
    }

    /// The turn is written anew, whatever is done to it.
    fn turn(&mut self, index: usize) -> Result<&mut ScriptTurn, ChangeError> {
        let entry = &mut self.entries[index];
        entry.found = None;
        let Content::Turn(turn) = &mut entry.content else { return Err(ChangeError::NotNow) };
        Ok(turn)
    }

    fn edit(&mut self, edit: Edit) -> Result<(), ChangeError> {
        let end = self.entries.len();
        match edit {
            Edit::Insert { at, player, action } => {
                let (index, seat) = (self.index(at)?, self.seat(player)?);
                let action = action_of(action, seat, &self.above(index)?)?;
                self.insert(index, Content::Turn(Box::new(ScriptTurn::new(seat, action))));
            }
            Edit::Replace { at, player, action } => {
                self.replace(self.index(Some(at))?, self.seat(player)?, action)?;
            }
            Edit::Player { at, player } => {
                let seat = self.seat(player)?;
                let turn = self.turn(self.index(Some(at))?)?;
                turn.seat = seat;
                turn.may_stand = false;
                if let Action::Move(_, tapped) = &mut turn.action {
                    *tapped = None;
                }
            }
            Edit::Remove { at } => self.remove(self.index(Some(at))?),
            Edit::Stand { at } => self.let_stand(self.index(Some(at))?)?,
            Edit::Shift { at, from, to } => self.shift(self.index_after(at)?, from, to)?,
            Edit::Deal { player } => {
                self.insert(end, Content::Op(OwnedOp::DealAnyway(Some(self.seat(player)?))));
            }
            Edit::Result { player } => {
                self.insert(end, Content::Op(OwnedOp::Result(self.seat(player)?)));
            }
        }
        Ok(())
    }

    /// What was drawn on a turn goes with it, and so does the correction that says how a `?` moved.
    fn remove_what_follows(&mut self, index: usize, with_drawings: bool) {
        let is_unseen = matches!(&self.entries[index].content,
            Content::Turn(turn) if matches!(turn.action, Action::Unseen(_)));
        for entry in &mut self.entries[index + 1..] {
            match entry.content {
                Content::Correction(..) if is_unseen => entry.content = Content::Removed,
                Content::Drawing if with_drawings => entry.content = Content::UntrueDrawing,
                Content::Correction(..) | Content::Drawing => {}
                _ => break,
            }
        }
    }

    fn remove(&mut self, index: usize) {
        let is_turn = matches!(self.entries[index].content, Content::Turn(_));
        self.remove_what_follows(index, is_turn);
        self.entries[index].content = Content::Removed;
    }

    fn replace(&mut self, index: usize, seat: Seat, new: TappedAction) -> Result<(), ChangeError> {
        let above = self.above(index)?;
        let action = action_of(new, seat, &above)?;
        if !matches!(action, Action::Unseen(_)) {
            self.remove_what_follows(index, false);
        }
        let turn = self.turn(index)?;
        let stand_ins = stand_ins(&turn.action, &action, &above.marbles);
        turn.may_stand &= turn.seat == seat;
        turn.seat = seat;
        turn.action = action;
        for entry in &mut self.entries[index + 1..] {
            if let Content::Turn(later) = &mut entry.content
                && let Action::Move(_, Some(tapped)) = &mut later.action
            {
                for marble in tapped.marbles.iter_mut().flatten() {
                    let stand_in = stand_ins.iter().find(|(gone, _)| gone == marble);
                    *marble = stand_in.map_or(*marble, |&(_, present)| present);
                }
            }
        }
        Ok(())
    }

    /// Where a turn opened a deal that is no longer due, it is the deal that stands.
    fn let_stand(&mut self, index: usize) -> Result<(), ChangeError> {
        let above = self.above(index)?;
        let entry = &mut self.entries[index];
        if let Content::Op(OwnedOp::Deal(dealer)) = entry.content {
            entry.content = Content::Op(OwnedOp::DealAnyway(dealer));
            entry.found = None;
            return Ok(());
        }
        let turn = self.turn(index)?;
        match turn.dealer.take().filter(|_| !above.table.needs_deal()) {
            Some(dealer) => self.insert(index, Content::Op(OwnedOp::DealAnyway(Some(dealer)))),
            None => turn.may_stand = true,
        }
        Ok(())
    }

    /// Corrections in a row are one, since a log may place a player's marbles only once at a time.
    /// On the track, a marble changes places with any that is there.
    fn shift(&mut self, index: usize, from: usize, to: usize) -> Result<(), ChangeError> {
        let Rewrite { table, mut marbles, .. } = self.above(index)?;
        let holes = holes(&table);
        let (&from, &to) = needed(holes.get(from).zip(holes.get(to)))?;
        let seat = needed(from.occupant(&table).filter(|&seat| to.admits(seat)))?;
        let displaced =
            to.occupant(&table).filter(|_| from.place.is_track() && to.place.is_track());
        match displaced {
            Some(other) => marbles.exchange((seat, from.place), (other, to.place)),
            None => marbles.put(seat, from.place, to.place, (self.new_id, 0)),
        }
        let mut seats: Seats = [seat].into_iter().chain(displaced).collect();
        match index.checked_sub(1).map(|last| &mut self.entries[last]) {
            Some(Entry { content: Content::Correction(corrected, placed), found, .. }) => {
                corrected.iter().for_each(|seat| seats.insert(seat));
                (*corrected, *placed, *found) = (seats, marbles.0, None);
            }
            _ => self.insert(index, Content::Correction(seats, marbles.0)),
        }
        Ok(())
    }
}

fn action_of(tapped: TappedAction, seat: Seat, above: &Rewrite<'_>) -> Result<Action, ChangeError> {
    Ok(match tapped {
        TappedAction::Fold => Action::Fold(Vec::new()),
        TappedAction::Unseen { rank } => {
            Action::Unseen(rank.map(rank_at).transpose()?.map(Card::from))
        }
        TappedAction::Move { rank, suit, option } => {
            let suit = Suit::ALL.into_iter().find(|known| Some(known.symbol()) == suit);
            let card = Card { rank: rank_at(rank)?, suit };
            match needed(options(&above.table, seat, card.rank).get(option))? {
                Decision::Move(choice) => {
                    Action::Move(card, Some(above.marbles.tapped(seat, choice.legal)))
                }
                Decision::Discard(_) | Decision::Fold => Action::Fold(vec![card]),
            }
        }
    })
}

/// Where a turn's marble is no longer in play and another is tapped for it, later turns mean that
/// one too. So it is asked about only once.
fn stand_ins(old: &Action, new: &Action, marbles: &Marbles) -> Vec<(MarbleId, MarbleId)> {
    let (Action::Move(_, Some(old)), Action::Move(_, Some(new))) = (old, new) else {
        return Vec::new();
    };
    let pairs = old.marbles.into_iter().zip(new.marbles).filter_map(|(old, new)| old.zip(new));
    pairs.filter(|&(old, _)| !marbles.has(old)).collect()
}

impl Session {
    pub(super) fn edited(&self, edits: &[Edit]) -> Result<Self, ChangeError> {
        let editor = Editor::with(self, edits)?;
        let Rewrite { patches, for_drawings, .. } = editor.above(editor.entries.len())?;
        let with = |patches: Vec<Patch>| self.with(patches).map_err(ChangeError::Session);
        with(patches.clone()).or_else(|_| with([patches, for_drawings].concat()))
    }

    /// The table at a slot, and the player whose turn is being chosen there.
    pub(crate) fn table_at(&self, slot: &Slot) -> Result<(Table, Seat), ChangeError> {
        let editor = Editor::with(self, &slot.edits)?;
        let index =
            if slot.is_after { editor.index_after(slot.at) } else { editor.index(slot.at) }?;
        let table = dealt(editor.above(index)?.table);
        let player = slot.player.map(|player| editor.seat(player)).transpose()?;
        Ok((table, player.unwrap_or(table.whose_turn_or_first())))
    }

    /// The table as the next turn finds it. A real one has dealt by then, if a deal is due.
    pub(crate) fn coming_table(&self) -> Table {
        let has_begun = self.is_recording() && self.table.dealer().is_some();
        if has_begun { dealt(self.table) } else { self.table }
    }
}
