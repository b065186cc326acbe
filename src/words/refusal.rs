//! Why a move or a turn is against the rules: the rule, and the facts of the case.

use super::Voice;
use super::grammar::{Noun, a_card, count, rank_name, the_card};
use crate::notation::Word;
use crate::rules::{
    BackFault, Breach, DealFault, Rank, Refusal, Seat, SplitFault, SwapFault, Wanted,
};

/// A diagnostic's two sentences. Neither has a capital or a full stop.
pub(crate) struct Said {
    pub rule: String,
    pub facts: String,
}

pub(super) fn said(rule: impl Into<String>, facts: impl Into<String>) -> Said {
    Said { rule: rule.into(), facts: facts.into() }
}

impl Said {
    pub(crate) fn in_one_line(&self) -> String {
        if self.facts.is_empty() {
            self.rule.clone()
        } else {
            format!("{}: {}", self.rule, self.facts)
        }
    }
}

impl Voice<'_> {
    pub(crate) fn refusal(self, seat: Seat, refusal: Refusal) -> Said {
        let (lang, who, marble) = (self.lang, self.who(seat), self.marble_of(seat));
        let own_marbles = lang.pick(
            "a player moves only their own marbles",
            "cada quien mueve solo sus propias canicas",
        );
        match refusal {
            Refusal::NotAStarter(rank) => said(
                lang.pick(
                    "only an ace or a king brings a marble out",
                    "solo un as o un rey saca una canica",
                ),
                self.but_card_is(rank),
            ),
            Refusal::BenchEmpty => said(
                lang.pick("there is no marble to bring out", "no hay canica que sacar"),
                tr!(
                    lang,
                    "{who} has none left on the bench",
                    "{who} ya no tiene canicas en la banca"
                ),
            ),
            Refusal::NoMarble { place, owner: None } => {
                let hole = self.hole(place);
                said(
                    lang.pick(
                        "the marble to be moved is not there",
                        "la canica que se quiere mover no está ahí",
                    ),
                    tr!(
                        lang,
                        "{who} has no marble on {hole}",
                        "{who} no tiene ninguna canica en {hole}"
                    ),
                )
            }
            Refusal::NoMarble { place, owner: Some(owner) } => {
                let (hole, whose) = (self.hole(place), self.whose(owner));
                said(
                    own_marbles,
                    tr!(lang, "the marble on {hole} is {whose}", "la canica de {hole} es {whose}"),
                )
            }
            Refusal::NoSuchMarble { seat, ordinal, on_track } => {
                let (who, ordinal) = (self.who(seat), Word::Ordinal(ordinal).text(lang));
                let marbles = count(lang, on_track, Noun::Marble);
                said(
                    tr!(lang, "there is no {ordinal} marble", "no hay {ordinal} canica"),
                    tr!(
                        lang,
                        "{who} has {marbles} on the track",
                        "{who} tiene {marbles} en la pista"
                    ),
                )
            }
            Refusal::WrongDistance { rank, written, leads_to } => {
                let (card, steps) = (a_card(lang, rank), count(lang, rank.count(), Noun::Step));
                let mut facts = match written.map(|written| count(lang, written, Noun::Step)) {
                    Some(written) => tr!(lang, "this is {written}", "aquí se avanza {written}"),
                    None => tr!(lang, "no way forward leads there", "avanzando no se llega ahí"),
                };
                if let Some(hole) = leads_to.map(|place| self.hole(place)) {
                    let card = the_card(lang, rank);
                    facts +=
                        &tr!(lang, ", and {card} leads to {hole}", ", y {card} lleva a {hole}");
                }
                said(
                    tr!(lang, "{card} moves exactly {steps}", "{card} avanza exactamente {steps}"),
                    facts,
                )
            }
            Refusal::NotBackward(fault) => self.back_fault(fault),
            Refusal::OwnMarble(place) => {
                let hole = self.hole(place);
                said(
                    lang.pick(
                        "a marble cannot land on one of its own colour",
                        "una canica no puede caer sobre otra de su color",
                    ),
                    tr!(lang, "{marble} is on {hole}", "{marble} está en {hole}"),
                )
            }
            Refusal::MustEnterHome(place) => {
                let hole = self.hole(place);
                said(
                    lang.pick(
                        "a marble that can turn into its home must do so",
                        "si una canica puede entrar a su casa, tiene que entrar",
                    ),
                    tr!(lang, "this one turns in to {hole}", "esta entra a {hole}"),
                )
            }
            Refusal::HomeOvershoot { from, steps, room } => {
                let (hole, room) = (self.hole(from), count(lang, room, Noun::Step));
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
            Refusal::HomeJump { blocker } => {
                let hole = self.hole(blocker);
                said(
                    lang.pick(
                        "a marble cannot jump another inside the home",
                        "una canica no puede saltar por encima de otra dentro de la casa",
                    ),
                    tr!(
                        lang,
                        "{marble} on {hole} is in the way",
                        "{marble} en {hole} tapa el paso"
                    ),
                )
            }
            Refusal::BadSplit(fault) => self.split_fault(fault),
            Refusal::BadSwap(fault) => self.swap_fault(seat, fault),
            Refusal::StartGuarded { guard, start } => {
                let (guard, hole) = (self.marble_of(guard), self.hole(start));
                said(
                    lang.pick(
                        "at this table a marble on its own start cannot be passed, captured or swapped",
                        "en esta mesa, a una canica en su círculo de arranque no se le puede rebasar, comer ni cambiar",
                    ),
                    tr!(lang, "{guard} guards {hole}", "{guard} protege {hole}"),
                )
            }
            Refusal::NoCapture(place) => {
                let hole = self.hole(place);
                said(
                    lang.pick("this move captures nothing", "esta jugada no come nada"),
                    tr!(lang, "there is no marble on {hole}", "no hay ninguna canica en {hole}"),
                )
            }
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
                lang.pick("no legal move fits", "ninguna jugada válida corresponde a lo anotado"),
                self.nothing_fits(seat, wanted),
            ),
        }
    }

    fn but_card_is(self, rank: Rank) -> String {
        let card = a_card(self.lang, rank);
        tr!(self.lang, "the card is {card}", "la carta es {card}")
    }

    fn nothing_fits(self, seat: Seat, wanted: Wanted) -> String {
        let (lang, who) = (self.lang, self.who(seat));
        let what = match wanted {
            Wanted::AnyMove => lang.pick("move", "jugar"),
            Wanted::Forward => lang.pick("move forward", "avanzar"),
            Wanted::Back => lang.pick("go back", "retroceder"),
            Wanted::Home => lang.pick("bring a marble home", "meter una canica a la casa"),
            Wanted::Capture => lang.pick("capture", "comer"),
            Wanted::Split => lang.pick("split the steps that way", "dividir así los pasos"),
            Wanted::Swap => lang.pick("make that swap", "hacer ese cambio"),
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
        let (lang, whose) = (self.lang, self.whose(seat));
        let facts = match fault {
            SwapFault::WrongCard(rank) => {
                return said(
                    lang.pick("only a jack swaps", "solo la jota cambia canicas"),
                    self.but_card_is(rank),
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
            "se cambia una canica propia por una ajena, las dos en la pista",
        );
        said(rule, facts)
    }

    pub(super) fn breach(self, seat: Option<Seat>, breach: Breach) -> Said {
        let lang = self.lang;
        let who = seat.map(|seat| self.who(seat)).unwrap_or_default();
        let cards = |number: usize| count(lang, number, Noun::Card);
        let one_deck =
            lang.pick("a round is dealt from one deck", "cada ronda se reparte de una sola baraja");
        let must_move =
            lang.pick("a player who can move must move", "quien puede mover tiene que mover");
        match breach {
            Breach::Move(refusal) => self.refusal(seat.unwrap_or(Seat::FIRST), refusal),
            Breach::GameOver { winner } => {
                let winner = self.who(winner);
                said(
                    lang.pick("the game is over", "la partida ya terminó"),
                    tr!(
                        lang,
                        "{winner} has four marbles home",
                        "{winner} ya tiene sus cuatro canicas en casa"
                    ),
                )
            }
            Breach::OutOfTurn { to_move } => {
                let whose = self.whose(to_move);
                said(
                    tr!(lang, "{who} plays out of turn", "{who} juega fuera de turno"),
                    tr!(lang, "it is {whose} turn", "es el turno {whose}"),
                )
            }
            Breach::NotInHand(card) => said(
                lang.pick("that card is not in the hand", "esa carta no está en la mano"),
                tr!(lang, "{who} holds no {card}", "{who} no tiene {card}"),
            ),
            Breach::HandIsKnown => said(
                lang.pick(
                    "a card from a known hand must be named",
                    "si la mano se conoce, hay que decir la carta",
                ),
                lang.pick("write the card before the `?`", "escribe la carta antes del `?`"),
            ),
            Breach::FifthOfRank(rank) => {
                let (name, symbol) = (rank_name(lang, rank), rank.symbol());
                said(
                    one_deck,
                    tr!(
                        lang,
                        "this would be the round's fifth {name}",
                        "en esta ronda ya salieron las cuatro cartas {symbol}"
                    ),
                )
            }
            Breach::CardTwice(card) => said(
                one_deck,
                tr!(
                    lang,
                    "{card} has shown in this round already",
                    "{card} ya salió en esta ronda"
                ),
            ),
            Breach::DealtSize { wanted, written } => {
                let (wanted, written) = (cards(wanted), cards(written));
                said(
                    tr!(
                        lang,
                        "at this table a deal gives {wanted} each",
                        "en esta mesa se reparten {wanted} a cada quien"
                    ),
                    tr!(lang, "this hand has {written}", "esta mano tiene {written}"),
                )
            }
            Breach::FoldSize { wanted, written } => {
                let wanted = cards(wanted);
                said(
                    lang.pick(
                        "a fold throws in the whole hand",
                        "al descartar se tira toda la mano",
                    ),
                    tr!(
                        lang,
                        "{who} has {wanted}, not {written}",
                        "{who} tiene {wanted}, no {written}"
                    ),
                )
            }
            Breach::DiscardSize { written } => said(
                lang.pick(
                    "at this table a player with no move throws in one card",
                    "en esta mesa, quien no puede mover tira una sola carta",
                ),
                match written {
                    0 => tr!(
                        lang,
                        "the hand is known, so write which",
                        "la mano se conoce, así que escribe cuál"
                    ),
                    _ => tr!(lang, "these are {written}", "aquí hay {written}"),
                },
            ),
            Breach::HandTooLarge => said(
                lang.pick("the hand is too large", "la mano es demasiado grande"),
                lang.pick(
                    "it may hold 255 cards of a rank at most",
                    "puede tener hasta 255 cartas del mismo valor",
                ),
            ),
            Breach::MustMove(Some(rank)) => {
                let card = the_card(lang, rank);
                said(must_move, tr!(lang, "{who} can play {card}", "{who} puede jugar {card}"))
            }
            Breach::MustMove(None) => said(
                must_move,
                tr!(
                    lang,
                    "{who} has a move with any card",
                    "{who} tiene jugada con cualquier carta"
                ),
            ),
            Breach::DealOrder(fault) => self.deal_fault(&who, fault),
            Breach::WrongDealer { dealer } => {
                let dealer = self.who(dealer);
                said(
                    lang.pick(
                        "a dealer deals twice, and then the deal passes to the left",
                        "el dealer reparte dos veces y luego le toca al de su izquierda",
                    ),
                    tr!(
                        lang,
                        "the dealer here is {dealer}, not {who}",
                        "aquí el dealer es {dealer}, no {who}"
                    ),
                )
            }
        }
    }

    fn deal_fault(self, who: &str, fault: DealFault) -> Said {
        let lang = self.lang;
        let hands = lang.pick(
            "each hand is written once, before its deal's first turn",
            "cada mano se escribe una vez, antes del primer turno del reparto",
        );
        match fault {
            DealFault::CardsRemain(seat) => {
                let holder = self.who(seat);
                said(
                    lang.pick(
                        "the next deal comes when nobody has cards",
                        "se vuelve a repartir cuando nadie tiene cartas",
                    ),
                    tr!(lang, "{holder} still has some", "{holder} todavía tiene cartas"),
                )
            }
            DealFault::RoundUnfinished(round) => said(
                lang.pick("a round is two deals", "una ronda son dos repartos"),
                tr!(
                    lang,
                    "round {round} has not had both",
                    "la ronda {round} aún no tiene los dos"
                ),
            ),
            DealFault::RoundNumber(round) => said(
                lang.pick("rounds are numbered in order", "las rondas se numeran en orden"),
                tr!(lang, "this is round {round}", "esta es la ronda {round}"),
            ),
            DealFault::HandAfterTurn => said(
                hands,
                lang.pick(
                    "this deal is under way, and cards remain",
                    "este reparto ya empezó y aún quedan cartas",
                ),
            ),
            DealFault::HandTwice => {
                said(hands, tr!(lang, "{who} has a hand already", "{who} ya tiene mano"))
            }
        }
    }
}
