//! `select`: picks games out of logs.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::app::select::{self, split_name};
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::{Delivery, Place};
use crate::cli::shared::failure::name;
use crate::cli::shared::files::Destination;
use crate::cli::shared::identity::same_file_as;
use crate::cli::shared::input::is_stdin;
use crate::cli::shared::options::{Dates, Jobs, parse_range, say};
use crate::cli::shared::search::inputs;
use crate::words::cli::{CliError, Help};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(required = true, value_name = "PATH", help = say(Help::Paths))]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "N,A-B", value_delimiter = ',', value_parser = parse_range, help = say(Help::SelectGames))]
    game: Vec<RangeInclusive<usize>>,
    #[arg(long, value_name = "P", help = say(Help::SelectPlayer))]
    player: Vec<String>,
    #[arg(long, value_name = "P", help = say(Help::SelectWinner))]
    winner: Option<String>,
    #[arg(long, value_name = "N", help = say(Help::SelectPlayers))]
    players: Option<usize>,
    #[arg(long, visible_alias = "length", value_name = "A-B", value_parser = parse_range, help = say(Help::SelectTurns))]
    turns: Option<RangeInclusive<usize>>,
    #[command(flatten)]
    dates: Dates,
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

/// Whether `--split` could write this file, or a link leads to such a one.
fn is_split_file(path: &Path, folder: &Path) -> bool {
    let Ok(path) = path.canonicalize() else { return false };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let number = name.trim_matches(|c: char| !c.is_ascii_digit()).parse();
    path.parent() == Some(folder) && number.is_ok_and(|number| name == split_name(number))
}

/// Fails if the user asks to read the very games that `--split` would replace.
fn check_split(root: &Path, paths: &[PathBuf], console: &Console) -> Result<()> {
    let Ok(real_root) = root.canonicalize() else { return Ok(()) };
    let is_split = |path: &Path| is_split_file(path, &real_root);
    let has_games =
        root.read_dir().into_iter().flatten().flatten().any(|entry| is_split(&entry.path()));
    let is_root = same_file_as(Some(root));
    if paths.iter().any(|path| is_split(path) || (has_games && is_root(path))) {
        return Err(console.failure(&CliError::SplitFolderIsRead(&name(root))));
    }
    Ok(())
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let options = select::Options {
        games: args.game.clone(),
        with_players: args.player.clone(),
        winner: args.winner.clone(),
        players: args.players,
        turns: args.turns.clone(),
        period: args.dates.period(),
        is_valid: (args.valid || args.invalid).then_some(args.valid),
        is_unique: args.unique,
        is_split: args.split.is_some(),
    };
    let mut delivery = match args.split.as_deref() {
        Some(root) => {
            check_split(root, &args.paths, console)?;
            let stdin = args.paths.iter().map(PathBuf::as_path).find(|path| is_stdin(path));
            Delivery::of_files(Some(Place::Listed(root)), &[stdin], console)
        }
        None => Delivery::of_text(
            Destination::text(args.output.as_deref(), &args.paths, console)?,
            console,
        ),
    };
    // An earlier run's games go even if this one picks none.
    delivery.open_folder()?;
    let real_split = args.split.as_ref().and_then(|root| root.canonicalize().ok());
    let is_named_output = same_file_as(args.output.as_deref());
    let is_output = |path: &Path| {
        is_named_output(path) || real_split.as_ref().is_some_and(|root| is_split_file(path, root))
    };
    let logs = inputs(&args.paths, &is_output, delivery.console);
    delivery.run(args.jobs.count(), |job| select::run(logs, &options, job))?;
    delivery.finish(false)
}
