//! A game as the app saves it: its log, and what the list of games says of it.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::notation::{Keyword, Kind, Lang, Statement, leading_keyword, parse_line, title};
use crate::play::{Session, one_line};
use crate::replay::check;
use crate::source::{GameText, Games, decode_line, lines};
use crate::words::Voice;

#[derive(Serialize)]
struct Said {
    title: String,
    players: String,
    status: String,
}

#[derive(Serialize)]
struct Summary {
    date: Option<String>,
    turns: u32,
    /// Whether a table can take it up, and whether there is more to play.
    is_playable: bool,
    is_over: bool,
    /// Its log has cards that a player must not see yet.
    is_secret: bool,
    /// By language, so that the list needs no engine.
    said: BTreeMap<&'static str, Said>,
}

#[derive(Serialize)]
pub(super) struct Kept {
    log: String,
    summary: Summary,
}

/// It tells the lines above the game from those of the game, as `GameText::alone` does not.
pub(super) fn first_game(log: &str) -> GameText {
    let mut games = Games::new(log.as_bytes()).into_iter().flatten().flatten();
    games.next().unwrap_or_default()
}

pub(super) fn text_of(game: &GameText) -> String {
    lines(&game.bytes).map(|line| decode_line(line) + "\n").collect()
}

fn is_begin(line: &str) -> bool {
    matches!(leading_keyword(line), Some((Keyword::Game | Keyword::Study, _)))
}

/// With its `game` line first, a log can follow any other in one file, and be cut out again whole.
fn standing_alone(log: &str, new_title: Option<&str>) -> String {
    let game = first_game(log);
    let outcome = check(&game);
    let keyword = if outcome.header.kind == Kind::Study { Keyword::Study } else { Keyword::Game };
    let keyword = keyword.text(outcome.lang().unwrap_or_default());
    let mut rest: Vec<String> = text_of(&game).trim_end().lines().map(str::to_owned).collect();
    for passed_over in rest.iter_mut().take(game.lines_above as usize) {
        if !passed_over.trim().is_empty() && !passed_over.trim_start().starts_with('#') {
            passed_over.insert_str(0, "# ");
        }
    }
    let mut begin = rest
        .iter()
        .position(|line| is_begin(line))
        .map_or(keyword.to_owned(), |at| rest.remove(at));
    if let Some(new_title) = new_title {
        let line = parse_line(&begin)
            .ok()
            .filter(|line| matches!(line.statement, Some(Statement::Begin(..))));
        let comment = line.and_then(|line| line.comment).map(|text| format!("  #{text}"));
        let new_title = one_line(new_title).map(|text| format!(" {}", title(&text)));
        begin = [keyword, &new_title.unwrap_or_default(), &comment.unwrap_or_default()].concat();
    }
    [begin].iter().chain(&rest).flat_map(|line| [line, "\n"]).collect()
}

impl Kept {
    pub(super) fn of(log: &str, new_title: Option<&str>) -> Self {
        Self::as_written(standing_alone(log, new_title))
    }

    /// For a log that a table has just changed, and must find the same next time.
    pub(super) fn as_written(log: String) -> Self {
        let outcome = check(&first_game(&log));
        let session = Session::of(log.clone().into_bytes()).ok();
        let said = |lang: Lang| {
            let voice = Voice::new(&outcome.header, lang);
            let said = Said {
                title: voice.title_or_kind(),
                players: voice.players(),
                status: voice.status(&outcome),
            };
            (lang.tag(), said)
        };
        let summary = Summary {
            date: outcome.header.date.clone(),
            turns: outcome.turns,
            is_playable: session.is_some(),
            is_over: outcome.winner().is_some(),
            is_secret: session.is_some_and(|session| !session.may_be_analysed()),
            said: Lang::ALL.map(said).into(),
        };
        Self { log, summary }
    }
}
