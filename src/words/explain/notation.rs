//! The errors in how a log is written, as against how its game is played.

use super::entry::{Entry, Origin, Text};

pub(super) const SYNTAX: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "a line cannot be read",
        rule: "Each line is one statement. A turn is a player, a card and a move, and a note goes \
               in quotes. Some lines have their place: drawing lines need a turn or a figure above \
               them.",
        beginning: "players red blue",
        wrong_ending: "red K out what luck",
        right_ending: "red K out \"what luck\"",
    },
    spanish: Text {
        gist: "no se puede leer una línea",
        rule: "Cada línea es una instrucción. Un turno es un jugador, una carta y una jugada, y la \
               nota va entre comillas. Algunas líneas tienen su lugar: las de dibujo van después \
               de un turno o de una figura.",
        beginning: "jugadores rojo azul",
        wrong_ending: "rojo K sale qué suerte",
        right_ending: "rojo K sale \"qué suerte\"",
    },
};

pub(super) const HEADER: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "the header is incomplete or contradicts itself",
        rule: "A game names 2 to 6 players, each with a colour of the board and a name of their \
               own, if any. The header says each thing once, before play begins.",
        beginning: "game",
        wrong_ending: "players red",
        right_ending: "players red blue",
    },
    spanish: Text {
        gist: "el encabezado está incompleto o se contradice",
        rule: "Una partida nombra de 2 a 6 jugadores, cada uno con un color del tablero y, si se \
               quiere, un nombre que no se repita. El encabezado dice cada cosa una vez, antes de \
               empezar a jugar.",
        beginning: "partida",
        wrong_ending: "jugadores rojo",
        right_ending: "jugadores rojo azul",
    },
};

pub(super) const LIMIT: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "the log is larger than can be read",
        rule: "A line holds 64 KiB, a game 16 MiB and 100,000 turns, a picture 200 drawing lines, \
               and a number nine digits. A file may hold any number of games.",
        beginning: "players red blue",
        wrong_ending: "10000000000. red K out",
        right_ending: "1. red K out",
    },
    spanish: Text {
        gist: "el registro es más grande de lo que se puede leer",
        rule: "Una línea mide hasta 64 KiB; una partida, 16 MiB y 100 000 turnos; una imagen, 200 \
               líneas de dibujo; y un número, nueve cifras. Un archivo puede tener cualquier \
               cantidad de partidas.",
        beginning: "jugadores rojo azul",
        wrong_ending: "10000000000. rojo K sale",
        right_ending: "1. rojo K sale",
    },
};

pub(super) const UNKNOWN_PLAYER: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "a line names somebody who is not playing",
        rule: "A player is named by a colour or a name from the `players` line. Case and accents \
               do not matter.",
        beginning: "players red Ana blue Luis",
        wrong_ending: "Anna K out",
        right_ending: "Ana K out",
    },
    spanish: Text {
        gist: "una línea nombra a alguien que no juega",
        rule: "A un jugador se le llama por un color o un nombre de la línea `jugadores`. No \
               importan las mayúsculas ni los acentos.",
        beginning: "jugadores rojo Ana azul Luis",
        wrong_ending: "Anna K sale",
        right_ending: "Ana K sale",
    },
};

pub(super) const BAD_HOLE: Entry = Entry {
    origin: Origin::Ruling,
    english: Text {
        gist: "the board has no such hole",
        rule: "Each colour has 18 holes of track, unless a `holes` line says otherwise, and a home \
               of four, H1 to H4. After red's 18 comes blue's 1.",
        beginning: "study\nplace red R18",
        wrong_ending: "red 2 R18-R20",
        right_ending: "red 2 R18-B2",
    },
    spanish: Text {
        gist: "el tablero no tiene ese espacio",
        rule: "Cada color tiene 18 espacios de pista, salvo que una línea `espacios` diga otra \
               cosa, y una casa de cuatro, de C1 a C4. Después del 18 rojo sigue el 1 azul.",
        beginning: "ejemplo\ncoloca rojo R18",
        wrong_ending: "rojo 2 R18-R20",
        right_ending: "rojo 2 R18-Az2",
    },
};

pub(super) const BAD_POSITION: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "`place` sets up an impossible position",
        rule: "A player has four marbles, which all go on one `place` line. A hole takes one \
               marble, and only one home can be full.",
        beginning: "study\nplace red B1",
        wrong_ending: "place blue B1",
        right_ending: "place blue B2",
    },
    spanish: Text {
        gist: "`coloca` arma una posición imposible",
        rule: "Cada jugador tiene cuatro canicas, y todas van en una sola línea `coloca`. En un \
               espacio cabe una canica, y solo una casa puede estar llena.",
        beginning: "ejemplo\ncoloca rojo Az1",
        wrong_ending: "coloca azul Az1",
        right_ending: "coloca azul Az2",
    },
};

pub(super) const NO_CAPTURE: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "a move is written as a capture, and is none",
        rule: "An `x` says that the move captures, and is checked. A `-` says nothing either way.",
        beginning: "study\nplace red B1",
        wrong_ending: "red 5 B1xB6",
        right_ending: "red 5 B1-B6",
    },
    spanish: Text {
        gist: "la jugada dice que come, y no come",
        rule: "La `x` dice que la jugada come, y eso se revisa. El `-` no dice ni que sí ni que \
               no.",
        beginning: "ejemplo\ncoloca rojo Az1",
        wrong_ending: "rojo 5 Az1xAz6",
        right_ending: "rojo 5 Az1-Az6",
    },
};

pub(super) const AMBIGUOUS: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "a short move fits more than one position",
        rule: "A short move is read only if exactly one resulting position fits. Say which marble \
               moved, by its hole or by its rank in the race: first, second, third, fourth or \
               last.",
        beginning: "study\nplace red B1 G1",
        wrong_ending: "red 9",
        right_ending: "red 9 first",
    },
    spanish: Text {
        gist: "una jugada abreviada se puede entender de varias maneras",
        rule: "Una jugada abreviada solo se acepta si lleva a una sola posición. Di qué canica se \
               movió, por su espacio o por su lugar en la carrera: primera, segunda, tercera, \
               cuarta o última.",
        beginning: "ejemplo\ncoloca rojo Az1 V1",
        wrong_ending: "rojo 9",
        right_ending: "rojo 9 primera",
    },
};

pub(super) const NO_MOVE: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "no legal move fits a short move",
        rule: "A short move stands for the one legal move that fits it, so there must be one. If \
               the card has no move at all, the player uses another or folds.",
        beginning: "study\nplace red B1\nplace blue B7",
        wrong_ending: "red 5 takes",
        right_ending: "red 6 takes",
    },
    spanish: Text {
        gist: "ninguna jugada válida cuadra con lo anotado",
        rule: "Una jugada abreviada se entiende como la única jugada válida que cuadra con ella, así \
               que tiene que haber una. Si la carta no tiene jugada, el jugador usa otra o, si \
               ninguna sirve, descarta.",
        beginning: "ejemplo\ncoloca rojo Az1\ncoloca azul Az7",
        wrong_ending: "rojo 5 come",
        right_ending: "rojo 6 come",
    },
};

pub(super) const WRONG_RESULT: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "`expect` or `winner` is not true",
        rule: "`expect` lists all of a player's marbles off the bench, and `winner` names who has \
               four home. Each must be true where it stands. If the last turns were not written \
               down, say who won with `result`.",
        beginning: "players red blue\nred K out",
        wrong_ending: "expect red B1",
        right_ending: "expect red R18",
    },
    spanish: Text {
        gist: "lo que dice `verifica` o `gana` no es cierto",
        rule: "`verifica` enumera todas las canicas de un jugador fuera de la banca, y `gana` \
               nombra a quien tiene las cuatro en casa. Ambas deben ser ciertas en el punto donde \
               aparecen. Si no se anotaron los últimos turnos, di quién ganó con `resultado`.",
        beginning: "jugadores rojo azul\nrojo K sale",
        wrong_ending: "verifica rojo Az1",
        right_ending: "verifica rojo R18",
    },
};

pub(super) const DUPLICATE_FIGURE: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "two figures have one name",
        rule: "A figure's name is its file's name, so it is used once in a log, whatever its case.",
        beginning: "study\nfigure home",
        wrong_ending: "figure HOME",
        right_ending: "figure home-2",
    },
    spanish: Text {
        gist: "dos figuras tienen el mismo nombre",
        rule: "El nombre de una figura es el de su archivo, así que se usa una sola vez en el \
               registro, sin importar las mayúsculas.",
        beginning: "ejemplo\nfigura casa",
        wrong_ending: "figura CASA",
        right_ending: "figura casa-2",
    },
};

pub(super) const NOT_ILLEGAL: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "a counter-example is legal",
        rule: "`illegal` draws a move crossed out with the reason, so the rules must really refuse \
               it.",
        beginning: "study\nplace red H1\nfigure jump",
        wrong_ending: "illegal red 3 H1-H4",
        right_ending: "legal red 3 H1-H4",
    },
    spanish: Text {
        gist: "una jugada tachada sí es válida",
        rule: "`ilegal` dibuja una jugada tachada junto con el motivo, así que las reglas de \
               verdad deben rechazarla.",
        beginning: "ejemplo\ncoloca rojo C1\nfigura salto",
        wrong_ending: "ilegal rojo 3 C1-C4",
        right_ending: "legal rojo 3 C1-C4",
    },
};

pub(super) const NO_SOLUTION: Entry = Entry {
    origin: Origin::Notation,
    english: Text {
        gist: "an exercise cannot be solved",
        rule: "A `goal` is met with the cards of the player's `hand`: with one, or with as many \
               as `in` allows. All of a study's goals must hold together.",
        beginning: "study\nhand red K 4 5",
        wrong_ending: "goal red home in 2",
        right_ending: "goal red home in 3",
    },
    spanish: Text {
        gist: "un ejercicio no tiene solución",
        rule: "Un `reto` se cumple con las cartas de la `mano` del jugador: con una, o con las \
               jugadas que se indiquen. Todos los retos de un ejemplo deben cumplirse a la vez.",
        beginning: "ejemplo\nmano rojo K 4 5",
        wrong_ending: "reto rojo casa en 2 jugadas",
        right_ending: "reto rojo casa en 3 jugadas",
    },
};
