//! The text of `--help`.

/// The Spanish for a word that stands for a value in a usage line.
pub(crate) fn spanish_placeholder(english: &str) -> Option<&'static str> {
    Some(match english {
        "ADDRESS" => "IP",
        "CARDS" => "CARTAS",
        "CODE" => "CÓDIGO",
        "COLOUR,…" => "COLOR,…",
        "DIR" => "CARPETA",
        "FILE" => "ARCHIVO",
        "LIST" => "LISTA",
        "NAME=COMMAND" => "NOMBRE=COMANDO",
        "SECONDS" => "SEGUNDOS",
        "SENDER=PLAYER" => "REMITENTE=JUGADOR",
        "NAME" => "NOMBRE",
        "OUT" => "SALIDA",
        "P" => "J",
        "PATH" => "RUTA",
        "PIXELS" => "PÍXELES",
        "SIZE" => "TAMAÑO",
        _ => return None,
    })
}

phrases! {
    Help:
    Name "NAME" "NOMBRE"
    FontNotice "Font notice" "Aviso de la fuente"
    Usage "Usage" "Uso"
    MainUsage "tok-replay [OPTIONS] <FILE>\n       tok-replay <COMMAND> …"
        "tok-replay [OPCIONES] <ARCHIVO>\n     tok-replay <COMANDO> …"
    AnyOptions "[OPTIONS]" "[OPCIONES]"
    Commands "Commands" "Comandos"
    ForEveryDay "For everyday use" "Para todos los días"
    ToCheck "To check and mend a log" "Para revisar y corregir un registro"
    ToMakeFigures "To make figures and lessons" "Para hacer figuras y lecciones"
    ForProgrammers "For many games, and for programmers" "Para muchas partidas, y para programadores"
    Arguments "Arguments" "Argumentos"
    Options "Options" "Opciones"
    Examples "Examples" "Ejemplos"
    ShowUsage "Show this help" "Muestra esta ayuda"
    ShowVersion "Show the version" "Muestra la versión"
    Language "The language of the output: en or es (default: the log's, or else the system's)"
        "El idioma de la salida: en o es (por omisión, el del registro o el del sistema)"

    Main "Checks a log of the marble game TOK, and draws and summarises every turn"
        "Revisa el registro de una partida de TOK, y dibuja y resume cada turno"
    MainExamples
"  tok-replay play                       play against the bots
  tok-replay rules                      read the rules
  tok-replay analyze game.tok           see the mistakes and the luck
  tok-replay league sundays/            see who is ahead
  tok-replay game.tok                   check it, and write game.replay/
  tok-replay game.tok --turns 40-50     only these turns
  tok-replay check logs/                check every .tok file below a folder

Exit code: 0 if all is valid, 1 if a log has an error, 2 for wrong usage or a
file that cannot be read or written.  En español: tok-replay --lang es --help"
"  tok-replay play                       juega contra los bots
  tok-replay rules                      muestra las reglas
  tok-replay analyze partida.tok        muestra los errores y la suerte
  tok-replay league domingos/           muestra quién va ganando
  tok-replay partida.tok                la revisa y escribe partida.replay/
  tok-replay partida.tok --turns 40-50  solo estos turnos
  tok-replay check registros/           revisa todos los .tok de una carpeta

Código de salida: 0 si todo es válido, 1 si un registro tiene un error, 2 si el
uso es incorrecto o un archivo no se puede leer o escribir."
    File "The log, or - for standard input" "El registro, o - para la entrada estándar"
    Paths "Logs, folders to search for .tok files, or - for standard input"
        "Registros, carpetas donde buscar archivos .tok, o - para la entrada estándar"
    ReplayFolder "The folder to write (default: the log's name with .replay, here)"
        "La carpeta de salida (por omisión, el nombre del registro con .replay, en la carpeta \
         actual)"
    Game "Only this game of the file, counted from 1"
        "Solo esta partida del archivo, contando desde 1"
    Turns "Print and draw only these turns, such as 40-50"
        "Muestra y dibuja solo estos turnos, por ejemplo 40-50"
    Json "Print JSON, one line a game" "Escribe JSON, una línea por partida"
    Quiet "Print only errors and warnings" "Muestra solo errores y avisos"
    Watch "Do it again each time the log is saved" "Lo repite cada vez que se guarda el registro"
    Jobs "How many threads to use (default: one a core)"
        "Cuántos hilos usar (por omisión, uno por núcleo)"

    Format "The pictures' format: svg, png or pdf (default: svg)"
        "El formato de las imágenes: svg, png o pdf (por omisión, svg)"
    Width "A PNG's width (default: 1600)" "El ancho de un PNG (por omisión, 1600)"
    Theme "wood, book, mono, dark, or a theme file" "wood, book, mono, dark o un archivo de tema"
    Background "paper, or none for a see-through picture (default: paper)"
        "El fondo: paper, o none para una imagen transparente (por omisión, paper)"
    Scale "The millimetres from one hole to the next, from 0.5 to 100; all pictures get one scale"
        "Los milímetros de un espacio al siguiente, de 0.5 a 100; todas las imágenes quedan a la \
         misma escala"
    Dpi "A PNG's resolution, from 10 to 4800 (default with --scale: 300)"
        "La resolución de un PNG, de 10 a 4800 (con --scale, 300 por omisión)"
    OutlineText "Draw text as outlines, so that an SVG or a PDF needs no font"
        "Convierte el texto a curvas, para que un SVG o un PDF no necesite fuentes"
    NoCaptions "Leave out the title and the captions" "Omite el título y los pies de figura"
    Paper "A PDF's page: letter, half-letter, a4, a5, or such as 148x210mm (default: letter; a5 for \
           the rule book)"
        "La página de un PDF: carta, media-carta, a4, a5 o una medida como 148x210mm (por omisión, \
         carta; a5 para el reglamento)"
    Booklet "Two pages to each side of a sheet, in the order for folding"
        "Dos páginas por cara, en el orden para doblar las hojas como cuadernillo"
    Pages "Set the text larger or smaller, to fill just this many pages"
        "Agranda o reduce la letra para llenar justo este número de páginas"
    Bleed "For a print shop: this much bleed, such as 3mm, and crop marks"
        "Para la imprenta: este rebase, por ejemplo 3mm, y marcas de corte"
    OwnText "Your own text of the rules (.txt, .md or .docx), to set with the figures"
        "Tu propio texto de las reglas (.txt, .md o .docx), para ilustrarlo con las figuras"
    Course "The course, in place of the rule book" "El curso, en lugar del reglamento"
    Answers "The answers at the end, left out, or alone (default: at the end; folded away in HTML)"
        "Las respuestas al final (end), sin ellas (none) o solas (only); por omisión, al final, y \
         plegadas en HTML"
    BookDocument "The .html or .pdf file to write, or a .tok file for the book's source"
        "El archivo .html o .pdf de salida, o un .tok para obtener el original editable"
    Document "The .html or .pdf file to write" "El archivo .html o .pdf de salida"

    Check "Check logs, and write nothing" "Revisa registros sin escribir nada"
    CheckExamples
"  tok-replay check game.tok
  tok-replay check --strict --json logs/"
"  tok-replay check partida.tok
  tok-replay check --strict --json registros/"
    Strict "Fail on a warning too" "Falla también si hay avisos"

    Show "Show one position, as text or as a picture"
        "Muestra una posición, como texto o como imagen"
    ShowExamples
"  tok-replay show game.tok --turn 40
  tok-replay show game.tok -o last.svg"
"  tok-replay show partida.tok --turn 40
  tok-replay show partida.tok -o final.svg"
    ShowGame "The game of the file, counted from 1 (default: the first)"
        "La partida del archivo, contando desde 1 (por omisión, la primera)"
    Turn "The position after this turn; 0 is the opening (default: the last)"
        "La posición después de este turno; 0 es la inicial (por omisión, la última)"
    Study "Print it as the lines of a study, to paste into a log"
        "La escribe como las líneas de un ejemplo, para pegarlas en un registro"
    Picture "Write a picture to this .svg, .png or .pdf file"
        "Escribe una imagen en este archivo .svg, .png o .pdf"

    Moves "List the legal moves in a position" "Lista las jugadas posibles en una posición"
    MovesExamples
"  tok-replay moves game.tok --turn 40 --rank
  tok-replay moves game.tok --turn 40 --player blue --cards \"4 7 J\""
"  tok-replay moves partida.tok --turn 40 --rank
  tok-replay moves partida.tok --turn 40 --player azul --cards \"4 7 J\""
    Player "Whose moves, by colour or name (default: who is to move)"
        "El jugador, por color o nombre (por omisión, el que tiene el turno)"
    Rank "Put the best move first, and give each one's win chance"
        "Pone primero la mejor jugada y da la probabilidad de ganar con cada una"
    Cards "With these cards (default: the known hand, or else every rank)"
        "Con estas cartas (por omisión, la mano si se conoce o, si no, todas)"

    Repair "Find the slips in a log, and propose the edits that make it legal"
        "Encuentra los errores de un registro y propone los cambios que lo dejan válido"
    RepairExamples
"  tok-replay repair table.tok                  show the edits
  tok-replay repair table.tok -o mended.tok    make them in a copy
  tok-replay repair table.tok --ask --write    answer what the log cannot tell"
"  tok-replay repair mesa.tok                   muestra los cambios
  tok-replay repair mesa.tok -o corregida.tok  los aplica en una copia
  tok-replay repair mesa.tok --ask --write     pregunta lo que el registro no dice"
    RepairWrite "Make the sure edits in the log itself" "Aplica los cambios seguros en el mismo registro"
    RepairOutput "Write a copy with the sure edits made, or - to print it"
        "Escribe una copia con los cambios seguros, o - para mostrarla"
    Ask "Ask about what the log leaves in doubt" "Pregunta lo que el registro deja en duda"
    Guess "Make the likeliest edit where there is doubt, and say so in its comment"
        "Si varios cambios cuadran, aplica el más probable y lo dice en su comentario"

    Import "Make a log of a WhatsApp chat, a sheet, other rough notes, or JSON"
        "Convierte en registro un chat de WhatsApp, una hoja de cálculo, otras notas o JSON"
    ImportExamples
"  tok-replay import chat.txt --players \"red Ana, blue Luis\" -o game.tok
  tok-replay import sheet.csv -o game.tok"
"  tok-replay import chat.txt --players \"rojo Ana, azul Luis\" -o partida.tok
  tok-replay import hoja.csv -o partida.tok"
    Notes "The notes, or - for standard input" "Las notas, o - para la entrada estándar"
    ImportPlayers "Who has which colour, if the notes do not say"
        "Qué color tiene cada quien, si las notas no lo dicen"
    Same "Who a sender of the chat is; it may be repeated"
        "Qué jugador es un remitente del chat; se puede repetir"
    KeepChatter "Keep the messages that are no turns, as comments (default: leave them out)"
        "Conserva como comentarios los mensajes que no son turnos (por omisión, se omiten)"
    ImportOutput "The log to write (default: print it)"
        "El registro de salida (por omisión, se muestra)"

    Fmt "Print logs in the canonical form; with --lang, translated"
        "Escribe registros en la forma estándar; con --lang, los traduce"
    FmtExamples
"  tok-replay fmt table.tok --lang en
  tok-replay fmt --write *.tok"
"  tok-replay fmt mesa.tok --lang es
  tok-replay fmt --write *.tok"
    Write "Replace each file, unless it has errors"
        "Reemplaza cada archivo, salvo que tenga errores"
    FmtCheck "Change nothing, and fail if a file is not canonical"
        "No cambia nada, y falla si un archivo no está en la forma estándar"

    Figures "Write a log's named figures" "Escribe las figuras de un registro"
    FiguresExamples
"  tok-replay figures course.tok -o figures
  tok-replay figures course.tok -o figures --format png --width 2400 --theme book"
"  tok-replay figures curso.tok -o figuras
  tok-replay figures curso.tok -o figuras --format png --width 2400 --theme book"
    FigureFolder "The folder to write them in" "La carpeta donde escribirlas"

    Lesson "Make one document of a log's titles, prose and figures"
        "Reúne en un documento los títulos, textos y figuras de un registro"
    LessonExamples
"  tok-replay lesson course.tok -o course.html
  tok-replay lesson course.tok -o course.pdf --paper a4 --theme book
  tok-replay lesson course.tok -o worksheet.pdf --answers none"
"  tok-replay lesson curso.tok -o curso.html
  tok-replay lesson curso.tok -o curso.pdf --paper a4 --theme book
  tok-replay lesson curso.tok -o ejercicios.pdf --answers none"

    League "Who is ahead, who eats whom and who has the luck, over many games"
        "Quién va ganando, quién se come a quién y quién tiene suerte, en muchas partidas"
    LeagueExamples
"  tok-replay league sundays/
  tok-replay league sundays/ --same \"Gran=Granny\" --from 2027 -o league.png"
"  tok-replay league domingos/
  tok-replay league domingos/ --same \"Abue=Abuela\" --from 2027 -o liga.png"
    LeagueSame "These two names are one person, who is shown by the second; it may be repeated"
        "Estos dos nombres son la misma persona, y se muestra el segundo; se puede repetir"
    LeagueOutput "A page (.html), a card for a chat (.png), a sheet (.csv) or .json (default: text)"
        "Una página (.html), una tarjeta para el chat (.png), una hoja (.csv) o .json (por omisión, texto)"
    From "Only games from this day, month or year on" "Solo las partidas desde este día, mes o año"
    To "Only games up to this day, month or year" "Solo las partidas hasta este día, mes o año"

    Puzzles "Make a lesson of positions from real games, each with one clearly best move"
        "Arma una lección con posiciones de partidas reales en las que una jugada es claramente la mejor"
    PuzzlesExamples
"  tok-replay puzzles sundays/ --player Ana -o puzzles.tok
  tok-replay lesson puzzles.tok -o puzzles.html"
"  tok-replay puzzles domingos/ --player Ana -o retos.tok
  tok-replay lesson retos.tok -o retos.html"
    PuzzlesPlayer "Only the turns of this name or colour" "Solo los turnos de este nombre o color"
    PuzzlesCount "How many puzzles, from 1 to 200 (default: 10)"
        "Cuántos retos, de 1 a 200 (por omisión, 10)"

    Rules "The illustrated rule book; as text unless -o is given"
        "El reglamento ilustrado; como texto, si no se indica -o"
    RulesExamples
"  tok-replay rules -o rules.pdf
  tok-replay rules -o to-fold.pdf --paper half-letter --booklet
  tok-replay rules --text ours.docx --holes 16 -o box.pdf --pages 4 --booklet --bleed 3mm
  tok-replay rules --figures figures --theme mono"
"  tok-replay rules --lang es -o reglas.pdf
  tok-replay rules --lang es -o para-doblar.pdf --paper media-carta --booklet
  tok-replay rules --text reglas.docx --holes 16 -o caja.pdf --pages 4 --booklet --bleed 3mm
  tok-replay rules --lang es --figures figuras --theme mono"
    BookFigures "Write the figures alone in this folder, as fig-1 and so on"
        "Escribe solo las figuras en esta carpeta, como fig-1, fig-2, etc."

    Animate "Animate some turns, as a GIF or an SVG" "Anima algunos turnos, como GIF o SVG"
    AnimateExamples
"  tok-replay animate game.tok --turns 40-59 -o clip.gif
  tok-replay animate course.tok --game 7 -o special.svg --theme book"
"  tok-replay animate partida.tok --turns 40-59 -o clip.gif
  tok-replay animate curso.tok --game 7 -o especial.svg --theme book"
    Square "Make it square" "La hace cuadrada"
    ClipCaptions "What was played, your own notes and captions, or no words (default: auto)"
        "Lo que se jugó (auto), tus propias notas y pies (author) o ningún texto (none)"
    AnimatedTurns "Only these turns, such as 40-59 (default: all)"
        "Solo estos turnos, por ejemplo 40-59 (por omisión, todos)"
    Animation "The .gif or .svg file to write" "El archivo .gif o .svg de salida"
    AnimationWidth "Its width in pixels (default: 720)" "Su ancho en píxeles (por omisión, 720)"

    Explain "Explain an error, a warning or a house rule; with no code, list them"
        "Explica un error, un aviso o una variante; sin código, los enumera"
    ExplainExamples
"  tok-replay explain home-jump
  tok-replay explain"
"  tok-replay explain home-jump
  tok-replay explain"
    Code "The code in brackets after `error` or `warning`, or a house rule's name"
        "El código entre corchetes que sigue a `error` o `aviso`, o el nombre de una variante"

    Analyze "Win chances, mistakes and luck, turn by turn"
        "Probabilidad de ganar, errores y suerte, turno por turno"
    AnalyzeExamples
"  tok-replay analyze game.tok
  tok-replay analyze game.tok --rollouts 200 -o game.analysis"
"  tok-replay analyze partida.tok
  tok-replay analyze partida.tok --rollouts 200 -o partida.analisis"
    AnalysisFolder "Also write the replay folder here, with a chart and a diagram of each blunder"
        "Escribe también la repetición en esta carpeta, con una gráfica y un diagrama de cada \
         error grave"
    Rollouts "Play each close call out this many times; 0 is a quick look (default: only what may be \
              a mistake, until that is clear)"
        "Simula este número de veces cada decisión reñida; 0 es un vistazo rápido (por omisión, \
         solo las que podrían ser errores, hasta aclararlo)"

    Play "Play against the bots, record a real game or make a lesson, in the browser"
        "Juega contra los bots, anota una partida real o prepara una lección, en el navegador"
    PlayExamples
"  tok-replay play                              a new game
  tok-replay play sunday.tok                   begin that one, or go on with it
  tok-replay play sunday.tok --listen 0.0.0.0  with a QR code for a phone
  tok-replay play lesson.tok --workshop        make figures and exercises"
"  tok-replay play                               una partida nueva
  tok-replay play domingo.tok                   empieza esa partida, o la continúa
  tok-replay play domingo.tok --listen 0.0.0.0  con un código QR para el teléfono
  tok-replay play leccion.tok --workshop        haz figuras y ejercicios"
    Workshop "Open the workshop (default: only if the file ends in a study)"
        "Abre el taller (por omisión, solo si el archivo termina en un ejemplo)"
    PlayFile "The log to begin or go on with (default: a new one, named by the date)"
        "El registro que se empieza o se continúa (por omisión, uno nuevo con la fecha)"
    NoOpen "Do not open the browser" "No abre el navegador"
    Port "The port to listen on (default: any that is free)"
        "El puerto en el que escucha (por omisión, uno libre)"
    Listen "Let a phone in: this computer's IP address on the network, or 0.0.0.0 for all"
        "Deja entrar a un teléfono: la dirección IP de esta computadora en la red, o 0.0.0.0 para todas"
    PlaySeed "The seed of a new game's shuffles (default: a random one)"
        "La semilla con que se baraja una partida nueva (por omisión, una al azar)"

    Export "Print all that logs say, as JSON or CSV" "Escribe todo lo que dicen los registros, en JSON o CSV"
    ExportExamples
"  tok-replay export bots.tok -o bots.jsonl
  tok-replay export logs/ -o turns.csv"
"  tok-replay export bots.tok -o bots.jsonl
  tok-replay export registros/ -o turnos.csv"
    TextOutput "The file to write (default: print it)"
        "El archivo de salida (por omisión, se muestra)"
    ExportFormat "json, a line for each game, or csv, a row for each turn (default: csv for a .csv \
                  file, and else json)"
        "json, una línea por partida, o csv, una fila por turno (por omisión, csv para un archivo \
         .csv y, si no, json)"

    Select "Print the games that match, as they are written"
        "Muestra las partidas que cumplen las condiciones, tal como están escritas"
    SelectExamples
"  tok-replay select bots.tok --game 2,5-9
  tok-replay select logs/ --winner Ana --turns 100-150 --unique --split won"
"  tok-replay select bots.tok --game 2,5-9
  tok-replay select registros/ --winner Ana --turns 100-150 --unique --split ganadas"
    SelectGames "These games of each file, counted from 1, such as 2,5-9"
        "Estas partidas de cada archivo, contando desde 1, por ejemplo 2,5-9"
    SelectPlayer "This name or colour plays; it may be repeated"
        "Juega este nombre o color; se puede repetir"
    SelectWinner "This name or colour wins" "Gana este nombre o color"
    SelectPlayers "So many play" "Hay este número de jugadores"
    SelectTurns "So many turns long, such as 100-150, 0-80 or 200-"
        "Con este número de turnos, por ejemplo 100-150, 0-80 o 200-"
    SelectValid "With no error" "Sin errores"
    SelectInvalid "With an error" "Con algún error"
    Unique "Only the first of those with the same play, however it is spelt"
        "Solo la primera de las que tienen las mismas jugadas, se escriban como se escriban"
    Split "Write each to a file of its own in this folder"
        "Escribe cada una en su propio archivo, dentro de esta carpeta"

    Stats "Figures over many games" "Estadísticas de muchas partidas"
    StatsExamples
"  tok-replay stats logs/
  tok-replay simulate --games 1000 | tok-replay stats - --json"
"  tok-replay stats registros/
  tok-replay simulate --games 1000 | tok-replay stats - --json"
    StatsJson "Print one line of JSON" "Escribe una línea de JSON"

    Simulate "Have bots play whole games, and print them as a log"
        "Pone a unos bots a jugar y escribe sus partidas"
    SimulateExamples
"  tok-replay simulate --games 100 --seed 7 -o bots.tok
  tok-replay simulate --players 2 --bots greedy,random --rule guarded-start"
"  tok-replay simulate --games 100 --seed 7 -o bots.tok
  tok-replay simulate --players 2 --bots greedy,random --rule arranque-protegido"
    Players "How many play, from 2 to 6 (default: one for each bot named, or else 4)"
        "Cuántos juegan, de 2 a 6 (por omisión, uno por cada bot indicado o, si no, 4)"
    Games "How many games (default: 1)" "Cuántas partidas (por omisión, 1)"
    Seed "The same seed gives the same result (default: 1)"
        "La misma semilla da el mismo resultado (por omisión, 1)"
    Bots "random, greedy or best: one for all, or one each in board order (default: greedy)"
        "random, greedy o best: uno para todos, o uno por jugador en el orden del tablero (por \
         omisión, greedy)"
    OutsideBot "A program that plays, to be named in --bots; this may be repeated"
        "Un programa que juega, para nombrarlo en --bots; se puede repetir"
    Rotate "Play each set of deals once for each seat, with the bots moved round"
        "Juega los mismos repartos una vez por asiento, rotando los bots"
    MoveTime "How long an outside bot may take for a move (default: 10)"
        "Cuánto puede tardar un bot externo en cada jugada (por omisión, 10)"
    Rule "A house rule, which may be repeated" "Una variante de las reglas; se puede repetir"
    Board "The board's colours, clockwise, such as red,blue,green"
        "Los colores del tablero en el sentido del reloj, por ejemplo rojo,azul,verde"
    Holes "Holes in a section, from 12 to 24 (default: 18)"
        "Espacios por sección, de 12 a 24 (por omisión, 18)"
    Gate "The gate's number (default: two before the start)"
        "El número de la entrada (por omisión, dos antes del arranque)"

    Completions "Print a shell's completions" "Escribe el autocompletado para un shell"
    CompletionsExamples
"  tok-replay completions bash > ~/.local/share/bash-completion/completions/tok-replay"
"  tok-replay completions bash > ~/.local/share/bash-completion/completions/tok-replay"
    Shell "bash, elvish, fish, powershell or zsh" "bash, elvish, fish, powershell o zsh"

    Man "Print the manual page" "Escribe la página del manual"
    ManExamples "  tok-replay man | man -l -" "  tok-replay man --lang es | man -l -"
}
