//! After a refused turn: what the writer may have meant. Every guess is tried on the rules engine first.

use super::diagnostic::Failure;
use super::reader::Replayer;
use super::{Attempt, HeaderLine, Hint, Sink, TurnReason};
use crate::rules::{
    Action, Breach, Colour, HouseRule, Intent, Leg, Marble, Move, Mover, Ordinal, Partner, Place,
    Position, Rank, Reach, Refusal, Rules, Seat, Step, Table,
};

const MOST_READINGS: usize = 24;

impl<S: Sink> Replayer<'_, S> {
    #[cold]
    pub(super) fn advise_turn(
        &self,
        failure: Box<Failure>,
        seat: Seat,
        action: Action<'_>,
        breach: Breach,
    ) -> Box<Failure> {
        let table = &self.table;
        let (card, routes) = match action {
            Action::Move(card, intent) => {
                let mover = table.mover(seat);
                let routes = match mover.judge(card.rank, intent) {
                    Ok(legal) => legal.routes(&table.rules().board, seat),
                    Err(_) => mover.attempt(card.rank, intent),
                };
                (Some(card), routes)
            }
            Action::Unseen(card) => (card, Vec::new()),
            Action::Fold(_) => (None, Vec::new()),
        };
        let mut hints = match (breach, action) {
            (Breach::Move(refusal), Action::Move(card, intent)) => {
                let mut hints =
                    for_move(table.rules(), table.position(), seat, card.rank, intent, refusal);
                hints.extend(other_cards(table, seat, card.rank));
                hints
            }
            (Breach::OutOfTurn { to_move }, _) => self.for_turn_order(seat, to_move, action),
            (Breach::MustMove(Some(rank)), _) => vec![legal_moves(table.mover(seat), seat, rank)],
            (Breach::NotInHand(_) | Breach::HandIsKnown | Breach::FoldSize { .. }, _)
                if table.hand(seat).is_known() =>
            {
                vec![Hint::Holds { seat, cards: table.hand(seat).cards() }]
            }
            _ => Vec::new(),
        };
        if !matches!(breach, Breach::Move(_)) {
            let allows = |&rule: &HouseRule| table.with_rule(rule).play(seat, action).is_ok();
            hints.extend(HouseRule::ALL.into_iter().filter(allows).map(Hint::HouseRule));
        }
        if matches!(breach, Breach::Move(_) | Breach::MustMove(_)) {
            hints.extend(self.unseen_turn(seat));
        }
        let mut failure = failure.hinting(hints);
        failure.attempt = Some(Attempt { seat, card, position: *table.position(), routes });
        failure
    }

    pub(super) fn unseen_turn(&self, seat: Seat) -> Option<Hint> {
        self.unseen_lines[seat.index()].map(|line| Hint::UnseenTurn(seat, line))
    }

    fn for_turn_order(&self, seat: Seat, to_move: Seat, action: Action<'_>) -> Vec<Hint> {
        let table = &self.table;
        let reason = match table.last_mover() {
            Some(last) if last == to_move => TurnReason::OnlyOneWithCards,
            Some(last) => TurnReason::Follows(last),
            None => TurnReason::LeftOfDealer(table.players().before(to_move)),
        };
        let mut hints = vec![Hint::WhyTurn { to_move, reason }];
        if table.hand(seat).is_empty() {
            let folded = table.has_just_folded(seat);
            hints.push(Hint::HasNoCards { seat, folded });
            hints.extend(folded.then_some(Hint::HouseRule(HouseRule::DiscardOne)));
        }
        match forgotten_folds(*table, seat, action) {
            Some(seats) => hints.push(Hint::ForgottenFolds(seats)),
            None => hints.push(Hint::ForgottenTurn(to_move)),
        }
        if self.turns == 0 {
            hints.push(Hint::DealerLine(table.players().before(seat)));
        }
        hints.extend(self.seating_that_fits(seat).map(Hint::BoardLine));
        hints
    }

    /// While the first turns go round, another order of colours may be all that is wrong.
    fn seating_that_fits(&self, seat: Seat) -> Option<Vec<Colour>> {
        let board = &self.header.rules.board;
        let dealer = self.header.dealer.filter(|&dealer| dealer != seat);
        if self.draft.has(HeaderLine::Board)
            || self.first_movers.contains(&seat)
            || self.header.dealer == Some(seat)
            || (self.first_movers.is_empty() && dealer.is_none())
        {
            return None;
        }
        let seated = dealer.into_iter().chain(self.first_movers.iter().copied()).chain([seat]);
        let mut order: Vec<Colour> = seated.map(|seat| board.colour(seat)).collect();
        for colour in self.draft.listed_colours().chain(board.colours().iter().copied()) {
            if !order.contains(&colour) {
                order.push(colour);
            }
        }
        Some(order)
    }
}

fn forgotten_folds(mut table: Table, seat: Seat, action: Action<'_>) -> Option<Vec<Seat>> {
    let mut folded = Vec::new();
    while let Some(to_move) =
        table.whose_turn().filter(|&to_move| to_move != seat && !table.needs_deal())
    {
        table.play(to_move, Action::Fold(&[])).ok()?;
        folded.push(to_move);
    }
    if table.needs_deal() {
        table.deal(None).ok()?;
    }
    table.play(seat, action).ok().map(|_| folded)
}

fn legal_moves(mover: Mover<'_>, seat: Seat, rank: Rank) -> Hint {
    Hint::LegalMoves {
        seat,
        rank,
        moves: mover.legal(rank).into_iter().map(|(legal, _)| legal).collect(),
    }
}

fn other_cards(table: &Table, seat: Seat, played: Rank) -> Option<Hint> {
    let mover = table.mover(seat);
    let ranks =
        || table.possible_ranks(seat).into_iter().filter(|&rank| mover.can_play(rank)).collect();
    (!mover.can_play(played)).then(|| Hint::PlayableRanks { seat, ranks: ranks() })
}

pub(super) fn for_move(
    rules: &Rules,
    position: &Position,
    seat: Seat,
    rank: Rank,
    intent: &Intent,
    refusal: Refusal,
) -> Vec<Hint> {
    let mover = rules.mover(position, seat);
    let marbles_of = |seat| Hint::MarblesAt { seat, places: position.in_play(seat).collect() };
    let mut hints = match refusal {
        Refusal::Ambiguous { .. } => {
            let reading = |legal| Hint::Reading {
                rank,
                legal,
                ranked: by_rank(mover, position, seat, rank, legal),
            };
            return mover
                .readings(rank, intent)
                .into_iter()
                .take(MOST_READINGS)
                .map(reading)
                .collect();
        }
        Refusal::NoMarble { .. } => vec![marbles_of(seat)],
        Refusal::NoSuchMarble { seat, .. } => vec![marbles_of(seat)],
        Refusal::NoMove(_) => match mover.obstacles(rank, intent) {
            none if none.is_empty() => vec![marbles_of(seat)],
            some => some
                .into_iter()
                .map(|(from, result)| Hint::Obstacle { seat, from, result })
                .collect(),
        },
        _ => Vec::new(),
    };
    if let (Refusal::NoMove(_), Intent::Swap(_, Partner::Player(partner, _))) = (refusal, intent) {
        hints.extend((*partner != seat).then(|| marbles_of(*partner)));
    }
    if mover.can_play(rank) {
        hints.push(legal_moves(mover, seat, rank));
    }
    let allows = |&rule: &HouseRule| {
        Rules { house: rules.house.with(rule), ..*rules }
            .mover(position, seat)
            .judge(rank, intent)
            .is_ok()
    };
    hints.extend(HouseRule::ALL.into_iter().filter(allows).map(Hint::HouseRule));
    hints
}

/// The move as it would be written on a board with no numbers.
fn by_rank(
    mover: Mover<'_>,
    position: &Position,
    seat: Seat,
    rank: Rank,
    legal: Move,
) -> Option<Intent> {
    let ordinal = |seat: Seat, place: Place| {
        let order = mover.race_order(seat);
        let index = order.iter().position(|&hole| Place::Track(hole) == place)?;
        Some(if index > 0 && index + 1 == order.len() {
            Ordinal::Last
        } else {
            Ordinal::ALL[index]
        })
    };
    let marble = |place| Some(ordinal(seat, place).map_or(Marble::On(place), Marble::Ranked));
    let counted =
        |step: Step| Leg { marble: marble(step.from), reach: Reach::Steps(u32::from(step.count)) };
    let intent = match legal {
        Move::Out(_) => return None,
        Move::Forward(step) if rank.goes_back() => Intent::Single(counted(step)),
        Move::Forward(step) => {
            Intent::Single(Leg { marble: marble(step.from), reach: Reach::Count })
        }
        Move::Back(step) => Intent::Single(Leg { marble: marble(step.from), reach: Reach::Back }),
        Move::Split(first, second) => Intent::Split(counted(first), counted(second), Vec::new()),
        Move::Swap { own, other, with } => {
            Intent::Swap(marble(own), Partner::Player(with, ordinal(with, other)))
        }
    };
    let meant = mover.judge(rank, &intent).ok()?;
    (position.after(seat, meant) == position.after(seat, legal)).then_some(intent)
}
