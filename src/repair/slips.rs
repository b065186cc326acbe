//! The edits that could be made at one place of a script.

use smallvec::smallvec;

use super::claim::{Claim, Opening};
use super::edit::{Edit, Item};
use super::miscounts::miscounts;
use super::run::{is_open, play};
use super::turns::{cards_to_play, moves_with, players_to_move, turns_of, turns_with};
use crate::replay::{Op, OwnedAction, OwnedOp, Problem, Slip, State};
use crate::rules::{Breach, Card, Intent, Move, Rank, Seat, Suit};

/// A line that is written twice is a copy of one of so many above it.
const LINES_TO_A_COPY: usize = 3;

/// A place in an edited script, with one way that the game may stand just above it.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub items: &'a [Item<'a>],
    pub index: usize,
    pub state: &'a State,
}

impl<'a> Site<'a> {
    fn item(self) -> Item<'a> {
        self.items[self.index]
    }

    pub(super) fn edits(self) -> Vec<Edit> {
        let mut edits = Vec::new();
        if self.begins_entry() {
            self.add_forgotten_turns(&mut edits);
        }
        if self.item().is_free() {
            self.add_wrong_words(&mut edits);
            edits.extend(self.removal());
            edits.extend(self.exchange());
        }
        edits
    }

    /// The other turns that an edit which guessed at this one could have guessed.
    pub(super) fn other_guesses(self, guess: &Edit) -> Vec<Edit> {
        let mut edits = Vec::new();
        match (guess.slip, self.item().claim.turn()) {
            (Slip::ForgottenTurn | Slip::ForgottenFold, Some((seat, _))) => {
                self.add_turns_of(seat, &mut edits);
            }
            (
                Slip::Marble | Slip::Open | Slip::Unreadable,
                Some((seat, &OwnedAction::Move(card, _))),
            ) => {
                edits.extend(self.moves_instead(guess.slip, seat, card));
            }
            (Slip::Card(_), Some((seat, OwnedAction::Move(card, intent)))) => {
                self.add_wrong_cards(seat, *card, intent, &mut edits);
            }
            _ => {}
        }
        edits
    }

    /// Nothing can go between the claims of one edit.
    fn begins_entry(self) -> bool {
        let edit = self.item().edit;
        let above = self.index.checked_sub(1).map(|above| self.items[above]);
        edit.is_none() || above.is_none_or(|above| above.edit != edit)
    }

    fn replacing(self, slip: Slip, claim: Claim) -> Edit {
        Edit::replacing(slip, self.item().entry, claim.instead_of(self.item().claim))
    }

    fn add_forgotten_turns(self, edits: &mut Vec<Edit>) {
        // Turns that are missing at the end are not made up: a `result` says who won.
        if self.state.is_study() || self.item().claim.winner().is_some() {
            return;
        }
        for seat in players_to_move(self.state).filter(|&seat| self.has_room_for_turn(seat)) {
            self.add_turns_of(seat, edits);
        }
    }

    /// A turn that is inserted among turns in good order puts the next one out of turn, and then
    /// none of its many moves need be tried.
    fn has_room_for_turn(self, seat: Seat) -> bool {
        let Claim::Op(OwnedOp::Turn(next_seat, _)) = *self.item().claim else { return true };
        if next_seat != seat {
            return true;
        }
        let mut fork = *self.state;
        let card = fork.hand(seat).ranks().next().map(Card::from);
        let _ = play(&mut fork, &Claim::Op(OwnedOp::Turn(seat, OwnedAction::Unseen(card))));
        fork.needs_deal() || fork.whose_turn().is_none_or(|to_move| to_move == seat)
    }

    fn add_turns_of(self, seat: Seat, edits: &mut Vec<Edit>) {
        for turn in turns_of(self.state, seat) {
            let is_fold = matches!(turn, Claim::Op(OwnedOp::Turn(_, OwnedAction::Fold(_))));
            let slip = if is_fold { Slip::ForgottenFold } else { Slip::ForgottenTurn };
            edits.push(Edit::inserting(slip, self.item().entry, turn));
        }
    }

    fn moves_instead(self, slip: Slip, seat: Seat, card: Card) -> impl Iterator<Item = Edit> {
        moves_with(self.state, seat, card).map(move |claim| self.replacing(slip, claim))
    }

    fn add_wrong_words(self, edits: &mut Vec<Edit>) {
        match self.item().claim {
            Claim::Op(OwnedOp::Turn(seat, act) | OwnedOp::TurnAnyway(seat, act)) => {
                let mut fork = *self.state;
                let verdict = play(&mut fork, self.item().claim);
                if let Err(Some(Problem::Breach(_, Breach::OutOfTurn { to_move }))) = verdict {
                    let claim = Claim::Op(OwnedOp::Turn(to_move, act.clone()));
                    return edits.push(self.replacing(Slip::Player(to_move), claim));
                }
                let is_open = verdict.is_err_and(|problem| is_open(&problem));
                self.add_wrong_acts(*seat, act, is_open, edits);
            }
            &Claim::Unresolved(Opening { seat: Some(seat), card: Some(card), .. }) => {
                edits.extend(self.moves_instead(Slip::Unreadable, seat, card));
            }
            Claim::Unreadable(opening) => {
                let turns = turns_with(self.state, *opening).into_iter();
                edits.extend(turns.map(|turn| self.replacing(Slip::Unreadable, turn)));
            }
            Claim::Op(OwnedOp::Hand(seat, cards)) => {
                for (card, others) in with_one_card_changed(cards) {
                    edits.push(
                        self.replacing(Slip::Card(card), Claim::Op(OwnedOp::Hand(*seat, others))),
                    );
                }
            }
            &Claim::Op(OwnedOp::Winner(named)) => edits.push(match self.state.winner() {
                Some(seat) => self.replacing(Slip::Player(seat), Claim::Op(OwnedOp::Winner(seat))),
                None => self.replacing(Slip::StopsEarly, Claim::Op(OwnedOp::Result(named))),
            }),
            _ => {}
        }
    }

    fn add_wrong_acts(self, seat: Seat, act: &OwnedAction, is_open: bool, edits: &mut Vec<Edit>) {
        match act {
            OwnedAction::Move(card, intent) => {
                self.add_wrong_cards(seat, *card, intent, edits);
                self.add_wrong_marbles(seat, *card, intent, is_open, edits);
                edits.extend(miscounts(self.state, self.item(), seat, *card, intent));
            }
            OwnedAction::Unseen(Some(card)) => {
                edits.extend(self.moves_instead(Slip::Unseen, seat, *card))
            }
            OwnedAction::Unseen(None) => {
                edits.push(self.replacing(
                    Slip::Unseen,
                    Claim::Op(OwnedOp::Turn(seat, OwnedAction::Fold(Vec::new()))),
                ));
                for card in cards_to_play(self.state, seat) {
                    edits.extend(self.moves_instead(Slip::Unseen, seat, card));
                }
            }
            OwnedAction::Fold(shown) => {
                for (card, others) in with_one_card_changed(shown) {
                    let claim = Claim::Op(OwnedOp::Turn(seat, OwnedAction::Fold(others)));
                    edits.push(self.replacing(Slip::Card(card), claim));
                }
                // A bare fold out of turn passes as a reminder, and so hides a wrong player.
                if let Some(to_move) = self.state.whose_turn().filter(|&other| other != seat)
                    && !self.item().claim.is_anyway()
                {
                    let claim = Claim::Op(OwnedOp::Turn(to_move, act.clone()));
                    edits.push(self.replacing(Slip::Player(to_move), claim));
                }
            }
        }
    }

    fn add_wrong_cards(self, seat: Seat, written: Card, intent: &Intent, edits: &mut Vec<Edit>) {
        let is_known = self.state.hand(seat).is_known();
        let cards = if is_known { cards_to_play(self.state, seat) } else { near_cards(written) };
        for held in cards {
            // A log that writes no suit on this turn gets none.
            let card = Card { suit: written.suit.and(held.suit), ..held };
            if card != written {
                let claim = Claim::moving(seat, card, intent.clone());
                edits.push(self.replacing(Slip::Card(card), claim));
            }
        }
    }

    fn add_wrong_marbles(
        self,
        seat: Seat,
        card: Card,
        intent: &Intent,
        is_open: bool,
        edits: &mut Vec<Edit>,
    ) {
        let mover = self.state.mover(seat);
        let outcome = |legal: Move| mover.position.after(seat, legal);
        let meant: Vec<_> = match mover.judge(card.rank, intent) {
            Ok(legal) => vec![outcome(legal)],
            Err(_) if is_open => {
                mover.readings(card.rank, intent).into_iter().map(outcome).collect()
            }
            Err(_) => Vec::new(),
        };
        for (legal, after) in mover.legal(card.rank) {
            let slip = match meant.contains(&after) {
                true if is_open => Slip::Open,
                true => continue,
                false => Slip::Marble,
            };
            let claim = Claim::moving(seat, card, mover.by_marbles(card.rank, legal));
            edits.push(self.replacing(slip, claim));
        }
    }

    fn removal(self) -> Option<Edit> {
        let Item { claim, entry, .. } = self.item();
        // Whoever writes `anyway` has said that this did happen.
        if claim.is_anyway() {
            return None;
        }
        let above = &self.items[self.index.saturating_sub(LINES_TO_A_COPY)..self.index];
        let is_copy = above.iter().any(|other| other.claim == claim && other.edit.is_none());
        if is_copy && claim.op().is_some() {
            return Some(Edit::removing(Slip::Twice, entry));
        }
        // Of a line and its copy, it is the copy that goes.
        let has_copy = self.items.get(self.index + 1).is_some_and(|below| below.claim == claim);
        (claim.is_turn() && !has_copy).then(|| Edit::removing(Slip::Stray, entry))
    }

    fn exchange(self) -> Option<Edit> {
        let first = self.item();
        let second = self.items.get(self.index + 1)?;
        let are_neighbours = second.is_free() && second.entry == first.entry + 1;
        let is_one_line = |claim: &Claim| !matches!(claim.op(), None | Some(Op::Arrange(_)));
        let may_move = |claim: &Claim| is_one_line(claim) && !claim.is_anyway();
        let can_trade =
            first.claim != second.claim && may_move(first.claim) && may_move(second.claim);
        (are_neighbours && can_trade).then(|| Edit {
            slip: Slip::Order,
            at: first.entry,
            removes: 2,
            inserts: smallvec![second.claim.clone(), first.claim.clone()],
        })
    }
}

/// The cards that differ from this one in rank or in suit, but not in both.
fn near_cards(card: Card) -> Vec<Card> {
    let of_other_ranks = Rank::ALL.map(|rank| Card { rank, ..card });
    let of_other_suits = Suit::ALL.map(|suit| Card { suit: card.suit.and(Some(suit)), ..card });
    of_other_ranks.into_iter().chain(of_other_suits).filter(|&other| other != card).collect()
}

/// Each new card, and the list with it.
fn with_one_card_changed(cards: &[Card]) -> impl Iterator<Item = (Card, Vec<Card>)> {
    // A study's hand may be of any size.
    let changeable = cards.iter().take(Rank::COUNT).enumerate();
    changeable.flat_map(move |(index, &written)| {
        near_cards(written).into_iter().map(move |card| {
            let mut others = cards.to_vec();
            others[index] = card;
            (card, others)
        })
    })
}
