//! Turns and lists of players in everyday words.

use tok_replay::{Game, Lang};

use crate::support::{assert_contains, codes, run_on};

const PLAYERS: &str = "players red Ana, blue Luis, green Marta";
const ON_THE_BENCH: &str = "place Luis R18";
const TWO_MARBLES: &str = "place Ana B5 G3\nplace Luis B10 Y9\nplace Marta B13";
const ONE_MARBLE: &str = "place Ana B5\nplace Luis G9\nplace Marta B13";
const NEAR_HOME: &str = "place Ana R14 G3 H1";
const AT_THE_GATE: &str = "place Ana R14 G3";

fn study(position: &str, line: &str) -> String {
    format!("study\n{PLAYERS}\n{position}\n{line}")
}

/// The last line of the log's canonical form, without its number and player.
#[track_caller]
fn last_turn(log: &str) -> String {
    assert_eq!(codes(log), [], "{log}");
    let canonical = run_on("fmt - --lang en", log).ok().out;
    canonical.lines().last().unwrap().splitn(3, ' ').last().unwrap().to_owned()
}

/// `lines` are parted by `|`.
#[track_caller]
fn assert_all_mean(position: &str, meaning: &str, lines: &str) {
    for line in lines.split('|') {
        assert_eq!(last_turn(&study(position, line.trim())), meaning, "{line}");
    }
}

#[track_caller]
fn assert_all_fail(position: &str, code: &str, lines: &str) {
    for line in lines.split('|') {
        let log = study(position, line.trim());
        assert_eq!(codes(&log), [(log.lines().count() as u64, code)], "{line}");
    }
}

#[test]
fn coming_out() {
    assert_all_mean(
        ON_THE_BENCH,
        "K out",
        "Ana sacó con rey | Ana: con el rey sale | ¡Ana sale con K! | ANA SALE CON EL REY | \
         ana saqué con un rey | 1) Ana tiró un rey y salió de la banca | * Ana 13 sale | \
         🔴 Ana K sale 👏🏽 | Ana rey, saca otra canica y se come a Luis | Ana K entra. | \
         Ana brought a marble out with a king | Ana plays the king, comes out and takes blue | \
         Ana king: gets one out… | – Ana K out!! | (1) Ana K out | *Ana K sale*",
    );
    assert_all_mean(
        ON_THE_BENCH,
        "A out",
        "Ana sale con as | Ana A sale. | ana a sale. | Ana sale con A | Ana comes out with an ace | \
         Ana A come a Luis | Ana sacó con un 1",
    );
}

#[test]
fn the_card_in_figures_and_words() {
    assert_all_mean(
        ONE_MARBLE,
        "Q B5-B17",
        "Ana doce | Ana cuina | Ana la dama | Ana avanzó 12 espacios | Ana Q avanza 12 | \
         Ana avanza doce con la reina | Ana moved twelve | Ana advances 12 with a queen",
    );
    assert_all_mean(
        ONE_MARBLE,
        "8♥ B5xB13",
        "Ana ocho de corazones | Ana 8 ♥ | Ana 8 de ♥️ come | Ana eight of hearts takes Marta | \
         Ana come a Marta con el 8♥ | Ana 8h B5xB13.",
    );
    assert_all_mean(ONE_MARBLE, "A B5-B6", "Ana avanza uno | Ana moves one | Ana as adelante");
    assert_all_mean(ONE_MARBLE, "5 B5-B10", "Ana 5️⃣ | Ana 5?! | Ana 5?? | Ana-5 | Ana plays a 5");
}

#[test]
fn the_marble_the_direction_and_the_victim() {
    assert_all_mean(
        TWO_MARBLES,
        "8 B5xB13",
        "Ana se comió a Marta con el 8 | Ana 8 come Marta | Ana 8 come al verde | \
         Ana 8 con la última | Ana con la de atrás avanza 8 | Ana 8 de B5 a B13 | \
         Ana 8 come en B13 | Ana 8 le come una canica a Marta | Ana 8 a Marta se la come | \
         Ana 8 come a la primera de Marta | Ana took Marta’s marble with an 8 | \
         Ana moves the back one 8 | Ana 8 from B5 to B13 and captures | Ana 8 la 2da",
    );
    assert_all_mean(
        TWO_MARBLES,
        "4 G3-B17",
        "Ana retrocede 4 con la primera | Ana 4 la de adelante para atrás | \
         Ana moved her front marble back 4 | Ana 4 backwards with the first one",
    );
    assert_all_mean(TWO_MARBLES, "4 B5-B9", "Ana 4 la de atrás para adelante | Ana last forward 4");
}

#[test]
fn going_home() {
    assert_all_mean(
        AT_THE_GATE,
        "5 R14-H3",
        "Ana mete con un 5 | Ana 5 a la casa | Ana cinco y entró en casa | Ana 5 llega a casa | \
         Ana went home with a five | Ana 5 enters | Ana 5 entra a C3",
    );
    assert_all_mean(
        AT_THE_GATE,
        "7 R14-H2 G3-G6",
        "Ana 7: 4 con la primera y entra, 3 con la otra",
    );
    assert_all_fail(NEAR_HOME, "syntax", "Ana 2 la de la casa | Ana 2 en casa | Ana 2 in the home");
    let last_marble = "place Ana R14 H2 H3 H4";
    assert_all_mean(last_marble, "3 R14-H1", "Ana 3 entra y gana 🎉");
    assert_all_fail(AT_THE_GATE, "no-move", "Ana 3 entra y gana");
}

#[test]
fn splits() {
    assert_all_mean(
        TWO_MARBLES,
        "7 G3-G8 B5-B7",
        "Ana 7: 5 con la primera y 2 con la última | Ana 7 (primera 5, última 2) | \
         Ana divide el siete, cinco la de adelante y dos la de atrás | Ana 7 5 y la última 2 | \
         Ana splits a 7: first 5 and last 2 | Ana 7 la primera, 5; la última, 2 | \
         Ana 7 G3-G8 y B5-B7",
    );
    assert_all_mean(TWO_MARBLES, "7 B5xB10 G3-G5", "Ana 7 (5 y 2) y come a Luis");
    assert_all_fail(TWO_MARBLES, "bad-split", "Ana 7 (5 y 3) | Ana 8 dividido");
}

#[test]
fn takes_and_home_fit_a_split_only_where_no_unsplit_move_does() {
    assert_all_mean(TWO_MARBLES, "7 G3-G5 B5xB10", "Ana 7 takes | Ana 7 la última come");
    assert_all_mean("place Ana B5 G3\nplace Luis B10 B12", "7 B5xB12", "Ana 7 takes");
    assert_all_mean("place Ana R14 G3 H2 H3", "7 R14-H1 G3-G7", "Ana 7 home | Ana 7 entra a casa");
}

#[test]
fn swaps() {
    assert_all_mean(
        TWO_MARBLES,
        "J B5<>Y9",
        "Ana cambia su última con la última de Luis | Ana joto, la de atrás cambió con Y9 | \
         Ana swapped her last marble with Luis's last | Ana cambia B5 por Y9 | \
         Ana J cambia la última con la segunda del azul",
    );
    assert_all_mean(ONE_MARBLE, "J B5<>B13", "Ana cambió con Marta | Ana jota con Marta");
    assert_all_fail(ONE_MARBLE, "ambiguous", "Ana cambia | Ana 11");
    assert_all_fail(ONE_MARBLE, "bad-swap", "Ana 8 cambia con Luis");
}

#[test]
fn folds() {
    assert_all_mean(
        ON_THE_BENCH,
        "fold",
        "Ana no tiene as ni rey | Ana no pudo salir. | Ana no tiene con qué salir y pasa | \
         Ana descartó | Ana paso 😭 | Ana no tiene jugada | Ana can’t move | Ana passed | \
         Ana has no move | Ana cannot come out | Ana tira sus cartas | Ana couldn't play",
    );
    assert_all_mean(ON_THE_BENCH, "fold 2 3 5", "Ana descartó 2, 3 y 5");
    assert_all_fail(ON_THE_BENCH, "syntax", "Ana no tiene 8 | Ana 8 pasa | Ana pasa a Luis");
}

#[test]
fn nothing_is_guessed_or_skipped() {
    assert_all_fail(
        ONE_MARBLE,
        "syntax",
        "Ana sale | Ana come a Marta | Ana takes one | Ana retrocede | Ana 8 9 | Ana 8 8 | \
         Ana 8 y 9 | Ana K Q | Ana no avanza 8 | Ana 8 sin comer | Ana 8 or 9 | Ana 8 maybe | \
         Ana 8 doesn't take | Ana 8 a Marta | Ana 4 adelante atrás | Ana-4 | Ana 14 | \
         Ana 8 come. Luis 8 | Ana 8? come | Ana 8 B5- | Ana 5 y 2 | Ana 8 🂡 | Ana de corazones",
    );
    assert_all_fail(
        ONE_MARBLE,
        "no-move",
        "Ana 5 come a Marta | Ana 8 entra a casa | Ana 8 primera come en B12 | Ana K sale y come",
    );
    assert_all_fail(ONE_MARBLE, "wrong-distance", "Ana Q avanza 11");
    assert_all_fail(ONE_MARBLE, "unknown-player", "Ana 8 come a Pedro | Pedro avanza 8");
    assert_all_fail(ONE_MARBLE, "unchecked", "Ana ocho ? | Ana 8? | Ana 8 ?.");
}

#[test]
fn a_verb_with_two_senses_is_not_taken_in_the_wrong_one() {
    assert_all_fail(ONE_MARBLE, "ambiguous", "Ana sacó un rey | Ana le salió un as");
    assert_all_mean(ONE_MARBLE, "K B5-B18", "Ana sacó un rey y avanzó 13");
    assert_all_mean(ONE_MARBLE, "8 B5xB13", "Ana sacó un 8 | Ana 8 manda a Marta a la banca");
    assert_all_fail(TWO_MARBLES, "ambiguous", "Ana takes 8 steps | Ana takes an 8");
    assert_all_mean(AT_THE_GATE, "5 R14-H3", "Ana gets one in with a 5");
    assert_all_fail(
        ONE_MARBLE,
        "syntax",
        "Ana mueve 2 canicas | Ana descarta 5 cartas | Ana me comió Marta con un 8 | \
         Ana got captured by Marta with an 8 | Ana rey con la del arranque",
    );
}

#[test]
fn names_in_full() {
    for (players, turn) in [
        ("Ana rojo, Luis azul", "Ana"),
        ("Ana (roja) y Luis (azul).", "Ana"),
        ("Ana María [rojo] Tío Luis [azul]", "ana maria"),
        ("rojo Ana María y azul Luis", "Ana María"),
        ("Ana con rojo, Luis es el azul", "Ana"),
        ("Ana rojas, Luis azules", "Ana"),
        ("Ana - rojo; Luis - azul", "Ana"),
        ("rojo (Ana), azul (Luis)", "Ana"),
        ("red O'Brien, blue Luis", "O’Brien"),
        ("D’Arcy (red) and Luis (blue)", "D'Arcy"),
        ("Mary-Jo red, Luis blue", "Mary-Jo"),
        ("Juan de Dios (rojo), Juan (azul)", "Juan de Dios"),
        ("Ana Blanca (rojo), Ana (azul)", "Ana Blanca"),
    ] {
        let log = format!(
            "jugadores: {players}\ndealer azul\nmano {turn} K 2 3 4 5\n{turn} saca con el rey\n\
             verifica {turn} R18\nopciones {turn} K"
        );
        assert_eq!(codes(&log), [], "{log}");
    }
    for players in ["Ana, Luis", "rojo Ana bleu Luis verde Marta", "Ana rojo, Luis"] {
        assert_eq!(codes(&format!("jugadores {players}")), [(1, "syntax")], "{players}");
    }
}

#[test]
fn a_player_may_be_called_by_a_word_of_the_game() {
    let log =
        "study\nplayers red Ocho, blue Con, green Dama\nplace red B5\nplace Con G9\nplace Dama B13";
    assert_eq!(last_turn(&format!("{log}\nOcho ocho come a Dama")), "8 B5xB13");
    assert_eq!(last_turn(&format!("{log}\nOcho cambia con Con")), "J B5<>G9");
}

#[test]
fn who_won() {
    let won = "place Ana R16 H2 H3 H4\nAna A home";
    for line in [
        "Ganó Ana",
        "ganó Ana!",
        "¡Ganó Ana! 🎉",
        "¡Gana Ana!",
        "Ganó el rojo",
        "Ganadora: Ana",
        "Ana ganó",
        "Ana gané",
        "2. Ana ya ganó",
        "Ana won",
        "Ana wins  # at last",
    ] {
        let canonical = run_on("fmt - --lang en", study(won, line)).ok().out;
        assert!(canonical.lines().last().unwrap().starts_with("winner red"), "{line}");
    }
    assert_all_fail(won, "wrong-result", "Ganó Luis | Luis won");
    assert_all_fail(won, "syntax", "Ana won? | Ana no ganó | Ana entra y gana | Ana ganó Luis");
    assert_all_fail(won, "unknown-player", "¿Ganó Ana? | Ganó Pedro");
    assert_eq!(codes(&format!("Ganó Ana\n{PLAYERS}")), [(1, "skipped-line")]);
}

#[test]
fn an_older_log_keeps_its_meaning() {
    // The split that captures does not make this example legal.
    assert_eq!(codes(&study(TWO_MARBLES, "figure f\nillegal Ana 7 takes")), []);
    assert_eq!(codes("players red blue\n# a remark\u{2028}red K out."), []);
}

#[test]
fn a_near_word_is_offered_only_if_the_line_would_then_be_read() {
    let help = |line: &str| {
        let found = Game::parse(&study(ONE_MARBLE, line)).diagnostics(Lang::En);
        found[0].help.join("\n")
    };
    assert_contains(&help("Ana 8 takess Marta."), "`takes`");
    assert_contains(&help("Ana advnces 8"), "`advances`");
    assert!(!help("Ana 8 B5-B13 cuarto").contains("did you mean"));
    assert!(!help("Ana 8 no takes").contains("did you mean"));
    assert!(!help("Marks 8 takes").contains("`mark`"));
}

#[test]
fn repair_mends_a_line_in_everyday_words() {
    let log = "jugadores Ana María (rojo), luis (azul)\nAna María saca con el rey\nluis no tiene\n\
               Ana María avanza 5\nAna María retrocede con el 5\nverifica rojo Az1";
    assert_contains(&run_on("repair -", log).out, "+ Ana María retrocede con el 4");
}
