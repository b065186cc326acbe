//! What a move can be faulted for, with the facts. A marble is named by its place before the move.

use arrayvec::ArrayVec;

use super::feat::Feat;
use super::threats::Threat;
use crate::evaluation::choice::Choice;
use crate::evaluation::situation::MOST_CARDS;
use crate::rules::{Place, Rank, Seat};

pub(crate) type Cards = ArrayVec<Rank, MOST_CARDS>;

/// One player's moves in a row, while nobody else moves. In a reason, the better move is the first.
pub(crate) type Moves = Vec<Choice>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    MissesWin(Moves),
    /// The known cards still win after the move played, but it takes more of them.
    DelaysWin(Moves),
    /// After the move played this rival wins with this card, and after the better one with none.
    AllowsWin(Seat, Rank),
    PassesHome(Place),
    MissesHome {
        marble: Place,
        hole: Place,
    },
    MissesSpecialPlay,
    MissesCapture(Seat, Place),
    BlocksHome(Place),
    MissesWayHome(Moves),
    /// These cards must take a marble past its home, and these moves do not.
    KeepsHighCards(Cards, Moves),
    StaysOnBench(Rank),
    LeavesHomeUntidy {
        from: Place,
        to: Place,
    },
    Exposes {
        marble: Place,
        threat: Threat,
    },
    HelpsRival {
        rival: Seat,
        marble: Place,
        steps: i32,
    },
    /// The better move puts this rival so many steps further from the end.
    MissesSetback {
        rival: Seat,
        steps: i32,
    },
    GainsLess(i32),
    /// The last of these moves does this, with the card that was spent.
    WastesCard(Moves, Feat),
    /// The last of these moves does this.
    MissesPlan(Moves, Feat),
    ExposesToSwap {
        marble: Place,
        by: Seat,
        steps: i32,
    },
    /// The best plan for the rest of the hand has no move for these.
    StrandsCards(Cards, Moves),
    /// The better plan ends with more marbles at home.
    FewerAtHome(Moves),
    /// The better plan ends with as many marbles at home, and deeper in it.
    FillsHomeWorse(Moves),
    /// When the hand is over, more ranks would have to take a marble past its home.
    RisksOvershoot(Moves),
    /// When the hand is over, fewer ranks would take a marble home.
    FewerEntries(Moves),
    /// When the hand is over, the leading marble on the track is further from its gate.
    LeadsLessFar(Moves),
    /// The best plans for the hand leave the marbles on the track in different places.
    EndsElsewhere(Moves),
    /// The plans end alike, but until the next turn the marbles wait in different places.
    WaitsElsewhere(Moves),
    /// The marbles stand alike, and only the cards that are left differ.
    KeepsOtherCard {
        spent: Rank,
        kept: Rank,
    },
}

impl Reason {
    /// The moves whose cards it names. There are none if it is about the better move alone.
    pub(crate) fn plan(&self) -> &[Choice] {
        match self {
            Self::MissesWin(plan)
            | Self::DelaysWin(plan)
            | Self::MissesWayHome(plan)
            | Self::KeepsHighCards(_, plan)
            | Self::WastesCard(plan, _)
            | Self::MissesPlan(plan, _)
            | Self::StrandsCards(_, plan)
            | Self::FewerAtHome(plan)
            | Self::FillsHomeWorse(plan)
            | Self::RisksOvershoot(plan)
            | Self::FewerEntries(plan)
            | Self::LeadsLessFar(plan)
            | Self::EndsElsewhere(plan)
            | Self::WaitsElsewhere(plan) => plan,
            Self::AllowsWin(..)
            | Self::PassesHome(_)
            | Self::MissesHome { .. }
            | Self::MissesSpecialPlay
            | Self::MissesCapture(..)
            | Self::BlocksHome(_)
            | Self::StaysOnBench(_)
            | Self::LeavesHomeUntidy { .. }
            | Self::Exposes { .. }
            | Self::HelpsRival { .. }
            | Self::MissesSetback { .. }
            | Self::GainsLess(_)
            | Self::ExposesToSwap { .. }
            | Self::KeepsOtherCard { .. } => &[],
        }
    }
}
