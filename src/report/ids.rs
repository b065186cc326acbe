//! The names that programs read. Colours, holes and moves are English in every language.

use super::json::Ordered;
use crate::diagram::Lettering;
use crate::notation::{Lang, Spelling, Word};
use crate::replay::Header;
use crate::rules::{Board, Place, Play, Position, Seat};
use crate::words::picture::to_bench;

/// The letters that label a board in `lang`, and the ids of its colours.
pub(super) fn lettering(board: &Board, lang: Lang) -> Lettering {
    Lettering {
        initials: board.colours().iter().map(|colour| colour.initial(lang)).collect(),
        home: Word::HomeInitial.text(lang),
        to_bench: to_bench(lang),
        ids: board.colours().iter().map(|colour| colour.name(Lang::En)).collect(),
    }
}

pub(super) type PositionJson = Ordered<&'static str, Vec<String>>;

/// One game's names for programs.
pub(crate) struct Ids<'a> {
    header: &'a Header,
    lettering: Lettering,
}

impl<'a> Ids<'a> {
    pub(crate) fn new(header: &'a Header) -> Self {
        Self { header, lettering: lettering(&header.rules.board, Lang::En) }
    }

    pub(crate) fn player(&self, seat: Seat) -> &'static str {
        self.lettering.ids[seat.index()]
    }

    pub(super) fn place(&self, place: Place) -> String {
        self.lettering.place_id(&self.header.rules.board, place)
    }

    pub(super) fn by_player<V>(&self, value: impl Fn(Seat) -> V) -> Ordered<&'static str, V> {
        Ordered(self.header.players.iter().map(|seat| (self.player(seat), value(seat))).collect())
    }

    pub(crate) fn marbles(&self, position: &Position) -> Vec<(&'static str, Vec<String>)> {
        self.position(position).0
    }

    pub(super) fn position(&self, position: &Position) -> PositionJson {
        self.by_player(|seat| position.in_play(seat).map(|place| self.place(place)).collect())
    }

    pub(crate) fn spelling(&self) -> Spelling {
        Spelling { board: self.header.rules.board, lang: Lang::En }
    }

    /// Canonical English, `fold` or `?`.
    pub(crate) fn play(&self, play: Play) -> String {
        match play {
            Play::Move(card, legal) => self.spelling().legal_move(card.rank, legal),
            Play::Fold => "fold".to_owned(),
            Play::Unseen(_) => "?".to_owned(),
        }
    }
}
