//! The explanations in Spanish.

use crate::replay::Code;

/// The gist and the rule; then how both examples begin, the wrong ending and the right one.
#[rustfmt::skip]
pub(super) fn text(code: Code) -> [&'static str; 5] {
    match code {
        Code::Syntax => [
            "no se puede leer una línea",
            "Cada línea es una instrucción. Un turno es un jugador, una carta y una jugada, y la nota va entre \
             comillas. Algunas líneas tienen su lugar: las de dibujo van después de un turno o de una figura.",
            "jugadores rojo azul", "rojo K sale qué suerte", "rojo K sale \"qué suerte\"",
        ],
        Code::Header => [
            "el encabezado está incompleto o se contradice",
            "Una partida nombra de 2 a 6 jugadores, cada uno con un color del tablero y, si se quiere, un nombre que no se repita. \
             El encabezado dice cada cosa una vez, antes de empezar a jugar.",
            "partida", "jugadores rojo", "jugadores rojo azul",
        ],
        Code::Limit => [
            "el registro es más grande de lo que se puede leer",
            "Una línea mide hasta 64 KiB; una partida, 16 MiB y 100 000 turnos; una imagen, 200 líneas de dibujo; y \
             un número, nueve cifras. Un archivo puede tener cualquier cantidad de partidas.",
            "jugadores rojo azul", "10000000000. rojo K sale", "1. rojo K sale",
        ],
        Code::UnknownPlayer => [
            "una línea nombra a alguien que no juega",
            "A un jugador se le llama por un color o un nombre de la línea `jugadores`. No importan las mayúsculas \
             ni los acentos.",
            "jugadores rojo Ana azul Luis", "Anna K sale", "Ana K sale",
        ],
        Code::BadHole => [
            "el tablero no tiene ese espacio",
            "Cada color tiene 18 espacios de pista, salvo que una línea `espacios` diga otra cosa, y una casa de \
             cuatro, de C1 a C4. Después del 18 rojo sigue el 1 azul.",
            "ejemplo\ncoloca rojo R18", "rojo 2 R18-R20", "rojo 2 R18-Az2",
        ],
        Code::BadPosition => [
            "`coloca` arma una posición imposible",
            "Cada jugador tiene cuatro canicas, y todas van en una sola línea `coloca`. En un espacio cabe una \
             canica, y solo una casa puede estar llena.",
            "ejemplo\ncoloca rojo Az1", "coloca azul Az1", "coloca azul Az2",
        ],
        Code::DealOrder => [
            "una ronda, un reparto o una mano está fuera de lugar",
            "Solo se vuelve a repartir cuando nadie tiene cartas, y una ronda son dos repartos. La línea `mano` va \
             una vez por jugador, antes del primer turno del reparto.",
            "jugadores rojo azul\nrojo descarta\nazul descarta", "ronda 2", "reparto",
        ],
        Code::WrongDealer => [
            "le toca repartir a otra persona",
            "El mismo dealer hace los dos repartos de una ronda. Luego quien está a su izquierda baraja y reparte la \
             ronda siguiente.",
            "jugadores rojo azul\ndealer rojo\nazul descarta\nrojo descarta", "reparto azul", "reparto rojo",
        ],
        Code::HandSize => [
            "una mano no tiene las cartas que debe",
            "Se reparten cinco cartas a cada quien, o cuatro si juegan seis. Un descarte que muestra cartas muestra \
             todas las que quedan; con la regla descarta-una muestra una sola.",
            "jugadores rojo azul", "mano rojo K 2 3 4", "mano rojo K 2 3 4 5",
        ],
        Code::Deck => [
            "una carta sale más veces de lo que permite la baraja",
            "Los dos repartos de una ronda salen de una baraja de 52 cartas, así que en una ronda ninguna carta sale \
             dos veces y ningún valor sale más de cuatro.",
            "jugadores rojo azul\nrojo K♠ sale", "azul K♠ sale", "azul K♥ sale",
        ],
        Code::OutOfTurn => [
            "es el turno de otro jugador",
            "Empieza quien está a la izquierda del dealer y se sigue en el sentido del reloj, saltando a quien no \
             tiene cartas. Criterio nuestro: la misma persona abre los dos repartos, y descartar ocupa un turno, así \
             que hay que anotarlo.",
            "jugadores rojo azul verde\nazul K sale", "rojo A sale", "verde descarta\nrojo A sale",
        ],
        Code::NotInHand => [
            "el jugador no tiene esa carta",
            "En cada turno se gasta una carta de la mano. Si una línea `mano` dijo cuáles son, el turno debe nombrar \
             una de las que quedan.",
            "jugadores rojo azul\nmano rojo K 2 3 4 5", "rojo A sale", "rojo K sale",
        ],
        Code::MustMove => [
            "alguien descarta aunque puede mover",
            "No se vale pasar: si hay jugada hay que hacerla, aunque no convenga. Descarta quien tiene sus cuatro \
             canicas en la banca y no tiene as ni rey. Criterio nuestro: también descarta cualquier otro que no tenga \
             jugada.",
            "jugadores rojo azul\nmano rojo K 2 3 4 5", "rojo descarta", "rojo K sale",
        ],
        Code::GameOver => [
            "se sigue jugando después de la victoria",
            "Gana quien primero mete sus cuatro canicas a la casa, y ahí termina la partida.",
            "jugadores rojo azul\ncoloca rojo R16 C2 C3 C4\nrojo A R16-C1", "azul K sale", "gana rojo",
        ],
        Code::NotAStarter => [
            "esa carta no saca una canica",
            "Solo un as o un rey lleva una canica de la banca a su círculo de arranque.",
            "ejemplo", "rojo Q sale", "rojo K sale",
        ],
        Code::BenchEmpty => [
            "no queda canica que sacar",
            "Un as o un rey saca una canica solo si queda alguna en la banca. Si no, el as avanza 1 y el rey 13.",
            "ejemplo\ncoloca rojo Az1 C2 C3 C4", "rojo K sale", "rojo K Az1-Az14",
        ],
        Code::NoMarble => [
            "el jugador no tiene esa canica",
            "Cada quien mueve solo sus propias canicas, y solo las que están fuera de la banca. El verdadero error \
             suele venir de antes: una mala cuenta, o una canica comida sin que nadie lo notara.",
            "ejemplo\ncoloca rojo Az2", "rojo 5 Az1-Az6", "rojo 5 Az2-Az7",
        ],
        Code::WrongDistance => [
            "la jugada no corresponde al valor de la carta",
            "La canica avanza todo el valor de la carta: 1 con el as, 11 con la jota, 12 con la reina y 13 con el \
             rey. No se pueden perdonar pasos, ni siquiera para entrar a la casa.",
            "ejemplo\ncoloca rojo R14", "rojo 8 R14-C4", "rojo 8 R14-Az4",
        ],
        Code::NotBackward => [
            "esa jugada no puede ir hacia atrás",
            "Solo el 4 retrocede. Criterio nuestro: se queda en la pista, y nunca entra a una casa ni sale de ella.",
            "ejemplo\ncoloca rojo Az9", "rojo 5 Az9 atrás", "rojo 4 Az9 atrás",
        ],
        Code::OwnMarble => [
            "una canica cae sobre otra de su color",
            "Una canica puede rebasar a otra de su color, pero no caer ni salir sobre ella. Con la regla come-propia, \
             al caer sobre ella se la come.",
            "ejemplo\ncoloca rojo Az1 Az6", "rojo 5 Az1-Az6", "rojo 5 Az6-Az11",
        ],
        Code::MustEnterHome => [
            "una canica sigue de largo aunque puede entrar a su casa",
            "Si la cuenta termina en un espacio de la casa y nada estorba, la canica entra. Con la regla \
             entrada-opcional puede seguir de largo.",
            "ejemplo\ncoloca rojo R14", "rojo 5 R14-Az1", "rojo 5 R14-C3",
        ],
        Code::HomeOvershoot => [
            "la carta es demasiado alta para una canica en la casa",
            "Dentro de la casa una canica solo avanza y con la cuenta exacta, así que no puede pasar de C4.",
            "ejemplo\ncoloca rojo C2", "rojo 3 C2", "rojo 2 C2-C4",
        ],
        Code::HomeJump => [
            "una canica salta por encima de otra en la casa",
            "En la casa una canica nunca cae sobre otra ni la salta, ya sea que venga de la pista o que esté \
             adentro. Mueve primero las de adelante para hacer lugar.",
            "ejemplo\ncoloca rojo C1 C3", "rojo 3 C1-C4", "rojo A C1-C2",
        ],
        Code::BadSplit => [
            "el 7 no se puede dividir así",
            "El 7 se puede dividir en dos avances de al menos un paso que sumen 7. Criterio nuestro: son de dos \
             canicas distintas, uno tras otro; la regla siete-misma-canica permite usar la misma.",
            "ejemplo\ncoloca rojo Az1 V1", "rojo 7 Az1+5 V1+3", "rojo 7 Az1+5 V1+2",
        ],
        Code::BadSwap => [
            "esas canicas no se pueden cambiar",
            "La jota cambia una canica propia por la de otro jugador. Criterio nuestro: una canica en la casa no se \
             puede cambiar, y no es obligatorio que el cambio te acerque a tu casa.",
            "ejemplo\ncoloca rojo Az1 Az2\ncoloca azul V5", "rojo J Az1<>Az2", "rojo J Az1<>V5",
        ],
        Code::StartGuarded => [
            "una canica en su arranque cierra el paso",
            "Con arranque-protegido, ninguna canica rebasa ni come a una que está en su propio círculo de arranque, en \
             ningún sentido, y nadie más puede cambiarla.",
            "ejemplo\nregla arranque-protegido\ncoloca rojo Az15\ncoloca azul Az18", "rojo 5 Az15-V2", "rojo 2 Az15-Az17",
        ],
        Code::NoCapture => [
            "la jugada dice que come, y no come",
            "La `x` dice que la jugada come, y eso se revisa. El `-` no dice ni que sí ni que no.",
            "ejemplo\ncoloca rojo Az1", "rojo 5 Az1xAz6", "rojo 5 Az1-Az6",
        ],
        Code::Ambiguous => [
            "una jugada abreviada admite más de una lectura",
            "Una jugada abreviada solo se acepta si lleva a una sola posición. Di qué canica se movió, por su \
             espacio o por su lugar en la carrera: primera, segunda, tercera, cuarta o última.",
            "ejemplo\ncoloca rojo Az1 V1", "rojo 9", "rojo 9 primera",
        ],
        Code::NoMove => [
            "ninguna jugada válida corresponde a lo anotado",
            "Una jugada abreviada representa a la única jugada válida que le corresponde, así que tiene que haber \
             una. Si la carta no tiene jugada, el jugador usa otra o, si ninguna sirve, descarta.",
            "ejemplo\ncoloca rojo Az1\ncoloca azul Az7", "rojo 5 come", "rojo 6 come",
        ],
        Code::WrongResult => [
            "lo que dice `verifica` o `gana` no es cierto",
            "`verifica` enumera todas las canicas de un jugador fuera de la banca, y `gana` nombra a quien tiene las \
             cuatro en casa. Ambas deben ser ciertas en el punto donde aparecen.",
            "jugadores rojo azul\nrojo K sale", "verifica rojo Az1", "verifica rojo R18",
        ],
        Code::DuplicateFigure => [
            "dos figuras tienen el mismo nombre",
            "El nombre de una figura es el de su archivo, así que se usa una sola vez en el registro, sin importar \
             las mayúsculas.",
            "ejemplo\nfigura casa", "figura CASA", "figura casa-2",
        ],
        Code::NotIllegal => [
            "un contraejemplo es una jugada válida",
            "`ilegal` dibuja una jugada tachada junto con el motivo, así que las reglas de verdad deben rechazarla.",
            "ejemplo\ncoloca rojo C1\nfigura salto", "ilegal rojo 3 C1-C4", "legal rojo 3 C1-C4",
        ],
        Code::Unchecked => [
            "un turno no se anotó",
            "El `?` gasta una carta y no mueve nada. Si sí se movieron canicas, agrega después líneas `coloca` que \
             digan dónde quedaron.",
            "jugadores rojo azul", "rojo K ?", "rojo K sale",
        ],
        Code::Corrected => [
            "la posición se corrigió a mano",
            "Después del primer turno, `coloca` cambia la posición, como cuando en la mesa se dio por buena una mala \
             cuenta. Para comprobar el tablero sin cambiarlo, usa `verifica`.",
            "jugadores rojo azul\nrojo K sale", "coloca rojo Az1", "verifica rojo R18",
        ],
        Code::SittingOut => [
            "quien ya descartó vuelve a pasar",
            "Quien descarta espera hasta que le vuelvan a dar cartas. Criterio nuestro: eso es en el siguiente \
             reparto. Si mientras tanto se anota que pasa, no es un error y no cuenta como turno.",
            "jugadores rojo azul\nazul descarta\nrojo K sale", "azul pasa\nrojo 2", "rojo 2",
        ],
        Code::TurnNumber => [
            "el número de un turno no coincide",
            "Los números son opcionales y cuentan todos los turnos desde 1, también los descartes. Un salto suele \
             indicar que falta una línea.",
            "jugadores rojo azul\n1. rojo K sale", "3. azul descarta", "2. azul descarta",
        ],
        Code::SkippedLine => [
            "se ignoró texto anterior a la primera instrucción",
            "Lo que está antes de la primera instrucción del archivo no forma parte de la partida. Para conservar un \
             título, escribe `partida` antes de él.",
            "", "Domingo en casa\njugadores rojo azul", "partida Domingo en casa\njugadores rojo azul",
        ],
        Code::DoubtfulColour => [
            "una palabra de `jugadores` podría ser parte de un nombre",
            "Cada color de la línea `jugadores` agrega un jugador, y también la inicial de un color, como la M de \
             morado. Un nombre de varias palabras va entre comillas.",
            "", "jugadores rojo Ana M, azul Luis", "jugadores rojo \"Ana M\", azul Luis",
        ],
        Code::Encoding => [
            "los acentos de una palabra se ven mal",
            "Un registro se lee como UTF-8 o, si no, como Windows-1252. En un archivo guardado como Mac Roman o \
             para DOS, los acentos salen como otros signos, y `fmt --write` no lo toca. Ábrelo en un editor, \
             revisa los acentos y guárdalo como UTF-8.",
            "", "jugadores rojo \"ToÃ±o\", azul", "jugadores rojo \"Toño\", azul",
        ],
        Code::ReservedName => [
            "una figura tiene un nombre que Windows no admite",
            "El nombre de una figura es también el de su archivo. Windows reserva con, prn, aux, nul, com0 a com9 \
             y lpt0 a lpt9 para dispositivos. Ahí el archivo lleva un ~ después del nombre, y uno creado en otro \
             sistema no se puede copiar.",
            "ejemplo", "figura con", "figura con-rey",
        ],
        Code::OutdatedDrawing => [
            "una corrección invalida una jugada dibujada",
            "La imagen de un turno muestra la posición después de las líneas `coloca` que lo siguen. Una jugada \
             `legal` o `ilegal` que ya no corresponde a esa posición no se dibuja. Escríbela debajo de las líneas \
             `coloca`.",
            "jugadores rojo azul\nrojo K sale", "legal rojo 5\ncoloca rojo V3", "coloca rojo V3\nlegal rojo 5",
        ],
    }
}
