//! A lesson of positions from real games in which one move is clearly best.

use std::rc::Rc;
use std::sync::Arc;

use super::batches::Logs;
use super::job::Job;
use crate::analysis::Puzzle;
use crate::canonical::study;
use crate::notation::{Lang, Seated};
use crate::replay::{Game, Record};
use crate::source::{decode_line, printable, without_folders};
use crate::words::error::{Error, Result};
use crate::words::exercise::{puzzle_source, puzzle_title, puzzles_found, puzzles_heading};

pub const MOST_PUZZLES: usize = 200;
/// Games are read only until there is this much to choose from, so a million take no longer than
/// a few dozen.
const CANDIDATES_FOR_EACH: usize = 12;

pub struct Options {
    /// A name or a colour.
    pub player: Option<String>,
    pub count: usize,
}

fn written(number: usize, puzzle: &Puzzle<Arc<str>>, lang: Lang) -> String {
    let (game, file) = &*puzzle.game;
    let source = puzzle_source(
        lang,
        &printable(without_folders(file)),
        game.outcome.number,
        puzzle.turn + 1,
    );
    let task = &puzzle.task;
    let mut below = vec![Record::PassedOver(&source)];
    below.extend(task.goals.iter().map(|&goal| Record::Goal(task.seat, goal)));
    study(game.header(), &task.table, puzzle_title(lang, number), &below, lang)
}

pub fn run(logs: impl Logs, options: &Options, job: &mut Job<'_>) -> Result<()> {
    let name = options.player.as_ref().map(|name| Seated::of(decode_line(name.as_bytes())));
    let mut candidates = Vec::new();
    let mut lang = None;
    'logs: for log in logs {
        let Ok(log) = log.map_err(|error| job.output.skip(error)) else { continue };
        for text in log.games() {
            let Ok(text) = text.map_err(|error| job.output.skip(error)) else { continue };
            let game = Game::replay(&text);
            if !game.outcome.is_valid() {
                job.diagnose(&log.name, &game.outcome);
                continue;
            }
            let player = name.as_ref().map(|name| game.header().find_player(name));
            if player == Some(None) {
                continue;
            }
            lang = lang.or(Some(job.note(&game.outcome)));
            let game = Rc::new((game, log.name.clone()));
            candidates.extend(Puzzle::candidates(game, player.flatten()));
            job.progress.step(0)?;
            if candidates.len() >= options.count * CANDIDATES_FOR_EACH {
                break 'logs;
            }
        }
    }
    let lang = match (lang, &options.player) {
        (None, Some(name)) => return Err(Error::NoSuchPlayer(name.clone())),
        _ => lang.unwrap_or(job.languages.without_log()),
    };
    let puzzles = Puzzle::chosen(candidates, options.count);
    if puzzles.is_empty() {
        return Err(Error::NoPuzzles);
    }
    let studies = (1..).zip(&puzzles).map(|(number, puzzle)| written(number, puzzle, lang));
    let studies: Vec<String> = studies.collect();
    job.print(format!("> # {}\n\n{}", puzzles_heading(lang), studies.join("\n")))?;
    job.output.tell(&(puzzles_found(lang, puzzles.len(), options.count) + "\n"));
    Ok(())
}
