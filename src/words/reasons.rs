//! The reason for which a move has a grade.

use super::Coach;
use super::grammar::{Noun, a_card, all_of, another_card, count, the_card};
use crate::evaluation::{Approach, Cards, Choice, Feat, Reason, Threat};
use crate::rules::Place;

impl Coach<'_> {
    /// What a move does wrong, to follow "it".
    pub(crate) fn reason(self, reason: &Reason) -> String {
        let voice = self.voice;
        let lang = voice.lang;
        let steps_of = |steps: i32| count(lang, steps, Noun::Step);
        let plan = self.sequence(reason.plan());
        let with_plan = |fault: String| match reason.plan() {
            [] | [_] => fault,
            _ => tr!(
                lang,
                "{fault}; the better plan is {plan}",
                "{fault}; el mejor plan es jugar {plan}"
            ),
        };
        match *reason {
            Reason::MissesWin(ref moves) if moves.len() == 1 => tr!(
                lang,
                "misses a move that wins at once",
                "deja pasar una jugada que gana de inmediato"
            ),
            Reason::MissesWin(_) => tr!(
                lang,
                "gives up a way to win with {plan}",
                "pierde la opción de ganar la partida con {plan}"
            ),
            Reason::DelaysWin(_) => tr!(
                lang,
                "gives up a quicker way to win, with {plan}",
                "pierde la opción de ganar más pronto, con {plan}"
            ),
            Reason::AllowsWin(rival, rank) => {
                let who = voice.who(rival);
                let card = a_card(lang, rank);
                tr!(
                    lang,
                    "lets {who} win with {card}, which could be prevented",
                    "permite que {who} gane con {card}, y se podía evitar"
                )
            }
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
                let home = self.home_to(hole);
                tr!(
                    lang,
                    "misses taking {marble} {home}",
                    "deja pasar la oportunidad de meter {marble} {home}"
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
            Reason::BlocksHome(_) if !self.names_holes => tr!(
                lang,
                "stops just inside the home, in the way of the marbles still to come",
                "se queda al principio de la casa y les estorba a las canicas que faltan"
            ),
            Reason::BlocksHome(hole) => {
                let hole = voice.hole(hole);
                tr!(
                    lang,
                    "stops on {hole}, in the way of the marbles still to come",
                    "se queda en {hole} y les estorba a las canicas que faltan"
                )
            }
            Reason::MissesWayHome(_) => tr!(
                lang,
                "gives up a way home with {plan}",
                "pierde la opción de llegar a la casa con {plan}"
            ),
            Reason::KeepsHighCards(ref cards, _) => {
                let cards = self.cards(cards);
                with_plan(tr!(
                    lang,
                    "keeps {cards}, which must then take a marble past its home",
                    "se queda con {cards}, y así una canica tendrá que pasarse de su casa"
                ))
            }
            Reason::StaysOnBench(rank) => {
                let card = the_card(lang, rank);
                tr!(
                    lang,
                    "spends {card} without bringing a marble out",
                    "gasta {card} sin sacar canica"
                )
            }
            Reason::LeavesHomeUntidy { .. } if !self.names_holes => tr!(
                lang,
                "misses making room in the home",
                "no aprovecha para hacer lugar en la casa"
            ),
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
                    "desperdicia {steps} pasos que la mejor jugada sí aprovecha"
                )
            }
            Reason::WastesCard(ref moves, feat) => {
                let (earlier, last) = moves.split_at(moves.len().saturating_sub(1));
                let card = self.sequence(last);
                let earlier = all_of(lang, self.cards_played(earlier));
                let feat = self.feat(feat);
                tr!(
                    lang,
                    "spends {card}, which after {earlier} could {feat}",
                    "gasta {card}, que después de jugar {earlier} podía {feat}"
                )
            }
            Reason::MissesPlan(_, feat) => {
                let feat = self.feat(feat);
                tr!(
                    lang,
                    "misses playing {plan}, to {feat}",
                    "no aprovecha para jugar {plan}, y así {feat}"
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
            Reason::StrandsCards(ref cards, _) => {
                let cards = self.cards(cards);
                with_plan(tr!(
                    lang,
                    "leads to a fold, with no move for {cards}",
                    "obliga a descartar después, porque no habrá jugada para {cards}"
                ))
            }
            Reason::FewerAtHome(_) => with_plan(tr!(
                lang,
                "ends the hand with fewer marbles home",
                "termina la mano con menos canicas en casa"
            )),
            Reason::FillsHomeWorse(_) => with_plan(tr!(
                lang,
                "ends the hand with the marbles less deep in the home",
                "termina la mano con las canicas más lejos del fondo de la casa"
            )),
            Reason::RisksOvershoot(_) => with_plan(tr!(
                lang,
                "ends the hand with more risk of going past the home",
                "termina la mano con más riesgo de pasarse de la casa"
            )),
            Reason::FewerEntries(_) => with_plan(tr!(
                lang,
                "ends the hand with fewer ways into the home",
                "termina la mano con menos opciones de entrar a la casa"
            )),
            Reason::LeadsLessFar(_) => with_plan(tr!(
                lang,
                "ends the hand with the leading marble further from home",
                "termina la mano con la canica de adelante más lejos de la casa"
            )),
            Reason::EndsElsewhere(_) => with_plan(tr!(
                lang,
                "ends the hand with the marbles less well placed",
                "termina la mano con las canicas peor acomodadas"
            )),
            Reason::WaitsElsewhere(_) => with_plan(tr!(
                lang,
                "leaves the marbles less well placed until the next turn",
                "deja las canicas peor acomodadas hasta el próximo turno"
            )),
            Reason::KeepsOtherCard { spent, kept } => {
                let [spent, kept] = [spent, kept].map(|rank| the_card(lang, rank));
                tr!(
                    lang,
                    "uses {spent} where {kept} leaves the track the same",
                    "gasta {spent}, aunque con {kept} la pista quedaba igual"
                )
            }
        }
    }

    fn cards(self, cards: &Cards) -> String {
        all_of(self.voice.lang, cards.iter().map(|&rank| the_card(self.voice.lang, rank)))
    }

    fn cards_played(self, moves: &[Choice]) -> Vec<String> {
        let lang = self.voice.lang;
        let name = |(index, choice): (usize, &Choice)| {
            let is_repeated = moves[..index].iter().any(|earlier| earlier.rank == choice.rank);
            if is_repeated { another_card(lang, choice.rank) } else { the_card(lang, choice.rank) }
        };
        moves.iter().enumerate().map(name).collect()
    }

    fn sequence(self, moves: &[Choice]) -> String {
        let lang = self.voice.lang;
        let names = self.cards_played(moves);
        match names.split_last() {
            Some((last, earlier)) if !earlier.is_empty() => {
                let earlier = earlier.join(", ");
                tr!(lang, "{earlier} and then {last}", "{earlier} y luego {last}")
            }
            _ => names.concat(),
        }
    }

    /// To follow "could".
    fn feat(self, feat: Feat) -> String {
        let voice = self.voice;
        let lang = voice.lang;
        match feat {
            Feat::GoesHome(hole) => {
                let home = self.home_to(hole);
                tr!(lang, "take a marble {home}", "meter una canica {home}")
            }
            Feat::Swaps(rival, steps) => {
                let marble = voice.marble_of(rival);
                tr!(
                    lang,
                    "gain {steps} steps by a swap with {marble}",
                    "ahorrarse {steps} pasos cambiando con {marble}"
                )
            }
            Feat::SpecialPlay => tr!(lang, "make the special play", "hacer la jugada especial"),
            Feat::Captures(victim) => {
                let marble = voice.marble_of(victim);
                tr!(lang, "capture {marble}", "comerse {marble}")
            }
            Feat::ComesOut => tr!(lang, "bring a marble out", "sacar una canica"),
            Feat::MakesRoom(_) if !self.names_holes => {
                tr!(lang, "make room in the home", "hacer lugar en la casa")
            }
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
                    "deja {marble} {distance} delante {whose}, que puede comérsela con {card}"
                )
            }
            Approach::Back { steps } => {
                let distance = distance(steps);
                tr!(
                    lang,
                    "leaves {marble} {distance} behind {who}, who can capture it with {card}",
                    "deja {marble} {distance} detrás {whose}, que puede comérsela con {card}"
                )
            }
        }
    }
}
