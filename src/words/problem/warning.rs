//! What is doubtful in a log that is still valid.

use crate::notation::Lang;
use crate::rules::{Breach, Colour, Seat};
use crate::words::Voice;
use crate::words::grammar::{Noun, count};
use crate::words::said::{Said, said};

pub(super) fn unchecked(voice: Voice<'_>, seat: Seat) -> Said {
    let lang = voice.lang;
    let whose = voice.whose(seat);
    said(
        lang.pick(
            "a turn that was not written down cannot be checked",
            "un turno que no se anotó no se puede revisar",
        ),
        tr!(
            lang,
            "{whose} card is spent, and no marble moves",
            "la carta {whose} se gasta y ninguna canica se mueve"
        ),
    )
}

pub(super) fn corrected(voice: Voice<'_>, seat: Seat) -> Said {
    let lang = voice.lang;
    let whose = voice.whose(seat);
    said(
        lang.pick("the position is corrected by hand", "la posición se corrige a mano"),
        tr!(
            lang,
            "no move put {whose} marbles here",
            "ninguna jugada dejó aquí las canicas {whose}"
        ),
    )
}

pub(super) fn irregular(voice: Voice<'_>, seat: Option<Seat>, breach: Breach) -> Said {
    let lang = voice.lang;
    let Said { rule, facts } = voice.breach(seat, breach);
    // The error's facts for these ask for a card, which this line need not give.
    let facts = match breach {
        Breach::HandIsKnown | Breach::DiscardSize { written: 0 } => lang
            .pick(
                "the card is not named, so the hand is hidden from here on",
                "no se anotó la carta, así que desde aquí no se sabe qué queda en la mano",
            )
            .to_owned(),
        _ => facts,
    };
    said(tr!(lang, "{rule}, but the line stands", "{rule}, pero se da por bueno"), facts)
}

pub(super) fn sitting_out(voice: Voice<'_>, seat: Seat) -> Said {
    let lang = voice.lang;
    let who = voice.who(seat);
    said(
        lang.pick("this line is no turn", "esta línea no cuenta como turno"),
        tr!(
            lang,
            "{who} has folded already, and is sitting out",
            "{who} ya descartó y está esperando"
        ),
    )
}

pub(super) fn turn_number(lang: Lang, written: u32, actual: u32) -> Said {
    said(
        lang.pick("the turn's number is out of step", "el número del turno no coincide"),
        tr!(
            lang,
            "this is turn {actual}, not {written}",
            "este es el turno {actual}, no el {written}"
        ),
    )
}

pub(super) fn doubtful_colour(lang: Lang, colour: Colour) -> Said {
    let colour = colour.name(lang);
    said(
        tr!(
            lang,
            "this word seats one more player, {colour}",
            "esta palabra agrega un jugador más, el {colour}"
        ),
        tr!(
            lang,
            "if it is part of a name, put the whole name in quotes; if not, put a comma before it",
            "si es parte de un nombre, pon el nombre completo entre comillas; si no, pon una coma \
             antes"
        ),
    )
}

pub(super) fn device_name(lang: Lang) -> Said {
    said(
        lang.pick(
            "Windows allows no file with this name",
            "Windows no admite archivos con este nombre",
        ),
        lang.pick(
            "rename the figure, so that its file can go on any computer",
            "cambia el nombre de la figura para que su archivo sirva en cualquier equipo",
        ),
    )
}

pub(super) fn outdated_drawing(lang: Lang, place_line: u64) -> Said {
    said(
        lang.pick("this move is left out of the picture", "esta jugada no se dibuja en la imagen"),
        tr!(
            lang,
            "it no longer fits once line {place_line} corrects the position",
            "deja de corresponder cuando la línea {place_line} corrige la posición"
        ),
    )
}

pub(super) fn skipped_lines(lang: Lang, lines: u64) -> Said {
    let lines = count(lang, lines, Noun::Line);
    said(
        lang.pick(
            "text above the first statement is passed over",
            "se ignora el texto anterior a la primera instrucción",
        ),
        tr!(lang, "{lines}, from here on", "{lines}, a partir de aquí"),
    )
}

pub(super) fn marked_line(lang: Lang) -> Said {
    said(
        lang.pick(
            "this line may be a turn, and is not played",
            "esta línea quizá es un turno, y no se juega",
        ),
        lang.pick(
            "if it is one, take off the `# ?`; if not, delete it. `tok-replay repair` tries both",
            "si lo es, quítale el `# ?`; si no, bórrala. `tok-replay repair` prueba las dos cosas",
        ),
    )
}
