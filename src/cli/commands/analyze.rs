//! `analyze`: win chances, mistakes and luck.

use std::path::PathBuf;

use anyhow::Result;
use rayon::ThreadPoolBuilder;

use crate::analysis::{Review, Rollouts};
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::name;
use crate::cli::shared::input;
use crate::cli::shared::jobs::Jobs;
use crate::cli::shared::look::Look;
use crate::cli::shared::options::say;
use crate::cli::shared::publisher::Publisher;
use crate::repair::Detective;
use crate::replay::Game;
use crate::report::{ALL_TURNS, review_json, review_text};
use crate::words::help::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::File))]
    file: PathBuf,
    #[arg(long, value_name = "N", help = say(Help::Game))]
    game: Option<u64>,
    #[arg(short, long, value_name = "DIR", help = say(Help::AnalysisFolder))]
    output: Option<PathBuf>,
    #[arg(long, value_name = "N", help = say(Help::Rollouts))]
    rollouts: Option<u32>,
    #[arg(long, value_name = "S", default_value_t = Rollouts::DEFAULT.seed, help = say(Help::Seed))]
    seed: u64,
    #[arg(long, help = say(Help::Json))]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    look: Look,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let lang = console.languages.without_log();
    let mut publisher = match &args.output {
        Some(root) => {
            Some(Publisher::new(&args.file, root, &args.look, args.jobs, console.languages)?)
        }
        None => None,
    };
    let rollouts = Rollouts::asked(args.rollouts, args.seed);
    if rollouts.is_some() {
        ThreadPoolBuilder::new().num_threads(args.jobs.count()).build_global()?;
    }
    let mut detective = Detective::default();
    for (index, text) in input::chosen_games(&args.file, args.game, lang).enumerate() {
        let text = text?;
        let mut game = Game::replay(&text);
        detective.examine(&text, &mut game.outcome);
        let lang = console.note(&game.outcome);
        if publisher.is_none() && !console.has_reader() {
            continue;
        }
        let progress = &console.progress;
        progress.expect(game.frames.len() as u64);
        let review = Review::of(&game, rollouts, || progress.advance(1));
        if let Some(publisher) = &mut publisher {
            publisher.add(&text, &game, Some(&review), &ALL_TURNS, console)?;
        }
        if args.json {
            console.print(review_json(&game, &review, lang))?;
            continue;
        }
        if index > 0 {
            console.print("\n")?;
        }
        console.print(review_text(&game, &review, lang))?;
        console.diagnose(&name(&args.file), &game.outcome);
    }
    if let Some(publisher) = publisher
        && let Some(receipt) = publisher.finish(console)?
        && !args.json
    {
        console.tell_line(&receipt);
    }
    Ok(())
}
