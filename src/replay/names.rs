//! Looks up the names of players, holes, spots and cards in a game's header.

use smallvec::SmallVec;

use super::diagnostic::{Checked, Failure, clip, quote};
use super::{Header, Hint, Problem, nearest};
use crate::notation::{
    CardName, HoleName, HoleRegion, PlayerName, Seated, Spanned, SpotName, WrittenMove, Zone,
    folded,
};
use crate::rules::{Card, Colour, Intent, Place, Seat, Spot};

impl Header {
    pub(super) fn find_colour(&self, colour: Colour) -> Option<Seat> {
        self.rules.board.seat(colour).filter(|&seat| self.players.contains(seat))
    }

    pub(crate) fn find_player(&self, name: &Seated<'_>) -> Option<Seat> {
        match name {
            Seated::Colour(colour) => self.find_colour(*colour),
            Seated::Name(name) => {
                let by = |same: &dyn Fn(&str) -> bool| {
                    self.players.iter().find(|&seat| self.name(seat).is_some_and(same))
                };
                by(&|known| known == name).or_else(|| by(&|known| folded(known).eq(folded(name))))
            }
        }
    }

    pub(super) fn player(&self, name: &PlayerName<'_>) -> Checked<Seat> {
        self.find_player(&name.value).ok_or_else(|| self.unknown_player(name))
    }

    #[cold]
    fn unknown_player(&self, name: &PlayerName<'_>) -> Box<Failure> {
        let (problem, hint) = match &name.value {
            Seated::Colour(colour) => {
                (Problem::NotPlaying(*colour), nearest::name_for_colour(self, *colour))
            }
            Seated::Name(text) => {
                (Problem::UnknownName(clip(text, 40)), nearest::player_or_keyword(self, text))
            }
        };
        problem.at(name.span).hinting(hint.into_iter().chain([Hint::PlayersAre]))
    }

    pub(super) fn find_hole(&self, region: HoleRegion, number: u32) -> Option<Place> {
        match region {
            HoleRegion::Section(colour) => self.rules.board.hole(colour, number),
            HoleRegion::Home => Place::home(number),
            HoleRegion::Unknown => None,
        }
    }

    /// `line` is the text that the name was read from.
    pub(super) fn hole(&self, name: &HoleName, line: &str) -> Checked<Place> {
        self.find_hole(name.region, name.number).ok_or_else(|| self.no_such_hole(name, line))
    }

    #[cold]
    fn no_such_hole(&self, name: &HoleName, line: &str) -> Box<Failure> {
        let text = quote(line, name.span);
        match name.region {
            HoleRegion::Section(colour) if self.rules.board.seat(colour).is_none() => {
                Problem::NotOnBoard(colour).at(name.span)
            }
            HoleRegion::Unknown => {
                Problem::NoSuchHole(text.clone()).at(name.span).hinting(nearest::hole(self, &text))
            }
            _ => Problem::NoSuchHole(text).at(name.span),
        }
    }

    pub(super) fn holes(&self, names: &[HoleName], line: &str) -> Checked<Vec<Place>> {
        names.iter().map(|name| self.hole(name, line)).collect()
    }

    pub(super) fn section(&self, colour: Spanned<Colour>) -> Checked<Seat> {
        self.rules
            .board
            .seat(colour.value)
            .ok_or_else(|| Problem::NotOnBoard(colour.value).at(colour.span))
    }

    pub(super) fn spot(&self, name: &SpotName, line: &str) -> Checked<Spot> {
        Ok(match name {
            SpotName::Track(hole) => match self.hole(hole, line)? {
                place @ Place::Track(hole) => Spot::Place(self.rules.board.locate(hole).0, place),
                _ => return Err(self.no_such_hole(hole, line)),
            },
            SpotName::Of(colour, Zone::Hole(hole)) => {
                Spot::Place(self.section(*colour)?, self.hole(hole, line)?)
            }
            SpotName::Of(colour, Zone::Home) => Spot::Home(self.section(*colour)?),
            SpotName::Of(colour, Zone::Bench) => Spot::Place(self.section(*colour)?, Place::Bench),
        })
    }

    pub(super) fn intent(&self, written: &WrittenMove<'_>, line: &str) -> Checked<Intent> {
        let partner = |name: &PlayerName<'_>| {
            self.player(name).map_err(|unknown| match &name.value {
                // The parser could not tell a wrong hole from a name such as `Ana2`.
                Seated::Name(text) if text.ends_with(|c: char| c.is_ascii_digit()) => self
                    .no_such_hole(
                        &HoleName { region: HoleRegion::Unknown, number: 0, span: name.span },
                        line,
                    ),
                _ => unknown,
            })
        };
        written.value.resolve(|name| self.hole(name, line), partner)
    }

    pub(super) fn card(&self, name: CardName) -> Checked<Card> {
        let lang = self.lang.unwrap_or_default();
        let letter = char::from(name.letter.unwrap_or_default());
        name.card(lang).ok_or_else(|| Problem::SuitLetter { letter, lang }.at(name.span))
    }

    pub(super) fn cards(&self, names: &[CardName]) -> Checked<SmallVec<[Card; 8]>> {
        names.iter().map(|&name| self.card(name)).collect()
    }
}
