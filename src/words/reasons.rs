//! A verdict on a move, and the reason for it.

use super::analysis::{grade, points, points_lost, two_chances};
use super::grammar::{Noun, a_card, all_of, count, the_card};
use super::{Coach, capitalised};
use crate::analysis::{Approach, Cards, Feat, Reason, Threat, Verdict, steps_to_gate};
use crate::rules::{Place, Position};

impl Coach<'_> {
    /// What is wrong with a move. A move with no grade gets no sentence.
    pub(crate) fn mistake(self, verdict: &Verdict) -> Option<String> {
        let lang = self.voice.lang;
        let mistake = verdict.mistake.as_ref()?;
        let how_bad = capitalised(grade(lang, mistake.grade));
        let reason = self.reason(&mistake.reason);
        let chances = two_chances(lang, mistake);
        let loss = match verdict.margin {
            Some(margin) => format!("{} ± {}", points_lost(mistake), points(margin)),
            None => points_lost(mistake),
        };
        Some(tr!(
            lang,
            "{how_bad}, {loss} points lost ({chances}): it {reason}.",
            "{how_bad}, cuesta {loss} puntos ({chances}): {reason}."
        ))
    }

    pub(crate) fn better(self, verdict: &Verdict) -> String {
        let best = self.written(verdict.best.rank, verdict.best.legal);
        let advice = self.advice(verdict.best.legal);
        tr!(self.voice.lang, "Better was {best}: {advice}.", "Era mejor {best}: {advice}.")
    }

    /// What the solid arrow of a comparison is, and what the dashed one.
    pub(crate) fn comparison_key(self, verdict: &Verdict) -> [String; 2] {
        let lang = self.voice.lang;
        let better = self.better(verdict);
        let played = self.written(verdict.played.rank, verdict.played.legal);
        [
            tr!(lang, "Solid line. {better}", "Línea continua. {better}"),
            tr!(lang, "Dashes. The move played was {played}.", "Línea punteada. Se jugó {played}."),
        ]
    }

    pub(crate) fn verdict(self, verdict: &Verdict) -> Option<String> {
        Some(format!("{} {}", self.mistake(verdict)?, self.better(verdict)))
    }

    /// What a move does wrong, to follow "it".
    pub(crate) fn reason(self, reason: &Reason) -> String {
        let voice = self.voice;
        let lang = voice.lang;
        let steps_of = |steps: i32| count(lang, steps, Noun::Step);
        match *reason {
            Reason::MissesWin => tr!(
                lang,
                "misses a move that wins at once",
                "deja pasar una jugada que gana de inmediato"
            ),
            Reason::PassesHome(marble) => {
                let marble = self.marble(marble);
                tr!(
                    lang,
                    "sends {marble} past its home, for another lap",
                    "manda {marble} a dar otra vuelta"
                )
            }
            Reason::MissesHome { marble, hole } => {
                let marble = self.marble(marble);
                let hole = voice.hole(hole);
                tr!(
                    lang,
                    "misses taking {marble} home, to {hole}",
                    "deja pasar la oportunidad de meter {marble} a {hole}"
                )
            }
            Reason::MissesSpecialPlay => tr!(
                lang,
                "misses the special play, which saves a lap",
                "deja pasar la jugada especial, que ahorra una vuelta"
            ),
            Reason::MissesCapture(victim, hole) => {
                let marble = self.rivals_marble(victim, hole);
                tr!(
                    lang,
                    "misses capturing {marble}",
                    "deja pasar la oportunidad de comerse {marble}"
                )
            }
            Reason::BlocksHome(hole) => {
                let hole = voice.hole(hole);
                tr!(
                    lang,
                    "stops on {hole}, in the way of the marbles still to come",
                    "se queda en {hole} y les estorba a las canicas que faltan"
                )
            }
            Reason::MissesWayHome(ref cards) => self.way_home(cards),
            Reason::KeepsHighCards(ref cards) => {
                let cards = self.cards(cards);
                tr!(
                    lang,
                    "keeps {cards}, which must then take a marble past its home",
                    "se queda con {cards}, y así una canica tendrá que pasarse de su casa"
                )
            }
            Reason::StaysOnBench(rank) => {
                let card = the_card(lang, rank);
                tr!(
                    lang,
                    "spends {card} without bringing a marble out",
                    "gasta {card} sin sacar canica"
                )
            }
            Reason::LeavesHomeUntidy { from, to } => {
                let from = voice.hole(from);
                let to = voice.hole(to);
                tr!(
                    lang,
                    "misses making room in the home, by going from {from} to {to}",
                    "no aprovecha para hacer lugar en la casa, pasando de {from} a {to}"
                )
            }
            Reason::Exposes { marble, threat } => self.threat(marble, threat),
            Reason::HelpsRival { rival, marble, steps } => {
                let marble = self.rivals_marble(rival, marble);
                let steps = steps_of(steps);
                tr!(
                    lang,
                    "puts {marble} {steps} nearer its home",
                    "deja {marble} {steps} más cerca de su casa"
                )
            }
            Reason::MissesSetback { rival, steps } => {
                let who = voice.who(rival);
                let steps = steps_of(steps);
                tr!(
                    lang,
                    "misses leaving {who} {steps} further from home",
                    "deja pasar la oportunidad de que {who} quede {steps} más lejos de su casa"
                )
            }
            Reason::GainsLess(steps) => {
                tr!(
                    lang,
                    "gains {steps} steps less than the better move",
                    "gana {steps} pasos menos que la mejor jugada"
                )
            }
            Reason::WastesCard(rank, feat) => {
                let card = the_card(lang, rank);
                let feat = self.feat(feat);
                tr!(
                    lang,
                    "spends {card}, which later in the deal could {feat}",
                    "gasta {card}, que más adelante en el reparto podía {feat}"
                )
            }
            Reason::MissesPlan(ref cards, feat) => {
                let cards = self.sequence(cards);
                let feat = self.feat(feat);
                tr!(
                    lang,
                    "misses playing {cards}, to {feat}",
                    "no aprovecha para jugar {cards}, y así {feat}"
                )
            }
            Reason::ExposesToSwap { marble, by, steps } => {
                let marble = self.moved_marble(marble);
                let who = voice.who(by);
                let steps = steps_of(steps);
                tr!(
                    lang,
                    "lets {who}, with a jack, put {marble} {steps} further from home",
                    "permite que {who}, con una jota, deje {marble} {steps} más lejos de su casa"
                )
            }
            Reason::StrandsCards(ref cards) => {
                let cards = self.cards(cards);
                tr!(
                    lang,
                    "leads to a fold, with no move for {cards}",
                    "lleva a descartar, sin jugada para {cards}"
                )
            }
            Reason::FillsHomeWorse { played, best } => {
                let [played, best] = [played, best].map(|position| self.home(&position));
                tr!(
                    lang,
                    "ends the hand with {played} filled, when it could fill {best}",
                    "termina la mano ocupando {played}, cuando podía ocupar {best}"
                )
            }
            Reason::RisksOvershoot { played, best } => tr!(
                lang,
                "ends the hand where {played} of the 13 cards would force a marble past its home, \
                 against {best} after the better move",
                "termina la mano donde {played} de las 13 cartas obligarían a pasarse de la casa, \
                 contra {best} con la mejor jugada"
            ),
            Reason::FewerEntries { played, best } => tr!(
                lang,
                "ends the hand where {played} of the 13 cards would take a marble home, against \
                 {best} after the better move",
                "termina la mano donde se entraría a la casa con {played} de las 13 cartas, contra \
                 {best} con la mejor jugada"
            ),
            Reason::EndsElsewhere { played, best } => {
                let [played, best] = self.standings([played, best]);
                tr!(
                    lang,
                    "ends the hand with {played}; the better move, with {best}",
                    "termina la mano con {played}; la mejor jugada, con {best}"
                )
            }
            Reason::WaitsElsewhere { played, best } => {
                let [played, best] = self.standings([played, best]);
                tr!(
                    lang,
                    "waits for the next turn with {played}; the better move, with {best}",
                    "espera el próximo turno con {played}; la mejor jugada, con {best}"
                )
            }
            Reason::KeepsOtherCard { spent, kept } => {
                let [spent, kept] = [spent, kept].map(|rank| the_card(lang, rank));
                tr!(
                    lang,
                    "uses {spent} where {kept} leaves the track the same",
                    "usa {spent} cuando {kept} deja la pista igual"
                )
            }
        }
    }

    fn cards(self, cards: &Cards) -> String {
        all_of(self.voice.lang, cards.iter().map(|&rank| the_card(self.voice.lang, rank)))
    }

    fn sequence(self, cards: &Cards) -> String {
        let lang = self.voice.lang;
        let names: Vec<String> = cards.iter().map(|&rank| the_card(lang, rank)).collect();
        match names.split_last() {
            Some((last, earlier)) if !earlier.is_empty() => {
                let earlier = earlier.join(", ");
                tr!(lang, "{earlier} and then {last}", "{earlier} y luego {last}")
            }
            _ => names.concat(),
        }
    }

    fn way_home(self, cards: &Cards) -> String {
        let lang = self.voice.lang;
        let sequence = self.sequence(cards);
        if cards.len() == 1 {
            return tr!(
                lang,
                "gives up going home next turn with {sequence}",
                "pierde la opción de entrar a la casa en el próximo turno con {sequence}"
            );
        }
        tr!(
            lang,
            "gives up a way home with {sequence}",
            "pierde la opción de llegar a la casa con {sequence}"
        )
    }

    /// To follow "could".
    fn feat(self, feat: Feat) -> String {
        let voice = self.voice;
        let lang = voice.lang;
        match feat {
            Feat::GoesHome(hole) => {
                let hole = voice.hole(hole);
                tr!(lang, "take a marble home to {hole}", "meter una canica a {hole}")
            }
            Feat::Swaps(rival, steps) => {
                let marble = voice.marble_of(rival);
                tr!(
                    lang,
                    "gain {steps} steps by a swap with {marble}",
                    "ganar {steps} pasos cambiando con {marble}"
                )
            }
            Feat::SpecialPlay => tr!(lang, "make the special play", "hacer la jugada especial"),
            Feat::Captures(victim) => {
                let marble = voice.marble_of(victim);
                tr!(lang, "capture {marble}", "comerse {marble}")
            }
            Feat::ComesOut => tr!(lang, "bring a marble out", "sacar una canica"),
            Feat::MakesRoom(hole) => {
                let hole = voice.hole(hole);
                tr!(
                    lang,
                    "move a marble in the home on to {hole}",
                    "recorrer una canica de la casa hasta {hole}"
                )
            }
        }
    }

    /// A marble that the move may have taken from its place, so that its hole would mislead.
    fn moved_marble(self, from: Place) -> String {
        let hole = self.voice.hole(from);
        if self.names_holes && from.is_track() {
            return tr!(self.voice.lang, "the marble from {hole}", "la canica de {hole}");
        }
        self.marble(from)
    }

    fn threat(self, marble: Place, threat: Threat) -> String {
        let voice = self.voice;
        let lang = voice.lang;
        let hole = voice.hole(Place::Track(threat.hole));
        let marble = if self.names_holes {
            tr!(lang, "a marble on {hole},", "una canica en {hole},")
        } else {
            self.marble(marble)
        };
        let who = voice.who(threat.by);
        let whose = voice.whose(threat.by);
        let card = a_card(lang, threat.rank);
        let distance = |steps: u8| count(lang, steps, Noun::Step);
        match threat.approach {
            Approach::Out => tr!(
                lang,
                "leaves {marble} at {whose} start, where an ace or a king captures it",
                "deja {marble} en el arranque {whose}, donde un as o un rey se la come"
            ),
            Approach::Forward { steps } => {
                let distance = distance(steps);
                tr!(
                    lang,
                    "leaves {marble} {distance} in front of {who}, who can capture it with {card}",
                    "deja {marble} {distance} por delante {whose}, que puede comérsela con {card}"
                )
            }
            Approach::Back { steps } => {
                let distance = distance(steps);
                tr!(
                    lang,
                    "leaves {marble} {distance} behind {who}, who can capture it with {card}",
                    "deja {marble} {distance} por detrás {whose}, que puede comérsela con {card}"
                )
            }
        }
    }

    fn home(self, position: &Position) -> String {
        self.voice.holes(position.in_play(self.mover.seat).filter(|place| place.is_home()))
    }

    /// What tells two positions apart: the track or, if that is alike, the home.
    fn standings(self, positions: [Position; 2]) -> [String; 2] {
        let [one, other] = positions.map(|position| self.standing(&position));
        if one != other {
            return [one, other];
        }
        positions.map(|position| {
            let holes = self.home(&position);
            tr!(self.voice.lang, "{holes} filled", "canicas en {holes}")
        })
    }

    /// How far the marbles on the track are from their gate.
    fn standing(self, position: &Position) -> String {
        let lang = self.voice.lang;
        match steps_to_gate(&self.mover.rules.board, position, self.mover.seat)[..] {
            [] => tr!(lang, "no marble on the track", "la pista vacía"),
            [0] => tr!(lang, "a marble on the gate", "una canica en la entrada"),
            [only] => {
                let steps = count(lang, only, Noun::Step);
                tr!(lang, "a marble {steps} from the gate", "una canica a {steps} de la entrada")
            }
            ref several => {
                let steps = all_of(lang, several.iter().map(u8::to_string));
                tr!(
                    lang,
                    "marbles {steps} steps from the gate",
                    "canicas a {steps} pasos de la entrada"
                )
            }
        }
    }
}
