//! `moves`: the legal moves in a position.

use std::path::PathBuf;

use anyhow::Result;

use crate::app::moves;
use crate::cli::shared::console::Console;
use crate::cli::shared::delivery::Delivery;
use crate::cli::shared::input::input;
use crate::cli::shared::options::say;
use crate::words::cli::Help;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE", help = say(Help::File))]
    file: PathBuf,
    #[arg(long, value_name = "N", help = say(Help::Game))]
    game: Option<u64>,
    #[arg(long, value_name = "N", help = say(Help::Turn))]
    turn: Option<usize>,
    #[arg(long, value_name = "P", help = say(Help::Player))]
    player: Option<String>,
    #[arg(long, value_name = "CARDS", help = say(Help::Cards))]
    cards: Option<String>,
    #[arg(long, help = say(Help::Rank))]
    rank: bool,
    #[arg(long, value_name = "N", requires = "rank", help = say(Help::Rollouts))]
    rollouts: Option<u32>,
    #[arg(long, help = say(Help::Json))]
    json: bool,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let options = moves::Options {
        game: args.game,
        turn: args.turn,
        player: args.player.clone(),
        cards: args.cards.clone(),
        is_ranked: args.rank,
        rollouts: args.rollouts,
        as_json: args.json,
    };
    Delivery::printing(console).run(1, |job| moves::run(&input(&args.file), &options, job))
}
