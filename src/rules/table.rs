//! The turn cycle, the hands and the round's deck. A refused call changes nothing.

use super::hand::{Deck, News};
use super::{
    Breach, Card, DealFault, Hand, HouseRule, Intent, MAX_SEATS, Move, Mover, Position, Rank,
    Rules, Seat, Seats,
};

const DEALS_A_ROUND: u8 = 2;

/// What a player says they do on their turn.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Action<'a> {
    Move(Card, &'a Intent),
    /// With the cards shown, if any.
    Fold(&'a [Card]),
    /// A turn whose move nobody wrote down.
    Unseen(Option<Card>),
}

/// An action that the table has accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Play {
    Move(Card, Move),
    Fold,
    Unseen(Option<Card>),
}

impl Play {
    pub(crate) fn card(self) -> Option<Card> {
        match self {
            Self::Move(card, _) => Some(card),
            Self::Fold => None,
            Self::Unseen(card) => card,
        }
    }

    pub(crate) fn legal_move(self) -> Option<Move> {
        if let Self::Move(_, legal) = self { Some(legal) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    rules: Rules,
    players: Seats,
    /// False in a study, which has no turn order, deals or deck.
    dealt: bool,
    position: Position,
    winner: Option<Seat>,
    hands: [Hand; MAX_SEATS],
    holding: Seats,
    just_folded: Seats,
    deck: Deck,
    dealer: Option<Seat>,
    /// Who made this deal's latest turn.
    last_mover: Option<Seat>,
    round: u32,
    /// 0 until the round's first deal.
    deal: u8,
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
            dealt: true,
            position: Position::default(),
            winner: None,
            hands: [Hand::default(); MAX_SEATS],
            holding: Seats::default(),
            just_folded: Seats::default(),
            deck: Deck::default(),
            dealer,
            last_mover: None,
            round: 0,
            deal: 0,
        }
    }

    pub(crate) fn study(rules: Rules, players: Seats, dealer: Option<Seat>) -> Self {
        Self { dealt: false, ..Self::game(rules, players, dealer) }
    }

    /// The same table under one more house rule.
    pub(crate) fn with_rule(mut self, rule: HouseRule) -> Self {
        self.rules.house = self.rules.house.with(rule);
        self
    }

    /// The same table if the hands were these, of the same sizes. It forgets what the round's deck has shown.
    pub(crate) fn with_hands(mut self, hands: &[Vec<Card>; MAX_SEATS]) -> Result<Self, Breach> {
        for (hand, cards) in self.hands.iter_mut().zip(hands) {
            if cards.len() != hand.len() {
                return Err(Breach::DealtSize { wanted: hand.len(), written: cards.len() });
            }
            *hand = Hand::of(cards)?;
        }
        Ok(Self { deck: Deck::default(), ..self })
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn players(&self) -> Seats {
        self.players
    }

    pub(crate) fn is_study(&self) -> bool {
        !self.dealt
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

    pub(crate) fn last_mover(&self) -> Option<Seat> {
        self.last_mover
    }

    pub(crate) fn has_just_folded(&self, seat: Seat) -> bool {
        self.just_folded.contains(seat)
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
            cards_held: self.hands.map(|hand| match hand.len() {
                0 if !self.dealt || self.holding.is_empty() => self.hand_size() as u8,
                cards => cards.min(usize::from(u8::MAX)) as u8,
            }),
        }
    }

    pub(crate) fn needs_deal(&self) -> bool {
        self.dealt && self.holding.is_empty()
    }

    /// Whether the next deal opens a round that has not begun.
    pub(crate) fn needs_round(&self) -> bool {
        self.needs_deal() && (self.round == 0 || self.deal == DEALS_A_ROUND)
    }

    /// The dealer of this deal or, if nobody has cards, of the next.
    pub(crate) fn coming_dealer(&self) -> Option<Seat> {
        let passes_on = self.needs_round() && self.round > 0;
        self.dealer.map(|dealer| if passes_on { self.players.after(dealer) } else { dealer })
    }

    /// None in a study, after the win, and while the first dealer is unknown.
    #[inline(always)]
    pub(crate) fn whose_turn(&self) -> Option<Seat> {
        if !self.dealt || self.winner.is_some() {
            None
        } else if self.holding.is_empty() {
            self.coming_dealer().map(|dealer| self.players.after(dealer))
        } else {
            self.last_mover.or(self.dealer).map(|previous| self.holding.after(previous))
        }
    }

    /// Who is to move or, where nobody is, the first player.
    pub(crate) fn whose_turn_or_first(&self) -> Seat {
        self.whose_turn().or(self.players.iter().next()).unwrap_or(Seat::FIRST)
    }

    pub(crate) fn set_position(&mut self, position: Position) {
        self.position = position;
        self.winner = position.winner();
    }

    pub(crate) fn check_unfinished(&self) -> Result<(), Breach> {
        self.winner.map_or(Ok(()), |winner| Err(Breach::GameOver { winner }))
    }

    fn check_hands_empty(&self) -> Result<(), Breach> {
        self.check_unfinished()?;
        self.holding
            .iter()
            .next()
            .map_or(Ok(()), |seat| Err(Breach::DealOrder(DealFault::CardsRemain(seat))))
    }

    /// Takes the first dealer's name, or checks a later one.
    pub(crate) fn name_dealer(&mut self, seat: Seat) -> Result<(), Breach> {
        match self.coming_dealer() {
            Some(dealer) if self.dealt && dealer != seat => {
                return Err(Breach::WrongDealer { dealer });
            }
            Some(_) if self.dealt => {}
            _ => self.dealer = Some(seat),
        }
        Ok(())
    }

    pub(crate) fn begin_round(&mut self, number: Option<u32>) -> Result<(), Breach> {
        self.check_hands_empty()?;
        if !self.needs_round() {
            return Err(Breach::DealOrder(DealFault::RoundUnfinished(self.round)));
        }
        if number.is_some_and(|number| number != self.round + 1) {
            return Err(Breach::DealOrder(DealFault::RoundNumber(self.round + 1)));
        }
        self.dealer = self.coming_dealer();
        (self.round, self.deal, self.deck) = (self.round + 1, 0, Deck::default());
        Ok(())
    }

    /// Gives everyone a hidden hand, in a new round if one is due.
    pub(crate) fn deal(&mut self, dealer: Option<Seat>) -> Result<(), Breach> {
        self.check_hands_empty()?;
        dealer.map_or(Ok(()), |seat| self.name_dealer(seat))?;
        if self.needs_round() {
            self.begin_round(None)?;
        }
        let hidden = Hand::hidden(self.hand_size());
        self.players.iter().for_each(|seat| self.hands[seat.index()] = hidden);
        (self.holding, self.last_mover, self.deal) = (self.players, None, self.deal + 1);
        Ok(())
    }

    pub(crate) fn show_hand(&mut self, seat: Seat, cards: &[Card]) -> Result<(), Breach> {
        let mut deck = self.deck;
        if self.dealt {
            self.check_unfinished()?;
            if self.last_mover.is_some() {
                return Err(Breach::DealOrder(DealFault::HandAfterTurn));
            }
            if self.hand(seat).is_known() {
                return Err(Breach::DealOrder(DealFault::HandTwice));
            }
            if cards.len() != self.hand_size() {
                return Err(Breach::DealtSize { wanted: self.hand_size(), written: cards.len() });
            }
            for &card in cards {
                deck.check(card, News::Card)?;
                deck.note(card, News::Card);
            }
        }
        (self.hands[seat.index()], self.deck) = (Hand::of(cards)?, deck);
        Ok(())
    }

    /// Whether a bare fold by this player is only a reminder that they are sitting out.
    pub(crate) fn is_sitting_out(&self, seat: Seat) -> bool {
        self.just_folded.contains(seat) && self.whose_turn().is_some_and(|to_move| to_move != seat)
    }

    /// Plays a turn of the present deal. With no dealer known, the first turn makes the player before it the dealer.
    #[inline(always)]
    pub(crate) fn play(&mut self, seat: Seat, action: Action<'_>) -> Result<Play, Breach> {
        self.check_unfinished()?;
        if let Some(to_move) = self.whose_turn().filter(|&to_move| to_move != seat) {
            return Err(Breach::OutOfTurn { to_move });
        }
        let play = match action {
            Action::Move(card, intent) => {
                let news = self.check_card(seat, card)?;
                let legal = self.mover(seat).judge(card.rank, intent).map_err(Breach::Move)?;
                self.spend(seat, card, news);
                self.position.play(seat, legal);
                self.winner = self.position.has_won(seat).then_some(seat);
                Play::Move(card, legal)
            }
            Action::Fold(shown) => {
                self.fold(seat, shown)?;
                Play::Fold
            }
            Action::Unseen(Some(card)) => {
                let news = self.check_card(seat, card)?;
                self.spend(seat, card, news);
                Play::Unseen(Some(card))
            }
            Action::Unseen(None) if self.hand(seat).is_known() => return Err(Breach::HandIsKnown),
            Action::Unseen(None) => {
                self.hands[seat.index()].remove_unseen();
                Play::Unseen(None)
            }
        };
        if self.dealt && self.dealer.is_none() {
            self.dealer = Some(self.players.before(seat));
        }
        if self.hand(seat).is_empty() {
            self.holding.remove(seat);
        } else {
            self.holding.insert(seat);
        }
        if play == Play::Fold {
            self.just_folded.insert(seat);
        } else {
            self.just_folded.remove(seat);
        }
        self.last_mover = Some(seat);
        Ok(play)
    }

    #[inline(always)]
    fn check_card(&self, seat: Seat, card: Card) -> Result<News, Breach> {
        let news = self.hand(seat).check(card)?;
        if self.dealt {
            self.deck.check(card, news)?;
        }
        Ok(news)
    }

    #[inline(always)]
    fn spend(&mut self, seat: Seat, card: Card, news: News) {
        self.hands[seat.index()].remove(card, news);
        if self.dealt {
            self.deck.note(card, news);
        }
    }

    fn fold(&mut self, seat: Seat, shown: &[Card]) -> Result<(), Breach> {
        let hand = *self.hand(seat);
        let one_card = self.rules.folds_one_card();
        if self.dealt || hand.is_known() {
            let written = shown.len();
            if one_card && (written > 1 || (written == 0 && hand.is_known())) {
                return Err(Breach::DiscardSize { written });
            }
            if !one_card && written != 0 && written != hand.len() {
                return Err(Breach::FoldSize { wanted: hand.len(), written });
            }
        }
        let spent = (!shown.is_empty()).then(|| self.after_spending(seat, shown)).transpose()?;
        let mover = self.mover(seat);
        if let Some(rank) = hand
            .ranks()
            .chain(shown.iter().map(|card| card.rank))
            .find(|&rank| mover.can_play(rank))
        {
            return Err(Breach::MustMove(Some(rank)));
        }
        if !hand.is_known()
            && shown.is_empty()
            && Rank::ALL.into_iter().all(|rank| mover.can_play(rank))
        {
            return Err(Breach::MustMove(None));
        }
        if let Some(spent) = spent {
            *self = spent;
        }
        if !one_card {
            self.hands[seat.index()] = Hand::default();
        } else if shown.is_empty() {
            self.hands[seat.index()].remove_unseen();
        }
        Ok(())
    }

    fn after_spending(mut self, seat: Seat, cards: &[Card]) -> Result<Self, Breach> {
        for &card in cards {
            let news = self.check_card(seat, card)?;
            self.spend(seat, card, news);
        }
        Ok(self)
    }
}
