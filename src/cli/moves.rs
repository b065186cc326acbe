//! `moves`: the legal moves in a position.

use std::path::PathBuf;

use anyhow::Result;

use super::args::say;
use super::console::Console;
use super::{input, show};
use crate::analysis::{choices, hint};
use crate::notation::{Seated, parse_cards};
use crate::replay::Game;
use crate::report::MoveList;
use crate::rules::{Rank, Seat, Table};
use crate::source::decode_line;
use crate::words::cli::Trouble;
use crate::words::help::Help;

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
    #[arg(long, help = say(Help::Json))]
    json: bool,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Result<()> {
    let cards = args.cards.as_deref().map(ranks).transpose()?;
    for text in input::chosen_games(&args.file, args.game) {
        let game = Game::replay(&text?);
        let lang = console.note(&game.outcome);
        let mut list = MoveList { outcome: &game.outcome, seat: None, choices: Vec::new() };
        if let Some(table) = open_table(&game, args.turn)? {
            let seat = mover(&game, table, args.player.as_deref())?;
            let ranks = cards.clone().unwrap_or_else(|| table.possible_ranks(seat));
            list.seat = Some(seat);
            let view = table.view(seat);
            let choices = choices(&view, Rank::ALL.into_iter().filter(|rank| ranks.contains(rank)));
            list.choices = match args.rank {
                true => hint(&view, cards.as_deref(), choices)
                    .into_iter()
                    .map(|(choice, win)| (choice, Some(win)))
                    .collect(),
                false => choices.into_iter().map(|choice| (choice, None)).collect(),
            };
        }
        if args.json {
            console.print(list.json(lang))?;
        } else {
            console.print(list.text(lang))?;
            console.diagnose(&input::name(&args.file), &game.outcome);
        }
    }
    Ok(())
}

fn ranks(text: &str) -> Result<Vec<Rank>, Trouble> {
    let cards = parse_cards(&decode_line(text.as_bytes())).filter(|cards| !cards.is_empty());
    Ok(cards
        .ok_or_else(|| Trouble::BadCards(text.to_owned()))?
        .iter()
        .map(|card| card.rank)
        .collect())
}

/// None if the game is won by then, or broken before.
fn open_table(game: &Game, turn: Option<usize>) -> Result<Option<&Table>, Trouble> {
    let is_reached = show::reaches(game, turn)? && (turn.is_some() || game.outcome.is_valid());
    Ok(game.table_after(turn).filter(|table| is_reached && table.winner().is_none()))
}

fn mover(game: &Game, table: &Table, named: Option<&str>) -> Result<Seat, Trouble> {
    let Some(name) = named else { return Ok(table.whose_turn_or_first()) };
    let seat = game.header().find_player(&Seated::of(decode_line(name.as_bytes())));
    seat.ok_or_else(|| Trouble::NoSuchPlayer(name.to_owned()))
}
