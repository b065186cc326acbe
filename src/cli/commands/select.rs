//! `select`: picks games out of logs.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::Result;
use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::Xxh3Default;

use crate::analysis::fingerprint;
use crate::cli::shared::batches::{Piece, batches};
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{name, problem_failure};
use crate::cli::shared::files::Outputs;
use crate::cli::shared::jobs::Jobs;
use crate::cli::shared::options::{parse_range, say};
use crate::notation::Seated;
use crate::replay::{Limit, Outcome, Problem, check};
use crate::source::{GameText, decode_line};
use crate::words::cli::{selected, wrote};
use crate::words::help::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(required = true, value_name = "PATH", help = say(Help::Paths))]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "N,A-B", value_delimiter = ',', value_parser = parse_range, help = say(Help::SelectGames))]
    game: Vec<RangeInclusive<usize>>,
    #[arg(long, value_name = "P", value_parser = parse_player, help = say(Help::SelectPlayer))]
    player: Vec<Seated<'static>>,
    #[arg(long, value_name = "P", value_parser = parse_player, help = say(Help::SelectWinner))]
    winner: Option<Seated<'static>>,
    #[arg(long, value_name = "N", help = say(Help::SelectPlayers))]
    players: Option<usize>,
    #[arg(long, visible_alias = "length", value_name = "A-B", value_parser = parse_range, help = say(Help::SelectTurns))]
    turns: Option<RangeInclusive<usize>>,
    #[arg(long, conflicts_with = "invalid", help = say(Help::SelectValid))]
    valid: bool,
    #[arg(long, help = say(Help::SelectInvalid))]
    invalid: bool,
    #[arg(long, help = say(Help::Unique))]
    unique: bool,
    #[arg(long, value_name = "DIR", help = say(Help::Split))]
    split: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

fn parse_player(text: &str) -> Result<Seated<'static>, std::convert::Infallible> {
    Ok(Seated::of(decode_line(text.as_bytes()).into_owned().into()))
}

/// A game that matches.
struct Found {
    piece: Piece,
    /// Only with `--unique`.
    fingerprint: Option<u128>,
}

impl Args {
    fn fits(&self, outcome: &Outcome) -> bool {
        let seat = |player| outcome.header.find_player(player);
        let has_won = |winner| seat(winner).is_some() && seat(winner) == outcome.winner();
        let is_unwanted = if outcome.is_valid() { self.invalid } else { self.valid };
        !is_unwanted
            && self.player.iter().all(|player| seat(player).is_some())
            && self.winner.as_ref().is_none_or(has_won)
            && self.players.is_none_or(|players| players == outcome.header.players.len())
            && self.turns.as_ref().is_none_or(|turns| turns.contains(&(outcome.turns as usize)))
    }

    fn examine(&self, piece: Piece) -> Option<Found> {
        let has_number =
            |numbers: &RangeInclusive<usize>| numbers.contains(&(piece.text.number as usize));
        if !self.game.is_empty() && !self.game.iter().any(has_number) {
            return None;
        }
        let mut hasher = self.unique.then(Xxh3Default::new);
        let outcome = match &mut hasher {
            Some(hasher) => fingerprint(&piece.text, hasher),
            None => check(&piece.text),
        };
        let holds_something = outcome.holds_game() || piece.text.foreign.is_some();
        let fingerprint = hasher.map(|hasher| hasher.digest128());
        (holds_something && self.fits(&outcome)).then_some(Found { piece, fingerprint })
    }
}

/// What keeps a game from being copied whole.
fn obstacle(text: &GameText) -> Option<Problem> {
    let is_cut = text.overflow_line.map(|_| Problem::Limit(Limit::Game));
    text.foreign.map(Problem::NotText).or(is_cut)
}

struct Selection<'a> {
    folder: Option<&'a Path>,
    outputs: Outputs,
    seen: FxHashSet<u128>,
    games: u64,
    kept: u64,
}

impl Selection<'_> {
    fn add(&mut self, Found { piece, fingerprint }: Found, console: &mut Console) -> Result<()> {
        if let Some(problem) = obstacle(&piece.text) {
            console
                .report(&problem_failure(&problem, console.lang()).context(piece.file.to_string()));
            return Ok(());
        }
        if fingerprint.is_some_and(|fingerprint| !self.seen.insert(fingerprint)) {
            return Ok(());
        }
        self.kept += 1;
        match self.folder {
            Some(folder) => {
                let path = folder.join(format!("game-{:03}.tok", self.kept));
                self.outputs.write_log(&path, piece.text.bytes, console)
            }
            None if self.kept > 1 && piece.text.number == 1 => {
                console.print_log(&piece.text.below_another())
            }
            None => console.print_log(&piece.text.bytes),
        }
    }
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let progress = console.progress.clone();
    let lang = console.lang();
    let mut selection = Selection {
        folder: args.split.as_deref(),
        outputs: Outputs::sparing([]),
        seen: FxHashSet::default(),
        games: 0,
        kept: 0,
    };
    let batches = batches(&args.paths, &progress, lang);
    args.jobs.in_order(
        batches,
        |batch| batch.map(|piece| args.examine(piece)),
        |games| {
            for game in games {
                selection.games += u64::from(game.is_ok());
                match game {
                    Ok(Some(found)) => selection.add(found, console)?,
                    Ok(None) => {}
                    Err(error) => console.report(&error),
                }
            }
            Ok(())
        },
    )?;
    console.tell_line(&selected(lang, selection.kept, selection.games));
    if let Some(folder) = selection.folder.filter(|_| selection.kept > 0) {
        console.tell_line(&wrote(lang, selection.kept as usize, &name(folder)));
    }
    Ok(())
}
