//! What a repair comes to.

use super::amendment::Amendment;
use super::evidence::Evidence;
use super::open::OpenLine;
use super::sheet::Sheet;
use crate::replay::{Header, Outcome};

pub(crate) struct Proposal {
    pub amendment: Amendment,
    /// None for a misspelt word, for chatter and for an answer, which need none.
    pub evidence: Option<Evidence>,
    /// Each would do as well, with the other proposals as they are. The likeliest come first.
    pub alternatives: Vec<Amendment>,
    pub certainty: Certainty,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Certainty {
    Sure,
    /// The user chose it.
    Answered,
    /// It was in doubt, and the user asked for the likeliest.
    Guessed,
    /// It is not made.
    InDoubt(Doubt),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// Other edits are about as likely.
    Rivals,
    /// No line below it shows that it is right.
    Unconfirmed,
    /// It follows from an edit that is in doubt.
    Dependent,
    /// The game would have another winner than the log gives it. This is never guessed.
    Winner,
}

/// How the game would stand with every proposal made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The game is valid as it is.
    Sound,
    Repaired,
    /// Some lines can still mean several things. Those from `lost_at` on were not looked into.
    Open {
        lost_at: Option<u64>,
    },
    /// No set of so many edits was found.
    Beyond {
        most_edits: usize,
    },
    /// This line has an error of a kind that no edit mends.
    Stuck {
        line: u64,
    },
}

pub(crate) struct Repair {
    /// Of the game as it was written.
    pub outcome: Outcome,
    /// With the proposals made.
    pub header: Header,
    pub verdict: Verdict,
    /// In line order.
    pub proposals: Vec<Proposal>,
    pub open: Vec<OpenLine>,
    /// With the proposals made.
    pub(super) sheet: Option<Sheet>,
}

impl Proposal {
    pub(super) fn sure(amendment: Amendment) -> Self {
        Self { amendment, evidence: None, alternatives: Vec::new(), certainty: Certainty::Sure }
    }

    pub(crate) fn doubt(&self) -> Option<Doubt> {
        match self.certainty {
            Certainty::InDoubt(doubt) => Some(doubt),
            _ => None,
        }
    }

    /// It, and then its alternatives.
    pub(crate) fn choices(&self) -> impl Iterator<Item = &Amendment> {
        std::iter::once(&self.amendment).chain(&self.alternatives)
    }
}

impl Repair {
    /// The proposals that go into the log.
    pub(crate) fn made(&self) -> impl Iterator<Item = &Proposal> {
        self.proposals.iter().filter(|proposal| proposal.doubt().is_none())
    }

    pub(crate) fn in_doubt(&self) -> impl Iterator<Item = &Proposal> {
        self.proposals.iter().filter(|proposal| proposal.doubt().is_some())
    }

    /// Whether the log is valid with the proposals that are made, and leaves nothing to ask.
    pub(crate) fn is_done(&self) -> bool {
        matches!(self.verdict, Verdict::Sound | Verdict::Repaired)
            && self.in_doubt().next().is_none()
    }

    pub(crate) fn changes_winner(&self) -> bool {
        self.in_doubt().any(|proposal| proposal.doubt() == Some(Doubt::Winner))
    }

    /// Makes the proposals that are in doubt, unless they change who won.
    pub(crate) fn guess(&mut self) {
        if self.changes_winner() {
            return;
        }
        for proposal in self.proposals.iter_mut().filter(|proposal| proposal.doubt().is_some()) {
            proposal.certainty = Certainty::Guessed;
        }
    }
}
