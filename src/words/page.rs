//! The page's own words. Its script asks for each label by name.

use super::Voice;
use super::grammar::{Noun, capitalised, count, the_card};
use super::jobs::warning_label;
use crate::notation::Lang;
use crate::replay::{Outcome, Slip, Suspect};
use crate::rules::Seat;

phrases! {
    Label:
    NeedsScript "This page needs JavaScript, and a browser of 2022 or later."
        "Esta página necesita JavaScript y un navegador de 2022 o posterior."
    NoScript "To step through the game, open this file in a browser with JavaScript."
        "Para recorrer la partida, abre este archivo en un navegador con JavaScript."
    AllGames "All games" "Todas las partidas"
    Back "Back" "Volver"
    Menu "More" "Más opciones"
    Close "Close" "Cerrar"
    Cancel "Cancel" "Cancelar"
    Save "Save" "Guardar"
    Done "Done" "Listo"
    Details "Details" "Detalles"
    Wait "One moment…" "Un momento…"
    WholeBoard "See the whole board" "Ver todo el tablero"
    Players "Players and their cards" "Los jugadores y sus cartas"
    Turns "Turns" "Turnos"
    Turn "Turn" "Turno"

    First "First position (Home)" "Posición inicial (Inicio)"
    Previous "Previous turn (←)" "Turno anterior (←)"
    Play "Play or pause (space)" "Reproducir o pausar (barra espaciadora)"
    Next "Next turn (→)" "Turno siguiente (→)"
    Last "Last turn (End)" "Último turno (Fin)"
    NextCapture "Next capture" "Próxima canica comida"
    NextHome "Next marble home" "Próxima canica a casa"
    NextMistake "Next mistake" "Siguiente error"
    Better "See the better move" "Ver la mejor jugada"
    PlayBetter "Play it" "Jugarla"
    BackToGame "Back to the game" "Volver a la partida"
    SaveSvg "Save as SVG" "Guardar como SVG"
    Speed "Speed" "Velocidad"
    AllHoles "Number every hole" "Numerar todos los espacios"
    Hands "Show hands" "Mostrar las manos"
    OtherMoves "Show other moves" "Mostrar otras jugadas"
    Instead "Instead:" "En su lugar:"
    NoOtherMove "no other move is known." "no se conoce otra jugada."
    LogSays "The log says" "El registro dice"
    SeeError "See what does not fit" "Ver lo que no cuadra"

    Report "Report" "Informe"
    Replay "See the game" "Ver la partida"
    DidWell "What each did well" "Lo que cada quien hizo bien"
    ToImprove "What could have been better" "Lo que se pudo jugar mejor"
    NoFault "No move was found at fault." "No se encontró ninguna mala jugada."
    More "More" "Más"
    PointsLost "points lost" "puntos perdidos"
    HowMeasured "How this is measured" "Cómo se mide esto"
    ChartKey "Each line is a player's chance of winning, turn by turn. Its dotted steps are the \
        luck of a new deal. Tap a ? (a mistake) or a ?? (a blunder) to see the better move."
        "Cada línea es la probabilidad de ganar de un jugador, turno por turno. Sus saltos \
        punteados son la suerte de un nuevo reparto. Toca un ? (error) o un ?? (error grave) \
        para ver la mejor jugada."
    PointsKey "A chance of 30% means 30 wins in 100 such games, and a point is one of those wins. \
        A move that loses 2 points is doubtful, 4 a mistake and 8 a blunder. The chart counts every \
        known hand, but a move's two chances count only its player's own. Luck is the points that a \
        player's cards gave or took, over the whole game."
        "Tener 30% de probabilidad es ganar 30 de cada 100 partidas así, y un punto es una de \
        esas victorias. Una jugada que cuesta 2 puntos es dudosa; 4, un error, y 8, un error grave. \
        La gráfica toma en cuenta todas las manos conocidas; las dos probabilidades de una jugada, \
        solo la mano de quien juega. La suerte son los puntos que las cartas le dieron o le quitaron a \
        cada quien en toda la partida."

    SeeResult "See the result" "Ver el resultado"
    Analysis "See the analysis" "Ver el análisis"
    Again "Play again" "Otra partida"
    Share "Share" "Compartir"
    ShareCard "The result, as a picture" "El resultado, como imagen"
    ShareReplay "The whole game, to watch in a browser" "La partida, para verla en un navegador"
    ShareLog "The log (.tok)" "El registro (.tok)"
    NotShared "The file could not be made or sent." "No se pudo crear o enviar el archivo."

    Workshop "Workshop" "Taller"
    ToWorkshop "Open in the workshop" "Abrir en el taller"
    Ready "It is ready" "Ya está listo"
    SaveAsFile "Save as a file" "Guardar como archivo"
    RetryMistakes "Try your mistakes again" "Practica con tus errores"
    WhoseMistakes "Whose mistakes?" "¿Los errores de quién?"
    Exercise "Exercise" "Reto"
    OutOf "of" "de"
    NextExercise "Next" "Siguiente"
    Rules "The rules" "Las reglas"
    RuleBook "Open the whole rule book" "Abrir el reglamento completo"
    RuleAim "Be the first to get your four marbles into your home. You go in by an exact count, and no marble jumps another there."
        "Gana quien mete primero sus cuatro canicas a su casa. Se entra con la cuenta exacta, y adentro no se salta."
    RuleTurn "Play one card, and move a marble. Land on another player's, and it goes back to its bench. With no move, you fold."
        "Juega una carta y mueve una canica. Si caes sobre la de otro, te la comes y regresa a su banca. Si no tienes jugada, descartas."
    CardAce "Brings a marble out, or moves 1." "Saca una canica o avanza 1."
    CardFour "Moves 4, forward or back." "Avanza 4 o retrocede 4."
    CardSeven "Moves 7, or splits them between two marbles." "Avanza 7, o los divide entre dos canicas."
    CardJack "Moves 11, or swaps your marble with another player's." "Avanza 11, o cambia tu canica por la de otro."
    CardQueen "Moves 12." "Avanza 12."
    CardKing "Brings a marble out, or moves 13." "Saca una canica o avanza 13."
    CardOthers "Any other card moves its number." "Las demás cartas avanzan lo que valen."

    OtherLanguage "Español" "English"
    NewGame "A new game of TOK" "Nueva partida de TOK"
    PlayBots "Play against the bots" "Jugar contra los bots"
    Record "Record a real table" "Anotar una partida real"
    Start "Start" "Empezar"
    Seats "Who plays" "Quiénes juegan"
    SeatsHelp "The colours go in the order in which the marbles travel round the board."
        "Los colores van en el orden en que las canicas recorren el tablero."
    Colour "Colour" "Color"
    NoSection "(not on the board)" "(no está)"
    Player "Player" "Jugador"
    Nobody "Nobody" "Nadie"
    Person "A person" "Una persona"
    Name "Name" "Nombre"
    Board "The board" "El tablero"
    Holes "Holes of each colour on the track" "Espacios de cada color en la pista"
    Gate "The hole from which a marble turns in to its home" "Espacio por el que se entra a la casa"
    GateHelp "Count a colour's holes in the direction of play. Its start is the last."
        "Cuenta los espacios de un color en el sentido del juego. El último es su círculo de arranque."
    HouseRules "House rules" "Variantes"
    Coach "A coach gives hints and points out mistakes" "Con entrenador: da consejos y señala errores"
    OnlyBots "At least one player must be a person." "Al menos un jugador debe ser una persona."
    BotsTitle "Against the bots" "Contra los bots"
    TableTitle "At the table" "En la mesa"

    Cards "Cards" "Cartas"
    Choices "What to do with the card" "Qué hacer con la carta"
    WhoBegins "Who plays first?" "¿Quién empieza?"
    TapMarble "Tap a marble." "Toca una canica."
    TapLanding "Tap where it lands." "Toca el espacio donde cae."
    TapFirstPart "Tap where it lands. If it stops short of 7, you then move the rest."
        "Toca dónde cae. Si avanza menos de 7, después mueves el resto."
    TapRest "Tap the marble that moves the rest." "Toca la canica que avanza el resto."
    TapPartner "Tap where it lands, or the marble to swap with."
        "Toca dónde cae, o la canica por la que se cambia."
    TapDiscard "Throw this card in?" "¿Descartas esta carta?"
    NotYours "That marble or home is another player's." "Esa canica o esa casa es de otro jugador."
    Bench "bench" "banca"
    Undo "Undo" "Deshacer"
    Redo "Redo" "Rehacer"
    Hint "Hint" "Consejo"
    NoMoveHint "No card has a move." "No hay jugada con ninguna carta."
    YourMove "What you played." "Tu jugada."
    TakeBack "Take it back" "Deshacer la jugada"
    Keep "Keep it" "Dejarla así"
    Pace "The bots' pace" "Ritmo de los bots"
    Slow "Slow" "Lento"
    Usual "Normal" "Normal"
    Quick "Quick" "Rápido"
    Instant "No pauses" "Sin pausas"

    Folded "Folded" "Descartó"
    Passed "Passed" "Pasó"
    Unseen "Didn't see the card" "No vi la carta"
    SomebodyElse "Somebody else played" "Jugó alguien más"
    WhoPlayed "Who played?" "¿Quién jugó?"
    OtherCard "Another card" "Otra carta"
    OtherMarble "Another marble" "Otra canica"
    OtherPlayer "Another player" "Otro jugador"
    NotPlayed "It wasn't played" "No se jugó"
    MissingBefore "One is missing before" "Falta uno antes"
    LaterKept "The later turns are kept." "Los turnos siguientes se conservan."
    LetStand "Let it stand" "Dejarlo así"
    Choose "Choose the move" "Elegir la jugada"
    Remove "Take it out" "Quitarlo"
    NoSuchMove "With the board as it now is, that move cannot be made."
        "Así como está el tablero, esa jugada no se puede hacer."
    Unchosen "That card has several moves." "Esa carta tiene varias jugadas."
    Note "Note" "Nota"
    NoteOnLast "A note on the last turn" "Nota sobre el último turno"
    Names "Change the names" "Cambiar los nombres"
    TurnBoard "Turn the board" "Girar el tablero"
    WhoAtBottom "Whose seat goes at the bottom?" "¿Quién queda abajo?"
    DealtAgain "They have dealt again" "Ya repartieron otra vez"
    WhoDealt "Who dealt?" "¿Quién repartió?"
    EndGame "End the game with its result" "Terminar y anotar quién ganó"
    WhoWon "Who won?" "¿Quién ganó?"
    Different "The board looks different" "El tablero se ve distinto"
    ShiftHelp "Drag each marble to where it really is, or tap it and then the hole."
        "Arrastra cada canica a donde está en realidad, o tócala y luego toca el espacio."
    Marble "Marble" "Canica"
    Hole "To the hole" "Al espacio"
    Shift "Move it" "Moverla"

    Stale "The game had changed, in another window or in its file, so nothing was done. This is how it stands."
        "La partida cambió, en otra ventana o en su archivo, así que no se hizo nada. Así está ahora."
    Gone "The program does not answer, so a tap may not count. See that it still runs and that you are on its network. If it has ended, run “tok-replay play” with the game's file, and open the new address."
        "El programa no responde, así que lo que toques puede no guardarse. Revisa que siga abierto y que estés en su misma red. Si se cerró, ejecuta «tok-replay play» con el archivo de la partida y abre la nueva dirección."
    OldAddress "The program has been started again, and this address no longer works. Open its new one."
        "El programa se volvió a abrir y esta dirección ya no sirve. Abre la nueva."
    Refused "The program could not take that request, so nothing was done."
        "El programa no pudo con eso, así que no se hizo nada."
    Failed "Something has gone wrong on this page. Load it again: nothing that it has shown is lost."
        "Algo falló en esta página. Vuelve a cargarla: no se pierde nada de lo que ya se guardó."
    NotNow "That cannot be done now." "Eso no se puede hacer ahora."
}

pub(crate) fn quoted(lang: Lang, text: &str) -> String {
    tr!(lang, "“{text}”", "«{text}»")
}

pub(crate) fn warning(lang: Lang, message: &str) -> String {
    format!("{}: {message}.", capitalised(warning_label(lang)))
}

pub(crate) fn line_of_log(lang: Lang, line: u64) -> String {
    tr!(lang, "It is on line {line} of the log.", "Está en la línea {line} del registro.")
}

pub(crate) fn plain_from(lang: Lang, turn: u32) -> String {
    tr!(
        lang,
        "To keep this page small, it leaves out drawing lines and other moves from turn {turn} on.",
        "Para que esta página no pese tanto, a partir del turno {turn} no incluye dibujos ni otras \
         jugadas."
    )
}

pub(crate) fn cards_held(lang: Lang, cards: usize) -> String {
    count(lang, cards, Noun::Card)
}

pub(crate) fn best_moves(lang: Lang, best: u32, choices: u32) -> String {
    if choices == 0 {
        return tr!(lang, "had no choice to make", "no tuvo nada que decidir");
    }
    let choices = count(lang, choices, Noun::Choice);
    tr!(lang, "best move in {best} of {choices}", "la mejor jugada en {best} de {choices}")
}

impl Voice<'_> {
    pub(crate) fn deals(self, dealer: Seat) -> String {
        let who = self.who(dealer);
        capitalised(&tr!(self.lang, "{who} deals", "Reparte {who}"))
    }

    pub(crate) fn may_be_a_turn(self, marked: &str) -> String {
        let turn = quoted(self.lang, marked.split('#').next().unwrap_or_default().trim());
        tr!(
            self.lang,
            "{turn} may have been a turn, and is not counted",
            "quizá {turn} fue un turno, y no se cuenta"
        )
    }

    pub(crate) fn see_variation(self, note: Option<&str>) -> String {
        let see = self.lang.pick("See the variation", "Ver la variante");
        note.map_or(see.to_owned(), |note| format!("{see}: {note}"))
    }

    /// `card` is its place in the plan, from 1.
    pub(crate) fn plan_heading(self, card: usize, cards: usize) -> String {
        match cards {
            1 => tr!(self.lang, "With the better move", "Con la mejor jugada"),
            _ => tr!(
                self.lang,
                "The plan, card {card} of {cards}, if nobody gets in its way",
                "El plan, carta {card} de {cards}, si nadie se cruza"
            ),
        }
    }

    pub(crate) fn error_after(self, turns: u32) -> String {
        let number = self.header.turn_number(turns);
        match turns {
            0 => {
                tr!(self.lang, "Something does not fit at the start", "Algo no cuadra al principio")
            }
            _ => tr!(
                self.lang,
                "Something does not fit after turn {number}",
                "Algo no cuadra después del turno {number}"
            ),
        }
    }

    /// The result, with no line's number.
    pub(crate) fn page_result(self, outcome: &Outcome) -> String {
        if outcome.is_valid() {
            self.result(outcome)
        } else {
            self.error_after(outcome.turns) + "."
        }
    }

    /// `count` is the turn's place in the game, from 1.
    pub(crate) fn suspected_turn(self, suspect: &Suspect, count: u32) -> String {
        let lang = self.lang;
        let number = self.header.turn_number(count);
        match suspect.slip {
            Slip::Card(card) => {
                let card = the_card(lang, card.rank);
                tr!(
                    lang,
                    "Perhaps turn {number} was really {card}.",
                    "Quizá en el turno {number} se jugó {card}."
                )
            }
            Slip::Player(seat) => {
                let whose = self.whose(seat);
                tr!(
                    lang,
                    "Perhaps turn {number} was really {whose}.",
                    "Quizá el turno {number} fue {whose}."
                )
            }
            Slip::Marble => tr!(
                lang,
                "Perhaps turn {number} was another move with that card.",
                "Quizá en el turno {number} se hizo otra jugada con esa carta."
            ),
            Slip::Order => tr!(
                lang,
                "Perhaps turn {number} and the next are the wrong way round.",
                "Quizá el turno {number} y el siguiente están al revés."
            ),
            Slip::Twice => {
                tr!(
                    lang,
                    "Perhaps turn {number} is written twice.",
                    "Quizá el turno {number} se anotó dos veces."
                )
            }
            Slip::Miscount(_) => tr!(
                lang,
                "Perhaps somebody miscounted just before turn {number}.",
                "Quizá alguien contó mal justo antes del turno {number}."
            ),
            Slip::Board | Slip::Dealer | Slip::Rule(_) => {
                let slip = self.slip(suspect.slip);
                tr!(lang, "Perhaps the cause is this: {slip}.", "Quizá la causa es esta: {slip}.")
            }
            _ if suspect.is_added => tr!(
                lang,
                "Perhaps something is missing before turn {number}.",
                "Quizá falta algo antes del turno {number}."
            ),
            _ => tr!(
                lang,
                "The slip may be in turn {number}.",
                "Quizá el error está en el turno {number}."
            ),
        }
    }
}
