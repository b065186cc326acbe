//! `analyze`: win chances, mistakes and luck.

use std::path::PathBuf;

use anyhow::Result;

use super::args::say;
use super::console::Console;
use super::input;
use super::look::Look;
use super::pipeline::Jobs;
use super::publisher::Publisher;
use crate::analysis::{Review, Rollouts};
use crate::replay::Game;
use crate::report::{review_json, review_text};
use crate::words::help::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::File))]
    file: PathBuf,
    #[arg(long, value_name = "N", help = say(Help::Game))]
    game: Option<u64>,
    #[arg(short, long, value_name = "DIR", help = say(Help::AnalysisFolder))]
    output: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 0, help = say(Help::Rollouts))]
    rollouts: u32,
    #[arg(long, value_name = "S", default_value_t = 1, help = say(Help::Seed))]
    seed: u64,
    #[arg(long, help = say(Help::Json))]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    look: Look,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let rollouts =
        (args.rollouts > 0).then_some(Rollouts { count: args.rollouts, seed: args.seed });
    let pool = rollouts
        .map(|_| rayon::ThreadPoolBuilder::new().num_threads(args.jobs.count()).build())
        .transpose()?;
    let mut publisher = args
        .output
        .as_deref()
        .map(|root| Publisher::open(&args.file, root, &args.look, args.jobs))
        .transpose()?;
    for (index, text) in input::chosen_games(&args.file, args.game).enumerate() {
        let text = text?;
        let game = Game::replay(&text);
        let (lang, progress) = (console.note(&game.outcome), &console.progress);
        progress.expect(game.frames.len() as u64);
        let review = || Review::of(&game, rollouts, || progress.advance(1));
        let review = pool.as_ref().map_or_else(review, |pool| pool.install(review));
        let report = match args.json {
            true => review_json(&game, &review, lang),
            false => {
                [if index > 0 { "\n" } else { "" }, &review_text(&game, &review, lang)].concat()
            }
        };
        match &mut publisher {
            Some(publisher) => {
                publisher.add(&text, &game, Some(&review), &(0..=usize::MAX), console)?;
                console.print_if_read(report)?;
            }
            None => console.print(report)?,
        }
        if !args.json {
            console.diagnose(&input::name(&args.file), &game.outcome);
        }
    }
    publisher.map_or(Ok(()), |publisher| publisher.finish(!args.json, console))
}
