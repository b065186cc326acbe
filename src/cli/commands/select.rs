//! `select`: picks games out of logs.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::Xxh3Default;

use crate::analysis::fingerprint;
use crate::cli::shared::batches::{Piece, batches_but};
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{name, problem_failure};
use crate::cli::shared::files::{Destination, Folder, Outputs};
use crate::cli::shared::identity::same_file_as;
use crate::cli::shared::jobs::Jobs;
use crate::cli::shared::options::{parse_range, say};
use crate::notation::Seated;
use crate::replay::{Limit, Outcome, Problem, check};
use crate::source::{GameText, decode_line};
use crate::words::cli::{selected, split_folder_is_read, wrote};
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
    #[arg(short, long, value_name = "OUT", help = say(Help::TextOutput))]
    output: Option<PathBuf>,
    #[arg(long, value_name = "DIR", conflicts_with = "output", help = say(Help::Split))]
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
    /// With `--split`, the games go there.
    folder: Option<Folder>,
    destination: Destination<'a>,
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
        match &mut self.folder {
            Some(folder) => folder.add(&split_name(self.kept), piece.text.bytes, console),
            None if self.kept > 1 && piece.text.number == 1 => {
                self.destination.write_log(&piece.text.below_another(), console)
            }
            None => self.destination.write_log(&piece.text.bytes, console),
        }
    }
}

fn split_name(number: u64) -> String {
    format!("game-{number:03}.tok")
}

/// Whether `--split` could write this file, or a link leads to such a one.
fn is_split_file(path: &Path, folder: &Path) -> bool {
    let Ok(path) = path.canonicalize() else { return false };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let number = name.trim_matches(|c: char| !c.is_ascii_digit()).parse();
    path.parent() == Some(folder) && number.is_ok_and(|number| name == split_name(number))
}

/// Opens the folder, unless the user asks to read the very games that it would replace.
fn open_split(root: &Path, inputs: &[PathBuf], console: &mut Console) -> Result<Folder> {
    if let Ok(real_root) = root.canonicalize() {
        let is_split = |path: &Path| is_split_file(path, &real_root);
        let has_games =
            root.read_dir().into_iter().flatten().flatten().any(|entry| is_split(&entry.path()));
        let is_root = same_file_as(Some(root));
        if inputs.iter().any(|input| is_split(input) || (has_games && is_root(input))) {
            bail!(split_folder_is_read(console.lang(), &name(root)));
        }
    }
    Folder::open(root, Outputs::sparing([Some(Path::new("-"))]), console)
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let progress = console.progress.clone();
    let lang = console.lang();
    let split = args.split.as_deref();
    let mut selection = Selection {
        folder: split.map(|root| open_split(root, &args.paths, console)).transpose()?,
        destination: Destination::open(args.output.as_deref(), &args.paths, console)?,
        seen: FxHashSet::default(),
        games: 0,
        kept: 0,
    };
    let real_split = split.and_then(|root| root.canonicalize().ok());
    let is_named_output = same_file_as(args.output.as_deref());
    let is_output = |path: &Path| {
        is_named_output(path) || real_split.as_ref().is_some_and(|root| is_split_file(path, root))
    };
    let mut has_read_all = true;
    args.jobs.in_order(
        batches_but(&args.paths, &is_output, &progress, lang),
        |batch| batch.map(|piece| args.examine(piece)),
        |games| {
            for game in games {
                selection.games += u64::from(game.is_ok());
                has_read_all &= game.is_ok();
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
    // After a mistyped name, an earlier run's games may be all that there is.
    if let Some(folder) = selection.folder.filter(|_| has_read_all) {
        folder.finish(lang)?;
    }
    if let Some(root) = split.filter(|_| selection.kept > 0) {
        console.tell_line(&wrote(lang, selection.kept as usize, &name(root)));
    }
    if has_read_all { selection.destination.finish(console) } else { Ok(()) }
}
