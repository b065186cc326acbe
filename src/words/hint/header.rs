//! The hints about what a game's header says, or should say.

use crate::notation::{Keyword, Lang};
use crate::rules::{Colour, HouseRule, Seat};
use crate::words::Voice;
use crate::words::grammar::all_of;

pub(super) fn players_are(voice: Voice<'_>) -> String {
    let lang = voice.lang;
    let player = |seat| match voice.header.name(seat) {
        Some(_) => voice.subject(seat),
        None => voice.who(seat),
    };
    let players = all_of(lang, voice.header.players.iter().map(player));
    tr!(lang, "the players are {players}", "juegan {players}")
}

pub(super) fn name_for_colour(lang: Lang, name: &str, colour: Colour) -> String {
    let colour = colour.name(lang);
    tr!(
        lang,
        "the `players` line has `{name}` as a name; was that meant to be `{colour}`?",
        "la línea `jugadores` tiene `{name}` como nombre; ¿debía decir `{colour}`?"
    )
}

pub(super) fn dealer_line(voice: Voice<'_>, seat: Seat) -> String {
    let lang = voice.lang;
    let who = voice.who(seat);
    let colour = voice.colour(seat);
    tr!(
        lang,
        "if {who} dealt, the header should say `dealer {colour}`",
        "si repartió {who}, el encabezado debe decir `dealer {colour}`"
    )
}

pub(super) fn board_line(lang: Lang, colours: &[Colour]) -> String {
    let board = Keyword::Board.text(lang);
    let names: Vec<&str> = colours.iter().map(|colour| colour.name(lang)).collect();
    let colours = names.join(" ");
    tr!(
        lang,
        "if your board has its colours in another order, list them clockwise in the header: \
         `{board} {colours}`",
        "si tu tablero tiene los colores en otro orden, anótalos en el encabezado en el sentido \
         del reloj: `{board} {colours}`"
    )
}

pub(super) fn house_rule(lang: Lang, rule: HouseRule) -> String {
    let rule = rule.name(lang);
    tr!(
        lang,
        "a house rule allows this: if your table plays it, add `rule {rule}` to the header",
        "una variante de las reglas lo permite: si en tu mesa se usa, agrega `regla {rule}` al encabezado"
    )
}
