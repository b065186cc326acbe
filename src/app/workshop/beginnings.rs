//! New studies and new figures.

use super::draft::{Draft, Role, studies};
use super::edit::{Edit, Outcome, inserted, written};
use super::messages::{Act, GameTurn};
use crate::canonical::study;
use crate::notation::{Keyword, Lang, figure_name};
use crate::replay::{Annotation, Game, Header, Record};
use crate::rules::{Play, Table};
use crate::source::{GameText, lines};
use crate::words::Voice;
use crate::words::league::at_turn;
use crate::words::workshop::study_title;

fn free_figure_name(text: &str) -> String {
    let taken: Vec<String> = text.lines().filter_map(figure_name).map(str::to_lowercase).collect();
    let mut names = (taken.len() + 1..).map(|number| format!("fig-{number}"));
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}

/// Most acts draw on a figure, so a study that has none gets one.
pub(super) fn missing_figure(draft: &Draft, act: &Act) -> Option<Edit> {
    let needs_one = !matches!(act, Act::Remove(_) | Act::Begin(_) | Act::Play | Act::Title(_));
    let table = draft.table().filter(|_| needs_one && draft.picture.is_none())?;
    let answer = draft.entries.iter().find(|entry| entry.role == Role::Answer);
    let line = answer.map_or(draft.entries.last()?.line + 1, |entry| entry.line);
    let figure = Record::Figure { name: &free_figure_name(&draft.text), caption: None };
    let patches = inserted(line, [written(draft.game.header(), &table, figure)]);
    Some(Edit { patches, line, adds_line: true, remark: None })
}

/// A study that is the position before a turn, with the move drawn. It has no hands, since a game
/// that is under way keeps them secret.
fn study_of_turn(GameTurn { log, turn }: &GameTurn, name: &str, lang: Lang) -> Option<String> {
    let game = Game::replay(&studies(log).last()?);
    let frame = turn.checked_sub(1).and_then(|index| game.frames.get(index));
    let before = frame.map(|frame| &frame.before).or(game.opening())?;
    let table = before.as_study();
    let played = frame.and_then(|frame| match frame.turn.play {
        Play::Move(card, legal) => Some(Annotation::Legal { seat: frame.turn.seat, card, legal }),
        Play::Fold | Play::Unseen(_) => None,
    });
    let mut below = vec![Record::Figure { name, caption: None }];
    below.extend(played.as_ref().map(Record::Annotation));
    let title = at_turn(lang, &Voice::new(game.header(), lang).title(1), *turn);
    Some(study(&Header { date: None, ..game.header().clone() }, &table, title, &below, lang))
}

/// It has the board and the rules of the study that is being worked on.
fn empty_study(draft: &Draft, name: &str, lang: Lang) -> String {
    let usual = Game::replay(&GameText::alone(Keyword::Study.text(lang)));
    let header = if draft.is_drawn() { draft.game.header() } else { usual.header() };
    let table = Table::study(header.rules, header.players, None);
    let zoom = Annotation::Zoom(Vec::from_iter(header.players.first()));
    let below = [Record::Figure { name, caption: None }, Record::Annotation(&zoom)];
    let number = if draft.entries.is_empty() { 1 } else { studies(&draft.text).count() + 1 };
    study(header, &table, study_title(lang, number), &below, lang)
}

pub(super) fn begin(draft: &Draft, turn: Option<&GameTurn>) -> Option<Outcome> {
    let lang = draft.game.header().lang.unwrap_or(draft.lang);
    let name = free_figure_name(&draft.text);
    let study = match turn {
        Some(turn) => study_of_turn(turn, &name, lang)?,
        None => empty_study(draft, &name, lang),
    };
    let gap = (!draft.text.trim().is_empty()).then(String::new);
    let texts: Vec<String> = gap.into_iter().chain(study.lines().map(str::to_owned)).collect();
    let line = (lines(draft.text.as_bytes()).count() + texts.len()) as u64;
    Some(Outcome::Edit(Edit {
        patches: inserted(u64::MAX, texts),
        line,
        adds_line: false,
        remark: None,
    }))
}
