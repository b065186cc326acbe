//! A player's colour as the page's styles know it.

use crate::notation::Lang;
use crate::rules::Seat;
use crate::words::Voice;

pub(crate) fn colour_id(voice: Voice<'_>, seat: Seat) -> &'static str {
    voice.header.rules.board.colour(seat).name(Lang::En)
}
