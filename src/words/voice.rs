//! Speaks of one game's players and holes.

use super::grammar::{all_of, capitalised};
use crate::notation::{Lang, Spelling};
use crate::replay::Header;
use crate::rules::{Intent, Place, Rank, Seat};

/// Longer names are cut short, so that a hostile one cannot flood every sentence.
const LONGEST_NAME: usize = 48;

#[derive(Clone, Copy)]
pub(crate) struct Voice<'a> {
    pub lang: Lang,
    pub header: &'a Header,
    /// A theme's own names for the colours, in the order of `Colour::ALL`.
    pub colour_names: &'a [Option<String>],
}

impl<'a> Voice<'a> {
    pub(crate) fn new(header: &'a Header, lang: Lang) -> Self {
        Self { lang, header, colour_names: &[] }
    }

    pub(crate) fn spelling(self) -> Spelling {
        Spelling { board: self.header.rules.board, lang: self.lang }
    }

    pub(crate) fn colour(self, seat: Seat) -> &'a str {
        let colour = self.header.rules.board.colour(seat);
        let own = self.colour_names.get(colour as usize).and_then(Option::as_deref);
        own.unwrap_or_else(|| colour.name(self.lang))
    }

    pub(crate) fn hole(self, place: Place) -> String {
        self.spelling().place(place)
    }

    pub(super) fn holes(self, places: impl IntoIterator<Item = Place>) -> String {
        all_of(self.lang, places.into_iter().map(|place| self.hole(place)))
    }

    /// A card and its move, as a log has them.
    pub(crate) fn written(self, rank: Rank, intent: &Intent) -> String {
        let mut text = format!("{} ", rank.symbol());
        self.spelling().push_intent(&mut text, rank, intent);
        text.trim_end().to_owned()
    }

    pub(crate) fn name(self, seat: Seat) -> Option<String> {
        let name = self.header.name(seat)?;
        Some(match name.char_indices().nth(LONGEST_NAME) {
            Some((end, _)) => format!("{}…", &name[..end]),
            None => name.to_owned(),
        })
    }

    /// For a heading or a table: `Ana`, `Red`.
    pub(crate) fn label(self, seat: Seat) -> String {
        self.name(seat).unwrap_or_else(|| capitalised(self.colour(seat)))
    }

    /// Inside a sentence: `Ana`, `red`, `el rojo`.
    pub(super) fn who(self, seat: Seat) -> String {
        let colour = self.colour(seat);
        self.name(seat).unwrap_or_else(|| tr!(self.lang, "{colour}", "el {colour}"))
    }

    /// As the object of a verb: `Ana`, `a Ana`, `al rojo`.
    pub(super) fn whom(self, seat: Seat) -> String {
        let colour = self.colour(seat);
        match self.name(seat) {
            Some(name) => tr!(self.lang, "{name}", "a {name}"),
            None => tr!(self.lang, "{colour}", "al {colour}"),
        }
    }

    /// To begin a sentence: `Ana (red)`, `Red`, `El rojo`.
    pub(crate) fn subject(self, seat: Seat) -> String {
        match self.name(seat) {
            Some(name) => format!("{name} ({})", self.colour(seat)),
            None => capitalised(&self.who(seat)),
        }
    }

    /// `Ana's`, `de Ana`, `del rojo`.
    pub(super) fn whose(self, seat: Seat) -> String {
        let colour = self.colour(seat);
        match self.name(seat) {
            Some(name) => tr!(self.lang, "{name}'s", "de {name}"),
            None => tr!(self.lang, "{colour}'s", "del {colour}"),
        }
    }

    /// `red's marble`, `la canica roja`, `la canica de Ana`.
    pub(super) fn marble_of(self, seat: Seat) -> String {
        let whose = self.whose(seat);
        match self.header.name(seat) {
            None if self.lang == Lang::Es => {
                format!("la canica {}", feminine(self.colour(seat)))
            }
            _ => tr!(self.lang, "{whose} marble", "la canica {whose}"),
        }
    }
}

/// A name of several words, such as `azul marino`, does not change.
fn feminine(name: &str) -> String {
    match name.strip_suffix('o').filter(|stem| !stem.contains(' ')) {
        Some(stem) => format!("{stem}a"),
        None => name.to_owned(),
    }
}
