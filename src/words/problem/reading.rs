//! Why a file or a line cannot be read, or cannot stand where it does.

use crate::evaluation::MOST_STANDINGS;
use crate::notation::{Expected, FaultKind, Lang, MAX_FIGURE_NAME, SIZES};
use crate::replay::{
    Limit, MAX_DRAWINGS, MAX_GOALS, MAX_PANELS, MAX_TURNS, MAX_VARIATION_DEPTH, Misplaced,
};
use crate::rules::HouseRule;
use crate::rules::MAX_GOAL_CARDS;
use crate::source::{Foreign, MAX_GAME_BYTES, MAX_LINE_BYTES};
use crate::words::grammar::any_of;
use crate::words::said::{Said, said};

/// Signs that a writer may take for quotes, but that open no text in a log.
const FALSE_QUOTES: [char; 6] = ['«', '‘', '’', '\'', '„', '”'];
/// What accents, suits and arrows turn into when a file is read in the wrong encoding.
const SIGNS_OF_DAMAGE: [char; 4] = ['Ã', 'Â', 'â', '\u{fffd}'];

pub(super) fn unreadable(lang: Lang, kind: FaultKind, found: &str) -> Said {
    let facts = match kind {
        FaultKind::Expected(expected) => unexpected(lang, expected, found),
        FaultKind::UnclosedQuote => {
            tr!(lang, "this quote is never closed", "estas comillas no se cierran")
        }
        FaultKind::NoteIsMove => {
            tr!(
                lang,
                "this note reads as a move; a move has no quotes",
                "esta nota parece una jugada; la jugada va sin comillas"
            )
        }
        FaultKind::NameIsKeyword => tr!(
            lang,
            "`{found}` is a keyword; as a name, write \"{found}\" in quotes",
            "`{found}` es una palabra reservada; como nombre, escribe \"{found}\" entre comillas"
        ),
        FaultKind::UnknownWord
            if found.contains(SIGNS_OF_DAMAGE) || found.starts_with(FALSE_QUOTES) =>
        {
            unexpected(lang, Expected::Move, found)
        }
        FaultKind::UnknownWord => tr!(
            lang,
            "`{found}` is not a word of the game; a remark goes in quotes, or after `#`",
            "`{found}` no es una palabra del juego; un comentario va entre comillas o después de `#`"
        ),
        FaultKind::NoCard => tr!(
            lang,
            "this turn does not say which card was played",
            "este turno no dice qué carta se jugó"
        ),
        FaultKind::StrayWord => tr!(
            lang,
            "`{found}` does not go with the rest of this turn",
            "`{found}` no va con el resto de este turno"
        ),
        FaultKind::CardOrHole => {
            return said(
                lang.pick(
                    "this turn does not say which card was played",
                    "este turno no dice qué carta se jugó",
                ),
                tr!(
                    lang,
                    "here `{found}` may be a hole; if it is the card, put it right after the player",
                    "aquí `{found}` puede ser un espacio; si es la carta, ponla justo después del jugador"
                ),
            );
        }
        FaultKind::NumberTooLarge => {
            return said(
                lang.pick("this number is too large", "este número es demasiado grande"),
                lang.pick(
                    "a number has nine digits at most",
                    "un número tiene nueve cifras como máximo",
                ),
            );
        }
    };
    said(lang.pick("this line cannot be read", "no se puede leer esta línea"), facts)
}

fn unexpected(lang: Lang, expected: Expected, found: &str) -> String {
    let wanted = expectation(lang, expected);
    match found {
        "" => tr!(lang, "expected {wanted}", "se esperaba {wanted}"),
        _ if found.starts_with(FALSE_QUOTES) => tr!(
            lang,
            "expected {wanted}; text goes between \"…\" or “…”",
            "se esperaba {wanted}; el texto va entre \"…\" o “…”"
        ),
        _ if found.contains(SIGNS_OF_DAMAGE) => tr!(
            lang,
            "`{found}` looks damaged by a change of encoding; type it again and save as UTF-8",
            "`{found}` parece dañado por un cambio de codificación; vuelve a escribirlo y guarda \
             como UTF-8"
        ),
        _ => tr!(lang, "expected {wanted}, not `{found}`", "se esperaba {wanted}, no `{found}`"),
    }
}

fn expectation(lang: Lang, expected: Expected) -> String {
    let fixed = match expected {
        Expected::Statement => lang.pick("a keyword or a player", "una instrucción o un jugador"),
        Expected::Player => {
            lang.pick("a player's colour or name", "el color o el nombre de un jugador")
        }
        Expected::Colour => lang.pick("a colour", "un color"),
        Expected::ColourBeforeName => lang.pick(
            "a colour for each name, as in `red Ana, blue Luis Paz`",
            "un color para cada nombre, como en `rojo Ana, azul Luis Paz`",
        ),
        Expected::Card => {
            lang.pick("a card (A, 2 to 10, J, Q or K)", "una carta (A, del 2 al 10, J, Q o K)")
        }
        Expected::CardOrFold => lang.pick(
            "a card (A, 2 to 10, J, Q or K) or `fold`",
            "una carta (A, del 2 al 10, J, Q o K) o `descarta`",
        ),
        Expected::Move => lang.pick(
            "a move such as `out`, `R14-H3` or `first`, or a note in quotes",
            "una jugada como `sale`, `R14-C3` o `primera`, o una nota entre comillas",
        ),
        Expected::SplitPart => lang.pick(
            "the next part of a split 7, such as `B3-B5` or `last+2`, or a note in quotes",
            "la otra parte de un 7 dividido, como `Az3-Az5` o `última+2`, o una nota entre \
             comillas",
        ),
        Expected::Hole => lang.pick("a hole such as `R14` or `H3`", "un espacio como `R14` o `C3`"),
        Expected::Spot => lang.pick(
            "a spot such as `R14`, `red H3` or `red bench`",
            "un lugar como `R14`, `rojo C3` o `rojo banca`",
        ),
        Expected::SwapPartner => lang
            .pick("the other marble's hole or player", "el espacio o el dueño de la otra canica"),
        Expected::Number => lang.pick("a number", "un número"),
        Expected::Date => lang.pick("a date", "una fecha"),
        Expected::QuotedText => lang.pick("a text in quotes", "un texto entre comillas"),
        Expected::Side => lang.pick(
            "a side (`left`, `right`, `above` or `below`) or the end of the line",
            "un lado (`izquierda`, `derecha`, `arriba` o `abajo`) o el fin de la línea",
        ),
        Expected::Hidden => lang.pick(
            "`hands`, `names`, `reasons` or `turns`",
            "`manos`, `nombres`, `motivos` o `turnos`",
        ),
        Expected::CardOrMarble => lang.pick(
            "a card (A, 2 to 10, J, Q or K), or a marble such as `R14` or `first`",
            "una carta (A, del 2 al 10, J, Q o K) o una canica como `R14` o `primera`",
        ),
        Expected::End => lang.pick("the end of the line", "el fin de la línea"),
        Expected::Aim => lang.pick(
            "`takes`, `home`, `out`, `best`, or `at` and a hole",
            "`come`, `casa`, `sale`, `mejor`, o `en` y un espacio",
        ),
        Expected::GoalCards => {
            return tr!(
                lang,
                "a number of cards, from `in 1` to `in {MAX_GOAL_CARDS}`",
                "un número de jugadas, desde `en 1 jugada` hasta `en {MAX_GOAL_CARDS} jugadas`"
            );
        }
        Expected::Size => {
            let [least, most] = [SIZES.start(), SIZES.end()];
            return tr!(
                lang,
                "a share of the text's width, from `{least}%` to `{most}%`",
                "una parte del ancho del texto, de `{least}%` a `{most}%`"
            );
        }
        Expected::FigureName => {
            return tr!(
                lang,
                "a name of up to {MAX_FIGURE_NAME} plain letters, digits, `-` and `_`",
                "un nombre de hasta {MAX_FIGURE_NAME} letras sin acento, cifras, `-` y `_`"
            );
        }
        Expected::RuleName => {
            let names = HouseRule::ALL.map(|rule| format!("`{}`", rule.name(lang)));
            return any_of(lang, names);
        }
    };
    fixed.to_owned()
}

pub(super) fn suit_letter(lang: Lang, letter: char, of_game: Lang) -> Said {
    let letters = any_of(lang, of_game.suit_letters().chars().map(String::from));
    let language = match of_game {
        Lang::En => lang.pick("English", "inglés"),
        Lang::Es => lang.pick("Spanish", "español"),
    };
    said(
        tr!(
            lang,
            "`{letter}` is not a suit in this game",
            "`{letter}` no es un palo en esta partida"
        ),
        tr!(lang, "in {language} a suit is {letters}", "en {language} el palo es {letters}"),
    )
}

pub(super) fn misplaced(lang: Lang, what: Misplaced) -> Said {
    let no_picture = lang
        .pick("this line has no picture to draw on", "esta línea no tiene imagen donde dibujar");
    let wrong_kind = lang.pick("this line does not belong here", "esta línea no va aquí");
    match what {
        Misplaced::NoPictureAbove => said(
            no_picture,
            lang.pick(
                "put a `figure` line or a turn above it",
                "pon antes una línea `figura` o un turno",
            ),
        ),
        Misplaced::PlaceAfterPicture => said(
            no_picture,
            lang.pick(
                "marbles were placed after the last one; begin a new `figure`",
                "se colocaron canicas después de la última; empieza otra `figura`",
            ),
        ),
        Misplaced::NoFigureAbove => said(
            lang.pick("this panel belongs to no figure", "este cuadro no es de ninguna figura"),
            lang.pick(
                "put a `figure` line above it, on the same side of any `answer`",
                "pon antes una línea `figura`, sin una `respuesta` de por medio",
            ),
        ),
        Misplaced::NoFigureBefore => said(
            lang.pick("this figure has no other to stand beside", "esta figura no tiene otra junto a la cual ir"),
            lang.pick(
                "`beside` goes under a figure that is not the first of its study, or of its answer",
                "`junto` va debajo de una figura que no sea la primera de su ejemplo ni de su respuesta",
            ),
        ),
        Misplaced::NoTurnToReplace => said(
            lang.pick("this variation has no turn to replace", "esta variante no tiene turno que sustituir"),
            lang.pick(
                "put it below the turn that it is played instead of",
                "ponla debajo del turno que sustituye",
            ),
        ),
        Misplaced::UnclosedVariation => said(
            lang.pick("this variation is never closed", "esta variante no se cierra"),
            lang.pick("put `end` below its last line", "pon `fin` debajo de su última línea"),
        ),
        Misplaced::EndOfNothing => said(
            wrong_kind,
            lang.pick("`end` closes a variation, and none is open", "`fin` cierra una variante, y no hay ninguna abierta"),
        ),
        Misplaced::GoalOutsideExercise => said(
            wrong_kind,
            lang.pick(
                "a `goal` goes in a `study`, above its `answer` and outside any variation",
                "un `reto` va en un `ejemplo`, antes de su `respuesta` y fuera de las variantes",
            ),
        ),
        Misplaced::GoalsApart => said(
            lang.pick("a study has one exercise", "un ejemplo tiene un solo ejercicio"),
            lang.pick(
                "its goals are for one player, with one position and one hand; begin a new `study`",
                "sus retos son para un solo jugador, con la misma posición y la misma mano; empieza otro `ejemplo`",
            ),
        ),
        Misplaced::AnswerInVariation => said(
            wrong_kind,
            lang.pick("close the variation with `end` before the answer", "cierra la variante con `fin` antes de la respuesta"),
        ),
        Misplaced::AnswerInGame => said(
            wrong_kind,
            lang.pick("only a study has an answer", "solo un ejemplo lleva respuesta"),
        ),
        Misplaced::DealInStudy => said(
            wrong_kind,
            lang.pick("a study has no rounds or deals", "un ejemplo no tiene rondas ni repartos"),
        ),
        Misplaced::HiddenLineBreak => said(
            lang.pick(
                "a statement is hidden behind an unusual line break",
                "hay una instrucción oculta tras un salto de línea poco común",
            ),
            lang.pick(
                "this is a Unicode line separator; replace it with a plain new line",
                "este es un separador de línea Unicode; cámbialo por un salto de línea normal",
            ),
        ),
    }
}

pub(super) fn not_text(lang: Lang, kind: Foreign) -> Said {
    let what = match kind {
        Foreign::Pdf => lang.pick("a PDF", "un PDF"),
        Foreign::Office => lang.pick(
            "a Word or other office document, or a ZIP",
            "un documento de Word o similar, o un ZIP",
        ),
        Foreign::RichText => lang.pick("rich text (RTF)", "texto con formato (RTF)"),
        Foreign::WebPage => lang.pick("a web page", "una página web"),
        Foreign::Image => lang.pick("a picture", "una imagen"),
        Foreign::Compressed => lang.pick("a compressed file", "un archivo comprimido"),
        Foreign::Binary => lang.pick(
            "a binary file, UTF-32, or UTF-16 with no BOM",
            "un archivo binario, UTF-32 o UTF-16 sin BOM",
        ),
    };
    said(
        lang.pick(
            "this file is not text that can be read",
            "este archivo no es texto que se pueda leer",
        ),
        tr!(
            lang,
            "it is {what}; save the log as plain text (UTF-8)",
            "es {what}; guarda el registro como texto sin formato (UTF-8)"
        ),
    )
}

pub(super) fn over_limit(lang: Lang, limit: Limit) -> Said {
    let kib = MAX_LINE_BYTES / 1024;
    let mib = MAX_GAME_BYTES / (1024 * 1024);
    let facts = match limit {
        Limit::Line => {
            tr!(lang, "a line holds {kib} KiB at most", "una línea mide {kib} KiB como máximo")
        }
        Limit::Game => {
            tr!(lang, "a game holds {mib} MiB at most", "una partida mide {mib} MiB como máximo")
        }
        Limit::Turns => {
            tr!(
                lang,
                "a game has {MAX_TURNS} turns at most",
                "una partida tiene {MAX_TURNS} turnos como máximo"
            )
        }
        Limit::Depth => tr!(
            lang,
            "variations nest {MAX_VARIATION_DEPTH} deep at most",
            "puede haber hasta {MAX_VARIATION_DEPTH} variantes, una dentro de otra"
        ),
        Limit::Goals => tr!(
            lang,
            "a study has {MAX_GOALS} goals at most",
            "un ejemplo tiene {MAX_GOALS} retos como máximo"
        ),
        Limit::Search => tr!(
            lang,
            "these cards lead to more than {MOST_STANDINGS} positions on the way; allow fewer cards, or take out a 7 or a jack",
            "con estas cartas se pasa por más de {MOST_STANDINGS} posiciones; permite menos jugadas, o quita un 7 o una jota"
        ),
        Limit::Panels => tr!(
            lang,
            "a figure has {MAX_PANELS} panels at most",
            "una figura tiene {MAX_PANELS} cuadros como máximo"
        ),
        Limit::Drawings => tr!(
            lang,
            "a picture has {MAX_DRAWINGS} drawing lines at most",
            "una imagen tiene {MAX_DRAWINGS} líneas de dibujo como máximo"
        ),
    };
    said(lang.pick("the log goes over a limit", "el registro se pasa de un límite"), facts)
}
