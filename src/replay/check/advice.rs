//! After a refused turn: what the writer may have meant. Every guess is tried on a fork first.

use super::clues::Clues;
use super::move_advice::{for_move, legal_moves};
use crate::replay::op::Op;
use crate::replay::resolve::HeaderBuilder;
use crate::replay::step::{Event, State, step};
use crate::replay::{Attempt, Header, HeaderLine, Hint, TurnReason};
use crate::rules::{Action, Breach, Colour, Seat, Seats};

/// A turn that was refused, with all that is known of its game.
pub(super) struct Refused<'a> {
    pub header: &'a Header,
    pub draft: &'a HeaderBuilder,
    pub clues: &'a Clues,
    pub state: &'a State,
    pub seat: Seat,
    pub action: Action<'a>,
}

impl Refused<'_> {
    pub(super) fn attempt(&self) -> Attempt {
        let Self { state, seat, .. } = *self;
        let mut attempt = Attempt {
            seat,
            card: None,
            position: *state.position(),
            routes: Vec::new(),
            obstacle: None,
        };
        match self.action {
            Action::Move(card, intent) => {
                let mover = state.mover(seat);
                attempt.card = Some(card);
                match mover.judge(card.rank, intent) {
                    Ok(legal) => attempt.routes = legal.routes(&state.rules().board, seat),
                    Err(refusal) => {
                        attempt.routes = mover.attempt(card.rank, intent);
                        attempt.obstacle = refusal.obstacle(&attempt.routes);
                    }
                }
            }
            Action::Unseen(card) => attempt.card = card,
            Action::Fold(_) => {}
        }
        attempt
    }

    pub(super) fn hints(&self, breach: Breach) -> Vec<Hint> {
        let mut hints = self.for_breach(breach);
        // A refused move has been tried under the house rules already.
        if !matches!(breach, Breach::Move(_)) {
            for rule in self.state.rules().house.possible_additions() {
                if self.is_accepted_in(self.state.as_if_under(rule)) {
                    hints.push(Hint::HouseRule(rule));
                }
            }
        }
        if matches!(breach, Breach::Move(_) | Breach::MustMove(_))
            && let Some(hint) = self.clues.unseen_turn(self.seat)
        {
            hints.push(hint);
        }
        hints
    }

    fn is_accepted_in(&self, fork: State) -> bool {
        let turn = Op::Turn(self.seat, self.action);
        matches!(step(fork, turn), Ok((_, Event::Turn { .. })))
    }

    fn for_breach(&self, breach: Breach) -> Vec<Hint> {
        let Self { state, seat, .. } = *self;
        match (breach, self.action) {
            (Breach::Move(refusal), Action::Move(card, intent)) => {
                let mover = state.mover(seat);
                let mut hints = for_move(mover, card.rank, intent, refusal);
                if !mover.can_play(card.rank) {
                    hints.push(self.playable_ranks());
                }
                hints
            }
            (Breach::OutOfTurn { to_move }, _) => self.for_turn_order(to_move),
            (Breach::MustMove(Some(rank)), _) => vec![legal_moves(state.mover(seat), rank)],
            (Breach::NotInHand(_) | Breach::HandIsKnown | Breach::FoldSize { .. }, _)
                if state.hand(seat).is_known() =>
            {
                vec![Hint::Holds { seat, cards: state.hand(seat).cards() }]
            }
            _ => Vec::new(),
        }
    }

    fn playable_ranks(&self) -> Hint {
        let mover = self.state.mover(self.seat);
        let mut ranks = self.state.possible_ranks(self.seat);
        ranks.retain(|&rank| mover.can_play(rank));
        Hint::PlayableRanks { seat: self.seat, ranks }
    }

    fn for_turn_order(&self, to_move: Seat) -> Vec<Hint> {
        let Self { state, seat, .. } = *self;
        let reason = match state.last_mover() {
            Some(last) if last == to_move => TurnReason::OnlyOneWithCards,
            Some(last) => TurnReason::Follows(last),
            None => match state.dealer() {
                Some(dealer) if state.players().after(dealer) != to_move => {
                    TurnReason::FirstDealtIn(dealer)
                }
                _ => TurnReason::LeftOfDealer(state.players().before(to_move)),
            },
        };
        let mut hints = vec![Hint::WhyTurn { to_move, reason }];
        if state.hand(seat).is_empty() {
            hints.push(if state.waits_for_round(seat) {
                Hint::WaitsForRound(seat)
            } else {
                Hint::HasNoCards { seat, folded: state.has_just_folded(seat) }
            });
        }
        match self.forgotten_folds() {
            Some(seats) => hints.push(Hint::ForgottenFolds(seats)),
            None => hints.push(Hint::ForgottenTurn(to_move)),
        }
        let first_movers = self.clues.first_movers(self.header.players.len());
        if first_movers.is_empty() {
            hints.push(Hint::DealerLine(state.players().before(seat)));
        }
        if let Some(colours) = self.seating_that_fits(first_movers) {
            hints.push(Hint::BoardLine(colours));
        }
        hints
    }

    /// The players whose folds, had they been written, would make the turn right.
    fn forgotten_folds(&self) -> Option<Vec<Seat>> {
        let mut fork = *self.state;
        let mut folded = Vec::new();
        while let Some(to_move) = fork.whose_turn()
            && to_move != self.seat
            && !fork.needs_deal()
        {
            (fork, _) = step(fork, Op::Turn(to_move, Action::Fold(&[]))).ok()?;
            folded.push(to_move);
        }
        self.is_accepted_in(fork).then_some(folded)
    }

    /// While the first turns go round, another order of colours may be all that is wrong.
    fn seating_that_fits(&self, first_movers: &[Seat]) -> Option<Vec<Colour>> {
        let dealer = self.header.dealer;
        let mut seated: Vec<Seat> = dealer.iter().chain(first_movers).copied().collect();
        if self.draft.has(HeaderLine::Board) || seated.is_empty() {
            return None;
        }
        seated.push(self.seat);
        // No seating lets one player come twice.
        if seated.iter().copied().collect::<Seats>().len() < seated.len() {
            return None;
        }
        let board = &self.header.rules.board;
        let mut order: Vec<Colour> = seated.into_iter().map(|seat| board.colour(seat)).collect();
        for colour in self.draft.listed_colours().chain(board.colours().iter().copied()) {
            if !order.contains(&colour) {
                order.push(colour);
            }
        }
        Some(order)
    }
}
