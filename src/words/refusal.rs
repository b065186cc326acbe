//! Why a move is against the rules: the rule, and the facts of the case.

use super::Voice;
use super::grammar::{Noun, a_card, count, the_card};
use super::said::{Said, said};
use crate::notation::Word;
use crate::rules::{BackFault, Ordinal, Place, Rank, Refusal, Seat, SplitFault, SwapFault, Wanted};

impl Voice<'_> {
    pub(crate) fn refusal(self, seat: Seat, refusal: Refusal) -> Said {
        let lang = self.lang;
        match refusal {
            Refusal::NotAStarter(rank) => said(
                lang.pick(
                    "only an ace or a king brings a marble out",
                    "solo un as o un rey saca una canica",
                ),
                self.but_card_is(rank),
            ),
            Refusal::BenchEmpty => self.bench_empty(seat),
            Refusal::NoMarble { place, owner: None } => self.empty_hole(seat, place),
            Refusal::NoMarble { place, owner: Some(owner) } => self.rival_marble(owner, place),
            Refusal::NoSuchMarble { seat, ordinal, on_track } => {
                self.no_such_marble(seat, ordinal, on_track)
            }
            Refusal::WrongDistance { rank, written, leads_to } => {
                self.wrong_distance(rank, written, leads_to)
            }
            Refusal::NotBackward(fault) => self.back_fault(fault),
            Refusal::OwnMarble(place) => self.lands_on_own(seat, place),
            Refusal::MustEnterHome(place) => self.must_enter_home(place),
            Refusal::HomeOvershoot { from, steps, room } => self.home_overshoot(from, steps, room),
            Refusal::HomeJump { blocker } => self.home_jump(seat, blocker),
            Refusal::WaitsAtGate { blocker } => self.waits_at_gate(seat, blocker),
            Refusal::BadSplit(fault) => self.split_fault(fault),
            Refusal::BadSwap(fault) => self.swap_fault(seat, fault),
            Refusal::StartGuarded { guard, start } => self.start_guarded(guard, start),
            Refusal::NoCapture(place) => self.no_capture(place),
            Refusal::Ambiguous { readings } => said(
                lang.pick(
                    "the log does not say which move was made",
                    "el registro no dice qué jugada se hizo",
                ),
                tr!(
                    lang,
                    "{readings} different moves fit",
                    "puede ser cualquiera de {readings} jugadas"
                ),
            ),
            Refusal::NoMove(wanted) => said(
                lang.pick("no legal move fits", "ninguna jugada válida cuadra con lo anotado"),
                self.nothing_fits(seat, wanted),
            ),
        }
    }

    fn bench_empty(self, seat: Seat) -> Said {
        let lang = self.lang;
        let who = self.who(seat);
        said(
            lang.pick("there is no marble to bring out", "no hay canica que sacar"),
            tr!(lang, "{who} has none left on the bench", "{who} ya no tiene canicas en la banca"),
        )
    }

    fn empty_hole(self, seat: Seat, place: Place) -> Said {
        let lang = self.lang;
        let who = self.who(seat);
        let hole = self.hole(place);
        said(
            lang.pick(
                "the marble to be moved is not there",
                "la canica que se quiere mover no está ahí",
            ),
            tr!(lang, "{who} has no marble on {hole}", "{who} no tiene ninguna canica en {hole}"),
        )
    }

    fn rival_marble(self, owner: Seat, place: Place) -> Said {
        let lang = self.lang;
        let hole = self.hole(place);
        let whose = self.whose(owner);
        said(
            lang.pick(
                "a player moves only their own marbles",
                "cada quien mueve solo sus propias canicas",
            ),
            tr!(lang, "the marble on {hole} is {whose}", "la canica de {hole} es {whose}"),
        )
    }

    fn no_such_marble(self, seat: Seat, ordinal: Ordinal, on_track: u8) -> Said {
        let lang = self.lang;
        let who = self.who(seat);
        let ordinal = Word::Ordinal(ordinal).text(lang);
        let marbles = count(lang, on_track, Noun::Marble);
        said(
            tr!(lang, "there is no {ordinal} marble", "no hay {ordinal} canica"),
            tr!(lang, "{who} has {marbles} on the track", "{who} tiene {marbles} en la pista"),
        )
    }

    fn wrong_distance(self, rank: Rank, written: Option<u32>, leads_to: Option<Place>) -> Said {
        let lang = self.lang;
        let card = a_card(lang, rank);
        let steps = count(lang, rank.count(), Noun::Step);
        let mut facts = match written.map(|written| count(lang, written, Noun::Step)) {
            Some(written) => tr!(lang, "this is {written}", "aquí la canica avanza {written}"),
            None => tr!(lang, "no way forward leads there", "avanzando no se llega ahí"),
        };
        if let Some(hole) = leads_to.map(|place| self.hole(place)) {
            let card = the_card(lang, rank);
            facts += &tr!(lang, ", and {card} leads to {hole}", ", y {card} lleva a {hole}");
        }
        said(tr!(lang, "{card} moves exactly {steps}", "{card} avanza exactamente {steps}"), facts)
    }

    fn lands_on_own(self, seat: Seat, place: Place) -> Said {
        let lang = self.lang;
        let marble = self.marble_of(seat);
        let hole = self.hole(place);
        said(
            lang.pick(
                "a marble cannot land on one of its own colour",
                "una canica no puede caer sobre otra de su color",
            ),
            tr!(lang, "{marble} is on {hole}", "{marble} está en {hole}"),
        )
    }

    fn must_enter_home(self, place: Place) -> Said {
        let lang = self.lang;
        let hole = self.hole(place);
        said(
            lang.pick(
                "a marble that can turn into its home must do so",
                "si una canica puede entrar a su casa, tiene que entrar",
            ),
            tr!(lang, "this one turns in to {hole}", "esta entra a {hole}"),
        )
    }

    fn home_overshoot(self, from: Place, steps: u8, room: u8) -> Said {
        let lang = self.lang;
        let hole = self.hole(from);
        let room = count(lang, room, Noun::Step);
        said(
            lang.pick(
                "inside the home a marble needs the exact count",
                "dentro de la casa se necesita la cuenta exacta",
            ),
            tr!(
                lang,
                "from {hole} there is room for {room}, not {steps}",
                "desde {hole} hay lugar para {room}, no para {steps}"
            ),
        )
    }

    fn home_jump(self, seat: Seat, blocker: Place) -> Said {
        let lang = self.lang;
        let marble = self.marble_of(seat);
        let hole = self.hole(blocker);
        said(
            lang.pick(
                "a marble cannot jump another inside the home",
                "una canica no puede saltar por encima de otra dentro de la casa",
            ),
            tr!(lang, "{marble} on {hole} is in the way", "{marble} en {hole} tapa el paso"),
        )
    }

    fn waits_at_gate(self, seat: Seat, blocker: Place) -> Said {
        let rule = self.lang.pick(
            "at this table a marble does not go round when its count ends in a blocked home",
            "en esta mesa, una canica no sigue de largo si su cuenta termina en una casa tapada",
        );
        Said { rule: rule.to_owned(), ..self.home_jump(seat, blocker) }
    }

    fn start_guarded(self, guard: Seat, start: Place) -> Said {
        let lang = self.lang;
        let guard = self.marble_of(guard);
        let hole = self.hole(start);
        said(
            lang.pick(
                "at this table a marble on its own start cannot be passed, captured or swapped",
                "en esta mesa, a una canica en su círculo de arranque no se le puede rebasar, \
                 comer ni cambiar",
            ),
            tr!(lang, "{guard} guards {hole}", "{guard} protege {hole}"),
        )
    }

    fn no_capture(self, place: Place) -> Said {
        let lang = self.lang;
        let hole = self.hole(place);
        said(
            lang.pick("this move captures nothing", "esta jugada no se come ninguna canica"),
            tr!(lang, "there is no marble on {hole}", "no hay ninguna canica en {hole}"),
        )
    }

    fn but_card_is(self, rank: Rank) -> String {
        let card = a_card(self.lang, rank);
        tr!(self.lang, "the card is {card}", "la carta es {card}")
    }

    fn nothing_fits(self, seat: Seat, wanted: Wanted) -> String {
        let lang = self.lang;
        let who = self.who(seat);
        let what = match wanted {
            Wanted::AnyMove => lang.pick("move", "jugar"),
            Wanted::Forward => lang.pick("move forward", "avanzar"),
            Wanted::Back => lang.pick("go back", "retroceder"),
            Wanted::Home => lang.pick("bring a marble home", "meter una canica a la casa"),
            Wanted::Capture => lang.pick("capture", "comer"),
            Wanted::Split => lang.pick("split the steps that way", "dividir así los pasos"),
            Wanted::Swap => lang.pick("make that swap", "hacer ese cambio"),
            Wanted::AllThatIsTold => {
                lang.pick("do all that the line says", "hacer todo lo que dice la línea")
            }
        };
        tr!(lang, "{who} cannot {what} with this card", "{who} no puede {what} con esta carta")
    }

    fn back_fault(self, fault: BackFault) -> Said {
        let lang = self.lang;
        let stays = lang.pick(
            "going back never leads into or out of a home",
            "retrocediendo no se entra a la casa ni se sale de ella",
        );
        match fault {
            BackFault::WrongCard(rank) => {
                said(lang.pick("only a 4 goes back", "solo el 4 retrocede"), self.but_card_is(rank))
            }
            BackFault::IntoHome => said(
                stays,
                lang.pick("the marble stays on the track", "la canica se queda en la pista"),
            ),
            BackFault::FromHome => said(
                stays,
                lang.pick(
                    "in the home a marble moves only forward",
                    "en la casa una canica solo avanza",
                ),
            ),
        }
    }

    fn split_fault(self, fault: SplitFault) -> Said {
        let lang = self.lang;
        let facts = match fault {
            SplitFault::WrongCard(rank) => {
                return said(
                    lang.pick("only a 7 can be split", "solo el 7 se puede dividir"),
                    self.but_card_is(rank),
                );
            }
            SplitFault::SameMarble => {
                return said(
                    lang.pick(
                        "a split 7 moves two different marbles",
                        "un 7 dividido mueve dos canicas distintas",
                    ),
                    lang.pick("both parts move the same one", "las dos partes mueven la misma"),
                );
            }
            SplitFault::TooManyParts => {
                tr!(lang, "there are more than two here", "aquí hay más de dos")
            }
            SplitFault::EmptyPart => {
                tr!(lang, "each needs at least one step", "cada uno necesita al menos un paso")
            }
            SplitFault::NotForward => {
                tr!(lang, "one of these does not go forward", "uno de estos no va hacia adelante")
            }
            SplitFault::Total(first, second) => {
                let total = u64::from(first) + u64::from(second);
                tr!(lang, "{first} and {second} make {total}", "{first} y {second} suman {total}")
            }
        };
        said(
            lang.pick(
                "a split 7 is two forward moves, 7 steps in all",
                "un 7 dividido son dos avances que suman 7 pasos",
            ),
            facts,
        )
    }

    fn swap_fault(self, seat: Seat, fault: SwapFault) -> Said {
        let lang = self.lang;
        let whose = self.whose(seat);
        let facts = match fault {
            SwapFault::WrongCard(rank) => {
                return said(
                    lang.pick("only a jack swaps", "solo la jota cambia canicas"),
                    self.but_card_is(rank),
                );
            }
            SwapFault::NotNearer { steps_before, steps_after } => {
                return said(
                    lang.pick(
                        "at this table a swap must bring one's marble nearer its gate",
                        "en esta mesa, el cambio tiene que acercar la canica propia a su entrada",
                    ),
                    tr!(
                        lang,
                        "its steps to the gate would go from {steps_before} to {steps_after}",
                        "los pasos que le faltan subirían de {steps_before} a {steps_after}"
                    ),
                );
            }
            SwapFault::InHome => {
                tr!(
                    lang,
                    "a marble in the home cannot be swapped",
                    "una canica en la casa no se puede cambiar"
                )
            }
            SwapFault::BothOwn => tr!(lang, "both of these are {whose}", "las dos son {whose}"),
            SwapFault::NeitherOwn => {
                tr!(lang, "neither of these is {whose}", "ninguna de las dos es {whose}")
            }
            SwapFault::Empty(place) => {
                let hole = self.hole(place);
                tr!(lang, "there is no marble on {hole}", "no hay ninguna canica en {hole}")
            }
        };
        let rule = lang.pick(
            "a swap takes one's own marble and another player's, both on the track",
            "se cambia una canica propia por la de otro jugador, las dos en la pista",
        );
        said(rule, facts)
    }
}
