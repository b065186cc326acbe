//! The errors in dealing and in taking turns.

use super::entry::{Entry, Origin, Text};

pub(super) const DEAL_ORDER: Entry = Entry {
    origin: Origin::Book,
    english: Text {
        gist: "a round, deal or hand is out of place",
        rule: "Cards are dealt again only when nobody has any, and a round is two deals. A `hand` \
               line comes once for a player, before the deal's first turn.",
        beginning: "players red blue\nred fold\nblue fold",
        wrong_ending: "round 2",
        right_ending: "deal",
    },
    spanish: Text {
        gist: "una ronda, un reparto o una mano está fuera de lugar",
        rule: "Solo se vuelve a repartir cuando nadie tiene cartas, y una ronda son dos repartos. \
               La línea `mano` va una vez por jugador, antes del primer turno del reparto.",
        beginning: "jugadores rojo azul\nrojo descarta\nazul descarta",
        wrong_ending: "ronda 2",
        right_ending: "reparto",
    },
};

pub(super) const WRONG_DEALER: Entry = Entry {
    origin: Origin::Book,
    english: Text {
        gist: "it is somebody else's deal",
        rule: "One dealer makes both deals of a round. The player on the dealer's left then \
               shuffles and deals the next round.",
        beginning: "players red blue\ndealer red\nblue fold\nred fold",
        wrong_ending: "deal blue",
        right_ending: "deal red",
    },
    spanish: Text {
        gist: "le toca repartir a otra persona",
        rule: "El mismo dealer hace los dos repartos de una ronda. Luego quien está a su izquierda \
               baraja y reparte la ronda siguiente.",
        beginning: "jugadores rojo azul\ndealer rojo\nazul descarta\nrojo descarta",
        wrong_ending: "reparto azul",
        right_ending: "reparto rojo",
    },
};

pub(super) const HAND_SIZE: Entry = Entry {
    origin: Origin::Book,
    english: Text {
        gist: "a hand has the wrong number of cards",
        rule: "A deal gives five cards each, or four when six play. A fold that shows cards shows \
               all that the player has left; under the house rule discard-one it shows one.",
        beginning: "players red blue",
        wrong_ending: "hand red K 2 3 4",
        right_ending: "hand red K 2 3 4 5",
    },
    spanish: Text {
        gist: "una mano no tiene las cartas que debe",
        rule: "Se reparten cinco cartas a cada quien, o cuatro si juegan seis. Un descarte que \
               muestra cartas muestra todas las que quedan; con la regla descarta-una muestra una \
               sola.",
        beginning: "jugadores rojo azul",
        wrong_ending: "mano rojo K 2 3 4",
        right_ending: "mano rojo K 2 3 4 5",
    },
};

pub(super) const DECK: Entry = Entry {
    origin: Origin::Book,
    english: Text {
        gist: "a card shows more often than the deck allows",
        rule: "Both deals of a round come from one deck of 52 cards, so in a round no card shows \
               twice and no rank five times.",
        beginning: "players red blue\nred K♠ out",
        wrong_ending: "blue K♠ out",
        right_ending: "blue K♥ out",
    },
    spanish: Text {
        gist: "una carta sale más veces de lo que permite la baraja",
        rule: "Los dos repartos de una ronda salen de una baraja de 52 cartas, así que en una \
               ronda ninguna carta sale dos veces y ningún valor sale más de cuatro.",
        beginning: "jugadores rojo azul\nrojo K♠ sale",
        wrong_ending: "azul K♠ sale",
        right_ending: "azul K♥ sale",
    },
};

pub(super) const OUT_OF_TURN: Entry = Entry {
    origin: Origin::Both,
    english: Text {
        gist: "it is another player's turn",
        rule: "The player on the dealer's left begins, and play goes clockwise past anyone with no \
               cards. Ruling: the same player begins both deals, and a fold takes a turn, so it \
               has to be written down.",
        beginning: "players red blue green\nblue K out",
        wrong_ending: "red A out",
        right_ending: "green fold\nred A out",
    },
    spanish: Text {
        gist: "es el turno de otro jugador",
        rule: "Empieza quien está a la izquierda del dealer y se sigue en el sentido del reloj, \
               saltando a quien no tiene cartas. Criterio nuestro: la misma persona abre los dos \
               repartos, y descartar ocupa un turno, así que hay que anotarlo.",
        beginning: "jugadores rojo azul verde\nazul K sale",
        wrong_ending: "rojo A sale",
        right_ending: "verde descarta\nrojo A sale",
    },
};

pub(super) const NOT_IN_HAND: Entry = Entry {
    origin: Origin::Book,
    english: Text {
        gist: "the player does not hold that card",
        rule: "A turn spends one card from the player's hand. Where a `hand` line has told the \
               cards, the turn must name one of those that are left.",
        beginning: "players red blue\nhand red K 2 3 4 5",
        wrong_ending: "red A out",
        right_ending: "red K out",
    },
    spanish: Text {
        gist: "el jugador no tiene esa carta",
        rule: "En cada turno se gasta una carta de la mano. Si una línea `mano` dijo cuáles son, \
               el turno debe nombrar una de las que quedan.",
        beginning: "jugadores rojo azul\nmano rojo K 2 3 4 5",
        wrong_ending: "rojo A sale",
        right_ending: "rojo K sale",
    },
};

pub(super) const MUST_MOVE: Entry = Entry {
    origin: Origin::Both,
    english: Text {
        gist: "a player folds who could move",
        rule: "Nobody may pass: any legal move must be made, even a bad one. A player folds with \
               all four marbles on the bench and no ace or king. Ruling: anyone else with no legal \
               move folds too.",
        beginning: "players red blue\nhand red K 2 3 4 5",
        wrong_ending: "red fold",
        right_ending: "red K out",
    },
    spanish: Text {
        gist: "alguien descarta aunque puede mover",
        rule: "No se vale pasar: si hay jugada hay que hacerla, aunque no convenga. Descarta quien \
               tiene sus cuatro canicas en la banca y no tiene as ni rey. Criterio nuestro: \
               también descarta cualquier otro que no tenga jugada.",
        beginning: "jugadores rojo azul\nmano rojo K 2 3 4 5",
        wrong_ending: "rojo descarta",
        right_ending: "rojo K sale",
    },
};

pub(super) const GAME_OVER: Entry = Entry {
    origin: Origin::Book,
    english: Text {
        gist: "play goes on after the win",
        rule: "The first player with four marbles home wins, and the game ends at once.",
        beginning: "players red blue\nplace red R16 H2 H3 H4\nred A R16-H1",
        wrong_ending: "blue K out",
        right_ending: "winner red",
    },
    spanish: Text {
        gist: "se sigue jugando después de la victoria",
        rule: "Gana quien primero mete sus cuatro canicas a la casa, y ahí termina la partida.",
        beginning: "jugadores rojo azul\ncoloca rojo R16 C2 C3 C4\nrojo A R16-C1",
        wrong_ending: "azul K sale",
        right_ending: "gana rojo",
    },
};
