//! The main job: validate, summarise, and write the replay folder.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::args::say;
use super::console::Console;
use super::look::Look;
use super::pipeline::Jobs;
use super::publisher::Publisher;
use super::watch::Watch;
use super::{input, usage};
use crate::replay::Game;
use crate::report::{replay_json, summary};
use crate::words::cli::{Trouble, did_you_mean};
use crate::words::help::Help;

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Args {
    #[arg(required = true, value_name = "FILE", help = say(Help::File))]
    file: Option<PathBuf>,
    #[arg(short, long, value_name = "DIR", help = say(Help::ReplayFolder))]
    output: Option<PathBuf>,
    #[arg(long, value_name = "N", help = say(Help::Game))]
    game: Option<u64>,
    #[arg(long, value_name = "A-B", value_parser = turn_range, help = say(Help::Turns))]
    turns: Option<RangeInclusive<usize>>,
    #[command(flatten)]
    look: Look,
    #[arg(long, help = say(Help::Json))]
    json: bool,
    #[arg(short, long, help = say(Help::Quiet))]
    quiet: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    watch: Watch,
}

/// `40-50`, `40-` or `40`.
fn turn_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let last = if last.is_empty() { Ok(usize::MAX) } else { last.trim().parse() };
    let range = first.trim().parse().ok().zip(last.ok()).map(|(first, last)| first..=last);
    range.filter(|range| !range.is_empty()).ok_or("A-B")
}

fn default_folder(file: &Path) -> PathBuf {
    let mut name = if input::is_stdin(file) {
        "stdin".into()
    } else {
        file.file_stem().unwrap_or_default().to_owned()
    };
    name.push(".replay");
    name.into()
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let file = args.file.as_deref().unwrap_or(Path::new("-"));
    let result = args
        .watch
        .run(file, args.look.theme.path(), console, |console| replay(args, file, console));
    if result.is_err()
        && !file.exists()
        && let Some(command) = usage::nearest_command(&input::name(file))
    {
        console.tell_line(&did_you_mean(console.lang(None), &format!("tok-replay {command}")));
    }
    result
}

fn replay(args: &Args, file: &Path, console: &mut Console) -> Result<()> {
    let (name, root) =
        (input::name(file), args.output.clone().unwrap_or_else(|| default_folder(file)));
    let turns = args.turns.clone().unwrap_or(0..=usize::MAX);
    let mut publisher = Publisher::open(file, &root, &args.look, args.jobs)?;
    for (index, text) in input::chosen_games(file, args.game).enumerate() {
        let text = text?;
        let game = Game::replay(&text);
        let lang = console.note(&game.outcome);
        if game.outcome.is_valid() && (args.game.is_some() || text.is_alone()) {
            check_turns(&turns, game.frames.len())?;
        }
        publisher.add(&text, &game, None, &turns, console)?;
        if args.json {
            console.print_if_read(replay_json(&name, &game, lang))?;
            continue;
        }
        if !args.quiet && game.outcome.holds_game() {
            console.print_if_read(
                [if index > 0 { "\n" } else { "" }, &summary(&game, lang, &turns)].concat(),
            )?;
        }
        console.diagnose(&name, &game.outcome);
    }
    publisher.finish(!args.quiet && !args.json, console)
}

fn check_turns(range: &RangeInclusive<usize>, turns: usize) -> Result<(), Trouble> {
    let missing =
        [*range.start(), *range.end()].into_iter().find(|&turn| turn > turns && turn != usize::MAX);
    missing.map_or(Ok(()), |wanted| Err(Trouble::NoSuchTurn { wanted, turns }))
}
