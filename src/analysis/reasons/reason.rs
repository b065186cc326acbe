//! What a move can be faulted for, with the facts. A marble is named by its place before the move.

use arrayvec::ArrayVec;

use super::feat::Feat;
use super::threats::Threat;
use crate::analysis::situation::MOST_CARDS;
use crate::rules::{Place, Position, Rank, Seat};

/// In the order of their play, where that matters.
pub(crate) type Cards = ArrayVec<Rank, MOST_CARDS>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    MissesWin,
    PassesHome(Place),
    MissesHome {
        marble: Place,
        hole: Place,
    },
    MissesSpecialPlay,
    MissesCapture(Seat, Place),
    BlocksHome(Place),
    /// After the better move, these cards take a marble home.
    MissesWayHome(Cards),
    KeepsHighCards(Cards),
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
    /// After the better move, the card that was spent could do this.
    WastesCard(Rank, Feat),
    /// The better move is the first of these cards, and the last does this.
    MissesPlan(Cards, Feat),
    ExposesToSwap {
        marble: Place,
        by: Seat,
        steps: i32,
    },
    /// The best plan for the rest of the hand has no move for these.
    StrandsCards(Cards),
    /// The best plans for the hand fill the home differently.
    FillsHomeWorse {
        played: Position,
        best: Position,
    },
    /// When the hand is over, so many ranks would have to take a marble past its home.
    RisksOvershoot {
        played: usize,
        best: usize,
    },
    /// When the hand is over, so many ranks would take a marble home.
    FewerEntries {
        played: usize,
        best: usize,
    },
    /// The best plans for the hand leave the marbles on the track in different places.
    EndsElsewhere {
        played: Position,
        best: Position,
    },
    /// The plans end alike, but until the next turn the marbles wait in different places.
    WaitsElsewhere {
        played: Position,
        best: Position,
    },
    /// The marbles stand alike, and only the cards that are left differ.
    KeepsOtherCard {
        spent: Rank,
        kept: Rank,
    },
}
