//! The errors in moving a marble.

use super::entry::{Entry, Origin, Text};

pub(super) const NOT_A_STARTER: Entry = Entry {
    origin: Origin::Book,
    english: Text {
        gist: "that card cannot bring a marble out",
        rule: "Only an ace or a king takes a marble from the bench to its start.",
        beginning: "study",
        wrong_ending: "red Q out",
        right_ending: "red K out",
    },
    spanish: Text {
        gist: "esa carta no saca una canica",
        rule: "Solo un as o un rey lleva una canica de la banca a su círculo de arranque.",
        beginning: "ejemplo",
        wrong_ending: "rojo Q sale",
        right_ending: "rojo K sale",
    },
};

pub(super) const BENCH_EMPTY: Entry = Entry {
    origin: Origin::Book,
    english: Text {
        gist: "no marble is left to bring out",
        rule: "An ace or a king brings a marble out only if one is on the bench. Otherwise the ace \
               moves 1 and the king 13.",
        beginning: "study\nplace red B1 H2 H3 H4",
        wrong_ending: "red K out",
        right_ending: "red K B1-B14",
    },
    spanish: Text {
        gist: "no queda canica que sacar",
        rule: "Un as o un rey saca una canica solo si queda alguna en la banca. Si no, el as \
               avanza 1 y el rey 13.",
        beginning: "ejemplo\ncoloca rojo Az1 C2 C3 C4",
        wrong_ending: "rojo K sale",
        right_ending: "rojo K Az1-Az14",
    },
};

pub(super) const NO_MARBLE: Entry = Entry {
    origin: Origin::Book,
    english: Text {
        gist: "the player has no such marble",
        rule: "A player moves only their own marbles, and only those off the bench. The real slip \
               is often earlier: a miscount, or a capture that nobody noticed.",
        beginning: "study\nplace red B2",
        wrong_ending: "red 5 B1-B6",
        right_ending: "red 5 B2-B7",
    },
    spanish: Text {
        gist: "el jugador no tiene esa canica",
        rule: "Cada quien mueve solo sus propias canicas, y solo las que están fuera de la banca. \
               El verdadero error suele venir de antes: una mala cuenta, o una canica comida sin \
               que nadie lo notara.",
        beginning: "ejemplo\ncoloca rojo Az2",
        wrong_ending: "rojo 5 Az1-Az6",
        right_ending: "rojo 5 Az2-Az7",
    },
};

pub(super) const WRONG_DISTANCE: Entry = Entry {
    origin: Origin::Book,
    english: Text {
        gist: "the move is not the card's count",
        rule: "A marble moves the whole count of its card: 1 for an ace, 11 for a jack, 12 for a \
               queen, 13 for a king. Spare steps cannot be dropped, not even to get home.",
        beginning: "study\nplace red R14",
        wrong_ending: "red 8 R14-H4",
        right_ending: "red 8 R14-B4",
    },
    spanish: Text {
        gist: "la canica no avanza lo que vale la carta",
        rule: "La canica avanza todo el valor de la carta: 1 con el as, 11 con la jota, 12 con la \
               reina y 13 con el rey. No se pueden perdonar pasos, ni siquiera para entrar a la \
               casa.",
        beginning: "ejemplo\ncoloca rojo R14",
        wrong_ending: "rojo 8 R14-C4",
        right_ending: "rojo 8 R14-Az4",
    },
};

pub(super) const NOT_BACKWARD: Entry = Entry {
    origin: Origin::Both,
    english: Text {
        gist: "that move cannot go back",
        rule: "Only a 4 goes back. Ruling: it stays on the track, and never leads into or out of a \
               home.",
        beginning: "study\nplace red B9",
        wrong_ending: "red 5 B9 back",
        right_ending: "red 4 B9 back",
    },
    spanish: Text {
        gist: "esa jugada no puede ir hacia atrás",
        rule: "Solo el 4 retrocede. Criterio nuestro: se queda en la pista, y nunca entra a una \
               casa ni sale de ella.",
        beginning: "ejemplo\ncoloca rojo Az9",
        wrong_ending: "rojo 5 Az9 atrás",
        right_ending: "rojo 4 Az9 atrás",
    },
};

pub(super) const OWN_MARBLE: Entry = Entry {
    origin: Origin::Ruling,
    english: Text {
        gist: "a marble lands on one of its own colour",
        rule: "A marble may pass one of its own colour, but not land or come out on it. Under the \
               house rule capture-own, landing on it captures it.",
        beginning: "study\nplace red B1 B6",
        wrong_ending: "red 5 B1-B6",
        right_ending: "red 5 B6-B11",
    },
    spanish: Text {
        gist: "una canica cae sobre otra de su color",
        rule: "Una canica puede rebasar a otra de su color, pero no caer ni salir sobre ella. Con \
               la regla come-propia, al caer sobre ella se la come.",
        beginning: "ejemplo\ncoloca rojo Az1 Az6",
        wrong_ending: "rojo 5 Az1-Az6",
        right_ending: "rojo 5 Az6-Az11",
    },
};

pub(super) const MUST_ENTER_HOME: Entry = Entry {
    origin: Origin::Ruling,
    english: Text {
        gist: "a marble passes a home that it could enter",
        rule: "If the count ends on a home hole and nothing is in the way, the marble turns in. \
               Under the house rule optional-entry it may go on instead.",
        beginning: "study\nplace red R14",
        wrong_ending: "red 5 R14-B1",
        right_ending: "red 5 R14-H3",
    },
    spanish: Text {
        gist: "una canica sigue de largo aunque puede entrar a su casa",
        rule: "Si la cuenta termina en un espacio de la casa y nada estorba, la canica entra. Con \
               la regla entrada-opcional puede seguir de largo.",
        beginning: "ejemplo\ncoloca rojo R14",
        wrong_ending: "rojo 5 R14-Az1",
        right_ending: "rojo 5 R14-C3",
    },
};

pub(super) const HOME_OVERSHOOT: Entry = Entry {
    origin: Origin::Book,
    english: Text {
        gist: "the card is too high for a marble in the home",
        rule: "Inside the home a marble moves only forward and by exact count, so it cannot go \
               beyond H4.",
        beginning: "study\nplace red H2",
        wrong_ending: "red 3 H2",
        right_ending: "red 2 H2-H4",
    },
    spanish: Text {
        gist: "la carta es demasiado alta para una canica en la casa",
        rule: "Dentro de la casa una canica solo avanza y con la cuenta exacta, así que no puede \
               pasar de C4.",
        beginning: "ejemplo\ncoloca rojo C2",
        wrong_ending: "rojo 3 C2",
        right_ending: "rojo 2 C2-C4",
    },
};

pub(super) const HOME_JUMP: Entry = Entry {
    origin: Origin::Book,
    english: Text {
        gist: "a marble jumps another in the home",
        rule: "In the home a marble never moves onto or over another, whether it comes from the \
               track or is inside already. Move the marbles in front first, to make room.",
        beginning: "study\nplace red H1 H3",
        wrong_ending: "red 3 H1-H4",
        right_ending: "red A H1-H2",
    },
    spanish: Text {
        gist: "una canica salta por encima de otra en la casa",
        rule: "En la casa una canica nunca cae sobre otra ni la salta, ya sea que venga de la \
               pista o que esté adentro. Mueve primero las de adelante para hacer lugar.",
        beginning: "ejemplo\ncoloca rojo C1 C3",
        wrong_ending: "rojo 3 C1-C4",
        right_ending: "rojo A C1-C2",
    },
};

pub(super) const BAD_SPLIT: Entry = Entry {
    origin: Origin::Both,
    english: Text {
        gist: "that is not a legal split of a 7",
        rule: "A 7 may be split into two forward moves of at least one step, 7 in all. Ruling: \
               they are by two different marbles, one after the other; the house rule \
               seven-same-marble lifts that.",
        beginning: "study\nplace red B1 G1",
        wrong_ending: "red 7 B1+5 G1+3",
        right_ending: "red 7 B1+5 G1+2",
    },
    spanish: Text {
        gist: "el 7 no se puede dividir así",
        rule: "El 7 se puede dividir en dos avances de al menos un paso que sumen 7. Criterio \
               nuestro: son de dos canicas distintas, uno tras otro; la regla siete-misma-canica \
               permite usar la misma.",
        beginning: "ejemplo\ncoloca rojo Az1 V1",
        wrong_ending: "rojo 7 Az1+5 V1+3",
        right_ending: "rojo 7 Az1+5 V1+2",
    },
};

pub(super) const BAD_SWAP: Entry = Entry {
    origin: Origin::Both,
    english: Text {
        gist: "those marbles cannot be swapped",
        rule: "A jack swaps one of the player's marbles with another player's. Ruling: a marble in \
               a home cannot be swapped, and a swap need not bring one nearer home.",
        beginning: "study\nplace red B1 B2\nplace blue G5",
        wrong_ending: "red J B1<>B2",
        right_ending: "red J B1<>G5",
    },
    spanish: Text {
        gist: "esas canicas no se pueden cambiar",
        rule: "La jota cambia una canica propia por la de otro jugador. Criterio nuestro: una \
               canica en la casa no se puede cambiar, y no es obligatorio que el cambio te acerque \
               a tu casa.",
        beginning: "ejemplo\ncoloca rojo Az1 Az2\ncoloca azul V5",
        wrong_ending: "rojo J Az1<>Az2",
        right_ending: "rojo J Az1<>V5",
    },
};

pub(super) const START_GUARDED: Entry = Entry {
    origin: Origin::House,
    english: Text {
        gist: "a marble on its own start bars the way",
        rule: "Under guarded-start, no marble passes or lands on one that stands on its own start, \
               in either direction, and no other player swaps with it.",
        beginning: "study\nrule guarded-start\nplace red B15\nplace blue B18",
        wrong_ending: "red 5 B15-G2",
        right_ending: "red 2 B15-B17",
    },
    spanish: Text {
        gist: "una canica en su arranque cierra el paso",
        rule: "Con arranque-protegido, ninguna canica rebasa ni come a una que está en su propio \
               círculo de arranque, en ningún sentido, y nadie más puede cambiarla.",
        beginning: "ejemplo\nregla arranque-protegido\ncoloca rojo Az15\ncoloca azul Az18",
        wrong_ending: "rojo 5 Az15-V2",
        right_ending: "rojo 2 Az15-Az17",
    },
};
