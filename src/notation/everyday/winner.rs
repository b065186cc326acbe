//! Who won, in everyday words: `¡Ganó Pepe!`, `Pepe won`.

use super::tokens::{phrase, tokens};
use super::turn_number::turn_number_and_bullets;
use crate::notation::lexicon::Meaning;
use crate::notation::names::{Names, name_at_start};
use crate::notation::token::{Parsed, at_end, miss, skip};
use crate::notation::{PlayerName, Statement};

pub(super) fn winner<'a>(line: &'a str, names: &[String]) -> Parsed<'a, Statement<'a>> {
    let said = line.split('#').next().unwrap_or_default();
    // `¿Ganó Pepe?` only asks.
    if said.contains(['¿', '?']) {
        return miss(line);
    }
    let (start, _) = turn_number_and_bullets(line);
    let (rest, player) = match past(Meaning::Wins, start) {
        Some(rest) if name_at_start(names, start).is_none() => player(rest, names)?,
        _ => player_who_wins(start, names)?,
    };
    if at_end(rest) { Ok((rest, Statement::Winner(player))) } else { miss(line) }
}

/// The text after its first phrase, if that has this meaning.
fn past(meaning: Meaning, text: &str) -> Option<&str> {
    phrase(text).filter(|(_, term)| term.meaning == meaning).map(|(rest, _)| rest)
}

/// As in `Pepe` and `el rojo`.
fn player<'a>(input: &'a str, names: &[String]) -> Parsed<'a, PlayerName<'a>> {
    let start = skip(input);
    let past_article =
        past(Meaning::Definite, start).filter(|_| name_at_start(names, start).is_none());
    Names::Among(names).player(past_article.unwrap_or(start))
}

fn player_who_wins<'a>(input: &'a str, names: &[String]) -> Parsed<'a, PlayerName<'a>> {
    let (rest, player) = player(input, names)?;
    let (rest, said) = tokens(rest, names)?;
    let only_wins =
        said.iter().all(|token| token.is_any(&[Meaning::Wins, Meaning::Filler, Meaning::And]));
    if only_wins && said.iter().any(|token| token.is(Meaning::Wins)) {
        Ok((rest, player))
    } else {
        miss(input)
    }
}
