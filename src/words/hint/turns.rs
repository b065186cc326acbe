//! The hints about whose turn it is, what they hold, and turns that were not written down.

use crate::notation::{MoveWord, Word};
use crate::replay::TurnReason;
use crate::rules::{Card, Seat};
use crate::words::Voice;
use crate::words::grammar::{MOST_LISTED_CARDS, all_of};

pub(super) fn why_turn(voice: Voice<'_>, to_move: Seat, reason: TurnReason) -> String {
    let lang = voice.lang;
    let who = voice.who(to_move);
    match reason {
        TurnReason::LeftOfDealer(dealer) => {
            let dealer = voice.who(dealer);
            tr!(
                lang,
                "{dealer} is the dealer, so {who}, on the dealer's left, opens this deal",
                "{dealer} es el dealer, así que este reparto lo abre {who}, que está a su izquierda"
            )
        }
        TurnReason::FirstDealtIn(dealer) => {
            let dealer = voice.who(dealer);
            tr!(
                lang,
                "{dealer} is the dealer, and {who} is the next player clockwise with cards",
                "{dealer} es el dealer y, en el sentido del reloj, {who} es quien sigue con cartas"
            )
        }
        TurnReason::Follows(last) => {
            let last = voice.who(last);
            tr!(
                lang,
                "{last} had the last turn, and {who} is the next player clockwise with cards",
                "{last} jugó el turno anterior y, en el sentido del reloj, {who} es quien sigue \
                 con cartas"
            )
        }
        TurnReason::OnlyOneWithCards => {
            tr!(
                lang,
                "only {who} still has cards, and plays them out",
                "solo {who} tiene cartas todavía, y juega hasta acabarlas"
            )
        }
    }
}

pub(super) fn holds(voice: Voice<'_>, seat: Seat, cards: &[Card]) -> String {
    let lang = voice.lang;
    let who = voice.who(seat);
    let cards = all_of(lang, cards.iter().take(MOST_LISTED_CARDS).map(ToString::to_string));
    tr!(lang, "{who} holds {cards}", "{who} tiene {cards}")
}

pub(super) fn has_folded(voice: Voice<'_>, seat: Seat) -> String {
    let lang = voice.lang;
    let who = voice.who(seat);
    tr!(
        lang,
        "{who} has folded, and sits out until the next deal",
        "{who} descartó y espera al siguiente reparto"
    )
}

pub(super) fn waits_for_round(voice: Voice<'_>, seat: Seat) -> String {
    let lang = voice.lang;
    let who = voice.who(seat);
    tr!(
        lang,
        "{who} folded with all four marbles on the bench, and sits out until the next round",
        "{who} descartó con sus cuatro canicas en la banca y espera a la siguiente ronda"
    )
}

pub(super) fn has_played_out(voice: Voice<'_>, seat: Seat) -> String {
    let lang = voice.lang;
    let who = voice.who(seat);
    tr!(
        lang,
        "{who} has played every card of this deal",
        "{who} ya jugó todas sus cartas de este reparto"
    )
}

pub(super) fn forgotten_folds(voice: Voice<'_>, seats: &[Seat]) -> String {
    let lang = voice.lang;
    let fold = Word::Move(MoveWord::Fold).text(lang);
    let lines = seats.iter().map(|&seat| format!("`{} {fold}`", voice.colour(seat)));
    let lines = all_of(lang, lines);
    tr!(
        lang,
        "if a fold was not written down, add {lines} above this line",
        "si faltó anotar un descarte, agrega {lines} antes de esta línea"
    )
}

pub(super) fn forgotten_turn(voice: Voice<'_>, seat: Seat) -> String {
    let lang = voice.lang;
    let whose = voice.whose(seat);
    tr!(
        lang,
        "if {whose} turn was not written down, add it above this line",
        "si faltó anotar el turno {whose}, agrégalo antes de esta línea"
    )
}

pub(super) fn unseen_turn(voice: Voice<'_>, seat: Seat, line: u64) -> String {
    let lang = voice.lang;
    let colour = voice.colour(seat);
    tr!(
        lang,
        "the `?` on line {line} moved nothing; if a marble did move, add a `place {colour} …` line \
         under it",
        "el `?` de la línea {line} no movió nada; si alguna canica sí se movió, agrega debajo \
         `coloca {colour} …`"
    )
}
