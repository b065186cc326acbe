//! Looks up the names of players, holes, spots and cards in a game's header.

use smallvec::SmallVec;

use super::nearest;
use crate::notation::{
    CardName, Expected, FaultKind, HoleName, HoleRegion, PlayerName, Seated, Spanned, SpotName,
    WrittenMove, Zone,
};
use crate::replay::diagnostic::{Checked, LocatedProblem, clip_word, quote};
use crate::replay::{Header, Hint, Problem};
use crate::rules::{Card, Colour, Intent, Place, Seat, Spot};

/// Only a study's hand can be too large for the stack.
pub(super) type Cards = SmallVec<[Card; 8]>;

impl Header {
    pub(crate) fn player(&self, name: &PlayerName<'_>) -> Checked<Seat> {
        self.find_player(&name.value).ok_or_else(|| self.unknown_player(name))
    }

    #[cold]
    fn unknown_player(&self, name: &PlayerName<'_>) -> Box<LocatedProblem> {
        let failure = match &name.value {
            Seated::Colour(colour) => Problem::NotPlaying(*colour)
                .at(name.span)
                .hinting(nearest::name_for_colour(self, *colour)),
            Seated::Name(text) => Problem::UnknownName(clip_word(text))
                .at(name.span)
                .hinting(nearest::player_or_keyword(self, text)),
        };
        failure.hinting([Hint::PlayersAre])
    }

    /// `line` is the text that the name was read from.
    pub(crate) fn hole(&self, name: &HoleName, line: &str) -> Checked<Place> {
        let place = name.region.place(&self.rules.board, name.number);
        place.ok_or_else(|| self.no_such_hole(name, line))
    }

    #[cold]
    fn no_such_hole(&self, name: &HoleName, line: &str) -> Box<LocatedProblem> {
        let text = quote(line, name.span);
        match name.region {
            HoleRegion::Section(colour) | HoleRegion::Near { owner: Some(colour), .. }
                if self.rules.board.seat(colour).is_none() =>
            {
                Problem::NotOnBoard(colour).at(name.span)
            }
            HoleRegion::Unknown => {
                Problem::NoSuchHole(text.clone()).at(name.span).hinting(nearest::hole(self, &text))
            }
            _ => Problem::NoSuchHole(text).at(name.span),
        }
    }

    /// A hole on a line about this player's marbles.
    pub(crate) fn own_hole(&self, seat: Seat, name: &HoleName, line: &str) -> Checked<Place> {
        let region = name.region.of_player(self.rules.board.colour(seat));
        self.hole(&HoleName { region, ..*name }, line)
    }

    pub(crate) fn holes(&self, seat: Seat, names: &[HoleName], line: &str) -> Checked<Vec<Place>> {
        names.iter().map(|name| self.own_hole(seat, name, line)).collect()
    }

    pub(crate) fn section(&self, colour: Spanned<Colour>) -> Checked<Seat> {
        let seat = self.rules.board.seat(colour.value);
        seat.ok_or_else(|| Problem::NotOnBoard(colour.value).at(colour.span))
    }

    /// `meant` is the one player whose home a spot can mean, if it does not say.
    pub(crate) fn spot(&self, name: &SpotName, meant: Option<Seat>, line: &str) -> Checked<Spot> {
        Ok(match name {
            SpotName::AtHome(hole) => {
                let kind = FaultKind::Expected(Expected::Spot);
                let unclear = || Problem::Unreadable { kind, found: quote(line, hole.span) };
                Spot::Place(meant.ok_or_else(|| unclear().at(hole.span))?, self.hole(hole, line)?)
            }
            SpotName::Track(hole) => match self.hole(hole, line)? {
                place @ Place::Track(hole) => {
                    let (section, _) = self.rules.board.locate(hole);
                    Spot::Place(section, place)
                }
                _ => return Err(self.no_such_hole(hole, line)),
            },
            SpotName::Of(colour, Zone::Hole(hole)) => {
                Spot::Place(self.section(*colour)?, self.hole(hole, line)?)
            }
            SpotName::Of(colour, Zone::Home) => Spot::Home(self.section(*colour)?),
            SpotName::Of(colour, Zone::Bench) => Spot::Place(self.section(*colour)?, Place::Bench),
        })
    }

    pub(crate) fn intent(&self, written: &WrittenMove<'_>, line: &str) -> Checked<Intent> {
        written.value.resolve(|name| self.hole(name, line), |name| self.partner(name, line))
    }

    fn partner(&self, name: &PlayerName<'_>, line: &str) -> Checked<Seat> {
        self.player(name).map_err(|unknown| match &name.value {
            // The parser could not tell a wrong hole from a name such as `Ana2`.
            Seated::Name(text) if text.ends_with(|c: char| c.is_ascii_digit()) => {
                let hole = HoleName { region: HoleRegion::Unknown, number: 0, span: name.span };
                self.no_such_hole(&hole, line)
            }
            _ => unknown,
        })
    }

    pub(crate) fn card(&self, name: CardName) -> Checked<Card> {
        let lang = self.lang.unwrap_or_default();
        let letter = char::from(name.letter.unwrap_or_default());
        name.card(lang).ok_or_else(|| Problem::SuitLetter { letter, lang }.at(name.span))
    }

    pub(crate) fn cards(&self, names: &[CardName]) -> Checked<Cards> {
        names.iter().map(|&name| self.card(name)).collect()
    }
}
