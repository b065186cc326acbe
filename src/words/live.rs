//! Why a game cannot go on.

use crate::notation::Lang;

pub(crate) fn bad_players(lang: Lang) -> &'static str {
    lang.pick(
        "the players must be 2 to 6 different colours of the board",
        "los jugadores deben ser de 2 a 6 colores distintos del tablero",
    )
}

pub(crate) fn not_a_game(lang: Lang) -> &'static str {
    lang.pick(
        "only a game with no error can be played on, and no study",
        "solo se puede continuar una partida sin errores, no un ejemplo",
    )
}

pub(crate) fn hidden_hands(lang: Lang) -> &'static str {
    lang.pick(
        "the log stops in a deal whose hands it does not give",
        "el registro termina en un reparto y no dice qué cartas tiene cada quien",
    )
}

pub(crate) fn illegal_move(lang: Lang) -> &'static str {
    lang.pick("that move cannot be made now", "esa jugada no se puede hacer ahora")
}
