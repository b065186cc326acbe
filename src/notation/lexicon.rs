//! The everyday words of a turn, in both languages. The list is closed: any other word is an error.
//!
//! Accents do not count, so `saco` also stands for `sacó`. The first person is here for a chat, in
//! which each player tells their own turn.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Lang, folded, parse_cards};
use crate::rules::{Ordinal, Rank, Suit, Way};

/// In words.
pub(super) const LONGEST_PHRASE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// A word that says nothing of the move, or of the words round it.
    Filler,
    Definite,
    /// The indefinite one.
    Article,
    /// Such as "her".
    Own,
    /// "Him", or `lo`. A marble is never masculine, so it is a rival or the card.
    Him,
    Other,
    Marble,
    /// A number before it counts marbles, and is no card.
    Marbles,
    Card,
    /// What is done with a card.
    Plays,
    /// What is done with a marble of one's own.
    Brings,
    /// What is done with anybody's marble.
    Sends,
    Arrives,
    And,
    To,
    From,
    Of,
    At,
    With,
    /// A verb of motion with no direction.
    Moves,
    /// What steps are counted in.
    Unit,
    Way(Way),
    Home,
    Enters,
    /// Into the home or within it.
    Inside,
    Takes,
    /// Where a captured marble goes.
    Bench,
    Wins,
    Ordinal(Ordinal),
    Rank(Rank),
    /// A number, or only a marble: "the first one".
    One,
    Number(u8),
    Suit(Suit),
    Fold,
    /// A fold told by its cause.
    Cannot,
    /// What a player who folds cannot do, or does not have.
    Lacked,
    /// Its words are known one by one, but together they tell of something else than the move.
    Misleading,
}

/// A meaning, with its English and its Spanish phrases. The first of each is the one we write.
const LEXICON: &[(Meaning, &str, &str)] = &[
    (Meaning::Filler, "it, I, I'm, new", "se, me, le, yo, nueva"),
    (Meaning::Definite, "the", "el, la, los, las"),
    (Meaning::Article, "an", "un, una"),
    (Meaning::Own, "her, his, my, their, its, own", "su, sus, mi, mis, propia"),
    (Meaning::Him, "him", "lo"),
    (Meaning::Other, "other, another", "otra, otro"),
    (Meaning::Marble, "marble, piece", "canica, ficha, bolita"),
    (Meaning::Marbles, "marbles, pieces", "canicas, fichas, bolitas"),
    (Meaning::Card, "card, card of", "carta, carta de"),
    (
        Meaning::Plays,
        "plays, play, played, throws, threw, uses, used, using, drew, draws, puts down, put down",
        "tira, tiro, tiré, tirando, juega, jugó, juego, jugué, usa, uso, usé, usando, echa, echó, \
         eché, baja, bajo, bajé, avienta, aventó, aventé, tocó",
    ),
    (Meaning::Brings, "brings, brought, gets, got, puts", "pone, puso, pongo, puse"),
    (Meaning::Sends, "sends, sent", "manda, mando, mandé"),
    (Meaning::Arrives, "lands, landed, comes, came", "llega, llegó, llegué, cae, cayó, caigo, caí"),
    (Meaning::And, "and, then", "y, e, luego, después"),
    (Meaning::To, "to, into, onto", "al, hasta, hacia, para, pa"),
    (Meaning::From, "from", "desde"),
    (Meaning::Of, "of", "de, del"),
    (Meaning::At, "on, at, in", "en"),
    (Meaning::With, "with, for, by", "con, por"),
    (
        Meaning::Moves,
        "moves, move, moved, goes, go, went, runs, ran, walks, walked",
        "mueve, movió, muevo, moví, va, fue, voy, fui, camina, camino, caminé, corre, corrió, \
         corro, corrí, recorre, recorrió, recorro, recorrí",
    ),
    (
        Meaning::Unit,
        "steps, step, spaces, space, holes, hole, places, squares",
        "espacios, espacio, pasos, lugares, lugar, casillas, casilla, hoyos",
    ),
    (
        Meaning::Way(Way::Out),
        "out, come out, from the bench, off the bench, to get out, to come out",
        "sale, salió, salgo, salí, saliendo, saca, saco, saqué, sacando, arranca, arrancó, \
         de la banca, de su banca, para salir, para sacar, para afuera",
    ),
    (
        Meaning::Way(Way::Forward),
        "forward, forwards, ahead, advances, advance, advanced",
        "adelante, delante, avanza, avanzo, avancé, avanzando, adelanta, adelanto, adelanté, \
         de frente",
    ),
    (
        Meaning::Way(Way::Back),
        "back, backward, backwards, come back, backs up, backed up, reverses, reversed, in reverse",
        "atrás, patrás, retrocede, retrocedió, retrocedo, retrocedí, retrocediendo, regresa, \
         regreso, regresé, reversa, en reversa, de reversa",
    ),
    (
        Meaning::Way(Way::Split),
        "split, splits, splitting",
        "dividido, divide, dividió, divido, dividí, partido, parte, partió, parto, partí, \
         repartido",
    ),
    (
        Meaning::Way(Way::Swap),
        "swap, swaps, swapped, swapping, switch, switches, switched, trade, trades, traded, \
         exchange, exchanges, exchanged, changes places, changed places",
        "cambia, cambio, cambié, cambiando, intercambia, intercambio, intercambié",
    ),
    (Meaning::Home, "home, come home", "casa"),
    (
        Meaning::Enters,
        "enters, enter, entered, goes in, went in, gets in, got in",
        "entra, entro, entré, entrando, mete, metió, meto, metí, metiendo, para entrar, \
         para meter, para adentro",
    ),
    (Meaning::Inside, "inside", "adentro, dentro"),
    (
        Meaning::Takes,
        "takes, take, took, taking, captures, capture, captured, capturing, eats, ate, hits, \
         hit, bumps, bumped, knocks off, knocked off, knocks out, knocked out, kills, killed",
        "come, comió, como, comí, comiendo, captura, capturo, mata, mato, maté, tumba, tumbo, \
         tumbé",
    ),
    (Meaning::Bench, "to the bench, to his bench, to her bench", "a la banca, a su banca"),
    (Meaning::Wins, "wins, win, won, has won", "gana, gano, gané, ya ganó, ya gané, ganadora"),
    (
        Meaning::Ordinal(Ordinal::First),
        "first, 1st, front, in front, lead, leading, furthest, nearest home, closest to home, \
         to the front one, to the front marble",
        "primera, primer, 1a, 1ra, 1era, de adelante, de delante, de enfrente, de más adelante, \
         de hasta adelante, delantera, más adelantada, más cercana a casa, más cerca de casa",
    ),
    (Meaning::Ordinal(Ordinal::Second), "second, 2nd", "segunda, 2a, 2da"),
    (Meaning::Ordinal(Ordinal::Third), "third, 3rd", "tercera, tercer, 3a, 3ra"),
    (Meaning::Ordinal(Ordinal::Fourth), "fourth, 4th", "cuarta, 4a, 4ta"),
    (
        Meaning::Ordinal(Ordinal::Last),
        "last, rear, trailing, at the back, the back one, her back one, his back one, my back one, \
         back marble, back piece",
        "última, de atrás, de más atrás, de hasta atrás, trasera, más atrasada",
    ),
    (Meaning::Rank(Rank::Ace), "", "as"),
    (Meaning::Rank(Rank::Jack), "knave", "joto, sota"),
    (Meaning::Rank(Rank::Queen), "", "qüina, cuina, kuina, güina, dama"),
    (Meaning::One, "one", "uno"),
    (Meaning::Number(2), "two", "dos"),
    (Meaning::Number(3), "three", "tres"),
    (Meaning::Number(4), "four", "cuatro"),
    (Meaning::Number(5), "five", "cinco"),
    (Meaning::Number(6), "six", "seis"),
    (Meaning::Number(7), "seven", "siete"),
    (Meaning::Number(8), "eight", "ocho"),
    (Meaning::Number(9), "nine", "nueve"),
    (Meaning::Number(10), "ten", "diez"),
    (Meaning::Number(11), "eleven", "once"),
    (Meaning::Number(12), "twelve", "doce"),
    (Meaning::Number(13), "thirteen", "trece"),
    (Meaning::Suit(Suit::Spades), "spades", "picas, espadas"),
    (Meaning::Suit(Suit::Hearts), "hearts", "corazones, corazón"),
    (Meaning::Suit(Suit::Diamonds), "diamonds", "diamantes, diamante, rombos"),
    (Meaning::Suit(Suit::Clubs), "clubs", "tréboles, trébol"),
    (
        Meaning::Fold,
        "fold, folds, folded, pass, passes, passed, discard, discards, discarded, throws in, \
         threw in",
        "descarta, descarto, descarté, pasa, paso, pasé, tira sus cartas, tiró sus cartas, \
         tiro mis cartas, tira la mano, tiró la mano",
    ),
    (
        Meaning::Cannot,
        "can't, cannot, can not, couldn't, could not, can't come out, cannot come out, \
         couldn't come out, can't get out, has no, had no, have no, has nothing, had nothing, \
         no move, no moves, no play",
        "no tiene, no tuvo, no tenía, no tengo, no tuve, no puede, no pudo, no podía, no puedo, \
         no pude, no trae, no traía, no traigo, sin jugada",
    ),
    (
        Meaning::Lacked,
        "cards, hand, turn, ace or king, king or ace",
        "mover, moverse, moverme, salir, jugar, tirar, avanzar, jugada, jugadas, salida, nada, \
         qué, cartas, mano, turno, as ni rey, rey ni as, ni as ni rey",
    ),
    (
        Meaning::Misleading,
        "got captured, got bumped, got hit, got knocked off, gets captured, gets bumped, \
         gets hit, to go, takes the lead, took the lead, into the lead, to the lead, to the front, \
         goes first, went first, comes first, came first, at last, moves once, moved once, \
         goes once, went once",
        "me come, me comió, me mata, a las, de adentro, de dentro, adentro de, dentro de, \
         va primera, va de primera, va última",
    ),
];

fn entries() -> impl Iterator<Item = (&'static str, Meaning, Lang)> {
    LEXICON.iter().flat_map(|&(meaning, english, spanish)| {
        let phrases = Lang::ALL.into_iter().flat_map(move |lang| {
            lang.pick(english, spanish).split(", ").map(move |phrase| (phrase, meaning, lang))
        });
        phrases.filter(|(phrase, ..)| !phrase.is_empty())
    })
}

/// Every phrase, with its language.
pub(crate) fn everyday_phrases() -> impl Iterator<Item = (&'static str, Lang)> {
    entries().map(|(phrase, _, lang)| (phrase, lang))
}

/// A phrase without its case, accents and apostrophes, and with one space between its words.
pub(super) fn key(phrase: &str) -> String {
    let plain = |word| folded(word).filter(char::is_ascii_alphanumeric).collect::<String>();
    phrase.split_whitespace().map(plain).collect::<Vec<_>>().join(" ")
}

/// A phrase of the lexicon, or a sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Term {
    pub meaning: Meaning,
    /// As the lexicon spells it. It is empty for a sign.
    pub phrase: &'static str,
    pub lang: Option<Lang>,
}

impl From<Meaning> for Term {
    fn from(meaning: Meaning) -> Self {
        Self { meaning, phrase: "", lang: None }
    }
}

pub(super) fn term_of(text: &str) -> Option<Term> {
    static TERMS: LazyLock<FxHashMap<String, Term>> = LazyLock::new(|| {
        let filed =
            |(phrase, meaning, lang)| (key(phrase), Term { meaning, phrase, lang: Some(lang) });
        entries().map(filed).collect()
    });
    let is_latin = folded(text).all(|c| c.is_ascii() || !c.is_alphabetic() || c == 'ʼ');
    TERMS.get(&key(text)).copied().filter(|_| is_latin)
}

fn meaning_of(text: &str) -> Option<Meaning> {
    term_of(text).map(|term| term.meaning)
}

pub(crate) fn is_everyday_word(word: &str) -> bool {
    meaning_of(word).is_some()
}

/// Whether a text has a word for a card or for something that a move does.
pub(crate) fn names_card_or_move(text: &str) -> bool {
    let tells = |word: &str| match meaning_of(word) {
        Some(
            Meaning::Way(_)
            | Meaning::Enters
            | Meaning::Inside
            | Meaning::Takes
            | Meaning::Wins
            | Meaning::Fold
            | Meaning::Rank(_)
            | Meaning::Number(_),
        ) => true,
        Some(_) => false,
        None => {
            !word.eq_ignore_ascii_case("a")
                && parse_cards(word)
                    .is_some_and(|cards| cards.iter().any(|card| card.letter.is_none()))
        }
    };
    text.split(|c: char| !c.is_alphanumeric()).any(tells)
}

/// Whether a word leads on to the next, so that no turn ends with it.
pub(crate) fn is_linking_word(word: &str) -> bool {
    let links = |meaning| {
        matches!(meaning, Meaning::To | Meaning::From | Meaning::Of | Meaning::At | Meaning::With)
    };
    ["a", "el", "la", "the"].contains(&word) || meaning_of(word).is_some_and(links)
}

impl Meaning {
    pub(super) fn text(self, lang: Lang) -> &'static str {
        let found = entries().find(|&(_, meaning, of)| meaning == self && of == lang);
        found.map_or("", |(phrase, ..)| phrase)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It needs the inside, since nothing public lists the phrases.
    #[test]
    fn no_phrase_has_two_meanings_or_too_many_words() {
        for (phrase, meaning, _) in entries() {
            assert_eq!(meaning_of(phrase), Some(meaning), "{phrase}");
            assert!(phrase.split(' ').count() <= LONGEST_PHRASE, "{phrase}");
        }
    }
}
