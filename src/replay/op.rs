//! A line of play with its names looked up: the input of `step`.

use crate::rules::{Action, Card, Intent, Placement, Seat};

/// It says what a line claims, and may well be against the rules. It holds nothing of the line's
/// text, so a driver can try it again, change it or make one up. Its parameters say how it holds an
/// action, cards, placements and one placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OpWith<A, C, G, P> {
    Round(Option<u32>),
    /// With the dealer, if the line names one.
    Deal(Option<Seat>),
    /// A deal that stands whoever is to deal, and whether or not cards remain.
    DealAnyway(Option<Seat>),
    Dealer(Seat),
    Hand(Seat, C),
    Turn(Seat, A),
    /// A turn that stands against all but the rules of moving. It is never a mere reminder.
    TurnAnyway(Seat, A),
    /// Consecutive `place` lines take effect at once, so that marbles can trade holes.
    Arrange(G),
    /// Its places are in the order of `Position::in_play`.
    Expect(P),
    Winner(Seat),
    /// Who won, whether or not the turns show it.
    Result(Seat),
}

/// It only borrows, which makes it small and `Copy`.
pub(crate) type Op<'a> = OpWith<Action<'a>, &'a [Card], &'a [Placement], &'a Placement>;
/// It can be kept and changed.
pub(crate) type OwnedOp = OpWith<OwnedAction, Vec<Card>, Vec<Placement>, Placement>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OwnedAction {
    Move(Card, Intent),
    Fold(Vec<Card>),
    Unseen(Option<Card>),
}

impl<A, C, G, P> OpWith<A, C, G, P> {
    #[inline(always)]
    fn map<'s, A2, C2, G2, P2>(
        &'s self,
        action: impl FnOnce(&'s A) -> A2,
        cards: impl FnOnce(&'s C) -> C2,
        group: impl FnOnce(&'s G) -> G2,
        placement: impl FnOnce(&'s P) -> P2,
    ) -> OpWith<A2, C2, G2, P2> {
        match *self {
            Self::Round(number) => OpWith::Round(number),
            Self::Deal(dealer) => OpWith::Deal(dealer),
            Self::DealAnyway(dealer) => OpWith::DealAnyway(dealer),
            Self::Dealer(seat) => OpWith::Dealer(seat),
            Self::Hand(seat, ref held) => OpWith::Hand(seat, cards(held)),
            Self::Turn(seat, ref done) => OpWith::Turn(seat, action(done)),
            Self::TurnAnyway(seat, ref done) => OpWith::TurnAnyway(seat, action(done)),
            Self::Arrange(ref placed) => OpWith::Arrange(group(placed)),
            Self::Expect(ref expected) => OpWith::Expect(placement(expected)),
            Self::Winner(seat) => OpWith::Winner(seat),
            Self::Result(seat) => OpWith::Result(seat),
        }
    }
}

impl Op<'_> {
    pub(crate) fn owned(&self) -> OwnedOp {
        let action = |action: &Action<'_>| match *action {
            Action::Move(card, intent) => OwnedAction::Move(card, intent.clone()),
            Action::Fold(shown) => OwnedAction::Fold(shown.to_vec()),
            Action::Unseen(card) => OwnedAction::Unseen(card),
        };
        self.map(action, |cards| cards.to_vec(), |group| group.to_vec(), |&one| one.clone())
    }
}

impl OwnedOp {
    #[inline(always)]
    pub(crate) fn borrowed(&self) -> Op<'_> {
        self.map(OwnedAction::borrowed, Vec::as_slice, Vec::as_slice, |one| one)
    }
}

impl OwnedAction {
    fn borrowed(&self) -> Action<'_> {
        match self {
            Self::Move(card, intent) => Action::Move(*card, intent),
            Self::Fold(shown) => Action::Fold(shown),
            Self::Unseen(card) => Action::Unseen(*card),
        }
    }
}
