//! The words of a league.

use super::grammar::{Noun, count};
use crate::analysis::league::{Feat, MOST_PEOPLE, Refusal, Source, Why};
use crate::notation::{Date, Lang, MONTHS};

phrases! { Heading:
    League "The TOK league" "La liga de TOK"
    Standings "Standings" "Tabla de posiciones"
    Player "Player" "Jugador"
    Games "games" "jugó"
    Wins "wins" "ganó"
    Beyond "extra" "de más"
    Run "run" "racha"
    BeyondKey "“Extra” is the wins beyond those that chance would give: at a table of four, one game in four. It sets the order."
        "«De más» son las victorias por encima de las que tocan por pura suerte: en una mesa de cuatro, una de cada cuatro. Eso decide el orden."
    Captures "Who eats whom" "Quién se come a quién"
    CapturesKey "Each row says how many marbles that player has captured from each of the others."
        "Cada renglón dice cuántas canicas le ha comido esa persona a cada una de las demás."
    Luck "Luck with the cards" "La suerte con las cartas"
    Records "Records" "Récords"
    Alike "The same person?" "¿Son la misma persona?"
    LeftOut "Games that do not count" "Partidas que no cuentan"
    NoGames "No finished game counts yet." "Todavía no hay partidas terminadas que cuenten."
}

pub(crate) fn day(lang: Lang, date: Date) -> String {
    let [english, spanish] = MONTHS[date.month() as usize - 1];
    let (day, year) = (date.day(), date.year());
    tr!(lang, "{day} {english} {year}", "{day} de {spanish} de {year}")
}

pub(crate) fn overview(lang: Lang, games: usize, days: Option<[Date; 2]>) -> String {
    let games = count(lang, games, Noun::Game);
    match days.map(|days| days.map(|date| day(lang, date))) {
        None => games,
        Some([first, last]) if first == last => {
            tr!(lang, "{games}, on {first}", "{games}, el {first}")
        }
        Some([first, last]) => {
            tr!(lang, "{games}, from {first} to {last}", "{games}, del {first} al {last}")
        }
    }
}

pub(crate) fn run(lang: Lang, run: i32) -> String {
    let games = run.unsigned_abs();
    match run {
        1 => tr!(lang, "won the last", "ganó la última"),
        2.. => tr!(lang, "{games} wins in a row", "{games} al hilo"),
        _ => tr!(lang, "{games} with no win", "{games} sin ganar"),
    }
}

/// `luck` is in games won.
pub(crate) fn luck(lang: Lang, luck: f64) -> String {
    let games = count(lang, luck.abs().round() as u64, Noun::Game);
    match luck.round() {
        1.0.. => tr!(
            lang,
            "good cards, which have won them about {games}",
            "buenas cartas, que le han hecho ganar como {games}"
        ),
        ..=-1.0 => tr!(
            lang,
            "bad cards, which have cost them about {games}",
            "malas cartas, que le han costado como {games}"
        ),
        _ => tr!(lang, "neither good cards nor bad", "cartas ni buenas ni malas"),
    }
}

pub(crate) fn favourite_victim(lang: Lang, who: &str, victim: &str, marbles: u32) -> String {
    let marbles = count(lang, marbles, Noun::Marble);
    tr!(
        lang,
        "{who} has captured {marbles} from {victim}.",
        "{who} le ha comido {marbles} a {victim}."
    )
}

/// A record's name, and what was done.
pub(crate) fn record(lang: Lang, feat: Feat, who: &str) -> (&'static str, String) {
    match feat {
        Feat::Shortest(turns) => {
            let turns = count(lang, turns, Noun::Turn);
            let name = lang.pick("The shortest game", "La partida más corta");
            (name, tr!(lang, "{who} won in {turns}.", "{who} ganó en {turns}."))
        }
        Feat::Comeback(chance) => {
            let odds = (chance * 100.0).round().max(1.0);
            let told = tr!(
                lang,
                "{who} won from where only {odds} in 100 would.",
                "{who} ganó cuando solo tenía {odds}% de probabilidad."
            );
            (lang.pick("The biggest comeback", "La mayor remontada"), told)
        }
        Feat::Captures(marbles) => {
            let marbles = count(lang, marbles.0, Noun::Marble);
            let told = tr!(
                lang,
                "{who} captured {marbles} in one game.",
                "{who} se comió {marbles} en una partida."
            );
            (lang.pick("The most captures", "Más canicas comidas"), told)
        }
    }
}

/// A game by its title and its day and any file that it is in.
pub(crate) fn game(lang: Lang, source: &Source, file: Option<&str>) -> String {
    let number = source.number;
    let place = file.map(|file| tr!(lang, "{file}, game {number}", "{file}, partida {number}"));
    let parts = source.title.clone().into_iter().chain(source.day.map(|date| day(lang, date)));
    let named = parts.chain(place).collect::<Vec<_>>().join(" · ");
    if named.is_empty() {
        tr!(lang, "A game with no title", "Una partida sin título")
    } else {
        named
    }
}

pub(crate) fn at_turn(lang: Lang, game: &str, turn: usize) -> String {
    tr!(lang, "{game}, turn {turn}", "{game}, turno {turn}")
}

pub(crate) fn why(lang: Lang, why: Why) -> String {
    match why {
        Why::Broken { line } => {
            tr!(lang, "it has an error, on line {line}", "tiene un error, en la línea {line}")
        }
        Why::Unfinished => tr!(lang, "it is unfinished", "no se terminó"),
        Why::AgainstBots => tr!(lang, "it is against bots", "es contra bots"),
        Why::Study => tr!(lang, "it is a study", "es un ejemplo"),
        Why::Undated => tr!(
            lang,
            "it has no date with a day, a month and a year",
            "no tiene una fecha con día, mes y año"
        ),
        Why::Repeated => {
            tr!(lang, "it is a copy of one that counts", "es copia de otra que sí cuenta")
        }
    }
}

pub(crate) fn alike(lang: Lang, [one, other]: [&str; 2]) -> String {
    tr!(
        lang,
        "{one} and {other} count as two people.",
        "{one} y {other} cuentan como dos personas."
    )
}

pub(crate) fn how_to_merge(lang: Lang, [one, other]: [&str; 2]) -> String {
    tr!(
        lang,
        "If they are one, add --same \"{one}={other}\".",
        "Si son una sola, agrega --same \"{one}={other}\"."
    )
}

pub(crate) fn unknown_name(lang: Lang, name: &str) -> String {
    tr!(
        lang,
        "--same names {name}, who plays in no game that counts",
        "--same menciona a {name}, que no juega en ninguna de las partidas que cuentan"
    )
}

pub(crate) fn and_more(lang: Lang, more: usize) -> String {
    tr!(lang, "and {more} more", "y {more} más")
}

pub(crate) fn refusal(lang: Lang, refusal: &Refusal, has_files: bool) -> String {
    match refusal {
        Refusal::PlayEachOther(source, [one, other]) => {
            let game = game(lang, source, has_files.then_some(&source.file));
            tr!(
                lang,
                "{one} and {other} cannot be one person, since they play each other: {game}",
                "{one} y {other} no pueden ser la misma persona, porque juegan en la misma partida: {game}"
            )
        }
        Refusal::TooManyPeople => tr!(
            lang,
            "a league has {MOST_PEOPLE} players at most",
            "una liga tiene {MOST_PEOPLE} jugadores como máximo"
        ),
    }
}
