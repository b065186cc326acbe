//! The main job: validate, summarise, and write the replay folder.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{failure, name};
use crate::cli::shared::input;
use crate::cli::shared::jobs::Jobs;
use crate::cli::shared::look::Look;
use crate::cli::shared::options::{parse_range, say};
use crate::cli::shared::publisher::Publisher;
use crate::cli::shared::watch::Watch;
use crate::notation::Lang;
use crate::repair::Detective;
use crate::replay::{Game, Outcome, check};
use crate::report::{ALL_TURNS, replay_json, summary};
use crate::words::help::Help;
use crate::words::trouble::Trouble;

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Args {
    #[arg(required = true, value_name = "FILE", help = say(Help::File))]
    file: Option<PathBuf>,
    #[arg(short, long, value_name = "DIR", help = say(Help::ReplayFolder))]
    output: Option<PathBuf>,
    #[arg(long, value_name = "N", help = say(Help::Game))]
    game: Option<u64>,
    #[arg(long, value_name = "A-B", value_parser = parse_range, help = say(Help::Turns))]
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

impl Args {
    pub(super) fn file(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("-"))
    }

    fn folder(&self) -> PathBuf {
        if let Some(named) = &self.output {
            return named.clone();
        }
        let mut name = if input::is_stdin(self.file()) {
            OsString::from("stdin")
        } else {
            self.file().file_stem().unwrap_or_default().to_owned()
        };
        name.push(".replay");
        name.into()
    }
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    args.watch.run(args.file(), args.look.theme.path(), console, |console| replay(args, console))
}

fn replay(args: &Args, console: &mut Console) -> Result<()> {
    let file = args.file();
    let file_name = name(file);
    let root = args.folder();
    let turns = args.turns.clone().unwrap_or(ALL_TURNS);
    let lang = console.languages.without_log();
    let mut publisher = Publisher::new(file, &root, &args.look, args.jobs, console.languages)?;
    let mut search = TurnSearch::new(*turns.start());
    let mut detective = Detective::default();
    for (index, text) in input::chosen_games(file, args.game, lang).enumerate() {
        let text = text?;
        let mut game = Game::replay(&text);
        detective.examine(&text, &mut game.outcome);
        let lang = console.note(&game.outcome);
        search.note(&game.outcome);
        if args.game.is_some() || text.is_alone() {
            check_turns(&game, &turns, lang)?;
        } else if index == 0 {
            search.look_ahead(file, lang)?;
        }
        publisher.add(&text, &game, None, &turns, console)?;
        if args.json {
            console.print(replay_json(&file_name, &game, lang))?;
            continue;
        }
        if !args.quiet && game.outcome.holds_game() {
            if index > 0 {
                console.print("\n")?;
            }
            console.print(summary(&game, lang, &turns))?;
        }
        console.diagnose(&file_name, &game.outcome);
    }
    search.result(console.lang())?;
    if let Some(receipt) = publisher.finish(console)?
        && !args.quiet
        && !args.json
    {
        console.tell_line(&receipt);
    }
    Ok(())
}

/// A single game must have both ends of the range.
fn check_turns(game: &Game, turns: &RangeInclusive<usize>, lang: Lang) -> Result<()> {
    input::reaches(game, Some(*turns.start()), lang)?;
    if turns.end() != ALL_TURNS.end() {
        input::reaches(game, Some(*turns.end()), lang)?;
    }
    Ok(())
}

/// Of several games, some may be too short for `--turns`, but one must have its first turn.
struct TurnSearch {
    wanted: usize,
    longest: usize,
    is_found: bool,
}

impl TurnSearch {
    fn new(wanted: usize) -> Self {
        Self { wanted, longest: 0, is_found: false }
    }

    fn note(&mut self, outcome: &Outcome) {
        self.longest = self.longest.max(outcome.turns as usize);
        // The turn may lie beyond an error, and then the error is what the user needs to hear.
        self.is_found |= self.longest >= self.wanted || !outcome.is_valid();
    }

    /// Looks for the turn before anything is written, if the log can be read twice.
    fn look_ahead(&mut self, file: &Path, lang: Lang) -> Result<()> {
        if self.is_found || input::file_size(file).is_none() {
            return Ok(());
        }
        for text in input::games(file, lang) {
            self.note(&check(&text?));
            if self.is_found {
                break;
            }
        }
        self.result(lang)
    }

    fn result(&self, lang: Lang) -> Result<()> {
        if self.is_found {
            return Ok(());
        }
        Err(failure(&Trouble::NoGameHasTurn { wanted: self.wanted, longest: self.longest }, lang))
    }
}
