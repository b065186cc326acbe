//! What is wrong with a game's header.

use crate::notation::{FORMAT, Lang};
use crate::replay::HeaderFault;
use crate::rules::{Board, BoardFault, Colour};
use crate::words::said::{Said, said};

pub(super) fn fault(lang: Lang, fault: &HeaderFault) -> Said {
    let bad_players =
        lang.pick("the players cannot be seated", "hay un problema con los jugadores");
    let bad_name =
        lang.pick("this cannot be a player's name", "este no puede ser el nombre de un jugador");
    let begin = lang.pick(
        "begin with a line such as `players red blue`",
        "empieza con una línea como `jugadores rojo azul`",
    );
    match fault {
        HeaderFault::NoGame => said(
            lang.pick("this file holds no game", "este archivo no contiene ninguna partida"),
            begin,
        ),
        HeaderFault::NoPlayers => said(
            lang.pick("the game does not say who plays", "la partida no dice quiénes juegan"),
            begin,
        ),
        HeaderFault::Format(version) => said(
            tr!(
                lang,
                "this log is in format {version}",
                "este registro está en el formato {version}"
            ),
            tr!(
                lang,
                "this tok-replay reads format {FORMAT}",
                "este tok-replay lee el formato {FORMAT}"
            ),
        ),
        HeaderFault::Twice(keyword) => {
            let keyword = keyword.text(lang);
            said(
                lang.pick(
                    "a header says each thing once",
                    "el encabezado dice cada cosa una sola vez",
                ),
                tr!(
                    lang,
                    "this is its second `{keyword}` line",
                    "esta es su segunda línea `{keyword}`"
                ),
            )
        }
        HeaderFault::Late(keyword) => {
            let keyword = keyword.text(lang);
            said(
                tr!(lang, "`{keyword}` belongs in the header", "`{keyword}` va en el encabezado"),
                lang.pick(
                    "play has begun above this line",
                    "la partida ya empezó antes de esta línea",
                ),
            )
        }
        HeaderFault::PlayerCount => {
            said(bad_players, lang.pick("TOK is for 2 to 6", "TOK es para 2 a 6 jugadores"))
        }
        HeaderFault::PlayerTwice(colour) => said(bad_players, named_twice(lang, *colour)),
        HeaderFault::PlayerOffBoard(colour) => {
            let colour = colour.name(lang);
            said(
                bad_players,
                tr!(
                    lang,
                    "{colour} is not on the board; a `board` line lists its colours",
                    "el {colour} no está en el tablero; una línea `tablero` indica sus colores"
                ),
            )
        }
        HeaderFault::EmptyName => said(bad_name, lang.pick("it is empty", "está vacío")),
        HeaderFault::NameIsColourOrHole(name) => said(
            bad_name,
            tr!(
                lang,
                "`{name}` reads as a colour or a hole",
                "`{name}` se lee como un color o un espacio"
            ),
        ),
        HeaderFault::NameTwice(name) => said(
            bad_name,
            tr!(lang, "somebody else is called `{name}`", "alguien más se llama `{name}`"),
        ),
        HeaderFault::RulesClash(one, other) => {
            let one = one.name(lang);
            let other = other.name(lang);
            said(
                lang.pick(
                    "these house rules cannot be played together",
                    "estas variantes no se pueden jugar juntas",
                ),
                tr!(
                    lang,
                    "`{one}` and `{other}` settle one point in two ways; keep one of them",
                    "`{one}` y `{other}` resuelven lo mismo de dos maneras; deja solo una"
                ),
            )
        }
        HeaderFault::Board(fault) => said(
            lang.pick("there is no such board", "no existe un tablero así"),
            board_fault(lang, *fault),
        ),
    }
}

fn board_fault(lang: Lang, fault: BoardFault) -> String {
    match fault {
        BoardFault::ColourCount => {
            tr!(lang, "a board has 2 to 6 colours", "un tablero tiene de 2 a 6 colores")
        }
        BoardFault::ColourTwice(colour) => named_twice(lang, colour),
        BoardFault::Holes => {
            let (fewest, most) = Board::HOLES.into_inner();
            tr!(
                lang,
                "a section has {fewest} to {most} holes",
                "una sección tiene de {fewest} a {most} espacios"
            )
        }
        BoardFault::Gate { lowest, highest } => tr!(
            lang,
            "here the gate is a hole from {lowest} to {highest}",
            "aquí la entrada es un espacio del {lowest} al {highest}"
        ),
    }
}

fn named_twice(lang: Lang, colour: Colour) -> String {
    let colour = colour.name(lang);
    tr!(lang, "{colour} is named twice", "el {colour} aparece dos veces")
}
