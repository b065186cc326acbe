//! The words of `play`: its page, and what it says in the terminal.

use super::Voice;
use super::analysis::{grade, two_chances};
use super::grammar::{capitalised, the_card};
use crate::analysis::{Bot, Mistake};
use crate::notation::{Lang, Word};
use crate::play::Tap;
use crate::rules::{Breach, Forfeit, Move, Place, Rank, Seat, Table};

phrases! {
    Label:
    OtherLanguage "Español" "English"
    NewGame "A new game of TOK" "Nueva partida de TOK"
    PlayBots "Play against the bots" "Jugar contra los bots"
    Record "Record a real table" "Anotar una partida real"
    Start "Start" "Empezar"
    Seats "Who plays" "Quiénes juegan"
    SeatsHelp "The colours go in the order in which the marbles travel round the board."
        "Los colores van en el orden en que las canicas recorren el tablero."
    Colour "Colour" "Color"
    NoSection "(not on the board)" "(no está en el tablero)"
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
    NoScript "This page needs JavaScript." "Esta página necesita JavaScript."
    OnlyBots "At least one player must be a person." "Al menos un jugador debe ser una persona."

    BotsTitle "Against the bots" "Contra los bots"
    TableTitle "At the table" "En la mesa"
    Cards "Cards" "Cartas"
    Choices "What to do with the card" "Qué hacer con la carta"
    TableFold "Fold" "Sin jugada"
    Undo "Undo" "Deshacer"
    Hint "Hint" "Consejo"
    Note "Note" "Nota"
    NoteTitle "A note on the last turn" "Una nota sobre el último turno"
    Save "Save" "Guardar"
    Cancel "Cancel" "Cancelar"
    Different "The board looks different" "El tablero se ve distinto"
    ShiftHelp "Tap a marble, the hole where it really is, and Move it. Two on the track change places."
        "Toca una canica, el espacio donde está en realidad y «Moverla». Si hay otra en la pista, se intercambian."
    Marble "Marble" "Canica"
    Hole "To the hole" "Al espacio"
    Shift "Move it" "Moverla"
    Done "Done" "Listo"
    YourMove "What you played." "Tu jugada."
    TakeBack "Take it back" "Deshacer la jugada"
    Keep "Keep it" "Dejarla así"
    Analysis "See the analysis" "Ver el análisis"
    Pace "The bots' pace" "Ritmo de los bots"
    Slow "Slow" "Lento"
    Usual "Normal" "Normal"
    Quick "Quick" "Rápido"
    Instant "No pauses" "Sin pausas"
    LastTurns "The last turns" "Últimos turnos"
    Bench "bench" "banca"

    WhoBegins "Who plays first?" "¿Quién empieza?"
    TapMarble "Tap a marble." "Toca una canica."
    TapLanding "Tap where it lands." "Toca el espacio donde cae."
    TapFirstPart "Tap where it lands. If it stops short of 7, you then move the rest."
        "Toca el espacio donde cae. Si avanza menos de 7, después mueves el resto."
    TapRest "Tap the marble that moves the rest." "Toca la canica que avanza el resto."
    TapPartner "Tap where it lands, or the marble to swap with."
        "Toca el espacio donde cae, o la canica con la que quieres cambiarla."
    TapDiscard "Throw this card in?" "¿Descartas esta carta?"
    NotYours "That marble or home is another player's." "Esa canica o esa casa es de otro jugador."
    NoMoveHint "No card has a move." "No hay jugada con ninguna carta."
    Stale "The game had changed, in another window or in its file, so nothing was done. This is how it stands."
        "La partida cambió, en otra ventana o en su archivo, así que no se hizo nada. Así está ahora."
    Gone "The program does not answer, so no turn counts now. Run “tok-replay play” with the game's file, and open the new address."
        "El programa no responde, así que no se guarda ningún turno. Ejecuta «tok-replay play» con el archivo de la partida y abre la nueva dirección."
    NotNow "That cannot be done now." "Eso no se puede hacer ahora."
}

pub(crate) fn bot_strength(lang: Lang, bot: Bot) -> &'static str {
    match bot {
        Bot::Random => lang.pick("Easy bot", "Bot fácil"),
        Bot::Greedy => lang.pick("Medium bot", "Bot intermedio"),
        Bot::Best => lang.pick("Hard bot", "Bot difícil"),
    }
}

pub(crate) fn not_saved(lang: Lang, why: &str) -> String {
    tr!(
        lang,
        "It was not saved, and does not count: {why}",
        "No se guardó, así que no cuenta: {why}"
    )
}

pub(crate) fn broken_line(lang: Lang, file: &str, line: u64, why: &str) -> String {
    tr!(
        lang,
        "{file} has been edited, and now has an error on line {line}: {why}. Correct it, and the game goes on.",
        "Se editó {file} y ahora tiene un error en la línea {line}: {why}. Corrígelo y la partida sigue."
    )
}

pub(crate) fn saved_in(lang: Lang, file: &str) -> String {
    tr!(lang, "Every turn is saved in {file}.", "Cada turno se guarda en {file}.")
}

impl Voice<'_> {
    pub(crate) fn ask_card_played(self, seat: Seat) -> String {
        let who = self.label(seat);
        tr!(self.lang, "{who}'s turn. Which card was played?", "Turno de {who}. ¿Qué carta jugó?")
    }

    /// `forfeit` is what the person must give up, if no card has a move.
    pub(crate) fn invitation(self, seat: Seat, forfeit: Option<Forfeit>) -> String {
        let who = self.label(seat);
        match forfeit {
            None => tr!(
                self.lang,
                "{who}, it is your turn. Tap a card.",
                "{who}, te toca. Elige una carta."
            ),
            Some(Forfeit::OneCard) => tr!(
                self.lang,
                "{who}, you have no move. Tap the card to throw in.",
                "{who}, no tienes jugada. Toca la carta que vas a descartar."
            ),
            Some(_) => tr!(
                self.lang,
                "{who}, none of your cards has a move.",
                "{who}, no tienes jugada con ninguna carta."
            ),
        }
    }

    pub(crate) fn uncover(self, seat: Seat) -> String {
        let who = self.label(seat);
        tr!(self.lang, "{who}: tap to see your cards", "{who}: toca para ver tus cartas")
    }

    pub(crate) fn reproach(self, mistake: &Mistake, reason: &str) -> String {
        let how_bad = capitalised(grade(self.lang, mistake.grade));
        let chances = two_chances(self.lang, mistake);
        tr!(
            self.lang,
            "{how_bad}: it {reason}. You have {chances}.",
            "{how_bad}: {reason}. Te quedas con {chances}."
        )
    }

    pub(crate) fn fold_button(self, forfeit: Forfeit) -> &'static str {
        match forfeit {
            Forfeit::Nothing => self.lang.pick("Pass", "Pasar"),
            Forfeit::WholeHand | Forfeit::OneCard => self.lang.pick("Fold", "Descartar"),
        }
    }

    /// A marble in a word: which in the race, or where off the track.
    fn marble_button(self, table: &Table, seat: Seat, place: Place) -> String {
        let lang = self.lang;
        let mover = table.mover(seat);
        let is_alone = mover.race_order(seat).len() == 1;
        match (place, mover.ordinal(seat, place)) {
            (Place::Bench, _) => Label::Bench.text(lang).to_owned(),
            _ if !table.position().has(seat, place) => tr!(lang, "the same", "la misma"),
            (Place::Track(_), Some(ordinal)) if !is_alone => {
                Word::Ordinal(ordinal).text(lang).to_owned()
            }
            (Place::Track(_), _) => tr!(lang, "on the track", "en la pista"),
            (Place::Home(_), _) => tr!(lang, "at home", "en casa"),
        }
    }

    pub(crate) fn tap_button(self, table: &Table, seat: Seat, tap: Tap) -> String {
        let lang = self.lang;
        let word = match tap {
            Tap::Marble(place) => return self.marble_button(table, seat, place),
            Tap::Partner(rival, place) => {
                return format!(
                    "{}, {}",
                    self.label(rival),
                    self.marble_button(table, rival, place)
                );
            }
            Tap::Discard => self.fold_button(Forfeit::OneCard),
            Tap::Landing(Move::Out(_)) => lang.pick("come out", "salir"),
            Tap::Landing(Move::Back(_)) => lang.pick("back", "atrás"),
            Tap::Landing(Move::Forward(step)) if step.captured.is_some() => {
                lang.pick("capture", "comer")
            }
            Tap::Landing(Move::Forward(step)) if step.enters_home() => lang.pick("home", "a casa"),
            Tap::Landing(_) => lang.pick("forward", "avanzar"),
        };
        word.to_owned()
    }

    pub(crate) fn advised(self, rank: Rank, advice: &str) -> String {
        let card = the_card(self.lang, rank);
        tr!(
            self.lang,
            "The coach would play {card}: {advice}.",
            "El entrenador jugaría {card}: {advice}."
        )
    }

    /// Why a turn is refused, as a sentence.
    pub(crate) fn why_refused(self, seat: Seat, breach: Breach) -> String {
        match breach {
            Breach::Move(refusal) => self.why_not(seat, refusal),
            _ => capitalised(&self.breach(Some(seat), breach).in_one_line()) + ".",
        }
    }
}
