//! `moves`: the legal moves in a position.

use std::path::PathBuf;

use anyhow::Result;

use crate::analysis::{Choice, Moment, Rollouts, choices, ranked};
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{failure, name};
use crate::cli::shared::input;
use crate::cli::shared::options::say;
use crate::notation::{Lang, Seated, parse_cards};
use crate::replay::Game;
use crate::report::MoveList;
use crate::rules::{Rank, Seat, Table};
use crate::source::decode_line;
use crate::words::help::Help;
use crate::words::trouble::Trouble;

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
    let lang = console.languages.without_log();
    let cards = args.cards.as_deref().map(|text| parse_ranks(text, lang)).transpose()?;
    for text in input::chosen_games(&args.file, args.game, lang) {
        let game = Game::replay(&text?);
        let lang = console.note(&game.outcome);
        let mut list = MoveList { game: &game, mover: None, choices: Vec::new() };
        if let Some(table) = open_table(&game, args.turn, lang)? {
            let seat = mover(&game, table, args.player.as_deref(), lang)?;
            list.mover = Some((table, seat));
            let earlier = &game.frames[..args.turn.unwrap_or(game.frames.len())];
            list.choices = listed(args, Moment { earlier, table, seat }, cards.as_deref());
        }
        if args.json {
            console.print(list.json(lang))?;
        } else {
            console.print(list.text(lang))?;
            console.diagnose(&name(&args.file), &game.outcome);
        }
    }
    Ok(())
}

fn parse_ranks(text: &str, lang: Lang) -> Result<Vec<Rank>> {
    match parse_cards(&decode_line(text.as_bytes())) {
        Some(cards) if !cards.is_empty() => Ok(cards.iter().map(|card| card.rank).collect()),
        _ => Err(failure(&Trouble::BadCards(text), lang)),
    }
}

/// The table after this turn. There is none if the game is won by then, or has an error before it.
fn open_table(game: &Game, turn: Option<usize>, lang: Lang) -> Result<Option<&Table>> {
    let is_reached = match turn {
        Some(_) => input::reaches(game, turn, lang)?,
        None => game.outcome.is_valid(),
    };
    Ok(game.table_after(turn).filter(|table| is_reached && table.winner().is_none()))
}

fn mover(game: &Game, table: &Table, named: Option<&str>, lang: Lang) -> Result<Seat> {
    let Some(name) = named else { return Ok(table.whose_turn_or_first()) };
    let seat = game.header().find_player(&Seated::of(decode_line(name.as_bytes())));
    seat.ok_or_else(|| failure(&Trouble::NoSuchPlayer(name), lang))
}

/// Each choice, with its win chance if the choices are ranked.
fn listed(args: &Args, moment: Moment<'_>, cards: Option<&[Rank]>) -> Vec<(Choice, Option<f32>)> {
    if args.rank {
        let ranked = ranked(moment, cards, Rollouts::asked(args.rollouts, Rollouts::DEFAULT.seed));
        return ranked.into_iter().map(|(choice, win)| (choice, Some(win))).collect();
    }
    let Moment { table, seat, .. } = moment;
    let ranks = cards.map_or_else(|| table.possible_ranks(seat), <[Rank]>::to_vec);
    let ranks_in_order = Rank::ALL.into_iter().filter(|rank| ranks.contains(rank));
    choices(&table.view(seat), ranks_in_order).into_iter().map(|choice| (choice, None)).collect()
}
