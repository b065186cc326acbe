//! What `animate` says.

use crate::notation::Lang;

pub(crate) fn no_turns(lang: Lang, game: u64) -> String {
    tr!(
        lang,
        "game {game} has no turns to animate; choose another with --game, or draw it with `show`",
        "la partida {game} no tiene turnos que animar; elige otra con --game o dibújala con `show`"
    )
}

pub(crate) fn no_turn_zero(lang: Lang) -> &'static str {
    lang.pick(
        "turn 0 has no move to animate; the first turn is 1",
        "el turno 0 no tiene ninguna jugada que animar; el primer turno es el 1",
    )
}
