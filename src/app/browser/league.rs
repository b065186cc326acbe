//! The league of the app's saved games, and a game of which only the result is known.

use serde_json::json;

use super::kept::Kept;
use super::messages::{Answer, BareResult, LeagueJson, LeagueRequest};
use crate::app::league::{Form, Options, gather};
use crate::app::{Collected, Input, Job, Languages, Period};
use crate::canonical::format;
use crate::import::JsonGame;
use crate::notation::Lang;
use crate::play::one_line;
use crate::report::league::{Reader, Sheet, league_csv};
use crate::report::page::sentence;
use crate::rules::Colour;
use crate::source::GameText;
use crate::words::Voice;
use crate::words::app::AppLabel;

pub(super) fn league(LeagueRequest { games, same }: LeagueRequest, lang: Lang) -> String {
    let logs = games.iter().map(|[id, log]| Ok(Input::of(id, log)));
    let options = Options { same, period: Period::default(), form: Form::Html };
    let mut output = Collected::default();
    let languages = Languages { asked: Some(lang), usual: lang };
    let league = match gather(
        logs,
        &options,
        Reader::App,
        &mut Job { languages, ..Job::new(&mut output) },
    ) {
        Ok((league, _)) => league,
        Err(error) => return Answer::Error { text: sentence(&error.message(lang), lang) }.json(),
    };
    let sheet = Sheet::of(&league, lang, Reader::App);
    Answer::League {
        league: LeagueJson {
            names: league
                .standings()
                .iter()
                .map(|standing| league.name(standing.person).to_owned())
                .collect(),
            html: sheet.part_of_page(),
            card: sheet.card(),
            page: sheet.page(),
            csv: String::from_utf8_lossy(&league_csv(&league)).into_owned(),
        },
    }
    .json()
}

/// Nobody is asked for the colours, which make no difference to a league.
pub(super) fn result(
    BareResult { names, date }: BareResult,
    lang: Lang,
) -> Result<String, AppLabel> {
    let colours = Colour::ALL.map(|colour| colour.name(Lang::En));
    let players = names
        .iter()
        .zip(colours)
        .map(|(name, colour)| json!({"colour": colour, "name": one_line(name)}));
    let game = serde_json::from_value::<JsonGame>(json!({
        "language": lang.tag(),
        "title": AppLabel::OnlyResult.text(lang),
        "date": one_line(&date),
        "players": players.collect::<Vec<_>>(),
        "turns": [],
        "below": [{"kind": "result", "player": colours[0]}],
    }));
    let (outcome, log) =
        format(&GameText::alone(&game.map_err(|_| AppLabel::NotDone)?.log()), Some(lang));
    Ok(match (log, outcome.first_error()) {
        (Ok(log), _) => Answer::Kept { game: Kept::of(&log, None) }.json(),
        (Err(_), error) => {
            let said =
                Voice::new(&outcome.header, lang).problem(&error.ok_or(AppLabel::NotDone)?.problem);
            Answer::Error { text: sentence(&said.facts, lang) }.json()
        }
    })
}
