//! A set of edits, and how far the log gets with them.

use std::rc::Rc;

use super::edit::{Edit, Item, edited};
use super::header::HeaderEdit;
use super::run::{Ending, Fork, Run, Runner};
use super::script::Script;
use crate::replay::{Slip, State};
use crate::rules::Position;

/// The script under a header that may have been edited.
pub(super) struct Setting {
    pub edits: Vec<HeaderEdit>,
    pub script: Script,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fix {
    Header(HeaderEdit),
    Play(Edit),
}

#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// The first entry that is not accepted, or else the number of entries.
    pub entry: usize,
    pub ending: Ending,
    pub open_lines: u32,
    pub position: Position,
}

#[derive(Clone)]
pub(super) struct Candidate {
    pub setting: Rc<Setting>,
    pub edits: Vec<Edit>,
    pub reach: Reach,
}

impl Fix {
    pub(super) fn slip(&self) -> Slip {
        match self {
            Self::Header(edit) => edit.slip(),
            Self::Play(edit) => edit.slip,
        }
    }

    /// The entry that it bears on. The header is above them all.
    pub(super) fn entry(&self) -> Option<usize> {
        match self {
            Self::Header(_) => None,
            Self::Play(edit) => Some(edit.at),
        }
    }
}

impl Reach {
    /// `refused` is the item at which the run ended, if it ended at one.
    pub(super) fn of(run: Run, refused: Option<&Item<'_>>, script: &Script) -> Self {
        let Run { ending, open_lines, position, .. } = run;
        let entry = refused.map_or(script.entries.len(), |item| item.entry);
        Self { entry, ending, open_lines, position }
    }
}

impl Candidate {
    pub(super) fn new(setting: Rc<Setting>, edits: Vec<Edit>, runner: &mut Runner) -> Self {
        let script = &setting.script;
        let items = edited(script, &edits);
        let run =
            runner.run(&[Fork::of(script.header.table())], items.iter().map(|item| item.claim));
        let reach = Reach::of(run, items.get(run.played), script);
        Self { setting, edits, reach }
    }

    pub(super) fn script(&self) -> &Script {
        &self.setting.script
    }

    pub(super) fn items(&self) -> Vec<Item<'_>> {
        edited(self.script(), &self.edits)
    }

    pub(super) fn start(&self) -> Fork {
        Fork::of(self.script().header.table())
    }

    /// The header's come first, and the rest in line order.
    pub(super) fn fixes(&self) -> Vec<Fix> {
        let of_header = self.setting.edits.iter().cloned().map(Fix::Header);
        of_header.chain(self.edits.iter().cloned().map(Fix::Play)).collect()
    }

    pub(super) fn size(&self) -> usize {
        self.setting.edits.len() + self.edits.len()
    }

    pub(super) fn cost(&self) -> u32 {
        let of_header = self.setting.edits.iter().map(HeaderEdit::slip);
        let slips = of_header.chain(self.edits.iter().map(|edit| edit.slip));
        slips.map(Slip::cost).sum::<u32>() + self.reach.open_lines * Slip::Open.cost()
    }

    pub(super) fn is_finished(&self) -> bool {
        self.reach.ending == Ending::Finished
    }

    pub(super) fn has_failed(&self) -> bool {
        self.reach.ending == Ending::Failed
    }

    /// How the game stands above one of its edits, if it can stand only one way.
    pub(super) fn state_above(&self, edit: &Edit, runner: &mut Runner) -> Option<State> {
        let made = self.edits.iter().position(|other| other == edit)?;
        let items = self.items();
        let above = items.iter().take_while(|item| item.edit != Some(made));
        runner.run(&[self.start()], above.map(|item| item.claim));
        match runner.forks() {
            [only] => Some(only.state),
            _ => None,
        }
    }

    /// Whether its edits mean the same in that script.
    pub(super) fn carries_over_to(&self, other: &Script) -> bool {
        let own = self.script();
        let board = own.header.rules.board;
        let other_board = other.header.rules.board;
        let keeps_seats = own
            .header
            .players
            .iter()
            .all(|seat| other_board.seat(board.colour(seat)) == Some(seat));
        let mut claims = self.edits.iter().flat_map(|edit| &edit.inserts);
        let keeps_holes = board == other_board || !claims.any(|claim| claim.names_track_hole());
        let keeps_entries = own.entries.len() == other.entries.len();
        self.edits.is_empty() || (keeps_seats && keeps_holes && keeps_entries)
    }
}
