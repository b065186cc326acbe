//! The warnings, which leave a log valid.

use super::entry::{Entry, Origin, Text};

pub(super) const UNCHECKED: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "a turn was not written down",
        rule: "A `?` spends a card and moves nothing. If marbles did move, follow it with `place` \
               lines that say where they stand, or let `tok-replay repair` find the move.",
        beginning: "players red blue",
        wrong_ending: "red K ?",
        right_ending: "red K out",
    },
    spanish: Text {
        gist: "un turno no se anotó",
        rule: "El `?` gasta una carta y no mueve nada. Si sí se movieron canicas, agrega después \
               líneas `coloca` que digan dónde quedaron, o deja que `tok-replay repair` busque la \
               jugada.",
        beginning: "jugadores rojo azul",
        wrong_ending: "rojo K ?",
        right_ending: "rojo K sale",
    },
};

pub(super) const CORRECTED: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "the position was corrected by hand",
        rule: "After a game's first turn, `place` overrides the replay, as when a miscount stood \
               at the table. To check the board without changing it, use `expect`.",
        beginning: "players red blue\nred K out",
        wrong_ending: "place red B1",
        right_ending: "expect red R18",
    },
    spanish: Text {
        gist: "la posición se corrigió a mano",
        rule: "Después del primer turno, `coloca` cambia la posición, como cuando en la mesa se \
               dio por buena una mala cuenta. Para comprobar el tablero sin cambiarlo, usa \
               `verifica`.",
        beginning: "jugadores rojo azul\nrojo K sale",
        wrong_ending: "coloca rojo Az1",
        right_ending: "verifica rojo R18",
    },
};

pub(super) const IRREGULAR: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "a turn or a deal broke a rule, and the table let it stand",
        rule: "On a line that ends in `anyway`, turn order, the dealer, hands, the deck and the \
               duty to move are not enforced, and play goes on from there. The rules of moving \
               still hold: write a forbidden move as `?`, and then `place` the marbles.",
        beginning: "players red blue\nblue K out",
        wrong_ending: "blue 5 anyway",
        right_ending: "red fold\nblue 5",
    },
    spanish: Text {
        gist: "un turno o un reparto rompió una regla, y la mesa lo dio por bueno",
        rule: "En una línea que termina en `de todos modos` no se exigen el orden de los turnos, \
               el dealer, las manos, la baraja ni la obligación de mover, y el juego sigue desde \
               ahí. Las reglas para mover sí se aplican: una jugada prohibida se anota con `?`, y \
               luego se usa `coloca`.",
        beginning: "jugadores rojo azul\nazul K sale",
        wrong_ending: "azul 5 de todos modos",
        right_ending: "rojo descarta\nazul 5",
    },
};

pub(super) const SITTING_OUT: Entry = Entry {
    origin: Origin::Both,
    english: Text {
        gist: "a player who has folded passes again",
        rule: "A player who folds sits out until dealt cards again. Ruling: that is the next deal. \
               A pass written in the meantime is harmless, and counts as no turn.",
        beginning: "players red blue\nblue fold\nred K out",
        wrong_ending: "blue pass\nred 2",
        right_ending: "red 2",
    },
    spanish: Text {
        gist: "quien ya descartó vuelve a pasar",
        rule: "Quien descarta espera hasta que le vuelvan a dar cartas. Criterio nuestro: eso es \
               en el siguiente reparto. Si mientras tanto se anota que pasa, no es un error y no \
               cuenta como turno.",
        beginning: "jugadores rojo azul\nazul descarta\nrojo K sale",
        wrong_ending: "azul pasa\nrojo 2",
        right_ending: "rojo 2",
    },
};

pub(super) const TURN_NUMBER: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "a turn's number is out of step",
        rule: "Numbers are optional, and count every turn from 1, folds included. A jump often \
               means that a line is missing.",
        beginning: "players red blue\n1. red K out",
        wrong_ending: "3. blue fold",
        right_ending: "2. blue fold",
    },
    spanish: Text {
        gist: "el número de un turno no coincide",
        rule: "Los números son opcionales y cuentan todos los turnos desde 1, también los \
               descartes. Un salto suele indicar que falta una línea.",
        beginning: "jugadores rojo azul\n1. rojo K sale",
        wrong_ending: "3. azul descarta",
        right_ending: "2. azul descarta",
    },
};

pub(super) const SKIPPED_LINE: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "text above the first statement was passed over",
        rule: "Whatever stands above a file's first keyword is no part of the game. To keep a \
               title, put `game` before it.",
        beginning: "",
        wrong_ending: "Sunday at home\nplayers red blue",
        right_ending: "game Sunday at home\nplayers red blue",
    },
    spanish: Text {
        gist: "se ignoró texto anterior a la primera instrucción",
        rule: "Lo que está antes de la primera instrucción del archivo no forma parte de la \
               partida. Para conservar un título, escribe `partida` antes de él.",
        beginning: "",
        wrong_ending: "Domingo en casa\njugadores rojo azul",
        right_ending: "partida Domingo en casa\njugadores rojo azul",
    },
};

pub(super) const DOUBTFUL_LINE: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "a line may be a turn, or may not",
        rule: "`import` puts `# ?` before what it cannot tell from chatter. The line is then a \
               comment. Take the mark off or delete the line, or let `tok-replay repair` find out \
               which the game needs.",
        beginning: "players red blue\nred K out\nblue fold",
        wrong_ending: "# ? red 10",
        right_ending: "red 10",
    },
    spanish: Text {
        gist: "una línea quizá es un turno, o quizá no",
        rule: "`import` pone `# ?` antes de lo que no puede distinguir de la plática. Esa línea \
               queda como comentario. Quítale la marca o bórrala, o deja que `tok-replay repair` \
               averigüe qué le hace falta a la partida.",
        beginning: "jugadores rojo azul\nrojo K sale\nazul descarta",
        wrong_ending: "# ? rojo 10",
        right_ending: "rojo 10",
    },
};

pub(super) const DOUBTFUL_COLOUR: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "a word in `players` may be part of a name",
        rule: "Every colour on the `players` line seats a player, and so does a colour's initial, \
               such as M for morado. A name of several words goes in quotes.",
        beginning: "",
        wrong_ending: "players red Ana M, blue Luis",
        right_ending: "players red \"Ana M\", blue Luis",
    },
    spanish: Text {
        gist: "una palabra de `jugadores` podría ser parte de un nombre",
        rule: "Cada color de la línea `jugadores` agrega un jugador, y también la inicial de un \
               color, como la M de morado. Un nombre de varias palabras va entre comillas.",
        beginning: "",
        wrong_ending: "jugadores rojo Ana M, azul Luis",
        right_ending: "jugadores rojo \"Ana M\", azul Luis",
    },
};

pub(super) const RESERVED_NAME: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "a figure has a name that Windows does not allow",
        rule: "A figure's name is also its file's. Windows keeps con, prn, aux, nul, com0 to com9 \
               and lpt0 to lpt9 for devices. There the file gets a ~ after its name, and one made \
               elsewhere cannot be copied in.",
        beginning: "study",
        wrong_ending: "figure aux",
        right_ending: "figure aux-1",
    },
    spanish: Text {
        gist: "una figura tiene un nombre que Windows no admite",
        rule: "El nombre de una figura es también el de su archivo. Windows reserva con, prn, aux, \
               nul, com0 a com9 y lpt0 a lpt9 para dispositivos. Ahí el archivo lleva un ~ después \
               del nombre, y uno creado en otro sistema no se puede copiar.",
        beginning: "ejemplo",
        wrong_ending: "figura con",
        right_ending: "figura con-rey",
    },
};

pub(super) const OUTDATED_DRAWING: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "a correction makes a drawn move untrue",
        rule: "A turn's picture shows the position after any `place` lines that follow the turn. A \
               `legal` or `illegal` move that no longer fits there is left out. Write it below the \
               `place` lines.",
        beginning: "players red blue\nred K out",
        wrong_ending: "legal red 5\nplace red G3",
        right_ending: "place red G3\nlegal red 5",
    },
    spanish: Text {
        gist: "una jugada dibujada ya no cuadra después de una corrección",
        rule: "La imagen de un turno muestra la posición después de las líneas `coloca` que lo \
               siguen. Una jugada `legal` o `ilegal` que ya no corresponde a esa posición no se \
               dibuja. Escríbela debajo de las líneas `coloca`.",
        beginning: "jugadores rojo azul\nrojo K sale",
        wrong_ending: "legal rojo 5\ncoloca rojo V3",
        right_ending: "coloca rojo V3\nlegal rojo 5",
    },
};
