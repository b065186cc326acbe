//! `fit`: makes the evaluation's weights again. It is for those who work on tok-replay, and so is
//! not in the help.

use anyhow::Result;

use crate::analysis::fit;
use crate::cli::shared::console::Console;
use crate::words::trouble::Trouble;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long, value_name = "N", default_value_t = 200_000)]
    games: u64,
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    console.progress.expect(args.games);
    let fitted = fit(args.seed, args.games, |games| console.progress.advance(games));
    let network = fitted.map_err(|_| console.failure(&Trouble::BotBrokeRule))?;
    console.print(network.text())
}
