//! A line of play with its names looked up: the input of `step`.

use crate::rules::{Action, Card, Placement, Seat};

/// It says what a line claims, and may well be against the rules. It holds nothing of the line's
/// text, so a driver can try it again, change it or make one up. It only borrows its cards and its
/// move, which makes it small and `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Op<'a> {
    Round(Option<u32>),
    /// With the dealer, if the line names one.
    Deal(Option<Seat>),
    Dealer(Seat),
    Hand(Seat, &'a [Card]),
    Turn(Seat, Action<'a>),
    /// Consecutive `place` lines take effect at once, so that marbles can trade holes.
    Arrange(&'a [Placement]),
    /// Its places are in the order of `Position::in_play`.
    Expect(&'a Placement),
    Winner(Seat),
    /// Who won, whether or not the turns show it.
    Result(Seat),
}
