//! The words of the app, besides the page's own. They name no line, no option and no error's code.

use super::Voice;
use super::grammar::{Noun, all_of, capitalised, count};
use super::page::quoted;
use crate::import::ImportFault;
use crate::notation::Kind;
use crate::repair::Amendment;
use crate::replay::{Outcome, Slip, clip_line};
use crate::rules::Table;

phrases! {
    AppLabel:
    Tagline "Marbles and cards" "Canicas y cartas"
    GoOn "Go on" "Seguir"
    Learn "Learn" "Aprender"
    LearnHelp "The rules, and ten exercises" "Las reglas y diez retos"
    PlayNew "Play" "Jugar"
    PlayHelp "Against bots, with a coach" "Contra bots, con entrenador"
    RecordNew "Record a game" "Anotar una partida"
    RecordHelp "Tap each card that is played" "Toca cada carta que se juega"
    MyGames "My games" "Mis partidas"
    MyGamesHelp "Go on, look back, send" "Seguir, revisar, enviar"
    Open "Open" "Abrir"
    OpenHelp "A file, a chat or a sheet" "Un archivo, un chat o una hoja de cálculo"
    Install "Install the app" "Instalar la app"
    InstallHelp "To install it, tap Share in the browser, and then Add to Home Screen. Back your games up first, and restore them there."
        "Para instalarla, toca Compartir en el navegador y luego Agregar a inicio. Antes respalda tus partidas, y restáuralas ahí."
    MayBeErased "Your games are kept only in this browser, which may erase them. Safari does after seven days without a visit, unless the app is installed."
        "Tus partidas se guardan solo en este navegador, que podría borrarlas. Safari lo hace si pasas siete días sin entrar, a menos que instales la app."
    Update "There is a new version: use it now" "Hay una versión nueva: usarla ahora"
    OtherTabs "Close the app's other tabs first." "Primero cierra las otras pestañas de la app."

    TheRuleBook "The rule book" "El reglamento"
    RuleBookHelp "All the rules, with pictures" "Todas las reglas, con dibujos"
    Course "The course" "El curso"
    CourseHelp "Ten exercises to play" "Diez retos para jugar"
    AsPdf "As a PDF, to print" "En PDF, para imprimir"

    WorkshopHelp "Figures, exercises and your rule sheet" "Figuras, ejercicios y tu reglamento"
    RuleSheet "My rule sheet" "Mi reglamento"
    RuleSheetHelp "Your own text and board, ready to print" "Con tu texto y tu tablero, listo para imprimir"
    NewLesson "A new lesson" "Una lección nueva"
    NewLessonHelp "Figures and exercises, made on the board" "Figuras y ejercicios, hechos sobre el tablero"
    OpenLesson "Open a lesson's file" "Abrir el archivo de una lección"
    LessonTooLarge "That file is too large to be a lesson." "Ese archivo es demasiado grande para ser una lección."
    LessonDeleted "The lesson has been deleted." "Se eliminó la lección."
    Games "Games" "Partidas"
    League "League" "Liga"
    AddResult "Add a result" "Anotar un resultado"
    OnlyResult "Only the result" "Solo el resultado"
    WhoWon "Who won?" "¿Quién ganó?"
    WhoElse "Who else played?" "¿Quién más jugó?"
    Day "The day" "El día"
    WinnerAndOther "Write the winner's name, and at least one more." "Escribe el nombre de quien ganó y al menos uno más."
    SamePerson "Join two names" "Juntar dos nombres"
    ThisName "This name…" "Este nombre…"
    IsAlso "…is the same person as" "…es la misma persona que"
    AreSame "They are the same person" "Son la misma persona"
    TwoNames "Choose two different names." "Elige dos nombres distintos."
    Separate "Separate:" "Separar:"
    LeagueCard "A card for the chat" "Una tarjeta para el chat"
    LeaguePage "The whole league, as a page" "Toda la liga, como página"
    LeagueSheet "For a spreadsheet" "Para una hoja de cálculo"
    Solved "Solved" "Resueltos"
    CourseDone "You know the rules. Now play a bot!" "Ya te sabes las reglas. ¡Ahora juega contra un bot!"
    PlayBot "Play a bot" "Jugar contra un bot"
    YourText "Your text" "Tu texto"
    YourTextHelp "Word (.docx) or plain text. Where it says Fig-1 to Fig-5, the figures go in. With no text you get our rule book, for your board."
        "De Word (.docx) o texto simple. Donde diga Fig-1 a Fig-5 van las figuras. Si no pones texto, sale nuestro reglamento con tu tablero."
    Remove "Remove" "Quitar"
    YourBoard "Your board" "Tu tablero"
    CountHelp "On your board, count the holes from one start to the next, as in the picture."
        "En tu tablero, cuenta los espacios de un arranque al siguiente, como en el dibujo."
    HolesToStart "Holes to the next start" "Espacios hasta el otro arranque"
    HolesToGate "Holes to the gate" "Espacios hasta la entrada"
    OneFewer "One fewer" "Uno menos"
    OneMore "One more" "Uno más"
    IsRound "It is round" "Es redondo"
    CountFromHere "Count from here" "Cuenta desde aquí"
    GateHole "Gate" "Entrada"
    NextStart "Start" "Arranque"
    YourColours "Your colours" "Tus colores"
    ColoursHelp "Tap them in the order that they have on your board, clockwise. Tap one again to take it out."
        "Tócalos en el orden que tienen en tu tablero, en el sentido del reloj. Toca uno otra vez para quitarlo."
    TwoToSix "A board has from 2 to 6 colours." "Un tablero lleva de 2 a 6 colores."
    Pink "pink" "rosa"
    SkyBlue "sky blue" "celeste"
    Brown "brown" "café"
    Grey "grey" "gris"
    YourLogo "Your logo" "Tu logotipo"
    YourLogoHelp "If you have one: a PNG, a JPEG or an SVG. It goes beside the title."
        "Si tienes uno: un PNG, JPEG o SVG. Va junto al título."
    LogoTooLarge "That is too large. A logo may have 8 MB." "Eso es demasiado grande. El logotipo puede pesar hasta 8 MB."
    TextTooLarge "That is too large. A document may have 32 MB." "Eso es demasiado grande. El documento puede pesar hasta 32 MB."
    YourPages "Your pages" "Tus páginas"
    PaperSize "Size" "Tamaño"
    ImageMissing "Your text names an image that the app does not have. Go back and choose it as your logo, or take its line out of the text."
        "Tu texto menciona una imagen que la app no tiene. Regresa y elígela como tu logotipo, o quita ese renglón del texto."
    OnePage "Page" "Página"
    HalfLetter "Half letter" "Media carta"
    Letter "Letter" "Carta"
    PageCount "Pages" "Páginas"
    AsNeeded "As many as it takes" "Las que ocupe"
    IsFolded "Two to a side, to fold as a booklet" "Dos por cara, para doblar como cuadernillo"
    HasBleed "For a print shop: bleed and crop marks" "Para imprenta: rebase y marcas de corte"
    DownloadPdf "The PDF" "El PDF"
    LooseFigures "Loose figures" "Figuras sueltas"

    NoGames "There are no games here yet." "Todavía no hay partidas aquí."
    Backup "Back up all" "Respaldar todas"
    Restore "Restore" "Restaurar"
    ToTable "Back to the table" "Volver a la mesa"
    Analyse "Analyse" "Analizar"
    Rename "Rename" "Cambiar el título"
    Title "Title" "Título"
    Send "Send" "Enviar"
    Delete "Delete" "Borrar"
    Deleted "Deleted:" "Se borró:"
    Added "Games added:" "Partidas agregadas:"
    AlreadyHere "Already here:" "Ya estaban:"
    KeepIt "Save in My games" "Guardar en Mis partidas"
    KeepAll "Add all to My games" "Agregar todas a Mis partidas"
    SeeText "See the text" "Ver el texto"
    SavedHere "Every turn is saved in this browser." "Cada turno se guarda en este navegador."

    SendLink "A link that opens the game" "Un enlace que abre la partida"
    SendPicture "A picture of this turn" "Una imagen de este turno"
    SendClip "A clip that ends on this turn" "Una animación hasta este turno"
    Copy "Copy" "Copiar"
    Copied "Copied." "Copiado."

    PickFile "Choose a file" "Elegir un archivo"
    OrPaste "Or paste the text here" "O pega el texto aquí"
    OpenKinds "It can be a log (.tok), a WhatsApp chat or its zip, or a sheet. Nothing leaves this device."
        "Puede ser un registro (.tok), un chat de WhatsApp o su zip, o una hoja de cálculo. Nada sale de tu teléfono o computadora."
    WhoIsWho "Who is who?" "¿Quién es quién?"
    WhichColours "Tap each player's colour." "Toca el color de cada quien."
    WhichPlayers "Tap the player that each of these is." "Elige qué jugador es cada quien."
    NotPlaying "Doesn't play" "No juega"
    NeedsPeople "At least two must play, and each needs a colour and a name of their own."
        "Deben jugar al menos dos, cada quien con su color y su propio nombre."
    Continue "Continue" "Continuar"
    WasTurn "Yes, it was a turn" "Sí, fue un turno"
    WasNoTurn "No" "No"
    DoNotKnow "I don't know" "No sé"
    ThatOne "That is what happened" "Así fue"
    DidThisHappen "Something does not fit. Is this what happened?" "Algo no cuadra. ¿Fue esto lo que pasó?"
    WhichHappened "Something does not fit. What happened?" "Algo no cuadra. ¿Qué fue lo que pasó?"
    Mended "The rest of the game shows that these were slips, so they have been mended. Your file is as it was."
        "El resto de la partida muestra que esto se anotó mal, así que ya se corrigió. Tu archivo quedó igual."
    SeveralGames "This file has several games" "Este archivo tiene varias partidas"

    Working "Working…" "Trabajando…"
    Loading "Loading the game…" "Cargando el juego…"
    LookingDeeper "This is a quick look. Looking deeper…" "Esto es un primer vistazo. Analizando a fondo…"
    Stop "Stop" "Detener"
    NotStored "This browser is not saving your games: its storage is full or blocked. They last only while this tab is open."
        "Este navegador no está guardando tus partidas: ya no tiene lugar o no tiene permiso. Solo duran mientras esta pestaña siga abierta."
    EngineStopped "The game's engine stopped, so that was not done. It has been started again, and the game is as it was saved."
        "El juego se trabó, así que eso no se hizo. Ya se reinició, y la partida sigue como estaba guardada."
    NotLoaded "A part of the app could not be loaded. Connect to the internet and try again; if that fails too, close the app and open it again."
        "No se pudo cargar una parte de la app. Conéctate a internet y vuelve a intentarlo; si tampoco funciona, cierra la app y ábrela otra vez."
    GameGone "That game has been deleted, perhaps in another tab." "Esa partida se borró, quizá en otra pestaña."
    NotDone "That could not be done." "No se pudo hacer eso."
    NoPlayers "This does not say who plays, or on what board, so it cannot be shown."
        "Aquí no se entiende quiénes juegan, o en qué tablero, así que no se puede mostrar."
    NoTurns "No turns of TOK were found there." "Ahí no se encontraron turnos de TOK."
    OtherChat "That is a chat from another app. Only WhatsApp's can be read."
        "Ese chat es de otra app. Solo se pueden leer los de WhatsApp."
    NotAGame "That is no log, chat or sheet, or it is damaged." "Eso no es un registro, un chat ni una hoja de cálculo, o está dañado."
    BadNames "One of those names cannot be used. Each must be different, and none can be a colour or a word of the game."
        "Uno de esos nombres no se puede usar. Deben ser distintos, y ninguno puede ser un color ni una palabra del juego."
    FileTooLarge "That is too large. A text or a sheet may have 16 MB, and a chat's zip 64 MB; export the chat without its photos."
        "Eso es demasiado grande. Un texto o una hoja puede pesar hasta 16 MB, y el zip de un chat, 64 MB; exporta el chat sin fotos."
    GameTooLarge "A game there is too long: it may have 256 kB." "Ahí hay una partida demasiado larga: puede pesar hasta 256 kB."
    TooManyGames "That has more than 2,000 games." "Eso tiene más de 2000 partidas."
    TooLongForLink "This game is too long for a link. Send it as a file." "Esta partida es demasiado larga para un enlace. Envíala como archivo."
    LinkTooLarge "That link holds more than a game can." "Ese enlace trae más de lo que cabe en una partida."
    LinkDamaged "That link is cut short or damaged. Ask for it again." "Ese enlace está incompleto o dañado. Pide que te lo manden otra vez."
}

#[cfg(all(feature = "pdf", feature = "workbooks"))]
pub(crate) fn at_line(lang: crate::notation::Lang, line: u64, message: &str) -> String {
    tr!(lang, "on line {line}, {message}", "en el renglón {line}, {message}")
}

pub(crate) fn cannot_open(fault: &ImportFault) -> AppLabel {
    use ImportFault::{
        BadPlayers, BadSame, NoSuchPlayer, NoSuchSender, NoTurns, OtherChat, SheetTooLarge,
        TooLarge, TooManyNotes, UnpacksTooLarge, ZipTooLarge,
    };
    match fault {
        TooLarge | ZipTooLarge | UnpacksTooLarge | SheetTooLarge | TooManyNotes => {
            AppLabel::FileTooLarge
        }
        BadPlayers(_) | BadSame(_) | NoSuchPlayer { .. } | NoSuchSender { .. } => {
            AppLabel::BadNames
        }
        OtherChat => AppLabel::OtherChat,
        NoTurns => AppLabel::NoTurns,
        _ => AppLabel::NotAGame,
    }
}

impl Voice<'_> {
    pub(crate) fn title_or_kind(self) -> String {
        match (&self.header.title, self.header.kind) {
            (Some(title), _) => clip_line(title),
            (None, Kind::Game) => tr!(self.lang, "A game", "Partida"),
            (None, Kind::Study) => tr!(self.lang, "A study", "Ejemplo"),
        }
    }

    pub(crate) fn players(self) -> String {
        all_of(self.lang, self.header.players.iter().map(|seat| self.label(seat)))
    }

    /// How a game stands, for a list.
    pub(crate) fn status(self, outcome: &Outcome) -> String {
        let next = outcome.turns + 1;
        match (outcome.winner(), outcome.table.as_ref().and_then(Table::whose_turn)) {
            _ if !outcome.is_valid() => self.error_after(outcome.turns),
            (Some(winner), _) => {
                let who = self.who(winner);
                capitalised(&tr!(self.lang, "{who} won", "Ganó {who}"))
            }
            (None, Some(seat)) => {
                let who = self.who(seat);
                tr!(self.lang, "Turn {next} · {who} to play", "Turno {next} · juega {who}")
            }
            (None, None) => count(self.lang, outcome.turns, Noun::Turn),
        }
    }

    /// `written` is the message, where it is not the turn's own words.
    pub(crate) fn was_it_a_turn(self, turn: &str, written: Option<&str>) -> String {
        let lang = self.lang;
        let turn = quoted(lang, &clip_line(turn));
        match written.map(|written| quoted(lang, &clip_line(written))) {
            Some(written) => tr!(
                lang,
                "Somebody wrote {written}. Was that the turn {turn}?",
                "Alguien escribió {written}. ¿Fue el turno {turn}?"
            ),
            None => tr!(lang, "Was {turn} a turn?", "¿{turn} fue un turno?"),
        }
    }

    pub(crate) fn which_move(self, turn: &str) -> String {
        let turn = quoted(self.lang, &clip_line(turn));
        tr!(
            self.lang,
            "{turn} can be several moves. Which was it?",
            "{turn} se puede jugar de varias maneras. ¿Cuál fue?"
        )
    }

    /// `turn` is the count of the turn that it changes, or comes before.
    pub(crate) fn amendment_by_turn(self, amendment: &Amendment, turn: u32) -> String {
        let lang = self.lang;
        let listed = |texts: Vec<&String>| {
            (!texts.is_empty())
                .then(|| all_of(lang, texts.iter().map(|text| quoted(lang, &clip_line(text)))))
        };
        let old = listed(amendment.changes.iter().flat_map(|change| &change.old).collect());
        let new = listed(amendment.changes.iter().flat_map(|change| &change.new).collect());
        match (amendment.slip, old, new) {
            (Slip::Order, ..) => {
                tr!(
                    lang,
                    "Turn {turn} and the next were the other way round",
                    "El turno {turn} y el siguiente fueron al revés"
                )
            }
            (Slip::StopsEarly, ..) => capitalised(self.slip(amendment.slip)),
            (Slip::Board | Slip::Dealer | Slip::Rule(_), _, Some(new)) => {
                format!("{}: {new}", capitalised(self.slip(amendment.slip)))
            }
            (_, Some(old), Some(new)) => {
                tr!(lang, "Turn {turn} was {new}, not {old}", "El turno {turn} fue {new}, no {old}")
            }
            (_, Some(old), None) => tr!(
                lang,
                "At turn {turn}, {old} was not played",
                "En el turno {turn} no se jugó {old}"
            ),
            (_, None, new) => {
                let new = new.unwrap_or_default();
                tr!(
                    lang,
                    "Before turn {turn}, {new} is missing",
                    "Antes del turno {turn} falta {new}"
                )
            }
        }
    }
}
