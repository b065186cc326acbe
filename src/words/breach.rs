//! Why the table does not accept a turn, a deal or a hand: the rule, and the facts of the case.

use super::Voice;
use super::grammar::{Noun, count, rank_name, the_card};
use super::said::{Said, said};
use crate::notation::Lang;
use crate::rules::{Breach, Card, DealFault, Rank, Seat};

impl Voice<'_> {
    pub(super) fn breach(self, seat: Option<Seat>, breach: Breach) -> Said {
        let lang = self.lang;
        let who = seat.map(|seat| self.who(seat)).unwrap_or_default();
        match breach {
            Breach::Move(refusal) => self.refusal(seat.unwrap_or(Seat::FIRST), refusal),
            Breach::GameOver { winner } => self.game_over(winner),
            Breach::OutOfTurn { to_move } => self.out_of_turn(&who, to_move),
            Breach::NotInHand(card) => said(
                lang.pick("that card is not in the hand", "esa carta no está en la mano"),
                tr!(lang, "{who} holds no {card}", "{who} no tiene {card}"),
            ),
            Breach::HandIsKnown => said(
                lang.pick(
                    "a card from a known hand must be named",
                    "si se anotó la mano, hay que decir qué carta se jugó",
                ),
                lang.pick("write the card before the `?`", "escribe la carta antes del `?`"),
            ),
            Breach::FifthOfRank(rank) => fifth_of_rank(lang, rank),
            Breach::CardTwice(card) => card_twice(lang, card),
            Breach::DealtSize { wanted, written } => dealt_size(lang, wanted, written),
            Breach::FoldSize { wanted, written } => fold_size(lang, &who, wanted, written),
            Breach::DiscardSize { written } => discard_size(lang, written),
            Breach::HandTooLarge => said(
                lang.pick("the hand is too large", "la mano es demasiado grande"),
                lang.pick(
                    "it may hold 255 cards of a rank at most",
                    "puede tener hasta 255 cartas del mismo valor",
                ),
            ),
            Breach::MustMove(rank) => must_move(lang, &who, rank),
            Breach::DealOrder(fault) => self.deal_fault(&who, fault),
            Breach::WrongDealer { dealer } => self.wrong_dealer(&who, dealer),
        }
    }

    fn game_over(self, winner: Seat) -> Said {
        let lang = self.lang;
        let winner = self.who(winner);
        said(
            lang.pick("the game is over", "la partida ya terminó"),
            tr!(lang, "{winner} has already won", "{winner} ya ganó"),
        )
    }

    fn out_of_turn(self, who: &str, to_move: Seat) -> Said {
        let lang = self.lang;
        let whose = self.whose(to_move);
        said(
            tr!(lang, "{who} plays out of turn", "{who} juega fuera de turno"),
            tr!(lang, "it is {whose} turn", "es el turno {whose}"),
        )
    }

    fn wrong_dealer(self, who: &str, dealer: Seat) -> Said {
        let lang = self.lang;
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
            DealFault::NotDealtIn => said(
                lang.pick(
                    "at this table, who folds with four marbles on the bench sits out the round",
                    "en esta mesa, quien descarta con sus cuatro canicas en la banca espera a la \
                     siguiente ronda",
                ),
                tr!(
                    lang,
                    "{who} gets no cards in this deal",
                    "{who} no recibe cartas en este reparto"
                ),
            ),
            DealFault::HandTwice => {
                said(hands, tr!(lang, "{who} has a hand already", "{who} ya tiene mano"))
            }
        }
    }
}

fn one_deck(lang: Lang) -> &'static str {
    lang.pick("a round is dealt from one deck", "cada ronda se reparte de una sola baraja")
}

fn fifth_of_rank(lang: Lang, rank: Rank) -> Said {
    let name = rank_name(lang, rank);
    let symbol = rank.symbol();
    said(
        one_deck(lang),
        tr!(
            lang,
            "this would be the round's fifth {name}",
            "en esta ronda ya salieron las cuatro cartas {symbol}"
        ),
    )
}

fn card_twice(lang: Lang, card: Card) -> Said {
    said(
        one_deck(lang),
        tr!(lang, "{card} has shown in this round already", "{card} ya salió en esta ronda"),
    )
}

fn dealt_size(lang: Lang, wanted: usize, written: usize) -> Said {
    let wanted = count(lang, wanted, Noun::Card);
    let written = count(lang, written, Noun::Card);
    said(
        tr!(
            lang,
            "at this table a deal gives {wanted} each",
            "en esta mesa se reparten {wanted} a cada quien"
        ),
        tr!(lang, "this hand has {written}", "esta mano tiene {written}"),
    )
}

fn fold_size(lang: Lang, who: &str, wanted: usize, written: usize) -> Said {
    let wanted = count(lang, wanted, Noun::Card);
    said(
        lang.pick("a fold throws in the whole hand", "al descartar se tira toda la mano"),
        tr!(lang, "{who} has {wanted}, not {written}", "{who} tiene {wanted}, no {written}"),
    )
}

fn discard_size(lang: Lang, written: usize) -> Said {
    let rule = lang.pick(
        "at this table a player with no move throws in one card",
        "en esta mesa, quien no puede mover tira una sola carta",
    );
    let facts = match written {
        0 => tr!(
            lang,
            "the hand is known, so write which",
            "la mano está anotada, así que escribe cuál"
        ),
        _ => tr!(lang, "these are {written}", "aquí hay {written}"),
    };
    said(rule, facts)
}

fn must_move(lang: Lang, who: &str, playable: Option<Rank>) -> Said {
    let rule = lang.pick("a player who can move must move", "quien puede mover tiene que mover");
    let facts = match playable {
        Some(rank) => {
            let card = the_card(lang, rank);
            tr!(lang, "{who} can play {card}", "{who} puede jugar {card}")
        }
        None => {
            tr!(lang, "{who} has a move with any card", "{who} tiene jugada con cualquier carta")
        }
    };
    said(rule, facts)
}
