//! The state of a game, and the questions that it answers.

use crate::rules::hand::Deck;
use crate::rules::{Breach, Card, Hand, MAX_SEATS, Mover, Position, Rank, Rules, Seat, Seats};

const DEALS_A_ROUND: u8 = 2;

/// All that decides what may happen next. It owns no memory, so a copy is a fork of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Table {
    pub(super) rules: Rules,
    pub(super) players: Seats,
    /// False in a study, which has no turn order, deals or deck.
    pub(super) is_game: bool,
    pub(super) position: Position,
    pub(super) winner: Option<Seat>,
    pub(super) hands: [Hand; MAX_SEATS],
    /// The players who have cards.
    pub(super) holding: Seats,
    /// The players whose latest turn was a fold.
    pub(super) just_folded: Seats,
    /// The players who have passed, and kept their cards, since the last move.
    pub(super) passed: Seats,
    /// The players who get no cards in this round's second deal.
    pub(super) out_of_round: Seats,
    pub(super) deck: Deck,
    pub(super) dealer: Option<Seat>,
    /// Who made this deal's latest turn.
    pub(super) last_mover: Option<Seat>,
    pub(super) round: u32,
    /// 0 until the round's first deal.
    pub(super) deal: u8,
}

/// All that one player may know.
#[derive(Clone, Copy, Debug)]
pub(crate) struct View {
    pub rules: Rules,
    pub players: Seats,
    pub seat: Seat,
    pub position: Position,
    pub hand: Hand,
    /// Where nobody has cards, or a study does not say, as many as a deal gives.
    pub cards_held: [u8; MAX_SEATS],
}

impl Table {
    pub(crate) fn game(rules: Rules, players: Seats, dealer: Option<Seat>) -> Self {
        Self {
            rules,
            players,
            is_game: true,
            position: Position::default(),
            winner: None,
            hands: [Hand::default(); MAX_SEATS],
            holding: Seats::default(),
            just_folded: Seats::default(),
            passed: Seats::default(),
            out_of_round: Seats::default(),
            deck: Deck::default(),
            dealer,
            last_mover: None,
            round: 0,
            deal: 0,
        }
    }

    pub(crate) fn study(rules: Rules, players: Seats, dealer: Option<Seat>) -> Self {
        Self { is_game: false, ..Self::game(rules, players, dealer) }
    }

    /// The same marbles, with no cards and no order of turns.
    pub(crate) fn as_study(&self) -> Self {
        let mut study = Self::study(self.rules, self.players, None);
        study.set_position(self.position);
        study
    }

    /// The same table if the hands were these, of the same sizes. It forgets what the round's deck
    /// has shown.
    pub(crate) fn with_hands(mut self, hands: &[Vec<Card>; MAX_SEATS]) -> Result<Self, Breach> {
        for (hand, cards) in self.hands.iter_mut().zip(hands) {
            if cards.len() != hand.len() {
                return Err(Breach::DealtSize { wanted: hand.len(), written: cards.len() });
            }
            *hand = Hand::of(cards)?;
        }
        Ok(Self { deck: Deck::default(), ..self })
    }

    /// The same table if the others let their turns go by, until it is this player's.
    pub(crate) fn with_turn_of(self, seat: Seat) -> Self {
        Self { last_mover: Some(self.players.before(seat)), ..self }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn players(&self) -> Seats {
        self.players
    }

    pub(crate) fn is_study(&self) -> bool {
        !self.is_game
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn mover(&self, seat: Seat) -> Mover<'_> {
        self.rules.mover(&self.position, seat)
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        self.winner
    }

    pub(crate) fn hand(&self, seat: Seat) -> &Hand {
        &self.hands[seat.index()]
    }

    /// The ranks of the known hand, or else all.
    pub(crate) fn possible_ranks(&self, seat: Seat) -> Vec<Rank> {
        if self.hand(seat).is_known() {
            self.hand(seat).ranks().collect()
        } else {
            Rank::ALL.to_vec()
        }
    }

    pub(crate) fn dealer(&self) -> Option<Seat> {
        self.dealer
    }

    /// The dealer, while the first round lasts. A log may tell of none until a later one.
    pub(crate) fn first_round_dealer(&self) -> Option<Seat> {
        self.dealer.filter(|_| self.round <= 1)
    }

    /// The first turn may be what tells who dealt, which is then true of the table before it too.
    pub(crate) fn learn_dealer_from(&mut self, after_turn: &Self) {
        self.dealer = self.dealer.or(after_turn.dealer);
    }

    pub(crate) fn last_mover(&self) -> Option<Seat> {
        self.last_mover
    }

    pub(crate) fn round(&self) -> u32 {
        self.round
    }

    pub(crate) fn deal_in_round(&self) -> u8 {
        self.deal
    }

    pub(crate) fn hand_size(&self) -> usize {
        if self.players.len() == MAX_SEATS { 4 } else { 5 }
    }

    pub(crate) fn view(&self, seat: Seat) -> View {
        View {
            rules: self.rules,
            players: self.players,
            seat,
            position: self.position,
            hand: *self.hand(seat),
            cards_held: self.cards_held(),
        }
    }

    fn cards_held(&self) -> [u8; MAX_SEATS] {
        let mut held = self.hands.map(|hand| match hand.len() {
            0 if !self.is_game || self.holding.is_empty() => self.hand_size() as u8,
            cards => cards.min(usize::from(u8::MAX)) as u8,
        });
        for seat in self.players.without(self.dealt_in()).iter() {
            held[seat.index()] = 0;
        }
        held
    }

    pub(crate) fn needs_deal(&self) -> bool {
        self.is_game && self.holding.is_empty()
    }

    /// Whether the next deal opens a round that has not begun.
    pub(crate) fn needs_round(&self) -> bool {
        let is_round_over = self.deal == DEALS_A_ROUND || self.out_of_round == self.players;
        self.needs_deal() && (self.round == 0 || is_round_over)
    }

    pub(super) fn is_first_deal(&self) -> bool {
        self.deal == 1
    }

    /// The players who got cards in this deal or, if nobody has any, who get them in the next.
    pub(crate) fn dealt_in(&self) -> Seats {
        let is_first_under_way = self.is_first_deal() && !self.needs_deal();
        if self.needs_round() || is_first_under_way {
            self.players
        } else {
            self.players.without(self.out_of_round)
        }
    }

    /// The dealer of this deal or, if nobody has cards, of the next.
    pub(crate) fn coming_dealer(&self) -> Option<Seat> {
        let dealer = self.dealer?;
        let passes_on = self.needs_round() && self.round > 0;
        Some(if passes_on { self.players.after(dealer) } else { dealer })
    }

    /// None in a study, after the win, and while the first dealer is unknown.
    #[inline(always)]
    pub(crate) fn whose_turn(&self) -> Option<Seat> {
        if !self.is_game || self.winner.is_some() {
            None
        } else if self.holding.is_empty() {
            self.coming_dealer().map(|dealer| self.dealt_in().after(dealer))
        } else {
            self.last_mover.or(self.dealer).map(|previous| self.holding.after(previous))
        }
    }

    /// Who is to move or, where nobody is, the first player.
    pub(crate) fn whose_turn_or_first(&self) -> Seat {
        self.whose_turn().or(self.players.first()).unwrap_or(Seat::FIRST)
    }

    pub(crate) fn set_position(&mut self, position: Position) {
        self.position = position;
        self.winner = position.winner();
    }

    /// Ends a game whose last turns are not known.
    pub(crate) fn declare_winner(&mut self, seat: Seat) {
        self.winner = Some(seat);
    }

    /// Whether the game has a winner whom the marbles do not show.
    pub(crate) fn is_winner_declared(&self) -> bool {
        self.winner != self.position.winner()
    }

    #[inline(always)]
    pub(crate) fn check_unfinished(&self) -> Result<(), Breach> {
        match self.winner {
            Some(winner) => Err(Breach::GameOver { winner }),
            None => Ok(()),
        }
    }
}
