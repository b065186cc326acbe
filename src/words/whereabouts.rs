//! Where a player's marbles are, and how one of them got there.

use super::Voice;
use crate::replay::Whereabouts;
use crate::rules::{Place, Seat};

impl Voice<'_> {
    pub(super) fn marbles_at(self, seat: Seat, places: &[Place]) -> String {
        let lang = self.lang;
        let who = self.who(seat);
        let holes = self.holes(places.iter().copied());
        match places.len() {
            0 => tr!(
                lang,
                "{who} has every marble on the bench",
                "{who} tiene todas sus canicas en la banca"
            ),
            1 => tr!(
                lang,
                "{who} has one marble off the bench, on {holes}",
                "{who} tiene una canica fuera de la banca, en {holes}"
            ),
            _ => tr!(lang, "{who} has marbles on {holes}", "{who} tiene canicas en {holes}"),
        }
    }

    pub(super) fn last_seen(self, seat: Seat, line: u64, whereabouts: Whereabouts) -> String {
        let lang = self.lang;
        let marble = self.marble_of(seat);
        match whereabouts {
            Whereabouts::Moved { from, to } => {
                let from = self.hole_or_bench(from);
                let to = self.hole_or_bench(to);
                tr!(
                    lang,
                    "on line {line}, {marble} went from {from} to {to}",
                    "en la línea {line}, {marble} pasó de {from} a {to}"
                )
            }
            Whereabouts::Captured { on, by } => {
                let on = self.hole_or_bench(on);
                let by = self.who(by);
                tr!(
                    lang,
                    "on line {line}, {by} captured {marble} on {on}",
                    "en la línea {line}, {by} se comió {marble} en {on}"
                )
            }
            Whereabouts::Swapped { from, to, by } => {
                let from = self.hole_or_bench(from);
                let to = self.hole_or_bench(to);
                let by = self.who(by);
                tr!(
                    lang,
                    "on line {line}, {by} swapped {marble} from {from} to {to}",
                    "en la línea {line}, {by} cambió {marble} de {from} a {to}"
                )
            }
            Whereabouts::Placed { from, to } => {
                let from = self.hole_or_bench(from);
                let to = self.hole_or_bench(to);
                tr!(
                    lang,
                    "on line {line}, `place` took {marble} from {from} to {to}",
                    "en la línea {line}, `coloca` pasó {marble} de {from} a {to}"
                )
            }
        }
    }

    fn hole_or_bench(self, place: Place) -> String {
        match place {
            Place::Bench => tr!(self.lang, "the bench", "la banca"),
            _ => self.hole(place),
        }
    }
}
