//! What is wrong with a log, apart from broken rules of play.

use super::Voice;
use super::grammar::{Noun, any_of, count};
use super::refusal::{Said, said};
use crate::notation::{Expected, FORMAT, FaultKind, Lang, MAX_FIGURE_NAME};
use crate::replay::{HeaderFault, Limit, MAX_DRAWINGS, MAX_TURNS, Misplaced, Problem};
use crate::rules::{Board, BoardFault, HouseRule, PositionFault, Seat};
use crate::source::{Cause, Foreign, MAX_GAME_BYTES, MAX_LINE_BYTES};

impl Voice<'_> {
    pub(crate) fn problem(self, problem: &Problem) -> Said {
        let lang = self.lang;
        let no_player = lang.pick("no such player", "ese jugador no está en la partida");
        let no_hole = lang.pick("this board has no such hole", "este tablero no tiene ese espacio");
        let untrue = lang
            .pick("the log says something that is not so", "el registro afirma algo que no es así");
        match problem {
            Problem::Unreadable { kind, found } => unreadable(lang, *kind, found),
            Problem::SuitLetter { letter, lang: of_game } => {
                let letters = any_of(lang, of_game.suit_letters().chars().map(String::from));
                let language =
                    of_game.pick(lang.pick("English", "inglés"), lang.pick("Spanish", "español"));
                said(
                    tr!(
                        lang,
                        "`{letter}` is not a suit in this game",
                        "`{letter}` no es un palo en esta partida"
                    ),
                    tr!(
                        lang,
                        "in {language} a suit is {letters}",
                        "en {language} el palo es {letters}"
                    ),
                )
            }
            Problem::Misplaced(what) => misplaced(lang, *what),
            Problem::NotText(kind) => not_text(lang, *kind),
            Problem::Limit(limit) => over_limit(lang, *limit),
            Problem::Header(fault) => header_fault(lang, fault),
            Problem::UnknownName(name) => said(
                no_player,
                tr!(lang, "nobody here is called `{name}`", "aquí nadie se llama `{name}`"),
            ),
            Problem::NotPlaying(colour) => {
                let colour = colour.name(lang);
                said(no_player, tr!(lang, "{colour} is not playing", "el {colour} no está jugando"))
            }
            Problem::NoSuchHole(text) => {
                let holes = self.header.rules.board.section_holes();
                said(
                    no_hole,
                    tr!(
                        lang,
                        "`{text}` is neither a colour with 1 to {holes}, nor H1 to H4",
                        "`{text}` no es un espacio de pista (un color y un número del 1 al {holes}) ni de casa (C1 a C4)"
                    ),
                )
            }
            Problem::NotOnBoard(colour) => {
                let colour = colour.name(lang);
                said(
                    no_hole,
                    tr!(
                        lang,
                        "{colour} is not one of its colours",
                        "el {colour} no es uno de sus colores"
                    ),
                )
            }
            Problem::BadPosition(seat, fault) => said(
                lang.pick("the marbles cannot stand like this", "las canicas no pueden quedar así"),
                self.position_fault(*seat, *fault),
            ),
            Problem::Breach(seat, breach) => self.breach(*seat, *breach),
            Problem::WrongPosition { seat, actual } => said(untrue, self.marbles_at(*seat, actual)),
            Problem::WrongWinner { actual: Some(winner), .. } => {
                let winner = self.who(*winner);
                said(untrue, tr!(lang, "the winner is {winner}", "quien ganó fue {winner}"))
            }
            Problem::WrongWinner { claimed, at_home, .. } => {
                let (who, marbles) = (self.who(*claimed), count(lang, *at_home, Noun::Marble));
                said(
                    untrue,
                    tr!(
                        lang,
                        "{who} has {marbles} home, and has not won",
                        "{who} tiene {marbles} en casa y no ha ganado"
                    ),
                )
            }
            Problem::DuplicateFigure { first_line } => said(
                lang.pick(
                    "two figures cannot share a name",
                    "dos figuras no pueden llamarse igual",
                ),
                tr!(
                    lang,
                    "line {first_line} has this one already",
                    "la línea {first_line} ya usa este nombre"
                ),
            ),
            Problem::NotIllegal => said(
                lang.pick(
                    "this move cannot be crossed out, because it is legal",
                    "esta jugada no se puede tachar, porque es legal",
                ),
                lang.pick("the rules allow it", "las reglas la permiten"),
            ),
            Problem::Unchecked(seat) => {
                let whose = self.whose(*seat);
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
            Problem::Corrected(seat) => {
                let whose = self.whose(*seat);
                said(
                    lang.pick("the position is corrected by hand", "la posición se corrige a mano"),
                    tr!(
                        lang,
                        "no move put {whose} marbles here",
                        "ninguna jugada dejó aquí las canicas {whose}"
                    ),
                )
            }
            Problem::SittingOut(seat) => {
                let who = self.who(*seat);
                said(
                    lang.pick("this line is no turn", "esta línea no cuenta como turno"),
                    tr!(
                        lang,
                        "{who} has folded already, and is sitting out",
                        "{who} ya descartó y está esperando"
                    ),
                )
            }
            Problem::TurnNumber { written, actual } => said(
                lang.pick("the turn's number is out of step", "el número del turno no coincide"),
                tr!(
                    lang,
                    "this is turn {actual}, not {written}",
                    "este es el turno {actual}, no el {written}"
                ),
            ),
            Problem::DoubtfulColour(colour) => {
                let colour = colour.name(lang);
                said(
                    tr!(
                        lang,
                        "this word seats one more player, {colour}",
                        "esta palabra agrega un jugador más, el {colour}"
                    ),
                    tr!(
                        lang,
                        "if it is part of a name, put the whole name in quotes; if not, put a \
                         comma before it",
                        "si es parte de un nombre, pon el nombre completo entre comillas; si no, \
                         pon una coma antes"
                    ),
                )
            }
            Problem::Encoding { cause, mended } => misencoded(lang, *cause, mended),
            Problem::DeviceName => said(
                lang.pick(
                    "Windows allows no file with this name",
                    "Windows no admite archivos con este nombre",
                ),
                lang.pick(
                    "rename the figure, so that its file can go on any computer",
                    "cambia el nombre de la figura para que su archivo sirva en cualquier equipo",
                ),
            ),
            Problem::OutdatedDrawing { place_line } => said(
                lang.pick(
                    "this move is left out of the picture",
                    "esta jugada no se dibuja en la imagen",
                ),
                tr!(
                    lang,
                    "it no longer fits once line {place_line} corrects the position",
                    "deja de corresponder cuando la línea {place_line} corrige la posición"
                ),
            ),
            Problem::SkippedLines(lines) => {
                let lines = count(lang, *lines, Noun::Line);
                said(
                    lang.pick(
                        "text above the first statement is passed over",
                        "se ignora el texto anterior a la primera instrucción",
                    ),
                    tr!(lang, "{lines}, from here on", "{lines}, a partir de aquí"),
                )
            }
        }
    }

    fn position_fault(self, seat: Seat, fault: PositionFault) -> String {
        let (lang, who) = (self.lang, self.who(seat));
        match fault {
            PositionFault::TooManyMarbles => {
                tr!(lang, "{who} has only four", "{who} solo tiene cuatro")
            }
            PositionFault::SharedHole(place) => {
                let hole = self.hole(place);
                tr!(lang, "two would share {hole}", "habría dos en {hole}")
            }
            PositionFault::TwoFullHomes => {
                tr!(lang, "two players would have won", "habría dos ganadores")
            }
            PositionFault::PlacedTwice => tr!(
                lang,
                "{who} is placed twice; one line holds all of a player's marbles",
                "{who} se coloca dos veces; todas sus canicas van en una sola línea"
            ),
        }
    }
}

fn misencoded(lang: Lang, cause: Cause, mended: &str) -> Said {
    let rule = match cause {
        Cause::MacRoman => lang.pick(
            "this file seems to be in Mac Roman, so its accents are misread",
            "este archivo parece estar en Mac Roman, así que sus acentos se leen mal",
        ),
        Cause::Dos => lang.pick(
            "this file seems to be in a DOS encoding, so its accents are misread",
            "este archivo parece tener una codificación de DOS, así que sus acentos se leen mal",
        ),
        Cause::SavedGarbled => lang.pick(
            "this word looks damaged by a change of encoding",
            "esta palabra parece dañada por un cambio de codificación",
        ),
    };
    let facts = tr!(
        lang,
        "was it `{mended}`? Check the accents, and save as UTF-8",
        "¿era `{mended}`? Revisa los acentos y guarda como UTF-8"
    );
    said(rule, facts)
}

fn unreadable(lang: Lang, kind: FaultKind, found: &str) -> Said {
    let facts = match kind {
        FaultKind::Expected(expected) => {
            let wanted = expectation(lang, expected);
            match found {
                "" => tr!(lang, "expected {wanted}", "se esperaba {wanted}"),
                _ if found.starts_with(['«', '‘', '’', '\'', '„', '”']) => tr!(
                    lang,
                    "expected {wanted}; text goes between \"…\" or “…”",
                    "se esperaba {wanted}; el texto va entre \"…\" o “…”"
                ),
                _ if found.contains(['Ã', 'Â', 'â', '\u{fffd}']) => tr!(
                    lang,
                    "`{found}` looks damaged by a change of encoding; type it again and save as UTF-8",
                    "`{found}` parece dañado por un cambio de codificación; vuelve a escribirlo y guarda como UTF-8"
                ),
                _ => tr!(
                    lang,
                    "expected {wanted}, not `{found}`",
                    "se esperaba {wanted}, no `{found}`"
                ),
            }
        }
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

fn expectation(lang: Lang, expected: Expected) -> String {
    let fixed =
        match expected {
            Expected::Statement => lang.pick("a keyword or a player", "una instrucción o un jugador"),
            Expected::Player => lang.pick("a player's colour or name", "el color o el nombre de un jugador"),
            Expected::Colour => lang.pick("a colour", "un color"),
            Expected::ColourBeforeName => lang.pick(
                "a colour before each name, as in `red Ana, blue \"Luis Paz\"`",
                "un color antes de cada nombre, como en `rojo Ana, azul \"Luis Paz\"`",
            ),
            Expected::Card => lang.pick("a card (A, 2 to 10, J, Q or K)", "una carta (A, del 2 al 10, J, Q o K)"),
            Expected::CardOrFold => lang
                .pick("a card (A, 2 to 10, J, Q or K) or `fold`", "una carta (A, del 2 al 10, J, Q o K) o `descarta`"),
            Expected::Move => lang.pick(
                "a move such as `out`, `R14-H3` or `first`, or a note in quotes",
                "una jugada como `sale`, `R14-C3` o `primera`, o una nota entre comillas",
            ),
            Expected::SplitPart => lang.pick(
                "the next part of a split 7, such as `B3-B5` or `last+2`, or a note in quotes",
                "la otra parte de un 7 dividido, como `Az3-Az5` o `última+2`, o una nota entre comillas",
            ),
            Expected::Hole => lang.pick("a hole such as `R14` or `H3`", "un espacio como `R14` o `C3`"),
            Expected::Spot => lang
                .pick("a spot such as `R14`, `red H3` or `red bench`", "un lugar como `R14`, `rojo C3` o `rojo banca`"),
            Expected::SwapPartner => {
                lang.pick("the other marble's hole or player", "el espacio o el dueño de la otra canica")
            }
            Expected::Number => lang.pick("a number", "un número"),
            Expected::Date => lang.pick("a date", "una fecha"),
            Expected::QuotedText => lang.pick("a text in quotes", "un texto entre comillas"),
            Expected::End => lang.pick("the end of the line", "el fin de la línea"),
            Expected::FigureName => {
                return tr!(
                    lang,
                    "a name of up to {MAX_FIGURE_NAME} plain letters, digits, `-` and `_`",
                    "un nombre de hasta {MAX_FIGURE_NAME} letras sin acento, cifras, `-` y `_`"
                );
            }
            Expected::RuleName => return any_of(lang, HouseRule::ALL.map(|rule| format!("`{}`", rule.name(lang)))),
        };
    fixed.to_owned()
}

fn misplaced(lang: Lang, what: Misplaced) -> Said {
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

fn not_text(lang: Lang, kind: Foreign) -> Said {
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
        Foreign::Utf16WithoutBom => lang.pick("UTF-16 with no BOM", "UTF-16 sin BOM"),
        Foreign::Utf32 => "UTF-32",
        Foreign::Binary => lang.pick("a binary file", "un archivo binario"),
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

fn over_limit(lang: Lang, limit: Limit) -> Said {
    let (kib, mib) = (MAX_LINE_BYTES >> 10, MAX_GAME_BYTES >> 20);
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
        Limit::Drawings => tr!(
            lang,
            "a picture has {MAX_DRAWINGS} drawing lines at most",
            "una imagen tiene {MAX_DRAWINGS} líneas de dibujo como máximo"
        ),
    };
    said(lang.pick("the log goes over a limit", "el registro excede un límite"), facts)
}

fn header_fault(lang: Lang, fault: &HeaderFault) -> Said {
    let bad_players =
        lang.pick("the players cannot be seated", "hay un problema con los jugadores");
    let bad_name =
        lang.pick("this cannot be a player's name", "este no puede ser el nombre de un jugador");
    let bad_board = lang.pick("there is no such board", "no existe un tablero así");
    let begin = lang.pick(
        "begin with a line such as `players red blue`",
        "empieza con una línea como `jugadores rojo azul`",
    );
    let named_twice =
        |colour: &str| tr!(lang, "{colour} is named twice", "el {colour} aparece dos veces");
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
        HeaderFault::PlayerTwice(colour) => said(bad_players, named_twice(colour.name(lang))),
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
        HeaderFault::Board(BoardFault::ColourCount) => said(
            bad_board,
            lang.pick("a board has 2 to 6 colours", "un tablero tiene de 2 a 6 colores"),
        ),
        HeaderFault::Board(BoardFault::ColourTwice(colour)) => {
            said(bad_board, named_twice(colour.name(lang)))
        }
        HeaderFault::Board(BoardFault::Holes) => {
            let (fewest, most) = Board::HOLES.into_inner();
            said(
                bad_board,
                tr!(
                    lang,
                    "a section has {fewest} to {most} holes",
                    "una sección tiene de {fewest} a {most} espacios"
                ),
            )
        }
        HeaderFault::Board(BoardFault::Gate { lowest, highest }) => said(
            bad_board,
            tr!(
                lang,
                "here the gate is a hole from {lowest} to {highest}",
                "aquí la entrada es un espacio del {lowest} al {highest}"
            ),
        ),
    }
}
