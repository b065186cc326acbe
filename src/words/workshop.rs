//! The words of the workshop.

use crate::notation::Lang;

phrases! { WorkshopLabel:
    Figures "Figures" "Figuras"
    NewFigure "A new figure" "Una figura nueva"
    ToolMarbles "Marbles" "Canicas"
    ToolMove "Move" "Jugada"
    ToolLabel "Label" "Etiqueta"
    ToolArrow "Arrow" "Flecha"
    ToolZoom "Zoom" "Zoom"
    ToolText "Text" "Texto"
    ToolGoal "Goal" "Reto"
    ToolErase "Erase" "Borrar"
    MarblesHelp "Drag a marble, or choose a colour and tap a hole." "Arrastra una canica, o elige un color y toca un espacio."
    ShiftHelp "Tap where it goes." "Toca el espacio al que va."
    ToBench "To its bench" "A su banca"
    MoveHelp "Tap a card, and then the marble that plays it." "Toca una carta y luego la canica que la juega."
    LandingHelp "Tap where the move goes on." "Toca dónde sigue la jugada."
    LabelHelp "Tap the hole or the marble to label." "Toca el espacio o la canica que quieres señalar."
    LabelText "The label. With none, the place gets a ring." "La etiqueta. Si la dejas vacía, solo se marca el lugar."
    ArrowHelp "Tap where the arrow begins." "Toca dónde empieza la flecha."
    ArrowEndHelp "Tap where it ends." "Toca dónde termina."
    ArrowText "Words for the arrow, if it needs any" "Texto de la flecha, si hace falta"
    ZoomHelp "Choose the parts of the board to show." "Elige qué partes del tablero se ven."
    TextHelp "What do you want to add?" "¿Qué quieres agregar?"
    StudyTitle "Title" "Título"
    FigureCaption "Caption" "Pie de figura"
    Paragraph "Paragraph" "Párrafo"
    AnotherPanel "Another panel" "Otro cuadro"
    HandHelp "Choose who plays, and tap the cards of their hand." "Elige quién juega y toca las cartas de su mano."
    GoalHelp "What must the pupil do?" "¿Qué hay que lograr?"
    ChooseGoal "Choose the goal" "Elegir el reto"
    GoalHoleHelp "Tap the hole to be reached." "Toca el espacio al que hay que llegar."
    AimTakes "Capture" "Comer"
    AimHome "Go home" "Entrar a casa"
    AimOut "Come out" "Salir"
    AimAt "Reach a hole" "Llegar a un espacio"
    AimBest "Best move" "Mejor jugada"
    TryIt "Try it" "Probar"
    EraseHelp "Tap what you want to erase." "Toca lo que quieres borrar."
    NothingToErase "Nothing is drawn on this figure." "Esta figura no tiene nada que borrar."
    EraseLine "Erase that line" "Borrar ese renglón"
    Line "Line" "Renglón"
    LessonText "The lesson as text. You can write here too." "La lección en texto. También puedes escribir aquí."
    ExportPng "This figure as a picture (PNG)" "Esta figura como imagen (PNG)"
    ExportSvg "This figure as a drawing (SVG)" "Esta figura como dibujo (SVG)"
    ExportHtml "The lesson, to play on a screen" "La lección, para jugar en pantalla"
    ExportPdf "The worksheet and its key (PDF)" "La hoja de ejercicios y sus respuestas (PDF)"
    ExportTok "The text, to go on with elsewhere" "El texto, para seguir en otro lado"
    DeleteLesson "Delete this lesson" "Eliminar esta lección"
    ChangedElsewhere "The lesson was changed somewhere else, and this is that version. Undo brings yours back."
        "La lección se cambió en otro lado, y esta es esa versión. Con Deshacer regresa la tuya."
    LessonNotSaved "The last changes could not be saved. Keep the text with Share."
        "No se pudieron guardar los últimos cambios. Guarda el texto desde Compartir."
}

phrases! { Remark:
    TooLong "This text is too long for the workshop." "Este texto es demasiado largo para el taller."
    MendFirst "First correct the marked line, or tap Undo." "Primero corrige el renglón marcado, o toca Deshacer."
    IsGame "This part is a game, so the board cannot change it. Tap Figures for a new one."
        "Esta parte es una partida y no se cambia desde el tablero. Toca Figuras para hacer una nueva."
    ShowsMove "The figure shows a move: erase it if it gives the answer away."
        "La figura muestra una jugada: bórrala si delata la respuesta."
    NoneLeft "That colour has no marble left on its bench." "A ese color ya no le quedan canicas en la banca."
    NotDone "That cannot be done here." "Eso no se puede hacer aquí."
}

pub(crate) fn study_title(lang: Lang, number: usize) -> String {
    tr!(lang, "Lesson {number}", "Lección {number}")
}

pub(crate) fn crossed_out(lang: Lang, why: &str) -> String {
    tr!(
        lang,
        "That move is not allowed, so it is drawn crossed out. {why}",
        "Esa jugada no se vale, así que se dibuja tachada. {why}"
    )
}

pub(crate) fn solution_count(lang: Lang, count: u64) -> String {
    match count {
        1 => tr!(lang, "The exercise has one solution.", "El ejercicio tiene una sola solución."),
        _ => tr!(
            lang,
            "The exercise has {count} solutions.",
            "El ejercicio tiene {count} soluciones."
        ),
    }
}

#[cfg(feature = "pdf")]
pub(crate) fn fault_at(lang: Lang, line: u64, fault: &str) -> String {
    tr!(lang, "Line {line}: {fault}", "Renglón {line}: {fault}")
}
